//! The one table of keys. Dispatch, the footer and the help all come from it.

use super::action::Action::{self, *};
use super::key::Key::{self, *};

pub struct Binding {
    /// The keys as the help shows them. The footer shows those before any comma.
    pub shown: &'static str,
    pub help: &'static str,
    pub hint: Option<Hint>,
    pub keys: &'static [(Key, Action)],
}

impl Binding {
    /// Whether its hint is one of the few that presenter mode keeps.
    pub fn is_chief(&self) -> bool {
        self.hint.is_some_and(|hint| hint.rank >= 7)
    }

    /// What a click on its hint does. Of two directions, that is the one that goes on.
    pub fn clicked(&self) -> Option<Action> {
        let mut actions = self.keys.iter().map(|(_, action)| *action);
        let goes_back =
            |action: &Action| matches!(action, Horizontal(..0) | Vertical(..0) | Page(..0) | First);
        actions.find(|action| !goes_back(action))
    }
}

/// The footer's word for a binding. As the window narrows, the lowest rank goes first.
#[derive(Clone, Copy)]
pub struct Hint {
    pub word: &'static str,
    pub rank: u8,
}

const fn hint(word: &'static str, rank: u8) -> Option<Hint> {
    Some(Hint { word, rank })
}

#[rustfmt::skip]
pub const SETUP: &[Binding] = &[
    Binding { shown: "↑↓, Tab", help: "choose a field", hint: hint("field", 7),
        keys: &[(Up, Vertical(-1)), (Down, Vertical(1)), (BackTab, Vertical(-1)), (Tab, Vertical(1))] },
    Binding { shown: "←→", help: "nudge the value", hint: hint("change", 6),
        keys: &[(Left, Horizontal(-1)), (Right, Horizontal(1))] },
    Binding { shown: "0-9", help: "type a new value", hint: hint("type", 3),
        keys: &[] },
    Binding { shown: "Backspace", help: "erase a character", hint: None,
        keys: &[(Backspace, Erase)] },
    Binding { shown: "Enter", help: "open Play, or what is chosen", hint: hint("play", 8),
        keys: &[(Enter, Confirm), (PageDown, Confirm)] },
    Binding { shown: "r", help: "resume your last game", hint: hint("resume", 5),
        keys: &[(Char('r'), Resume)] },
    Binding { shown: "d", help: "today's puzzle", hint: hint("today", 4),
        keys: &[(Char('d'), Daily)] },
];

/// The letters of `fill`, `drop`, `pour`, `tap`, `drain` and `inf` that have another use.
#[rustfmt::skip]
pub const SPELLING: &[Binding] = &[
    Binding { shown: "letters", help: "type them", hint: None,
        keys: &[(Char('d'), Type('d')), (Char('l'), Type('l')), (Char('n'), Type('n')), (Char('r'), Type('r')), (Char('t'), Type('t'))] },
];

#[rustfmt::skip]
pub const PLAY: &[Binding] = &[
    Binding { shown: "←→, 1-8", help: "choose a pot", hint: hint("pot", 7),
        keys: &[(Left, Horizontal(-1)), (Right, Horizontal(1))] },
    Binding { shown: "↑, f", help: "fill it from the tap", hint: hint("fill", 8),
        keys: &[(Up, Fill), (Char('f'), Fill)] },
    Binding { shown: "↓, d", help: "drop it down the drain", hint: hint("drop", 8),
        keys: &[(Down, Drop), (Char('d'), Drop)] },
    Binding { shown: "Enter, p", help: "pour it into another", hint: hint("pour", 8),
        keys: &[(Enter, Pour), (Char('p'), Pour)] },
    Binding { shown: "u", help: "undo", hint: hint("undo", 6),
        keys: &[(Char('u'), Undo), (Backspace, Undo)] },
    Binding { shown: "r", help: "redo", hint: hint("redo", 3),
        keys: &[(Char('r'), Redo)] },
    Binding { shown: "a, Home", help: "start again", hint: hint("again", 4),
        keys: &[(Char('a'), Restart), (Home, Restart)] },
    Binding { shown: "i", help: "a hint, then the move", hint: hint("hint", 5),
        keys: &[(Char('i'), Hint)] },
    Binding { shown: "o", help: "the solver's line too", hint: hint("better way", 5),
        keys: &[(Char('o'), Compare)] },
    Binding { shown: "s", help: "show the rest", hint: None,
        keys: &[(Char('s'), ShowRest)] },
    Binding { shown: "x", help: "say it is impossible", hint: hint("impossible", 6),
        keys: &[(Char('x'), Disprove)] },
    Binding { shown: "m", help: "the whole story", hint: None,
        keys: &[(Char('m'), Story)] },
    Binding { shown: "PgUp PgDn", help: "scroll; in presenter, step", hint: hint("step", 8),
        keys: &[(PageUp, Page(-1)), (PageDown, Page(1))] },
];

