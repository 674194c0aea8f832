//! Running one program once: in a scratch folder, under limits, and leaving no child behind.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::input::decoded;

/// Standard error is free for debugging, but must not fill the disk.
const MOST_ERROR_BYTES: u64 = 64 << 20;
/// How much of the end of standard error is read: enough for the thousand frames that Java lists.
const ERROR_TAIL: u64 = 256 << 10;
/// How much is kept of the output of a program that did not finish.
const EXCERPT_BYTES: u64 = 4096;
/// However busy the machine, a program gets no more than this many times its limit.
const MOST_PATIENCE: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: u64,
}

#[derive(Debug)]
pub enum Termination {
    Exited(ExitStatus),
    NotStarted(io::Error),
    TimedOut,
    TooMuchOutput,
    Interrupted,
}

#[derive(Debug)]
pub struct Ran {
    pub ending: Termination,
    pub output: String,
    /// The line on standard error that best names the cause of a crash.
    pub complaint: String,
    /// Whether standard error has no other line.
    pub is_brief: bool,
}

/// Ends the program and its children when dropped.
struct ProcessGroup(Box<dyn ChildWrapper>);

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        _ = self.0.start_kill();
        _ = self.0.inner_mut().kill();
    }
}

/// An error is the machine's fault and not the program's.
pub fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    stop: &AtomicBool,
) -> io::Result<Ran> {
    let folder = tempfile::tempdir()?;
    // Files rather than pipes, which a child left running would hold open.
    let (mut stdin, mut stdout, mut stderr) =
        (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;

    command.current_dir(&folder);
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let ending = match spawn(command) {
        Ok(group) => watch(group, [&stdout, &stderr], limits, stop)?,
        Err(error) => Termination::NotStarted(error),
    };

    stdout.rewind()?;
    let kept =
        if matches!(ending, Termination::Exited(_)) { limits.output_bytes } else { EXCERPT_BYTES };
    let output = text(decoded(stdout.take(kept)))?;
    stderr.seek(SeekFrom::Start(stderr.metadata()?.len().saturating_sub(ERROR_TAIL)))?;
    let errors = text(stderr.take(ERROR_TAIL))?;
    let is_brief = errors.trim().lines().count() <= 1;
    Ok(Ran { ending, output, complaint: complaint(&errors).into(), is_brief })
}

fn text(mut reader: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The line that names an error. Frames of a stack are indented, and a runtime may sign off last.
fn complaint(errors: &str) -> &str {
    let mut lines = errors.lines().filter(|line| line.starts_with(|c: char| !c.is_whitespace()));
    let names_error = |line: &&str| {
        let line = line.to_lowercase();
        ["error", "exception", "panic"].iter().any(|word| line.contains(word))
    };
    lines.clone().rfind(names_error).or(lines.next_back()).unwrap_or(errors.trim())
}

fn spawn(command: Command) -> io::Result<ProcessGroup> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn().map(ProcessGroup)
}

fn watch(
    mut group: ProcessGroup,
    [stdout, stderr]: [&File; 2],
    limits: Limits,
    stop: &AtomicBool,
) -> io::Result<Termination> {
    let start = Instant::now();
    let mut allowed = limits.time;
    loop {
        let (status, elapsed) = (group.0.inner_mut().try_wait()?, start.elapsed());
        if stdout.metadata()?.len() > limits.output_bytes
            || stderr.metadata()?.len() > MOST_ERROR_BYTES
        {
            return Ok(Termination::TooMuchOutput);
        } else if stop.load(Ordering::Relaxed) {
            return Ok(Termination::Interrupted);
        } else if let Some(status) = status {
            return Ok(Termination::Exited(status));
        }
        if elapsed > limits.time / 4 {
            allowed = allowed.max(limits.time + kept_waiting(group.0.id()));
        }
        if elapsed > allowed.min(limits.time * MOST_PATIENCE) {
            return Ok(Termination::TimedOut);
        }
        thread::sleep((elapsed / 8).clamp(Duration::from_micros(200), Duration::from_millis(10)));
    }
}

/// The longest that any thread of a process, or of its children, was ready to run but had no core.
/// Only Linux tells; elsewhere it is zero.
fn kept_waiting(process: u32) -> Duration {
    let of_thread = |thread: fs::DirEntry| {
        let read = |name| fs::read_to_string(thread.path().join(name)).unwrap_or_default();
        let own = read("schedstat").split(' ').nth(1).and_then(|nanos| nanos.parse().ok());
        let children = read("children");
        let children = children.split_whitespace().filter_map(|child| child.parse().ok());
        children.map(kept_waiting).chain(own.map(Duration::from_nanos)).max()
    };
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.filter_map(of_thread).max().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_is_explained_by_the_line_that_names_the_error() {
        let node = "/p.js:2\nthrow new TypeError('x')\n^\n\nTypeError: x\n    at main (/p.js:2:7)\n\nNode.js v20.20.2\n";
        let java =
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat P.go(P.java:4)\n";
        let python = "Traceback (most recent call last):\n  File \"p.py\", line 1\n    raise KeyError\nEOFError: EOF\n";
        assert_eq!(complaint(node), "TypeError: x");
        assert_eq!(complaint(java), java.lines().next().unwrap());
        assert_eq!(complaint(python), "EOFError: EOF");
        assert_eq!(complaint("debug\nout of water\n"), "out of water");
    }
}
