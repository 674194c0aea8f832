//! What one pot contributes to the target, and its price in moves.

use arrayvec::ArrayVec;

use crate::puzzle::{MAX_POTS, Place, Pot, Puzzle};

pub type Shares = ArrayVec<Share, MAX_POTS>;

/// The pots that may end with the target.
pub fn keepers(puzzle: &Puzzle, place: Place) -> impl Iterator<Item = usize> + use<> {
    (0..puzzle.pots()).filter(move |pot| place.admits(Pot::at(*pot)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub capacity: u64,
    /// The level at the start.
    pub level: u64,
    /// Whether this is the pot that ends with the target.
    pub is_keeper: bool,
    /// Whether the water that it starts with is in the sum. If not, a FILL or DROP wipes it.
    pub counts_level: bool,
    /// The potfuls that it gives, or if negative takes.
    pub potfuls: i64,
}

impl Share {
    /// The contribution with no potfuls, with or without the level.
    pub fn bare(capacity: u64, level: u64, is_keeper: bool, counts_level: bool) -> Self {
        Self { capacity, level, is_keeper, counts_level, potfuls: 0 }
    }

    pub fn litres(&self) -> i128 {
        let level = if self.counts_level { self.level } else { 0 };
        i128::from(level) + i128::from(self.potfuls) * i128::from(self.capacity)
    }

    /// Twice the number of potfuls at which the price would be nothing.
    pub(super) fn twice_cheapest(&self) -> i64 {
        match (self.is_keeper, self.counts_level) {
            (false, true) => -1,
            (true, false) => 1,
            _ => 0,
        }
    }

    pub fn price(&self) -> u64 {
        (2 * self.potfuls - self.twice_cheapest()).unsigned_abs()
    }

    pub fn is_part_full(&self) -> bool {
        (1..self.capacity).contains(&self.level)
    }

    /// The same litres written the other way. That exists only for an empty or full pot.
    pub(super) fn rewritten(&self) -> Self {
        let whole = (self.level / self.capacity) as i64;
        let potfuls = if self.counts_level { self.potfuls + whole } else { self.potfuls - whole };
        Self { counts_level: !self.counts_level, potfuls, ..*self }
    }
}
