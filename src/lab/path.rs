//! The nodes from the start to one, kept so that a deep search need not walk them at each move.

use foldhash::HashMap;

use super::Node;
use crate::puzzle::Levels;

#[derive(Default)]
pub struct Path {
    by_depth: Vec<usize>,
    by_levels: HashMap<Levels, usize>,
}

impl Path {
    pub fn node_at(&self, levels: &Levels) -> Option<usize> {
        self.by_levels.get(levels).copied()
    }

    /// Changes only the part that is not on the way to `last`.
    pub fn lead_to(&mut self, last: usize, nodes: &[Node]) {
        let upwards = std::iter::successors(Some(last), |node| nodes[*node].parent());
        let is_new = |node: &usize| self.by_depth.get(nodes[*node].depth) != Some(node);
        let new: Vec<_> = upwards.take_while(is_new).collect();
        for old in self.by_depth.drain(nodes[last].depth + 1 - new.len()..) {
            self.by_levels.remove(&nodes[old].levels);
        }
        for node in new.into_iter().rev() {
            self.by_depth.push(node);
            self.by_levels.insert(nodes[node].levels, node);
        }
    }
}
