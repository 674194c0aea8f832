//! Signals and job control: all of the app that is particular to Unix.

use std::io;
use std::thread;
use std::time::Duration;

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::terminal;

/// How long the app has to save and tidy up before a signal takes its course anyway.
const GRACE: Duration = Duration::from_secs(2);

/// Calls `on_resume` when the process is continued, and `on_stop` when it is told to end.
pub fn watch_signals(
    on_resume: impl Fn() + Send + 'static,
    on_stop: impl FnOnce(i32) + Send + 'static,
) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        let signal = loop {
            match signals.forever().next() {
                Some(SIGCONT) | None => on_resume(),
                Some(signal) => break signal,
            }
        };
        // Either call can block behind a stalled terminal, and the signal must still end us.
        thread::spawn(move || on_stop(signal));
        thread::sleep(GRACE);
        thread::spawn(terminal::leave);
        thread::sleep(GRACE / 10);
        _ = emulate_default_handler(signal);
    });
    Ok(())
}

/// Stops the whole job, as Ctrl-Z does outside raw mode. Returns when it is continued.
pub fn suspend() {
    terminal::leave();
    _ = kill_current_process_group(Signal::TSTP);
}
