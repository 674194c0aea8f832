//! The search tree laid out in lanes, so that no two links cross.

use std::ops::Range;

use crate::lab::Node;

/// Each leaf has a lane of its own, and each other state spans the lanes of its leaves.
pub struct Lanes(Vec<Range<usize>>);

impl Lanes {
    /// Lays out the states found so far. A parent always comes before its children.
    pub fn new(nodes: &[Node]) -> Self {
        let parent = |state: usize| nodes[state].parent();
        let mut leaves = vec![0; nodes.len()];
        for state in (0..nodes.len()).rev() {
            leaves[state] = leaves[state].max(1);
            if let Some(parent) = parent(state) {
                leaves[parent] += leaves[state];
            }
        }
        let mut spans = vec![0..0; nodes.len()];
        for state in 0..nodes.len() {
            let first = parent(state).map_or(0, |parent| spans[parent].end);
            spans[state] = first..first;
            if let Some(parent) = parent(state) {
                spans[parent].end += leaves[state];
            }
        }
        spans.iter_mut().zip(leaves).for_each(|(span, leaves)| span.end = span.start + leaves);
        Self(spans)
    }

    pub fn count(&self) -> usize {
        self.0[0].len()
    }

    pub fn of(&self, state: usize) -> Range<usize> {
        self.0[state].clone()
    }
}
