//! The numbers in each line of a list, in the light of the lines before it.

use std::borrow::Cow;

use super::InputError;
use super::columns::{Columns, Row};
use super::heading::Heading;
use super::preamble::{is_heading, without_comment};
use crate::puzzle::{
    Aim, Options, PuzzleError, cells, read_numbers, read_plain_numbers, without_units,
};
use crate::text::{counted, quoted};

const ONE_TO_A_LINE: &str = "put all of a puzzle's numbers on one line, as in 3 5 4";
const UNCLOSED: &str = "a quote is opened and never closed";

/// The most bytes that a row of several lines may have.
const LONGEST_ROW: usize = 8 * 1024;

pub struct Rows {
    /// How many pots each puzzle has, if the goal is one of levels.
    pots: Option<usize>,
    columns: Option<Columns>,
    /// The line before the first puzzle that is likeliest to name the columns.
    heading: Option<Heading>,
    /// What to say if words turn out to be all there is.
    only_words: Option<InputError>,
    /// The line that gives the number of puzzles, and that number.
    promise: Option<(u64, u64)>,
    puzzles: u64,
    /// A row so far, and its first line, while a line break in a quoted cell holds it open.
    unclosed: Option<(u64, String)>,
}

impl Rows {
    pub fn new(options: &Options, columns: Option<Columns>) -> Self {
        let pots = match options.aim {
            Aim::Levels(pattern) => Some(pattern.iter().len()),
            _ => None,
        };
        Self {
            pots,
            columns,
            heading: None,
            only_words: None,
            promise: None,
            puzzles: 0,
            unclosed: None,
        }
    }

    /// Puts the line's puzzle in `row`, and says whether it has one.
    #[inline(always)]
    pub fn read(&mut self, line: u64, bytes: &[u8], row: &mut Row) -> Result<bool, InputError> {
        let is_plain = self.puzzles > 0
            && self.unclosed.is_none()
            && self.columns.is_none()
            && read_plain_numbers(bytes, &mut row.numbers).is_some()
            && row.numbers.len() > 1;
        if !is_plain {
            *row = self.read_slowly(line, bytes)?;
        } else {
            row.unit = None;
        }
        self.puzzles += u64::from(!row.numbers.is_empty());
        match self.promise {
            Some((at, count)) if self.puzzles > count => Err(InputError::at(
                line,
                format!("line {at} promises {}, and this is one more", counted(count, "puzzle")),
            )),
            _ => Ok(!row.numbers.is_empty()),
        }
    }

    /// Checks the list as a whole, at its end.
    pub fn finish(&mut self) -> Result<(), InputError> {
        if let Some((line, _)) = self.unclosed {
            return Err(InputError::at(line, UNCLOSED));
        }
        match self.promise {
            Some((line, count)) if self.puzzles < count => Err(InputError::at(
                line,
                format!(
                    "a number alone promises {}, but the list has {}; {ONE_TO_A_LINE}",
                    counted(count, "puzzle"),
                    self.puzzles
                ),
            )),
            _ if self.puzzles > 0 => Ok(()),
            _ => self.only_words.take().map_or(Ok(()), Err),
        }
    }

    #[inline(never)]
    fn read_slowly(&mut self, line: u64, bytes: &[u8]) -> Result<Row, InputError> {
        let not_text =
            || InputError::at(line, "this is not UTF-8 text; save the list as CSV in UTF-8");
        if bytes.contains(&0) {
            return Err(not_text());
        }
        // A title or a name in an older encoding does no harm.
        let Some(text) = self.whole_row(line, String::from_utf8_lossy(bytes))? else {
            return Ok(Row::default());
        };
        let read = if self.puzzles == 0 {
            self.before_puzzles(line, &text)
        } else {
            self.row(line, &text)
        };
        read.map_err(|error| match error {
            InputError::Line { fault, .. }
                if fault.contains(char::REPLACEMENT_CHARACTER)
                    && str::from_utf8(bytes).is_err() =>
            {
                not_text()
            }
            error => error,
        })
    }

