//! A sequence of moves that can be entered at any point.

use std::ops::Range;
use std::sync::Arc;

use super::two_pots::{Formula, Walk};
use crate::puzzle::{Levels, Move, Step};

/// A shortest sequence of moves. It is cheap to clone, and any move of it can be had at once, even
/// when there are 10^18 of them.
#[derive(Clone, Debug)]
pub struct Plan(Source);

#[derive(Clone, Debug)]
enum Source {
    Formula(Formula),
    List { list: Arc<List>, skipped: u64 },
}

/// The moves that a search found. Keeping every move's levels could outweigh the search itself.
#[derive(Debug)]
pub(super) struct List {
    pub capacities: Levels,
    pub moves: Vec<Move>,
    /// The levels before move 0, and before every [`List::SPACING`]th move after it.
    pub checkpoints: Vec<Levels>,
}

impl List {
    pub const SPACING: usize = 64;

    fn step(&self, index: usize) -> Step {
        let mut levels = self.checkpoints[index / Self::SPACING];
        for action in &self.moves[index - index % Self::SPACING..index] {
            action.apply(&mut levels, &self.capacities);
        }
        Step::new(levels, self.moves[index], &self.capacities)
    }
}

impl From<Formula> for Plan {
    fn from(formula: Formula) -> Self {
        Self(Source::Formula(formula))
    }
}

impl Plan {
    pub(super) fn listed(list: List) -> Self {
        Self(Source::List { list: Arc::new(list), skipped: 0 })
    }

    /// The number of moves: the puzzle's optimum.
    pub fn len(&self) -> u64 {
        match &self.0 {
            Source::Formula(formula) => formula.len,
            Source::List { list, skipped } => list.moves.len() as u64 - skipped,
        }
    }

    /// Whether the start already meets the goal.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The move at `index`, counting from 0, with the levels around it.
    pub fn step(&self, index: u64) -> Option<Step> {
        (index < self.len()).then(|| match &self.0 {
            Source::Formula(formula) => formula.step(index),
            Source::List { list, skipped } => list.step((index + skipped) as usize),
        })
    }

    /// The move that reaches the goal, unless the start is already there.
    pub fn last(&self) -> Option<Step> {
        self.step(self.len().checked_sub(1)?)
    }

    /// Every step, in order. Skipping steps, as `nth` and `skip` do, takes no time.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.steps_in(0..self.len())
    }

    pub(crate) fn steps_in(&self, range: Range<u64>) -> impl Iterator<Item = Step> {
        Steps { plan: self, range: range.start..range.end.min(self.len()), levels: None }
    }

    fn capacities(&self) -> Levels {
        match &self.0 {
            Source::Formula(formula) => Levels::of(&formula.capacities),
            Source::List { list, .. } => list.capacities,
        }
    }

    /// Hands `visit` each move in `range`, with its number from 1 and the levels after it.
    pub(crate) fn replay<E>(
        &self,
        range: Range<u64>,
        mut visit: impl FnMut(u64, Move, &[u64]) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(Step { before: mut levels, .. }) = self.step(range.start) else { return Ok(()) };
        let capacities = self.capacities();
        for (number, action) in (range.start + 1..).zip(self.moves_in(range)) {
            action.apply(&mut levels, &capacities);
            visit(number, action, &levels)?;
        }
        Ok(())
    }

    pub(crate) fn moves_in(&self, range: Range<u64>) -> impl Iterator<Item = Move> {
        let (first, end) = (range.start.min(self.len()), range.end.min(self.len()));
        let (computed, listed) = match &self.0 {
            Source::Formula(formula) => (Some(formula.moves_from(first)), &[][..]),
            Source::List { list, skipped } => (None, &list.moves[(first + skipped) as usize..]),
        };
        (first..end)
            .zip(computed.into_iter().flatten().chain(listed.iter().copied()))
            .map(|(_, action)| action)
    }

    /// What is left of a searched plan after `moves`. A formula is quicker to work out again.
    pub(crate) fn rest_after(&self, moves: u64) -> Option<Self> {
        let Source::List { list, skipped } = &self.0 else { return None };
        let rest = || Self(Source::List { list: Arc::clone(list), skipped: skipped + moves });
        (moves <= self.len()).then(rest)
    }

    /// The stretch of `range` that is whole pairs of a two-pot walk, with the walk at its start.
    pub(crate) fn walk_in(&self, range: &Range<u64>) -> Option<(Range<u64>, Walk)> {
        let Source::Formula(Formula { lead, walk, len, .. }) = &self.0 else { return None };
        let lead = lead.len() as u64;
        let first = range.start.saturating_sub(lead).div_ceil(2);
        let last = range.end.min(*len).saturating_sub(lead) / 2;
        (first < last).then(|| (lead + 2 * first..lead + 2 * last, walk.after(first)))
    }
}

struct Steps<'a> {
    plan: &'a Plan,
    range: Range<u64>,
    /// The levels before the next step, unless it has been jumped to.
    levels: Option<Levels>,
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let index = self.range.next()?;
        let step = match (self.levels, &self.plan.0) {
            (Some(levels), Source::List { list, skipped }) => {
                Step::new(levels, list.moves[(index + skipped) as usize], &list.capacities)
            }
            _ => self.plan.step(index)?,
        };
        self.levels = Some(step.after);
        Some(step)
    }

    fn nth(&mut self, skipped: usize) -> Option<Step> {
        self.range.start = self.range.start.saturating_add(skipped as u64);
        self.levels = None;
        self.next()
    }

    fn last(self) -> Option<Step> {
        self.plan.step(self.range.last()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.range.size_hint()
    }
}
