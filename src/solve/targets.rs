//! The optimum of many targets at once, from at most one search.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use super::{Limit, Optimum, Progress, Reason, Survey, Work, by_arithmetic, two_pots};
use crate::puzzle::{MAX_LITRES, Place, Puzzle};

/// The last target worth listing: the largest capacity, or for a total all of them together.
pub fn largest_target(puzzle: &Puzzle) -> u64 {
    match puzzle.place() {
        Place::Total => puzzle.capacities().total().min(MAX_LITRES),
        _ => puzzle.capacities().largest(),
    }
}

/// The optimum of each target in a window.
pub struct Targets {
    puzzle: Puzzle,
    pub window: RangeInclusive<u64>,
    /// Empty for two pots, whose answers are computed when asked for.
    found: Vec<Optimum>,
    /// How many states the search held, if it gave up.
    pub gave_up_at: Option<u64>,
}

impl Targets {
    /// The optimum of a target in the window.
    pub fn optimum(&self, target: u64) -> Optimum {
        if two_pots::applies(&self.puzzle) {
            let outcome = by_arithmetic(&self.puzzle.with_target(target));
            outcome.as_ref().map_or(Optimum::Impossible, Optimum::from)
        } else {
            self.found[(target - self.window.start()) as usize]
        }
    }
}

pub struct TargetSearch {
    targets: Targets,
    unsettled: usize,
    survey: Option<Survey>,
}

impl TargetSearch {
    pub fn new(puzzle: &Puzzle, window: RangeInclusive<u64>, limit: Limit) -> Self {
        let guess = |target| match Reason::by_arithmetic(&puzzle.with_target(target)) {
            Some(_) => Optimum::Impossible,
            None => Optimum::Searching,
        };
        let found: Vec<_> = if two_pots::applies(puzzle) {
            Vec::new()
        } else {
            window.clone().map(guess).collect()
        };
        let unsettled = found.iter().filter(|optimum| **optimum == Optimum::Searching).count();
        Self {
            targets: Targets { puzzle: puzzle.clone(), window, found, gave_up_at: None },
            unsettled,
            survey: (unsettled > 0).then(|| Survey::new(puzzle, limit)),
        }
    }
}

impl Work for TargetSearch {
    type Output = Targets;

    fn advance(&mut self) -> ControlFlow<Targets, Progress> {
        let Targets { puzzle, window, found, .. } = &mut self.targets;
        let mut gave_up_at = None;
        if let Some(survey) = &mut self.survey {
            survey.advance(|amount, moves| {
                let index = usize::try_from(amount.wrapping_sub(*window.start())).ok();
                if let Some(slot @ Optimum::Searching) = index.and_then(|at| found.get_mut(at)) {
                    *slot = Optimum::Moves(moves);
                    self.unsettled -= 1;
                }
            });
            if self.unsettled > 0 && !survey.has_ended() {
                return Continue(survey.progress());
            }
            let gave_up = self.unsettled > 0 && !survey.is_complete();
            gave_up_at = gave_up.then(|| survey.progress().states);
            for slot in found.iter_mut().filter(|slot| **slot == Optimum::Searching) {
                *slot = if gave_up { Optimum::GaveUp } else { Optimum::Impossible };
            }
        }
        let found = std::mem::take(found);
        Break(Targets { puzzle: puzzle.clone(), window: window.clone(), found, gave_up_at })
    }
}