#[rustfmt::skip]
pub const POURING: &[Binding] = &[
    Binding { shown: "←→, 1-8", help: "choose where to pour", hint: hint("into which pot", 8),
        keys: &[(Left, Horizontal(-1)), (Right, Horizontal(1))] },
    Binding { shown: "Enter", help: "pour", hint: hint("pour", 8),
        keys: &[(Enter, Pour)] },
    Binding { shown: "Esc", help: "do not pour", hint: hint("cancel", 8),
        keys: &[(Esc, Back)] },
];

#[rustfmt::skip]
pub const SOLVED: &[Binding] = &[
    Binding { shown: "Enter", help: "the next puzzle", hint: hint("next puzzle", 8),
        keys: &[(Enter, Confirm)] },
    Binding { shown: "↑↓", help: "scroll the moves", hint: hint("scroll", 4),
        keys: &[(Up, Vertical(-1)), (Down, Vertical(1))] },
    Binding { shown: "a, Home", help: "try again", hint: hint("again", 7),
        keys: &[(Char('a'), Restart), (Home, Restart)] },
];

#[rustfmt::skip]
pub const STEPPING: &[Binding] = &[
    Binding { shown: "Space", help: "play or pause", hint: hint("play", 8),
        keys: &[(Char(' '), PlayPause)] },
    Binding { shown: "←→", help: "step", hint: hint("step", 8),
        keys: &[(Left, Horizontal(-1)), (Right, Horizontal(1)), (Up, Horizontal(-1)), (Down, Horizontal(1))] },
    Binding { shown: "PgUp PgDn", help: "step, with a clicker", hint: None,
        keys: &[(PageUp, Page(-1)), (PageDown, Page(1))] },
    Binding { shown: "Home End", help: "go to either end", hint: hint("ends", 2),
        keys: &[(Home, First), (End, Last)] },
    Binding { shown: "+ -", help: "faster, slower", hint: hint("speed", 5),
        keys: &[(Char('+'), Speed(1)), (Char('='), Speed(1)), (Char('-'), Speed(-1))] },
    Binding { shown: "g", help: "go to a number", hint: hint("go to", 2),
        keys: &[(Char('g'), GoTo)] },
    Binding { shown: "Enter", help: "play on from here", hint: hint("take over", 4),
        keys: &[(Enter, Confirm)] },
];

#[rustfmt::skip]
pub const SEARCH: &[Binding] = &[
    Binding { shown: "u", help: "by event, state or layer", hint: hint("stride", 5),
        keys: &[(Char('u'), Stride)] },
    Binding { shown: "v", help: "tree, map or pots", hint: hint("picture", 6),
        keys: &[(Char('v'), Picture)] },
    Binding { shown: "m", help: "into the map", hint: hint("map", 4),
        keys: &[(Char('m'), IntoMap)] },
    Binding { shown: "a", help: "strategy and heuristic", hint: hint("strategy", 7),
        keys: &[(Char('a'), Strategy)] },
    Binding { shown: "w", help: "a second one beside it", hint: hint("beside", 6),
        keys: &[(Char('w'), Rival)] },
    Binding { shown: "d", help: "depth-first, or back", hint: hint("depth-first", 1),
        keys: &[(Char('d'), DepthFirst)] },
    Binding { shown: "< >", help: "scroll the frontier", hint: None,
        keys: &[(Char('<'), Scroll(-1)), (Char('>'), Scroll(1)), (Char(','), Scroll(-1)), (Char('.'), Scroll(1))] },
];

