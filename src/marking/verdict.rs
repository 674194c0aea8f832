//! Marking one answer to one puzzle.

use std::fmt;
use std::io::Read;

use super::answer::{Answer, Claim, Unreadable};
use super::read::{Answers, Notation};
use crate::input::InputError;
use crate::puzzle::{Forbidden, Levels, Move, Puzzle};
use crate::solve::{Limit, Optimum, Outcome, first_astray, solve_within};
use crate::text::counted;
use crate::words;

/// What counts as a right answer.
#[derive(Clone, Copy, Debug)]
pub struct Standard {
    pub notation: Notation,
    /// Whether a plan may be longer than the optimum.
    pub any_length: bool,
    pub limit: Limit,
}

#[derive(Debug)]
pub enum Verdict {
    Accepted,
    Rejected(Fault),
    /// The answer holds together, but the optimum is not known.
    GaveUp {
        states: u64,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the answer is missing")]
    Missing,
    #[error("extra output follows the answer, from line {0}")]
    Extra(u64),
    #[error(transparent)]
    Unreadable(Unreadable),
    #[error("move {number}, {action}, is not allowed: {why}")]
    Forbidden { number: usize, action: Move, why: Forbidden },
    #[error("the first line says {claimed}, but the answer lists {}", counted(*listed, "move"))]
    Miscounted { claimed: u64, listed: u64 },
    #[error("the sequence ends at levels {end}, which do not meet the goal ({goal})")]
    WrongEnd { end: Levels, goal: String },
    #[error("the sequence ends at levels {end}, and the puzzle is impossible: {reason}")]
    Unsolvable { end: Levels, reason: String },
    #[error("valid, but {} where {optimum} {}{}", counted(*moves, "move"), if *optimum == 1 { "suffices" } else { "suffice" },
        astray.map_or(String::new(), |number| format!("; move {number} is the first off a shortest path")))]
    TooLong { moves: u64, optimum: u64, astray: Option<u64> },
    #[error("it is not impossible: the optimum is {}", counted(*.0, "move"))]
    Solvable(u64),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Accepted => f.write_str("accepted"),
            Self::Rejected(fault) => write!(f, "rejected: {fault}"),
            Self::GaveUp { .. } => f.write_str("gave up"),
        }
    }
}

/// A puzzle with its right answer.
pub struct Question {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
}

impl Question {
    /// Marks all that a program printed for this puzzle alone.
    pub fn mark_output(
        &self,
        output: impl Read,
        standard: Standard,
    ) -> Result<Verdict, InputError> {
        let mut answers = Answers::to_one(output, standard.notation);
        let Some(answer) = answers.next(&self.puzzle)? else {
            return Ok(Verdict::Rejected(Fault::Missing));
        };
        let verdict = self.mark(&answer, standard);
        Ok(match (verdict, answers.next(&self.puzzle)?) {
            (rejected @ Verdict::Rejected(_), _) => rejected,
            (_, Some(extra)) => Verdict::Rejected(Fault::Extra(extra.line)),
            (verdict, None) => verdict,
        })
    }

    pub fn mark(&self, answer: &Answer, standard: Standard) -> Verdict {
        if let Err(fault) = self.replay(answer) {
            return Verdict::Rejected(fault);
        }
        let (says_impossible, moves) =
            (answer.claim == Some(Claim::Impossible), answer.moves.len() as u64);
        match &self.outcome {
            _ if standard.any_length && !says_impossible => Verdict::Accepted,
            Outcome::GaveUp { states } => Verdict::GaveUp { states: *states },
            Outcome::Impossible(_) => Verdict::Accepted,
            Outcome::Solved(plan) if says_impossible => {
                Verdict::Rejected(Fault::Solvable(plan.len()))
            }
            Outcome::Solved(plan) if plan.len() == moves => Verdict::Accepted,
            Outcome::Solved(plan) => Verdict::Rejected(Fault::TooLong {
                moves,
                optimum: plan.len(),
                astray: self.first_astray(&answer.moves, plan.len(), standard.limit),
            }),
        }
    }

    /// Checks all that can be checked without knowing the optimum.
    fn replay(&self, answer: &Answer) -> Result<(), Fault> {
        if let Some(flaw) = &answer.flaw {
            return Err(Fault::Unreadable(flaw.clone()));
        }
        for (number, &action) in (1..).zip(&answer.moves) {
            self.puzzle.allows(action).map_err(|why| Fault::Forbidden { number, action, why })?;
        }
        let listed = answer.moves.len() as u64;
        match answer.claim {
            Some(Claim::Impossible) => return Ok(()),
            Some(Claim::Count(claimed)) if claimed != listed => {
                return Err(Fault::Miscounted { claimed, listed });
            }
            _ => {}
        }
        let end = self.after(&answer.moves);
        match &self.outcome {
            _ if self.puzzle.goal().is_met(&end) => Ok(()),
            Outcome::Impossible(reason) => {
                Err(Fault::Unsolvable { end, reason: words::reason(reason) })
            }
            _ => Err(Fault::WrongEnd { end, goal: words::goal(&self.puzzle) }),
        }
    }

    fn after(&self, moves: &[Move]) -> Levels {
        let mut levels = *self.puzzle.start();
        moves.iter().for_each(|action| action.apply(&mut levels, self.puzzle.capacities()));
        levels
    }

    fn first_astray(&self, moves: &[Move], optimum: u64, limit: Limit) -> Option<u64> {
        let left = |made: u64| {
            Optimum::from(&solve_within(
                &self.puzzle.starting_at(self.after(&moves[..made as usize])),
                limit,
            ))
        };
        first_astray(optimum, 1..=optimum + 1, left)
    }
}
