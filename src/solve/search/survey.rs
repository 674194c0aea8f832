//! A search with no goal, which reports every amount that it measures on the way.

use std::ops::ControlFlow::{self, Break, Continue};

use super::order::Order;
use super::store::{End, Sight};
use crate::puzzle::{Cost, Place, Puzzle};
use crate::solve::{GaveUp, Limit, Progress, Work};

pub struct Survey {
    order: Order,
    place: Place,
    /// The amounts that the latest slice measured, each with its cost. Costs never fall, so an
    /// amount's first appearance gives its optimum.
    pub measured: Vec<(u64, Cost)>,
    reported: usize,
}

impl Survey {
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let order = Order::new(puzzle, Sight::None, limit);
        Self { order, place: puzzle.place(), measured: Vec::new(), reported: 0 }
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
            let cost = self.order.cost(state);
            self.place.measure(&store.levels(state), |amount| self.measured.push((amount, cost)));
        }
        self.reported = store.found();
        match grown {
            Ok(()) => Continue(self.progress()),
            Err(End::Exhausted) => Break(Ok(())),
            Err(End::Full | End::Goal) => Break(Err(GaveUp { states: self.progress().states })),
        }
    }
}