#[rustfmt::skip]
pub const METHOD: &[Binding] = &[
    Binding { shown: "↑↓", help: "choose a strategy", hint: hint("strategy", 8),
        keys: &[(Up, Vertical(-1)), (Down, Vertical(1))] },
    Binding { shown: "←→", help: "choose a heuristic", hint: hint("heuristic", 7),
        keys: &[(Left, Horizontal(-1)), (Right, Horizontal(1))] },
    Binding { shown: "e", help: "type a heuristic", hint: hint("type one", 7),
        keys: &[(Char('e'), OwnHeuristic)] },
    Binding { shown: "r", help: "which repeats are skipped", hint: None,
        keys: &[(Char('r'), Repeats)] },
    Binding { shown: "g", help: "when the goal is tested", hint: None,
        keys: &[(Char('g'), GoalTest)] },
    Binding { shown: "o", help: "the order of moves", hint: None,
        keys: &[(Char('o'), MoveOrder)] },
    Binding { shown: "Enter", help: "start the search", hint: hint("start", 8),
        keys: &[(Enter, Confirm)] },
    Binding { shown: "Esc", help: "cancel", hint: hint("cancel", 8),
        keys: &[(Esc, Back)] },
];

/// Every character is typed, whatever else it may do.
#[rustfmt::skip]
pub const TYPING: &[Binding] = &[
    Binding { shown: "Enter", help: "start the search", hint: hint("start", 8),
        keys: &[(Enter, Confirm), (Backspace, Erase)] },
    Binding { shown: "Home", help: "clear the line", hint: hint("clear", 7),
        keys: &[(Home, Clear)] },
    Binding { shown: "Esc", help: "cancel", hint: hint("cancel", 8),
        keys: &[(Esc, Back)] },
];

#[rustfmt::skip]
pub const MAP: &[Binding] = &[
    Binding { shown: "←→↑↓", help: "choose a found state", hint: hint("state", 8),
        keys: &[(Left, Horizontal(-1)), (Right, Horizontal(1)), (Up, Vertical(-1)), (Down, Vertical(1))] },
    Binding { shown: "Enter", help: "play on from it", hint: hint("play from it", 8),
        keys: &[(Enter, Confirm)] },
    Binding { shown: "Esc", help: "leave the map", hint: hint("leave map", 8),
        keys: &[(Esc, Back)] },
];

#[rustfmt::skip]
pub const WHY: &[Binding] = &[
    Binding { shown: "↑↓, ←→", help: "choose a target", hint: hint("target", 8),
        keys: &[(Up, Vertical(-1)), (Down, Vertical(1)), (Left, Vertical(-1)), (Right, Vertical(1))] },
    Binding { shown: "Home End", help: "first or last target", hint: hint("ends", 2),
        keys: &[(Home, First), (End, Last)] },
    Binding { shown: "Enter", help: "make it the puzzle", hint: hint("take it", 8),
        keys: &[(Enter, Confirm)] },
    Binding { shown: "PgUp PgDn", help: "scroll the argument", hint: hint("read on", 3),
        keys: &[(PageUp, Page(-1)), (PageDown, Page(1))] },
];

#[rustfmt::skip]
pub const BOOK: &[Binding] = &[
    Binding { shown: "↑↓", help: "choose a puzzle", hint: hint("puzzle", 8),
        keys: &[(Up, Vertical(-1)), (Down, Vertical(1)), (PageUp, Vertical(-1)), (PageDown, Vertical(1))] },
    Binding { shown: "←→", help: "choose a chapter", hint: hint("chapter", 4),
        keys: &[(Left, Horizontal(-1)), (Right, Horizontal(1))] },
    Binding { shown: "Home End", help: "first or last puzzle", hint: None,
        keys: &[(Home, First), (End, Last)] },
    Binding { shown: "m", help: "the whole story", hint: None,
        keys: &[(Char('m'), Story)] },
    Binding { shown: "Enter", help: "play it", hint: hint("play", 8),
        keys: &[(Enter, Confirm)] },
];

