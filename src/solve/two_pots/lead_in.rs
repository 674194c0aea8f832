//! The few moves that may come before a walk, when the pots do not start empty.

use arrayvec::ArrayVec;

use super::{Cycle, Walk};
use crate::puzzle::{Goal, Least, Move, Pot, Rules};
use crate::solve::unrolled::for_each_move;

/// A position within two moves of the start, and a way to it.
#[derive(Clone, Copy)]
pub struct LeadIn {
    pub moves: [Option<Move>; 2],
    pub levels: [u64; 2],
}

/// Every lead-in, shortest first. Where moves are counted, one way to each position is enough.
pub fn lead_ins(
    start: [u64; 2],
    capacities: [u64; 2],
    least: Least,
) -> ArrayVec<LeadIn, { 1 + 6 + 36 }> {
    let mut found = ArrayVec::new();
    found.push(LeadIn { moves: [None; 2], levels: start });
    let mut next = 0;
    while let Some(from) = found.get(next).filter(|lead| lead.len() < 2).copied() {
        for_each_move::<2>(
            Rules::default(),
            #[inline(always)]
            |action| {
                let mut lead = from;
                action.apply(&mut lead.levels, &capacities);
                lead.moves[from.len()] = Some(action);
                let is_new = || found.iter().all(|known| known.levels != lead.levels);
                if lead.levels != from.levels && (least != Least::Moves || is_new()) {
                    found.push(lead);
                }
            },
        );
        next += 1;
    }
    found
}

impl LeadIn {
    fn len(&self) -> usize {
        self.moves.iter().flatten().count()
    }

    fn held(&self) -> u64 {
        self.levels[0] + self.levels[1]
    }

    /// The walk that starts once a pour has settled the water.
    #[inline(always)]
    pub fn walk(&self, capacities: [u64; 2], source: Pot) -> Walk {
        let held = self.held().min(capacities[0] + capacities[1] - 1);
        Walk::new(capacities, source, held)
    }

    /// The moves that meet the goal by this lead-in and then a walk, if any do. Some of them may
    /// change nothing, but then the plan is not the shortest.
    #[inline(always)]
    pub fn plan_len(
        &self,
        capacities: [u64; 2],
        goal: &Goal,
        cycle: &Cycle,
        source: Pot,
    ) -> Option<u64> {
        if goal.is_met(&self.levels) {
            return Some(self.len() as u64);
        } else if self.held() == capacities[0] + capacities[1] {
            return None;
        }
        let walk = self.walk(capacities, source);
        let settling = u64::from(walk.levels() != self.levels);
        Some(self.len() as u64 + settling + cycle.moves_until(&walk, goal)?)
    }
}
