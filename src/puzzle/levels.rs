//! Pots, and the litres in each.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use super::{MAX_POTS, PuzzleError};
use crate::text::joined;

/// One of a puzzle's pots. It is indexed from 0 and displayed from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pot(u8);

impl Pot {
    /// The pot that people call `number`, counting from 1, if any puzzle can have it.
    pub fn numbered(number: u64) -> Option<Self> {
        (1..=MAX_POTS as u64).contains(&number).then(|| Self(number as u8 - 1))
    }

    /// The pot's place in a list of [`Levels`], counting from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < MAX_POTS);
        Self(index as u8)
    }

    /// Visits the first `pots` pots. The loop is written out so that, where their number is known,
    /// each pot is a constant and a search keeps its levels in registers.
    #[inline(always)]
    pub(crate) fn for_each(pots: usize, mut visit: impl FnMut(Self)) {
        macro_rules! unrolled {
            ($($pot:literal)*) => { $(if $pot < pots { visit(Self($pot)) })* };
        }
        const { assert!(MAX_POTS == 8) };
        unrolled!(0 1 2 3 4 5 6 7);
    }
}

impl fmt::Display for Pot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// Litres for each pot, in order. It reads as a slice and displays as `3,0`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Levels {
    /// Entries past `pots` stay zero, which keeps the derived equality right.
    litres: [u64; MAX_POTS],
    pots: u8,
}

impl Levels {
    /// Levels for 2 to 8 pots.
    pub fn new(litres: &[u64]) -> Result<Self, PuzzleError> {
        match litres.len() {
            2..=MAX_POTS => Ok(Self::of(litres)),
            pots => Err(PuzzleError::PotCount(pots)),
        }
    }

    pub(crate) fn empty(pots: usize) -> Self {
        assert!(pots <= MAX_POTS);
        Self { litres: [0; MAX_POTS], pots: pots as u8 }
    }

    pub(crate) fn of(litres: &[u64]) -> Self {
        // A fixed number of steps, which beats a call to `memcpy` for so few.
        let padded = std::array::from_fn(|pot| litres.get(pot).copied().unwrap_or(0));
        Self { litres: padded, ..Self::empty(litres.len()) }
    }

    /// The litres in all pots together.
    pub fn total(&self) -> u64 {
        self.iter().copied().fold(0, u64::saturating_add)
    }

    pub(crate) fn largest(&self) -> u64 {
        self.litres.into_iter().fold(0, u64::max)
    }

    pub(crate) fn map(mut self, change: impl Fn(u64) -> u64) -> Self {
        self.iter_mut().for_each(|litres| *litres = change(*litres));
        self
    }
}

impl Deref for Levels {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.litres[..usize::from(self.pots)]
    }
}

impl DerefMut for Levels {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.litres[..usize::from(self.pots)]
    }
}

impl Hash for Levels {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self[..].hash(state);
    }
}

impl fmt::Debug for Levels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self[..].fmt(f)
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&joined(self.iter(), ","))
    }
}
