//! A bar for each target's optimum.

use std::ops::RangeInclusive;

use super::numbers::last_digits;
use super::{Canvas, List, abbreviated, width};
use crate::app::controls::Action;
use crate::geometry::bar;
use crate::solve::Optimum;

pub struct Chart<'a> {
    pub targets: RangeInclusive<u64>,
    /// One for each target.
    pub optima: &'a [Optimum],
    /// The largest of them.
    pub hardest: u128,
    pub cursor: u64,
}

impl Chart<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, (first, last)) = (canvas.theme, self.targets.clone().into_inner());
        let room = (canvas.width() / 3).max(8);
        let label = |target| last_digits(target, room as usize);
        let left = width(&label(last)).max(2) + 3;
        let longest =
            (canvas.width() - left - width(&abbreviated(self.hardest, room)) - 3).max(1) as u16;
        let list = List {
            pitch: (canvas.height() as usize / self.optima.len()).clamp(1, 2),
            ..List::pointing_at((self.cursor - first) as usize, self.optima.len())
        };
        list.draw(canvas, |index, row, style| {
            let target = first + index;
            row.on_click(Action::Row(target));
            row.put(left - 2 - width(&label(target)), 0, &label(target), style);
            let words = match self.optima[index as usize] {
                Optimum::Impossible => "impossible",
                Optimum::GaveUp => "gave up",
                Optimum::Searching => "searching…",
                Optimum::Best(amount) => {
                    let length = self.bar(amount, longest);
                    let ink = if target == self.cursor { style.not_bold() } else { theme.water };
                    row.run(left, 0, length, '▆', ink);
                    let end = row.put(left + length + 1, 0, &abbreviated(amount, room), style);
                    if amount == self.hardest {
                        row.glyph(end + 1, 0, '▲', theme.accent);
                    }
                    return;
                }
            };
            row.put(left, 0, words, theme.muted);
        });
    }

    /// The length of an optimum's bar, where the hardest's is `longest`.
    fn bar(&self, amount: u128, longest: u16) -> i32 {
        let excess = 64u32.saturating_sub(self.hardest.leading_zeros());
        bar((amount >> excess) as u64, (self.hardest >> excess) as u64, longest).into()
    }
}
