//! A search's states as labelled boxes, joined by arrows. The map and the tree are both made of them.

use super::svg::{ACCENT, FAINT, INK, MUTED, Svg, WATER, text_width};
use crate::lab::Trace;
use crate::words::{self, story};

pub type Pixel = (u32, u32);

const TEXT_SIZE: u32 = 13;
pub const BOX_HEIGHT: u32 = 22;

/// The width of a box that holds any of the search's states.
pub fn box_width(trace: &Trace) -> u32 {
    let widest =
        trace.nodes().iter().map(|node| text_width(&node.levels.to_string(), TEXT_SIZE)).max();
    widest.unwrap_or(0) * 85 / 100 + 14
}

/// The setting, the method and the result, after a sentence on how to read the figure.
pub fn caption(trace: &Trace, key: &str) -> String {
    let verdict = match trace.cost() {
        Some(cost) => format!("The arrows are a plan of {}.", words::total(&trace.puzzle, cost)),
        None => "Impossible: no state meets the goal.".into(),
    };
    let (method, conventions) = (story::method(&trace.method), story::conventions(&trace.method));
    format!("{} {method}. {conventions} {key} {verdict}", words::setting(&trace.puzzle))
}

/// A line from the edge of one box to the edge of another. On the plan it is an arrow.
pub fn link(svg: &mut Svg, [from, to]: [Pixel; 2], box_width: u32, is_on_plan: bool) {
    if !is_on_plan {
        return svg.line([from, to], FAINT, "");
    }
    let (dx, dy) = (f64::from(to.0) - f64::from(from.0), f64::from(to.1) - f64::from(from.1));
    let inside =
        (f64::from(box_width / 2 + 2) / dx.abs()).min(f64::from(BOX_HEIGHT / 2 + 2) / dy.abs());
    let tip = (f64::from(to.0) - dx * inside, f64::from(to.1) - dy * inside);
    svg.arrow(from, tip, ACCENT);
}

/// Draws every state's box where `at` puts it, with any note above its corner.
pub fn boxes(
    svg: &mut Svg,
    trace: &Trace,
    at: impl Fn(usize) -> Pixel,
    note: impl Fn(usize) -> Option<usize>,
) {
    let width = box_width(trace);
    for (number, node) in trace.nodes().iter().enumerate() {
        let (fill, ink) = match (trace.answer.contains(&number), node.replaced_at) {
            (true, _) => (ACCENT, "white"),
            (_, Some(_)) => (FAINT, MUTED),
            _ => (WATER, INK),
        };
        let ring = if trace.answer.last() == Some(&number) { INK } else { "none" };
        let (x, y) = at(number);
        svg.raw(&format!("<g><title>{}</title>", node.levels));
        svg.raw(&format!(
            r#"<rect x="{}" y="{}" width="{width}" height="{BOX_HEIGHT}" rx="7" fill="{fill}" stroke="{ring}" stroke-width="2.5"/>"#,
            x - width / 2,
            y - BOX_HEIGHT / 2
        ));
        svg.text((x, y + 5), TEXT_SIZE, ink, &node.levels.to_string());
        if let Some(note) = note(number) {
            svg.text((x + width / 2 + 6, y - BOX_HEIGHT / 2 + 2), 10, INK, &note.to_string());
        }
        svg.raw("</g>");
    }
}
