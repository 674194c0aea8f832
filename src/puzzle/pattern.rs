//! A goal of levels, pot by pot.

use std::fmt;

use super::{Levels, MAX_POTS, PuzzleError, read_litres};
use crate::text::{joined, quoted};

/// A level for each pot, some of them left free. It parses from, and displays as, `4,4,_`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    levels: Levels,
    fixed: [bool; MAX_POTS],
}

impl Pattern {
    /// The wanted level of each pot, or `None` where any will do.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Option<u64>> {
        (0..self.levels.len()).map(|pot| self.level(pot))
    }

    #[inline(always)]
    pub(crate) fn level(&self, pot: usize) -> Option<u64> {
        self.fixed.get(pot)?.then(|| self.levels[pot])
    }

    /// Every pot free.
    pub(crate) fn free(pots: usize) -> Self {
        Self { levels: Levels::empty(pots), fixed: [false; MAX_POTS] }
    }

    pub(crate) fn with(mut self, pot: usize, level: u64) -> Self {
        (self.levels[pot], self.fixed[pot]) = (level, true);
        self
    }

    pub(super) fn divided_by(self, unit: u64) -> Self {
        Self { levels: self.levels.map(|level| level / unit), ..self }
    }

    /// The levels, if none is left free.
    pub(crate) fn exact(&self) -> Option<Levels> {
        self.iter().all(|level| level.is_some()).then_some(self.levels)
    }
}

impl std::str::FromStr for Pattern {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let cells: Vec<&str> = if text.contains(',') {
            text.split(',').map(str::trim).collect()
        } else {
            text.split_whitespace().collect()
        };
        if cells.len() > MAX_POTS {
            return Err(PuzzleError::PotCount(cells.len()));
        }
        // In `1,000` the comma is far more likely a thousands mark than a separator.
        if cells
            .iter()
            .skip(1)
            .any(|cell| cell.len() == 3 && cell.starts_with('0') && !cell.contains('.'))
        {
            return Err(PuzzleError::Ambiguous(quoted(text)));
        }
        let mut pattern = Self::free(cells.len());
        for (pot, cell) in cells.into_iter().enumerate().filter(|(_, cell)| *cell != "_") {
            pattern = pattern.with(pot, read_litres(cell)?);
        }
        Ok(pattern)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cell = |level: Option<u64>| level.map_or("_".into(), |level| level.to_string());
        f.pad(&joined(self.iter().map(cell), ","))
    }
}
