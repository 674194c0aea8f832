//! Searching the states of a puzzle, in slices so that the caller is never kept waiting.
//!
//! One [`store`] holds the states. They are found in one of two [`order`]s, by moves or by cost, and
//! for one of three ends: a plan, a survey of every amount, or a census of all optimal plans.

mod agenda;
mod by_cost;
mod by_moves;
mod census;
mod hashed;
mod indexed;
mod layered;
mod lookahead;
mod order;
mod packing;
mod problem;
mod retrace;
mod seen;
mod sequels;
mod store;
mod survey;
mod way;

use std::ops::ControlFlow::{self, Break, Continue};

pub use census::Counting;
pub use survey::Survey;

use super::{Limit, Outcome, Progress, Reason, Work};
use crate::puzzle::Puzzle;
use order::Order;
use retrace::Retrace;
use store::{End, Sight};

/// A search for an optimal plan.
pub struct Search {
    puzzle: Puzzle,
    order: Order,
    retrace: Option<Retrace>,
}

impl Search {
    /// Starts on a puzzle that [`by_arithmetic`](super::by_arithmetic) has left open.
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        // Looking ahead finds the goal in the fewest moves, which need not cost least.
        let sight = if puzzle.tariff().counts_moves() { Sight::Ahead } else { Sight::Goal };
        Self::with_sight(puzzle, sight, limit)
    }

    fn with_sight(puzzle: &Puzzle, sight: Sight, limit: Limit) -> Self {
        let order = Order::new(puzzle, sight, limit.into());
        Self { puzzle: puzzle.clone(), retrace: Retrace::new(order.store(), puzzle), order }
    }

    fn exhausted(&self) -> Reason {
        let states = self.order.progress().states;
        match self.puzzle.tanks().find_map(|tank| self.puzzle.ceiling(tank)) {
            Some(level) => Reason::ExhaustedUpTo { states, level },
            None => Reason::Exhausted { states },
        }
    }
}

impl Work for Search {
    type Output = Outcome;

    fn advance(&mut self) -> ControlFlow<Outcome, Progress> {
        let states = |order: &Order| order.progress().states;
        if let Some(retrace) = &mut self.retrace {
            if let Some(outcome) = retrace.advance(&mut self.order, &self.puzzle) {
                return Break(outcome);
            }
        } else if let Err(end) = self.order.grow() {
            match end {
                End::Goal => self.retrace = Retrace::new(self.order.store(), &self.puzzle),
                End::Full => return Break(Outcome::GaveUp { states: states(&self.order) }),
                End::Exhausted => return Break(Outcome::Impossible(self.exhausted())),
            }
        }
        Continue(self.order.progress())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{Goal, Move};
    use crate::testing::{any_puzzle, seeded};

    fn plan(puzzle: &Puzzle, sight: Sight) -> Option<Vec<Move>> {
        let outcome = Search::with_sight(puzzle, sight, Limit::Memory).finish(|_| {});
        Some(outcome.plan()?.steps().map(|step| step.action).collect())
    }

    #[test]
    fn a_lookahead_that_is_throttled_changes_no_plan() {
        for name in [
            "3 6 5 3 3 5 6 6 --levels _,6,3,3,1,_,1,_",
            "6 4 4 3 5 6 5 3 --levels 4,4,4,1,5,6,_,3",
            "4 5 6 7 8 9 10 11 --start 1,2,3,0,0,0,0,0 --levels 1,2,3,7,8,9,10,11",
        ] {
            let puzzle = name.parse().unwrap();
            let found = plan(&puzzle, Sight::Ahead);
            assert!(found.is_some() && found == plan(&puzzle, Sight::Goal), "{name}");
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn looking_ahead_changes_no_plan(
            puzzle in any_puzzle(5, 9).prop_filter("levels", |puzzle| matches!(puzzle.goal(), Goal::Levels(_))),
        ) {
            prop_assume!(crate::solve::by_arithmetic(&puzzle).is_none());
            prop_assert_eq!(plan(&puzzle, Sight::Ahead), plan(&puzzle, Sight::Goal));
        }
    }
}
