//! The pots after each move, as a strip of panels.

use super::svg::{ACCENT, INK, PotRow, Svg};
use crate::puzzle::Puzzle;
use crate::solve::Outcome;
use crate::words;

const MARGIN: u32 = 20;
const PANEL_HEIGHT: u32 = PotRow::HEIGHT + 48;

pub fn draw(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let steps = outcome.plan().into_iter().flat_map(|plan| plan.steps()).zip(1..);
    let later = steps.map(|(step, number)| (format!("{number}. {}", step.action), step.after));
    let panels: Vec<_> = std::iter::once(("Start".into(), *puzzle.start())).chain(later).collect();

    let pots = PotRow::new(puzzle);
    let (count, panel_width) = (panels.len() as u32, pots.width() + 2 * MARGIN);
    // About the shape of a slide, with the last row as full as it can be.
    let rows = (count * panel_width / (3 * PANEL_HEIGHT)).isqrt() + 1;
    let columns = count.div_ceil(rows);
    let width = (columns * panel_width).max(560) + 2 * MARGIN;

    let mut svg = Svg::default();
    let verdict = match outcome {
        Outcome::Impossible(reason) => {
            format!("Impossible: {}.", words::reason(reason, puzzle.unit()))
        }
        Outcome::Solved(plan) => {
            format!("The optimum is {}.", words::cost(puzzle, plan.cost().amount))
        }
        Outcome::GaveUp { .. } => String::new(),
    };
    let caption = format!("{} {verdict}", words::setting(puzzle));
    let top = svg.heading(width, &words::task(puzzle), &caption) + MARGIN;
    for ((caption, levels), panel) in panels.iter().zip(0..) {
        let left = (width - columns * panel_width) / 2 + panel % columns * panel_width;
        let top = top + panel / columns * PANEL_HEIGHT;
        let colour = if puzzle.goal().is_met(levels) { ACCENT } else { INK };
        svg.text((left + panel_width / 2, top + 18), 16, colour, caption);
        pots.draw(&mut svg, (left + MARGIN, top + 28), levels);
    }
    svg.finish((width, top + count.div_ceil(columns) * PANEL_HEIGHT), &words::task(puzzle))
}
