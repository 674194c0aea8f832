//! A program's output, cut into answers.

mod free;
mod judge;
mod moves;
mod states;
mod tokens;

use std::io::Read;

use super::answer::Answer;
use crate::input::{InputError, Lines};
use crate::puzzle::Puzzle;
use free::FreeText;
use judge::JudgeText;

/// How answers are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Notation {
    /// The number of moves, then FILL(i), DROP(i) and POUR(i,j), and nothing else
    #[default]
    Judge,
    /// Moves in their usual spellings, such as EMPTY(2) or pour A B, among other text
    Moves,
    /// The levels after each move, such as (0, 0) -> (0, 5), among other text
    States,
}

pub struct Answers<R> {
    lines: Lines<R>,
    text: Text,
}

enum Text {
    Judge(JudgeText),
    Free(FreeText),
}

impl<R: Read> Answers<R> {
    /// The answers to a list of puzzles, one after another.
    pub fn to_many(reader: R, notation: Notation) -> Self {
        Self::new(reader, notation, true)
    }

    /// The answer to one puzzle, which in free text is all that there is.
    pub fn to_one(reader: R, notation: Notation) -> Self {
        Self::new(reader, notation, false)
    }

    fn new(reader: R, notation: Notation, splits: bool) -> Self {
        let text = match notation {
            Notation::Judge => Text::Judge(JudgeText::default()),
            Notation::Moves | Notation::States => Text::Free(FreeText::new(notation, splits)),
        };
        Self { lines: Lines::new(reader), text }
    }

    /// The next answer, which is taken to be for `puzzle`.
    pub fn next(&mut self, puzzle: &Puzzle) -> Result<Option<Answer>, InputError> {
        match &mut self.text {
            Text::Judge(text) => text.next(&mut self.lines),
            Text::Free(text) => text.next(&mut self.lines, puzzle),
        }
    }

    /// How many lines have been read.
    pub fn lines_read(&self) -> u64 {
        self.lines.count()
    }
}
