//! A picture finer than the cells that show it.
//!
//! A point is in columns across and half rows down, which are about equally long. Each cell is
//! sampled 2 × 8 times, and then shown as the block character and two colours that fit it best.

use std::ops::Range;

use ratatui::style::Style;

use crate::app::look::{Ink, Theme};
use crate::app::widgets::Canvas;

pub type Spot = (f32, f32);

/// A cell's samples, in rows of two from the top.
type Samples = [Ink; 16];

const TOP_LEFT: u16 = 0x0055;
const TOP_RIGHT: u16 = 0x00aa;
const BOTTOM_LEFT: u16 = 0x5500;
const BOTTOM_RIGHT: u16 = 0xaa00;

/// Each block character, with a bit for each sample that it covers.
const BLOCKS: [(char, u16); 21] = [
    ('█', 0xffff),
    ('▄', 0xff00),
    ('▀', 0x00ff),
    ('▌', TOP_LEFT | BOTTOM_LEFT),
    ('▐', TOP_RIGHT | BOTTOM_RIGHT),
    ('▁', 0xc000),
    ('▂', 0xf000),
    ('▃', 0xfc00),
    ('▅', 0xffc0),
    ('▆', 0xfff0),
    ('▇', 0xfffc),
    ('▘', TOP_LEFT),
    ('▝', TOP_RIGHT),
    ('▖', BOTTOM_LEFT),
    ('▗', BOTTOM_RIGHT),
    ('▚', TOP_LEFT | BOTTOM_RIGHT),
    ('▞', TOP_RIGHT | BOTTOM_LEFT),
    ('▟', !TOP_LEFT),
    ('▙', !TOP_RIGHT),
    ('▜', !BOTTOM_LEFT),
    ('▛', !BOTTOM_RIGHT),
];

pub struct Pixels {
    columns: usize,
    rows: usize,
    cells: Vec<Samples>,
}

impl Pixels {
    pub fn new(columns: i32, rows: i32) -> Self {
        let (columns, rows) = (columns.max(0) as usize, rows.max(0) as usize);
        Self { columns, rows, cells: vec![Samples::default(); columns * rows] }
    }

    /// Gives each sample in a rectangle the ink that `paint` makes of its place and its present ink.
    pub fn paint(
        &mut self,
        across: Range<f32>,
        down: Range<f32>,
        paint: impl Fn(Spot, Ink) -> Ink,
    ) {
        let samples = |range: Range<f32>, per_unit: f32, most: usize| {
            (range.start * per_unit).round() as usize
                ..((range.end * per_unit).round() as usize).min(most)
        };
        let across = samples(across, 2.0, 2 * self.columns);
        for y in samples(down, 4.0, 8 * self.rows) {
            let row = &mut self.cells[y / 8 * self.columns..][..self.columns];
            for x in across.clone() {
                let sample = &mut row[x / 2][y % 8 * 2 + x % 2];
                *sample = paint(((x as f32 + 0.5) / 2.0, (y as f32 + 0.5) / 4.0), *sample);
            }
        }
    }

    pub fn fill(&mut self, across: Range<f32>, down: Range<f32>, ink: Ink) {
        self.paint(across, down, |_, _| ink);
    }

    /// A square that goes behind whatever is already there.
    pub fn dab(&mut self, (x, y): Spot, side: f32, ink: Ink) {
        let (across, down) = (x - side / 2.0..x + side / 2.0, y - side / 2.0..y + side / 2.0);
        self.paint(across, down, |_, old| if old == Ink::Air { ink } else { old });
    }

    /// The ink of a cell, if it is all one thing.
    pub fn plain_at(&self, column: i32, row: i32) -> Option<Ink> {
        let is_inside =
            (0..self.columns as i32).contains(&column) && (0..self.rows as i32).contains(&row);
        let cell = is_inside.then(|| &self.cells[row as usize * self.columns + column as usize])?;
        cell.iter().all(|ink| ink.is_like(cell[0])).then_some(cell[8])
    }

