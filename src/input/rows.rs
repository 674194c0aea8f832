//! The numbers in each line of a list. The lines before the first puzzle settle, once, whether the
//! list is a table with columns or only lines of numbers.

use std::borrow::Cow;

use super::InputError;
use super::cells::{Splitter, cells_of};
use super::columns::{Amounts, Columns};
use super::heading::Heading;
use super::preamble::{is_numeric, is_words, without_comment};
use super::title::Title;
use crate::puzzle::{PuzzleError, read_amounts, read_numbers, read_plain_numbers, separator};
use crate::text::{counted, quoted};

const ONE_TO_A_LINE: &str = "put all of a puzzle's numbers on one line, as in 3 5 4";
const UNCLOSED: &str = "a quote is opened and never closed";

/// The most bytes that a row of several lines may have.
const LONGEST_ROW: usize = 8 * 1024;

/// The most lines of words that are kept, in case one of them heads the columns.
const MOST_HEADINGS: usize = 32;

enum RowKind {
    /// Before the first puzzle: the columns if the user has named them, and the lines of words.
    Unsettled(Option<Columns>, Vec<Heading>),
    Numbers,
    Table(Columns, Box<Splitter>),
}

pub struct Rows {
    kind: RowKind,
    needs_target: bool,
    /// What to say if words turn out to be all there is.
    only_words: Option<InputError>,
    /// The line that gives the number of puzzles, and that number.
    promise: Option<(u64, u64)>,
    puzzles: u64,
    /// A row so far, and its first line, while a line break in a quoted cell holds it open.
    unclosed: Option<(u64, String)>,
}

impl Rows {
    pub fn new(needs_target: bool, columns: Option<Columns>) -> Self {
        Self {
            kind: RowKind::Unsettled(columns, Vec::new()),
            needs_target,
            only_words: None,
            promise: None,
            puzzles: 0,
            unclosed: None,
        }
    }

