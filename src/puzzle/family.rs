//! Which kind of puzzle this is. That chooses how it is solved and how the answer is explained.

use super::{Move, Place, Pot, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Two pots and every move, with no prices: a formula.
    TwoPots,
    /// Three pots and every pour, where moves are counted. One serves the others as tap and drain,
    /// so the formula for two pots holds.
    Split { reservoir: Pot },
    /// More pots and every move, where moves are counted and one pot must hold a target: prices.
    ManyPots { target: u64, place: Place },
    /// Anything else where moves are counted: breadth-first search.
    ByMoves,
    /// Any other cost: Dijkstra's search.
    ByCost,
}

impl Family {
    /// Whether every position's outcome can be had at once.
    pub fn has_formula(self) -> bool {
        matches!(self, Self::TwoPots | Self::Split { .. })
    }
}

impl Puzzle {
    /// A puzzle is searched unless it is known to be one that arithmetic serves, so that no new
    /// rule or cost can reach a formula by default.
    #[inline(always)]
    pub(crate) fn family(&self) -> Family {
        let is_open = self.rules().are_open();
        if is_open && self.pots() == 2 && self.least().is_some() {
            return Family::TwoPots;
        } else if !self.tariff().counts_moves() {
            return Family::ByCost;
        } else if !is_open {
            return self
                .reservoir()
                .map_or(Family::ByMoves, |reservoir| Family::Split { reservoir });
        }
        let mut demands = self.goal().demands();
        match (demands.next(), demands.next()) {
            (Some((target, place @ (Place::AnyPot | Place::Pot(_)))), None) => {
                Family::ManyPots { target, place }
            }
            _ => Family::ByMoves,
        }
    }

    /// One of three pots that can take all the water, where that is enough to fill the other two.
    fn reservoir(&self) -> Option<Pot> {
        let is_pour = |action| matches!(action, Move::Pour(..));
        let only_pours = Move::all(3).all(|action| self.rules().allow(action) == is_pour(action));
        let (capacities, water) = (self.capacities(), self.start().total());
        let serves = |pot: &Pot| {
            let others = Pot::all(3).filter(|it| it != pot).map(|it| capacities[it.index()]);
            (others.fold(0, u64::saturating_add)..=capacities[pot.index()]).contains(&water)
        };
        if self.pots() == 3 && only_pours { Pot::all(3).find(serves) } else { None }
    }
}
