//! All the optimal plans: counted without being listed, and listed without being held.

use std::ops::ControlFlow::{self, Break, Continue};

use foldhash::HashMap;
use num_bigint::BigUint;

use super::SLICE;
use super::graph::{Full, Graph, State};
use crate::puzzle::{Cost, Move, Puzzle};
use crate::solve::{Limit, Progress, Work};

/// What the counts of one layer may take. A count can have as many bits as a plan has moves.
const MOST_LAYER_BITS: u64 = 8 * (48 << 20);

pub struct Census {
    graph: Graph,
    /// For each state, whether some optimal plan passes through it.
    is_on_a_plan: Vec<bool>,
    pub count: BigUint,
}

impl Census {
    /// Hands each optimal plan to `visit`, until that fails.
    pub fn for_each<E>(&self, mut visit: impl FnMut(&[Move]) -> Result<(), E>) -> Result<(), E> {
        let mut moves = Vec::new();
        // Each state still to go to, with the number of moves before the one that leads there.
        let mut waiting: Vec<(State, usize, Option<Move>)> =
            Vec::from_iter(self.is_on_a_plan[0].then_some((0, 0, None)));
        while let Some((state, made, action)) = waiting.pop() {
            moves.truncate(made);
            moves.extend(action);
            if self.graph.is_goal(state) {
                visit(&moves)?;
                continue;
            }
            let first = waiting.len();
            let onward =
                self.graph.best_moves(state).filter(|(_, next)| self.is_on_a_plan[*next as usize]);
            waiting.extend(onward.map(|(action, next)| (next, moves.len(), Some(action))));
            waiting[first..].reverse();
        }
        Ok(())
    }
}

/// Settles every state that costs no more than the optimum, and then counts back from the goals.
pub struct Counting {
    census: Option<Census>,
    settled: Vec<State>,
    optimum: Option<Cost>,
    tally: Option<Tally>,
}

/// In how many ways an optimal plan goes on from each state. A best move leads from one layer of
/// states to the next, by their number of moves, so only two layers are held.
#[derive(Default)]
struct Tally {
    moves: u64,
    layer: HashMap<State, BigUint>,
    layer_bits: u64,
    next_layer: HashMap<State, BigUint>,
}

impl Counting {
    /// For where the count is only a remark, and not worth a wait.
    pub fn briefly(puzzle: &Puzzle, limit: Limit) -> Self {
        Self::new(puzzle, Limit::States(limit.at_most(20_000)))
    }

    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let graph = Graph::new(puzzle, limit);
        let census = Census { graph, is_on_a_plan: Vec::new(), count: BigUint::ZERO };
        Self { census: Some(census), settled: Vec::new(), optimum: None, tally: None }
    }

    /// Deals with one state, and says whether there was one.
    fn step(&mut self, census: &mut Census) -> Result<bool, Full> {
        if let Some(tally) = &mut self.tally {
            let Some(state) = self.settled.pop() else { return Ok(false) };
            return tally.count(state, census).map(|()| true);
        }
        let graph = &mut census.graph;
        let next = graph.settle();
        match next.filter(|state| self.optimum.is_none_or(|best| graph.cost(*state) == best)) {
            Some(state) if graph.is_goal(state) => {
                self.optimum = Some(graph.cost(state));
                self.settled.push(state);
            }
            Some(state) if self.optimum.is_none() => {
                self.settled.push(state);
                graph.expand(state)?;
            }
            Some(_) => {}
            None => {
                self.settled.sort_unstable_by_key(|state| graph.cost(*state).moves);
                census.is_on_a_plan = vec![false; graph.len()];
                self.tally = Some(Tally::default());
            }
        }
        Ok(true)
    }
}

impl Tally {
    fn count(&mut self, state: State, census: &mut Census) -> Result<(), Full> {
        let moves = census.graph.cost(state).moves;
        if moves != self.moves {
            *self = Self { moves, next_layer: std::mem::take(&mut self.layer), ..Self::default() };
        }
        let onward = census.graph.best_moves(state).filter_map(|(_, to)| self.next_layer.get(&to));
        let ways: BigUint = if census.graph.is_goal(state) { 1u8.into() } else { onward.sum() };
        if ways != BigUint::ZERO {
            census.is_on_a_plan[state as usize] = true;
            self.layer_bits += ways.bits();
            if state == 0 {
                census.count = ways.clone();
            }
            self.layer.insert(state, ways);
        }
        if self.layer_bits > MOST_LAYER_BITS { Err(Full) } else { Ok(()) }
    }
}

impl Work for Counting {
    /// The error is how many states the search held when it gave up.
    type Output = Result<Census, u64>;

    fn advance(&mut self) -> ControlFlow<Self::Output, Progress> {
        let Some(mut census) = self.census.take() else { return Break(Err(0)) };
        for _ in 0..SLICE {
            match self.step(&mut census) {
                Ok(true) => {}
                Ok(false) => return Break(Ok(census)),
                Err(Full) => return Break(Err(census.graph.progress().states)),
            }
        }
        Continue(self.census.insert(census).graph.progress())
    }
}
