//! The one owner of long work. Only one task runs at a time, so the limit on memory holds for the
//! whole app, and one that is no longer asked for is dropped.

use std::ops::{ControlFlow, RangeInclusive};

use num_bigint::BigUint;

use crate::book::{Generator, Request};
use crate::lab::{Method, Recorder, TooLargeForExact, Trace};
use crate::puzzle::Puzzle;
use crate::solve::{Counting, TargetSearch, Targets, Work};
use crate::solve::{Limit, Nearest, NearestSearch, Outcome, Progress, Solver};

/// The most states that the Search view follows.
const MOST_RECORDED: u64 = 5_000;

/// Giving back the memory of more states than this would hold up a key.
const MANY_STATES: u64 = 500_000;

/// What a screen is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Outcome(Puzzle),
    Nearest(Puzzle),
    PlanCount(Puzzle),
    Targets(Puzzle, RangeInclusive<u64>),
    Recording(Puzzle, Method),
    NewPuzzles(Request),
}

pub enum Done {
    Outcome(Puzzle, Outcome),
    Nearest(Nearest),
    /// None if it is not cheap to know.
    PlanCount(Option<BigUint>),
    Targets(Targets),
    Recording(Result<Trace, TooLargeForExact>),
    NewPuzzles(Vec<Puzzle>),
}

impl Task {
    /// Whether the screen has nothing to show without it.
    pub fn holds_up_the_screen(&self) -> bool {
        matches!(self, Self::Recording(..) | Self::NewPuzzles(_))
    }
}

type Job = Box<dyn FnMut() -> ControlFlow<Done, Progress> + Send>;

fn job<W: Work + Send + 'static>(
    mut work: W,
    done: impl Fn(W::Output) -> Done + Send + 'static,
) -> Job {
    Box::new(move || work.advance().map_break(&done))
}

pub struct Worker {
    limit: Limit,
    running: Option<(Task, Job)>,
    progress: Progress,
}

impl Worker {
    pub fn new(limit: Limit) -> Self {
        Self { limit, running: None, progress: Progress::default() }
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn task(&self) -> Option<&Task> {
        self.running.as_ref().map(|(task, _)| task)
    }

    /// Does a slice of a task, and gives what came of it if that was the last.
    pub fn advance(&mut self, task: Option<Task>) -> Option<Done> {
        if self.task() != task.as_ref() {
            self.stop();
            self.progress = Progress::default();
            self.running = task.map(|task| (task.clone(), self.start(task)));
        }
        match self.running.as_mut()?.1() {
            ControlFlow::Continue(progress) => {
                self.progress = progress;
                None
            }
            ControlFlow::Break(done) => {
                self.stop();
                Some(done)
            }
        }
    }

    fn stop(&mut self) {
        let spent = self.running.take();
        if self.progress.states > MANY_STATES {
            // Where there are no threads, this fails and drops it here.
            _ = std::thread::Builder::new().spawn(move || drop(spent));
        }
    }

    fn start(&self, task: Task) -> Job {
        match task {
            Task::Outcome(puzzle) => job(Solver::new(&puzzle, self.limit), move |outcome| {
                Done::Outcome(puzzle.clone(), outcome)
            }),
            Task::Nearest(puzzle) => job(NearestSearch::new(&puzzle, self.limit), Done::Nearest),
            Task::PlanCount(puzzle) => job(Counting::briefly(&puzzle, self.limit), |census| {
                Done::PlanCount(census.ok().map(|census| census.count))
            }),
            Task::Targets(puzzle, window) => {
                job(TargetSearch::new(&puzzle, window, self.limit), Done::Targets)
            }
            Task::Recording(puzzle, method) => {
                let most = self.limit.at_most(MOST_RECORDED) as usize;
                job(Recorder::new(&puzzle, method, most), Done::Recording)
            }
            Task::NewPuzzles(request) => {
                job(Generator::new(request), |made| Done::NewPuzzles(made.unwrap_or_default()))
            }
        }
    }
}
