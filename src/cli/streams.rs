//! Where commands read from and write to.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::path::Path;

use super::Failure;
use super::args::ListArgs;
use crate::book::Book;
use crate::input::{InputError, PuzzleList, decoded};
use crate::puzzle::Options;
use crate::storage::files;
use crate::text::{cause, shortened};

pub type Out = BufWriter<StdoutLock<'static>>;

/// Runs `print` on standard output. What it printed stands even if it then fails.
pub fn printing(print: impl FnOnce(&mut Out) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    let printed = print(&mut out);
    out.flush()?;
    printed
}

fn shown(path: &Path) -> String {
    shortened(&path.to_string_lossy(), 200)
}

/// Writes a finished document to a file, whole or not at all, or else to standard output.
pub fn deliver(document: &str, output: Option<&Path>) -> Result<(), Failure> {
    let Some(path) = output.filter(|path| !names_standard_output(path)) else {
        return printing(|out| Ok(out.write_all(document.as_bytes())?));
    };
    let written = if names_an_open_stream(path) {
        // It may be a log that the shell is appending to, which must not be replaced.
        File::options()
            .append(true)
            .open(path)
            .and_then(|mut log| log.write_all(document.as_bytes()))
    } else {
        files::replace(path, document.as_bytes())
    };
    written.map_err(|error| {
        Failure::BadInput(format!("cannot write {}: {}", shown(path), cause(&error)))
    })
}

fn names_standard_output(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| path.as_os_str() == *name)
}

fn names_an_open_stream(path: &Path) -> bool {
    ["/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|name| path.starts_with(name))
}

/// A file, or standard input.
#[derive(Clone, Copy)]
pub struct Source<'a>(Option<&'a Path>);

impl<'a> Source<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Self(path.filter(|path| path.as_os_str() != "-"))
    }

    pub fn is_stdin(self) -> bool {
        self.0.is_none()
    }

    pub fn is(self, path: &Path) -> bool {
        let real = |path| fs::canonicalize(path).ok();
        self.0.and_then(real).is_some_and(|source| Some(source) == real(path))
    }

    fn bytes(self) -> Result<Box<dyn Read>, Failure> {
        Ok(match self.0 {
            None => Box::new(io::stdin()),
            Some(path) => Box::new(File::open(path).map_err(|error| self.blame(error.into()))?),
        })
    }

    /// The text. Someone at a keyboard is first told to type `wanted`, lest the command seem to hang.
    pub fn text(self, wanted: &str) -> Result<impl Read + use<>, Failure> {
        if self.is_stdin() && io::stdin().is_terminal() && io::stderr().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            _ = writeln!(io::stderr(), "Type {wanted}. {end} ends.");
        }
        self.bytes().map(decoded)
    }

    pub fn list(
        self,
        list: &ListArgs,
        options: &Options,
    ) -> Result<PuzzleList<impl Read + use<>>, Failure> {
        list.open(self.text("one puzzle to a line, such as 3 5 4")?, options)
    }

    pub fn book(self) -> Result<Book, Failure> {
        Book::read(self.bytes()?).map_err(|error| self.blame(error))
    }

    pub fn blame(self, error: InputError) -> Failure {
        Failure::BadInput(match (self.0.map(shown), error) {
            (name, InputError::Io(error)) => {
                format!(
                    "cannot read {}: {}",
                    name.unwrap_or("standard input".into()),
                    cause(&error)
                )
            }
            (Some(name), error) => format!("{name}: {error}"),
            (None, error) => error.to_string(),
        })
    }
}
