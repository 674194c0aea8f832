//! A stream of output, cut into answers.

use std::io::Read;

use super::alone;
use super::impossible::is_plain_line;
use super::judge::JudgeText;
use super::notation::Notation;
use crate::input::{InputError, Lines};
use crate::marking::answer::{Answer, Flaw};
use crate::marking::verdict::{Case, Fault, Verdict};

/// The most bytes of free text in one answer, which has to be held whole.
const LONGEST_FREE_TEXT: usize = 4 << 20;

pub struct Answers<R> {
    lines: Lines<R>,
    notation: Notation,
    judge: JudgeText,
    /// The line of free text that ended the last answer by being the next.
    held: Option<(u64, String)>,
}

impl<R: Read> Answers<R> {
    pub fn new(reader: R, notation: Notation) -> Self {
        Self { lines: Lines::new(reader), notation, judge: JudgeText::default(), held: None }
    }

    /// How many lines have been read.
    pub fn lines_read(&self) -> u64 {
        self.lines.count()
    }

    /// Marks the whole stream as the answer to one case.
    pub fn mark_as_one(mut self, case: &Case) -> Result<Verdict, InputError> {
        if self.notation != Notation::Judge {
            let mut text = String::new();
            while let Some((number, line)) = self.next_line()? {
                append(&mut text, number, &line)?;
            }
            return Ok(case.mark(&alone::read(&text, case, self.notation)));
        }
        let answer = self.next(case)?.unwrap_or(Answer::flawed(Flaw::Missing));
        Ok(match (case.mark(&answer), self.next(case)?) {
            (rejected @ Verdict::Rejected(_), _) => rejected,
            (_, Some(extra)) => Verdict::Rejected(Fault::Extra(extra.line)),
            (verdict, None) => verdict,
        })
    }

    /// The next of several answers, which is taken to be for `case`.
    pub fn next(&mut self, case: &Case) -> Result<Option<Answer>, InputError> {
        if self.notation == Notation::Judge {
            return self.judge.next(&mut self.lines);
        }
        let (mut text, mut first_line) = (String::new(), None);
        // So much of the text has been found to have no move.
        let mut moveless = 0;
        while let Some((number, line)) = self.next_line()? {
            let (is_blank, is_denial) = (line.trim().is_empty(), is_plain_line(&line));
            // The judge problem UVa 571 ends each answer with this word.
            let is_success = line.trim().eq_ignore_ascii_case("success");
            if is_blank || is_denial || is_success {
                if alone::has_moves(&text[moveless..], case, self.notation) {
                    self.held = is_denial.then_some((number, line));
                    break;
                }
                moveless = text.len();
            }
            first_line = first_line.or((!is_blank).then_some(number));
            append(&mut text, number, &line)?;
            if is_denial || is_success || self.notation == Notation::Count && !is_blank {
                break;
            }
        }
        Ok(first_line.map(|line| Answer { line, ..alone::read(&text, case, self.notation) }))
    }

    fn next_line(&mut self) -> Result<Option<(u64, String)>, InputError> {
        if self.held.is_some() {
            return Ok(self.held.take());
        }
        let line = self.lines.next(&mut || {})?;
        Ok(line.map(|(number, bytes)| (number, String::from_utf8_lossy(bytes).into_owned())))
    }
}

fn append(text: &mut String, number: u64, line: &str) -> Result<(), InputError> {
    if text.len() > LONGEST_FREE_TEXT {
        let fault = "one answer runs past the limit of 4 MiB; look for an endless loop";
        return Err(InputError::at(number, fault));
    }
    text.extend([line, "\n"]);
    Ok(())
}
