//! Rows of text under headings.

use csv::{QuoteStyle, WriterBuilder};
use serde::Serialize;
use textwrap::core::display_width;

use crate::text::joined;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Aligned,
    Markdown,
    Latex,
    Csv,
}

/// A LaTeX column whose text is longer than this wraps.
const LONGEST_UNWRAPPED: usize = 20;

pub struct Table {
    /// The headings first.
    rows: Vec<Vec<String>>,
}

/// A user's text as a cell that a spreadsheet will neither obey as a formula nor turn into a number.
pub fn text_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || ".,:/-+%eE".contains(c));
    if is_formula || is_number { format!("'{text}") } else { text.into() }
}

/// A row as JSON: an object on a line of its own.
pub fn json_line(row: &impl Serialize) -> String {
    serde_json::to_string(row).expect("text and numbers always serialize") + "\n"
}

impl Table {
    pub fn new(headings: &[&str]) -> Self {
        Self { rows: vec![headings.iter().map(|heading| heading.to_string()).collect()] }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = String>) {
        self.rows.push(row.into_iter().collect());
    }

    /// The table between some lines of our own words. In CSV those become rows at the end.
    pub fn document(mut self, layout: Layout, before: &[String], after: &[String]) -> String {
        let (table, gap) = match layout {
            Layout::Aligned => (self.aligned(), "\n"),
            Layout::Markdown => (self.markdown(), "\n\n"),
            Layout::Latex => (self.latex(), "\n\n"),
            Layout::Csv => {
                for line in before.iter().chain(after) {
                    let mut row = vec![String::new(); self.rows[0].len()];
                    row[0] = line.clone();
                    self.rows.push(row);
                }
                return self.csv();
            }
        };
        let parts = [before.join(gap), table.trim_end().into(), after.join(gap)];
        let document = joined(parts.iter().filter(|part| !part.is_empty()), "\n\n") + "\n";
        if layout == Layout::Markdown { document.replace('*', "\\*") } else { document }
    }

    fn widths(&self) -> Vec<usize> {
        let widest = |column: usize| self.rows.iter().map(|row| display_width(&row[column])).max();
        (0..self.rows[0].len()).filter_map(widest).collect()
    }

    fn markdown(&self) -> String {
        let mut rows = self.rows.clone();
        rows.insert(1, vec!["---".into(); rows[0].len()]);
        joined(rows.iter().map(|row| format!("| {} |\n", row.join(" | "))), "")
    }

    fn latex(&self) -> String {
        let widths = self.widths();
        let wrapped = widths.iter().filter(|width| **width > LONGEST_UNWRAPPED).count();
        let column = |width: &usize| match *width > LONGEST_UNWRAPPED {
            true => format!("p{{{:.2}\\linewidth}}", 0.56 / wrapped as f64),
            false => "l".into(),
        };
        let mut rows: Vec<_> = self.rows.iter().map(|row| row.join(" & ") + " \\\\").collect();
        rows[0] += " \\hline";
        let columns = joined(widths.iter().map(column), "");
        format!("\\begin{{tabular}}{{{columns}}}\n{}\n\\end{{tabular}}", rows.join("\n"))
    }

    /// In columns, for a terminal.
    pub fn aligned(&self) -> String {
        let widths = self.widths();
        let mut text = String::new();
        for row in &self.rows {
            let padded = |(cell, width): (&String, &usize)| {
                format!("{cell}{}", " ".repeat(width + 2 - display_width(cell)))
            };
            text += row.iter().zip(&widths).map(padded).collect::<String>().trim_end();
            text += "\n";
        }
        text
    }

    pub fn csv(&self) -> String {
        let mut bytes = Vec::new();
        for row in &self.rows {
            // A spreadsheet may split at semicolons too, and must not find a formula after one.
            let has_semicolon = row.iter().any(|cell| cell.contains(';'));
            let style = if has_semicolon { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
            let mut writer = WriterBuilder::new().quote_style(style).from_writer(&mut bytes);
            writer.write_record(row).expect("memory can be written to");
        }
        // Without its mark, Excel reads UTF-8 in an older encoding.
        let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
        format!("{mark}{}", String::from_utf8_lossy(&bytes))
    }
}
