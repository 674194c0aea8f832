//! The words in the scene: each pot's level and name, and the target that travels with it.

use super::Scene;
use super::arrangement::{Arrangement, Label};
use super::pixels::Pixels;
use super::pot::Pose;
use crate::app::widgets::{Canvas, abbreviated, width};
use crate::puzzle::{Levels, Place, Pot};
use crate::text::spelt_out;
use crate::words;

impl Scene<'_> {
    pub(super) fn draw_label(&self, canvas: &mut Canvas, set: &Arrangement, pot: Pot, level: u64) {
        let (theme, slot) = (canvas.theme, set.slot);
        let capacity = self.puzzle.capacities()[pot.index()];
        let (middle, top) = (set.places[pot.index()].middle() as i32, set.label_row());
        let style = if self.has_won(pot) { theme.good } else { theme.strong };
        let (is_tank, holds) = (
            self.puzzle.is_tank(pot),
            spelt_out(&words::capacity(capacity), theme.ascii).into_owned(),
        );
        let fraction = format!("{level}/{holds}");
        match set.label {
            Label::OneLine => canvas.around(middle, top, &fraction, style),
            Label::TwoLines => {
                canvas.around(middle, top, &abbreviated(level, slot - 1), style);
                let holds = if is_tank { holds } else { abbreviated(capacity, slot - 2) };
                canvas.around(middle, top + 1, &format!("/{holds}"), theme.text);
            }
            // There is no block for a pot without limit.
            Label::Blocks { size, whole: true } if is_tank => {
                size.draw(canvas, middle, top, &level.to_string(), style)
            }
            Label::Blocks { size, whole: true } => size.draw(canvas, middle, top, &fraction, style),
            Label::Blocks { size, whole: false } => {
                size.draw(canvas, middle, top, &level.to_string(), style);
                canvas.around(middle, top + size.height(), &fraction, theme.text);
            }
        }
        let name =
            |least_slot| if slot < least_slot { pot.to_string() } else { format!("pot {pot}") };
        let (text, style) = match (self.is_pouring, self.chosen == Some(pot)) {
            _ if self.receiver == Some(pot) => (format!("into {pot}"), theme.accent.reversed()),
            (true, true) => (format!("from {pot}"), theme.accent),
            (false, true) => (format!("▸ {} ◂", name(10)), theme.accent),
            _ if self.has_won(pot) => (format!("✓ {}", name(8)), theme.good),
            _ => (name(6), theme.muted),
        };
        canvas.around(middle, set.name_row(), &text, style);
    }

    /// Dashes across the pot at a level that the goal wants in it, and that number beside them.
    pub(super) fn draw_mark(
        &self,
        canvas: &mut Canvas,
        set: &Arrangement,
        pixels: &Pixels,
        (pot, pose): (usize, Pose),
        mark: u64,
    ) {
        let capacity = self.puzzle.capacities()[pot];
        if mark > capacity {
            return;
        }
        let (theme, inside) = (canvas.theme, set.places[pot].width);
        let has_won = self.has_won(Pot::at(pot));
        // Just above the level, so that water at the mark meets the dashes.
        let at = |across: f32| pose.to_scene((across, set.depth(pot, mark) + 0.1));
        let cell = |(x, y): (f32, f32)| (x.floor() as i32, (y / 2.0).floor() as i32);
        for across in (0..inside as usize).step_by(2).filter(|_| !has_won) {
            let point = at(across as f32 + 0.5);
            let glyph = match (point.1 / 2.0).fract() {
                _ if pose.tilt != 0.0 => '•',
                ..0.25 => '▔',
                0.75.. => '▁',
                _ => '─',
            };
            let (x, y) = cell(point);
            match pixels.plain_at(x, y) {
                Some(ink) if ink.is_water() => canvas.glyph(x, y, glyph, theme.on_water(ink)),
                Some(ink) if ink == Default::default() => canvas.glyph(x, y, glyph, theme.accent),
                _ => {}
            }
        }

        let style = if has_won { theme.good } else { theme.accent };
        let (x, y) = cell(at(inside + if pose.tilt == 0.0 { 1.5 } else { 2.5 }));
        // The pot's lip may be in the way.
        let x =
            x + i32::from(mark == capacity || pixels.plain_at(x, y) != Some(Default::default()));
        let is_clear = |text: &String| {
            // A blank follows it, unless the scene ends there.
            let blank = i32::from(x + width(text) < canvas.width());
            (x..x + width(text) + blank).all(|x| pixels.plain_at(x, y) == Some(Default::default()))
        };
        let texts =
            [format!("◂ target {mark}"), format!("◂ {mark}"), format!("◂{mark}"), mark.to_string()];
        let first = usize::from(pot + 1 < self.puzzle.pots() || pose.tilt != 0.0);
        let room =
            if pot + 1 < self.puzzle.pots() { set.slot - inside as i32 - 2 } else { i32::MAX };
        match texts[first..].iter().find(|text| is_clear(text) && width(text) <= room) {
            Some(text) => _ = canvas.put(x, y, text, style),
            None if pixels.plain_at(x, y) == Some(Default::default()) => {
                canvas.glyph(x, y, '◂', style)
            }
            None => {}
        }
    }

    /// For a goal in total: how much the pots hold now.
    pub(super) fn draw_total(&self, canvas: &mut Canvas, set: &Arrangement, shown: &Levels) {
        let Some((target, Place::Total)) = self.puzzle.goal().target() else { return };
        let style = if self.has_won(Pot::at(0)) { canvas.theme.good } else { canvas.theme.accent };
        let room = (canvas.width() - 12) / 2;
        let text =
            format!("Total {} of {} ", abbreviated(shown.total(), room), abbreviated(target, room));
        canvas.right(2 * set.scale as i32 - i32::from(set.floor < 20.0), &text, style);
    }
}
