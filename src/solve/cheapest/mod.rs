//! Searching by cost: for one cheapest plan, for every amount's optimum, or for all optimal plans.

mod census;
mod graph;
mod index;

use std::ops::ControlFlow::{self, Break, Continue};

pub use census::Counting;

use super::list::List;
use super::{Limit, Outcome, Plan, Progress, Reason, Survey, Work};
use crate::puzzle::{Cost, Move, Puzzle};
use graph::{Full, Graph, State};

/// States to settle, and moves of a plan to write, between looks at the outside world.
const SLICE: usize = 32;
const MOVES_PER_SLICE: usize = 2048;

pub struct Cheapest {
    graph: Graph,
    /// Once the goal is found: how far back its links have been followed, and their moves.
    retraced: Option<State>,
    backwards: Vec<Move>,
    plan: List,
}

impl Cheapest {
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        Self {
            graph: Graph::new(puzzle, limit),
            retraced: None,
            backwards: Vec::new(),
            plan: List::new(puzzle),
        }
    }

    fn search(&mut self) -> Option<Outcome> {
        for _ in 0..SLICE {
            let Some(state) = self.graph.settle() else {
                return Some(Outcome::Impossible(Reason::Exhausted {
                    states: self.graph.len() as u64,
                }));
            };
            if self.graph.is_goal(state) {
                self.retraced = Some(state);
                break;
            } else if let Err(Full) = self.graph.expand(state) {
                return Some(Outcome::GaveUp { states: self.graph.progress().states });
            }
        }
        None
    }

    fn retrace(&mut self, mut state: State) -> Option<Outcome> {
        for _ in 0..MOVES_PER_SLICE {
            if state != 0 {
                let parent = self.graph.parent(state);
                self.backwards
                    .extend(Move::between(self.graph.levels(parent), self.graph.levels(state)));
                state = parent;
            } else if let Some(action) = self.backwards.pop() {
                self.plan.push(action);
            } else {
                let plan = std::mem::replace(&mut self.plan, List::new(&self.graph.puzzle));
                return Some(Outcome::Solved(Plan::from(plan)));
            }
        }
        self.retraced = Some(state);
        None
    }
}

impl Work for Cheapest {
    type Output = Outcome;

    fn advance(&mut self) -> ControlFlow<Outcome, Progress> {
        let outcome = match self.retraced {
            Some(state) => self.retrace(state),
            None => self.search(),
        };
        outcome.map_or(Continue(self.graph.progress()), Break)
    }
}

pub struct CostSurvey(Graph);

impl CostSurvey {
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        Self(Graph::new(puzzle, limit))
    }
}

impl Survey for CostSurvey {
    fn advance(&mut self, visit: &mut dyn FnMut(u64, Cost)) -> Option<bool> {
        let graph = &mut self.0;
        for _ in 0..SLICE {
            let Some(state) = graph.settle() else { return Some(true) };
            graph
                .puzzle
                .place()
                .measure(graph.levels(state), |amount| visit(amount, graph.cost(state)));
            if let Err(Full) = graph.expand(state) {
                return Some(false);
            }
        }
        None
    }

    fn progress(&self) -> Progress {
        self.0.progress()
    }
}
