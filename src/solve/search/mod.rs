//! Searching the states of a puzzle, in slices so that the caller is never kept waiting.
//!
//! One [`store`] holds the states. They are found in one of two [`order`]s, by moves or by cost, and
//! for one of three ends: a plan, a survey of every amount, or a census of all optimal plans.
//! A plan by moves is found early, by a [`lookahead`] or at a [`meeting`] with a search from the goal.

mod agenda;
mod by_cost;
mod by_moves;
mod census;
mod hashed;
mod indexed;
mod layered;
mod lookahead;
mod meeting;
mod order;
mod packed;
mod packing;
mod perimeter;
mod problem;
mod retrace;
mod seen;
mod sequels;
mod store;
mod survey;
mod tightest;
mod way;

use std::ops::ControlFlow::{self, Break, Continue};

pub use census::Counting;
pub use survey::Survey;

use super::{Limit, Outcome, Progress, Reason, Work};
use crate::puzzle::Puzzle;
use meeting::Meeting;
use order::Order;
use problem::Sight;
use retrace::Retrace;
use store::{End, Ending, SLICE};

/// Steps that find few states are taken together, since each slice costs the app something too.
/// A step is slower with more moves to try, so each counts for as many.
const MOVES_PER_SLICE: usize = 100;

/// A search for an optimal plan.
pub struct Search {
    puzzle: Puzzle,
    order: Order,
    meeting: Option<Meeting>,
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
        let meeting = if sight == Sight::Ahead { Meeting::new(puzzle) } else { None };
        let retrace = order.store().ending().map(|ending| Retrace::new(ending, puzzle));
        Self { puzzle: puzzle.clone(), order, meeting, retrace }
    }

    /// Does a slice of the search, and gives the way to the goal once that is known.
    fn search(&mut self) -> Result<Option<Ending>, End> {
        let enough = self.order.store().found() + SLICE;
        let pots = self.puzzle.pots();
        for _ in 0..MOVES_PER_SLICE / (pots * (pots + 1)) {
            if let (Some(meeting), Order::Moves(order)) = (&mut self.meeting, &self.order)
                && let Some(layer) = order.finished_layer().filter(|layer| meeting.is_due(layer))
            {
                return Ok(meeting.advance(self.order.store(), layer));
            }
            match self.order.grow() {
                Ok(()) if self.order.store().found() < enough => {}
                Ok(()) => break,
                Err(End::Goal) => return Ok(self.order.store().ending()),
                Err(end) => return Err(end),
            }
        }
        Ok(None)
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
        if let Some(retrace) = &mut self.retrace {
            if let Some(outcome) = retrace.advance(&mut self.order, &self.puzzle) {
                return Break(outcome);
            }
        } else {
            match self.search() {
                Ok(ending) => self.retrace = ending.map(|it| Retrace::new(it, &self.puzzle)),
                Err(End::Exhausted) => return Break(Outcome::Impossible(self.exhausted())),
                Err(_) => return Break(Outcome::GaveUp { states: self.order.progress().states }),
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
    use crate::testing::{any_puzzle, any_variant, puzzle, seeded};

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

    #[test]
    fn meeting_a_search_from_the_goal_saves_most_states() {
        let line =
            puzzle("34 33 38 30 18 --levels 33,27,0,11,16 --only tap:1,5:drain,1-2,2-3,3-4,4-5");
        let outcome = Search::new(&line, Limit::States(250_000)).finish(|_| {});
        assert_eq!(outcome.plan().map(|plan| plan.steps().count()), Some(39));
    }

    /// The same pots, with the levels of a state that is found late as the goal.
    fn with_far_goal(puzzle: &Puzzle, pick: prop::sample::Index) -> Option<Puzzle> {
        let mut order = Order::new(puzzle, Sight::None, Limit::States(20_000).into());
        while order.grow().is_ok() {}
        let found = order.store().found();
        let levels = order.store().levels(found - 1 - pick.index(found) / 2);
        let far = puzzle.with_goal(Goal::Levels(levels.to_string().parse().ok()?));
        crate::solve::by_arithmetic(&far).is_none().then_some(far)
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn meeting_a_search_from_the_goal_changes_no_plan(
            puzzle in any_variant(5, 40).prop_filter("by moves", |it| it.tariff().counts_moves()),
            pick: prop::sample::Index,
        ) {
            let Some(puzzle) = with_far_goal(&puzzle, pick) else { return Ok(()) };
            prop_assert_eq!(plan(&puzzle, Sight::Ahead), plan(&puzzle, Sight::Goal), "{}", puzzle);
        }

        #[test]
        fn looking_ahead_changes_no_plan(
            puzzle in any_puzzle(5, 9).prop_filter("levels", |puzzle| matches!(puzzle.goal(), Goal::Levels(_))),
        ) {
            prop_assume!(crate::solve::by_arithmetic(&puzzle).is_none());
            prop_assert_eq!(plan(&puzzle, Sight::Ahead), plan(&puzzle, Sight::Goal));
        }
    }
}
