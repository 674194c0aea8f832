//! Rows of text under headings.

use csv::{QuoteStyle, WriterBuilder};
use textwrap::core::display_width;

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

impl Table {
    pub fn new(headings: &[&str]) -> Self {
        Self { rows: vec![headings.iter().map(|heading| heading.to_string()).collect()] }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = String>) {
        self.rows.push(row.into_iter().collect());
    }

    /// In columns, for a terminal.
    pub fn aligned(&self) -> String {
        let widest = |column: usize| self.rows.iter().map(|row| display_width(&row[column])).max();
        let widths: Vec<_> = (0..self.rows[0].len()).filter_map(widest).collect();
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
