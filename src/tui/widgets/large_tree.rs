//! The search tree for the back row: states in large type, growing to the right.

use super::{Canvas, Large, Spotlight, state_label, window_start};
use crate::geometry::Lanes;

/// The columns of a link, and the rows from one lane to the next at the most.
const LINK: i32 = 4;
const WIDEST_PITCH: i32 = 7;

pub fn draw_large_tree(canvas: &mut Canvas, light: &Spotlight, label_width: i32) {
    let (nodes, size) = (light.moment.nodes, Large::USUAL);
    let lanes = Lanes::new(nodes);
    // Half of a label is commas, which are narrower than digits.
    let sample =
        format!("[{}]", ["0", ","].repeat(label_width as usize)[..label_width as usize].concat());
    let column_width = size.width(&sample) + LINK;
    let all_lanes = Lanes::new(&light.moment.trace.rounds[light.moment.round].nodes).count() as i32;
    let pitch = (canvas.height() / all_lanes).clamp(size.pitch(), WIDEST_PITCH);

    let focus = light.focus();
    let (columns, rows) =
        (((canvas.width() + LINK) / column_width).max(1), (canvas.height() + 1) / pitch);
    let first_depth = (nodes[focus].depth as i32 + 1 - columns).max(0);
    let first_lane = window_start(lanes.of(focus).start as u64, lanes.count() as u64, rows) as i32;
    // A state whose own row has scrolled away stays at the top while any descendant is in view.
    let place = |node: usize| {
        let lane = (lanes.of(node).start as i32 - first_lane).max(0);
        ((nodes[node].depth as i32 - first_depth) * column_width, lane * pitch)
    };
    let in_view = |node: &usize| {
        let span = lanes.of(*node);
        (first_depth..first_depth + columns).contains(&(nodes[*node].depth as i32))
            && span.end as i32 > first_lane
            && (span.start as i32) < first_lane + rows
    };
    // The lit links go last, over the others.
    let mut shown: Vec<_> = (0..nodes.len()).filter(in_view).collect();
    shown.sort_by_key(|node| light.is_link_lit(*node));
    for node in shown {
        let (x, y) = place(node);
        if let Some(parent) = nodes[node].parent() {
            let style =
                if light.is_link_lit(node) { canvas.theme.accent } else { canvas.theme.muted };
            let (joint, parent_row) = (x - LINK / 2 - 1, place(parent).1 + 1);
            (parent_row..y + 1).for_each(|row| canvas.glyph(joint, row, '█', style));
            canvas.run(joint, y + 1, LINK / 2, '▀', style);
            canvas.glyph(joint - 1, parent_row, '▀', style);
        }
        let (open, close, style) = light.look(node, canvas.theme);
        let text = format!("{open}{}{close}", state_label(&nodes[node].levels));
        size.centred(canvas, x + (column_width - LINK) / 2, y, text.trim(), style);
    }
}
