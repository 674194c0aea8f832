//! Finding a shortest plan, or the reason that there is none.

mod cheapest;
mod equation;
mod limit;
mod list;
pub mod many_pots;
mod nearest;
mod optimum;
mod plan;
mod reason;
mod search;
mod simple_plans;
mod targets;
#[cfg(test)]
mod tests;
pub mod two_pots;
mod work;

use std::ops::ControlFlow;

pub use cheapest::Counting;
pub use equation::Equation;
pub use limit::Limit;
pub use many_pots::Share;
pub use nearest::{Nearest, NearestSearch};
pub use optimum::{Optimum, first_astray};
pub use plan::Plan;
pub use reason::{Reason, capacity_gcd, common_unit, remainders};
pub use search::MoveSurvey;
pub use simple_plans::SimplePlans;
pub use targets::{TargetSearch, Targets, largest_target};
pub use two_pots::PAIRS;
pub use work::{Progress, Survey, Work};

use crate::puzzle::{Least, Puzzle};
use cheapest::{Cheapest, CostSurvey};
use many_pots::Pricing;
use search::Search;

/// What became of a puzzle.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// No plan costs less than this one.
    Solved(Plan),
    /// No plan exists.
    Impossible(Reason),
    /// The search reached its limit, or ran out of memory. A plan may or may not exist.
    GaveUp {
        /// How many states the search was able to hold.
        states: u64,
    },
}

impl Outcome {
    /// The plan, if one was found.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Solved(plan) => Some(plan),
            _ => None,
        }
    }
}

/// Solves a puzzle, giving up rather than use more than 1 GiB.
pub fn solve(puzzle: &Puzzle) -> Outcome {
    solve_within(puzzle, Limit::Memory)
}

/// Solves a puzzle, giving up at `limit`. Answers that need no search ignore the limit.
pub fn solve_within(puzzle: &Puzzle, limit: Limit) -> Outcome {
    by_arithmetic(puzzle).unwrap_or_else(|| Solver::new(puzzle, limit).finish(|_| {}))
}

/// The outcome, where it can be had at once.
#[inline(always)]
pub fn by_arithmetic(puzzle: &Puzzle) -> Option<Outcome> {
    if two_pots::applies(puzzle)
        && let Some(formula) = two_pots::shortest(puzzle)
    {
        return Some(Outcome::Solved(formula.into()));
    }
    Reason::by_arithmetic(puzzle).map(Outcome::Impossible)
}

/// The quickest way to an outcome, as work that can be done in slices.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Solver {
    Known(Outcome),
    Pricing(Pricing),
    Search(Search),
    Cheapest(Cheapest),
}

impl Solver {
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        match by_arithmetic(puzzle) {
            Some(outcome) => Self::Known(outcome),
            None if many_pots::applies(puzzle) => Self::Pricing(Pricing::new(puzzle, limit)),
            None if puzzle.least() == Least::Moves => Self::Search(Search::new(puzzle, limit)),
            None => Self::Cheapest(Cheapest::new(puzzle, limit)),
        }
    }
}

impl Work for Solver {
    type Output = Outcome;

    fn advance(&mut self) -> ControlFlow<Outcome, Progress> {
        match self {
            Self::Known(outcome) => ControlFlow::Break(outcome.clone()),
            Self::Pricing(pricing) => pricing.advance(),
            Self::Search(search) => search.advance(),
            Self::Cheapest(search) => search.advance(),
        }
    }
}
