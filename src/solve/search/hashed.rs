//! Remembering states in a hash table, for pots too large to index.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::{HashTable, TryReserveError};

use super::packing::{Packing, StateKey};
use super::seen::Seen;
use crate::puzzle::Move;

/// Many small tables, because growing a single large one would freeze the app.
const SHARDS: usize = 256;

pub struct Hashed<const N: usize, K> {
    shards: Vec<HashTable<K>>,
    capacities: [u64; N],
    packing: Packing<N>,
}

#[inline(always)]
fn hash(key: impl std::hash::Hash) -> u64 {
    FixedState::default().hash_one(key)
}

impl<const N: usize, K: StateKey<N>> Hashed<N, K> {
    pub fn new(capacities: [u64; N], packing: Packing<N>) -> Self {
        Self { shards: vec![HashTable::new(); SHARDS], capacities, packing }
    }

    /// A state's shard, key and hash.
    #[inline(always)]
    fn locate(&self, levels: &[u64; N]) -> (usize, K, u64) {
        let key = K::pack(levels, &self.packing);
        let hash = hash(key);
        ((hash >> 32) as usize % SHARDS, key, hash)
    }
}

impl<const N: usize, K: StateKey<N>> Seen<N> for Hashed<N, K> {
    type Origin = ();

    const IS_SLOW: bool = true;

    /// A slot has a byte of its own, and a table that has just grown is 7/16 full.
    fn bytes_per_state(&self) -> usize {
        (size_of::<K>() + 1) * 16 / 7
    }

    fn fixed_bytes(&self) -> usize {
        size_of_val(&self.shards[..])
    }

    #[inline(always)]
    fn origin(&self, _: &[u64; N]) {}

    #[inline(always)]
    fn has_result(&self, (): &(), levels: &[u64; N], action: Move) -> bool {
        if action.litres(levels, &self.capacities) == 0 {
            return true;
        }
        let mut result = *levels;
        action.apply(&mut result, &self.capacities);
        self.contains(&result)
    }

    #[inline(always)]
    fn contains(&self, levels: &[u64; N]) -> bool {
        let (shard, key, hash) = self.locate(levels);
        self.shards[shard].find(hash, |held| *held == key).is_some()
    }

    fn insert(&mut self, levels: &[u64; N]) -> Result<(), TryReserveError> {
        let (shard, key, hashed) = self.locate(levels);
        self.shards[shard].try_reserve(1, |key| hash(key))?;
        self.shards[shard].insert_unique(hashed, key, |key| hash(key));
        Ok(())
    }
}
