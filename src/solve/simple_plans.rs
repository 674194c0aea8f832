//! Every plan that repeats no state and stops at its first goal.

use std::ops::ControlFlow::{self, Break, Continue};

use foldhash::HashSet;

use super::{GaveUp, Limit, Progress, Work};
use crate::puzzle::{Levels, Move, Puzzle, Step};

/// The visits allowed by default, a few seconds' worth, and the longest path that fits in memory.
const MOST_VISITS: u64 = 20_000_000;
const DEEPEST: usize = 2_000_000;

/// Moves to try between looks at the outside world.
const SLICE: usize = 4096;

pub struct SimplePlans<'a, V> {
    puzzle: &'a Puzzle,
    /// It is handed each plan, and may stop the work by failing.
    visit: V,
    choices: Vec<Move>,
    /// Each state of the present path, with how many of the choices have been tried from it.
    path: Vec<(Levels, usize)>,
    on_path: HashSet<Levels>,
    moves: Vec<Move>,
    visits: u64,
    most_visits: u64,
}

impl<'a, V> SimplePlans<'a, V> {
    pub fn new(puzzle: &'a Puzzle, limit: Limit, visit: V) -> Self {
        Self {
            puzzle,
            visit,
            choices: puzzle.moves(),
            path: vec![(*puzzle.start(), 0)],
            on_path: [*puzzle.start()].into_iter().collect(),
            moves: Vec::new(),
            visits: 0,
            most_visits: limit.states_or(MOST_VISITS),
        }
    }
}

impl<V: FnMut(&[Move]) -> Result<(), E>, E: From<GaveUp>> Work for SimplePlans<'_, V> {
    type Output = Result<(), E>;

    fn advance(&mut self) -> ControlFlow<Self::Output, Progress> {
        for _ in 0..SLICE {
            let Some((levels, tried)) = self.path.last_mut() else { return Break(Ok(())) };
            if *tried == 0 && self.puzzle.goal().is_met(levels) {
                *tried = self.choices.len();
                if let Err(error) = (self.visit)(&self.moves) {
                    return Break(Err(error));
                }
            }
            let Some(&action) = self.choices.get(*tried) else {
                self.on_path.remove(levels);
                self.path.pop();
                self.moves.pop();
                continue;
            };
            *tried += 1;
            let next = Step::new(*levels, action, self.puzzle.capacities()).after;
            if next != *levels && self.on_path.insert(next) {
                let is_too_deep = self.path.len() > DEEPEST || next.are_past_limit();
                if self.visits == self.most_visits || is_too_deep {
                    return Break(Err(GaveUp { states: self.visits }.into()));
                }
                self.visits += 1;
                self.path.push((next, 0));
                self.moves.push(action);
            }
        }
        Continue(Progress { states: self.visits, depth: self.moves.len() as u64 })
    }
}
