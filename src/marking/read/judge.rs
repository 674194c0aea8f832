//! Answers as the judge wants them: a count and its moves, or `impossible`.

use std::collections::VecDeque;
use std::io::Read;

use crate::input::{InputError, Lines};
use crate::marking::answer::{Answer, Claim, Flaw};
use crate::puzzle::{Move, is_space};
use crate::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Claim(Claim),
    Move(Move),
}

#[derive(Default)]
pub struct JudgeText {
    /// The answers that have been started. All but the last are complete.
    started: VecDeque<Answer>,
    /// The lines of the last answer that stood where a move should, and could not be read.
    unread: usize,
    items: Vec<Item>,
}

impl JudgeText {
    pub fn next(&mut self, lines: &mut Lines<impl Read>) -> Result<Option<Answer>, InputError> {
        while self.started.len() < 2
            && let Some((line, bytes)) = lines.next(&mut || {})?
        {
            if read_line(bytes, &mut self.items).is_none() {
                self.unreadable(line, quoted(String::from_utf8_lossy(bytes).trim()));
                continue;
            }
            for at in 0..self.items.len() {
                match (self.items[at], self.started.back_mut()) {
                    (Item::Claim(claim), _) => {
                        self.started.push_back(Answer { claim: Some(claim), ..Answer::at(line) });
                        self.unread = 0;
                    }
                    (
                        Item::Move(action),
                        Some(answer @ Answer { claim: Some(Claim::Count(_)), .. }),
                    ) => answer.push(action)?,
                    (Item::Move(action), _) => self.stray(line, quoted(&action.to_string())),
                }
            }
        }
        Ok(self.started.pop_front())
    }

    /// A line belongs to the last answer only if that still lacks a move.
    fn unreadable(&mut self, line: u64, text: String) {
        match self.started.back_mut() {
            Some(Answer { claim: Some(Claim::Count(count)), moves, flaw, .. })
                if ((moves.len() + self.unread) as u128) < *count =>
            {
                flaw.get_or_insert(Flaw::Move { number: moves.len() + 1, text });
                self.unread += 1;
            }
            _ => self.stray(line, text),
        }
    }

    fn stray(&mut self, line: u64, text: String) {
        self.started.push_back(Answer { line, ..Answer::flawed(Flaw::NoClaim(text)) });
    }
}

/// Reads a line's claims and moves. It fails if anything else is there.
fn read_line(line: &[u8], items: &mut Vec<Item>) -> Option<()> {
    read_ascii_line(line, items).or_else(|| {
        let spaced = String::from_utf8_lossy(line).replace(is_space, " ");
        read_ascii_line(spaced.as_bytes(), items)
    })
}

/// A program that prints no last line end runs one answer into the next, so a claim may come anywhere.
fn read_ascii_line(line: &[u8], items: &mut Vec<Item>) -> Option<()> {
    items.clear();
    let mut rest = line.trim_ascii();
    while !rest.is_empty() {
        let (item, after) = match Move::read(rest) {
            Some((action, after)) => (Item::Move(action), after),
            // Two numbers in a row are an echoed puzzle, or some such, rather than two answers.
            None if matches!(items.last(), Some(Item::Claim(Claim::Count(1..)))) => return None,
            None => read_claim(rest).map(|(claim, after)| (Item::Claim(claim), after))?,
        };
        items.push(item);
        rest = after.trim_ascii_start();
    }
    Some(())
}

fn read_claim(text: &[u8]) -> Option<(Claim, &[u8])> {
    if let Some((word, after)) = text.split_first_chunk::<10>()
        && word.eq_ignore_ascii_case(b"impossible")
    {
        return Some((Claim::Impossible, after));
    }
    let (digits, after) =
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    Some((Claim::Count(str::from_utf8(digits).ok()?.parse().ok()?), after))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{puzzle, seeded};

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn case_and_spacing_do_not_change_a_move(
            action in prop::sample::select(puzzle("1 1 1 1 1 1 1 1 1").moves()),
            gap in "[ \t\u{a0}]{0,2}",
            lower in any::<bool>(),
        ) {
            let spaced = |c: char| if c.is_alphabetic() { c.into() } else { format!("{gap}{c}{gap}") };
            let text: String = action.to_string().chars().map(spaced).collect();
            let text = if lower { text.to_lowercase() } else { text };
            let mut items = Vec::new();
            prop_assert_eq!(read_line(text.as_bytes(), &mut items), Some(()));
            prop_assert_eq!(items, [Item::Move(action)]);
        }
    }
}
