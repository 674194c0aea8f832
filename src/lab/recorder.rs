//! Recording a teaching search and judging its heuristic, as work that is done in slices.

use std::ops::ControlFlow::{self, Break, Continue};
use std::task::Poll::{self, Pending, Ready};
use std::task::ready;

use super::distances::Distances;
use super::heuristic::Guide;
use super::judge::Judge;
use super::mapping::MOST_MAPPED;
use super::search::Textbook;
use super::{Judgement, Method, Trace, Unusable};
use crate::puzzle::Puzzle;
use crate::solve::{Progress, Work};

/// Moves to try in a slice.
const SLICE: usize = 1000;

pub struct Recorder {
    /// None once the trace has been handed over.
    search: Option<Textbook>,
    distances: Distances,
    judge: Option<Judge>,
}

impl Recorder {
    /// Follows a search until it ends or has added more than `most` states, and maps no more.
    pub fn new(puzzle: &Puzzle, method: Method, most: usize) -> Self {
        Self::of(Textbook::new(puzzle, method, most, true), most)
    }

    /// For a model answer, whose word on the heuristic is worth a wait. It may want only the `first`
    /// few expansions.
    pub fn thorough(puzzle: &Puzzle, method: Method, most: usize, first: Option<usize>) -> Self {
        Self::of(Textbook::new(puzzle, method, most, true).stopping_after(first), MOST_MAPPED)
    }

    /// For only the counts and the plan, in far less memory.
    pub fn summary(puzzle: &Puzzle, method: Method, most: usize) -> Self {
        Self::of(Textbook::new(puzzle, method, most, false), MOST_MAPPED)
    }

    fn of(search: Textbook, most_mapped: usize) -> Self {
        let distances = Distances::new(&search.trace.puzzle, most_mapped);
        Self { search: Some(search), distances, judge: None }
    }

    fn work(&mut self, search: &mut Textbook) -> Poll<Result<(), Unusable>> {
        for _ in 0..SLICE / search.moves_per_turn().max(1) {
            if search.has_ended() {
                search.trace.judgement = ready!(self.judge(&search.trace))?;
                return Ready(Ok(()));
            }
            for levels in search.distances_needed() {
                ready!(self.distances.poll(&levels)).ok_or(Unusable::TooLargeForExact)?;
            }
            search.take_turn(&self.distances)?;
        }
        Pending
    }

    fn judge(&mut self, trace: &Trace) -> Poll<Result<Option<Judgement>, Unusable>> {
        let Method { strategy, heuristic, .. } = &trace.method;
        if !strategy.uses_heuristic() || heuristic.is_always_sound() {
            return Ready(Ok(strategy.uses_heuristic().then_some(Judgement::SOUND)));
        }
        let judge = self.judge.get_or_insert_with(|| {
            let guide = Guide::of(heuristic).expect("the exact heuristic is sound");
            Judge::new(guide, trace)
        });
        judge.poll(&trace.puzzle, &mut self.distances).map_ok(Some)
    }
}

impl Work for Recorder {
    type Output = Result<Trace, Unusable>;

    fn advance(&mut self) -> ControlFlow<Self::Output, Progress> {
        let mut search = self.search.take().expect("spent work is not advanced");
        match self.work(&mut search) {
            Ready(done) => Break(done.map(|()| search.trace)),
            Pending => Continue(self.search.insert(search).progress()),
        }
    }
}
