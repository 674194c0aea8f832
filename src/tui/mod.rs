//! The terminal app. Imports run one way: event loop, app, screens, widgets, theme.

mod action;
mod app;
mod bindings;
mod event_loop;
mod ink;
mod keymap;
mod keys;
mod motion;
mod palette;
mod screens;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod transport;
#[cfg(unix)]
mod unix;
mod widgets;
mod worker;

pub use app::{Opening, Settings, View};
pub use event_loop::run;
pub use palette::Palette;
