//! What can be measured instead of an impossible target.

use std::ops::ControlFlow::{self, Break};

use super::{GaveUp, Limit, Outcome, Progress, Survey, Work, capacity_gcd, remainders};
use crate::puzzle::{Least, MAX_LITRES, Puzzle};

/// The measurable amounts closest to an impossible target, on either side of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nearest {
    Searching,
    Found(Vec<u64>),
    GaveUp { states: u64 },
}

impl Nearest {
    /// Whether there is a target, and it is impossible.
    pub fn is_wanted(puzzle: &Puzzle, outcome: &Outcome) -> bool {
        puzzle.goal().target().is_some() && matches!(outcome, Outcome::Impossible(_))
    }
}

/// An amount below the target and one above it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Sides([Option<u64>; 2]);

impl Sides {
    /// An empty pot measures nothing, so 0 is never offered.
    fn tighten(&mut self, target: u64, amount: u64) {
        let [below, above] = &mut self.0;
        if (1..target).contains(&amount) {
            *below = (*below).max(Some(amount));
        } else if amount > target {
            *above = Some(above.map_or(amount, |above| above.min(amount)));
        }
    }

    fn found(self) -> Nearest {
        Nearest::Found(self.0.into_iter().flatten().collect())
    }
}

pub struct NearestSearch {
    target: u64,
    /// The closest that arithmetic allows. With every move allowed they can be reached.
    bounds: Sides,
    measured: Sides,
    survey: Option<Survey>,
}

impl NearestSearch {
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let target = puzzle.goal().target().map_or(0, |(target, _)| target);
        let gcd = capacity_gcd(puzzle);
        let water = if puzzle.has_tap() { MAX_LITRES } else { puzzle.start().total() };
        let most = puzzle.place().room(puzzle.capacities()).min(water);
        let base = target.min(most) / gcd * gcd;
        let around =
            |remainder| [base.saturating_sub(gcd), base, base + gcd].map(|base| base + remainder);
        let mut bounds = Sides::default();
        for amount in remainders(puzzle, gcd).into_iter().flat_map(around) {
            if amount <= most {
                bounds.tighten(target, amount);
            }
        }
        // What can be reached does not depend on the cost, and this is the quickest to search by.
        let by_moves = puzzle.clone().with_least(Least::Moves);
        let survey = (!puzzle.rules().are_open()).then(|| Survey::new(&by_moves, limit));
        Self { target, bounds, measured: Sides::default(), survey }
    }
}

impl Work for NearestSearch {
    type Output = Nearest;

    fn advance(&mut self) -> ControlFlow<Nearest, Progress> {
        let Some(survey) = &mut self.survey else { return Break(self.bounds.found()) };
        let advanced = survey.advance();
        survey.measured.iter().for_each(|(amount, _)| self.measured.tighten(self.target, *amount));
        if self.measured == self.bounds {
            return Break(self.measured.found());
        }
        advanced.map_break(|end| match end {
            Ok(()) => self.measured.found(),
            Err(GaveUp { states }) => Nearest::GaveUp { states },
        })
    }
}