    pub fn show(&self, canvas: &mut Canvas) {
        let mut last = (Samples::default(), (' ', Style::new()));
        for (at, cell) in self.cells.iter().enumerate() {
            if *cell == Samples::default() {
                continue;
            }
            // Most cells are the same as the one before.
            if *cell != last.0 {
                last = (*cell, look(cell, canvas.theme));
            }
            let (glyph, style) = last.1;
            canvas.glyph((at % self.columns) as i32, (at / self.columns) as i32, glyph, style);
        }
    }
}

fn look(cell: &Samples, theme: &Theme) -> (char, Style) {
    if theme.ascii {
        ascii(cell, theme)
    } else if theme.has_colour() {
        coloured(cell, theme)
    } else {
        (mono(cell), Style::new())
    }
}

fn mask(cell: &Samples, test: impl Fn(Ink) -> bool) -> u16 {
    cell.iter().enumerate().map(|(at, ink)| u16::from(test(*ink)) << at).sum()
}

/// The commonest ink among the samples in `among`.
fn commonest(cell: &Samples, among: u16) -> Ink {
    let mut best = (0, Ink::Air);
    let mut left = among;
    while left != 0 {
        let ink = cell[left.trailing_zeros() as usize];
        let same = mask(cell, |other| other == ink) & left;
        if same.count_ones() > best.0 {
            best = (same.count_ones(), ink);
        }
        left &= !same;
    }
    best.1
}

/// The block that is most like `covered`, and in how many samples it differs.
fn nearest_block(covered: u16) -> (u32, char) {
    let misses = BLOCKS.iter().map(|(glyph, block)| ((block ^ covered).count_ones(), *glyph));
    misses.min_by_key(|(misses, _)| *misses).expect("there are blocks")
}

/// The samples to set apart from the rest: what is not air, or else not water, or else one shade.
fn foreground(cell: &Samples) -> u16 {
    let (air, water) = (mask(cell, |ink| ink == Ink::Air), mask(cell, Ink::is_water));
    let solid = !(air | water);
    if air != 0 && (water == 0 || solid == 0 || air.count_ones() > water.count_ones()) {
        !air
    } else if water != 0 && solid != 0 {
        solid
    } else {
        mask(cell, |ink| ink == cell[15])
    }
}

fn coloured(cell: &Samples, theme: &Theme) -> (char, Style) {
    let colour = |among| theme.colour(commonest(cell, among));
    let covered = foreground(cell);
    if covered == u16::MAX {
        // With the background too, or fonts show seams between rows.
        return ('█', Style { fg: colour(covered), bg: colour(covered), ..Style::new() });
    }
    let style = Style { fg: colour(covered), bg: colour(!covered), ..Style::new() };
    let (straight, inverse) = (nearest_block(covered), nearest_block(!covered));
    match (inverse.0 < straight.0, inverse.1) {
        (true, '█') => (' ', style),
        (true, glyph) => (glyph, style.reversed()),
        (false, _) => (straight.1, style),
    }
}

/// Without colour, water is a shade and all else is solid.
fn mono(cell: &Samples) -> char {
    let (air, water) = (mask(cell, |ink| ink == Ink::Air), mask(cell, Ink::is_water));
    match (water.count_ones(), air.count_ones()) {
        (10.., 0) => '▒',
        (0, 14..) => ' ',
        _ => nearest_block(!air).1,
    }
}

fn ascii(cell: &Samples, theme: &Theme) -> (char, Style) {
    let filled = mask(cell, |ink| ink != Ink::Air);
    let ink = commonest(cell, filled);
    let glyph = match (ink, nearest_block(filled).1) {
        (Ink::Water(_), '█') => ':',
        (Ink::Water(_), '▁' | '▂' | '▃') => '_',
        (Ink::Water(_), _) => '~',
        (Ink::Gold, _) => '*',
        (_, _) if filled.count_ones() < 6 => ' ',
        (Ink::Counter, _) => '_',
        (Ink::Metal, '█') => '#',
        (Ink::Metal, _) | (_, '▀') => '=',
        _ if mask(cell, |ink| ink == Ink::Counter) != 0 => '=',
        _ => '|',
    };
    let ink = if ink.is_water() { Ink::Water(1) } else { ink };
    (glyph, Style { fg: theme.colour(ink), ..Style::new() })
}
