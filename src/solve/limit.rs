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
    /// The same, unless it allows more than some number of states.
    pub(crate) fn within(self, most: u64) -> Self {
        if let Self::States(states) = self { Self::States(states.min(most)) } else { self }
    }

    /// The most states for a search that needs this many bytes at the outset, and for each state.
    pub(crate) fn states(self, fixed_bytes: usize, bytes_per_state: usize) -> usize {
        match self {
            Self::Memory => (MEMORY - fixed_bytes) / bytes_per_state,
            Self::States(states) => usize::try_from(states).unwrap_or(usize::MAX),
        }
    }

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
