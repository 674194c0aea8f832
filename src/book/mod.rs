//! Where puzzles come from: books, and the generator.

mod file;
mod generate;

use std::ops::Range;

pub use generate::{Generator, Request, Unmet};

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
    /// Its first entry. It runs until the next chapter's.
    pub first: usize,
}

/// A puzzle with its words. The story, the credit and the hint may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its place in its book or list, counting from 1.
    pub number: usize,
    pub title: String,
    pub story: String,
    pub credit: String,
    pub hint: String,
    pub hides_optimum: bool,
    pub puzzle: Puzzle,
}

impl Book {
    pub fn built_in() -> Self {
        Self::read(&include_bytes!("../../assets/book.toml")[..])
            .expect("a test reads the built-in book")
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
        let [story, credit, hint] = Default::default();
        Self { number, title, story, credit, hint, hides_optimum: false, puzzle }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Least;
    use crate::solve::{Outcome, solve};

    #[test]
    fn the_classics_have_their_known_optima_and_only_a_hidden_puzzle_is_impossible() {
        let book = Book::built_in();
        let optimum = |entry: &Entry| match solve(&entry.puzzle) {
            Outcome::Solved(plan) => plan.len(),
            outcome => {
                assert!(
                    entry.hides_optimum && matches!(outcome, Outcome::Impossible(_)),
                    "{entry:?}"
                );
                0
            }
        };
        let optima: Vec<_> =
            book.entries.iter().map(|entry| (&entry.title[..], optimum(entry))).collect();
        assert!(
            optima.len() >= 60 && optima[0].1 == 2 && optima[optima.len() - 1].1 > 16,
            "{optima:?}"
        );
        let classics = [
            ("Die Hard", 6),
            ("Tartaglia's balsam", 7),
            ("Poisson's pints", 7),
            ("Three thieves", 6),
            ("Loyd's milkman", 9),
            ("Dudeney's measures", 11),
        ];
        for classic in classics {
            assert!(optima.contains(&classic), "{classic:?} in {optima:?}");
        }
        let luchins = optima
            .iter()
            .filter(|(title, _)| title.starts_with("Luchins"))
            .map(|(_, moves)| *moves);
        assert_eq!(luchins.collect::<Vec<_>>(), [5, 5, 5, 5, 5, 2, 4, 2, 4, 2]);
    }

    #[test]
    fn in_the_drought_the_thriftiest_plan_is_never_the_shortest() {
        let entries = Book::built_in().entries;
        let thrifty: Vec<_> =
            entries.iter().filter(|entry| entry.puzzle.least() != Some(Least::Moves)).collect();
        assert_eq!(thrifty.len(), 6);
        for Entry { title, puzzle, .. } in thrifty {
            let length = |puzzle: &Puzzle| solve(puzzle).plan().unwrap().len();
            assert!(length(puzzle) > length(&puzzle.clone().with_least(Least::Moves)), "{title}");
        }
    }

    #[test]
    fn no_puzzle_appears_twice() {
        let entries = Book::built_in().entries;
        let distinct: std::collections::HashSet<_> =
            entries.iter().map(|entry| &entry.puzzle).collect();
        assert_eq!(distinct.len(), entries.len());
    }
}
