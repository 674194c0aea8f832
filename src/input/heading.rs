//! A row of headings, and the columns that it makes of the rows under it. Every column of numbers
//! is known by its heading, or the list is refused.

use super::cells::cells_of;
use super::columns::{Columns, NAME_THE_COLUMNS};
use super::preamble::is_numeric;
use super::title::{Title, joined_headings, unit_of};
use crate::puzzle::{Unit, separator};
use crate::text::quoted;

/// A line of words before the first puzzle. It may name the columns, or be only a title.
pub struct Heading {
    pub line: u64,
    pub separator: char,
    cells: Vec<String>,
    titles: Vec<Title>,
    is_comment: bool,
    needs_target: bool,
}

impl Heading {
    pub fn new(line: u64, text: &str, needs_target: bool) -> Self {
        let separator = separator(text);
        // In `#,A,B,C` the sign heads a column of its own.
        let heads_a_column = separator != ' ' && cells_of(text)[0] == "#";
        let comment = text.trim_start().strip_prefix('#').filter(|_| !heads_a_column);
        let mut cells = cells_of(comment.unwrap_or(text));
        if separator == ' ' {
            cells = joined_headings(cells);
        }
        let titles = Title::all_of(&cells, needs_target);
        Self { line, separator, cells, titles, is_comment: comment.is_some(), needs_target }
    }

    /// How many of its cells speak of a pot or the target.
    pub fn weight(&self) -> usize {
        self.titles.iter().filter(|title| title.is_amount()).count()
    }

    /// Whether it heads the columns of a list whose first row has this many cells.
    pub fn heads(&self, width: usize) -> bool {
        let fewest = 2 + usize::from(self.needs_target);
        let filled = self.cells.iter().filter(|cell| !cell.is_empty()).count();
        if self.is_comment {
            // One that says what any list would mean leaves the list free to vary its pots.
            let says_the_usual = self.columns(&[]).is_ok_and(|columns| {
                columns.used().eq(0..self.cells.len()) && columns.unit.is_none()
            });
            let is_known = !self.titles.contains(&Title::Unknown) && self.weight() >= fewest;
            is_known && (!says_the_usual || width == self.cells.len() + 1)
        } else if self.separator == ' ' {
            let extras = self.titles.iter().filter(|title| **title == Title::Extra).count();
            self.weight() >= fewest || filled == width && filled - extras >= fewest
        } else {
            filled >= 2 && self.cells.len() >= fewest
        }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn columns(&self, first_row: &[&str]) -> Result<Columns, String> {
        let headed = |is_wanted: fn(&Title) -> bool| -> Vec<usize> {
            (0..self.titles.len()).filter(|at| is_wanted(&self.titles[*at])).collect()
        };
        let mut columns = Columns {
            pots: headed(|title| matches!(title, Title::Pot(_))),
            skipped: headed(|title| *title == Title::Extra),
            width: self.cells.len(),
            ..Columns::default()
        };
        let mut targets = headed(|title| *title == Title::Target);
        let mut unknown = headed(|title| *title == Title::Unknown);
        unknown.retain(|at| first_row.get(*at).is_some_and(|cell| is_numeric(cell)));
        // R and pandas number their rows in a first column with no heading.
        if unknown.first() == Some(&0) && self.cells[0].is_empty() {
            columns.skipped.push(unknown.remove(0));
        }
        let ordinal = |at: &usize| if let Title::Pot(it) = self.titles[*at] { it } else { None };
        if columns.pots.iter().all(|at| ordinal(at).is_some()) {
            columns.pots.sort_by_key(ordinal);
        }
        // Beside numbered pots, as in `Ziel;Krug 1;Krug 2`, the one heading left is the target's.
        let is_numbered = |at: &usize| ordinal(at).is_some_and(|it| it.is_ascii_digit());
        let pots_are_numbered = columns.pots.len() > 1 && columns.pots.iter().all(is_numbered);
        if self.needs_target && targets.is_empty() && unknown.len() == 1 && pots_are_numbered {
            targets.append(&mut unknown);
        }

        let spare_target = targets.get(usize::from(self.needs_target));
        if let Some(&at) = unknown.first().or(spare_target) {
            return Err(self.cannot_tell(at));
        } else if self.needs_target && targets.is_empty() {
            return Err(format!("no column is headed as the target; {NAME_THE_COLUMNS}"));
        }
        columns.target = targets.pop();
        let unit = columns.used().map(|at| unit_of(&self.cells[at])).try_fold(None, Unit::agreed);
        Ok(Columns { unit: unit.map_err(|fault| fault.to_string())?, ..columns })
    }

    fn cannot_tell(&self, at: usize) -> String {
        let cell = &self.cells[at];
        let name = if cell.is_empty() { (at + 1).to_string() } else { quoted(cell) };
        if self.titles[at] == Title::Target && !self.needs_target {
            format!("the column {name} is a target, and this goal takes none; {NAME_THE_COLUMNS}")
        } else if self.separator == ' ' {
            let line = quoted(&self.cells.join(" "));
            format!(
                "{line} could be a title or the columns; start a title with #, or {NAME_THE_COLUMNS}"
            )
        } else {
            format!("cannot tell what the column {name} is; {NAME_THE_COLUMNS}")
        }
    }
}
