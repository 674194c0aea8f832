//! Long work, done in slices so that whoever waits for it can show progress or drop it.

use std::ops::ControlFlow::{self, Break, Continue};

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub states: u64,
    pub depth: u64,
}

pub trait Work {
    type Output;

    /// Does well under a millisecond of the work. Once it has given its output, the work is spent.
    fn advance(&mut self) -> ControlFlow<Self::Output, Progress>;

    /// Does all the work, calling `watch` between slices.
    fn finish(mut self, mut watch: impl FnMut(Progress)) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            match self.advance() {
                Break(output) => return output,
                Continue(progress) => watch(progress),
            }
        }
    }
}
