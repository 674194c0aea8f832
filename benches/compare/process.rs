//! Timing whole processes.

use std::fmt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::terminal::POTS;

/// The address space that a process gets, in KiB: for us what we promise, and for a rival more.
const OUR_CAP: u64 = 1 << 20;
const RIVALS_CAP: u64 = 4 << 20;

/// The least time of a few runs, and the peak resident memory.
#[derive(Clone, Copy)]
pub struct Cost {
    pub milliseconds: f64,
    pub mebibytes: f64,
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.0} ms, {:.0} MiB", self.milliseconds, self.mebibytes)
    }
}

pub fn milliseconds(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

/// A shell in `folder`, where `$POTS` is the program and `$BENCH` this one.
fn shell(folder: &Path, line: &str) -> Command {
    let cap = if line.contains("$BENCH") { RIVALS_CAP } else { OUR_CAP };
    let mut shell = Command::new("bash");
    shell
        .args(["-o", "pipefail", "-c"])
        .arg(format!("ulimit -v {cap}; {line}"))
        .current_dir(folder);
    shell.env("POTS", POTS).env("BENCH", std::env::current_exe().unwrap());
    shell
}

pub fn output(folder: &Path, line: &str) -> String {
    let output = shell(folder, line).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{line} failed");
    String::from_utf8(output.stdout).unwrap()
}

/// Measures each command line, taking them in turn so that they share the machine's noise.
pub fn measure<const N: usize>(folder: &Path, runs: usize, lines: [&str; N]) -> [Cost; N] {
    let mut costs = [Cost { milliseconds: f64::MAX, mebibytes: 0.0 }; N];
    for _ in 0..runs {
        for (cost, line) in costs.iter_mut().zip(lines) {
            let mut timed = shell(folder, &format!("/usr/bin/time -q -f %M -o peak {line}"));
            let start = Instant::now();
            let status = timed.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
            cost.milliseconds = cost.milliseconds.min(milliseconds(start));
            // Some answers are meant to be rejected, and some searches to reach their limit.
            assert!(matches!(status.code(), Some(0 | 1 | 3)), "{line} failed: {status}");
            let kibibytes: f64 =
                std::fs::read_to_string(folder.join("peak")).unwrap().trim().parse().unwrap();
            cost.mebibytes = kibibytes / 1024.0;
        }
    }
    costs
}
