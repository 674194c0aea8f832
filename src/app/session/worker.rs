//! The one owner of long work. It holds one large search at a time, so the limit on memory holds for
//! the whole app, and one that is no longer asked for is dropped.

use std::ops::{ControlFlow, RangeInclusive};

use num_bigint::BigUint;

use crate::lab::{Method, Recorder, Trace, Unusable};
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
    Recording(Puzzle, Box<Method>),
}

pub enum Done {
    Outcome(Puzzle, Outcome),
    Nearest(Nearest),
    /// None if it is not cheap to know.
    PlanCount(Option<BigUint>),
    Targets(Targets),
    Recording(Box<Result<Trace, Unusable>>),
}

impl Task {
    /// Whether the screen has nothing to show without it. Such a task is small.
    pub fn is_urgent(&self) -> bool {
        matches!(self, Self::Recording(..))
    }

    fn start(self, limit: Limit) -> Job {
        match self {
            Self::Outcome(puzzle) => job(Solver::new(&puzzle, limit), move |outcome| {
                Done::Outcome(puzzle.clone(), outcome)
            }),
            Self::Nearest(puzzle) => job(NearestSearch::new(&puzzle, limit), Done::Nearest),
            Self::PlanCount(puzzle) => job(Counting::briefly(&puzzle, limit), |census| {
                Done::PlanCount(census.ok().map(|census| census.count))
            }),
            Self::Targets(puzzle, window) => {
                job(TargetSearch::new(&puzzle, window, limit), Done::Targets)
            }
            Self::Recording(puzzle, method) => {
                let most = limit.at_most(MOST_RECORDED) as usize;
                job(Recorder::new(&puzzle, *method, most), |recorded| {
                    Done::Recording(recorded.into())
                })
            }
        }
    }
}

type Job = Box<dyn FnMut() -> ControlFlow<Done, Progress> + Send>;

fn job<W: Work + Send + 'static>(
    mut work: W,
    done: impl Fn(W::Output) -> Done + Send + 'static,
) -> Job {
    Box::new(move || work.advance().map_break(&done))
}

struct Running {
    task: Task,
    job: Job,
    progress: Progress,
}

pub struct Worker {
    limit: Limit,
    urgent: Option<Running>,
    /// It waits while there is an urgent task, and then goes on where it was.
    patient: Option<Running>,
}

impl Worker {
    pub fn new(limit: Limit) -> Self {
        Self { limit, urgent: None, patient: None }
    }

    pub fn progress(&self) -> Progress {
        self.urgent.as_ref().or(self.patient.as_ref()).map(|it| it.progress).unwrap_or_default()
    }

    pub fn is_at(&self, task: &Task) -> bool {
        self.urgent.iter().chain(&self.patient).any(|running| running.task == *task)
    }

    /// Does a slice of a task, and gives what came of it if that was the last.
    pub fn advance(&mut self, task: Option<Task>) -> Option<Done> {
        let slot = if task.as_ref().is_some_and(Task::is_urgent) {
            &mut self.urgent
        } else {
            self.urgent = None;
            &mut self.patient
        };
        if slot.as_ref().map(|running| &running.task) != task.as_ref() {
            discard(slot.take());
            let task = task?;
            let job = task.clone().start(self.limit);
            *slot = Some(Running { task, job, progress: Progress::default() });
        }
        let running = slot.as_mut()?;
        match (running.job)() {
            ControlFlow::Continue(progress) => {
                running.progress = progress;
                None
            }
            ControlFlow::Break(done) => {
                discard(slot.take());
                Some(done)
            }
        }
    }
}

fn discard(spent: Option<Running>) {
    if spent.as_ref().is_some_and(|spent| spent.progress.states > MANY_STATES) {
        // Where there are no threads, this fails and drops it here.
        _ = std::thread::Builder::new().spawn(move || drop(spent));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    #[test]
    fn a_search_keeps_its_place_while_another_is_recorded() {
        let five = puzzle("23 25 27 29 31 --levels 11,13,7,20,0");
        let (mut worker, outcome) = (Worker::new(Limit::Memory), Task::Outcome(five.clone()));
        (0..100).for_each(|_| assert!(worker.advance(Some(outcome.clone())).is_none()));
        let before = worker.progress().states;
        while worker.advance(Some(Task::Recording(five.clone(), Method::USUAL.into()))).is_none() {}
        worker.advance(Some(outcome));
        assert!(before > 1000 && worker.progress().states >= before, "{before}");
    }
}
