//! The map of the states, with the shortest path across it.

use super::svg::{ACCENT, FAINT, INK, MUTED, Svg, WATER, text_width};
use crate::geometry::{Map, Point, Shape, scaled};
use crate::lab::Trace;
use crate::puzzle::Puzzle;
use crate::text::counted;
use crate::words;

const PLOT: (u16, u16) = (760, 520);
const PADDING: u32 = 50;

/// Turns the map's points into pixels.
struct Frame {
    extent: Point,
    origin: (u32, u32),
    size: (u16, u16),
}

impl Frame {
    fn at(&self, (x, y): Point) -> (u32, u32) {
        let (across, up) =
            (scaled(x, self.extent.0, self.size.0), scaled(y, self.extent.1, self.size.1));
        (self.origin.0 + u32::from(across), self.origin.1 - u32::from(up))
    }

    /// The pixels between neighbouring states, at the least.
    fn spacing(&self, map: &Map) -> u32 {
        let gap = |a: (u32, u32), b: (u32, u32)| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1));
        let pixels: Vec<_> = map.points.iter().map(|point| self.at(*point)).collect();
        let gaps =
            pixels.iter().enumerate().flat_map(|(at, a)| pixels[..at].iter().map(|b| gap(*a, *b)));
        gaps.min().unwrap_or(u32::MAX)
    }
}

pub fn draw(puzzle: &Puzzle, trace: &Trace) -> String {
    let map = Map::new(puzzle, trace.nodes());
    let (across, up) = map.extent;
    let size = match map.shape {
        Shape::Grid { .. } => (PLOT.0, scaled(up, across, PLOT.0).clamp(160, PLOT.1)),
        Shape::Triangle { .. } => (PLOT.0, scaled(up, across, 1316).min(658)),
        Shape::Layers => {
            (PLOT.0.min(across as u16 * 80), (up as u16).saturating_mul(48).min(2 * PLOT.1))
        }
    };
    let margin = PADDING + 60.max(text_width(&up.to_string(), 14));
    let width = u32::from(PLOT.0) + 2 * margin;

    let mut svg = Svg::default();
    let verdict = match trace.answer.len() {
        0 => "Impossible: no state meets the goal.".into(),
        states => format!("The path takes {}.", counted(states as u64 - 1, "move")),
    };
    let caption = format!(
        "{} Each disc is a state that the search found, with its depth where there is room; a ring marks the goal. {verdict}",
        words::setting(puzzle)
    );
    let top = svg.heading(width, &words::task(puzzle), &caption) + PADDING + 10;
    let frame = Frame {
        extent: map.extent,
        origin: ((width - u32::from(size.0)) / 2, top + u32::from(size.1)),
        size,
    };
    ground(&mut svg, &map, &frame, &puzzle.unit().plural());
    states(&mut svg, &map, &frame, trace);
    svg.finish((width, frame.origin.1 + PADDING + 24), &words::task(puzzle))
}

fn ground(svg: &mut Svg, map: &Map, frame: &Frame, units: &str) {
    let outline = |corners: &[Point]| {
        corners.iter().chain(corners.first()).map(|at| frame.at(*at)).collect::<Vec<_>>()
    };
    let ((left, bottom), (right, top)) = (frame.at((0, 0)), frame.at(map.extent));
    match map.shape {
        Shape::Grid { across, up } => {
            let ticks = |most: u64| {
                if map.lattice.is_empty() {
                    vec![0, most]
                } else {
                    (0..=most).step_by(1 + most as usize / 21).collect()
                }
            };
            for x in ticks(map.extent.0) {
                svg.text((frame.at((x, 0)).0, bottom + 36), 14, MUTED, &x.to_string());
            }
            for y in ticks(map.extent.1) {
                let label = y.to_string();
                svg.text(
                    (left - 26 - text_width(&label, 14) / 2, frame.at((0, y)).1 + 5),
                    14,
                    MUTED,
                    &label,
                );
            }
            svg.text(
                ((left + right) / 2, bottom + 60),
                14,
                INK,
                &format!("{units} in pot {across}"),
            );
            svg.text((left, top - 28), 14, INK, &format!("{units} in pot {up}"));
        }
        Shape::Triangle { corners, whole } => {
            svg.line(map.sides(map.extent.1).into_iter().map(|corner| frame.at(corner)), FAINT, "");
            let spots = [(left, bottom + 38), (right, bottom + 38), ((left + right) / 2, top - 24)];
            for (pot, spot) in corners.iter().zip(spots) {
                svg.text(
                    spot,
                    14,
                    INK,
                    &format!("{} in pot {pot}", if whole { "all" } else { "more" }),
                );
            }
        }
        Shape::Layers => {
            for depth in (0..=map.extent.1).step_by(1 + map.extent.1 as usize / 50) {
                svg.text(
                    (left - 60, frame.at((0, map.extent.1 - depth)).1 + 5),
                    14,
                    MUTED,
                    &format!("depth {depth}"),
                );
            }
        }
    }
    if !map.table.is_empty() {
        svg.line(outline(&map.table), MUTED, r#"stroke-width="1.5""#);
    }
    for (point, is_goal) in &map.lattice {
        let (radius, fill, stroke) =
            if *is_goal { (5, "white", ACCENT) } else { (2, FAINT, "none") };
        svg.circle(frame.at(*point), radius, fill, stroke);
    }
}

fn states(svg: &mut Svg, map: &Map, frame: &Frame, trace: &Trace) {
    let at = |state: usize| frame.at(map.points[state]);
    let radius = (frame.spacing(map) * 2 / 5).clamp(2, 14);
    for (state, node) in trace.nodes().iter().enumerate() {
        if let Some((parent, _)) = node.link.filter(|_| radius > 4 || map.shape == Shape::Layers) {
            svg.line([at(parent), at(state)], FAINT, "");
        }
    }
    let thickness = format!(r#"stroke-width="{}""#, radius.div_ceil(5));
    svg.line(trace.answer.iter().map(|state| at(*state)), ACCENT, &thickness);
    for (state, node) in trace.nodes().iter().enumerate() {
        let (fill, ink) =
            if trace.answer.contains(&state) { (ACCENT, "white") } else { (WATER, INK) };
        let (x, y) = at(state);
        svg.raw(&format!("<g><title>{}</title>", node.levels));
        svg.circle(
            (x, y),
            radius,
            fill,
            if trace.answer.last() == Some(&state) { INK } else { "none" },
        );
        if radius >= 9 {
            svg.text((x, y + radius * 3 / 8), radius, ink, &node.depth.to_string());
        }
        svg.raw("</g>");
    }
}
