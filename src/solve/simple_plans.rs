//! Every plan that repeats no state and stops at its first goal.

use foldhash::HashSet;

use super::Limit;
use crate::puzzle::{Levels, Move, Puzzle};

/// The visits allowed by default, a few seconds' worth, and the longest path that fits in memory.
const MOST_VISITS: u64 = 20_000_000;
const DEEPEST: usize = 2_000_000;

pub struct SimplePlans<'a> {
    puzzle: &'a Puzzle,
    choices: Vec<Move>,
    /// Each state of the present path, with how many of the choices have been tried from it.
    path: Vec<(Levels, usize)>,
    on_path: HashSet<Levels>,
    moves: Vec<Move>,
    visits: u64,
    most_visits: u64,
}

impl<'a> SimplePlans<'a> {
    pub fn new(puzzle: &'a Puzzle, limit: Limit) -> Self {
        Self {
            puzzle,
            choices: puzzle.moves(),
            path: vec![(*puzzle.start(), 0)],
            on_path: [*puzzle.start()].into_iter().collect(),
            moves: Vec::new(),
            visits: 0,
            most_visits: limit.states_or(MOST_VISITS),
        }
    }

    /// The next plan. The error is how many states were visited before giving up.
    pub fn next(&mut self) -> Result<Option<&[Move]>, u64> {
        while let Some((levels, tried)) = self.path.last_mut() {
            if *tried == 0 && self.puzzle.goal().is_met(levels) {
                *tried = self.choices.len();
                return Ok(Some(&self.moves));
            }
            let Some(&action) = self.choices.get(*tried) else {
                self.on_path.remove(levels);
                self.path.pop();
                self.moves.pop();
                continue;
            };
            *tried += 1;
            let mut next = *levels;
            action.apply(&mut next, self.puzzle.capacities());
            if next != *levels && self.on_path.insert(next) {
                if self.visits == self.most_visits || self.path.len() > DEEPEST {
                    return Err(self.visits);
                }
                self.visits += 1;
                self.path.push((next, 0));
                self.moves.push(action);
            }
        }
        Ok(None)
    }
}
