//! Which kind of puzzle this is. That chooses how it is solved and how the answer is explained.

use super::{Place, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Two pots and every move, where moves are counted: a formula.
    TwoPots,
    /// More pots and every move, where moves are counted and one pot must hold a target: prices.
    ManyPots { target: u64, place: Place },
    /// Anything else where moves are counted: breadth-first search.
    ByMoves,
    /// Any other cost: Dijkstra's search.
    ByCost,
}

impl Puzzle {
    /// A puzzle is searched unless it is known to be one that arithmetic serves, so that no new
    /// rule or cost can reach a formula by default.
    #[inline(always)]
    pub(crate) fn family(&self) -> Family {
        if !self.tariff().counts_moves() {
            return Family::ByCost;
        } else if !self.rules().are_open() {
            return Family::ByMoves;
        } else if self.pots() == 2 {
            return Family::TwoPots;
        }
        let mut demands = self.goal().demands();
        match (demands.next(), demands.next()) {
            (Some((target, place @ (Place::AnyPot | Place::Pot(_)))), None) => {
                Family::ManyPots { target, place }
            }
            _ => Family::ByMoves,
        }
    }
}
