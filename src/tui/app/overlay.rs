//! The boxes that open over a screen: help, the puzzle's command, go to, and a new puzzle.

use std::ops::RangeInclusive;

use crate::tui::action::Action;
use crate::tui::keymap::Scope;
use crate::tui::theme::Tone;
use crate::tui::widgets::chrome::dialog;
use crate::tui::widgets::{Canvas, Scroll, width, wrapped};

pub struct Difficulty {
    name: &'static str,
    pub pots: usize,
    pub moves: RangeInclusive<u64>,
    pub max_capacity: u64,
}

pub const DIFFICULTIES: [Difficulty; 6] = [
    Difficulty { name: "Easy", pots: 2, moves: 2..=4, max_capacity: 9 },
    Difficulty { name: "Medium", pots: 2, moves: 6..=8, max_capacity: 13 },
    Difficulty { name: "Hard", pots: 2, moves: 10..=16, max_capacity: 19 },
    Difficulty { name: "Three pots", pots: 3, moves: 4..=6, max_capacity: 20 },
    Difficulty { name: "Fiendish", pots: 3, moves: 8..=12, max_capacity: 40 },
    Difficulty { name: "Four pots", pots: 4, moves: 6..=9, max_capacity: 50 },
];

pub enum Overlay {
    Help(Scroll),
    Command(String),
    GoTo(String),
    New(usize),
}

/// A line of the help: keys and what they do, or a heading with nothing after it.
type HelpLine = (Tone, &'static str, &'static str);

const KEYS_WIDTH: i32 = 11;
const HELP_COLUMN: i32 = 37;

impl Overlay {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Help(_) | Self::Command(_) => Scope::Page,
            Self::GoTo(_) => Scope::Prompt,
            Self::New(_) => Scope::Menu,
        }
    }

    /// `scopes` are those of the screen underneath.
    pub fn draw(&self, canvas: &mut Canvas, scopes: &[Scope]) {
        let theme = canvas.theme;
        canvas.on_click(Action::Back);
        match self {
            Self::Help(scroll) => help(canvas, scopes, scroll),
            Self::Command(command) => {
                // No side borders, so that selecting the command copies nothing else.
                let lines = wrapped(command, canvas.width());
                let top = (canvas.height() - lines.len() as i32 - 4).max(0) / 2;
                let mut band = canvas.part(0, top, canvas.width(), lines.len() as i32 + 4);
                band.clear();
                [0, band.height() - 1]
                    .into_iter()
                    .for_each(|y| band.run(0, y, band.width(), '─', theme.muted));
                band.put(2, 0, " This command reopens the puzzle ", theme.accent);
                lines
                    .iter()
                    .zip(2..)
                    .for_each(|(line, y)| band.around(band.width() / 2, y, line, theme.strong));
            }
            Self::GoTo(digits) => {
                let mut inside = dialog(canvas, "Go to", (30, 3));
                let x = inside.put(0, 1, "number", theme.text);
                inside.put(x + 2, 1, &format!("{digits}_"), theme.accent);
            }
            Self::New(chosen) => {
                let mut inside = dialog(canvas, "New puzzle", (36, DIFFICULTIES.len() as i32 + 2));
                for (index, (Difficulty { name, pots, moves, .. }, y)) in
                    DIFFICULTIES.iter().zip(1..).enumerate()
                {
                    let (pointer, style) =
                        if index == *chosen { ('▸', theme.accent) } else { (' ', theme.text) };
                    inside.on_click_row(y, Action::Row(index as u64));
                    inside.put(0, y, &format!("{pointer} {name}"), style);
                    inside.put(
                        14,
                        y,
                        &format!("{pots} pots, {}-{} moves", moves.start(), moves.end()),
                        theme.muted,
                    );
                }
            }
        }
    }
}

fn help_lines<'a>(scopes: impl Iterator<Item = &'a Scope>) -> Vec<HelpLine> {
    let section = |scope: &Scope| {
        let keys =
            scope.bindings().iter().map(|binding| (Tone::Accent, binding.shown, binding.help));
        [(Tone::Plain, "", ""), (Tone::Strong, scope.title(), "")].into_iter().chain(keys)
    };
    scopes.flat_map(section).skip(1).collect()
}

fn help(canvas: &mut Canvas, scopes: &[Scope], scroll: &Scroll) {
    let is_general = |scope: &&Scope| matches!(scope, Scope::Views | Scope::Everywhere);
    let columns = match canvas.width() >= 2 * HELP_COLUMN + 4 {
        true => vec![
            help_lines(scopes.iter().filter(|scope| !is_general(scope))),
            help_lines(scopes.iter().filter(is_general)),
        ],
        false => vec![help_lines(scopes.iter())],
    };
    let rows = columns.iter().map(Vec::len).max().unwrap_or(0);
    canvas.clear();
    let mut inside = dialog(canvas, "Keys", (HELP_COLUMN * columns.len() as i32, rows as i32));
    let first = scroll.offset(rows, inside.height());
    for (lines, x) in columns.iter().zip([0, HELP_COLUMN + 1]) {
        let keys_width = lines
            .iter()
            .filter(|line| !line.2.is_empty())
            .map(|line| width(line.1) + 1)
            .fold(KEYS_WIDTH, i32::max);
        for ((tone, keys, help), y) in lines.iter().skip(first).zip(0..) {
            inside.put(x, y, keys, inside.theme.tone(*tone));
            inside.put(x + keys_width, y, help, inside.theme.text);
        }
    }
}
