//! The optimum of many targets at once.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use super::{Budget, Limit, Optimum, Outcome, Progress, Reason, Solver, Survey, Work};
use super::{by_arithmetic, many_pots};
use crate::puzzle::{Family, MAX_LITRES, Place, Puzzle, UNLIMITED};

/// A table of all targets is made if it has at most this many sums for each target wanted, and in all.
const SUMS_PER_TARGET: u64 = 200;
const MOST_SUMS: u64 = 150_000_000;

/// Whether there is no end to the amounts that might be measured.
pub fn are_endless(puzzle: &Puzzle) -> bool {
    puzzle.has_tap() && puzzle.place().room(puzzle.capacities()) == UNLIMITED
}

/// The last target worth listing: the most that fits. A pot without limit has no such amount, so
/// it is given some way past the goal and the other pots.
pub fn largest_target(puzzle: &Puzzle) -> u64 {
    let last = match puzzle.place().room(puzzle.capacities()) {
        _ if are_endless(puzzle) => {
            2 * puzzle.goal().largest_amount().max(puzzle.capacities().total())
        }
        UNLIMITED => puzzle.start().total().max(1),
        _ if puzzle.place() == Place::Total => puzzle.capacities().total(),
        _ => puzzle.capacities().largest(),
    };
    last.min(MAX_LITRES)
}

/// The optimum of each target in a window.
pub struct Targets {
    puzzle: Puzzle,
    pub window: RangeInclusive<u64>,
    /// The moves for every target from 0, where one table gives them all.
    table: Vec<u32>,
    /// Or else the window's optima, unless they are quick to compute when asked for.
    found: Vec<Optimum>,
    /// How many states a search held, if one gave up.
    pub gave_up_at: Option<u64>,
}

impl Targets {
    /// The optimum of a target in the window.
    pub fn optimum(&self, target: u64) -> Optimum {
        if let Some(moves) = self.table.get(target as usize) {
            return if *moves < many_pots::UNREACHED {
                Optimum::Best((*moves).into())
            } else {
                Optimum::Impossible
            };
        }
        match self.found.get((target - self.window.start()) as usize) {
            Some(optimum) => *optimum,
            None => by_arithmetic(&self.puzzle.with_target(target))
                .as_ref()
                .map_or(Optimum::Impossible, Optimum::from),
        }
    }
}

pub struct TargetSearch {
    targets: Targets,
    limit: Limit,
    approach: Approach,
}

enum Approach {
    Done,
    /// Each target by itself, for a few targets of large pots.
    OneByOne(Option<Box<Solver>>),
    /// One search with no goal, until no target is left unsettled.
    Survey {
        survey: Box<Survey>,
        unsettled: usize,
    },
}

impl TargetSearch {
    pub fn new(puzzle: &Puzzle, window: RangeInclusive<u64>, limit: Limit) -> Self {
        let puzzle = puzzle.with_target(*window.start());
        let (mut table, count) = (Vec::new(), window.end() + 1 - window.start());
        let mut found = Vec::new();
        let approach = match puzzle.family() {
            Family::TwoPots | Family::Split { .. } => Approach::Done,
            Family::ManyPots { .. } => {
                if many_pots::table_size(&puzzle) > (SUMS_PER_TARGET * count).min(MOST_SUMS) {
                    Approach::OneByOne(None)
                } else {
                    table = many_pots::optima_up_to_largest(&puzzle);
                    Approach::Done
                }
            }
            Family::ByMoves | Family::ByCost => {
                let guess = |target| match Reason::by_arithmetic(&puzzle.with_target(target)) {
                    Some(_) => Optimum::Impossible,
                    None => Optimum::Searching,
                };
                found.extend(window.clone().map(guess));
                let unsettled = found.iter().filter(|it| **it == Optimum::Searching).count();
                let budget = Budget::from(limit).less(size_of_val(&found[..]));
                let survey = Box::new(Survey::new(&puzzle, *window.end(), budget));
                Approach::Survey { survey, unsettled }
            }
        };
        Self {
            targets: Targets { puzzle, window, table, found, gave_up_at: None },
            limit,
            approach,
        }
    }

    fn work(&mut self) -> ControlFlow<(), Progress> {
        let Targets { puzzle, window, found, gave_up_at, .. } = &mut self.targets;
        match &mut self.approach {
            Approach::Done => Break(()),
            Approach::OneByOne(solver) => {
                let target = window.start() + found.len() as u64;
                if target > *window.end() {
                    return Break(());
                }
                let begin = || Box::new(Solver::new(&puzzle.with_target(target), self.limit));
                if let Break(outcome) = solver.get_or_insert_with(begin).advance() {
                    if let Outcome::GaveUp { states } = outcome {
                        *gave_up_at = Some(states);
                    }
                    found.push(Optimum::from(&outcome));
                    *solver = None;
                }
                Continue(Progress { states: found.len() as u64, depth: 0 })
            }
            Approach::Survey { survey, unsettled } => {
                let advanced = survey.advance();
                for amount in &survey.measured {
                    let index = usize::try_from(amount.wrapping_sub(*window.start())).ok();
                    if let Some(slot @ Optimum::Searching) = index.and_then(|at| found.get_mut(at))
                    {
                        *slot = Optimum::Best(survey.cost().amount);
                        *unsettled -= 1;
                    }
                }
                let end = match advanced {
                    _ if *unsettled == 0 => Ok(()),
                    Continue(progress) => return Continue(progress),
                    Break(end) => end,
                };
                *gave_up_at = end.err().map(|gave_up| gave_up.states);
                for slot in found.iter_mut().filter(|slot| **slot == Optimum::Searching) {
                    *slot = if end.is_err() { Optimum::GaveUp } else { Optimum::Impossible };
                }
                Break(())
            }
        }
    }
}

impl Work for TargetSearch {
    type Output = Targets;

    fn advance(&mut self) -> ControlFlow<Targets, Progress> {
        self.work().map_break(|()| {
            let Targets { puzzle, window, table, found, gave_up_at } = &mut self.targets;
            Targets {
                puzzle: puzzle.clone(),
                window: window.clone(),
                table: std::mem::take(table),
                found: std::mem::take(found),
                gave_up_at: *gave_up_at,
            }
        })
    }
}
