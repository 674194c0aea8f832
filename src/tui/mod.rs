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
mod repaint;
mod screens;
mod session;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod transport;
mod widgets;
mod worker;

pub use app::{Opening, Settings, View};
pub use event_loop::run;
pub use palette::Palette;
