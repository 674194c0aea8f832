//! Ending a breadth-first search early, where it meets the [`Perimeter`] of its goal.
//!
//! Once a whole layer touches the perimeter, its state nearest the goal is on a shortest plan. Any
//! such layer will do, so the two are compared only now and then, and cost nothing in between.

use std::ops::Range;

use super::perimeter::Perimeter;
use super::store::{Ending, Store};
use crate::puzzle::{Goal, Puzzle};

/// The search backwards is the slower, so it gets one state for so many found forwards.
const FORWARDS_PER_BACKWARDS: usize = 16;

/// They are first compared when there is something to save, and again whenever the search has grown
/// by an eighth. The first look must come after the start's layer, as the perimeter may lack the start.
const FIRST_LOOK: usize = 1000;
const GROWTH_BETWEEN_LOOKS: usize = 8;

/// States to deal with between looks at the outside world.
const SLICE: usize = 512;

pub struct Meeting {
    perimeter: Perimeter,
    /// How many states must have been found forwards before the next look.
    due: usize,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    Growing,
    /// Looking for a state of the rim that the search has found, with so many ruled out.
    Touching(usize),
    /// Going through the layer, with the least distance so far and the first state that has it.
    Choosing {
        next: usize,
        nearest: Option<(u32, usize)>,
    },
}

impl Meeting {
    /// For a goal of exact levels.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let Goal::Levels(pattern) = puzzle.goal() else { return None };
        let perimeter = Perimeter::new(puzzle, pattern.exact()?);
        Some(Self { perimeter, due: FIRST_LOOK, phase: Phase::Growing })
    }

    /// Whether the search must wait for [`Self::advance`] after finishing this layer.
    pub fn is_due(&self, layer: &Range<usize>) -> bool {
        layer.end >= self.due
    }

    /// Does a slice of the work. `layer` holds the last states found.
    pub fn advance(&mut self, store: &dyn Store, layer: Range<usize>) -> Option<Ending> {
        let (perimeter, share) = (&mut self.perimeter, layer.end / FORWARDS_PER_BACKWARDS);
        match self.phase {
            Phase::Growing if perimeter.is_growing && perimeter.found() < share => {
                perimeter.grow_towards(share.min(perimeter.found() + SLICE));
            }
            Phase::Growing => self.phase = Phase::Touching(0),
            Phase::Touching(done) if done < perimeter.rim().len() => {
                let mut states = perimeter.rim().skip(done).take(SLICE);
                self.phase = match states.any(|levels| store.has(levels)) {
                    true => Phase::Choosing { next: layer.start, nearest: None },
                    false => Phase::Touching(done + SLICE),
                };
            }
            Phase::Choosing { next, nearest } if next < layer.end => {
                let states = next..layer.end.min(next + SLICE);
                let inside = |state| Some((perimeter.distance(&store.levels(state))?, state));
                let nearest = states.filter_map(inside).chain(nearest).min();
                self.phase = Phase::Choosing { next: next + SLICE, nearest };
            }
            Phase::Choosing { nearest: Some((_, state)), .. } => {
                return Some(Ending { state, moves: perimeter.ending(store.levels(state))? });
            }
            Phase::Touching(_) | Phase::Choosing { nearest: None, .. } => {
                self.due = layer.end + layer.end.div_ceil(GROWTH_BETWEEN_LOOKS);
                self.phase = Phase::Growing;
            }
        }
        None
    }
}
