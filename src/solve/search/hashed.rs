//! Remembering states in hash tables, for pots too large to index.
//!
//! States with the same amount of water share a small table. A pour keeps that amount, so most
//! moves from a state, and from the states beside it in the queue, ask a table that is in the cache.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::{HashTable, TryReserveError};

use super::packing::{Packing, StateKey};
use super::problem::Problem;
use super::seen::Seen;
use crate::puzzle::Move;

/// Amounts of water that differ by less never share a home. It is prime, so round amounts use them all.
const HOMES: u64 = 4093;

/// Growing a large table would freeze the app, so the states are spread over at least so many.
const FEWEST_IN_USE: u64 = 256;

const TABLES: usize = (HOMES + FEWEST_IN_USE) as usize;

pub struct Hashed<const N: usize, K> {
    tables: Box<[HashTable<K>; TABLES]>,
    /// How many tables each amount of water is spread over. It is a power of two.
    spread: u64,
    capacities: [u64; N],
    packing: Packing<N>,
}

/// A state, as it is looked up.
#[derive(Clone, Copy)]
pub struct Address<K> {
    key: K,
    water: u64,
    /// The first of the tables for that much water.
    home: u64,
}

#[inline(always)]
fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// Whether keys can be cut to 32 bits. The table tells the amount of water, so the last pot's level
/// follows from the others.
pub fn short_keys_will_do<const N: usize>(problem: &Problem<N>) -> bool {
    problem.packing.bits_before_last() <= 32 && problem.highest[N - 1] < HOMES
}

impl<const N: usize, K: StateKey<N>> Hashed<N, K> {
    pub fn new(problem: &Problem<N>) -> Self {
        let Problem { capacities, highest, packing, rules, .. } = *problem;
        // The water comes in about as many amounts as a pot has levels, unless rules keep it at one.
        let amounts = if rules.are_open() { highest.into_iter().fold(1, u64::max) } else { 1 };
        Self {
            tables: Box::new([const { HashTable::new() }; TABLES]),
            spread: FEWEST_IN_USE.div_ceil(amounts).next_power_of_two(),
            capacities,
            packing,
        }
    }

    #[inline(always)]
    fn address(&self, key: K, water: u64) -> Address<K> {
        Address { key, water, home: water.wrapping_mul(self.spread) % HOMES }
    }

    #[inline(always)]
    fn table(&self, Address { key, home, .. }: Address<K>) -> usize {
        // Where it can, it fetches the table without waiting for the hash.
        match self.spread {
            1 => home as usize,
            spread => (home + (hash(key) >> 32 & (spread - 1))) as usize,
        }
    }

    #[inline(always)]
    fn holds(&self, address: Address<K>) -> bool {
        let table = &self.tables[self.table(address)];
        table.find(hash(address.key), |held| *held == address.key).is_some()
    }
}

impl<const N: usize, K: StateKey<N>> Seen<N> for Hashed<N, K> {
    type Origin = Address<K>;

    const IS_SLOW: bool = true;

    /// A slot has a byte of its own, and a table that has just grown is 7/16 full.
    fn bytes_per_state(&self) -> usize {
        (size_of::<K>() + 1) * 16 / 7
    }

    fn fixed_bytes(&self) -> usize {
        size_of_val(&*self.tables)
    }

    #[inline(always)]
    fn origin(&self, levels: &[u64; N]) -> Address<K> {
        self.address(K::pack(levels, &self.packing), levels.iter().sum())
    }

    #[inline(always)]
    fn has_result(&self, origin: &Address<K>, levels: &[u64; N], action: Move) -> bool {
        let litres = action.litres(levels, &self.capacities);
        if litres == 0 {
            return true;
        }
        let key = origin.key.after(action, litres, &self.packing);
        self.holds(match action {
            Move::Fill(_) => self.address(key, origin.water + litres),
            Move::Drop(_) => self.address(key, origin.water - litres),
            Move::Pour(..) => Address { key, ..*origin },
        })
    }

    #[inline(always)]
    fn contains(&self, levels: &[u64; N]) -> bool {
        self.holds(self.origin(levels))
    }

    #[inline(always)]
    fn insert(&mut self, levels: &[u64; N]) -> Result<(), TryReserveError> {
        let address = self.origin(levels);
        let table = &mut self.tables[self.table(address)];
        table.try_reserve(1, |key| hash(key))?;
        table.insert_unique(hash(address.key), address.key, |key| hash(key));
        Ok(())
    }
}
