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

impl Limit {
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
