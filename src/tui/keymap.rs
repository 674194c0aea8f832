//! Which keys are in force where.

use super::action::Action;
use super::bindings::{self, Binding};
use super::keys::Key::{self, *};

/// A part of the app with keys of its own. Of those in force, the first to bind a key has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Views,
    Setup,
    Play,
    Pouring,
    Solved,
    Stepping,
    Search,
    Method,
    Map,
    Why,
    Book,
    Menu,
    Prompt,
    Page,
}

impl Scope {
    /// In the order of the manual.
    #[cfg(test)]
    pub const ALL: &[Self] = &[
        Self::Setup,
        Self::Play,
        Self::Pouring,
        Self::Solved,
        Self::Stepping,
        Self::Search,
        Self::Method,
        Self::Map,
        Self::Why,
        Self::Book,
        Self::Menu,
        Self::Prompt,
        Self::Page,
        Self::Views,
        Self::Everywhere,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Everywhere => "Everywhere",
            Self::Views => "Every view",
            Self::Setup => "Setup",
            Self::Play => "Play",
            Self::Pouring => "Pouring, with three or more pots",
            Self::Solved => "Once solved",
            Self::Stepping => "Watch and Search",
            Self::Search => "Search",
            Self::Method => "Choosing a strategy",
            Self::Map => "In the map",
            Self::Why => "Why",
            Self::Book => "Book",
            Self::Menu => "New puzzle",
            Self::Prompt => "Go to",
            Self::Page => "Help",
        }
    }

    pub fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Setup => bindings::SETUP,
            Self::Play => bindings::PLAY,
            Self::Pouring => bindings::POURING,
            Self::Solved => bindings::SOLVED,
            Self::Stepping => bindings::STEPPING,
            Self::Search => bindings::SEARCH,
            Self::Method => bindings::METHOD,
            Self::Map => bindings::MAP,
            Self::Why => bindings::WHY,
            Self::Book => bindings::BOOK,
            Self::Menu => bindings::MENU,
            Self::Prompt => bindings::PROMPT,
            Self::Page => bindings::PAGE,
            Self::Views => bindings::VIEWS,
            Self::Everywhere => bindings::EVERYWHERE,
        }
    }
}

/// What a key does. A character that nothing binds is typed, for screens that take digits or text.
pub fn action(scopes: &[Scope], pressed: Key) -> Option<Action> {
    let key = match pressed {
        Char(letter) => match letter.to_ascii_lowercase() {
            'h' => Left,
            'j' => Down,
            'k' => Up,
            'l' => Right,
            letter => Char(letter),
        },
        key => key,
    };
    let mut bound =
        scopes.iter().flat_map(|scope| scope.bindings()).flat_map(|binding| binding.keys);
    let typed = if let Char(letter) = pressed { Some(Action::Type(letter)) } else { None };
    bound.find(|(bound, _)| *bound == key).map(|(_, action)| *action).or(typed)
}
