//! Remembering states with a bit each, at an index that is linear in the levels.

use std::hint::select_unpredictable;

use hashbrown::TryReserveError;

use super::seen::Seen;
use crate::puzzle::{Move, Pot, UNLIMITED};
use crate::solve::unrolled::for_each_pot;

/// 256 MiB. Untouched pages cost nothing, so a shallow search is quick even at this size.
const MOST_BITS: u64 = 1 << 31;

struct Bits(Vec<u64>);

impl Bits {
    fn new(size: u64) -> Option<Self> {
        (size <= MOST_BITS).then(|| Self(vec![0; size.div_ceil(64) as usize]))
    }

    #[inline(always)]
    fn get(&self, index: u64) -> bool {
        self.0[(index / 64) as usize] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    fn set(&mut self, index: u64) {
        self.0[(index / 64) as usize] |= 1 << (index % 64);
    }
}

/// How far one litre in each pot moves an index, and how many indices there are. The pot `without`
/// is left out, and so with `fixed_total` is the largest other, whose level follows from the rest.
fn strides<const N: usize>(
    capacities: [u64; N],
    highest: [u64; N],
    without: Option<usize>,
    fixed_total: bool,
) -> Option<([u64; N], u64)> {
    let pots = (0..N).filter(|pot| Some(*pot) != without);
    let implied = pots.clone().max_by_key(|pot| highest[*pot]).filter(|_| fixed_total);
    let (mut strides, mut size) = ([0; N], 1u64);
    // A tank comes last, so that the pages for its high levels are never touched.
    let (tanks, others): (Vec<_>, Vec<_>) = pots.partition(|pot| capacities[*pot] == UNLIMITED);
    for pot in others.into_iter().chain(tanks).filter(|pot| Some(*pot) != implied) {
        strides[pot] = size;
        size = size.checked_mul(highest[pot] + 1).filter(|size| *size <= MOST_BITS)?;
    }
    Some((strides, size))
}

#[inline(always)]
fn index<const N: usize>(levels: &[u64; N], strides: &[u64; N], without: Option<Pot>) -> u64 {
    let mut index = 0;
    for_each_pot::<N>(
        #[inline(always)]
        |pot| {
            if Some(pot) != without {
                index += levels[pot.index()] * strides[pot.index()]
            }
        },
    );
    index
}

/// The whole box of levels. This is the least work for each move.
pub struct WholeBox<const N: usize> {
    bits: Bits,
    capacities: [u64; N],
    strides: [u64; N],
}

impl<const N: usize> WholeBox<N> {
    /// An empty set, if the pots are small enough that much of the box is surface.
    pub fn new(capacities: [u64; N], highest: [u64; N], fixed_total: bool) -> Option<Self> {
        let surface_share: f64 = highest.iter().map(|highest| 2.0 / (highest + 1) as f64).sum();
        let (strides, size) =
            strides(capacities, highest, None, fixed_total).filter(|_| surface_share > 0.2)?;
        Some(Self { bits: Bits::new(size)?, capacities, strides })
    }
}

impl<const N: usize> Seen<N> for WholeBox<N> {
    type Origin = u64;

    fn fixed_bytes(&self) -> usize {
        size_of_val(&self.bits.0[..])
    }

    #[inline(always)]
    fn origin(&self, levels: &[u64; N]) -> u64 {
        index(levels, &self.strides, None)
    }

    #[inline(always)]
    fn has_result(&self, origin: &u64, levels: &[u64; N], action: Move) -> bool {
        let stride = |pot: Option<Pot>| pot.map_or(0, |pot| self.strides[pot.index()]);
        let per_litre = stride(action.sink()).wrapping_sub(stride(action.source()));
        self.bits.get(
            origin.wrapping_add(action.litres(levels, &self.capacities).wrapping_mul(per_litre)),
        )
    }

    #[inline(always)]
    fn contains(&self, levels: &[u64; N]) -> bool {
        self.bits.get(self.origin(levels))
    }

    #[inline(always)]
    fn insert(&mut self, levels: &[u64; N]) -> Result<(), TryReserveError> {
        self.bits.set(self.origin(levels));
        Ok(())
    }
}

/// Only the surface of the box, which for large pots is a sliver of it.
///
/// Every move leaves some pot empty or full, so its result lies on a face of the box, and the move
/// tells which. A state on several faces is marked on each, so any of them can be asked.
pub struct Surface<const N: usize> {
    bits: Bits,
    capacities: [u64; N],
    /// Where the two faces of each pot start. They interleave: even bits for empty, odd for full.
    offsets: [u64; N],
    strides: [[u64; N]; N],
}

impl<const N: usize> Surface<N> {
    /// An empty set, unless the surface is too large.
    pub fn new(capacities: [u64; N], highest: [u64; N], fixed_total: bool) -> Option<Self> {
        let (mut offsets, mut all_strides, mut size) = ([0; N], [[0; N]; N], 0);
        for pot in 0..N {
            let (strides, face) = strides(capacities, highest, Some(pot), fixed_total)?;
            (offsets[pot], all_strides[pot]) = (size, strides.map(|stride| 2 * stride));
            size += 2 * face;
        }
        Some(Self { bits: Bits::new(size)?, capacities, offsets, strides: all_strides })
    }

    /// The index of the state that has `pot` empty and the others at `levels`.
    #[inline(always)]
    fn emptied(&self, pot: Pot, levels: &[u64; N]) -> u64 {
        self.offsets[pot.index()] + index(levels, &self.strides[pot.index()], Some(pot))
    }
}

impl<const N: usize> Seen<N> for Surface<N> {
    type Origin = [u64; N];

    fn fixed_bytes(&self) -> usize {
        size_of_val(&self.bits.0[..])
    }

    #[inline(always)]
    fn origin(&self, levels: &[u64; N]) -> [u64; N] {
        let mut emptied = [0; N];
        for_each_pot::<N>(
            #[inline(always)]
            |pot| emptied[pot.index()] = self.emptied(pot, levels),
        );
        emptied
    }

    #[inline(always)]
    fn has_result(&self, emptied: &[u64; N], levels: &[u64; N], action: Move) -> bool {
        self.bits.get(match action {
            Move::Fill(pot) => emptied[pot.index()] + 1,
            Move::Drop(pot) => emptied[pot.index()],
            Move::Pour(from, to) => {
                let litres = action.litres(levels, &self.capacities);
                let (from, to) = (from.index(), to.index());
                let source_empty = emptied[from] + litres * self.strides[from][to];
                let sink_full = emptied[to] + 1 - litres * self.strides[to][from];
                select_unpredictable(litres == levels[from], source_empty, sink_full)
            }
        })
    }

    #[inline(always)]
    fn contains(&self, levels: &[u64; N]) -> bool {
        let mut face = 0;
        for_each_pot::<N>(
            #[inline(always)]
            |pot| {
                let level = levels[pot.index()];
                let is_on_it = (level == 0) | (level == self.capacities[pot.index()]);
                let bit = self.emptied(pot, levels) + u64::from(level != 0);
                face = select_unpredictable(is_on_it, bit, face);
            },
        );
        self.bits.get(face)
    }

    #[inline(always)]
    fn insert(&mut self, levels: &[u64; N]) -> Result<(), TryReserveError> {
        for_each_pot::<N>(
            #[inline(always)]
            |pot| {
                let level = levels[pot.index()];
                if (level == 0) | (level == self.capacities[pot.index()]) {
                    self.bits.set(self.emptied(pot, levels) + u64::from(level != 0));
                }
            },
        );
        Ok(())
    }
}
