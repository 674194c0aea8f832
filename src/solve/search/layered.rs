//! Remembering states where a pot has no limit: a bit each while there is little water, as there is
//! in most searches, and a hash table beyond that.

use hashbrown::TryReserveError;

use super::hashed::Hashed;
use super::indexed::Surface;
use super::problem::Problem;
use super::seen::Seen;
use crate::puzzle::{Move, UNLIMITED};

pub struct Layered<const N: usize> {
    shallow: Surface<N>,
    deep: Hashed<N, u64>,
    /// The most water in a shallow state, and in one whose moves all lead to such states.
    depth: u64,
    safe_depth: u64,
    capacities: [u64; N],
}

impl<const N: usize> Layered<N> {
    /// An empty set, unless the bits would not reach even a few potfuls deep.
    pub fn new(problem: &Problem<N>) -> Option<Self> {
        let capacities = problem.capacities;
        let potful = capacities.into_iter().filter(|capacity| *capacity != UNLIMITED).max()?;
        let mut depths = (2..10).rev().filter_map(|power| potful.checked_mul(1 << power));
        depths.find_map(|depth| {
            let shallow = Surface::new(capacities, capacities.map(|it| it.min(depth)), false)?;
            let deep = Hashed::new(problem);
            Some(Self { shallow, deep, depth, safe_depth: depth - potful, capacities })
        })
    }

    #[inline(never)]
    fn has_deep_result(&self, mut levels: [u64; N], action: Move) -> bool {
        action.apply(&mut levels, &self.capacities);
        self.contains(&levels)
    }

    #[inline(always)]
    fn is_shallow(&self, levels: &[u64; N]) -> bool {
        levels.iter().sum::<u64>() <= self.depth
    }
}

impl<const N: usize> Seen<N> for Layered<N> {
    type Origin = Option<[u64; N]>;

    fn bytes_per_state(&self) -> usize {
        self.deep.bytes_per_state()
    }

    fn fixed_bytes(&self) -> usize {
        self.shallow.fixed_bytes() + self.deep.fixed_bytes()
    }

    #[inline(always)]
    fn origin(&self, levels: &[u64; N]) -> Self::Origin {
        (levels.iter().sum::<u64>() <= self.safe_depth).then(|| self.shallow.origin(levels))
    }

    #[inline(always)]
    fn has_result(&self, origin: &Self::Origin, levels: &[u64; N], action: Move) -> bool {
        match origin {
            Some(origin) => self.shallow.has_result(origin, levels, action),
            None => self.has_deep_result(*levels, action),
        }
    }

    #[inline(always)]
    fn contains(&self, levels: &[u64; N]) -> bool {
        if self.is_shallow(levels) {
            self.shallow.contains(levels)
        } else {
            self.deep.contains(levels)
        }
    }

    #[inline(always)]
    fn insert(&mut self, levels: &[u64; N]) -> Result<(), TryReserveError> {
        if self.is_shallow(levels) { self.shallow.insert(levels) } else { self.deep.insert(levels) }
    }
}
