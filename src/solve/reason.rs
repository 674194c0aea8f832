//! Why a puzzle is impossible, and the arithmetic that shows it without a search.

use num_integer::Integer;

use crate::puzzle::{Goal, Place, Puzzle};

/// Why no plan exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The goal asks for more than its place holds.
    TooLarge {
        /// The litres asked for.
        amount: u64,
        /// Where they are asked for.
        place: Place,
        /// The most that fits there.
        room: u64,
    },
    /// Every capacity and starting level is a multiple of `gcd`, and `amount` is not.
    NotAMultiple {
        /// The litres asked for.
        amount: u64,
        /// The greatest common divisor of the capacities and starting levels.
        gcd: u64,
    },
    /// Divided by `gcd`, `amount` leaves a remainder that the starting levels cannot add up to.
    WrongRemainder {
        /// The litres asked for.
        amount: u64,
        /// The greatest common divisor of the capacities.
        gcd: u64,
    },
    /// There is no tap, and the goal needs more water than there is.
    TooLittleWater {
        /// The litres at the start.
        present: u64,
        /// The least that the goal needs.
        needed: u64,
    },
    /// There is no drain, and the goal has no room for all the water.
    TooMuchWater {
        /// The litres at the start.
        present: u64,
        /// The most that the pots can hold while they meet the goal.
        room: u64,
    },
    /// Every move leaves a pot empty or full, and the goal's levels leave none so.
    NoPotEmptyOrFull,
    /// A search visited every reachable state.
    Exhausted {
        /// How many there are.
        states: u64,
    },
}

/// The greatest common divisor of the capacities.
pub fn capacity_gcd(puzzle: &Puzzle) -> u64 {
    puzzle.capacities().iter().fold(0, |gcd, capacity| gcd.gcd(capacity))
}

/// The largest unit in which every level, now and later, is a whole number.
pub fn common_unit(puzzle: &Puzzle) -> u64 {
    puzzle.start().iter().fold(capacity_gcd(puzzle), |gcd, level| gcd.gcd(level))
}

/// The remainders by `gcd` that a level or a total can have, in order.
///
/// FILL and DROP wipe a pot's remainder. POUR leaves one pot empty or full, so the other takes both
/// remainders. Remainders are therefore only ever merged or lost, never split.
pub fn remainders(puzzle: &Puzzle, gcd: u64) -> Vec<u64> {
    let mut sums = vec![0];
    for level in puzzle.start().iter().filter(|level| *level % gcd != 0) {
        sums.extend(sums.clone().into_iter().map(|sum| (sum + level) % gcd));
    }
    sums.sort_unstable();
    sums.dedup();
    sums
}

impl Reason {
    /// A reason that needs no search. With a tap and a drain, a target that has none is reachable,
    /// and so is any goal for two pots.
    pub(super) fn by_arithmetic(puzzle: &Puzzle) -> Option<Self> {
        let unit = common_unit(puzzle);
        let too_large = |(amount, place): (u64, Place)| {
            let room = place.room(puzzle.capacities());
            (amount > room).then_some(Self::TooLarge { amount, place, room })
        };
        let indivisible =
            |(amount, _)| (amount % unit != 0).then_some(Self::NotAMultiple { amount, gcd: unit });
        let goal = puzzle.goal();
        goal.demands()
            .find_map(|demand| too_large(demand).or_else(|| indivisible(demand)))
            .or_else(|| Self::from_water(puzzle))
            .or_else(|| Self::from_last_move(puzzle))
            .or_else(|| Self::from_remainders(puzzle))
    }

    fn from_water(puzzle: &Puzzle) -> Option<Self> {
        let capacities = puzzle.capacities();
        let needed = puzzle.goal().demands().map(|(amount, _)| amount).sum();
        let left_unfilled = |(amount, place): (u64, Place)| match place {
            Place::AnyPot => capacities.iter().filter_map(|pot| pot.checked_sub(amount)).min(),
            _ => Some(place.room(capacities) - amount),
        };
        let room =
            capacities.total() - puzzle.goal().demands().filter_map(left_unfilled).sum::<u64>();
        let present = puzzle.start().total();
        if !puzzle.has_tap() && needed > present {
            Some(Self::TooLittleWater { present, needed })
        } else {
            (!puzzle.has_drain() && present > room).then_some(Self::TooMuchWater { present, room })
        }
    }

    fn from_last_move(puzzle: &Puzzle) -> Option<Self> {
        let Goal::Levels(pattern) = puzzle.goal() else { return None };
        let levels = pattern.exact().filter(|levels| levels != puzzle.start())?;
        let partly_full = |(level, capacity): (&u64, &u64)| (1..*capacity).contains(level);
        levels
            .iter()
            .zip(puzzle.capacities().iter())
            .all(partly_full)
            .then_some(Self::NoPotEmptyOrFull)
    }

    fn from_remainders(puzzle: &Puzzle) -> Option<Self> {
        let gcd = capacity_gcd(puzzle);
        let possible = remainders(puzzle, gcd);
        let (amount, _) =
            puzzle.goal().demands().find(|(amount, _)| !possible.contains(&(amount % gcd)))?;
        Some(Self::WrongRemainder { amount, gcd })
    }
}
