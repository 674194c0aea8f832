//! What a plan keeps lowest, and what it comes to.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use super::{Move, PuzzleError, Step};
use crate::text::quoted;

/// What a plan keeps lowest. It parses from, and displays as, its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Least {
    /// The number of moves.
    #[default]
    Moves,
    /// The litres that FILL draws.
    Drawn,
    /// The litres that DROP throws away.
    Dropped,
    /// The litres that POUR shifts.
    Poured,
}

/// What some moves come to. Costs are ordered by their amounts, and ties go to the fewest moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// Moves or litres, as the puzzle's [`Least`] says.
    pub amount: u128,
    /// The number of moves.
    pub moves: u64,
}

impl Least {
    pub(crate) const ALL: [Self; 4] = [Self::Moves, Self::Drawn, Self::Dropped, Self::Poured];

    /// The cost of a step.
    pub fn cost(self, step: &Step) -> Cost {
        self.cost_of(step.action, step.litres())
    }

    pub(crate) fn cost_of(self, action: Move, litres: u64) -> Cost {
        let amount = match (self, action) {
            (Self::Moves, _) => 1,
            (Self::Drawn, Move::Fill(_))
            | (Self::Dropped, Move::Drop(_))
            | (Self::Poured, Move::Pour(..)) => litres,
            _ => 0,
        };
        Cost { amount: amount.into(), moves: 1 }
    }

    /// An amount of this cost, if it is in litres.
    pub(crate) fn litres(self, amount: u128) -> Option<u128> {
        (self != Self::Moves).then_some(amount)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Drawn => "drawn",
            Self::Dropped => "dropped",
            Self::Poured => "poured",
        }
    }
}

impl FromStr for Least {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let named = Self::ALL.into_iter().find(|least| least.name() == text);
        named.ok_or_else(|| PuzzleError::UnknownCost(quoted(text)))
    }
}

impl fmt::Display for Least {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Cost {
    /// The cost of some moves, where moves are what is counted.
    pub(crate) fn in_moves(moves: u64) -> Self {
        Self { amount: moves.into(), moves }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            amount: self.amount.saturating_add(other.amount),
            moves: self.moves.saturating_add(other.moves),
        }
    }
}

/// What is left of a cost, and never less than nothing.
impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            amount: self.amount.saturating_sub(other.amount),
            moves: self.moves.saturating_sub(other.moves),
        }
    }
}
