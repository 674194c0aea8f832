//! Marking one answer to one puzzle.

use std::fmt;
use std::io::Read;

use super::answer::{Answer, Claim, Unreadable};
use super::read::{Answers, Notation};
use crate::input::InputError;
use crate::puzzle::{Forbidden, Levels, Move, Puzzle};
use crate::solve::{Limit, Optimum, Outcome, first_astray, solve_within};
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
    #[error("the first line says {claimed}, but the answer lists {listed}")]
    Miscounted { claimed: u128, listed: String },
    #[error("the sequence ends at levels {end}, which do not meet the goal ({goal})")]
    WrongEnd { end: Levels, goal: String },
    #[error("the sequence ends at levels {end}, and the puzzle is impossible: {reason}")]
    Unsolvable { end: Levels, reason: String },
    #[error("valid, but {cost} where {optimum} {}{}", if *optimum == 1 { "suffices" } else { "suffice" },
        astray.map_or(String::new(), |number| format!("; move {number} is the first off a shortest path")))]
    TooCostly { cost: String, optimum: u128, astray: Option<u64> },
    #[error("it is not impossible: the optimum is {0}")]
    Solvable(String),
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
        let spent = match self.replay(answer) {
            Ok(spent) => spent,
            Err(fault) => return Verdict::Rejected(fault),
        };
        let says_impossible = answer.claim == Some(Claim::Impossible);
        let optimum = match &self.outcome {
            _ if standard.any_length && !says_impossible => return Verdict::Accepted,
            Outcome::GaveUp { states } => return Verdict::GaveUp { states: *states },
            Outcome::Impossible(_) => return Verdict::Accepted,
            Outcome::Solved(plan) => plan.cost().amount,
        };
        if says_impossible {
            Verdict::Rejected(Fault::Solvable(words::cost(&self.puzzle, optimum)))
        } else if spent > optimum {
            let astray = self.first_astray(&answer.moves, optimum, standard.limit);
            Verdict::Rejected(Fault::TooCostly {
                cost: words::cost(&self.puzzle, spent),
                optimum,
                astray,
            })
        } else {
            Verdict::Accepted
        }
    }

    /// Checks all that can be checked without knowing the optimum, and gives the answer's cost.
    fn replay(&self, answer: &Answer) -> Result<u128, Fault> {
        if let Some(flaw) = &answer.flaw {
            return Err(Fault::Unreadable(flaw.clone()));
        }
        for (number, &action) in (1..).zip(&answer.moves) {
            self.puzzle.allows(action).map_err(|why| Fault::Forbidden { number, action, why })?;
        }
        let (end, spent) = self.after(&answer.moves);
        match (answer.claim, &self.outcome) {
            (Some(Claim::Impossible), _) => Ok(0),
            (Some(Claim::Count(claimed)), _) if claimed != spent => {
                Err(Fault::Miscounted { claimed, listed: words::cost(&self.puzzle, spent) })
            }
            _ if self.puzzle.goal().is_met(&end) => Ok(spent),
            (_, Outcome::Impossible(reason)) => {
                Err(Fault::Unsolvable { end, reason: words::reason(reason, self.puzzle.unit()) })
            }
            _ => Err(Fault::WrongEnd { end, goal: words::goal(&self.puzzle) }),
        }
    }

    /// The levels after some moves, and what they cost.
    fn after(&self, moves: &[Move]) -> (Levels, u128) {
        let (mut levels, mut spent) = (*self.puzzle.start(), 0);
        let capacities = self.puzzle.capacities();
        for &action in moves {
            spent += self.puzzle.least().cost_of(action, action.litres(&levels, capacities)).amount;
            action.apply(&mut levels, capacities);
        }
        (levels, spent)
    }

    fn first_astray(&self, moves: &[Move], optimum: u128, limit: Limit) -> Option<u64> {
        let after = |made: u64| {
            let (levels, spent) = self.after(&moves[..made as usize]);
            (spent, Optimum::from(&solve_within(&self.puzzle.starting_at(levels), limit)))
        };
        first_astray(optimum, 1..=moves.len() as u64, after)
    }
}
