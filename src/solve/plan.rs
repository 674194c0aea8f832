//! A sequence of moves that can be entered at any point.

use std::ops::Range;
use std::sync::Arc;

use super::Share;
use super::list::Listed;
use super::many_pots::{Cursor, Relay};
use super::split::{Split, SplitPlan};
use super::two_pots::{Formula, FormulaMoves, Walk};
use crate::puzzle::{Cost, Levels, Move, Puzzle, Step};

/// An optimal sequence of moves. It is cheap to clone, and any move of it can be had at once, even
/// when there are 10^18 of them.
#[derive(Clone, Debug)]
pub struct Plan(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Formula(Formula),
    Split(Arc<SplitPlan>),
    Relay { relay: Arc<Relay>, skipped: u64 },
    Listed { list: Arc<Listed>, skipped: u64 },
}

impl From<Formula> for Plan {
    fn from(formula: Formula) -> Self {
        Self(Kind::Formula(formula))
    }
}

impl From<SplitPlan> for Plan {
    fn from(plan: SplitPlan) -> Self {
        Self(Kind::Split(Arc::new(plan)))
    }
}

impl From<Relay> for Plan {
    fn from(relay: Relay) -> Self {
        Self(Kind::Relay { relay: Arc::new(relay), skipped: 0 })
    }
}

impl From<Listed> for Plan {
    fn from(list: Listed) -> Self {
        Self(Kind::Listed { list: Arc::new(list), skipped: 0 })
    }
}

impl Plan {
    pub(crate) fn of(puzzle: &Puzzle, moves: &[Move]) -> Self {
        let mut list = Listed::new(puzzle);
        moves.iter().for_each(|action| list.push(*action));
        list.into()
    }

    /// What the plan costs. Its amount is the puzzle's optimum.
    #[inline(always)]
    pub fn cost(&self) -> Cost {
        self.cost_of_first(self.len())
    }

    #[inline(always)]
    pub(crate) fn cost_of_first(&self, moves: u64) -> Cost {
        match &self.0 {
            Kind::Formula(formula) => formula.cost_of_first(moves),
            Kind::Split(_) | Kind::Relay { .. } => Cost::in_moves(moves),
            Kind::Listed { list, skipped } => {
                list.after((skipped + moves) as usize).1 - list.after(*skipped as usize).1
            }
        }
    }

    /// The number of moves.
    pub fn len(&self) -> u64 {
        match &self.0 {
            Kind::Formula(formula) => formula.len,
            Kind::Split(plan) => plan.formula.len,
            Kind::Relay { relay, skipped } => relay.len - skipped,
            Kind::Listed { list, skipped } => list.moves.len() as u64 - skipped,
        }
    }

