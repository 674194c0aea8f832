//! Seeing the goal a few moves before reaching it.
//!
//! While each layer is much larger than the last, the final few hold most of a search's states.
//! Those need not be stored: a move puts at most one pot at a new part-full level, so nearly every
//! state can be seen at a glance to be too far from a goal that asks for several.

use crate::puzzle::{Goal, Move, Rules};

/// Looking further than this costs more than the layers that it saves.
const FURTHEST: usize = 3;

/// A level that no pot can have.
const UNWANTED: u64 = u64::MAX;

pub struct Lookahead<const N: usize> {
    capacities: [u64; N],
    rules: Rules,
    goal: Goal,
    /// The part-full level that the goal asks of each pot.
    wanted: [u64; N],
    demands: usize,
    /// How many moves ahead to look. It may fall between layers, but never rise.
    pub reach: usize,
}

impl<const N: usize> Lookahead<N> {
    pub fn new(capacities: [u64; N], rules: Rules, goal: Goal) -> Self {
        let part_full = |pot: usize| match goal {
            Goal::Levels(pattern) => {
                pattern.level(pot).filter(|level| (1..capacities[pot]).contains(level))
            }
            Goal::Target(..) => None,
        };
        let wanted = std::array::from_fn(|pot| part_full(pot).unwrap_or(UNWANTED));
        let demands = (0..N).filter_map(part_full).count();
        Self { capacities, rules, goal, wanted, demands, reach: demands.min(FURTHEST) }
    }

    #[inline(always)]
    pub fn sees_goal(&self, levels: &[u64; N]) -> bool {
        self.is_within(levels, self.reach)
    }

    /// The fewest moves from `levels` to the goal, if it is in sight. Among equals, they are those
    /// that the search itself would have found.
    pub fn ending(&self, mut levels: [u64; N]) -> Option<Vec<Move>> {
        let distance = (0..=self.reach).find(|moves| self.is_within(&levels, *moves))?;
        let steps = (0..distance).rev().map(|left| {
            let action = self.first_move_to_within(&levels, left)?;
            action.apply(&mut levels, &self.capacities);
            Some(action)
        });
        steps.collect()
    }

    #[inline(always)]
    fn is_within(&self, levels: &[u64; N], moves: usize) -> bool {
        let in_place: usize = (0..N).map(|pot| usize::from(levels[pot] == self.wanted[pot])).sum();
        let missing = self.demands - in_place;
        if missing > moves {
            false
        } else if missing > 0 && missing == moves {
            self.can_place_one(levels) && self.first_move_to_within(levels, moves - 1).is_some()
        } else {
            self.goal.is_met(levels)
                || moves > 0 && self.first_move_to_within(levels, moves - 1).is_some()
        }
    }

    /// Whether some pot can get its wanted level by taking all of another, or by filling it.
    #[inline(always)]
    fn can_place_one(&self, levels: &[u64; N]) -> bool {
        let mut can = false;
        for pot in (0..N).filter(|pot| self.wanted[*pot] != UNWANTED) {
            for other in (0..N).filter(|other| *other != pot) {
                let (both, wanted) = (levels[pot] + levels[other], self.wanted[pot]);
                can |= (levels[pot] != wanted)
                    & ((both == wanted) | (both == wanted + self.capacities[other]));
            }
        }
        can
    }

    #[inline(never)]
    fn first_move_to_within(&self, levels: &[u64; N], moves: usize) -> Option<Move> {
        let mut first = None;
        self.rules.for_each_move(
            N,
            #[inline(always)]
            |action| {
                let mut result = *levels;
                action.apply(&mut result, &self.capacities);
                if self.is_within(&result, moves) && result != *levels {
                    first.get_or_insert(action);
                }
            },
        );
        first
    }
}
