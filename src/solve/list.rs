//! A plan that is held move by move. Keeping every move's levels could outweigh the search itself.

use crate::puzzle::{Capacities, Cost, Levels, Move, Puzzle, Step, Tariff};

const CHECKPOINT_SPACING: usize = 64;

#[derive(Debug)]
pub struct Listed {
    pub capacities: Capacities,
    tariff: Tariff,
    pub moves: Vec<Move>,
    /// The levels and the cost before move 0, and at even spaces after it.
    checkpoints: Vec<(Levels, Cost)>,
    pub end: (Levels, Cost),
}

impl Listed {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            capacities: *puzzle.capacities(),
            tariff: puzzle.tariff().clone(),
            moves: Vec::new(),
            checkpoints: Vec::new(),
            end: (*puzzle.start(), Cost::default()),
        }
    }

    pub fn push(&mut self, action: Move) {
        if self.moves.len().is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(self.end);
        }
        self.moves.push(action);
        let (levels, spent) = &mut self.end;
        *spent = *spent + self.tariff.charge(action, levels, &self.capacities);
    }

    /// The levels and the cost after some of the moves.
    pub fn after(&self, moves: usize) -> (Levels, Cost) {
        if moves >= self.moves.len() {
            return self.end;
        }
        let (mut levels, mut spent) = self.checkpoints[moves / CHECKPOINT_SPACING];
        for action in &self.moves[moves - moves % CHECKPOINT_SPACING..moves] {
            spent = spent + self.tariff.charge(*action, &mut levels, &self.capacities);
        }
        (levels, spent)
    }

    pub fn step(&self, index: usize) -> Step {
        Step::new(self.after(index).0, self.moves[index], &self.capacities)
    }
}
