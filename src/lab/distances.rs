//! The true distance from a state to the goal, worked out a slice at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::task::Poll::{self, Pending, Ready};

use foldhash::HashMap;

use crate::puzzle::{Family, Levels, Move, Puzzle, Step};
use crate::solve::{Limit, Optimum, Solver, Work};

/// The distance from a dead end.
pub const NO_WAY: u128 = u128::MAX / 4;

/// Moves to try, or to follow backwards, in a slice.
const SLICE: usize = 4000;

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("this puzzle has too many states for the exact heuristic; choose another")]
pub struct TooLargeForExact;

pub struct Distances {
    puzzle: Puzzle,
    /// The most states that are mapped out.
    most: usize,
    knowledge: Knowledge,
}

enum Knowledge {
    Mapping(Mapping),
    /// Where there are too many states to map, but the solver needs no search.
    Solver {
        known: HashMap<Levels, u128>,
        running: Option<Box<Solver>>,
    },
    None,
}

/// Every state is found, and then Dijkstra's search runs backwards from the goals.
struct Mapping {
    /// The nearest to the start first.
    states: Vec<Levels>,
    numbers: HashMap<Levels, usize>,
    moves: Vec<Move>,
    /// For each state, those that lead to it, and at what cost.
    arrivals: Vec<Vec<(usize, u128)>>,
    /// For each state whose moves have been tried.
    distances: Vec<u128>,
    waiting: BinaryHeap<Reverse<(u128, usize)>>,
}

impl Distances {
    pub fn new(puzzle: &Puzzle, most: usize) -> Self {
        Self { puzzle: puzzle.clone(), most, knowledge: Knowledge::Mapping(Mapping::new(puzzle)) }
    }

    /// The distance from a state that can be reached, or else a slice of the work towards it.
    pub fn poll(&mut self, levels: &Levels) -> Poll<Result<u128, TooLargeForExact>> {
        if let Some(distance) = self.known(levels) {
            return Ready(Ok(distance));
        }
        match &mut self.knowledge {
            Knowledge::None => return Ready(Err(TooLargeForExact)),
            Knowledge::Mapping(table)
                if table.states.len() <= self.most && !table.is_past_limit() =>
            {
                table.advance(&self.puzzle)
            }
            Knowledge::Mapping(_) => {
                self.knowledge = match self.puzzle.family() {
                    Family::TwoPots | Family::Split { .. } | Family::ManyPots { .. } => {
                        Knowledge::Solver { known: HashMap::default(), running: None }
                    }
                    Family::ByMoves | Family::ByCost => Knowledge::None,
                }
            }
            Knowledge::Solver { known, running } => {
                let start = || Solver::new(&self.puzzle.starting_at(*levels), Limit::Memory).into();
                if let Some(outcome) = running.get_or_insert_with(start).advance().break_value() {
                    *running = None;
                    match Optimum::from(&outcome) {
                        Optimum::GaveUp => self.knowledge = Knowledge::None,
                        optimum => _ = known.insert(*levels, optimum.best().unwrap_or(NO_WAY)),
                    }
                }
            }
        }
        Pending
    }

    pub fn known(&self, levels: &Levels) -> Option<u128> {
        match &self.knowledge {
            Knowledge::Mapping(table) if table.is_done() => {
                Some(table.distances[table.numbers[levels]])
            }
            Knowledge::Solver { known, .. } => known.get(levels).copied(),
            _ => None,
        }
    }

    /// Every state that can be reached, the nearest to the start first, if they have been mapped.
    pub fn all_states(&self) -> Option<&[Levels]> {
        match &self.knowledge {
            Knowledge::Mapping(table) if table.is_done() => Some(&table.states),
            _ => None,
        }
    }
}

impl Mapping {
    fn new(puzzle: &Puzzle) -> Self {
        Self {
            states: vec![*puzzle.start()],
            numbers: HashMap::from_iter([(*puzzle.start(), 0)]),
            moves: puzzle.moves(),
            arrivals: vec![Vec::new()],
            distances: Vec::new(),
            waiting: BinaryHeap::new(),
        }
    }

    fn is_done(&self) -> bool {
        self.distances.len() == self.states.len() && self.waiting.is_empty()
    }

    /// Whether the next state holds so much water that a move from it could overflow.
    fn is_past_limit(&self) -> bool {
        self.states.get(self.distances.len()).is_some_and(Levels::are_past_limit)
    }

    fn advance(&mut self, puzzle: &Puzzle) {
        for _ in 0..SLICE / self.moves.len().max(1) {
            if self.is_past_limit() {
                return;
            } else if self.distances.len() < self.states.len() {
                self.expand_next(puzzle);
            } else if let Some(Reverse((distance, state))) = self.waiting.pop() {
                self.settle(state, distance);
            }
        }
    }

    fn expand_next(&mut self, puzzle: &Puzzle) {
        let from = self.distances.len();
        let levels = self.states[from];
        for step in self.moves.iter().map(|it| Step::new(levels, *it, puzzle.capacities())) {
            let to = *self.numbers.entry(step.after).or_insert_with(|| {
                self.states.push(step.after);
                self.arrivals.push(Vec::new());
                self.states.len() - 1
            });
            self.arrivals[to].push((from, puzzle.tariff().cost(&step).amount));
        }
        self.distances.push(NO_WAY);
        self.waiting.extend(puzzle.goal().is_met(&levels).then_some(Reverse((0, from))));
    }

    fn settle(&mut self, state: usize, distance: u128) {
        if distance < self.distances[state] {
            self.distances[state] = distance;
            let unsettled = self.arrivals[state].iter().filter(|it| self.distances[it.0] == NO_WAY);
            self.waiting.extend(unsettled.map(|(from, cost)| Reverse((distance + cost, *from))));
        }
    }
}
