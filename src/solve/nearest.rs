//! What can be measured instead of an impossible target.

use std::ops::ControlFlow::{self, Break};

use super::{GaveUp, Limit, Outcome, Progress, Split, Survey, Work, capacity_gcd, remainders};
use crate::puzzle::{Family, Goal, Least, MAX_LITRES, Place, Pot, Puzzle};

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
        } else if (target + 1..=MAX_LITRES).contains(&amount) {
            *above = Some(above.map_or(amount, |above| above.min(amount)));
        }
    }

    fn found(self) -> Nearest {
        Nearest::Found(self.0.into_iter().flatten().collect())
    }
}

/// The amounts on either side of a target that arithmetic allows. With every move they can be reached.
fn candidates(puzzle: &Puzzle, target: u64) -> impl Iterator<Item = u64> + use<> {
    let gcd = capacity_gcd(puzzle);
    let water = if puzzle.has_tap() { u64::MAX } else { puzzle.start().total() };
    let most = puzzle.place().room(puzzle.capacities()).min(water);
    let base = target.min(most) / gcd * gcd;
    let around = move |rest| [base.saturating_sub(gcd), base, base + gcd].map(|base| base + rest);
    remainders(puzzle, gcd).into_iter().flat_map(around).filter(move |amount| *amount <= most)
}

/// The same for a split, where they are all the pair's to reach.
fn split_candidates(split: &Split, target: u64, place: Place) -> Vec<u64> {
    let in_pair = |place, near| candidates(&split.pair.with_goal(Goal::Target(0, place)), near);
    let is_asked = |pot: Pot| place.admits(pot);
    let mut amounts = Vec::from_iter((place == Place::Total).then_some(split.water));
    for own in Pot::all(2).filter(|own| is_asked(split.others[own.index()])) {
        amounts.extend(in_pair(Place::Pot(own), target));
    }
    if is_asked(split.reservoir) {
        let totals = in_pair(Place::Total, split.water.saturating_sub(target));
        amounts.extend(totals.map(|total| split.water - total));
    }
    amounts
}

pub struct NearestSearch {
    target: u64,
    /// The closest that arithmetic allows.
    bounds: Sides,
    measured: Sides,
    /// Where arithmetic does not promise those.
    survey: Option<Survey>,
}

impl NearestSearch {
    pub fn new(puzzle: &Puzzle, limit: Limit) -> Self {
        let target = puzzle.goal().largest_amount();
        // What can be reached does not depend on the cost, and this is the quickest to search by.
        let puzzle = puzzle.clone().with_least(Least::Moves);
        let (amounts, survey) = match puzzle.family() {
            Family::Split { reservoir } => {
                (split_candidates(&Split::new(&puzzle, reservoir), target, puzzle.place()), None)
            }
            _ => {
                // The first amount past the target is at most one pour past it.
                let highest =
                    target + puzzle.capacities().total() + puzzle.start().total().min(MAX_LITRES);
                let survey = || Survey::new(&puzzle, highest, limit.into());
                (candidates(&puzzle, target).collect(), (!puzzle.rules().are_open()).then(survey))
            }
        };
        let mut bounds = Sides::default();
        amounts.into_iter().for_each(|amount| bounds.tighten(target, amount));
        Self { target, bounds, measured: Sides::default(), survey }
    }
}

impl Work for NearestSearch {
    type Output = Nearest;

    fn advance(&mut self) -> ControlFlow<Nearest, Progress> {
        let Some(survey) = &mut self.survey else { return Break(self.bounds.found()) };
        let advanced = survey.advance();
        survey.measured.iter().for_each(|amount| self.measured.tighten(self.target, *amount));
        if self.measured == self.bounds {
            return Break(self.measured.found());
        }
        advanced.map_break(|end| match end {
            Ok(()) => self.measured.found(),
            Err(GaveUp { states }) => Nearest::GaveUp { states },
        })
    }
}