    /// Puts the line's puzzle in `row`, and says whether it has one.
    #[inline(always)]
    pub fn read(&mut self, line: u64, bytes: &[u8], row: &mut Amounts) -> Result<bool, InputError> {
        let is_plain = matches!(self.kind, RowKind::Numbers)
            && read_plain_numbers(bytes, &mut row.numbers).is_some()
            && row.numbers.len() > 1;
        if is_plain {
            row.unit = None;
        } else {
            *row = self.read_slowly(line, bytes)?;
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
    fn read_slowly(&mut self, line: u64, bytes: &[u8]) -> Result<Amounts, InputError> {
        let not_text =
            || InputError::at(line, "this is not UTF-8 text; save the list as CSV in UTF-8");
        if bytes.contains(&0) {
            return Err(not_text());
        }
        // A title or a name in an older encoding does no harm.
        let Some(text) = self.whole_row(line, String::from_utf8_lossy(bytes))? else {
            return Ok(Amounts::default());
        };
        self.settle(line, &text)?;
        self.amounts(&text).map_err(|fault| {
            let is_garbled = fault.contains(char::REPLACEMENT_CHARACTER);
            if is_garbled && str::from_utf8(bytes).is_err() {
                not_text()
            } else {
                InputError::at(line, fault)
            }
        })
    }

    /// The row that this line completes. Only a table has cells of several lines.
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
        let is_in_comment =
            || row.split_once("# ").is_some_and(|(before, _)| !before.contains('"'));
        let is_open = row.matches('"').count() % 2 == 1 && opens_a_cell() && !is_in_comment();
        if !is_open || matches!(self.kind, RowKind::Numbers) {
            return Ok(Some(row));
        } else if row.len() > LONGEST_ROW {
            return Err(InputError::at(line, UNCLOSED));
        }
        self.unclosed = Some((line, row.into_owned()));
        Ok(None)
    }

    /// Notes a line before the first puzzle, or at that puzzle settles the list's form.
    fn settle(&mut self, line: u64, text: &str) -> Result<(), InputError> {
        let RowKind::Unsettled(named, headings) = &mut self.kind else { return Ok(()) };
        let (bare, fewest) = (without_comment(text), 2 + usize::from(self.needs_target));
        // A `#` does not start a comment in a table's row, as in `Case #1,3,5,4`.
        let may_be_a_row = (named.is_some() || !headings.is_empty())
            && !text.starts_with("# ")
            && cells_of(text).iter().filter(|cell| is_numeric(cell)).count() >= fewest;
        match read_numbers(bare).as_deref() {
            Ok(&[count]) if self.promise.is_none() => self.promise = Some((line, count)),
            Ok([]) | Err(_)
                if is_words(text, fewest) || is_words(bare, fewest) && !may_be_a_row =>
            {
                if !bare.trim().is_empty() {
                    let fault = format!(
                        "{} is not a puzzle, and none follows it; write capacities and then a target, as in 3 5 4",
                        quoted(text)
                    );
                    self.only_words = Some(InputError::at(line, fault));
                }
                headings.drain(..headings.len().saturating_sub(MOST_HEADINGS));
                headings.push(Heading::new(line, text, self.needs_target));
            }
            Ok([]) if !may_be_a_row => {}
            _ => self.kind = form(named.take(), headings, if may_be_a_row { text } else { bare })?,
        }
        Ok(())
    }

    fn amounts(&mut self, text: &str) -> Result<Amounts, String> {
        let bare = without_comment(text);
        match &mut self.kind {
            RowKind::Unsettled(..) => Ok(Amounts::default()),
            RowKind::Table(columns, splitter) => in_table(columns, splitter, text, bare),
            RowKind::Numbers => match in_line(bare) {
                Ok(Amounts { numbers, .. }) if numbers.len() == 1 => {
                    Err(format!("{} stands alone; {ONE_TO_A_LINE}", numbers[0]))
                }
                Err(PuzzleError::NotANumber(name)) if self.puzzles == 0 => Err(unheaded(&name)),
                amounts => amounts.map_err(|fault| fault.to_string()),
            },
        }
    }
}

fn form(
    named: Option<Columns>,
    headings: &[Heading],
    first_row: &str,
) -> Result<RowKind, InputError> {
    let width = read_numbers(without_comment(first_row))
        .map_or_else(|_| cells_of(first_row).len(), |numbers| numbers.len());
    // Of several lines that could head the columns, the others may give units or a title.
    let heading = headings.iter().filter(|it| it.heads(width)).max_by_key(|it| it.weight());
    // The heading's separator comes first, since a name in the row may hold another.
    let headings_own =
        heading.map(|it| it.separator).filter(|it| *it != ' ' && first_row.contains(*it));
    let mut splitter = Box::new(Splitter::new(headings_own.unwrap_or(separator(first_row))));
    Ok(match (named, heading) {
        (Some(columns), _) => RowKind::Table(columns, splitter),
        (None, None) => RowKind::Numbers,
        (None, Some(heading)) => {
            let columns = heading.columns(&splitter.cells(first_row, heading.width()));
            RowKind::Table(columns.map_err(|fault| InputError::at(heading.line, fault))?, splitter)
        }
    })
}

fn in_line(text: &str) -> Result<Amounts, PuzzleError> {
    read_amounts(text).map(|(numbers, unit)| Amounts { numbers, unit })
}

/// A `#` starts a comment, unless it is in a cell that is skipped.
fn in_table(
    columns: &Columns,
    splitter: &mut Splitter,
    text: &str,
    bare: &str,
) -> Result<Amounts, String> {
    let mut read = |row: &str| {
        let cells = splitter.cells(row, columns.width);
        cells.iter().any(|cell| !cell.is_empty()).then(|| columns.read(&cells))
    };
    let is_numbered = columns.used().all(|at| at > 0) && !text.trim_start().starts_with("# ");
    match read(bare) {
        Some(Err(fault)) => read(text).and_then(Result::ok).ok_or(fault),
        Some(amounts) => amounts,
        None if is_numbered && read(text).is_some_and(|amounts| amounts.is_ok()) => Err(
            "this could be a comment or a numbered row; take out the #, or put a space after it"
                .into(),
        ),
        None => Ok(Amounts::default()),
    }
}

/// What to say of a first row with a word in it, and no headings to say what that is.
fn unheaded(quoted_word: &str) -> String {
    let fault = PuzzleError::NotANumber(quoted_word.into());
    match Title::of(quoted_word).is_amount() {
        true => format!(
            "{quoted_word} heads a row, so the table is on its side; give each puzzle a row"
        ),
        false => format!("{fault}, start a title with #, or skip a column with --columns"),
    }
}
