//! A goal of amounts in whichever pots.

use std::fmt;
use std::ops::Deref;

use super::{Levels, MAX_POTS, Pattern, Pot, PuzzleError};

/// Amounts that each need a pot of their own. It reads as a slice, the largest first, and parses
/// from and displays as `40,40,20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Amounts(Levels);

impl Amounts {
    /// For each amount in turn, a pot that holds it and no earlier one, if there is such a pot.
    #[inline(always)]
    pub(crate) fn holders(&self, levels: &[u64]) -> impl Iterator<Item = Option<Pot>> {
        let mut is_taken = [false; MAX_POTS];
        self.iter().map(move |amount| {
            let mut pots = levels.iter().zip(&is_taken);
            let pot = pots.position(|(level, is_taken)| level == amount && !is_taken)?;
            is_taken[pot] = true;
            Some(Pot::at(pot))
        })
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
