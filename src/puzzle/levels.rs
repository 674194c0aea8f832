//! The litres that pots hold, and that they can hold.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use super::{MAX_POTS, MAX_WATER, PuzzleError, UNLIMITED};
use crate::text::joined;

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

    pub(crate) fn are_past_limit(&self) -> bool {
        self.total() > MAX_WATER
    }

    pub(crate) fn map(mut self, change: impl Fn(u64) -> u64) -> Self {
        self.iter_mut().for_each(|litres| *litres = change(*litres));
        self
    }
}

/// How much each pot holds, or [`UNLIMITED`]. It reads as a slice and displays as `3,5,inf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Capacities(pub(super) Levels);

impl Capacities {
    /// What the pots that have a limit hold together.
    pub fn total(&self) -> u64 {
        self.limited().sum()
    }

    pub(crate) fn limited(&self) -> impl Iterator<Item = u64> {
        self.iter().copied().filter(|capacity| *capacity != UNLIMITED)
    }

    /// Of the pots that have a limit.
    pub(crate) fn largest(&self) -> u64 {
        self.limited().fold(0, u64::max)
    }
}

/// A capacity or a target as it is typed.
#[derive(Clone, Copy)]
pub struct Typed(pub u64);

impl fmt::Display for Typed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 == UNLIMITED { f.pad("inf") } else { self.0.fmt(f) }
    }
}

impl Deref for Capacities {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl fmt::Display for Capacities {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&joined(self.iter().copied().map(Typed), ","))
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
