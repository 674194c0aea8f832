//! The terminal that hosts the app. It supplies input, time, a seed and somewhere to save.

mod abilities;
mod demand;
mod event_loop;
mod keys;
mod repaint;
mod screen;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(all(test, unix))]
mod tests;

pub use abilities::{is_dumb, lacks_blocks};
pub use event_loop::run;
