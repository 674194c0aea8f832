//! Reading users' files in bounded memory.

mod cells;
mod columns;
mod heading;
mod lines;
mod list;
mod preamble;
mod rows;
mod title;
mod tokens;

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use columns::Columns;
pub use lines::Lines;
pub use list::PuzzleList;
pub use tokens::{Token, tokens};

/// Why a file could not be read. The caller adds which file it was.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {line}: {fault}")]
    Line { line: u64, fault: String },
    #[error("the list has no puzzles; write one to a line, as in 3 5 4")]
    NoPuzzles,
    #[error("{0}")]
    Whole(String),
}

impl InputError {
    pub fn at(line: u64, fault: impl ToString) -> Self {
        Self::Line { line, fault: fault.to_string() }
    }
}

/// The bytes as UTF-8, honouring a byte-order mark.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}
