//! Signals and job control: all of the app that is particular to Unix.

use std::io;
use std::thread;
use std::time::Duration;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::demand::Demand;

/// How long the app has to save and tidy up before a signal takes its course anyway.
const GRACE: Duration = Duration::from_secs(2);

/// Passes on what each signal asks of the app. `leave` gives the terminal back.
pub fn watch_signals(ask: impl Fn(Demand) + Clone + Send + 'static, leave: fn()) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGTSTP, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let demand = match signal {
                SIGCONT => Demand::Resume,
                SIGTSTP => Demand::Suspend,
                _ => Demand::End(signal),
            };
            // Asking and leaving can block behind a stalled terminal, and a signal must still end us.
            let ask = ask.clone();
            thread::spawn(move || ask(demand));
            if let Demand::End(_) = demand {
                thread::sleep(GRACE);
                thread::spawn(leave);
                thread::sleep(GRACE / 10);
                _ = emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

/// Stops the whole job, as Ctrl-Z does outside raw mode. Returns when it is continued.
pub fn suspend(leave: fn()) {
    // With no shell above the job, nothing could continue it.
    if getsid(None).is_ok_and(|session| session != getpgrp()) {
        leave();
        _ = kill_current_process_group(Signal::STOP);
    }
}

/// A job in the background that touches the terminal is stopped, even on its way out.
pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// After a sequence that it does not know, crossterm reads again, and would miss resizes meanwhile.
pub fn stop_reads_waiting() -> io::Result<()> {
    let mut modes = tcgetattr(io::stdin())?;
    modes.special_codes[SpecialCodeIndex::VMIN] = 0;
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}

pub fn understands_escapes() -> bool {
    true
}
