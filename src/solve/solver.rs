//! Choosing how to solve a puzzle.

use std::ops::ControlFlow;

use super::many_pots::Pricing;
use super::search::Search;
use super::{Limit, Outcome, Progress, Reason, Split, Work, two_pots};
use crate::puzzle::{Family, Puzzle};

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
    let family = puzzle.family();
    if family == Family::TwoPots
        && let Some(formula) = two_pots::shortest_walk(puzzle)
    {
        return Some(Outcome::Solved(formula.into()));
    }
    by_slower_arithmetic(puzzle, family)
}

#[inline(never)]
fn by_slower_arithmetic(puzzle: &Puzzle, family: Family) -> Option<Outcome> {
    let impossible = || Reason::by_arithmetic(puzzle).map(Outcome::Impossible);
    let by_formula = || two_pots::best(puzzle).map(|formula| Outcome::Solved(formula.into()));
    match family {
        // Where a walk has just failed, a reason is the likelier.
        Family::TwoPots if puzzle.starts_empty() => impossible().or_else(by_formula),
        Family::TwoPots => by_formula().or_else(impossible),
        Family::Split { reservoir } => impossible().or_else(|| {
            Some(match Split::new(puzzle, reservoir).best(puzzle.goal()) {
                Some(plan) => Outcome::Solved(plan.into()),
                None => Outcome::Impossible(Reason::AsTwoPots { reservoir }),
            })
        }),
        Family::ManyPots { .. } | Family::ByMoves | Family::ByCost => impossible(),
    }
}

/// The quickest way to an outcome, as work that can be done in slices.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Solver {
    Known(Outcome),
    Pricing(Pricing),
    Search(Search),
}

impl Solver {
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        match (by_arithmetic(puzzle), puzzle.family()) {
            (Some(outcome), _) => Self::Known(outcome),
            (None, Family::ManyPots { target, place }) => {
                Self::Pricing(Pricing::new(puzzle, target, place, limit))
            }
            (None, _) => Self::Search(Search::new(puzzle, limit)),
        }
    }
}

impl Work for Solver {
    type Output = Outcome;

    fn advance(&mut self) -> ControlFlow<Outcome, Progress> {
        match self {
            Self::Known(outcome) => ControlFlow::Break(outcome.clone()),
            Self::Pricing(pricing) => pricing.advance().map_break(|priced| {
                priced.map_or_else(Outcome::from, |relay| Outcome::Solved(relay.into()))
            }),
            Self::Search(search) => search.advance(),
        }
    }
}
