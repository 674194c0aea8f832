//! Estimates of the cost still to pay.

use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use crate::puzzle::{Levels, Place, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Display, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Heuristic {
    /// Always 0, which makes A* uniform-cost search
    Zero,
    /// The part-full levels that the goal still lacks
    #[default]
    Missing,
    /// The litres between the levels and the goal
    Gap,
    /// The true distance
    Exact,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Admissibility {
    /// It overestimates at no state that can be reached.
    Holds,
    Fails {
        levels: Levels,
        estimate: u128,
        truth: u128,
    },
    Unknown,
}

impl Heuristic {
    /// The estimate at a state. The exact one is not for the levels alone to give.
    pub(super) fn estimate(self, puzzle: &Puzzle, levels: &Levels) -> Option<u128> {
        let gap = |(amount, place): (u64, Place)| {
            let mut least = u64::MAX;
            place.measure(levels, |held| least = least.min(held.abs_diff(amount)));
            u128::from(least)
        };
        let is_missing = |&(amount, place): &(u64, Place)| {
            let fits = (1..place.room(puzzle.capacities())).contains(&amount);
            fits && !place.is_filled_by(amount, puzzle.capacities()) && gap((amount, place)) > 0
        };
        Some(match self {
            _ if puzzle.goal().is_met(levels) => 0,
            Self::Missing if puzzle.tariff().counts_moves() => {
                puzzle.goal().demands().filter(is_missing).count().max(1) as u128
            }
            Self::Zero | Self::Missing => 0,
            Self::Gap => puzzle.goal().demands().map(gap).sum(),
            Self::Exact => return None,
        })
    }

    /// A move makes at most one new part-full level, so only the gap can be too large.
    pub(super) fn may_overestimate(self) -> bool {
        self == Self::Gap
    }
}
