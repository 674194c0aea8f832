//! The app: its state, what keys and clicks do to it, and drawing it into a buffer.
//!
//! It knows no terminal, no clock and no disk, and never waits. A host makes an [`App`] with a seed and
//! what was saved. It then passes on input and elapsed time, calls [`App::work`] in spare moments,
//! shows what [`App::draw`] paints, and stores what [`App::take_changes`] gives.

mod controls;
mod look;
mod screens;
mod session;
mod shell;
#[cfg(test)]
mod tests;
mod widgets;

pub use controls::Key;
pub use look::{Colours, Palette};
pub use shell::{App, Mouse, Opening, Settings, View};
pub use widgets::Hotspots;
