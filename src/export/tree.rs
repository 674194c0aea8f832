//! The search tree as SVG, growing to the right, with its expansions numbered.

use super::nodes::{self, box_width, boxes};
use super::svg::{ACCENT, FAINT, MUTED, Svg};
use crate::geometry::Lanes;
use crate::lab::{Node, Trace};
use crate::words;

const LANE: u32 = 36;
/// The room between boxes, for the move.
const LINK: u32 = 96;
const MARGIN: u32 = 30;

pub fn draw(trace: &Trace) -> String {
    let (nodes, lanes, boxed) = (trace.nodes(), Lanes::new(trace.nodes()), box_width(trace));
    let tree_width = Node::deepest(nodes) as u32 * (boxed + LINK) + boxed;
    let width = tree_width.max(720) + 2 * MARGIN;
    let (mut svg, title) = (Svg::default(), words::task(&trace.puzzle));
    let top = svg.heading(
        width,
        &title,
        &nodes::caption(trace, "A state's number is its place in the order of expansion."),
    ) + MARGIN;
    let at = |node: usize| {
        let x = (width - tree_width + boxed) / 2 + nodes[node].depth as u32 * (boxed + LINK);
        (x, top + LANE / 2 + lanes.of(node).start as u32 * LANE)
    };

    let is_on_plan = |node: &usize| trace.answer.contains(node);
    let (on_plan, others): (Vec<_>, Vec<_>) = (0..nodes.len()).partition(is_on_plan);
    for node in others.into_iter().chain(on_plan) {
        let Some((parent, action)) = nodes[node].link else { continue };
        let (from, to) = (at(parent), at(node));
        let joint = (from.0 + boxed / 2 + 18, to.1);
        let (colour, style) =
            if is_on_plan(&node) { (ACCENT, r#"stroke-width="2.5""#) } else { (FAINT, "") };
        svg.line([from, (joint.0, from.1), joint], colour, style);
        nodes::link(&mut svg, [joint, to], boxed, is_on_plan(&node));
        let ink = if is_on_plan(&node) { ACCENT } else { MUTED };
        svg.text((joint.0 + (LINK - 26) / 2, to.1 - 6), 11, ink, &action.to_string());
    }
    boxes(&mut svg, trace, at, |node| nodes[node].expansion);
    svg.finish((width, top + lanes.count() as u32 * LANE + MARGIN), &title)
}
