//! Many puzzles with the same options, as a list gives them.

use super::validate::validate;
use super::{Goal, Options, Puzzle, PuzzleError, UNLIMITED, Unit};

/// Building each afresh would take half as long again as solving it, so one is changed in place.
pub struct Series {
    options: Options,
    /// The latest puzzle, and the unit that its numbers were written with.
    latest: Option<(Puzzle, Option<Unit>)>,
}

impl Series {
    pub fn new(options: Options) -> Self {
        Self { options, latest: None }
    }

    /// The same as [`Options::puzzle`].
    #[inline(always)]
    pub fn puzzle(&mut self, numbers: &[u64], unit: Option<Unit>) -> Result<&Puzzle, PuzzleError> {
        let is_renumbered = match &mut self.latest {
            Some((puzzle, None)) if unit.is_none() => renumber(puzzle, numbers),
            _ => false,
        };
        if !is_renumbered {
            self.latest = Some((self.options.puzzle(numbers, unit)?, unit));
        }
        Ok(&self.latest.as_ref().expect("it has just been made").0)
    }
}

/// Gives a puzzle new capacities and a new target, if they fit the rest of it.
#[inline(always)]
fn renumber(puzzle: &mut Puzzle, numbers: &[u64]) -> bool {
    let (Goal::Target(target, place), [capacities @ .., new_target]) = (&mut puzzle.goal, numbers)
    else {
        return false;
    };
    // Which pots have no limit is part of the rules.
    let is_limited = |(old, new): (&u64, &u64)| *old.max(new) != UNLIMITED;
    let fits = puzzle.capacities.iter().zip(capacities).all(is_limited)
        && validate(capacities, &puzzle.start, &Goal::Target(*new_target, *place)).is_ok();
    if fits {
        puzzle.capacities.0.iter_mut().zip(capacities).for_each(|(old, new)| *old = *new);
        *target = *new_target;
    }
    fits
}
