//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// More links in a row than this are a loop.
const MOST_LINKS: usize = 40;

/// Puts `contents` at `path`. Whatever goes wrong, the path holds the old contents or the new.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    Draft::named(path, ".pots", 6)?.commit(contents)
}

/// A file's next contents, gathered beside it. Dropped uncommitted, it leaves nothing behind.
pub struct Draft {
    target: PathBuf,
    /// None where the target can only be written in place.
    beside: Option<NamedTempFile>,
}

impl Draft {
    /// A draft with one fixed name, so that only one exists at a time and kills cannot litter.
    /// It fails with `AlreadyExists` while there is another.
    pub fn sole(path: &Path, name: &str) -> io::Result<Self> {
        Self::named(path, name, 0)
    }

    /// Removes the draft of a writer that was killed.
    pub fn remove_sole(path: &Path, name: &str) {
        _ = linked_to(path).and_then(|target| fs::remove_file(target.with_file_name(name)));
    }

    fn named(path: &Path, prefix: &str, random_letters: usize) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe cannot be swapped for another, and has no contents to lose.
            return Ok(Self { target: path.into(), beside: None });
        } else if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let target = linked_to(path)?;
        let made = tempfile::Builder::new()
            .prefix(prefix)
            .rand_bytes(random_letters)
            .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path));
        let beside = match (made, existing) {
            (Ok(draft), Some(existing)) => {
                // Some file systems have no permissions to keep.
                _ = draft.as_file().set_permissions(existing.permissions());
                Some(draft)
            }
            // The folder is closed to us, though the file may not be.
            (Err(error), Some(_)) if error.kind() == ErrorKind::PermissionDenied => None,
            (made, _) => Some(made?),
        };
        Ok(Self { target, beside })
    }

    pub fn commit(self, contents: &[u8]) -> io::Result<()> {
        let Some(mut draft) = self.beside else { return fs::write(self.target, contents) };
        draft.as_file_mut().write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.target)?;
        Ok(())
    }
}

/// Where a path leads, even if nothing is there yet. Through a link, it is the linked file that changes.
fn linked_to(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
