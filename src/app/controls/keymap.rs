//! Which keys are in force where.

use super::action::Action;
use super::bindings::{self, Binding};
use super::key::Key::{self, *};

/// A part of the app with keys of its own. Of those in force, the first to bind a key has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Setup,
    Spelling,
    Play,
    Pouring,
    Solved,
    Stepping,
    Search,
    Method,
    Typing,
    Map,
    Why,
    Book,
    ChapterEnd,
    Menu,
    Prompt,
    Page,
    Views,
    Everywhere,
}

impl Scope {
    pub fn title(self) -> &'static str {
        match self {
            Self::Everywhere => "Everywhere",
            Self::Views => "Every view",
            Self::Setup => "Setup",
            Self::Spelling => "Typing moves or inf",
            Self::Play => "Play",
            Self::Pouring => "Pouring, with three or more pots",
            Self::Solved => "Once solved",
            Self::Stepping => "Watch and Search",
            Self::Search => "Search",
            Self::Method => "Choosing a strategy",
            Self::Typing => "Typing a heuristic",
            Self::Map => "In the map",
            Self::Why => "Why",
            Self::Book => "Book",
            Self::ChapterEnd => "A chapter's end",
            Self::Menu => "New puzzle",
            Self::Prompt => "Go to",
            Self::Page => "Help and stories",
        }
    }

    pub fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Setup => bindings::SETUP,
            Self::Spelling => bindings::SPELLING,
            Self::Play => bindings::PLAY,
            Self::Pouring => bindings::POURING,
            Self::Solved => bindings::SOLVED,
            Self::Stepping => bindings::STEPPING,
            Self::Search => bindings::SEARCH,
            Self::Method => bindings::METHOD,
            Self::Typing => bindings::TYPING,
            Self::Map => bindings::MAP,
            Self::Why => bindings::WHY,
            Self::Book => bindings::BOOK,
            Self::ChapterEnd => bindings::CHAPTER_END,
            Self::Menu => bindings::MENU,
            Self::Prompt => bindings::PROMPT,
            Self::Page => bindings::PAGE,
            Self::Views => bindings::VIEWS,
            Self::Everywhere => bindings::EVERYWHERE,
        }
    }
}

/// What a key does. A character that nothing binds is typed, for screens that take digits or text.
pub fn action_of(scopes: &[Scope], pressed: Key) -> Option<Action> {
    let key = match pressed {
        Char(symbol) if scopes[0] == Scope::Typing => return Some(Action::Type(symbol)),
        Char(letter) => match letter.to_ascii_lowercase() {
            'h' => Left,
            'j' => Down,
            'k' => Up,
            'l' if !scopes.contains(&Scope::Spelling) => Right,
            letter => Char(letter),
        },
        key => key,
    };
    let mut bound =
        scopes.iter().flat_map(|scope| scope.bindings()).flat_map(|binding| binding.keys);
    let typed = if let Char(letter) = pressed { Some(Action::Type(letter)) } else { None };
    bound.find(|(bound, _)| *bound == key).map(|(_, action)| *action).or(typed)
}
