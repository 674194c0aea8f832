//! The pots after each move, as a strip of panels.

use super::pot_row::PotRow;
use super::svg::{ACCENT, INK, Svg, text_width};
use crate::puzzle::{Puzzle, Step};
use crate::solve::Outcome;
use crate::words;

const MARGIN: u32 = 20;

pub fn draw(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let steps = outcome.plan().into_iter().flat_map(|plan| plan.steps()).zip(1..);
    let later =
        steps.map(|(step, number)| (format!("{number}. {}", named(puzzle, &step)), step.after));
    let panels: Vec<_> = std::iter::once(("Start".into(), *puzzle.start())).chain(later).collect();

    let highest = panels.iter().map(|(_, levels)| puzzle.fullest_tank(levels)).max();
    let pots = PotRow::new(puzzle, highest.unwrap_or(0), puzzle.is_special());
    let captions = panels.iter().map(|(caption, _)| text_width(caption, 15));
    let panel_width = captions.fold(pots.width() + 2 * MARGIN, u32::max);
    let (count, panel_height) = (panels.len() as u32, pots.height() + 48);
    // About the shape of a slide, with the last row as full as it can be.
    let rows = (count * panel_width / (3 * panel_height)).isqrt() + 1;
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
        let top = top + panel / columns * panel_height;
        let colour = if puzzle.goal().is_met(levels) { ACCENT } else { INK };
        svg.text((left + panel_width / 2, top + 18), 16, colour, caption);
        pots.draw(&mut svg, (left + (panel_width - pots.width()) / 2, top + 28), levels);
    }
    svg.finish((width, top + count.div_ceil(columns) * panel_height), &words::task(puzzle))
}

/// The move, and its cost unless moves are what is counted.
fn named(puzzle: &Puzzle, step: &Step) -> String {
    match puzzle.tariff().apart_from_moves(puzzle.cost(step).amount) {
        Some(amount) => format!("{} costs {amount}", step.action),
        None => step.action.to_string(),
    }
}
