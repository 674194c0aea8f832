//! All the optimal plans: counted without being listed, and listed without being held.

use std::ops::ControlFlow::{self, Break, Continue};

use foldhash::HashMap;
use num_bigint::BigUint;

use super::SLICE;
use super::graph::{Full, Graph, State};
use crate::puzzle::{Cost, Move, Puzzle};
use crate::solve::{Limit, Progress, Work};

pub struct Census {
    graph: Graph,
    /// For each state on some optimal plan, in how many ways such a plan goes on from it.
    onwards: HashMap<State, BigUint>,
}

impl Census {
    pub fn count(&self) -> BigUint {
        self.onwards.get(&0).cloned().unwrap_or_default()
    }

    /// Hands each optimal plan to `visit`, until that fails.
    pub fn for_each<E>(&self, mut visit: impl FnMut(&[Move]) -> Result<(), E>) -> Result<(), E> {
        let mut moves = Vec::new();
        // Each state still to go to, with the number of moves before the one that leads there.
        let mut waiting: Vec<(State, usize, Option<Move>)> =
            Vec::from_iter(self.onwards.get(&0).map(|_| (0, 0, None)));
        while let Some((state, made, action)) = waiting.pop() {
            moves.truncate(made);
            moves.extend(action);
            if self.graph.is_goal(state) {
                visit(&moves)?;
                continue;
            }
            let first = waiting.len();
            let onward =
                self.graph.best_moves(state).filter(|(_, next)| self.onwards.contains_key(next));
            waiting.extend(onward.map(|(action, next)| (next, moves.len(), Some(action))));
            waiting[first..].reverse();
        }
        Ok(())
    }
}

/// Settles every state that costs no more than the optimum, and then counts back from the dearest.
pub struct Counting {
    census: Option<Census>,
    settled: Vec<State>,
    optimum: Option<Cost>,
    is_counting: bool,
}

impl Counting {
    /// For where the count is only a remark, and not worth a wait.
    pub fn briefly(puzzle: &Puzzle, limit: Limit) -> Self {
        Self::new(puzzle, Limit::States(limit.at_most(20_000)))
    }

    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let census = Census { graph: Graph::new(puzzle, limit), onwards: HashMap::default() };
        Self { census: Some(census), settled: Vec::new(), optimum: None, is_counting: false }
    }

    /// Deals with one state, and says whether there was one.
    fn step(&mut self, Census { graph, onwards }: &mut Census) -> Result<bool, Full> {
        if self.is_counting {
            let Some(state) = self.settled.pop() else { return Ok(false) };
            let ways: BigUint =
                graph.best_moves(state).filter_map(|(_, next)| onwards.get(&next)).sum();
            if ways != BigUint::ZERO {
                onwards.insert(state, ways);
            }
            return Ok(true);
        }
        match graph
            .settle()
            .filter(|state| self.optimum.is_none_or(|best| graph.cost(*state) == best))
        {
            None => self.is_counting = true,
            Some(state) if graph.is_goal(state) => {
                self.optimum = Some(graph.cost(state));
                onwards.insert(state, 1u8.into());
            }
            Some(state) if self.optimum.is_none() => {
                self.settled.push(state);
                graph.expand(state)?;
            }
            Some(_) => {}
        }
        Ok(true)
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
