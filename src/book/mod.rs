//! Where puzzles come from: books, the setter, the day, and the generator of lists.

mod daily;
mod file;
mod generate;
mod kind;
mod merit;
mod setter;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use daily::Daily;
pub use generate::{Request, Unmet, generate};
pub use kind::Kind;
pub use setter::{Brief, Difficulty, Setter, until_found};

use crate::puzzle::Puzzle;
use crate::words;

/// Chapters of puzzles. All its text is printable, and it has at least one puzzle.
#[derive(Clone, Debug)]
pub struct Book {
    pub title: String,
    pub chapters: Vec<Chapter>,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub struct Chapter {
    pub title: String,
    pub about: String,
    /// For the page at its end.
    pub after: String,
    /// Whether a player learns how good each solve was only after its last puzzle.
    pub holds_scores: bool,
    /// Its first entry. It runs until the next chapter's.
    pub first: usize,
}

/// A puzzle with its words. All but the title may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its place in its book or list, counting from 1.
    pub number: usize,
    pub title: String,
    pub story: String,
    pub credit: String,
    pub hint: String,
    /// What to say once it is solved.
    pub after: String,
    /// Whether that would give the best plan away, and so waits for it.
    pub holds_after: bool,
    pub hides_optimum: bool,
    pub puzzle: Puzzle,
}

impl Book {
    pub fn built_in() -> Self {
        Self::read(&include_bytes!("../../assets/book.toml")[..])
            .expect("a test reads the built-in book")
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.entries.iter().map(|entry| &entry.puzzle)
    }

    pub fn chapter_of(&self, entry: usize) -> Option<&Chapter> {
        self.chapters.iter().rfind(|chapter| chapter.first <= entry)
    }

    /// The entries of the chapter that this one is in.
    pub fn chapter_span(&self, entry: usize) -> Range<usize> {
        let next = self.chapters.iter().find(|chapter| chapter.first > entry);
        let first = self.chapter_of(entry).map_or(0, |chapter| chapter.first);
        first..next.map_or(self.entries.len(), |chapter| chapter.first)
    }
}

impl Entry {
    pub fn untitled(number: usize, puzzle: Puzzle) -> Self {
        let title = format!("{}: {}", words::pots(&puzzle), words::goal(&puzzle));
        let [story, credit, hint, after] = Default::default();
        Self {
            number,
            title,
            story,
            credit,
            hint,
            after,
            holds_after: false,
            hides_optimum: false,
            puzzle,
        }
    }
}