    /// The row that this line completes. Only a table with headings has cells of several lines.
    fn whole_row<'a>(
        &mut self,
        line: u64,
        text: Cow<'a, str>,
    ) -> Result<Option<Cow<'a, str>>, InputError> {
        let (line, row) = match self.unclosed.take() {
            Some((first, start)) => (first, Cow::Owned(format!("{start} {text}"))),
            None => (line, text),
        };
        let opens_a_cell =
            || row.starts_with('"') || [",\"", ";\"", "\t\""].iter().any(|mark| row.contains(mark));
        let is_table = self.columns.is_some() || self.heading.is_some();
        if !(is_table && row.matches('"').count() % 2 == 1 && opens_a_cell()) {
            return Ok(Some(row));
        } else if row.len() > LONGEST_ROW {
            return Err(InputError::at(line, UNCLOSED));
        }
        self.unclosed = Some((line, row.into_owned()));
        Ok(None)
    }

    fn before_puzzles(&mut self, line: u64, text: &str) -> Result<Row, InputError> {
        let bare = without_comment(text);
        let least = if self.pots.is_some() { 2 } else { 3 };
        let is_words = is_heading(text, least) || is_heading(bare, least) && !self.is_row(text);
        if is_words && !bare.trim().is_empty() {
            let fault = format!(
                "{} is not a puzzle, and none follows it; write capacities and then a target, as in 3 5 4",
                quoted(text)
            );
            self.only_words = Some(InputError::at(line, fault));
        }
        match read_numbers(bare).as_deref() {
            Ok(&[count]) if self.promise.is_none() => self.promise = Some((line, count)),
            Ok([]) | Err(_) if is_words => self.consider(Heading::new(line, text)),
            Ok([]) if !self.is_row(text) => {}
            _ => {
                self.choose_columns(text)?;
                return self.row(line, text);
            }
        }
        Ok(Row::default())
    }

    /// Whether a line is a row of the table although it has a `#`, as in `Case #1,3,5,4`.
    fn is_row(&self, text: &str) -> bool {
        let headed = || self.heading.as_ref()?.columns(text, self.pots).ok()?;
        let columns = self.columns.clone().or_else(headed).or_else(|| Columns::after_a_name(text));
        columns.is_some_and(|columns| columns.read(text).is_ok())
    }

    fn consider(&mut self, heading: Heading) {
        if self.heading.as_ref().is_none_or(|earlier| heading.weight() >= earlier.weight()) {
            self.heading = Some(heading);
        }
    }

    fn choose_columns(&mut self, first_row: &str) -> Result<(), InputError> {
        let bare = without_comment(first_row);
        let first_row = if cells(bare).len() < 2 { first_row } else { bare };
        if let Some(heading) = self.heading.take().filter(|_| self.columns.is_none()) {
            let columns = heading.columns(first_row, self.pots);
            self.columns = columns.map_err(|fault| InputError::at(heading.line, fault))?;
        }
        if self.columns.is_none() && self.pots.is_none() {
            self.columns = Columns::after_a_name(first_row);
        }
        Ok(())
    }

    fn row(&self, line: u64, text: &str) -> Result<Row, InputError> {
        let bare = without_comment(text);
        let numbers = match &self.columns {
            Some(columns) => in_columns(columns, text, bare),
            None => without_units(bare)
                .and_then(|(bare, unit)| Ok(Row { numbers: read_numbers(&bare)?, unit }))
                .map_err(|fault| match self.puzzles {
                    0 if matches!(fault, PuzzleError::NotANumber(_)) => {
                        format!("{fault}, start a title with #, or skip a column with --columns")
                    }
                    _ => fault.to_string(),
                }),
        };
        match numbers.map_err(|fault| InputError::at(line, fault))? {
            Row { numbers, .. } if numbers.len() == 1 => {
                Err(InputError::at(line, format!("{} stands alone; {ONE_TO_A_LINE}", numbers[0])))
            }
            row => Ok(row),
        }
    }
}

/// A `#` starts a comment, unless it is in a cell that is skipped.
fn in_columns(columns: &Columns, text: &str, bare: &str) -> Result<Row, String> {
    if !cells(bare).is_empty() {
        return columns.read(bare).or_else(|fault| columns.read(text).map_err(|_| fault));
    }
    let is_numbered = columns.starts_with_a_label() && !text.trim_start().starts_with("# ");
    if is_numbered && columns.read(text).is_ok() {
        return Err(
            "this could be a comment or a numbered row; take out the #, or put a space after it"
                .into(),
        );
    }
    Ok(Row::default())
}
