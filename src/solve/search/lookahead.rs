//! Seeing the goal a few moves before reaching it.
//!
//! While each layer is much larger than the last, the final few hold most of a search's states.
//! Those need not be stored: a move puts at most one pot at a new part-full level, so nearly every
//! state can be seen at a glance to be too far from a goal that asks for several.

use std::cell::Cell;

use crate::puzzle::{Goal, Move, Rules};
use crate::solve::unrolled::for_each_move;

/// Looking further than this costs more than the layers that it saves.
pub const FURTHEST: usize = 3;

/// Looking ahead saves about as many states as are waiting, so the work allowed for it goes by their
/// number. A glance at a state counts as 1, and trying its moves as `PROBE`.
const WORK_PER_WAITING_STATE: usize = 6;
const FREE_WORK: usize = 5000;
const PROBE: usize = 5;

/// A level that no pot can have.
const UNASKED: u64 = u64::MAX;

pub struct Lookahead<const N: usize> {
    capacities: [u64; N],
    rules: Rules,
    goal: Goal,
    /// The level that the goal asks of each pot, and the same where that is part-full.
    asked: [u64; N],
    part_full: [u64; N],
    demands: usize,
    /// How many moves ahead to look. It may fall at any time, but never rise.
    reach: usize,
    /// The work done at that reach, and allowed.
    work: Cell<usize>,
    allowance: usize,
}

impl<const N: usize> Lookahead<N> {
    pub fn new(capacities: [u64; N], rules: Rules, goal: Goal, furthest: usize) -> Self {
        let asked: [u64; N] = std::array::from_fn(|pot| match goal {
            Goal::Levels(pattern) => pattern.level(pot).unwrap_or(UNASKED),
            Goal::Target(..) | Goal::Amounts(_) => UNASKED,
        });
        let is_part_full = |pot: &usize| (1..capacities[*pot]).contains(&asked[*pot]);
        let part_full =
            std::array::from_fn(|pot| if is_part_full(&pot) { asked[pot] } else { UNASKED });
        let demands = (0..N).filter(is_part_full).count();
        Self {
            capacities,
            rules,
            goal,
            asked,
            part_full,
            demands,
            reach: demands.min(furthest),
            work: Cell::new(0),
            allowance: FREE_WORK,
        }
    }

    pub fn note_waiting(&mut self, states: usize) {
        self.allowance = FREE_WORK + WORK_PER_WAITING_STATE * states;
    }

    /// It looks less far once it does not pay: when the layers stop growing, or among small pots,
    /// where too many states look near the goal for a glance to rule them out.
    #[inline(always)]
    pub fn sees_goal(&mut self, levels: &[u64; N]) -> bool {
        if self.work.get() > self.allowance {
            self.reach = self.reach.saturating_sub(1);
            self.work.set(0);
        }
        *self.work.get_mut() += 1;
        self.is_within(levels, self.reach)
    }

    /// The fewest moves from `levels` to the goal, if it is in sight. Among equals, they are those
    /// that the search itself would have found.
    pub fn ending(&self, mut levels: [u64; N]) -> Option<Vec<Move>> {
        let distance = (0..=self.reach).find(|moves| self.is_within(&levels, *moves))?;
        let steps = (0..distance).rev().map(|left| {
            let action = self.first_move_to_within(&levels, left, |_| true)?;
            action.apply(&mut levels, &self.capacities);
            Some(action)
        });
        steps.collect()
    }

    #[inline(always)]
    fn is_within(&self, levels: &[u64; N], moves: usize) -> bool {
        let in_place: usize =
            (0..N).map(|pot| usize::from(levels[pot] == self.part_full[pot])).sum();
        let missing = self.demands - in_place;
        let must_place_one = missing > 0 && missing == moves;
        if missing > moves
            || must_place_one && !self.can_place_one(levels)
            || self.wrong_pots(levels) > 2 * moves
        {
            false
        } else if must_place_one {
            let may_place_one = |action| self.may_place_one(levels, action);
            self.first_move_to_within(levels, moves - 1, may_place_one).is_some()
        } else {
            self.goal.is_met(levels)
                || moves > 0 && self.first_move_to_within(levels, moves - 1, |_| true).is_some()
        }
    }

    /// How many pots are not at the level asked of them. A move changes two at most.
    #[inline(always)]
    fn wrong_pots(&self, levels: &[u64; N]) -> usize {
        let is_wrong = |pot: usize| (self.asked[pot] != UNASKED) & (self.asked[pot] != levels[pot]);
        (0..N).map(|pot| usize::from(is_wrong(pot))).sum()
    }

    /// Whether `pot` can get its wanted level by taking all of `other`, or by filling it.
    #[inline(always)]
    fn can_place(&self, levels: &[u64; N], pot: usize, other: usize) -> bool {
        let change = self.part_full[pot].wrapping_sub(levels[pot]);
        let by_filling = levels[other].wrapping_sub(self.capacities[other]);
        (change != 0) & ((change == levels[other]) | (change == by_filling))
    }

    #[inline(always)]
    fn can_place_one(&self, levels: &[u64; N]) -> bool {
        let mut can = false;
        for pot in (0..N).filter(|pot| self.part_full[*pot] != UNASKED) {
            for other in (0..N).filter(|other| *other != pot) {
                can |= self.can_place(levels, pot, other);
            }
        }
        can
    }

    #[inline(always)]
    fn may_place_one(&self, levels: &[u64; N], action: Move) -> bool {
        let Move::Pour(from, to) = action else { return false };
        let (from, to) = (from.index(), to.index());
        self.can_place(levels, from, to) | self.can_place(levels, to, from)
    }

    #[inline(never)]
    fn first_move_to_within(
        &self,
        levels: &[u64; N],
        moves: usize,
        is_worth_trying: impl Fn(Move) -> bool,
    ) -> Option<Move> {
        self.work.set(self.work.get() + PROBE);
        let mut first = None;
        for_each_move::<N>(
            self.rules,
            #[inline(always)]
            |action| {
                if is_worth_trying(action) && action.litres(levels, &self.capacities) > 0 {
                    let mut result = *levels;
                    action.apply(&mut result, &self.capacities);
                    if self.is_within(&result, moves) {
                        first.get_or_insert(action);
                    }
                }
            },
        );
        first
    }
}
