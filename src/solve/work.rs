//! Long work, done in slices so that whoever waits for it can show progress or drop it.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::puzzle::Cost;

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

/// A search with no goal, which reports every amount that it measures on the way.
pub trait Survey: Send {
    /// Does a slice of the work, calling `visit` with amounts and what it costs to reach them. The
    /// costs never fall, so an amount's first visit gives its optimum. At the end it says whether it
    /// has seen every state, or else given up.
    fn advance(&mut self, visit: &mut dyn FnMut(u64, Cost)) -> Option<bool>;

    fn progress(&self) -> Progress;
}
