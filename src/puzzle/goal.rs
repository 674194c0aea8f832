//! What a puzzle asks for.

use super::{Amounts, Pattern, Pot};

/// What counts as solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Exactly this many litres in this place.
    Target(u64, Place),
    /// These levels, all at once.
    Levels(Pattern),
    /// These amounts in different pots, whichever they are.
    Amounts(Amounts),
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
            Self::Amounts(amounts) => amounts.are_among(levels),
        }
    }

    /// The levels that the goal would take in a pot.
    pub(crate) fn marks(&self, pot: Pot) -> impl Iterator<Item = u64> {
        let is_here = move |place: Place| place.admits(pot);
        self.demands().filter(move |(_, place)| is_here(*place)).map(|(amount, _)| amount)
    }

    /// Each amount that the goal asks for, with its place.
    pub(crate) fn demands(&self) -> impl Iterator<Item = (u64, Place)> {
        let (pattern, amounts) = match self {
            Self::Target(..) => (None, &[][..]),
            Self::Levels(pattern) => (Some(pattern), &[][..]),
            Self::Amounts(amounts) => (None, &amounts[..]),
        };
        let levels = pattern.into_iter().flat_map(Pattern::iter).enumerate();
        let in_pots = levels.filter_map(|(pot, level)| Some((level?, Place::Pot(Pot::at(pot)))));
        let anywhere = amounts.iter().map(|amount| (*amount, Place::AnyPot));
        self.target().into_iter().chain(in_pots).chain(anywhere)
    }

    pub(crate) fn largest_amount(&self) -> u64 {
        self.demands().map(|(amount, _)| amount).max().unwrap_or(0)
    }

    /// The target, and where it is measured. Other goals have none.
    pub(crate) fn target(&self) -> Option<(u64, Place)> {
        match *self {
            Self::Target(target, place) => Some((target, place)),
            Self::Levels(_) | Self::Amounts(_) => None,
        }
    }

    /// Each way to give its amounts a pot, for a few pots. A total has none.
    pub(crate) fn patterns(&self, pots: usize) -> Vec<Pattern> {
        let mut patterns = vec![Pattern::free(pots)];
        for (amount, place) in self.demands() {
            let is_right = |pot: &Pot| place.admits(*pot);
            let placed = |pattern: Pattern| {
                let right = Pot::all(pots).filter(is_right).map(Pot::index);
                let free = right.filter(move |pot| pattern.level(*pot).is_none());
                free.map(move |pot| pattern.with(pot, amount))
            };
            patterns = patterns.into_iter().flat_map(placed).collect();
        }
        patterns
    }

    pub(super) fn divided_by(self, unit: u64) -> Self {
        match self {
            Self::Target(target, place) => Self::Target(target / unit, place),
            Self::Levels(pattern) => Self::Levels(pattern.divided_by(unit)),
            Self::Amounts(amounts) => Self::Amounts(amounts.divided_by(unit)),
        }
    }
}

impl Place {
    /// Whether the amount may be in this pot by itself.
    pub(crate) fn admits(self, pot: Pot) -> bool {
        self == Self::AnyPot || self == Self::Pot(pot)
    }

    /// Visits the amounts that pots at `levels` hold in this place.
    #[inline(always)]
    pub(crate) fn measure(self, levels: &[u64], mut visit: impl FnMut(u64)) {
        match self {
            Self::AnyPot => levels.iter().copied().for_each(visit),
            Self::Pot(pot) => levels.get(pot.index()).copied().into_iter().for_each(visit),
            Self::Total => visit(levels.iter().copied().fold(0, u64::saturating_add)),
        }
    }

    /// Whether an amount could be here as a full pot.
    pub(crate) fn is_filled_by(self, amount: u64, capacities: &[u64]) -> bool {
        Goal::Target(amount, self).is_met(capacities)
    }

    /// The most that this place can hold.
    pub(crate) fn room(self, capacities: &[u64]) -> u64 {
        let mut room = 0;
        self.measure(capacities, |capacity| room = room.max(capacity));
        room
    }
}
