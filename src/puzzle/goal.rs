//! What a puzzle asks for.

use std::fmt;

use super::{Levels, MAX_POTS, Pot, PuzzleError, read_litres};
use crate::text::{joined, quoted};

/// What counts as solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Exactly this many litres in this place.
    Target(u64, Place),
    /// These levels, all at once.
    Levels(Pattern),
}

/// Where a target is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// In whichever pot.
    AnyPot,
    /// In this pot.
    Pot(Pot),
    /// In all pots together.
    Total,
}

/// A level for each pot, some of them left free. It parses from, and displays as, `4,4,_`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    levels: Levels,
    fixed: [bool; MAX_POTS],
}

impl Goal {
    /// Whether the pots at `levels` solve the puzzle.
    #[inline(always)]
    pub fn is_met(&self, levels: &[u64]) -> bool {
        match self {
            Self::Target(target, place) => {
                let mut met = false;
                place.measure(levels, |amount| met |= amount == *target);
                met
            }
            Self::Levels(pattern) => {
                let agrees = |(pot, level)| pattern.level(pot).is_none_or(|wanted| wanted == level);
                levels.iter().copied().enumerate().all(agrees)
            }
        }
    }

    /// The level to mark on a pot, if the goal gives it one.
    pub(crate) fn mark(&self, pot: usize) -> Option<u64> {
        match *self {
            Self::Target(target, Place::AnyPot) => Some(target),
            Self::Target(target, Place::Pot(only)) => (only.index() == pot).then_some(target),
            Self::Target(_, Place::Total) => None,
            Self::Levels(pattern) => pattern.level(pot),
        }
    }

    /// Each amount that the goal asks for, with its place.
    pub(crate) fn demands(&self) -> impl Iterator<Item = (u64, Place)> {
        let (target, pattern) = match self {
            Self::Target(target, place) => (Some((*target, *place)), None),
            Self::Levels(pattern) => (None, Some(pattern)),
        };
        let levels = pattern.into_iter().flat_map(Pattern::iter).enumerate();
        let in_pots = levels.filter_map(|(pot, level)| Some((level?, Place::Pot(Pot::at(pot)))));
        target.into_iter().chain(in_pots)
    }

    /// The target, and where it is measured. Exact levels have none.
    pub(crate) fn target(&self) -> Option<(u64, Place)> {
        match *self {
            Self::Target(target, place) => Some((target, place)),
            Self::Levels(_) => None,
        }
    }

    pub(super) fn divided_by(self, unit: u64) -> Self {
        match self {
            Self::Target(target, place) => Self::Target(target / unit, place),
            Self::Levels(pattern) => Self::Levels(Pattern {
                levels: pattern.levels.map(|level| level / unit),
                ..pattern
            }),
        }
    }
}

impl Place {
    /// Visits the amounts that pots at `levels` hold in this place.
    #[inline(always)]
    pub(crate) fn measure(self, levels: &[u64], mut visit: impl FnMut(u64)) {
        match self {
            Self::AnyPot => levels.iter().copied().for_each(visit),
            Self::Pot(pot) => levels.get(pot.index()).copied().into_iter().for_each(visit),
            Self::Total => visit(levels.iter().copied().fold(0, u64::saturating_add)),
        }
    }

    /// The most that this place can hold.
    pub(crate) fn room(self, capacities: &[u64]) -> u64 {
        let mut room = 0;
        self.measure(capacities, |capacity| room = room.max(capacity));
        room
    }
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
        let mut pattern = Self { levels: Levels::empty(cells.len()), fixed: [false; MAX_POTS] };
        for (pot, cell) in cells.into_iter().enumerate().filter(|(_, cell)| *cell != "_") {
            pattern.levels[pot] = read_litres(cell)?;
            pattern.fixed[pot] = true;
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
