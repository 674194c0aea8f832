//! From the goal back to the start, and then the other way round as a plan.

use super::layers::{Layers, SLICE};
use crate::puzzle::{Move, Puzzle};
use crate::solve::Plan;
use crate::solve::list::List;

/// A walk up the parent links, in slices, since a plan can have millions of moves.
pub struct Retrace {
    /// The state reached so far, and how many moves lead to it.
    state: usize,
    depth: usize,
    /// Children are found in their parents' order, so one backward pass meets every ancestor.
    parent: usize,
    first_child: usize,

    backwards: Vec<Move>,
    plan: List,
}

impl Retrace {
    /// Starts from the last state found, if the goal is in sight from there.
    pub fn new(layers: &Layers, puzzle: &Puzzle) -> Option<Self> {
        let mut backwards = layers.space.ending()?;
        backwards.reverse();
        let found = layers.space.found();
        Some(Self {
            state: found - 1,
            depth: layers.depth as usize,
            parent: layers.children.len(),
            first_child: found,
            backwards,
            plan: List::new(puzzle),
        })
    }

    /// Does a slice of the walk.
    pub fn advance(&mut self, layers: &Layers, puzzle: &Puzzle) -> Option<Plan> {
        const SKIPS_PER_STEP: usize = 256;
        for _ in 0..SLICE {
            if self.depth == 0 {
                match self.backwards.pop() {
                    Some(action) => self.plan.push(action),
                    None => {
                        return Some(std::mem::replace(&mut self.plan, List::new(puzzle)).into());
                    }
                }
                continue;
            }
            for _ in 0..SKIPS_PER_STEP {
                if self.first_child <= self.state {
                    self.step_to_parent(layers);
                    break;
                }
                self.parent -= 1;
                self.first_child -= usize::from(layers.children[self.parent]);
            }
        }
        None
    }

    fn step_to_parent(&mut self, layers: &Layers) {
        let [before, after] = [self.parent, self.state].map(|state| layers.space.levels(state));
        self.backwards
            .push(Move::between(&before, &after).expect("a child differs from its parent"));
        self.state = self.parent;
        self.depth -= 1;
    }
}
