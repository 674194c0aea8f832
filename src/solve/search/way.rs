//! A move from a state in the store. Dijkstra's search holds millions, so each takes eight bytes.

use crate::puzzle::Move;

const ACTION_BITS: u32 = Move::INDICES.next_power_of_two().ilog2();

#[derive(Clone, Copy)]
pub struct Way {
    pub parent: u32,
    moves_and_action: u32,
}

impl Way {
    /// One more than the most moves that a way can count.
    pub const MOVES: u64 = 1 << (u32::BITS - ACTION_BITS);

    #[inline(always)]
    pub fn new(parent: usize, action: Move, moves: u32) -> Self {
        Self {
            parent: parent as u32,
            moves_and_action: moves << ACTION_BITS | action.index() as u32,
        }
    }

    /// How many moves will have been made, with this one.
    #[inline(always)]
    pub fn moves(self) -> u32 {
        self.moves_and_action >> ACTION_BITS
    }

    #[inline(always)]
    pub fn action(self) -> Move {
        Move::at((self.moves_and_action % (1 << ACTION_BITS)) as usize)
    }
}
