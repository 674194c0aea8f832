//! A state's levels squeezed into as few bytes as its pots allow.

use std::hash::Hash;

use crate::puzzle::{Move, Pot};

/// Where each pot's level sits in a packed number.
#[derive(Clone, Copy)]
pub struct Packing<const N: usize> {
    shifts: [u32; N],
    masks: [u64; N],
    pub bits: u32,
}

impl<const N: usize> Packing<N> {
    pub fn new(highest: [u64; N]) -> Self {
        let mut packing = Self { shifts: [0; N], masks: [0; N], bits: 0 };
        for (pot, highest) in highest.into_iter().enumerate() {
            let width = highest.max(1).ilog2() + 1;
            packing.shifts[pot] = packing.bits;
            packing.masks[pot] = u64::MAX >> (64 - width);
            packing.bits += width;
        }
        packing
    }

    pub fn bits_before_last(&self) -> u32 {
        self.shifts[N - 1]
    }

    /// What a move that shifts so many litres adds to a packed number, with wrapping.
    #[inline(always)]
    fn change(&self, action: Move, litres: u64) -> u64 {
        let in_pot = |pot: Option<Pot>| pot.map_or(0, |pot| litres << self.shifts[pot.index()]);
        in_pot(action.sink()).wrapping_sub(in_pot(action.source()))
    }
}

/// A stored state. It can be unpacked only if the type has room for [`Packing::bits`].
pub trait StateKey<const N: usize>: Copy + Eq + Hash + Send {
    fn pack(levels: &[u64; N], packing: &Packing<N>) -> Self;
    fn unpack(self, packing: &Packing<N>) -> [u64; N];

    /// The state after a move that shifts so many litres.
    fn after(self, action: Move, litres: u64, packing: &Packing<N>) -> Self;
}

impl<const N: usize> StateKey<N> for u64 {
    #[inline(always)]
    fn pack(levels: &[u64; N], packing: &Packing<N>) -> Self {
        (0..N).fold(0, |key, pot| key | levels[pot] << packing.shifts[pot])
    }

    #[inline(always)]
    fn unpack(self, packing: &Packing<N>) -> [u64; N] {
        std::array::from_fn(|pot| self >> packing.shifts[pot] & packing.masks[pot])
    }

    #[inline(always)]
    fn after(self, action: Move, litres: u64, packing: &Packing<N>) -> Self {
        self.wrapping_add(packing.change(action, litres))
    }
}

impl<const N: usize> StateKey<N> for u32 {
    #[inline(always)]
    fn pack(levels: &[u64; N], packing: &Packing<N>) -> Self {
        u64::pack(levels, packing) as u32
    }

    #[inline(always)]
    fn unpack(self, packing: &Packing<N>) -> [u64; N] {
        u64::from(self).unpack(packing)
    }

    #[inline(always)]
    fn after(self, action: Move, litres: u64, packing: &Packing<N>) -> Self {
        self.wrapping_add(packing.change(action, litres) as u32)
    }
}

impl<const N: usize> StateKey<N> for [u64; N] {
    #[inline(always)]
    fn pack(levels: &[u64; N], _: &Packing<N>) -> Self {
        *levels
    }

    #[inline(always)]
    fn unpack(self, _: &Packing<N>) -> [u64; N] {
        self
    }

    #[inline(always)]
    fn after(mut self, action: Move, litres: u64, _: &Packing<N>) -> Self {
        action.shift(litres, &mut self);
        self
    }
}
