//! Breadth-first order. The order of finding is also the queue, so no other is kept.

use super::space::{Halt, Space};
use crate::solve::Progress;

/// States to expand between looks at the outside world: well under a millisecond of work.
pub const SLICE: usize = 128;

/// Why a search can grow no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Halted(Halt),
    Exhausted,
}

pub struct Layers {
    pub space: Box<dyn Space>,
    /// For each state that has left the queue, how many new ones it gave. At a byte each, this
    /// stands in for parent links.
    pub children: Vec<u8>,
    /// The moves needed to reach the states now being found.
    pub depth: u64,
    layer_end: usize,
}

impl Layers {
    pub fn new(space: Box<dyn Space>) -> Self {
        Self { space, children: Vec::new(), depth: 0, layer_end: 0 }
    }

    /// Expands up to a slice of states from one layer, so that all it finds lie at `self.depth`.
    pub fn grow(&mut self) -> Result<(), End> {
        let head = self.children.len();
        if head == self.space.found() {
            return Err(End::Exhausted);
        }
        if head == self.layer_end {
            self.layer_end = self.space.found();
            // Looking ahead pays only while each layer is a good share of all that has been found.
            match self.layer_end / (self.layer_end - head) {
                ..3 => {}
                3..10 => self.space.look_no_further_than(2),
                10.. => self.space.look_no_further_than(0),
            }
            self.depth += 1;
        }
        let slice = head..self.layer_end.min(head + SLICE);
        self.space.expand(slice, &mut self.children).map_err(End::Halted)
    }

    pub fn progress(&self) -> Progress {
        let states = self.space.found().min(self.space.limit()) as u64;
        Progress { states, depth: self.depth }
    }
}
