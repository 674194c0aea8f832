//! Dijkstra's order. A state enters the store only once its cost is final, so the store needs no
//! costs. Until then, each way to it waits in a heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::store::{End, MOST_MOVES, Sight, Store, store};
use crate::puzzle::{Cost, Move, Puzzle, Tariff};
use crate::solve::{Limit, Progress};

/// Ways to follow between looks at the outside world.
pub const SLICE: usize = 64;

/// How many ways may wait for each state that the limit allows.
pub const WAYS_PER_STATE: usize = 4;

/// Beside its key: a state's share of the heap, its parent and perhaps a move of the plan.
const BYTES_PER_STATE: usize = WAYS_PER_STATE * size_of::<Way>() + 12;

/// A move from a state in the store, and the cost after it. The cheapest is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Way {
    /// The amount, in two parts that pack more tightly than a `u128`.
    high: u32,
    low: u64,
    moves: u32,
    pub parent: u32,
    pub action: Move,
}

impl Way {
    pub fn cost(&self) -> Cost {
        let amount = u128::from(self.high) << 64 | u128::from(self.low);
        Cost { amount, moves: self.moves.into() }
    }
}

pub struct ByCost {
    pub store: Box<dyn Store>,
    pub parents: Vec<u32>,
    tariff: Tariff,
    waiting: BinaryHeap<Reverse<Way>>,
    /// The costs of the states that the latest slice found.
    recent: Vec<Cost>,
    depth: u64,
}

impl ByCost {
    /// `extra_bytes` are what the caller will keep for each state.
    pub fn new(puzzle: &Puzzle, sight: Sight, limit: Limit, extra_bytes: usize) -> Self {
        let limit = limit.within(u32::MAX.into());
        let mut order = Self {
            store: store(puzzle, sight, limit, BYTES_PER_STATE + extra_bytes),
            parents: vec![0],
            tariff: puzzle.tariff(),
            waiting: BinaryHeap::new(),
            recent: vec![Cost::default()],
            depth: 0,
        };
        order.add_ways_from_last(Cost::default());
        order
    }

    pub fn grow(&mut self) -> Result<(), End> {
        self.recent.clear();
        for _ in 0..SLICE {
            let way = self.cheapest().ok_or(End::Exhausted)?;
            let found = self.store.found();
            let followed = self.follow(way);
            if self.store.found() > found {
                self.recent.push(way.cost());
            }
            followed?;
        }
        Ok(())
    }

    pub fn recent_cost(&self, state: usize) -> Cost {
        self.recent[self.recent.len() - (self.store.found() - state)]
    }

    pub fn cheapest(&mut self) -> Option<Way> {
        self.waiting.pop().map(|Reverse(way)| way)
    }

    /// Stores the state that the cheapest way leads to, and says whether it is new.
    pub fn follow(&mut self, way: Way) -> Result<bool, End> {
        let is_roomy = self.waiting.len() / WAYS_PER_STATE <= self.store.limit()
            && self.waiting.try_reserve(MOST_MOVES).and(self.parents.try_reserve(1)).is_ok();
        if !is_roomy {
            return Err(End::Full);
        } else if self.store.has_result(way.parent as usize, way.action) {
            return Ok(false);
        }
        self.parents.push(way.parent);
        self.depth = way.moves.into();
        self.store.add_result(way.parent as usize, way.action)?;
        self.add_ways_from_last(way.cost());
        Ok(true)
    }

    fn add_ways_from_last(&mut self, spent: Cost) {
        let last = self.store.found() - 1;
        self.store.moves_to_unseen(last, &mut |action, litres| {
            let Cost { amount, moves } = spent + self.tariff.cost_of(action, litres);
            let (high, low) = ((amount >> 64) as u32, amount as u64);
            let way = Way { high, low, moves: moves as u32, parent: last as u32, action };
            self.waiting.push(Reverse(way));
        });
    }

    pub fn progress(&self) -> Progress {
        self.store.progress(self.depth)
    }
}
