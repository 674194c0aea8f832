//! Why a puzzle is impossible, and the arithmetic that shows it without a search.

use std::cmp::Ordering;

use num_integer::Integer;

use crate::puzzle::{Goal, Place, Pot, Puzzle};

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
    /// The goal asks for `wanted` amounts of `amount` or more, and fewer pots are that large.
    TooFewPots {
        /// The litres asked for.
        amount: u64,
        /// How many pots would have to hold that much.
        wanted: usize,
    },
    /// The goal asks more of a pot than it starts with, and no move puts water into it.
    NoWayIn {
        /// That pot.
        pot: Pot,
    },
    /// The goal asks less of a pot than it starts with, and no move takes water out of it.
    NoWayOut {
        /// That pot.
        pot: Pot,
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
    /// One pot only serves the other two as a tap and a drain, and those cannot do what is left.
    AsTwoPots {
        /// The pot that serves.
        reservoir: Pot,
    },
    /// A search visited every reachable state.
    Exhausted {
        /// How many there are.
        states: u64,
    },
    /// The same, where a pot without limit is never poured from, so that its high levels are all alike.
    ExhaustedUpTo {
        /// How many states there are, with those levels counted as one.
        states: u64,
        /// The highest level that is told apart.
        level: u64,
    },
}

/// The greatest common divisor of the capacities. A pot without limit adds nothing to it.
pub fn capacity_gcd(puzzle: &Puzzle) -> u64 {
    puzzle.capacities().limited().fold(0, |gcd, capacity| gcd.gcd(&capacity))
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
        sums.extend(sums.clone().into_iter().map(|sum| (sum + level % gcd) % gcd));
    }
    sums.sort_unstable();
    sums.dedup();
    sums
}

impl Reason {
    /// A reason that needs no search. Each stays true when moves are taken away. With every move,
    /// a target that has none is reachable, and so is any goal for two pots.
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
            .or_else(|| Self::from_sizes(puzzle))
            .or_else(|| Self::from_water(puzzle))
            .or_else(|| Self::from_plumbing(puzzle))
            .or_else(|| Self::from_last_move(puzzle))
            .or_else(|| Self::from_remainders(puzzle, unit))
    }

    fn from_sizes(puzzle: &Puzzle) -> Option<Self> {
        let Goal::Amounts(amounts) = puzzle.goal() else { return None };
        let holding = |amount| puzzle.capacities().iter().filter(|pot| **pot >= amount).count();
        let (wanted, &amount) = (1..).zip(amounts.iter()).find(|(nth, it)| holding(**it) < *nth)?;
        Some(Self::TooFewPots { amount, wanted })
    }

    fn from_water(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.rules().are_open() {
            return None;
        }
        let needed = puzzle.goal().demands().map(|(amount, _)| amount).sum();
        let (present, room) = (puzzle.start().total(), room_at_goal(puzzle, needed));
        if !puzzle.has_tap() && needed > present {
            Some(Self::TooLittleWater { present, needed })
        } else {
            (!puzzle.has_drain() && present > room).then_some(Self::TooMuchWater { present, room })
        }
    }

    fn from_plumbing(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.rules().are_open() {
            return None;
        }
        puzzle.goal().demands().find_map(|(amount, place)| {
            let Place::Pot(pot) = place else { return None };
            match amount.cmp(&puzzle.start()[pot.index()]) {
                Ordering::Greater if !puzzle.can_receive(pot) => Some(Self::NoWayIn { pot }),
                Ordering::Less if !puzzle.can_give(pot) => Some(Self::NoWayOut { pot }),
                _ => None,
            }
        })
    }

    fn from_last_move(puzzle: &Puzzle) -> Option<Self> {
        let (goal, capacities) = (puzzle.goal(), puzzle.capacities());
        let is_partly_full =
            |(amount, place): (u64, Place)| amount > 0 && !place.is_filled_by(amount, capacities);
        let holds = goal.demands().count() == puzzle.pots()
            && goal.demands().all(is_partly_full)
            && !goal.is_met(puzzle.start());
        holds.then_some(Self::NoPotEmptyOrFull)
    }

    fn from_remainders(puzzle: &Puzzle, unit: u64) -> Option<Self> {
        // With nothing left over at the start, the test for a multiple has said it all.
        let gcd = Some(capacity_gcd(puzzle)).filter(|gcd| *gcd != unit)?;
        let possible = remainders(puzzle, gcd);
        let (amount, _) =
            puzzle.goal().demands().find(|(amount, _)| !possible.contains(&(amount % gcd)))?;
        Some(Self::WrongRemainder { amount, gcd })
    }
}

/// The most water in pots that meet the goal: what it `needs`, and every other pot full.
fn room_at_goal(puzzle: &Puzzle, needs: u64) -> u64 {
    let mut spare: Vec<_> = Pot::all(puzzle.pots()).collect();
    let capacity = |pot: &Pot| puzzle.capacities()[pot.index()];
    spare.sort_by_key(capacity);
    for (amount, place) in puzzle.goal().demands() {
        let taken = match place {
            Place::Total => return needs,
            Place::Pot(pot) => spare.iter().position(|other| *other == pot),
            Place::AnyPot => spare.iter().position(|pot| capacity(pot) >= amount),
        };
        if let Some(at) = taken {
            spare.remove(at);
        }
    }
    spare.iter().map(capacity).fold(needs, u64::saturating_add)
}
