//! Finding a state's number from its levels.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::graph::{Full, State};
use crate::puzzle::Puzzle;

/// Many small tables, because growing a single large one would freeze the app.
const SHARDS: usize = 256;

/// Two pots get an array if their capacities come to less than this. Untouched pages cost nothing.
const LONGEST_EDGE: u64 = 8_000_000;

pub enum Index {
    /// Every move leaves two pots on the edge of their grid. Each point there has its state, plus 1.
    Edge { capacities: [u64; 2], states: Vec<State> },
    /// Each state with half of its hash, which saves looking at its levels when a table grows.
    Hashed(Vec<HashTable<(State, u32)>>),
}

/// A state's shard, and the half of its hash that is kept.
fn locate(levels: &[u64]) -> (usize, u32) {
    let hash = levels.iter().fold(0, |hash, level| FixedState::with_seed(hash).hash_one(level));
    ((hash >> 32) as usize % SHARDS, hash as u32)
}

fn spread(half: u32) -> u64 {
    u64::from(half).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Points that hold the same total are side by side, since a pour leads from one to the other.
fn along_edge([a, b]: [u64; 2], levels: &[u64]) -> usize {
    let is_on_edge = |pot: usize, capacity| levels[pot] == 0 || levels[pot] == capacity;
    if !is_on_edge(0, a) && !is_on_edge(1, b) {
        // Only the start can be inside.
        return 2 * (a + b + 1) as usize;
    }
    2 * (levels[0] + levels[1]) as usize + usize::from(levels[0] == 0 || levels[1] == b)
}

impl Index {
    pub fn new(puzzle: &Puzzle) -> Self {
        match puzzle.capacities()[..] {
            [a, b] if a + b < LONGEST_EDGE => {
                Self::Edge { capacities: [a, b], states: vec![0; 2 * (a + b + 2) as usize] }
            }
            _ => Self::Hashed(vec![HashTable::new(); SHARDS]),
        }
    }

    /// `has_them` says whether a state has these levels.
    pub fn find(&self, levels: &[u64], has_them: impl Fn(State) -> bool) -> Option<State> {
        match self {
            Self::Edge { capacities, states } => {
                states[along_edge(*capacities, levels)].checked_sub(1)
            }
            Self::Hashed(shards) => {
                let (shard, half) = locate(levels);
                let found = shards[shard]
                    .find(spread(half), |(state, its)| *its == half && has_them(*state));
                found.map(|(state, _)| *state)
            }
        }
    }

    pub fn insert(&mut self, levels: &[u64], state: State) -> Result<(), Full> {
        match self {
            Self::Edge { capacities, states } => {
                states[along_edge(*capacities, levels)] = state + 1
            }
            Self::Hashed(shards) => {
                let (shard, half) = locate(levels);
                let rehash = |(_, half): &(State, u32)| spread(*half);
                shards[shard].try_reserve(1, rehash).map_err(|_| Full)?;
                shards[shard].insert_unique(spread(half), (state, half), rehash);
            }
        }
        Ok(())
    }
}
