//! The command that starts a program.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::str::FromStr;
use std::{fs, io};

use tempfile::TempDir;

/// The words that go before a program's path, such as `python3 -u`. No shell ever sees them.
#[derive(Clone, Debug, Default)]
pub struct Launcher(Vec<OsString>);

impl FromStr for Launcher {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash is part of a path, not an escape.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.into() };
        let words = match Path::new(&text).is_file() {
            true => Some(vec![text]),
            false => shlex::split(&text).filter(|words| !words.is_empty()),
        };
        let words = words.ok_or("write a command, such as python3, with any quotes closed")?;
        // The command runs in another folder, where a relative path would lead nowhere.
        let anchored = |(at, word): (usize, String)| {
            let is_path = (at > 0 || word.contains('/')) && Path::new(&word).exists();
            path::absolute(&word).ok().filter(|_| is_path).map_or(word.into(), OsString::from)
        };
        Ok(Self(words.into_iter().enumerate().map(anchored).collect()))
    }
}

/// A program that is ready to be run any number of times.
pub struct Program {
    words: Vec<OsString>,
    /// The folder that holds a copy of it, if it needs one.
    _copy: Option<TempDir>,
}

impl Program {
    /// `class` is every program being marked.
    pub fn new(path: &Path, launcher: &Launcher, class: &[PathBuf]) -> io::Result<Self> {
        if fs::metadata(path)?.is_dir() {
            return Err(io::Error::other("it is a folder"));
        }
        let path = path::absolute(path)?;
        let (folder, name) = (path.parent().unwrap_or(&path), path.file_name().unwrap_or_default());
        let mut words = launcher.0.clone();
        if path.extension().is_some_and(|extension| extension == "class") {
            // Java takes a class by its name, and needs the classes beside it.
            words.extend(words.is_empty().then(|| "java".into()));
            words.extend(["-cp".into(), folder.into(), path.file_stem().unwrap_or(name).into()]);
            return Ok(Self { words, _copy: None });
        }

        // Python looks for modules beside the program first, and would find a classmate's queue.py.
        let is_classmate = |other: &PathBuf| {
            path::absolute(other).is_ok_and(|it| it != path && it.parent() == Some(folder))
        };
        let copy = class.iter().any(is_classmate).then(tempfile::tempdir).transpose()?;
        let place = copy.as_ref().map_or(folder, TempDir::path).join(name);
        if copy.is_some() {
            fs::copy(&path, &place)?;
        }
        words.push(place.into());
        Ok(Self { words, _copy: copy })
    }

    /// What starts it, unless it starts itself.
    pub fn launcher(&self) -> Option<&Path> {
        (self.words.len() > 1).then(|| Path::new(&self.words[0]))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        // On Windows, Python would otherwise die of printing an arrow to a file.
        command.args(&self.words[1..]).env("PYTHONIOENCODING", "utf-8");
        command
    }
}
