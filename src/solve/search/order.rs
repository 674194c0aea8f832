//! The order in which a puzzle's states are found. Either way, no state costs less than one before it.

use super::by_cost::ByCost;
use super::by_moves::ByMoves;
use super::problem::Sight;
use super::store::{End, Store};
use crate::puzzle::{Cost, Puzzle};
use crate::solve::{Budget, Progress};

#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Order {
    Moves(ByMoves),
    Cost(ByCost),
}

impl Order {
    pub fn new(puzzle: &Puzzle, sight: Sight, budget: Budget) -> Self {
        match puzzle.tariff().counts_moves() {
            true => Self::Moves(ByMoves::new(puzzle, sight, budget)),
            false => Self::Cost(ByCost::new(puzzle, sight, budget)),
        }
    }

    pub fn store(&self) -> &dyn Store {
        match self {
            Self::Moves(order) => &*order.store,
            Self::Cost(order) => &*order.store,
        }
    }

    /// Finds some more states, all of one cost, in well under a millisecond.
    pub fn grow(&mut self) -> Result<(), End> {
        match self {
            Self::Moves(order) => order.grow(),
            Self::Cost(order) => order.grow(),
        }
    }

    /// The cost of the states that the latest [`Self::grow`] found.
    pub fn cost(&self) -> Cost {
        match self {
            Self::Moves(order) => Cost::in_moves(order.depth),
            Self::Cost(order) => order.cost,
        }
    }

    /// The state before this one on a best way to it. They must be asked for from the last backwards.
    pub fn parent(&mut self, state: usize) -> usize {
        match self {
            Self::Moves(order) => order.parent(state),
            Self::Cost(order) => order.parents[state] as usize,
        }
    }

    pub fn progress(&self) -> Progress {
        let store = self.store();
        Progress { states: store.found().min(store.limit()) as u64, depth: self.cost().moves }
    }
}
