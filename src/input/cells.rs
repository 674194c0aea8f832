//! The rows of a table, cut into cells.

use std::collections::VecDeque;

use csv::{ByteRecord, Reader, ReaderBuilder};

use crate::puzzle::is_space;

pub struct Splitter {
    /// It is handed a row at a time, so that it never waits for input.
    reader: Reader<VecDeque<u8>>,
    record: ByteRecord,
    separator: char,
}

impl Splitter {
    pub fn new(separator: char) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(separator as u8);
        Self { reader: builder.from_reader(VecDeque::new()), record: ByteRecord::new(), separator }
    }

    /// A row's cells, trimmed. Spaces may come in runs, and so may tabs in a row of more than `width`.
    pub fn cells(&mut self, row: &str, width: usize) -> Vec<&str> {
        if row.trim_matches(is_space).is_empty() {
            return Vec::new();
        }
        let input = self.reader.get_mut();
        match self.separator {
            ' ' => input.extend(row.replace(['\t', '\u{a0}'], " ").as_bytes()),
            _ => input.extend(row.as_bytes()),
        }
        input.push_back(b'\n');
        self.reader.read_byte_record(&mut self.record).expect("memory can be read");

        let text = |cell| str::from_utf8(cell).unwrap_or_default().trim_matches(is_space);
        let mut cells: Vec<_> = self.record.iter().map(text).collect();
        while cells.len() > width && cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if self.separator == ' ' || self.separator == '\t' && cells.len() > width {
            cells.retain(|cell| !cell.is_empty());
        }
        cells
    }
}

/// A line's cells, by its own separator.
pub fn cells_of(line: &str) -> Vec<String> {
    let mut splitter = Splitter::new(crate::puzzle::separator(line));
    splitter.cells(line, usize::MAX).into_iter().map(str::to_owned).collect()
}
