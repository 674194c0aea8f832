//! The menu of `n`: how hard a new puzzle should be, and of what kind.

use strum::VariantArray;

use crate::app::controls::Action;
use crate::app::screens::turned;
use crate::app::widgets::chrome::dialog;
use crate::app::widgets::{Canvas, List};
use crate::book::{Brief, Difficulty, Kind};
use crate::random::Random;

const WIDTH: i32 = 46;
const DETAIL_COLUMN: i32 = 12;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Wish {
    difficulty: Difficulty,
    /// None is any.
    kind: Option<Kind>,
}

impl Wish {
    pub fn update(&mut self, action: Action) {
        let kinds: Vec<_> =
            [None].into_iter().chain(Kind::VARIANTS.iter().copied().map(Some)).collect();
        match action {
            Action::Vertical(by) => {
                self.difficulty = turned(Difficulty::VARIANTS, self.difficulty, by)
            }
            Action::Horizontal(by) => self.kind = turned(&kinds, self.kind, by),
            Action::Row(index) => self.difficulty = Difficulty::VARIANTS[index as usize],
            _ => {}
        }
    }

    pub fn brief(self, random: &mut Random) -> Brief {
        Brief {
            kind: self.kind.unwrap_or_else(|| random.choose(Kind::VARIANTS)),
            difficulty: self.difficulty,
        }
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let (theme, rows) = (canvas.theme, Difficulty::VARIANTS.len());
        let mut inside = dialog(canvas, "New puzzle", (WIDTH, rows as i32 + 4));
        let list = List::pointing_at(self.difficulty as usize, rows);
        list.draw(&mut inside.part(0, 1, WIDTH, rows as i32), |index, row, style| {
            let difficulty = Difficulty::VARIANTS[index as usize];
            row.on_click(Action::Row(index));
            row.put(List::INDENT, 0, &difficulty.to_string(), style);
            row.put(DETAIL_COLUMN, 0, difficulty.trap(), theme.muted);
        });
        let mut row = inside.part(0, rows as i32 + 2, WIDTH, 1);
        row.on_click(Action::Horizontal(1));
        row.put(List::INDENT, 0, "Kind", theme.text);
        row.put(
            DETAIL_COLUMN,
            0,
            &format!("◂ {} ▸", self.kind.map_or("Any", Kind::title)),
            theme.strong,
        );
    }
}