#[rustfmt::skip]
pub const CHAPTER_END: &[Binding] = &[
    Binding { shown: "Enter", help: "go on", hint: hint("go on", 8),
        keys: &[(Enter, Confirm), (PageDown, Confirm)] },
    Binding { shown: "Esc", help: "back to the puzzle", hint: hint("back", 8),
        keys: &[(Esc, Back)] },
];

#[rustfmt::skip]
pub const MENU: &[Binding] = &[
    Binding { shown: "↑↓", help: "choose a difficulty", hint: hint("difficulty", 8),
        keys: &[(Up, Vertical(-1)), (Down, Vertical(1))] },
    Binding { shown: "←→", help: "choose a kind", hint: hint("kind", 7),
        keys: &[(Left, Horizontal(-1)), (Right, Horizontal(1))] },
    Binding { shown: "Enter", help: "make the puzzle", hint: hint("play", 8),
        keys: &[(Enter, Confirm), (Char('n'), Confirm)] },
    Binding { shown: "Esc", help: "cancel", hint: hint("cancel", 8),
        keys: &[(Esc, Back)] },
];

#[rustfmt::skip]
pub const PROMPT: &[Binding] = &[
    Binding { shown: "Enter", help: "go there", hint: hint("go", 8),
        keys: &[(Enter, Confirm), (Backspace, Erase)] },
    Binding { shown: "Esc", help: "cancel", hint: hint("cancel", 8),
        keys: &[(Esc, Back)] },
];

#[rustfmt::skip]
pub const PAGE: &[Binding] = &[
    Binding { shown: "↑↓", help: "scroll", hint: hint("scroll", 4),
        keys: &[(Up, Vertical(-1)), (Down, Vertical(1)), (PageUp, Vertical(-8)), (PageDown, Vertical(8))] },
    Binding { shown: "Esc", help: "close", hint: hint("close", 8),
        keys: &[(Esc, Back), (Enter, Back), (Char('?'), Back), (Char('y'), Back), (Char('m'), Back)] },
];

#[rustfmt::skip]
pub const VIEWS: &[Binding] = &[
    Binding { shown: "Tab, Shift-Tab", help: "change view", hint: hint("view", 6),
        keys: &[(Tab, Turn(1)), (BackTab, Turn(-1))] },
    Binding { shown: "e", help: "edit the puzzle", hint: hint("edit", 2),
        keys: &[(Char('e'), Edit)] },
    Binding { shown: "c", help: "coach on or off", hint: hint("coach", 1),
        keys: &[(Char('c'), Coach)] },
    Binding { shown: "y", help: "a line to copy", hint: None,
        keys: &[(Char('y'), Command)] },
];

#[rustfmt::skip]
pub const EVERYWHERE: &[Binding] = &[
    Binding { shown: "b", help: "the puzzle book", hint: hint("book", 2),
        keys: &[(Char('b'), Book)] },
    Binding { shown: "n", help: "a new puzzle", hint: hint("new", 1),
        keys: &[(Char('n'), New)] },
    Binding { shown: "z", help: "presenter mode", hint: None,
        keys: &[(Char('z'), Presenter)] },
    Binding { shown: "t", help: "next theme", hint: None,
        keys: &[(Char('t'), Theme)] },
    Binding { shown: "Esc", help: "back", hint: None,
        keys: &[(Esc, Back)] },
    Binding { shown: "h j k l", help: "the same as ← ↓ ↑ →", hint: None,
        keys: &[] },
    Binding { shown: "?", help: "this help", hint: hint("help", 9),
        keys: &[(Char('?'), Help)] },
    Binding { shown: "q, Ctrl-C", help: "quit", hint: hint("quit", 9),
        keys: &[(Char('q'), Quit), (CtrlC, Quit)] },
];
