//! A run of moves from the start of a puzzle.

use crate::puzzle::{Cost, Levels, Puzzle, Step, Tariff};
use crate::solve::Plan;

/// How many moves of a plan stay open to undo after a player takes over from it.
const MOVES_KEPT: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Moves of the solver's that lead to `from`. They are counted but not held: there may be 10^17.
    pub skipped: Cost,
    pub from: Levels,
    pub steps: Vec<Step>,
}

impl Line {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { skipped: Cost::default(), from: *puzzle.start(), steps: Vec::new() }
    }

    /// The first `moves` of a plan.
    pub fn along(puzzle: &Puzzle, plan: &Plan, moves: u64) -> Self {
        let skipped = moves.saturating_sub(MOVES_KEPT);
        let steps: Vec<_> = plan.steps_in(skipped..moves).collect();
        let skipped = plan.cost_of_first(skipped);
        Self { skipped, from: steps.first().map_or(*puzzle.start(), |step| step.before), steps }
    }

    pub fn moves(&self) -> u64 {
        self.skipped.moves + self.steps.len() as u64
    }

    /// What its first `moves` come to, which must include those skipped.
    pub fn spent_by(&self, moves: u64, tariff: &Tariff) -> u128 {
        if tariff.counts_moves() {
            return moves.into();
        }
        let held = self.steps.iter().take((moves - self.skipped.moves) as usize);
        held.fold(self.skipped, |spent, step| spent + tariff.cost(step)).amount
    }

    pub fn levels(&self) -> Levels {
        self.steps.last().map_or(self.from, |step| step.after)
    }

    /// The move at `index`, counting from 0, if it is held.
    pub fn step(&self, index: u64) -> Option<&Step> {
        self.steps.get(usize::try_from(index.checked_sub(self.skipped.moves)?).ok()?)
    }
}
