//! Breadth-first order. The order of finding is also the queue, so no other is kept.

use std::ops::Range;

use super::problem::Sight;
use super::store::{End, MOST_MOVES, SLICE, Store};
use super::tightest::store;
use crate::puzzle::{Puzzle, Rules};
use crate::solve::Budget;

/// Beside its key, a state costs a count of its children and perhaps a move of the plan.
const BYTES_PER_STATE: usize = 6;

pub struct ByMoves {
    pub store: Box<dyn Store>,
    rules: Rules,
    /// For each state that has left the queue, how many new ones it gave. At a byte each, this
    /// stands in for parent links.
    children: Vec<u8>,
    /// How many states are the children of counts that [`Self::parent`] has taken off the end.
    unwound: usize,
    /// The moves needed to reach the states now being found.
    pub depth: u64,
    layer_end: usize,
}

impl ByMoves {
    pub fn new(puzzle: &Puzzle, sight: Sight, budget: Budget) -> Self {
        let store = store(puzzle, sight, budget.less_per_state(BYTES_PER_STATE));
        Self {
            store,
            rules: puzzle.rules(),
            children: Vec::new(),
            unwound: 0,
            depth: 0,
            layer_end: 0,
        }
    }

    /// Expands up to a slice of states from one layer, so that all it finds lie at `self.depth`.
    pub fn grow(&mut self) -> Result<(), End> {
        let head = self.children.len();
        if head == self.store.found() {
            return Err(End::Exhausted);
        } else if head == self.layer_end {
            self.layer_end = self.store.found();
            self.depth += 1;
        }
        self.store.expand(head..self.layer_end.min(head + SLICE), self.rules, &mut self.children)
    }

    /// The states at `self.depth`, if all have been found and none has been expanded.
    pub fn finished_layer(&self) -> Option<Range<usize>> {
        (self.children.len() == self.layer_end).then(|| self.layer_end..self.store.found())
    }

    /// Children are found in their parents' order, so one backward pass meets every ancestor.
    pub fn parent(&mut self, state: usize) -> usize {
        let later_states = self.store.found() - state;
        while self.unwound < later_states {
            // So many counts cannot add up to more than is wanted, and can be summed at once.
            let counts = (later_states - self.unwound).div_ceil(MOST_MOVES);
            let first = self.children.len() - counts;
            self.unwound += self.children[first..].iter().map(|it| usize::from(*it)).sum::<usize>();
            self.children.truncate(first);
        }
        self.children.len()
    }
}
