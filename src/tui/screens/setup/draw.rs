//! Drawing Setup.

use super::{Field, Setup};
use crate::puzzle::{Pot, PuzzleError};
use crate::text::capitalised;
use crate::tui::action::Action;
use crate::tui::session::{Context, optimum, verdict};
use crate::tui::theme::Tone;
use crate::tui::widgets::{Canvas, Remark, Scene, width, window_start, wrapped};
use crate::words;

const FORM_WIDTH: i32 = 33;
const VALUE_COLUMN: i32 = 10;

enum Item {
    Field(Field),
    Fault(String),
    Gap,
}

impl Setup {
    pub fn remarks(&self, context: Context) -> Vec<Remark> {
        let advice = match self.field {
            Field::Levels => Some("Type a level for each pot, such as 4,4,0. Use _ for any level."),
            Field::Start => {
                Some("Type a level for each pot, such as 8,0,0. Leave it blank for empty pots.")
            }
            Field::Least => {
                Some("What to keep lowest: the moves, or the water drawn, dropped or poured.")
            }
            _ => None,
        };
        let state = match &self.fault {
            Some((field, _)) => {
                (Tone::Bad, format!("Fix {} to go on.", self.form.label_and_value(*field).0))
            }
            None if context.hides_optimum => (Tone::Plain, "Enter starts the puzzle.".into()),
            None => verdict(self.puzzle(), self.outcome(), context),
        };
        [state].into_iter().chain(advice.map(|advice| (Tone::Muted, advice.into()))).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, context: Context) {
        let (theme, whole, puzzle) = (canvas.theme, canvas.width(), self.puzzle());
        let form_width = FORM_WIDTH.max(whole / 4).min(whole - Scene::least_width(puzzle) + 1);
        let form_width = if form_width < 25 { whole } else { form_width };
        let mut form = canvas.pane(0, form_width);
        let mut top = 0;
        if form.height() >= self.form.fields().len() as i32 + 6 && self.fault.is_none() {
            top = form.prose(0, "Water-pouring puzzles", theme.water.bold());
            top = form.prose(
                top,
                "The pots have no marks. You can only fill, pour and drop.",
                theme.text,
            ) + 1;
        }
        self.fields(&mut form.below(top));
        if form_width < whole {
            canvas.divider(form_width);
            let mut stage = canvas.part(form_width + 1, 0, whole, canvas.height());
            let mut words = stage.part(1, 0, stage.width() - 2, 4);
            let mut top = 2;
            if self.fault.is_none() {
                top = words.centred(0, &words::challenge(puzzle), theme.strong);
                let (tone, text) = optimum(self.outcome());
                let gloss = if tone == Tone::Strong { ": the best that anyone can do" } else { "" };
                let text =
                    if width(&text) + width(gloss) <= words.width() { text + gloss } else { text };
                let tone = if tone == Tone::Strong { Tone::Muted } else { tone };
                top = words
                    .centred(top, if context.hides_optimum { "" } else { &text }, theme.tone(tone))
                    .min(4);
            }
            let chosen = if let Field::Pot(pot) = self.field { Some(Pot::at(pot)) } else { None };
            Scene { chosen, ..Scene::still(puzzle, *puzzle.start()) }.draw(&mut stage.below(top));
        }
    }

    fn fields(&self, canvas: &mut Canvas) {
        let mut items = Vec::new();
        let fields = self.form.fields();
        for &field in &fields {
            items.extend(matches!(field, Field::Pots | Field::Book).then_some(Item::Gap));
            items.push(Item::Field(field));
            if let Some((_, error)) = self.fault.as_ref().filter(|(at, _)| *at == field) {
                let text = if *error == PuzzleError::Missing {
                    "Type a number".into()
                } else {
                    capitalised(&error.to_string())
                };
                items.extend(
                    wrapped(&(text + "."), canvas.width() - 2)
                        .into_iter()
                        .map(|line| Item::Fault(line.into())),
                );
            }
        }
        let focus = items
            .iter()
            .position(|item| matches!(item, Item::Field(field) if *field == self.field));
        let first = window_start(focus.unwrap_or(0) as u64, items.len() as u64, canvas.height());
        for (item, y) in items.iter().skip(first as usize).zip(0..canvas.height()) {
            match item {
                Item::Field(field) => {
                    let index = fields.iter().position(|other| other == field).unwrap_or(0);
                    canvas.on_click_row(
                        y,
                        if *field == Field::Book {
                            Action::Book
                        } else {
                            Action::Row(index as u64)
                        },
                    );
                    self.field(canvas, y, *field);
                }
                Item::Fault(line) => _ = canvas.put(2, y, line, canvas.theme.bad.not_bold()),
                Item::Gap => {}
            }
        }
    }

    fn field(&self, canvas: &mut Canvas, y: i32, field: Field) {
        let theme = canvas.theme;
        let (label, value) = self.form.label_and_value(field);
        let is_chosen = field == self.field;
        let is_basic = matches!(field, Field::Pot(_) | Field::Target | Field::Levels);
        let is_typed = is_basic || field == Field::Start;
        canvas.glyph(0, y, if is_chosen { '▸' } else { ' ' }, theme.accent);
        canvas.put(
            2,
            y,
            &label,
            if is_chosen {
                theme.accent
            } else if is_basic {
                theme.text
            } else {
                theme.muted
            },
        );

        let x = if field == Field::Book { 2 } else { VALUE_COLUMN };
        // A long value shows its end, which is where the typing is.
        let room = (canvas.width() - x - 1).max(2);
        let tail = |skip| format!("…{}", value.chars().skip(skip).collect::<String>());
        let shown = match value.is_empty() {
            true if field == Field::Start && (self.untouched || !is_chosen) => "empty".into(),
            _ if width(&value) <= room => value.clone(),
            _ => (0..).map(tail).find(|tail| width(tail) <= room).unwrap_or_default(),
        };

        let end = match (is_chosen, is_typed && !self.untouched) {
            (true, true) => canvas.put(x, y, &format!("{shown}_"), theme.accent),
            (true, false) => {
                canvas.put(x - 1, y, &format!(" {shown} "), theme.accent.reversed()) - 1
            }
            (false, _) => {
                let plain = if field == Field::Book { theme.accent } else { theme.muted };
                canvas.put(x, y, &shown, if is_basic { theme.strong } else { plain })
            }
        };
        if matches!(field, Field::Pot(_) | Field::Target) && end + 8 <= canvas.width() {
            canvas.put((end + 2).max(VALUE_COLUMN + 5), y, &self.form.unit.plural(), theme.muted);
        }
    }
}
