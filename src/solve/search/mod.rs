//! Breadth-first search, advanced in slices so that the caller is never kept waiting.

mod hashed;
mod indexed;
mod layers;
mod packing;
mod retrace;
mod seen;
mod space;

use std::ops::ControlFlow;

pub use space::{Halt, space};

use super::{Outcome, Progress, Reason, Work, common_unit};
use crate::puzzle::{Place, Puzzle};
use layers::{End, Layers};
use retrace::Retrace;

/// When a search gives up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Limit {
    /// At as many states as fit in 1 GiB. That number depends on the pots.
    #[default]
    Memory,
    /// Past this many states.
    States(u64),
}

impl Limit {
    /// The limit for a search that has a cap of its own.
    pub(crate) fn at_most(self, cap: u64) -> u64 {
        match self {
            Self::Memory => cap,
            Self::States(states) => states.min(cap),
        }
    }
}

/// A search for a shortest plan.
pub struct Search {
    puzzle: Puzzle,
    unit: u64,
    layers: Layers,
    retrace: Option<Retrace>,
}

impl Search {
    /// Starts on a puzzle that [`by_arithmetic`](super::by_arithmetic) has left open.
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let unit = common_unit(puzzle);
        let reduced = puzzle.divided_by(unit);
        let layers = Layers::new(space(&reduced, Some(*reduced.goal()), limit));
        let retrace = puzzle.goal().is_met(puzzle.start()).then(|| Retrace::new(&layers, puzzle));
        Self { puzzle: puzzle.clone(), unit, layers, retrace }
    }

    fn conclude(&mut self, end: End) -> Option<Outcome> {
        let states = self.layers.progress().states;
        match end {
            End::Exhausted => Some(Outcome::Impossible(Reason::Exhausted { states })),
            End::Halted(Halt::Full) => Some(Outcome::GaveUp { states }),
            End::Halted(Halt::Goal) => {
                self.retrace = Some(Retrace::new(&self.layers, &self.puzzle));
                None
            }
        }
    }
}

impl Work for Search {
    type Output = Outcome;

    fn advance(&mut self) -> ControlFlow<Outcome, Progress> {
        let outcome = match &mut self.retrace {
            Some(retrace) => retrace.advance(&self.layers, self.unit).map(Outcome::Solved),
            None => self.layers.grow().err().and_then(|end| self.conclude(end)),
        };
        outcome.map_or_else(|| ControlFlow::Continue(self.layers.progress()), ControlFlow::Break)
    }
}

/// A search with no goal, which reports every amount that it measures on the way.
pub struct Survey {
    layers: Layers,
    place: Place,
    unit: u64,
    reported: usize,
    end: Option<End>,
}

impl Survey {
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let unit = common_unit(puzzle);
        let layers = Layers::new(space(&puzzle.divided_by(unit), None, limit));
        Self { layers, place: puzzle.place(), unit, reported: 0, end: None }
    }

    /// Does a slice of the work, calling `visit` with amounts and the moves that reach them. The
    /// moves never decrease, so an amount's first visit gives its optimum.
    pub fn advance(&mut self, mut visit: impl FnMut(u64, u64)) {
        if self.reported > 0 && self.end.is_none() {
            self.end = self.layers.grow().err();
        }
        let Layers { space, depth, .. } = &self.layers;
        for state in self.reported..space.found() {
            self.place.measure(&space.levels(state), |amount| visit(amount * self.unit, *depth));
        }
        self.reported = space.found();
    }

    /// Whether every reachable state has been reported.
    pub fn is_complete(&self) -> bool {
        self.end == Some(End::Exhausted)
    }

    /// Whether it is complete or has given up.
    pub fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    pub fn progress(&self) -> Progress {
        self.layers.progress()
    }
}
