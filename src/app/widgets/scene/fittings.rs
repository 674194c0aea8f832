//! The counter, the tap and the drains.

use super::arrangement::Arrangement;
use super::pixels::Pixels;
use crate::app::controls::Action;
use crate::app::look::Ink;
use crate::app::widgets::{Canvas, width};
use crate::puzzle::{Move, Pot, Puzzle, Role};
use crate::text::listed;

pub fn paint_counter(pixels: &mut Pixels, set: &Arrangement) {
    pixels.fill(1.0..set.width - 1.0, set.floor + 1.0..set.floor + 2.0, Ink::Counter);
}

/// The tap hangs from a pipe that comes in from the left, with its spout over column `x`.
pub fn paint_tap(pixels: &mut Pixels, set: &Arrangement, x: f32, is_running: bool) {
    let (x, unit) = (x.round(), set.scale);
    let mut part = |left: f32, right: f32, top: f32, bottom: f32, ink| {
        pixels.fill(x + left * unit..x + right * unit, top * unit..bottom * unit, ink);
    };
    if set.floor < 20.0 {
        part(-x, 0.5, 0.0, 1.0, Ink::Metal);
        return part(-1.0, 1.0, 1.0, 2.0, Ink::Metal);
    }
    part(-x, 0.0, 1.0, 2.0, Ink::Metal);
    part(-1.0, 1.0, 1.0, 4.0, Ink::Metal);
    part(-1.5, 1.5, 3.0, 4.0, Ink::Metal);
    // The handle is seen end on once it has been turned.
    let reach = if is_running { 1.0 } else { 2.0 };
    part(-reach, reach, 0.0, 1.0, Ink::Wall);
}

/// Beside the last tap. Under special rules it says which pots are served, since a tap that travels
/// looks like one that stays.
pub fn name_tap(canvas: &mut Canvas, set: &Arrangement, x: f32, puzzle: &Puzzle) {
    let right = (x.round() + 3.0 * set.scale) as i32;
    let in_full = puzzle.is_special().then(|| match puzzle.only_some(Move::Fill).as_deref() {
        None => "tap for any pot".into(),
        Some([pot]) => format!("tap for pot {pot} only"),
        Some(pots) => format!("taps for {} only", listed(pots, "and")),
    });
    let plain = (set.floor >= 20.0).then(|| "tap".to_owned());
    let fits = |name: &String| set.floor >= 6.0 && right + width(name) < canvas.width();
    if let Some(name) = in_full.into_iter().chain(plain).find(fits) {
        canvas.put(right, set.scale as i32 / 2, &name, canvas.theme.muted);
    }
}

/// `x` is where the tap rests, so that a click there is obeyed while it has drawn back.
pub fn claim_tap(canvas: &mut Canvas, set: &Arrangement, x: f32, action: Action) {
    let right = (x.round() + 3.0 * set.scale) as i32;
    canvas.part(0, 0, right + 3, 2 * set.scale as i32).on_click(action);
}

/// A spout from the foot of a pot towards its drain, where only some pots have one.
pub fn paint_spout(pixels: &mut Pixels, set: &Arrangement, pot: usize) {
    let (walls, unit) = (set.places[pot].outside(), set.scale);
    let (wall, side) =
        if set.gap_beside(pot) == pot { (walls.end, 1.0) } else { (walls.start, -1.0) };
    let drain = set.drain(set.gap_beside(pot));
    let tip = (drain.start + drain.end) as f32 / 2.0;
    let between = |a: f32, b: f32| a.min(b)..a.max(b);
    let top = set.floor - 3.0 * unit;
    pixels.fill(between(wall, tip), top..top + unit, Ink::Metal);
    pixels.fill(between(tip, tip + side * unit), top..top + 2.0 * unit, Ink::Metal);
}

/// Where every pot may be dropped there is one in each gap, and otherwise one beside each that may.
pub fn draw_drains(canvas: &mut Canvas, set: &Arrangement, puzzle: &Puzzle) {
    let gaps: Vec<_> = match puzzle.only_some(Move::Drop) {
        Some(pots) => pots.iter().map(|pot| set.gap_beside(pot.index())).collect(),
        None => (0..puzzle.pots() - 1).filter(|_| puzzle.has_drain()).collect(),
    };
    for gap in gaps {
        let (drain, row) = (set.drain(gap), set.counter());
        canvas.run(drain.start, row, drain.len() as i32, '╥', canvas.theme.text);
        if drain.len() >= 4 && set.slot > 8 * set.label.height() && set.routes.is_empty() {
            canvas.around(drain.start.midpoint(drain.end), row + 1, "drain", canvas.theme.muted);
        }
        canvas.part(drain.start, row - 1, drain.len() as i32, 3).on_click(Action::Drop);
    }
}

/// An arrow over a pot that water can only enter, or only leave.
pub fn draw_role(canvas: &mut Canvas, set: &Arrangement, pixels: &Pixels, pot: Pot, role: Role) {
    let sign = match role {
        Role::OnlyReceives => '▼',
        Role::OnlyGives => '▲',
        Role::Sealed => '×',
    };
    let (middle, row) = (set.places[pot.index()].middle(), set.rim(pot.index()) as i32 / 2 - 1);
    for x in (middle - 0.5) as i32..=middle as i32 {
        if pixels.plain_at(x, row) == Some(Ink::Air) {
            canvas.glyph(x, row, sign, canvas.theme.text);
        }
    }
}
