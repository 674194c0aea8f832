//! A row of headings, and the columns that it makes of the rows under it. Where that is in doubt,
//! the list is refused.

use super::columns::{Column, Columns};
use super::preamble::is_numeric;
use super::title::{Title, spaced_titles, unit_of};
use crate::puzzle::{Unit, cells, split_cells};
use crate::text::quoted;

const FIX: &str = "say what each column is, as in --columns _,pot,pot,target";

/// A line before the first puzzle. It may name the columns, or be only a title or a comment.
pub struct Heading {
    pub line: u64,
    cells: Vec<String>,
    /// None where there are only spaces, as there are in a sentence.
    separator: Option<char>,
    is_comment: bool,
}

impl Heading {
    pub fn new(line: u64, text: &str) -> Self {
        let separator = ['\t', ';', ','].into_iter().find(|separator| {
            split_cells(text, |c| c == *separator).iter().filter(|cell| !cell.is_empty()).count()
                > 1
        });
        let split = |text: &str| match separator {
            Some(separator) => {
                split_cells(text, |c| c == separator).into_iter().map(str::to_owned).collect()
            }
            None => spaced_titles(text),
        };
        // In `#,A,B,C` the sign heads a column of its own.
        let heads_a_column = separator.is_some() && split(text)[0] == "#";
        let comment = text.trim_start().strip_prefix('#').filter(|_| !heads_a_column);
        let cells = split(comment.unwrap_or(text));
        Self { line, cells, separator, is_comment: comment.is_some() }
    }

    /// How many titles speak of a pot or the target. Of several lines, the one with most counts.
    pub fn weight(&self) -> usize {
        let titles = self.titles(true);
        let weight = titles.iter().filter(|title| matches!(title, Title::Pot(_) | Title::Target));
        let is_prose = self.is_comment && titles.contains(&Title::Unknown);
        if is_prose { 0 } else { weight.count() }
    }

    /// Letters that follow each other in the alphabet are pots. Of `A,B,C` the last is the target.
    fn titles(&self, needs_target: bool) -> Vec<Title> {
        let titles: Vec<_> = self.cells.iter().map(|cell| Title::of(cell)).collect();
        let has = |letter: char, by: i8| {
            titles.contains(&Title::Letter((letter as u8).wrapping_add_signed(by).into()))
        };
        let lacks_target = needs_target && !titles.contains(&Title::Target);
        let resolve = |title: &Title| match *title {
            Title::Letter(at) if lacks_target && has(at, -1) && has(at, -2) && !has(at, 1) => {
                // The D of `A,B,C,D` is as likely an expected answer.
                if has(at, -3) { Title::Unknown } else { Title::Target }
            }
            Title::Letter(at) if has(at, -1) || has(at, 1) => Title::Pot(Some(at)),
            Title::Letter(_) => Title::Unknown,
            title => title,
        };
        titles.iter().map(resolve).collect()
    }

    /// The columns, given the first row. None means that every number counts, in its place.
    /// `pots` is how many there are when the goal is one of levels, which takes no target.
    pub fn columns(&self, first_row: &str, pots: Option<usize>) -> Result<Option<Columns>, String> {
        let titles = self.titles(pots.is_none());
        let width = cells(first_row).len();
        let is_loose = self.separator.is_none() || self.is_comment;
        let is_sentence = is_loose && titles.contains(&Title::Unknown);
        let fits = if is_loose { titles.len() == width } else { titles.len() >= width };
        if !fits && self.weight() < 3 || is_sentence && self.is_comment {
            return Ok(None);
        }
        if is_sentence {
            let target = titles.iter().position(|title| *title == Title::Target);
            let is_plain = width == pots.unwrap_or(3) && target.is_none_or(|at| at + 1 == width);
            let heading = quoted(&self.cells.join(" "));
            return match is_plain {
                true => Ok(None),
                false => Err(format!(
                    "{heading} could be a title or the columns; start a title with #, or {FIX}"
                )),
            };
        }
        let columns = self.assign(&titles, first_row, pots)?;
        // Such a line may stand over a list whose puzzles differ in their number of pots.
        let adds_nothing = is_loose && columns.is_plain();
        match (adds_nothing, fits) {
            (true, true) => Ok(None),
            (true, false) if self.is_comment && width != titles.len() + 1 => Ok(None),
            (_, false) if is_loose => {
                Err(format!("there are {} headings over {width} columns; {FIX}", titles.len()))
            }
            _ => Ok(Some(columns)),
        }
    }

    fn assign(
        &self,
        titles: &[Title],
        first_row: &str,
        pots: Option<usize>,
    ) -> Result<Columns, String> {
        let row = Columns::cells(first_row, self.separator, titles.len());
        let holds_number = |at: usize| row.get(at).is_some_and(|cell| is_numeric(cell));
        let in_play = |at: &usize| match titles[*at] {
            Title::Pot(_) | Title::Target => true,
            Title::Extra => false,
            Title::Letter(_) | Title::Unknown => holds_number(*at),
        };
        let mut used: Vec<usize> = (0..titles.len()).filter(in_play).collect();
        let unknown = used.iter().copied().find(|at| titles[*at] == Title::Unknown);
        let cannot_tell =
            |at: usize| format!("cannot tell what the column {} is; {FIX}", self.name(at));
        if let Some(at) = unknown.filter(|_| used.len() != pots.unwrap_or(3)) {
            return Err(cannot_tell(at));
        }

        let named: Vec<_> =
            used.iter().copied().filter(|at| titles[*at] == Title::Target).collect();
        let target = match (&named[..], pots) {
            ([], Some(_)) => None,
            ([at, ..], Some(_)) => {
                return Err(format!(
                    "the column {} is a target, and --levels takes none; {FIX}",
                    self.name(*at)
                ));
            }
            ([at], None) => Some(*at),
            ([_, second, ..], None) => return Err(cannot_tell(*second)),
            ([], None) => match (used.last(), unknown) {
                (Some(last), _) if titles[*last] == Title::Unknown => Some(*last),
                (_, Some(at)) => return Err(cannot_tell(at)),
                _ => return Err(format!("no column is headed as the target; {FIX}")),
            },
        };
        used.retain(|at| Some(*at) != target);
        let ordinal =
            |at: &usize| if let Title::Pot(ordinal) = titles[*at] { ordinal } else { None };
        if used.iter().all(|at| ordinal(at).is_some()) {
            used.sort_by_key(ordinal);
        }
        used.extend(target);

        let column = |at: usize| match titles[at] {
            _ if used.contains(&at) => Column::Number,
            Title::Extra => Column::Skipped,
            _ => Column::Text,
        };
        let unit = used.iter().map(|at| unit_of(&self.cells[*at])).try_fold(None, Unit::agreed);
        let mut columns =
            Columns::new((0..titles.len()).map(column).collect(), used, self.separator);
        columns.unit = unit.map_err(|fault| fault.to_string())?;
        Ok(columns)
    }

    fn name(&self, at: usize) -> String {
        if self.cells[at].is_empty() { (at + 1).to_string() } else { quoted(&self.cells[at]) }
    }
}
