//! The states around a goal of exact levels, found by a breadth-first search backwards from it.

use std::ops::{Range, RangeInclusive};

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::store::SLICE;
use crate::puzzle::{Capacities, Levels, Move, Pot, Puzzle, Step};
use crate::solve::common_unit;

/// It stops growing at these, so that it takes little memory and no slice of work is long. A move
/// can have shifted any amount, so one state can have more before it than a pot has litres.
const MOST_STATES: usize = 100_000;
const MOST_STATES_BEFORE_ONE: u64 = 8192;
const MOST_RADIUS: u32 = 500;

pub struct Perimeter {
    capacities: Capacities,
    moves: Vec<Move>,
    unit: u64,
    /// The fewest moves from each state to the goal, nearest first.
    distances: IndexMap<Levels, u32, FixedState>,
    /// Every state this near the goal has been found, unless no move could have led to it.
    radius: u32,
    /// Where the states at the radius lie among `distances`, and the next of them to go back from.
    rim: Range<usize>,
    next: usize,
    pub is_growing: bool,
}

impl Perimeter {
    pub fn new(puzzle: &Puzzle, goal: Levels) -> Self {
        Self {
            capacities: *puzzle.capacities(),
            moves: puzzle.moves(),
            unit: common_unit(puzzle),
            distances: IndexMap::from_iter([(goal, 0)]),
            radius: 0,
            rim: 0..1,
            next: 0,
            is_growing: true,
        }
    }

    pub fn found(&self) -> usize {
        self.distances.len()
    }

    /// Grows until it has so many states, or has gone back from a slice of them.
    pub fn grow_towards(&mut self, states: usize) {
        for _ in 0..SLICE {
            if self.is_growing && self.found() < states {
                self.go_back_from_next();
            }
        }
    }

    fn go_back_from_next(&mut self) {
        let levels = self.distances.keys()[self.next];
        let mut states_before = 0u64;
        for &action in &self.moves {
            let units = self.units_shifted(&levels, action);
            states_before =
                states_before.saturating_add(units.end().saturating_sub(*units.start()));
            if states_before > MOST_STATES_BEFORE_ONE || self.distances.len() > MOST_STATES {
                self.is_growing = false;
                return;
            }
            for units in units {
                let mut before = levels;
                action.reversed().shift(units * self.unit, &mut before);
                self.distances.entry(before).or_insert(self.radius + 1);
            }
        }
        self.next += 1;
        if self.next == self.rim.end {
            self.rim = self.next..self.found();
            self.radius += 1;
            self.is_growing = !self.rim.is_empty() && self.radius < MOST_RADIUS;
        }
    }

    /// How much water a move can have shifted, if it came after another and ended at these levels.
    fn units_shifted(&self, levels: &Levels, action: Move) -> RangeInclusive<u64> {
        let has_ended = action.litres(levels, &self.capacities) == 0;
        let most = match has_ended {
            true => action.reversed().litres(levels, &self.capacities) / self.unit,
            false => 0,
        };
        // The move before it left some pot empty or full. If no other is, it was one of these.
        let is_other = |pot: &Pot| ![action.source(), action.sink()].contains(&Some(*pot));
        let is_empty_or_full =
            |pot: Pot| [0, self.capacities[pot.index()]].contains(&levels[pot.index()]);
        match Pot::all(levels.len()).filter(is_other).any(is_empty_or_full) {
            true => 1..=most,
            false => most.max(1)..=most,
        }
    }

    /// The states furthest from the goal. Any plan from outside passes through one.
    pub fn rim(&self) -> impl ExactSizeIterator<Item = &Levels> {
        self.distances[self.rim.clone()].keys()
    }

    /// The fewest moves to the goal, from a state within the radius.
    pub fn distance(&self, levels: &Levels) -> Option<u32> {
        self.distances.get(levels).copied().filter(|distance| *distance <= self.radius)
    }

    /// Those moves. Among equals, they are the ones that a search forwards would have found.
    pub fn ending(&self, mut levels: Levels) -> Option<Vec<Move>> {
        let steps = (0..self.distance(&levels)?).rev().map(|left| {
            let after = |action: &Move| Step::new(levels, *action, &self.capacities);
            let mut steps = self.moves.iter().map(after);
            let step = steps.find(|step| self.distance(&step.after) == Some(left))?;
            levels = step.after;
            Some(step.action)
        });
        steps.collect()
    }
}