    /// Whether the start already meets the goal.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The move at `index`, counting from 0, with the levels around it.
    pub fn step(&self, index: u64) -> Option<Step> {
        (index < self.len()).then(|| match &self.0 {
            Kind::Formula(formula) => formula.step(index),
            Kind::Split(plan) => plan.step(index),
            Kind::Relay { relay, skipped } => relay.step(index + skipped),
            Kind::Listed { list, skipped } => list.step((index + skipped) as usize),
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
        Steps { plan: self, range: range.start..range.end.min(self.len()), place: None }
    }

    fn capacities(&self) -> &[u64] {
        match &self.0 {
            Kind::Formula(formula) => &formula.capacities,
            Kind::Split(plan) => &plan.split.capacities,
            Kind::Relay { relay, .. } => &relay.capacities,
            Kind::Listed { list, .. } => &list.capacities,
        }
    }

    /// Hands `visit` each move in `range`, with its number from 1 and the levels after it.
    pub(crate) fn replay<E>(
        &self,
        range: Range<u64>,
        mut visit: impl FnMut(u64, Move, &[u64]) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(Step { before: mut levels, .. }) = self.step(range.start) else { return Ok(()) };
        let (levels, capacities) = (&mut levels[..], self.capacities());
        let mut moves = self.moves_from(range.start);
        for number in range.start + 1..range.end.min(self.len()) + 1 {
            let Some(action) = moves.next() else { break };
            action.apply(levels, capacities);
            visit(number, action, levels)?;
        }
        Ok(())
    }

    pub(crate) fn moves_in(&self, range: Range<u64>) -> impl Iterator<Item = Move> {
        let (first, end) = (range.start.min(self.len()), range.end.min(self.len()));
        (first..end).zip(self.moves_from(first)).map(|(_, action)| action)
    }

    /// It may run past the plan's end.
    fn moves_from(&self, first: u64) -> Moves<'_> {
        match &self.0 {
            Kind::Formula(formula) => Moves::Formula(formula.moves_from(first)),
            Kind::Split(plan) => Moves::Split(&plan.split, plan.formula.moves_from(first)),
            Kind::Relay { relay, skipped } => Moves::Relay(relay.from(first + skipped)),
            Kind::Listed { list, skipped } => {
                Moves::Listed(list.moves[(first + skipped) as usize..].iter())
            }
        }
    }

    /// What is left after `moves`, unless that is quicker to work out again.
    pub(crate) fn rest_after(&self, moves: u64) -> Option<Self> {
        let mut rest = self.clone();
        match &mut rest.0 {
            Kind::Formula(_) | Kind::Split(_) => return None,
            Kind::Relay { skipped, .. } | Kind::Listed { skipped, .. } => *skipped += moves,
        }
        (moves <= self.len()).then_some(rest)
    }

    /// How many moves it holds in memory.
    pub(crate) fn moves_held(&self) -> u64 {
        if let Kind::Listed { .. } = self.0 { self.len() } else { 0 }
    }

    /// What each pot contributes, if the plan was found that way.
    pub(crate) fn shares(&self) -> Option<&[Share]> {
        if let Kind::Relay { relay, skipped: 0 } = &self.0 { Some(&relay.shares) } else { None }
    }

    /// The split, and the plan for its pair, if the plan was found that way.
    pub(crate) fn split(&self) -> Option<(&Split, Self)> {
        let Kind::Split(plan) = &self.0 else { return None };
        Some((&plan.split, plan.formula.clone().into()))
    }

    /// The stretch of `range` that is whole pairs of a two-pot walk, with the walk at its start.
    #[inline(always)]
    pub(crate) fn walk_in(&self, range: &Range<u64>) -> Option<(Range<u64>, Walk)> {
        let Kind::Formula(Formula { lead, walk, len, .. }) = &self.0 else { return None };
        let lead = lead.len() as u64;
        let first = range.start.saturating_sub(lead).div_ceil(2);
        let last = range.end.min(*len).saturating_sub(lead) / 2;
        (first < last).then(|| (lead + 2 * first..lead + 2 * last, walk.after(first)))
    }
}

enum Moves<'a> {
    Formula(FormulaMoves<'a>),
    Split(&'a Split, FormulaMoves<'a>),
    Relay(Cursor<'a>),
    Listed(std::slice::Iter<'a, Move>),
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        match self {
            Self::Formula(moves) => moves.next(),
            Self::Split(split, moves) => moves.next().map(|action| split.pour(action)),
            Self::Relay(moves) => moves.next(),
            Self::Listed(moves) => moves.next().copied(),
        }
    }
}

struct Steps<'a> {
    plan: &'a Plan,
    range: Range<u64>,
    /// The levels before the next step and the moves from there, unless it has been jumped to.
    place: Option<(Levels, Moves<'a>)>,
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let index = self.range.next()?;
        if self.place.is_none() {
            self.place = Some((self.plan.step(index)?.before, self.plan.moves_from(index)));
        }
        let (levels, moves) = self.place.as_mut()?;
        let step = Step::new(*levels, moves.next()?, self.plan.capacities());
        *levels = step.after;
        Some(step)
    }

    fn nth(&mut self, skipped: usize) -> Option<Step> {
        self.range.start = self.range.start.saturating_add(skipped as u64);
        self.place = None;
        self.next()
    }

    fn last(self) -> Option<Step> {
        self.plan.step(self.range.last()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.range.size_hint()
    }
}
