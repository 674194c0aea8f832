//! Breadth-first search, advanced in slices so that the caller is never kept waiting.

mod hashed;
mod indexed;
mod layers;
mod lookahead;
mod packing;
mod retrace;
mod seen;
mod space;

use std::ops::ControlFlow;

use super::{Limit, Outcome, Progress, Reason, Survey, Work, common_unit};
use crate::puzzle::{Cost, Place, Puzzle};
use layers::{End, Layers};
use retrace::Retrace;
use space::{Halt, space};

/// A search for a shortest plan.
pub struct Search {
    puzzle: Puzzle,
    layers: Layers,
    retrace: Option<Retrace>,
}

impl Search {
    /// Starts on a puzzle that [`by_arithmetic`](super::by_arithmetic) has left open.
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let unit = common_unit(puzzle);
        let reduced = puzzle.divided_by(unit);
        let layers = Layers::new(space(&reduced, Some(*reduced.goal()), limit));
        let retrace = Retrace::new(&layers, puzzle);
        Self { puzzle: puzzle.clone(), layers, retrace }
    }

    fn conclude(&mut self, end: End) -> Option<Outcome> {
        let states = self.layers.progress().states;
        match end {
            End::Exhausted => Some(Outcome::Impossible(Reason::Exhausted { states })),
            End::Halted(Halt::Full) => Some(Outcome::GaveUp { states }),
            End::Halted(Halt::Goal) => {
                self.retrace = Retrace::new(&self.layers, &self.puzzle);
                None
            }
        }
    }
}

impl Work for Search {
    type Output = Outcome;

    fn advance(&mut self) -> ControlFlow<Outcome, Progress> {
        let outcome = match &mut self.retrace {
            Some(retrace) => retrace.advance(&self.layers, &self.puzzle).map(Outcome::Solved),
            None => self.layers.grow().err().and_then(|end| self.conclude(end)),
        };
        outcome.map_or_else(|| ControlFlow::Continue(self.layers.progress()), ControlFlow::Break)
    }
}

/// A survey in order of moves.
pub struct MoveSurvey {
    layers: Layers,
    place: Place,
    unit: u64,
    reported: usize,
}

impl MoveSurvey {
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let unit = common_unit(puzzle);
        let layers = Layers::new(space(&puzzle.divided_by(unit), None, limit));
        Self { layers, place: puzzle.place(), unit, reported: 0 }
    }
}

impl Survey for MoveSurvey {
    fn advance(&mut self, visit: &mut dyn FnMut(u64, Cost)) -> Option<bool> {
        let end = if self.reported > 0 { self.layers.grow().err() } else { None };
        let Layers { space, depth, .. } = &self.layers;
        for state in self.reported..space.found() {
            self.place.measure(&space.levels(state), |amount| {
                visit(amount * self.unit, Cost::in_moves(*depth))
            });
        }
        self.reported = space.found();
        end.map(|end| end == End::Exhausted)
    }

    fn progress(&self) -> Progress {
        self.layers.progress()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{Goal, Move};
    use crate::testing::{any_puzzle, seeded};

    fn plan(search: Search) -> Option<Vec<Move>> {
        match search.finish(|_| {}) {
            Outcome::Solved(plan) => Some(plan.steps().map(|step| step.action).collect()),
            _ => None,
        }
    }

    fn plain(puzzle: &Puzzle) -> Search {
        let mut search = Search::new(puzzle, Limit::Memory);
        search.layers.space.look_no_further_than(0);
        search.retrace = Retrace::new(&search.layers, puzzle);
        search
    }

    #[test]
    fn a_lookahead_that_runs_out_of_credit_changes_no_plan() {
        for name in [
            "3 6 5 3 3 5 6 6 --levels _,6,3,3,1,_,1,_",
            "6 4 4 3 5 6 5 3 --levels 4,4,4,1,5,6,_,3",
            "4 5 6 7 8 9 10 11 --start 1,2,3,0,0,0,0,0 --levels 1,2,3,7,8,9,10,11",
        ] {
            let puzzle = name.parse().unwrap();
            let found = plan(Search::new(&puzzle, Limit::Memory));
            assert!(found.is_some() && found == plan(plain(&puzzle)), "{name}");
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn looking_ahead_changes_no_plan(
            puzzle in any_puzzle(5, 9).prop_filter("levels", |puzzle| matches!(puzzle.goal(), Goal::Levels(_))),
        ) {
            prop_assume!(crate::solve::by_arithmetic(&puzzle).is_none());
            prop_assert_eq!(plan(Search::new(&puzzle, Limit::Memory)), plan(plain(&puzzle)));
        }
    }
}
