//! What only a computer with a disk can do for the rest: keep files, and supply a seed.

pub mod files;
mod saver;
mod store;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, RandomState};

pub use saver::{Saver, SaverNews};
pub use store::ProgressFile;

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
