//! Every state that can be reached, and each one's distance from the goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{self, Break, Continue};

use foldhash::HashMap;

use super::estimate::NO_WAY;
use crate::puzzle::{Levels, Move, Puzzle, Step};
use crate::solve::{Progress, Work};

/// The most states that are mapped out to judge a heuristic, and merely to count them.
pub const MOST_MAPPED: usize = 200_000;
pub const MOST_COUNTED: usize = 20_000;

const MOST_LISTED: usize = 100;

/// Moves to try, or to follow backwards, in a slice.
const SLICE: usize = 2000;

/// How large a puzzle is, as a search sees it. A move that changes nothing is no branch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Space {
    pub states: usize,
    /// The states at each number of moves from the start, if they are few enough to list.
    pub layers: Vec<Vec<Levels>>,
    /// From all states, and from the one that has most.
    pub branches: usize,
    pub most_branches: usize,
}

/// Every state is found, and then Dijkstra's search runs backwards from the goals.
pub struct Mapping {
    puzzle: Puzzle,
    most: usize,
    space: Space,
    /// The nearest to the start first.
    pub(super) states: Vec<Levels>,
    numbers: HashMap<Levels, usize>,
    moves: Vec<Move>,
    /// For each state, those that lead to it, and at what cost.
    arrivals: Vec<Vec<(usize, u128)>>,
    /// For each state whose moves have been tried.
    distances: Vec<u128>,
    waiting: BinaryHeap<Reverse<(u128, usize)>>,
}

impl Mapping {
    pub fn new(puzzle: &Puzzle, most: usize) -> Self {
        Self {
            puzzle: puzzle.clone(),
            most: most.min(MOST_MAPPED),
            space: Space::default(),
            states: vec![*puzzle.start()],
            numbers: HashMap::from_iter([(*puzzle.start(), 0)]),
            moves: puzzle.moves(),
            arrivals: vec![Vec::new()],
            distances: Vec::new(),
            waiting: BinaryHeap::new(),
        }
    }

    /// Once the work is done.
    pub(super) fn distance(&self, levels: &Levels) -> u128 {
        self.distances[self.numbers[levels]]
    }

    fn expand(&mut self, levels: Levels) {
        let (from, puzzle) = (self.distances.len(), &self.puzzle);
        let steps = self.moves.iter().map(|action| Step::new(levels, *action, puzzle.capacities()));
        let mut branches = 0;
        for step in steps.filter(|step| step.after != levels) {
            let to = *self.numbers.entry(step.after).or_insert_with(|| {
                self.states.push(step.after);
                self.arrivals.push(Vec::new());
                self.states.len() - 1
            });
            self.arrivals[to].push((from, puzzle.cost(&step).amount));
            branches += 1;
        }
        self.space.states += 1;
        self.space.branches += branches;
        self.space.most_branches = self.space.most_branches.max(branches);
        self.distances.push(NO_WAY);
        self.waiting.extend(puzzle.goal().is_met(&levels).then_some(Reverse((0, from))));
    }

    fn layers(&self) -> Vec<Vec<Levels>> {
        if self.states.len() > MOST_LISTED {
            return Vec::new();
        }
        let (mut depths, mut layers) = (vec![0], vec![vec![self.states[0]]]);
        for (levels, arrivals) in self.states.iter().zip(&self.arrivals).skip(1) {
            // The first way to a state is a shortest.
            let depth = depths[arrivals[0].0] + 1;
            depths.push(depth);
            layers.resize(depth + 1, Vec::new());
            layers[depth].push(*levels);
        }
        layers
    }

    fn settle(&mut self, state: usize, distance: u128) {
        if distance < self.distances[state] {
            self.distances[state] = distance;
            let unsettled = self.arrivals[state].iter().filter(|it| self.distances[it.0] == NO_WAY);
            self.waiting.extend(unsettled.map(|(from, cost)| Reverse((distance + cost, *from))));
        }
    }
}

impl Work for Mapping {
    /// None if there are too many states.
    type Output = Option<Space>;

    fn advance(&mut self) -> ControlFlow<Option<Space>, Progress> {
        for _ in 0..SLICE / self.moves.len().max(1) {
            match self.states.get(self.distances.len()) {
                // A move from a state with that much water could overflow.
                Some(next) if next.are_past_limit() || self.states.len() > self.most => {
                    return Break(None);
                }
                Some(next) => self.expand(*next),
                None => match self.waiting.pop() {
                    Some(Reverse((distance, state))) => self.settle(state, distance),
                    None => return Break(Some(Space { layers: self.layers(), ..self.space })),
                },
            }
        }
        Continue(Progress { states: self.states.len() as u64, depth: 0 })
    }
}
