//! Numbered moves with the levels after each, one line of play to a column.

use super::fit::last_digits;
use super::{Canvas, Remark, width, window_start};
use crate::puzzle::{Levels, Puzzle, Step};
use crate::tui::action::Action;
use crate::tui::theme::Tone;

const MOVE_WIDTH: i32 = "POUR(1,2)".len() as i32;
const NOTE_WIDTH: i32 = 4;
const NUMBER_WIDTH: usize = 6;

pub struct Row {
    pub tone: Tone,
    pub name: String,
    pub levels: Option<Levels>,
    /// A mark of a few characters, such as `+2`.
    pub note: Option<Remark>,
}

impl Row {
    pub fn of(step: &Step, tone: Tone) -> Self {
        Self { tone, name: step.action.to_string(), levels: Some(step.after), note: None }
    }
}

pub struct Column<'a> {
    pub title: &'a str,
    pub has_notes: bool,
    /// The row for a move's number, counting from 1.
    pub row: &'a dyn Fn(u64) -> Option<Row>,
}

pub struct MoveList<'a> {
    pub puzzle: &'a Puzzle,
    pub columns: &'a [Column<'a>],
    pub moves: u64,
    /// The move to keep in view, and the one to point at. Number 0 is the start.
    pub focus: u64,
    pub pointer: Option<u64>,
}

impl MoveList<'_> {
    fn number_width(&self) -> i32 {
        self.moves.to_string().len().clamp(2, NUMBER_WIDTH) as i32
    }

    fn level_widths(&self) -> impl Iterator<Item = usize> {
        self.puzzle.capacities().iter().map(|capacity| capacity.to_string().len() + 1)
    }

    fn column_width(&self, column: &Column, with_levels: bool) -> i32 {
        let levels = if with_levels { self.level_widths().sum::<usize>() as i32 + 1 } else { 0 };
        2 + MOVE_WIDTH + levels + if column.has_notes { NOTE_WIDTH } else { 0 }
    }

    pub fn width(&self, with_levels: bool) -> i32 {
        1 + self.number_width()
            + self.columns.iter().map(|column| self.column_width(column, with_levels)).sum::<i32>()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let with_levels = self.width(true) <= canvas.width();
        let top = i32::from(self.columns.len() > 1);
        let first = window_start(self.focus, self.moves + 1, canvas.height() - top);
        let rows: Vec<_> = (first..=self.moves).zip(top..canvas.height()).collect();
        for &(number, y) in &rows {
            canvas.on_click_row(y, Action::Row(number));
            let is_pointed = self.pointer == Some(number);
            let text = last_digits(number, NUMBER_WIDTH);
            canvas.glyph(0, y, if is_pointed { '▸' } else { ' ' }, theme.accent);
            canvas.put(
                1 + self.number_width() - width(&text),
                y,
                &text,
                if is_pointed { theme.accent } else { theme.muted },
            );
        }
        let mut x = self.number_width() + 3;
        for column in self.columns {
            if top > 0 {
                canvas.put(x, 0, column.title, theme.muted);
            }
            let start = || Row {
                tone: Tone::Muted,
                name: "start".into(),
                levels: Some(*self.puzzle.start()),
                note: None,
            };
            for &(number, y) in &rows {
                if let Some(row) = if number == 0 { Some(start()) } else { (column.row)(number) } {
                    self.draw_row(canvas, (x, y), &row, with_levels);
                }
            }
            x += self.column_width(column, with_levels);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, (x, y): (i32, i32), row: &Row, with_levels: bool) {
        let style = canvas.theme.tone(row.tone);
        canvas.put(x, y, &row.name, style);
        let mut x = x + MOVE_WIDTH;
        if let Some(levels) = row.levels.filter(|_| with_levels) {
            let cells = levels
                .iter()
                .zip(self.level_widths())
                .map(|(level, width)| format!("{level:width$}"));
            x = canvas.put(x + 1, y, &cells.collect::<String>(), style);
        }
        if let Some(note) = &row.note {
            canvas.say(x + 1, y, note);
        }
    }
}
