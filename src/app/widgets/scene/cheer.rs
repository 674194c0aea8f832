//! What a win looks like: a star or a tick over the pot, and confetti for a moment.

use std::f32::consts::{PI, TAU};

use super::pixels::{Pixels, Spot};
use crate::app::look::{Ink, eased};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Star,
    Tick,
}

impl Badge {
    /// `time` runs from 0 to 1 through the cheer. The badge swells past its size and settles.
    pub fn paint(self, pixels: &mut Pixels, (x, y): Spot, radius: f32, time: f32) {
        let radius = radius * (1.2 * eased(time, 0.0, 0.2) - 0.2 * eased(time, 0.2, 0.4));
        pixels.paint(x - radius..x + radius, y - radius..y + radius, |at, behind| {
            let at = ((at.0 - x) / radius, (at.1 - y) / radius);
            match self {
                Self::Star if is_in_star(at) => Ink::Gold,
                Self::Tick if is_in_tick(at) => Ink::WonWall,
                _ => behind,
            }
        });
    }
}

/// Five lines make a star. It is what lies inside at least four of them.
fn is_in_star((x, y): Spot) -> bool {
    let is_inside = |line: &u8| {
        let (sin, cos) = (f32::from(*line) * TAU / 5.0).sin_cos();
        x * sin - y * cos < 0.36
    };
    (0..5).filter(is_inside).count() >= 4
}

fn is_in_tick((x, y): Spot) -> bool {
    let stroke = 0.5 - (x + 0.25).abs();
    (-0.8..0.8).contains(&x) && (y - stroke).abs() < 0.27
}

/// Scraps thrown up from a point, that fall and are gone by the end of the cheer.
pub fn paint_confetti(pixels: &mut Pixels, (x, y): Spot, reach: f32, time: f32) {
    const SCRAPS: usize = 28;
    const INKS: [Ink; 4] = [Ink::Gold, Ink::Water(1), Ink::WonWall, Ink::ChosenWall];
    for scrap in 0..SCRAPS {
        // Multiples of the golden ratio spread evenly, and look as if they were random.
        let luck = (scrap as f32 * 0.618).fract();
        if time > 0.6 + 0.4 * luck {
            continue;
        }
        let (sin, cos) = (PI * (1.4 * scrap as f32 / SCRAPS as f32 - 0.2)).sin_cos();
        let flown = reach * (0.4 + luck) * time.sqrt();
        let at = (x + 1.5 * flown * cos, y - 0.7 * flown * sin + reach * time * time);
        pixels.dab((at.0.floor() + 0.5, at.1.floor() + 0.5), 1.0, INKS[scrap % INKS.len()]);
    }
}
