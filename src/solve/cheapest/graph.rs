//! Dijkstra's search: states are settled in order of their cost from the start.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::index::Index;
use crate::puzzle::{Cost, Levels, Move, Puzzle, Step};
use crate::solve::{Limit, Progress};

/// A state's share of the tables, the heap and the counts, beside its levels, with room to grow.
const OVERHEAD_PER_STATE: usize = 130;

/// States are numbered in the order of finding, and state 0 is the start.
pub type State = u32;

/// There are more states than the limit, or than memory, allows.
pub struct Full;

/// The best way found to a state. Its fields are apart from a [`Cost`] so that they pack tightly.
#[derive(Clone, Copy)]
struct Way {
    amount: [u64; 2],
    moves: u32,
    parent: State,
}

pub struct Graph {
    pub puzzle: Puzzle,
    moves: Vec<Move>,
    levels: Vec<u64>,
    ways: Vec<Way>,
    index: Index,
    /// The two halves of the amount, and then the moves above the state.
    waiting: BinaryHeap<Reverse<(u64, u64, u64)>>,
    limit: usize,
    depth: u64,
}

impl Graph {
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let mut graph = Self {
            puzzle: puzzle.clone(),
            moves: puzzle.moves(),
            levels: Vec::new(),
            ways: Vec::new(),
            index: Index::new(puzzle),
            waiting: BinaryHeap::new(),
            limit: limit
                .states(0, size_of_val(&puzzle.start()[..]) + OVERHEAD_PER_STATE)
                .min(State::MAX as usize / 2),
            depth: 0,
        };
        _ = graph.reach(puzzle.start(), Cost::default(), 0);
        graph
    }

    pub fn len(&self) -> usize {
        self.ways.len()
    }

    pub fn progress(&self) -> Progress {
        Progress { states: self.len().min(self.limit) as u64, depth: self.depth }
    }

    pub fn levels(&self, state: State) -> &[u64] {
        let pots = self.puzzle.pots();
        &self.levels[state as usize * pots..][..pots]
    }

    pub fn cost(&self, state: State) -> Cost {
        let Way { amount: [high, low], moves, .. } = self.ways[state as usize];
        Cost { amount: u128::from(high) << 64 | u128::from(low), moves: moves.into() }
    }

    pub fn parent(&self, state: State) -> State {
        self.ways[state as usize].parent
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.puzzle.goal().is_met(self.levels(state))
    }

    /// The cheapest state that is not yet settled. Its cost is final.
    pub fn settle(&mut self) -> Option<State> {
        loop {
            let Reverse((high, low, last)) = self.waiting.pop()?;
            let state = last as State;
            // A state waits once for each time that a cheaper way to it was found.
            let Way { amount, moves, .. } = self.ways[state as usize];
            if (amount, u64::from(moves)) == ([high, low], last >> 32) {
                self.depth = moves.into();
                return Some(state);
            }
        }
    }

    pub fn expand(&mut self, state: State) -> Result<(), Full> {
        let (here, spent) = (Levels::of(self.levels(state)), self.cost(state));
        let before = Levels::of(self.levels(self.parent(state)));
        let mut next = here;
        for at in 0..self.moves.len() {
            let action = self.moves[at];
            let litres = action.litres(&here, self.puzzle.capacities());
            if litres == 0 {
                continue;
            }
            action.apply(&mut next, self.puzzle.capacities());
            // Going back is never cheaper, and is not worth a look in the table.
            if next.iter().ne(before.iter()) {
                self.reach(&next, spent + self.puzzle.least().cost_of(action, litres), state)?;
            }
            next = here;
        }
        if self.len() > self.limit { Err(Full) } else { Ok(()) }
    }

    /// The moves from a state that are part of a cheapest way to where they lead.
    pub fn best_moves(&self, state: State) -> impl Iterator<Item = (Move, State)> {
        self.moves.iter().filter_map(move |action| {
            let step = Step::new(Levels::of(self.levels(state)), *action, self.puzzle.capacities());
            let next = self.find(&step.after)?;
            let is_best = self.cost(next) == self.cost(state) + self.puzzle.least().cost(&step);
            is_best.then_some((*action, next))
        })
    }

    fn find(&self, levels: &[u64]) -> Option<State> {
        self.index.find(levels, |state| self.levels(state).iter().eq(levels))
    }

    fn reach(&mut self, levels: &[u64], cost: Cost, parent: State) -> Result<(), Full> {
        let way = Way {
            amount: [(cost.amount >> 64) as u64, cost.amount as u64],
            moves: cost.moves as u32,
            parent,
        };
        let state = match self.find(levels) {
            Some(known) if self.cost(known) <= cost => return Ok(()),
            Some(known) => {
                self.ways[known as usize] = way;
                known
            }
            None => {
                self.levels
                    .try_reserve(levels.len())
                    .and(self.ways.try_reserve(1))
                    .map_err(|_| Full)?;
                let state = self.len() as State;
                self.index.insert(levels, state)?;
                self.levels.extend(levels);
                self.ways.push(way);
                state
            }
        };
        self.waiting.try_reserve(1).map_err(|_| Full)?;
        self.waiting.push(Reverse((
            way.amount[0],
            way.amount[1],
            cost.moves << 32 | u64::from(state),
        )));
        Ok(())
    }
}
