//! What a plan keeps lowest, and what it comes to.

use std::ops::{Add, Sub};
use std::sync::Arc;

use strum::{Display, EnumString, VariantArray};

use super::{Move, PuzzleError, Step};
use crate::text::quoted;

/// The highest price of a move or a litre. No plan that can be found then overflows a [`Cost`].
pub const MAX_PRICE: u64 = 1_000_000_000;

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost {
    /// Moves, litres or a price, as the puzzle says.
    pub amount: u128,
    /// The number of moves.
    pub moves: u64,
}

/// What a move costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Price {
    /// For making the move.
    pub each: u64,
    /// For each litre that it shifts.
    pub per_litre: u64,
}

impl Price {
    pub(crate) const FREE: Self = Self { each: 0, per_litre: 0 };

    #[inline(always)]
    pub(crate) fn of(self, litres: u64) -> Cost {
        let amount = u128::from(self.each) + u128::from(self.per_litre) * u128::from(litres);
        Cost { amount, moves: 1 }
    }
}

/// What every move costs. Everything that adds up or compares costs asks this.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tariff {
    Least(Least),
    /// By [`Move::index`].
    Prices(Arc<[Price; Move::INDICES]>),
}

impl Tariff {
    /// Prices that only count moves or litres are that [`Least`], so that a puzzle has one name.
    pub(super) fn new(pots: usize, price_of: impl Fn(Move) -> Price) -> Result<Self, PuzzleError> {
        let mut prices = [Price::FREE; Move::INDICES];
        for action in Move::all(pots) {
            let price = price_of(action);
            let highest = price.each.max(price.per_litre);
            if highest > MAX_PRICE {
                return Err(PuzzleError::NotAPrice(quoted(&highest.to_string())));
            }
            prices[action.index()] = price;
        }
        let is_it = |least: &Least| Move::all(pots).all(|it| least.price(it) == prices[it.index()]);
        let least = Least::VARIANTS.iter().copied().find(is_it);
        Ok(least.map_or_else(|| Self::Prices(prices.into()), Self::Least))
    }

    #[inline(always)]
    pub fn price(&self, action: Move) -> Price {
        match self {
            Self::Least(least) => least.price(action),
            Self::Prices(prices) => prices[action.index()],
        }
    }

    pub fn cost(&self, step: &Step) -> Cost {
        self.price(step.action).of(step.litres())
    }

    /// Makes a move, and gives what it cost.
    #[inline(always)]
    pub fn charge(&self, action: Move, levels: &mut [u64], capacities: &[u64]) -> Cost {
        let cost = self.price(action).of(action.litres(levels, capacities));
        action.apply(levels, capacities);
        cost
    }

    /// Whether a plan's cost is just its number of moves.
    #[inline(always)]
    pub fn counts_moves(&self) -> bool {
        matches!(self, Self::Least(Least::Moves))
    }

    /// An amount of this cost, unless the number of moves already says it.
    pub fn apart_from_moves(&self, amount: u128) -> Option<u128> {
        (!self.counts_moves()).then_some(amount)
    }
}

impl Least {
    /// The cost of a step.
    pub fn cost(self, step: &Step) -> Cost {
        self.price(step.action).of(step.litres())
    }

    #[inline(always)]
    fn price(self, action: Move) -> Price {
        match (self, action) {
            (Self::Moves, _) => Price { each: 1, per_litre: 0 },
            (Self::Drawn, Move::Fill(_))
            | (Self::Dropped, Move::Drop(_))
            | (Self::Poured, Move::Pour(..)) => Price { each: 0, per_litre: 1 },
            _ => Price::FREE,
        }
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
