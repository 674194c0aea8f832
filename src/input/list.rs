//! A list of puzzles, one to a line, as editors and spreadsheets save it.

use std::io::Read;

use super::columns::{Amounts, Columns};
use super::rows::Rows;
use super::{InputError, Lines};
use crate::puzzle::{Aim, Options, Puzzle};

pub struct PuzzleList<R> {
    lines: Lines<R>,
    rows: Rows,
    options: Options,
    row: Amounts,
    latest: Option<Puzzle>,
    /// Whether the latest puzzle was written with a unit.
    had_unit: bool,
}

impl<R: Read> PuzzleList<R> {
    /// `options` apply to every puzzle in the list. Without `columns`, the list's headings decide.
    pub fn new(reader: R, options: Options, columns: Option<Columns>) -> Self {
        Self {
            lines: Lines::new(reader),
            rows: Rows::new(!matches!(options.aim, Aim::Levels(_)), columns),
            options,
            row: Amounts::default(),
            latest: None,
            had_unit: false,
        }
    }

    /// The next puzzle, with its line. `before_wait` runs ahead of every read that could block.
    pub fn next(
        &mut self,
        before_wait: &mut impl FnMut(),
    ) -> Result<Option<(u64, &Puzzle)>, InputError> {
        while let Some((line, bytes)) = self.lines.next(before_wait)? {
            if !self.rows.read(line, bytes, &mut self.row)? {
                continue;
            }
            let Amounts { numbers, unit } = &self.row;
            let keeps_unit =
                !std::mem::replace(&mut self.had_unit, unit.is_some()) && unit.is_none();
            if !self.latest.as_mut().is_some_and(|puzzle| keeps_unit && puzzle.renumber(numbers)) {
                let puzzle =
                    self.options.in_unit(*unit).and_then(|options| options.puzzle(numbers));
                self.latest = Some(puzzle.map_err(|fault| InputError::at(line, fault))?);
            }
            return Ok(self.latest.as_ref().map(|puzzle| (line, puzzle)));
        }
        self.rows.finish().map(|()| None)
    }

    /// The puzzles, stopping one past `most`. A list with none is an error.
    pub fn up_to(mut self, most: usize) -> Result<Vec<Puzzle>, InputError> {
        let mut puzzles = Vec::new();
        while puzzles.len() <= most
            && let Some((_, puzzle)) = self.next(&mut || {})?
        {
            puzzles.push(puzzle.clone());
        }
        if puzzles.is_empty() { Err(InputError::NoPuzzles) } else { Ok(puzzles) }
    }
}
