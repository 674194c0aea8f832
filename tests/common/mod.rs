//! Shared by the tests of the real binary.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod marks;
pub mod oracle;
#[cfg(unix)]
pub mod terminal;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

#[derive(Debug, PartialEq, Eq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// The binary, kept away from the real user folder.
pub fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pots"));
    command.args(args.split_whitespace()).current_dir(folder).env("POTS_HOME", folder.join("home"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn pots_in(folder: &Path, args: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command(folder, args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    assert!(!folder.join("home").exists(), "`pots {args}` touched the user's folder");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn pots(args: &str, input: impl AsRef<[u8]>) -> Ran {
    pots_in(tempfile::tempdir().unwrap().path(), args, input)
}

impl Ran {
    /// The output of a run that succeeded without a word on standard error.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, &self.err[..]), (0, ""), "{}", self.out);
        self.out
    }

    /// Checks for a failure told in one short line, and returns what was printed before it.
    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) -> String {
        let is_one_line =
            self.err.lines().count() == 1 && self.err.len() < 400 && !self.err.contains('\x1b');
        assert!(
            self.code == code && self.err.contains(cause) && is_one_line,
            "wanted {cause:?}: {self:?}"
        );
        self.out
    }
}
