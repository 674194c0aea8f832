//! `pots check`.

use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;

use super::Failure;
use super::args::{ListArgs, PuzzleArgs, StandardArgs};
use super::streams::{Source, deliver, printing, solve_with_meter};
use crate::input::InputError;
use crate::marking::{Answers, Question, Standard, Verdict};
use crate::puzzle::Puzzle;
use crate::solve::Limit;
use crate::text::counted;

const WANTED: &str = "the answer: the number of moves, then each move";

/// The verdicts that wait in memory until the run is known to be sound. More wait in a file.
const HELD_BYTES: usize = 8 << 20;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Mark a whole run, in order: the puzzles, one to a line
    #[arg(long, value_name = "FILE", conflicts_with = "numbers")]
    input: Option<PathBuf>,
    #[command(flatten)]
    list: ListArgs,
    /// Read the answers from FILE [default: standard input]
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    #[command(flatten)]
    standard: StandardArgs,
}

#[derive(Default)]
struct Tally {
    accepted: u64,
    rejected: u64,
    unmarked: u64,
    gave_up_at: Option<u64>,
    /// The line of the first answer that does not fit its puzzle.
    first_rejected: Option<u64>,
}

pub fn run(args: &Args, limit: Limit) -> Result<(), Failure> {
    let (answers, standard) = (Source::new(args.answer.as_deref()), args.standard.within(limit));
    let tally = match &args.input {
        None => check_one(args.puzzle.puzzle()?, answers, standard)?,
        Some(path) => check_run(args, Source::new(Some(path)), answers, standard)?,
    };
    Failure::if_gave_up(tally.gave_up_at)?;
    if tally.rejected > 0 { Err(Failure::Rejected) } else { Ok(()) }
}

fn check_one(puzzle: Puzzle, source: Source, standard: Standard) -> Result<Tally, Failure> {
    let output = source.text(WANTED)?;
    let question = Question { outcome: solve_with_meter(&puzzle, standard.limit), puzzle };
    let verdict = question.mark_output(output, standard).map_err(|error| source.blame(error))?;
    deliver(&format!("{verdict}\n"), None)?;
    let mut tally = Tally::default();
    tally.count(&verdict, 1);
    Ok(tally)
}

/// One missing answer would shift all the rest, so no verdict is printed until the counts agree.
fn check_run(
    args: &Args,
    puzzles: Source,
    source: Source,
    standard: Standard,
) -> Result<Tally, Failure> {
    if puzzles.is_stdin() && source.is_stdin() {
        return Err(Failure::bad_input(
            "puzzles and answers cannot both come from standard input; give --answer FILE",
        ));
    }
    let mut list = puzzles.list(&args.list, &args.puzzle.options)?;
    let mut answers = Answers::to_many(source.text(WANTED)?, standard.notation);
    let mut held = BufWriter::new(tempfile::spooled_tempfile(HELD_BYTES));
    let (mut tally, mut last) = (Tally::default(), None);

    while let Some((_, puzzle)) = list.next(&mut || {}).map_err(|error| puzzles.blame(error))? {
        let answer = match answers.next(puzzle).map_err(|error| source.blame(error))? {
            Some(stray) if stray.is_stray() => {
                return Err(unsplit(stray.line, "it is not part of an answer"));
            }
            Some(answer) => answer,
            None => {
                let fault = format!("the output ends after {}", counted(tally.total(), "answer"));
                return Err(unsplit(
                    tally.first_rejected.unwrap_or(answers.lines_read() + 1),
                    &fault,
                ));
            }
        };
        let question =
            Question { puzzle: puzzle.clone(), outcome: solve_with_meter(puzzle, standard.limit) };
        let verdict = question.mark(&answer, standard);
        tally.count(&verdict, answer.line);
        match verdict {
            Verdict::Rejected(_) => writeln!(held, "{verdict} [{puzzle}]")?,
            _ => writeln!(held, "{verdict}")?,
        }
        last = Some(question.puzzle);
    }
    let last = last.ok_or_else(|| puzzles.blame(InputError::NoPuzzles))?;
    match answers.next(&last).map_err(|error| source.blame(error))? {
        Some(stray) if stray.is_stray() => {
            return Err(unsplit(stray.line, "it is not part of an answer"));
        }
        Some(extra) => {
            let fault =
                format!("there are more answers than the {}", counted(tally.total(), "puzzle"));
            return Err(unsplit(tally.first_rejected.unwrap_or(extra.line), &fault));
        }
        None => {}
    }

    let mut verdicts = held.into_inner().map_err(io::IntoInnerError::into_error)?;
    verdicts.rewind()?;
    printing(|out| Ok(io::copy(&mut verdicts, out).map(drop)?))?;
    _ = writeln!(io::stderr(), "{}", tally.summary());
    Ok(tally)
}

fn unsplit(line: u64, fault: &str) -> Failure {
    Failure::RunRejected(format!(
        "rejected with no score: the output is not one answer for each puzzle. It first goes wrong at line {line}: {fault}. Use pots mark, which runs each case on its own"
    ))
}

impl Tally {
    fn count(&mut self, verdict: &Verdict, line: u64) {
        match verdict {
            Verdict::Accepted => self.accepted += 1,
            Verdict::Rejected(_) => {
                self.rejected += 1;
                self.first_rejected.get_or_insert(line);
            }
            Verdict::GaveUp { states } => {
                self.unmarked += 1;
                self.gave_up_at = Some(*states);
            }
        }
    }

    fn total(&self) -> u64 {
        self.accepted + self.rejected + self.unmarked
    }

    fn summary(&self) -> String {
        let marked =
            format!("{} of {} accepted, {} rejected", self.accepted, self.total(), self.rejected);
        if self.unmarked > 0 { format!("{marked}, {} not marked", self.unmarked) } else { marked }
    }
}
