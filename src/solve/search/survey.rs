//! A search with no goal, which reports every amount that it measures on the way.

use std::ops::ControlFlow::{self, Break, Continue};

use super::order::Order;
use super::problem::Sight;
use super::store::End;
use crate::puzzle::{Cost, Goal, Place, Puzzle};
use crate::solve::{Budget, GaveUp, Progress, Work};

pub struct Survey {
    order: Order,
    place: Place,
    highest: u64,
    /// The amounts that the latest slice measured.
    pub measured: Vec<u64>,
    reported: usize,
}

impl Survey {
    /// It reports the amounts up to `highest`.
    pub fn new(puzzle: &Puzzle, highest: u64, budget: Budget) -> Self {
        let place = puzzle.place();
        // A store tells a tank's levels apart as far as the goal asks for them.
        let order =
            Order::new(&puzzle.with_goal(Goal::Target(highest, place)), Sight::None, budget);
        Self { order, place, highest, measured: Vec::new(), reported: 0 }
    }

    /// Of what the latest slice measured. It never falls, so an amount's first cost is its optimum.
    pub fn cost(&self) -> Cost {
        self.order.cost()
    }

    pub fn progress(&self) -> Progress {
        self.order.progress()
    }
}

impl Work for Survey {
    type Output = Result<(), GaveUp>;

    fn advance(&mut self) -> ControlFlow<Self::Output, Progress> {
        let grown = if self.reported == 0 { Ok(()) } else { self.order.grow() };
        let store = self.order.store();
        self.measured.clear();
        for state in self.reported..store.found() {
            self.place.measure(&store.levels(state), |amount| self.measured.push(amount));
        }
        self.measured.retain(|amount| *amount <= self.highest);
        self.reported = store.found();
        match grown {
            Ok(()) => Continue(self.progress()),
            Err(End::Exhausted) => Break(Ok(())),
            Err(End::Full | End::Goal) => Break(Err(GaveUp { states: self.progress().states })),
        }
    }
}
