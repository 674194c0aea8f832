//! Presenter mode: the same screens, with less on them.

use super::*;
use crate::book::Book;

const FOR_A_CLASS: Settings = Settings { presenter: true, ..SETTINGS };

#[test]
fn a_large_window_is_told_once_to_zoom() {
    let mut player = Player::open("3 5 4", View::Play);
    player.sized(160, 45).lacks("zoom").press("z").sees("zoom the terminal");
    player.sized(80, 24).lacks("zoom");
    player.sized(160, 45).press("f").lacks("zoom").press("z z").lacks("zoom");
}

#[test]
fn a_class_sees_the_title_and_the_story() {
    let book = Book::built_in();
    let entry = book.entries[0].clone();
    let opening_words: String = entry.story.chars().take(30).collect();
    let mut player = Player::with(Opening::Book(book), FOR_A_CLASS);
    player.press("Enter").sees(&entry.title).sees(&opening_words);
    player.press("Tab").sees(&entry.title).sees(&opening_words);
}

#[test]
fn the_lessons_trees_are_not_cropped() {
    for (name, keys) in
        [("3 5 4", "End"), ("3 5 4", "d End"), ("3 5 4 --least drawn", "a ↓ ↓ ↓ Enter End")]
    {
        let opening = Opening::Puzzle(Box::new(puzzle(name)), View::Search);
        Player::with(opening, FOR_A_CLASS).press(keys).sees(" 0,0").sees("4✓").sees("pot 2");
    }
}
