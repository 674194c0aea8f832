//! A pot's name, and the limits on pots.

use std::fmt;

/// The most pots that a puzzle can have.
pub const MAX_POTS: usize = 8;

/// The largest capacity or target. Eight such pots together still fit a `u64`.
pub const MAX_LITRES: u64 = 1_000_000_000_000_000_000;

/// The capacity of a pot without limit, which is written `inf`. It cannot be filled from the tap.
pub const UNLIMITED: u64 = u64::MAX;

/// The most that the pots may hold together. Only a pot without limit can get there, and one more
/// move still fits a `u64`.
pub const MAX_WATER: u64 = 10 * MAX_LITRES;

/// One of a puzzle's pots. It is indexed from 0 and displayed from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pot(u8);

impl Pot {
    /// The pot that people call `number`, counting from 1, if any puzzle can have it.
    pub fn numbered(number: u64) -> Option<Self> {
        (1..=MAX_POTS as u64).contains(&number).then(|| Self(number as u8 - 1))
    }

    /// The pot's place in a list of [`Levels`](super::Levels), counting from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < MAX_POTS);
        Self(index as u8)
    }

    pub(crate) fn all(pots: usize) -> impl Iterator<Item = Self> + Clone {
        (0..pots).map(Self::at)
    }

    /// Each two pots once, the earlier first.
    pub(crate) fn pairs(pots: usize) -> impl Iterator<Item = (Self, Self)> {
        Self::all(pots).flat_map(move |a| Self::all(pots).skip(a.index() + 1).map(move |b| (a, b)))
    }
}

impl fmt::Display for Pot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}
