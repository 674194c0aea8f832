//! When a search gives up.

/// What [`Limit::Memory`] lets a search use, leaving the rest of 1 GiB to the program around it.
const MEMORY: usize = 860 << 20;

/// When a search gives up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Limit {
    /// At as many states as fit in 1 GiB. That number depends on the pots.
    #[default]
    Memory,
    /// Past this many states.
    States(u64),
}

/// A search reached its limit, or ran out of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp {
    pub states: u64,
}

impl Limit {
    /// The limit for work whose default is not set by memory.
    pub(crate) fn states_or(self, default: u64) -> u64 {
        match self {
            Self::Memory => default,
            Self::States(states) => states,
        }
    }

    /// The limit for a search that has a cap of its own.
    pub(crate) fn at_most(self, cap: u64) -> u64 {
        self.states_or(cap).min(cap)
    }
}

/// A limit, and the memory that must fit within it.
#[derive(Clone, Copy)]
pub struct Budget {
    limit: Limit,
    fixed_bytes: usize,
    bytes_per_state: usize,
}

impl From<Limit> for Budget {
    fn from(limit: Limit) -> Self {
        Self { limit, fixed_bytes: 0, bytes_per_state: 0 }
    }
}

impl Budget {
    pub fn less(self, bytes: usize) -> Self {
        Self { fixed_bytes: self.fixed_bytes + bytes, ..self }
    }

    pub fn less_per_state(self, bytes: usize) -> Self {
        Self { bytes_per_state: self.bytes_per_state + bytes, ..self }
    }

    /// The most states that it allows. A `u32` can number them.
    pub fn states(self) -> usize {
        match self.limit {
            Limit::Memory => (MEMORY - self.fixed_bytes) / self.bytes_per_state,
            Limit::States(states) => states.min(u32::MAX.into()) as usize,
        }
    }
}
