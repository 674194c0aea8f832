//! All of the app that is particular to Windows, which has no job control.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use signal_hook::consts::SIGBREAK;

use super::demand::Demand;

/// Asks the app to end on Ctrl-Break, which even a raw console does not send as a key.
pub fn watch_signals(ask: impl Fn(Demand) + Send + 'static, _leave: fn()) -> io::Result<()> {
    let is_pressed = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGBREAK, Arc::clone(&is_pressed))?;
    thread::spawn(move || {
        while !is_pressed.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(200));
        }
        ask(Demand::End(SIGBREAK));
    });
    Ok(())
}

pub fn suspend(_leave: fn()) {}

pub fn is_in_background() -> bool {
    false
}

pub fn stop_reads_waiting() -> io::Result<()> {
    Ok(())
}

/// The legacy console does not.
pub fn understands_escapes() -> bool {
    crossterm::ansi_support::supports_ansi()
}
