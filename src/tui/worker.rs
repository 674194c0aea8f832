//! The one owner of the running search. Only one runs at a time, so the limit on memory holds for
//! the whole app, and one that is no longer asked for is dropped.

use std::ops::{ControlFlow, RangeInclusive};

use num_bigint::BigUint;

use crate::puzzle::Puzzle;
use crate::solve::{Counting, TargetSearch, Targets, Work};
use crate::solve::{Limit, Nearest, NearestSearch, Outcome, Progress, Solver};

/// What a screen is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Outcome(Puzzle),
    Nearest(Puzzle),
    PlanCount(Puzzle),
    Targets(Puzzle, RangeInclusive<u64>),
}

pub enum Answer {
    Outcome(Puzzle, Outcome),
    Nearest(Nearest),
    /// None if it is not cheap to know.
    PlanCount(Option<BigUint>),
    Targets(Targets),
}

/// Giving back the memory of more states than this would hold up a key.
const MANY_STATES: u64 = 500_000;

type Job = Box<dyn FnMut() -> ControlFlow<Answer, Progress> + Send>;

fn job<W: Work + Send + 'static>(
    mut work: W,
    answer: impl Fn(W::Output) -> Answer + Send + 'static,
) -> Job {
    Box::new(move || work.advance().map_break(&answer))
}

pub struct Worker {
    limit: Limit,
    running: Option<(Question, Job)>,
    progress: Progress,
}

impl Worker {
    pub fn new(limit: Limit) -> Self {
        Self { limit, running: None, progress: Progress::default() }
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Does a slice of the work on a question, and gives the answer if that was the last.
    pub fn advance(&mut self, question: Option<Question>) -> Option<Answer> {
        if self.running.as_ref().map(|(running, _)| running) != question.as_ref() {
            self.stop();
            self.progress = Progress::default();
            self.running = question.map(|question| (question.clone(), self.start(question)));
        }
        match self.running.as_mut()?.1() {
            ControlFlow::Continue(progress) => {
                self.progress = progress;
                None
            }
            ControlFlow::Break(answer) => {
                self.stop();
                Some(answer)
            }
        }
    }

    fn stop(&mut self) {
        let spent = self.running.take();
        if self.progress.states > MANY_STATES {
            _ = std::thread::Builder::new().spawn(move || drop(spent));
        }
    }

    fn start(&self, question: Question) -> Job {
        match question {
            Question::Outcome(puzzle) => job(Solver::new(&puzzle, self.limit), move |outcome| {
                Answer::Outcome(puzzle.clone(), outcome)
            }),
            Question::Nearest(puzzle) => {
                job(NearestSearch::new(&puzzle, self.limit), Answer::Nearest)
            }
            Question::PlanCount(puzzle) => job(Counting::briefly(&puzzle, self.limit), |census| {
                Answer::PlanCount(census.ok().map(|census| census.count))
            }),
            Question::Targets(puzzle, window) => {
                job(TargetSearch::new(&puzzle, window, self.limit), Answer::Targets)
            }
        }
    }
}
