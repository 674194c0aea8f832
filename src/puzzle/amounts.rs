//! A goal of amounts in whichever pots.

use std::fmt;
use std::ops::Deref;

use super::{Levels, Pattern, PuzzleError};

/// Amounts that each need a pot of their own. It reads as a slice, the largest first, and parses
/// from and displays as `40,40,20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Amounts(Levels);

impl Amounts {
    /// It stays out of line, or every search for another goal would carry it.
    #[inline(never)]
    pub(super) fn are_among(&self, levels: &[u64]) -> bool {
        let times = |among: &[u64], amount| among.iter().filter(|it| *it == amount).count();
        self.iter().all(|amount| times(levels, amount) >= times(self, amount))
    }

    pub(super) fn divided_by(self, unit: u64) -> Self {
        Self(self.0.map(|amount| amount / unit))
    }
}

impl Deref for Amounts {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl std::str::FromStr for Amounts {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut amounts = text.parse::<Pattern>()?.exact().ok_or(PuzzleError::FreeAmount)?;
        amounts.sort_unstable_by(|a, b| b.cmp(a));
        if amounts.is_empty() { Err(PuzzleError::Missing) } else { Ok(Self(amounts)) }
    }
}

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
