//! Estimates of the cost still to pay, and whether they can be trusted.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use crate::puzzle::{Family, Levels, Place, Puzzle, Step};
use crate::solve::{Optimum, solve};

/// The exact distance from a dead end.
pub const NO_WAY: u128 = u128::MAX / 4;

/// How many states are tried for an overestimate, where each takes the solver.
const MOST_SOLVED: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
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

#[derive(Debug, thiserror::Error)]
#[error("this puzzle has too many states for the exact heuristic; choose another")]
pub struct TooLargeForExact;

/// The true distance to the goal from any state.
pub(super) enum Distances {
    /// Every state that can be reached, the nearest to the start first.
    Table(Vec<Levels>, HashMap<Levels, u128>),
    FromSolver,
}

impl Heuristic {
    pub const ALL: [Self; 4] = [Self::Zero, Self::Missing, Self::Gap, Self::Exact];

    pub(super) fn estimate(
        self,
        puzzle: &Puzzle,
        levels: &Levels,
        distances: Option<&Distances>,
    ) -> u128 {
        let gap = |(amount, place): (u64, Place)| {
            let mut least = u64::MAX;
            place.measure(levels, |held| least = least.min(held.abs_diff(amount)));
            u128::from(least)
        };
        let is_missing = |(amount, place): &(u64, Place)| {
            (1..place.room(puzzle.capacities())).contains(amount) && gap((*amount, *place)) > 0
        };
        match self {
            _ if puzzle.goal().is_met(levels) => 0,
            Self::Missing if puzzle.tariff().counts_moves() => {
                puzzle.goal().demands().filter(is_missing).count().max(1) as u128
            }
            Self::Zero | Self::Missing => 0,
            Self::Gap => puzzle.goal().demands().map(gap).sum(),
            Self::Exact => distances.map_or(0, |distances| distances.from(puzzle, levels)),
        }
    }

    /// `seen` are states to try, where there are more than `most` in all.
    pub(super) fn admissibility(
        self,
        puzzle: &Puzzle,
        seen: &[Levels],
        most: usize,
    ) -> Admissibility {
        // A move makes at most one new part-full level, so only the gap can be too large.
        if self != Self::Gap {
            return Admissibility::Holds;
        }
        let Some(distances) = Distances::new(puzzle, most) else { return Admissibility::Unknown };
        let (states, otherwise) = match &distances {
            Distances::Table(states, _) => (&states[..], Admissibility::Holds),
            Distances::FromSolver => (&seen[..seen.len().min(MOST_SOLVED)], Admissibility::Unknown),
        };
        let overestimate = |levels: &Levels| {
            let (estimate, truth) =
                (self.estimate(puzzle, levels, None), distances.from(puzzle, levels));
            (estimate > truth).then_some(Admissibility::Fails { levels: *levels, estimate, truth })
        };
        states.iter().find_map(overestimate).unwrap_or(otherwise)
    }
}

impl Distances {
    /// None if there are more than `most` states, and the solver would have to search.
    pub(super) fn new(puzzle: &Puzzle, most: usize) -> Option<Self> {
        let needs_no_search = matches!(puzzle.family(), Family::TwoPots | Family::ManyPots { .. });
        Self::table(puzzle, most).or(needs_no_search.then_some(Self::FromSolver))
    }

    /// Finds every state, and then runs Dijkstra's search backwards from the goals.
    fn table(puzzle: &Puzzle, most: usize) -> Option<Self> {
        let (mut states, moves) = (vec![*puzzle.start()], puzzle.moves());
        let mut numbers: HashMap<_, _> = [(*puzzle.start(), 0)].into_iter().collect();
        let mut arrivals: Vec<Vec<(usize, u128)>> = vec![Vec::new()];
        for from in 0.. {
            let Some(&levels) = states.get(from) else { break };
            for step in moves.iter().map(|action| Step::new(levels, *action, puzzle.capacities())) {
                let to = *numbers.entry(step.after).or_insert_with(|| {
                    states.push(step.after);
                    arrivals.push(Vec::new());
                    states.len() - 1
                });
                arrivals[to].push((from, puzzle.tariff().cost(&step).amount));
            }
            if states.len() > most {
                return None;
            }
        }
        let mut distances = vec![NO_WAY; states.len()];
        let goals = (0..states.len()).filter(|state| puzzle.goal().is_met(&states[*state]));
        let mut waiting: BinaryHeap<_> = goals.map(|state| Reverse((0, state))).collect();
        while let Some(Reverse((distance, state))) = waiting.pop() {
            if distance < distances[state] {
                distances[state] = distance;
                let unsettled =
                    arrivals[state].iter().filter(|(from, _)| distances[*from] == NO_WAY);
                waiting.extend(unsettled.map(|(from, cost)| Reverse((distance + cost, *from))));
            }
        }
        let distances = states.iter().copied().zip(distances).collect();
        Some(Self::Table(states, distances))
    }

    fn from(&self, puzzle: &Puzzle, levels: &Levels) -> u128 {
        match self {
            Self::Table(_, distances) => distances[levels],
            Self::FromSolver => {
                Optimum::from(&solve(&puzzle.starting_at(*levels))).best().unwrap_or(NO_WAY)
            }
        }
    }
}
