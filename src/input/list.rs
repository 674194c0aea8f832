//! A list of puzzles, one to a line, as editors and spreadsheets save it.

use std::io::Read;

use super::columns::{Amounts, Columns};
use super::rows::Rows;
use super::{InputError, Lines};
use crate::puzzle::{Options, Puzzle, Series};

pub struct PuzzleList<R> {
    lines: Lines<R>,
    rows: Rows,
    series: Series,
    row: Amounts,
}

impl<R: Read> PuzzleList<R> {
    /// `options` apply to every puzzle in the list. Without `columns`, the list's headings decide.
    pub fn new(reader: R, options: Options, columns: Option<Columns>) -> Self {
        Self {
            lines: Lines::new(reader),
            rows: Rows::new(options.needs_target(), columns),
            series: Series::new(options),
            row: Amounts::default(),
        }
    }

    /// The next puzzle, with its line. `before_wait` runs ahead of every read that could block.
    pub fn next(
        &mut self,
        before_wait: &mut impl FnMut(),
    ) -> Result<Option<(u64, &Puzzle)>, InputError> {
        while let Some((line, bytes)) = self.lines.next(before_wait)? {
            if self.rows.read(line, bytes, &mut self.row)? {
                let puzzle = self.series.puzzle(&self.row.numbers, self.row.unit);
                return Ok(Some((line, puzzle.map_err(|fault| InputError::at(line, fault))?)));
            }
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
