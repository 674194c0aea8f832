//! What a plan keeps lowest, and what it comes to.

use std::ops::{Add, Sub};

use strum::{Display, EnumString, VariantArray};

use super::{Move, PuzzleError, Step};
use crate::text::quoted;

/// What a plan keeps lowest. It parses from, and displays as, its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", parse_err_ty = PuzzleError, parse_err_fn = unknown_cost)]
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

fn unknown_cost(text: &str) -> PuzzleError {
    PuzzleError::UnknownCost(quoted(text))
}

/// What some moves come to. Costs are ordered by their amounts, and ties go to the fewest moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// Moves or litres, as the puzzle's [`Least`] says.
    pub amount: u128,
    /// The number of moves.
    pub moves: u64,
}

/// What each kind of move costs. Everything that adds up or compares costs asks this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tariff {
    fill: Price,
    drop: Price,
    pour: Price,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Price {
    each: u64,
    per_litre: u64,
}

const FREE: Price = Price { each: 0, per_litre: 0 };
const ONE_EACH: Price = Price { each: 1, per_litre: 0 };
const ONE_PER_LITRE: Price = Price { each: 0, per_litre: 1 };

impl Tariff {
    pub fn cost(self, step: &Step) -> Cost {
        self.cost_of(step.action, step.litres())
    }

    pub fn cost_of(self, action: Move, litres: u64) -> Cost {
        let Price { each, per_litre } = match action {
            Move::Fill(_) => self.fill,
            Move::Drop(_) => self.drop,
            Move::Pour(..) => self.pour,
        };
        Cost { amount: u128::from(each) + u128::from(per_litre) * u128::from(litres), moves: 1 }
    }

    /// Makes a move, and gives what it cost.
    #[inline(always)]
    pub fn charge(self, action: Move, levels: &mut [u64], capacities: &[u64]) -> Cost {
        let cost = self.cost_of(action, action.litres(levels, capacities));
        action.apply(levels, capacities);
        cost
    }

    /// Whether a plan's cost is just its number of moves.
    #[inline(always)]
    pub fn counts_moves(self) -> bool {
        self == Least::Moves.tariff()
    }

    /// An amount of this cost, unless the number of moves already says it.
    pub fn apart_from_moves(self, amount: u128) -> Option<u128> {
        (!self.counts_moves()).then_some(amount)
    }
}

impl Least {
    /// The cost of a step.
    pub fn cost(self, step: &Step) -> Cost {
        self.tariff().cost(step)
    }

    #[inline(always)]
    pub(super) fn tariff(self) -> Tariff {
        let [fill, drop, pour] = match self {
            Self::Moves => [ONE_EACH; 3],
            Self::Drawn => [ONE_PER_LITRE, FREE, FREE],
            Self::Dropped => [FREE, ONE_PER_LITRE, FREE],
            Self::Poured => [FREE, FREE, ONE_PER_LITRE],
        };
        Tariff { fill, drop, pour }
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
