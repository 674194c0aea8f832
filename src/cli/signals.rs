//! Signals while programs are being marked. Those run in process groups of their own, so a signal
//! reaches them only through us.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::{flag, low_level};

#[derive(Default)]
pub struct Signals {
    /// Set when one has come, and the programs should be ended.
    pub has_come: Arc<AtomicBool>,
    latest: Arc<AtomicUsize>,
    /// Set when there is nothing left to tidy up, so that a signal takes its course at once.
    is_idle: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        for signal in catchable() {
            flag::register_conditional_default(signal, Arc::clone(&signals.is_idle))?;
            flag::register_usize(signal, Arc::clone(&signals.latest), signal as usize)?;
            flag::register(signal, Arc::clone(&signals.has_come))?;
        }
        Ok(signals)
    }

    /// Lets a signal that has come take its course. After Ctrl-Z, this returns on being continued.
    pub fn obey(&self) -> io::Result<()> {
        if self.has_come.swap(false, Ordering::Relaxed) {
            low_level::emulate_default_handler(self.latest.load(Ordering::Relaxed) as i32)?;
        }
        Ok(())
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.is_idle.store(true, Ordering::Relaxed);
    }
}

/// Those that would end or stop us. One that we were started to ignore, as by `nohup`, stays so.
#[cfg(unix)]
fn catchable() -> Vec<i32> {
    use std::process::{Command, Stdio};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    // Asking the system needs `unsafe`. But a child inherits what we ignore, and then outlives it.
    let is_ignored = |signal: &i32| {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("ulimit -c 0; kill -{signal} $$")]).stdin(Stdio::null());
        shell.status().is_ok_and(|status| status.success())
    };
    let endings = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
    endings.filter(|signal| !is_ignored(signal)).chain([SIGTSTP]).collect()
}

#[cfg(not(unix))]
fn catchable() -> Vec<i32> {
    signal_hook::consts::TERM_SIGNALS.to_vec()
}
