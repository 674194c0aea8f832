//! A bar for each target's optimum.

use std::ops::RangeInclusive;

use super::fit::last_digits;
use ratatui::style::Style;

use super::{Canvas, Large, abbreviated, width, window_start};
use crate::geometry::bar;
use crate::solve::Optimum;
use crate::tui::action::Action;

pub struct Chart<'a> {
    pub targets: RangeInclusive<u64>,
    /// One for each target.
    pub optima: &'a [Optimum],
    /// The largest of them.
    pub hardest: u128,
    pub cursor: u64,
}

impl Chart<'_> {
    /// The length of an optimum's bar, where the hardest's is `longest`.
    fn bar(&self, amount: u128, longest: u16) -> i32 {
        let excess = 64u32.saturating_sub(self.hardest.leading_zeros());
        bar((amount >> excess) as u64, (self.hardest >> excess) as u64, longest).into()
    }

    /// Upright bars with large numbers. It fails if the numbers are too long for that.
    pub fn draw_large(&self, canvas: &mut Canvas) -> Option<()> {
        let (theme, size) = (canvas.theme, Large::USUAL);
        let widest = u128::from(*self.targets.end()).max(self.hardest).to_string();
        let least = Some(size.width(&widest) + 4).filter(|least| *least <= canvas.width() / 6)?;
        let pitch = (canvas.width() / self.optima.len() as i32).max(least);
        let first = window_start(
            self.cursor - self.targets.start(),
            self.optima.len() as u64,
            canvas.width() / pitch,
        );
        let floor = canvas.height() - size.pitch();
        for (column, index) in (0..canvas.width() / pitch).zip(first as usize..self.optima.len()) {
            let (target, middle) =
                (self.targets.start() + index as u64, column * pitch + pitch / 2);
            let style = if target == self.cursor { theme.accent } else { theme.water };
            let (text, height) = match self.optima[index] {
                Optimum::Best(amount) => {
                    (amount.to_string(), self.bar(amount, (floor - size.pitch()).max(1) as u16))
                }
                Optimum::Impossible => ("×".into(), 0),
                Optimum::GaveUp | Optimum::Searching => ("?".into(), 0),
            };
            let solid = Style { bg: style.fg, ..style };
            (floor - height..floor)
                .for_each(|y| canvas.run(middle - pitch / 3, y, 2 * (pitch / 3), '█', solid));
            size.centred(
                canvas,
                middle,
                floor - height - size.height(),
                &text,
                if height > 0 { style } else { theme.bad },
            );
            size.centred(canvas, middle, floor + 1, &target.to_string(), theme.text);
        }
        canvas.run(0, floor, canvas.width(), '▔', theme.muted);
        Some(())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (first, last) = (*self.targets.start(), *self.targets.end());
        let room = (canvas.width() / 3).max(8);
        let label = |target| last_digits(target, room as usize);
        let left = width(&label(last)).max(2) + 3;
        let longest =
            (canvas.width() - left - width(&abbreviated(self.hardest, room)) - 3).max(1) as u16;
        let skipped = window_start(self.cursor - first, self.optima.len() as u64, canvas.height());
        let pitch = (canvas.height() as usize / self.optima.len()).clamp(1, 2);
        for (index, y) in
            (skipped as usize..self.optima.len()).zip((0..canvas.height()).step_by(pitch))
        {
            let target = first + index as u64;
            let style = if target == self.cursor { theme.accent } else { theme.text };
            canvas.on_click_row(y, Action::Row(target));
            canvas.glyph(0, y, if target == self.cursor { '▸' } else { ' ' }, style);
            canvas.put(left - 2 - width(&label(target)), y, &label(target), style);
            match self.optima[index] {
                Optimum::Best(amount) => {
                    let length = self.bar(amount, longest);
                    let ink =
                        if target == self.cursor { theme.accent.not_bold() } else { theme.water };
                    canvas.run(left, y, length, '▆', ink);
                    let end = canvas.put(left + length + 1, y, &abbreviated(amount, room), style);
                    if amount == self.hardest {
                        canvas.glyph(end + 1, y, '▲', theme.accent);
                    }
                }
                Optimum::Impossible => _ = canvas.put(left, y, "impossible", theme.muted),
                Optimum::GaveUp => _ = canvas.put(left, y, "gave up", theme.muted),
                Optimum::Searching => _ = canvas.put(left, y, "searching…", theme.muted),
            }
        }
    }
}
