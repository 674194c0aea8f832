//! A player's results in a book, for a teacher to collect.

use super::table::{Table, text_cell};
use crate::book::Book;
use crate::progress::{Saved, Status};

pub fn results(book: &Book, saved: &Saved) -> String {
    let mut table = Table::new(&["title", "puzzle", "status", "moves"]);
    for entry in &book.entries {
        let (status, moves) = match saved.status(&entry.puzzle) {
            Status::Untried => ("untried", None),
            Status::Unfinished(moves) => ("unfinished", Some(moves)),
            Status::Solved(moves) => ("solved", Some(moves)),
            Status::Star(moves) => ("star", Some(moves)),
        };
        let moves = moves.map_or(String::new(), |moves| moves.to_string());
        table.push([text_cell(&entry.title), entry.puzzle.to_string(), status.into(), moves]);
    }
    table.csv()
}
