//! Slanting lines, finer than the cells.

use crate::app::widgets::Canvas;

/// The bit of a braille character for each of a cell's 2 × 4 dots.
const DOTS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
const BRAILLE: u32 = 0x2800;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Path,
    Outline,
}

struct Dot {
    cell: (i32, i32),
    bit: u32,
}

/// A line of braille dots between the middles of two cells. An outline has half as many.
pub fn line(canvas: &mut Canvas, from: (i32, i32), to: (i32, i32), stroke: Stroke) {
    let theme = canvas.theme;
    let (style, spacing) =
        if stroke == Stroke::Path { (theme.accent.not_bold(), 1) } else { (theme.muted, 2) };
    let (run, rise) = (2 * (to.0 - from.0), 4 * (to.1 - from.1));
    let steps = run.abs().max(rise.abs()).max(1);
    let along = |distance: i32, step: i32| (2 * distance * step + steps).div_euclid(2 * steps);
    let dot_at = |step| {
        let (x, y) = (2 * from.0 + along(run, step), 4 * from.1 + 1 + along(rise, step));
        let bit = DOTS[x.rem_euclid(2) as usize][y.rem_euclid(4) as usize];
        Dot { cell: (x.div_euclid(2), y.div_euclid(4)), bit }
    };
    let dots: Vec<_> = (0..=steps).step_by(spacing).map(dot_at).collect();
    for in_cell in dots.chunk_by(|one, next| one.cell == next.cell) {
        let (column, row) = in_cell[0].cell;
        let Some(cell) = canvas.cell(column, row) else { continue };
        let same_line =
            |bits: &u32| bits & !0xff == BRAILLE && style.fg.is_none_or(|ink| ink == cell.fg);
        let old = cell.symbol().chars().next().map(u32::from).filter(same_line).unwrap_or(BRAILLE);
        let new = in_cell.iter().fold(old, |bits, dot| bits | dot.bit);
        let glyph =
            if theme.ascii && stroke == Stroke::Path { Some('*') } else { char::from_u32(new) };
        canvas.glyph(column, row, glyph.unwrap_or(' '), style);
    }
}
