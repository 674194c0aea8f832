//! Marking one answer to one puzzle.

use std::fmt;

use super::answer::{Answer, Claim, Doubt, Flaw};
use crate::puzzle::{Forbidden, Levels, Move, Puzzle};
use crate::solve::{Limit, Optimum, Outcome, first_astray, solve_within};
use crate::words;

#[derive(Debug)]
pub enum Verdict {
    Accepted,
    Rejected(Fault),
    Unreadable(Doubt),
    /// The answer holds together, but the optimum is not known.
    GaveUp {
        states: u64,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("extra output follows the answer, from line {0}")]
    Extra(u64),
    #[error(transparent)]
    Flawed(Flaw),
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
    #[error("it says {claimed}, but {truth}")]
    WrongOptimum { claimed: u128, truth: String },
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Accepted => f.write_str("accepted"),
            Self::Rejected(fault) => write!(f, "rejected: {fault}"),
            Self::Unreadable(doubt) => write!(f, "unreadable: {doubt}"),
            Self::GaveUp { .. } => f.write_str("gave up"),
        }
    }
}

/// A puzzle, its outcome, and what counts as a right answer to it.
pub struct Case {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    /// Whether a plan may cost more than the optimum.
    pub any_length: bool,
    /// For the searches that find where a plan went astray.
    pub limit: Limit,
}

impl Case {
    pub fn optimum(&self) -> Option<u128> {
        Optimum::from(&self.outcome).best()
    }

    pub fn is_impossible(&self) -> bool {
        matches!(self.outcome, Outcome::Impossible(_))
    }

    /// Whether the answer's moves keep to the rules and meet the goal, at whatever cost.
    pub fn is_solved_by(&self, answer: &Answer) -> bool {
        self.replay(answer).is_ok()
    }

    /// Whether they do so cheaply enough.
    pub fn accepts(&self, answer: &Answer) -> bool {
        self.replay(answer).is_ok_and(|spent| self.any_length || Some(spent) == self.optimum())
    }

    pub fn mark(&self, answer: &Answer) -> Verdict {
        let fault = match (&answer.doubt, answer.claim) {
            (Some(doubt), _) => return Verdict::Unreadable(doubt.clone()),
            (None, Some(Claim::Impossible)) => self.fault_in_claim(None),
            (None, Some(Claim::Optimum(claimed))) => self.fault_in_claim(Some(claimed)),
            (None, _) => match self.replay(answer) {
                Ok(_) if self.any_length => return Verdict::Accepted,
                Ok(spent) => self.fault_in_cost(spent, &answer.moves),
                Err(fault) => Some(fault),
            },
        };
        match (fault, &self.outcome) {
            (Some(fault), _) => Verdict::Rejected(fault),
            (None, Outcome::GaveUp { states }) => Verdict::GaveUp { states: *states },
            (None, _) => Verdict::Accepted,
        }
    }

    /// `claimed` is the optimum that an answer gives, or none where it says impossible.
    fn fault_in_claim(&self, claimed: Option<u128>) -> Option<Fault> {
        if claimed == self.optimum() || matches!(self.outcome, Outcome::GaveUp { .. }) {
            return None;
        }
        let optimum = self.optimum().map(|optimum| words::cost(&self.puzzle, optimum));
        let Some(claimed) = claimed else { return optimum.map(Fault::Solvable) };
        let truth =
            optimum.map_or("the puzzle is impossible".into(), |it| format!("the optimum is {it}"));
        Some(Fault::WrongOptimum { claimed, truth })
    }

    fn fault_in_cost(&self, spent: u128, moves: &[Move]) -> Option<Fault> {
        let optimum = self.optimum().filter(|optimum| *optimum < spent)?;
        let after = |made: u64| {
            let (levels, spent) = self.after(&moves[..made as usize]).expect("they were replayed");
            (spent, Optimum::from(&solve_within(&self.puzzle.starting_at(levels), self.limit)))
        };
        let astray = first_astray(optimum, 1..=moves.len() as u64, after);
        Some(Fault::TooCostly { cost: words::cost(&self.puzzle, spent), optimum, astray })
    }

    /// Checks all that can be checked without knowing the optimum, and gives the plan's cost.
    fn replay(&self, answer: &Answer) -> Result<u128, Fault> {
        if let Some(flaw) = &answer.flaw {
            return Err(Fault::Flawed(flaw.clone()));
        }
        let (end, spent) = self.after(&answer.moves)?;
        match (answer.claim, &self.outcome) {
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
    fn after(&self, moves: &[Move]) -> Result<(Levels, u128), Fault> {
        let (mut levels, mut spent) = (*self.puzzle.start(), 0);
        let (capacities, has_tank) = (self.puzzle.capacities(), self.puzzle.has_tank());
        for (number, &action) in (1..).zip(moves) {
            let fault = |why| Fault::Forbidden { number, action, why };
            self.puzzle.allows(action).map_err(fault)?;
            spent += self.puzzle.tariff().charge(action, &mut levels, capacities).amount;
            if has_tank && levels.are_past_limit() {
                return Err(fault(Forbidden::PastLimit));
            }
        }
        Ok((levels, spent))
    }
}
