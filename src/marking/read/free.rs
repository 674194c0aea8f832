//! Answers among other text, as lab programs print them.

use std::io::Read;

use super::Notation;
use super::moves::moves_in;
use super::states::states_in;
use super::tokens::Token::{self, Number, Sign};
use super::tokens::{plain, tokens};
use crate::input::{InputError, Lines};
use crate::marking::answer::{Answer, Claim, Unreadable};
use crate::puzzle::{Least, Levels, Move, Puzzle};
use crate::text::quoted;

const IMPOSSIBLE: [&str; 16] = [
    "impossible",
    "not possible",
    "no possible",
    "no solution",
    "solution not found",
    "solution does not exist",
    "no answer",
    "no path",
    "no plan",
    "unsolvable",
    "not solvable",
    "unreachable",
    "not reachable",
    "cannot be",
    "cannot measure",
    "cannot reach",
];

/// What one line says.
enum Said {
    Blank,
    Nothing,
    Count(u64),
    Impossible,
    Moves(Vec<Move>),
    States(Vec<Levels>),
    Doubt(Unreadable),
}

pub struct FreeText {
    notation: Notation,
    /// Whether more than one answer is expected.
    splits: bool,
    /// The line that ended the last answer by starting the next.
    held: Option<(u64, String)>,
}

/// An answer being gathered.
struct Draft<'a> {
    puzzle: &'a Puzzle,
    answer: Option<Answer>,
    /// The last state listed, once the plan has begun.
    levels: Option<Levels>,
    /// A state before that which no plan could start with. It may be only the pots or the goal.
    preface: Option<Levels>,
}

impl FreeText {
    pub fn new(notation: Notation, splits: bool) -> Self {
        Self { notation, splits, held: None }
    }

    pub fn next(
        &mut self,
        lines: &mut Lines<impl Read>,
        puzzle: &Puzzle,
    ) -> Result<Option<Answer>, InputError> {
        let mut draft = Draft { puzzle, answer: None, levels: None, preface: None };
        loop {
            let (line, text) = match self.held.take() {
                Some(held) => held,
                None => match lines.next(&mut || {})? {
                    Some((line, bytes)) => (line, String::from_utf8_lossy(bytes).into_owned()),
                    None => break,
                },
            };
            let said = self.read(&text, puzzle);
            if self.splits && draft.is_ended_by(&said) {
                self.held = Some((line, text));
                break;
            }
            draft.add(line, said)?;
        }
        Ok(draft.finish(self.notation))
    }

    fn read(&self, text: &str, puzzle: &Puzzle) -> Said {
        let line = plain(text);
        let tokens = tokens(&line);
        match (&tokens[..], self.notation) {
            ([], _) => Said::Blank,
            ([Number(count)], _) => Said::Count(*count),
            _ if says_impossible(&line, &tokens) => Said::Impossible,
            (_, Notation::States) => match states_in(&tokens, puzzle.pots()) {
                states if states.is_empty() => Said::Nothing,
                states => Said::States(states),
            },
            _ => match moves_in(&tokens, puzzle.capacities()) {
                Ok(moves) if moves.is_empty() => Said::Nothing,
                Ok(moves) => Said::Moves(moves),
                Err(why) => Said::Doubt(Unreadable::Line { text: quoted(text.trim()), why }),
            },
        }
    }
}

fn says_impossible(line: &str, tokens: &[Token]) -> bool {
    match tokens {
        [Sign('-'), Number(1)] | [.., Sign(':' | '='), Sign('-'), Number(1)] => true,
        [word] | [word, Sign('.' | '!')] if word.is_among("no false none") => true,
        _ => IMPOSSIBLE.iter().any(|phrase| line.contains(phrase)),
    }
}

impl Draft<'_> {
    /// In a run, an answer ends at a blank line, or where another plainly starts.
    fn is_ended_by(&self, said: &Said) -> bool {
        let Some(answer) = &self.answer else { return false };
        let is_whole = answer.claim == Some(Claim::Impossible)
            || answer.claim == Some(Claim::Count(0)) && self.puzzle.least() == Least::Moves;
        let has_steps = !answer.moves.is_empty() || answer.flaw.is_some();
        match said {
            Said::Nothing => false,
            _ if is_whole => true,
            Said::Blank | Said::Count(_) | Said::Impossible => has_steps,
            Said::States(states) => has_steps && states[0] == *self.puzzle.start(),
            Said::Moves(_) | Said::Doubt(_) => false,
        }
    }

    fn add(&mut self, line: u64, said: Said) -> Result<(), InputError> {
        if matches!(said, Said::Blank | Said::Nothing) {
            return Ok(());
        }
        let mut answer = self.answer.take().unwrap_or_else(|| Answer::at(line));
        match said {
            // A number after the steps may be anything, such as a time.
            Said::Count(count)
                if answer.moves.is_empty() && answer.claim != Some(Claim::Impossible) =>
            {
                answer.claim = Some(Claim::Count(count.into()))
            }
            Said::Impossible => answer.claim = Some(Claim::Impossible),
            Said::Moves(moves) => moves.into_iter().try_for_each(|action| answer.push(action))?,
            Said::States(states) => {
                states.into_iter().try_for_each(|state| self.visit(state, &mut answer))?
            }
            Said::Doubt(doubt) => _ = answer.flaw.get_or_insert(doubt),
            Said::Blank | Said::Nothing | Said::Count(_) => {}
        }
        self.answer = Some(answer);
        Ok(())
    }

    /// Finds the move that leads to a state. The start may be left out, and a state said twice.
    fn visit(&mut self, state: Levels, answer: &mut Answer) -> Result<(), InputError> {
        let from = self.levels.unwrap_or(*self.puzzle.start());
        let leads_there = |action: &Move| {
            let mut levels = from;
            action.apply(&mut levels, self.puzzle.capacities());
            levels == state
        };
        match (Move::between(&from, &state).filter(leads_there), self.levels) {
            (_, None) if state == from => self.preface = None,
            (Some(action), _) => answer.push(action)?,
            (None, None) => {
                self.preface.get_or_insert(state);
                return Ok(());
            }
            (None, Some(_)) if state == from => {}
            (None, Some(_)) => {
                answer.flaw.get_or_insert(Unreadable::Leap { from: from.into(), to: state.into() });
                return Ok(());
            }
        }
        self.levels = Some(state);
        Ok(())
    }

    fn finish(self, notation: Notation) -> Option<Answer> {
        let mut answer = self.answer?;
        let states = answer.moves.len() as u128 + 1;
        match (answer.claim, self.preface) {
            (Some(Claim::Impossible), _) if states > 1 => answer.flaw = Some(Unreadable::BothWays),
            (Some(Claim::Impossible), _) => {}
            (_, Some(state)) => {
                let from = (*self.puzzle.start()).into();
                answer.flaw = Some(Unreadable::Leap { from, to: state.into() });
            }
            // Some programs count the states rather than the moves.
            (Some(Claim::Count(count)), _) if notation == Notation::States && count == states => {
                answer.claim = None
            }
            _ => {}
        }
        Some(answer)
    }
}
