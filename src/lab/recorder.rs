//! Recording a teaching search and judging its heuristic, as work that is done in slices.

use std::ops::ControlFlow::{self, Break, Continue};
use std::task::Poll::{self, Pending, Ready};
use std::task::ready;

use super::distances::Distances;
use super::search::Textbook;
use super::{Admissibility, Method, TooLargeForExact, Trace};
use crate::puzzle::{Levels, Puzzle};
use crate::solve::{Progress, Work};

/// Moves to try, or states to judge, in a slice.
const SLICE: usize = 4000;

/// The most states that are mapped out to learn their true distances.
const MOST_MAPPED: usize = 200_000;

/// How many states are tried for an overestimate, where each takes the solver.
const MOST_SOLVED: usize = 100;

pub struct Recorder {
    /// None once the trace has been handed over.
    search: Option<Textbook>,
    distances: Distances,
    /// How many states have been tried for an overestimate.
    judged: usize,
}

impl Recorder {
    /// Follows a search until it ends or has added more than `most` states, and maps no more.
    pub fn new(puzzle: &Puzzle, method: Method, most: usize) -> Self {
        Self::of(Textbook::new(puzzle, method, most, true), most.min(MOST_MAPPED))
    }

    /// For a model answer, whose word on the heuristic is worth a wait.
    pub fn thorough(puzzle: &Puzzle, method: Method, most: usize) -> Self {
        Self::of(Textbook::new(puzzle, method, most, true), MOST_MAPPED)
    }

    /// For only the counts and the plan, in far less memory.
    pub fn summary(puzzle: &Puzzle, method: Method, most: usize) -> Self {
        Self::of(Textbook::new(puzzle, method, most, false), MOST_MAPPED)
    }

    fn of(search: Textbook, most_mapped: usize) -> Self {
        let distances = Distances::new(&search.trace.puzzle, most_mapped);
        Self { search: Some(search), distances, judged: 0 }
    }

    fn work(&mut self, search: &mut Textbook) -> Poll<Result<(), TooLargeForExact>> {
        for _ in 0..SLICE / search.moves_per_turn().max(1) {
            if search.has_ended() {
                search.trace.admissibility = ready!(self.judge(&search.trace));
                return Ready(Ok(()));
            }
            for levels in search.distances_needed() {
                ready!(self.distances.poll(&levels))?;
            }
            search.take_turn(&self.distances);
        }
        Pending
    }

    fn judge(&mut self, trace: &Trace) -> Poll<Option<Admissibility>> {
        let Method { strategy, heuristic, .. } = trace.method;
        if !(strategy.uses_heuristic() && heuristic.may_overestimate()) {
            return Ready(strategy.uses_heuristic().then_some(Admissibility::Holds));
        }
        for _ in 0..SLICE {
            let levels = match self.next_to_judge(trace) {
                Continue(levels) => levels,
                Break(verdict) => return Ready(Some(verdict)),
            };
            let Ok(truth) = ready!(self.distances.poll(&levels)) else {
                return Ready(Some(Admissibility::Unknown));
            };
            let estimate = heuristic.estimate(&trace.puzzle, &levels).unwrap_or(truth);
            if estimate > truth {
                return Ready(Some(Admissibility::Fails { levels, estimate, truth }));
            }
            self.judged += 1;
        }
        Pending
    }

    /// Of all the states if they have been mapped, or else of the first that the search found.
    fn next_to_judge(&self, trace: &Trace) -> ControlFlow<Admissibility, Levels> {
        let (next, otherwise) = match self.distances.all_states() {
            Some(states) => (states.get(self.judged).copied(), Admissibility::Holds),
            None => {
                let node = trace.nodes().get(self.judged).filter(|_| self.judged < MOST_SOLVED);
                (node.map(|node| node.levels), Admissibility::Unknown)
            }
        };
        next.map_or(Break(otherwise), Continue)
    }
}

impl Work for Recorder {
    type Output = Result<Trace, TooLargeForExact>;

    fn advance(&mut self) -> ControlFlow<Self::Output, Progress> {
        let mut search = self.search.take().expect("spent work is not advanced");
        match self.work(&mut search) {
            Ready(done) => Break(done.map(|()| search.trace)),
            Pending => Continue(self.search.insert(search).progress()),
        }
    }
}
