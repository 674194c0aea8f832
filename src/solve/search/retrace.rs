//! From the goal back to the start, and then the other way round as a plan.

use super::order::Order;
use super::store::Ending;
use crate::puzzle::{Move, Puzzle};
use crate::solve::Outcome;
use crate::solve::list::Listed;

/// A slice follows or writes this many moves, and passes over no more than this many states.
const MOVES_PER_SLICE: usize = 1024;
const STATES_PER_SLICE: usize = 1 << 20;

/// A walk up the parent links, in slices, since a plan can have millions of moves.
pub struct Retrace {
    state: usize,
    backwards: Vec<Move>,
    plan: Listed,
}

impl Retrace {
    pub fn new(Ending { state, mut moves }: Ending, puzzle: &Puzzle) -> Self {
        moves.reverse();
        Self { state, backwards: moves, plan: Listed::new(puzzle) }
    }

    pub fn advance(&mut self, order: &mut Order, puzzle: &Puzzle) -> Option<Outcome> {
        let slice_end = self.state.saturating_sub(STATES_PER_SLICE);
        for _ in 0..MOVES_PER_SLICE {
            if self.state < slice_end {
                break;
            } else if self.state > 0 {
                let parent = order.parent(self.state);
                self.backwards.extend(order.store().move_between(
                    parent,
                    self.state,
                    puzzle.tariff(),
                ));
                self.state = parent;
            } else if let Some(action) = self.backwards.pop() {
                self.plan.push(action);
                // The search did not follow a tank's level past its ceiling.
                if self.plan.end.0.are_past_limit() {
                    return Some(Outcome::GaveUp { states: order.progress().states });
                }
            } else {
                let plan = std::mem::replace(&mut self.plan, Listed::new(puzzle));
                return Some(Outcome::Solved(plan.into()));
            }
        }
        None
    }
}
