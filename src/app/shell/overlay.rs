//! The boxes that open over a screen: help, the puzzle's command, go to, and a new puzzle.

use std::ops::RangeInclusive;

use ratatui::layout::Margin;
use ratatui::widgets::Borders;

use crate::app::controls::{Action, Scope};
use crate::app::look::Tone;
use crate::app::widgets::chrome::{centre, dialog, draw_frame};
use crate::app::widgets::{Canvas, List, Scroll, prose, width};
use crate::book::Request;
use crate::solve::Limit;

pub struct Difficulty {
    name: &'static str,
    pots: usize,
    moves: RangeInclusive<u64>,
    max_capacity: u64,
}

pub const DIFFICULTIES: [Difficulty; 6] = [
    Difficulty { name: "Easy", pots: 2, moves: 2..=4, max_capacity: 9 },
    Difficulty { name: "Medium", pots: 2, moves: 6..=8, max_capacity: 13 },
    Difficulty { name: "Hard", pots: 2, moves: 10..=16, max_capacity: 19 },
    Difficulty { name: "Three pots", pots: 3, moves: 4..=6, max_capacity: 20 },
    Difficulty { name: "Fiendish", pots: 3, moves: 8..=12, max_capacity: 40 },
    Difficulty { name: "Four pots", pots: 4, moves: 6..=9, max_capacity: 50 },
];

impl Difficulty {
    /// For two puzzles, so that one is sure to differ from the open one.
    pub fn request(&self, seed: u64) -> Request {
        let (moves, capacities) = (self.moves.clone(), 2..=self.max_capacity);
        Request { count: 2, pots: self.pots, moves, capacities, seed, limit: Limit::Memory }
    }
}

pub enum Overlay {
    Help(Scroll),
    Command(String),
    GoTo(String),
    New(usize),
    /// A difficulty has been chosen.
    Making(Request),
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
            Self::New(_) | Self::Making(_) => Scope::Menu,
        }
    }

    /// `scopes` are those of the screen underneath.
    pub fn draw(&self, canvas: &mut Canvas, scopes: &[Scope]) {
        let theme = canvas.theme;
        canvas.on_click(Action::Back);
        match self {
            Self::Help(scroll) => draw_help(canvas, scopes, scroll),
            Self::Command(command) => draw_command(canvas, command),
            Self::GoTo(digits) => {
                let mut inside = dialog(canvas, "Go to", (30, 3));
                let x = inside.put(0, 1, "number", theme.text);
                inside.put(x + 2, 1, &format!("{digits}_"), theme.accent);
            }
            Self::New(chosen) => draw_difficulties(canvas, *chosen),
            Self::Making(_) => {
                dialog(canvas, "New puzzle", (36, 3)).put(0, 1, "Making one…", theme.text);
            }
        }
    }
}

/// It has no side borders, so that selecting the command copies nothing else.
fn draw_command(canvas: &mut Canvas, command: &str) {
    let lines = prose(command, canvas.theme.strong, canvas.width());
    let lines: Vec<_> = lines.into_iter().map(|line| line.centered()).collect();
    let mut band = canvas.within(centre(canvas, (canvas.width(), lines.len() as i32 + 4)));
    band.clear();
    draw_frame(&mut band, Borders::TOP | Borders::BOTTOM, "This command reopens the puzzle");
    band.within(band.area().inner(Margin::new(0, 2))).text(&lines);
}

fn draw_difficulties(canvas: &mut Canvas, chosen: usize) {
    let mut inside = dialog(canvas, "New puzzle", (36, DIFFICULTIES.len() as i32 + 2));
    let mut list = inside.within(inside.area().inner(Margin::new(0, 1)));
    List::pointing_at(chosen, DIFFICULTIES.len()).draw(&mut list, |index, row, style| {
        let Difficulty { name, pots, moves, .. } = &DIFFICULTIES[index as usize];
        row.on_click(Action::Row(index));
        row.put(List::INDENT, 0, name, style);
        let detail = format!("{pots} pots, {}-{} moves", moves.start(), moves.end());
        row.put(14, 0, &detail, row.theme.muted);
    });
}

fn help_lines<'a>(scopes: impl Iterator<Item = &'a Scope>) -> Vec<HelpLine> {
    let section = |scope: &Scope| {
        let keys =
            scope.bindings().iter().map(|binding| (Tone::Accent, binding.shown, binding.help));
        [(Tone::Plain, "", ""), (Tone::Strong, scope.title(), "")].into_iter().chain(keys)
    };
    scopes.flat_map(section).skip(1).collect()
}

fn draw_help(canvas: &mut Canvas, scopes: &[Scope], scroll: &Scroll) {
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
