//! Running one program once: in a scratch folder, under limits, and leaving no child behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{self, Path};
use std::process::{Command, ExitStatus};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Standard error is free for debugging, but must not fill the disk.
const MOST_ERROR_BYTES: u64 = 64 << 20;
/// How much of the end of standard error is read.
const ERROR_TAIL: u64 = 4096;
/// However busy the machine, a program gets no more than this many times its limit.
const MOST_PATIENCE: u32 = 10;

/// The words that go before a program's path, such as `python3 -u`. No shell ever sees them.
#[derive(Clone, Debug, Default)]
pub struct Launcher(Vec<OsString>);

impl FromStr for Launcher {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash is part of a path, not an escape.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.into() };
        let words = shlex::split(&text).filter(|words| !words.is_empty());
        let words = words.ok_or("write a command, such as python3, with any quotes closed")?;
        // The command runs in another folder, where a relative path would lead nowhere.
        let anchored = |(at, word): (usize, String)| {
            let is_path = (at > 0 || word.contains('/')) && Path::new(&word).exists();
            path::absolute(&word).ok().filter(|_| is_path).map_or(word.into(), OsString::from)
        };
        Ok(Self(words.into_iter().enumerate().map(anchored).collect()))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: u64,
}

#[derive(Debug)]
pub enum Ending {
    Exited(ExitStatus),
    NotStarted(io::Error),
    TimedOut,
    TooMuchOutput,
    Interrupted,
}

#[derive(Debug)]
pub struct Ran {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The last line on standard error, which often names the cause of a crash.
    pub complaint: String,
}

/// Ends the program and its children when dropped.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        _ = self.0.start_kill();
        _ = self.0.inner_mut().kill();
    }
}

impl Launcher {
    /// The command that starts each program, unless they start themselves.
    pub fn name(&self) -> Option<&OsString> {
        self.0.first()
    }

    /// An error is the machine's fault and not the program's.
    pub fn run(
        &self,
        program: &Path,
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

        let program = path::absolute(program)?;
        let mut words = self.0.iter().map(Path::new).chain([&*program]);
        let mut command = Command::new(words.next().unwrap_or(&program));
        command.args(words).current_dir(&folder);
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let ending = match spawn(command) {
            Ok(family) => watch(family, [&stdout, &stderr], limits, stop)?,
            Err(error) => Ending::NotStarted(error),
        };

        let mut output = Vec::new();
        stdout.rewind()?;
        stdout.take(limits.output_bytes).read_to_end(&mut output)?;
        let mut tail = Vec::new();
        stderr.seek(SeekFrom::Start(stderr.metadata()?.len().saturating_sub(ERROR_TAIL)))?;
        stderr.take(ERROR_TAIL).read_to_end(&mut tail)?;
        let complaint = String::from_utf8_lossy(&tail).trim().lines().last().unwrap_or("").into();
        Ok(Ran { ending, output, complaint })
    }
}

fn spawn(command: Command) -> io::Result<Family> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn().map(Family)
}

fn watch(
    mut family: Family,
    [stdout, stderr]: [&File; 2],
    limits: Limits,
    stop: &AtomicBool,
) -> io::Result<Ending> {
    let start = Instant::now();
    let mut allowed = limits.time;
    loop {
        let (status, elapsed) = (family.0.inner_mut().try_wait()?, start.elapsed());
        if stdout.metadata()?.len() > limits.output_bytes
            || stderr.metadata()?.len() > MOST_ERROR_BYTES
        {
            return Ok(Ending::TooMuchOutput);
        } else if stop.load(Ordering::Relaxed) {
            return Ok(Ending::Interrupted);
        } else if let Some(status) = status {
            return Ok(Ending::Exited(status));
        }
        if elapsed > limits.time / 4 {
            allowed = allowed.max(limits.time + kept_waiting(family.0.id()));
        }
        if elapsed > allowed.min(limits.time * MOST_PATIENCE) {
            return Ok(Ending::TimedOut);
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
