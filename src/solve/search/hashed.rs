//! Remembering states in a hash table, for pots too large to index.
//!
//! Nearly all the time goes in waiting for memory. The standard table waits twice for each lookup,
//! and one lookup after another. This one waits once, and for all of a state's moves together.

use std::collections::TryReserveError;
use std::hash::BuildHasher;
use std::hint::black_box;

use foldhash::fast::FixedState;

use super::packing::{Key, Packing};
use super::seen::Seen;
use crate::puzzle::{Move, Rules};

/// Many small tables, because growing a single large one would freeze the app.
const SHARD_BITS: u32 = 8;

/// Open addressing with linear probing, at most three quarters full.
#[derive(Clone)]
struct Shard<K> {
    slots: Vec<K>,
    used: usize,
}

pub struct Hashed<const N: usize, K> {
    shards: Vec<Shard<K>>,
    /// The start marks a free slot. It is seen from the outset, so finding it there is right too.
    free: K,
    capacities: [u64; N],
    packing: Packing<N>,
    rules: Rules,
}

#[inline(always)]
fn hash(key: impl std::hash::Hash) -> u64 {
    FixedState::default().hash_one(key)
}

impl<K: Copy + Eq + std::hash::Hash> Shard<K> {
    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        ((u64::from(hash as u32) * self.slots.len() as u64) >> 32) as usize
    }

    /// The slot that holds the key, or else the free one where it would go.
    #[inline(always)]
    fn find(&self, key: K, hash: u64, free: K) -> usize {
        let mut slot = self.home(hash);
        while (self.slots[slot] != key) & (self.slots[slot] != free) {
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        slot
    }

    fn grow(&mut self, free: K) -> Result<(), TryReserveError> {
        let (mut slots, size) = (Vec::new(), self.slots.len() * 3 / 2);
        slots.try_reserve_exact(size)?;
        slots.resize(size, free);
        for key in std::mem::replace(&mut self.slots, slots).into_iter().filter(|key| *key != free)
        {
            let slot = self.find(key, hash(key), free);
            self.slots[slot] = key;
        }
        Ok(())
    }
}

impl<const N: usize, K: Key<N>> Hashed<N, K> {
    pub fn new(capacities: [u64; N], start: &[u64; N], packing: Packing<N>, rules: Rules) -> Self {
        let free = K::pack(start, &packing);
        let shards = vec![Shard { slots: vec![free; 4], used: 0 }; 1 << SHARD_BITS];
        Self { shards, free, capacities, packing, rules }
    }

    /// A state's shard, key and hash.
    #[inline(always)]
    fn locate(&self, levels: &[u64; N]) -> (usize, K, u64) {
        let key = K::pack(levels, &self.packing);
        let hash = hash(key);
        ((hash >> (64 - SHARD_BITS)) as usize, key, hash)
    }

    #[inline(always)]
    fn locate_result(&self, mut levels: [u64; N], action: Move) -> (usize, K, u64) {
        action.apply(&mut levels, &self.capacities);
        self.locate(&levels)
    }
}

impl<const N: usize, K: Key<N>> Seen<N> for Hashed<N, K> {
    type Origin = ();

    /// A shard that has just grown is half full.
    const BYTES_PER_STATE: usize = 2 * size_of::<K>();

    fn fixed_bytes(&self) -> usize {
        size_of_val(&self.shards[..])
    }

    /// Reads the home slot of every result, with no branch on any, so that all load at once.
    #[inline(always)]
    fn origin(&self, levels: &[u64; N]) {
        let mut samples = 0;
        self.rules.for_each_move(
            N,
            #[inline(always)]
            |action| {
                let (shard, _, hash) = self.locate_result(*levels, action);
                let shard = &self.shards[shard];
                samples ^= shard.slots[shard.home(hash)].sample();
            },
        );
        black_box(samples);
    }

    #[inline(always)]
    fn has_result(&self, (): &(), levels: &[u64; N], action: Move) -> bool {
        let (shard, key, hash) = self.locate_result(*levels, action);
        let shard = &self.shards[shard];
        action.litres(levels, &self.capacities) == 0
            || shard.slots[shard.find(key, hash, self.free)] == key
    }

    fn insert(&mut self, levels: &[u64; N]) -> Result<(), TryReserveError> {
        let (shard, key, hash) = self.locate(levels);
        let shard = &mut self.shards[shard];
        if 4 * (shard.used + 1) > 3 * shard.slots.len() {
            shard.grow(self.free)?;
        }
        let slot = shard.find(key, hash, self.free);
        shard.slots[slot] = key;
        shard.used += 1;
        Ok(())
    }
}
