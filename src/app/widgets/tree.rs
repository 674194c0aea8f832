//! The search tree. A slender one grows downward, with its moves where they fit; a bushy one grows to the
//! right, a state to a row.

use ratatui::style::Style;

use super::scroll::window_start;
use super::{Canvas, Spotlight, state_label, width};
use crate::app::controls::Action;
use crate::geometry::Lanes;
use crate::lab::Node;
use crate::text::joined;

/// The columns that a link's move and the gap after it take.
const MOVE_WIDTH: i32 = 13;

/// The rows from one depth to the next that leave room for a box round each state.
const BOXED_PITCH: i32 = 4;

pub struct TreeView<'a> {
    pub light: &'a Spotlight<'a>,
    /// The lanes of the finished tree, and its widest label.
    pub lanes: &'a Lanes,
    pub label_width: i32,
}

impl TreeView<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let margin = self.deepest().to_string().len() as i32 + 2;
        let lane_width = (canvas.width() - margin) / self.lanes.count() as i32;
        if lane_width >= self.label_width + 4 {
            self.downward(canvas, margin, lane_width.min(MOVE_WIDTH.max(self.label_width) + 24));
        } else {
            self.rightward(canvas);
        }
    }

    fn nodes(&self) -> &[Node] {
        self.light.moment.nodes
    }

    fn deepest(&self) -> usize {
        Node::deepest(self.nodes())
    }

    fn is_last_child(&self, state: usize) -> bool {
        self.light.parent(state + 1) != self.light.parent(state)
    }

    fn link_style(&self, canvas: &Canvas, state: usize) -> Style {
        if self.light.is_link_lit(state) { canvas.theme.accent } else { canvas.theme.muted }
    }

    /// Writes a state with a column to either side for its brackets.
    fn state(&self, canvas: &mut Canvas, x: i32, y: i32, state: usize) {
        let (open, close, style) = self.light.look(state, canvas.theme);
        let label = state_label(&self.nodes()[state].levels);
        let end = canvas.put(x, y, &format!("{open}{label}{close}"), style);
        if y >= 0 {
            canvas.part(x, y, end - x, 1).on_click(Action::State(state));
        }
    }

    fn downward(&self, canvas: &mut Canvas, margin: i32, lane_width: i32) {
        let final_depth = Node::deepest(self.light.final_nodes()).max(1);
        let is_boxed = canvas.height() - 3 >= BOXED_PITCH * final_depth as i32;
        let pitch = match (canvas.height() - if is_boxed { 3 } else { 1 }) / final_depth as i32 {
            // Stems are given up only where that keeps the whole tree in view.
            1 => 1,
            pitch => pitch.clamp(2, 8),
        };
        let visible = (canvas.height() + pitch - 1) / pitch;
        let first = window_start(
            self.nodes()[self.light.focus()].depth as u64,
            self.deepest() as u64 + 1,
            visible,
        ) as usize;
        let margin =
            margin + (canvas.width() - margin - lane_width * self.lanes.count() as i32) / 2;
        let column = |state| margin + lane_width * self.lanes.of(state).start as i32;
        let row = |depth: usize| (depth as i32 - first as i32) * pitch + i32::from(is_boxed);
        for depth in (first..=self.deepest()).take(visible as usize) {
            canvas.put(0, row(depth), &depth.to_string(), canvas.theme.muted);
        }
        let in_view =
            |(_, node): &(usize, &Node)| (first..=first + visible as usize).contains(&node.depth);
        // Later children first, so that each one's joint is drawn over the bar to the next.
        for (state, node) in self.nodes().iter().enumerate().filter(in_view).rev() {
            let (x, y) = (column(state), row(node.depth));
            if let Some((parent, action)) = node.link {
                let style = self.link_style(canvas, state);
                let stem = if self.light.is_link_lit(state) { '┃' } else { '│' };
                (1..pitch).for_each(|up| canvas.glyph(x + 2, y - up, stem, style));
                let indent = if pitch == 1 { self.label_width + 3 } else { 4 };
                if lane_width >= MOVE_WIDTH + indent - 4 {
                    canvas.put(x + indent, y - pitch / 2, &action.to_string(), style.not_bold());
                }
                if x > column(parent) {
                    let lit_beyond = self.light.path.iter().any(|on| {
                        *on >= state
                            && self.light.parent(*on) == Some(parent)
                            && self.light.is_link_lit(*on)
                    });
                    let bar = if lit_beyond { canvas.theme.accent } else { canvas.theme.muted };
                    canvas.run(column(parent) + 2, y - pitch, x - column(parent), '─', bar);
                    canvas.glyph(
                        x + 2,
                        y - pitch,
                        if self.is_last_child(state) { '╮' } else { '┬' },
                        bar,
                    );
                }
            }
            if is_boxed {
                self.frame(canvas, x, y, state);
            }
            self.state(canvas, x, y, state);
        }
    }

    /// Where there is room: a box round a state, with its place in the order of expansion.
    fn frame(&self, canvas: &mut Canvas, x: i32, y: i32, state: usize) {
        let node = &self.nodes()[state];
        let mut frame = canvas.part(x - 1, y - 1, width(&state_label(&node.levels)) + 4, 3);
        frame.border();
        if let Some(number) = node.expansion.filter(|_| !self.light.moment.is_waiting(state)) {
            frame.put(frame.width() / 2 - 1, 2, &format!("#{number}"), frame.theme.muted);
        }
    }

    fn rightward(&self, canvas: &mut Canvas) {
        let lanes = Lanes::new(self.nodes());
        let depths = Node::deepest(self.light.final_nodes()) as i32 + 1;
        let column_width =
            (canvas.width() / depths).clamp(self.label_width + 5, self.label_width + 24);
        let is_cut = lanes.count() as i32 > canvas.height() - 1;
        let rows = (canvas.height() - 1 - i32::from(is_cut)).max(0);
        let visible = (canvas.width() / column_width).max(1) as usize;
        let focus = self.light.focus();
        let first = (self.nodes()[focus].depth + 2)
            .min(self.deepest() + 1)
            .saturating_sub(visible)
            .min(self.nodes()[focus].depth);
        let top = window_start(lanes.of(focus).start as u64, lanes.count() as u64, rows) as usize;
        if is_cut {
            let below = lanes.count() - top - rows as usize;
            let sides =
                [(top, "above"), (below, "below")].into_iter().filter(|(rows, _)| *rows > 0);
            let sign = joined(sides.map(|(rows, side)| format!("{rows} more {side}")), ", ");
            let sign = Some(format!("… {sign}"))
                .filter(|sign| width(sign) <= canvas.width())
                .unwrap_or_else(|| format!("↑ {top}  ↓ {below}"));
            canvas.right(rows + 1, &sign, canvas.theme.muted);
        }
        let depths = first..(first + visible).min(self.deepest() + 1);
        // Past the start, a margin shows the links to the parents that have scrolled away.
        let column = |depth: usize| {
            (depth as i32 - first as i32) * column_width + if first > 0 { 3 } else { 0 }
        };
        // A state whose own row has scrolled away stays at the top while any descendant is in view.
        let row = |lane: usize| 1 + lane.saturating_sub(top).min(rows as usize) as i32;
        for depth in depths.clone() {
            let heading = if self.label_width >= 5 + width(&depth.to_string()) {
                format!("depth {depth}")
            } else {
                depth.to_string()
            };
            canvas.put(column(depth) + 1, 0, &heading, canvas.theme.muted);
        }
        for (state, node) in self.nodes().iter().enumerate() {
            let span = lanes.of(state);
            if !depths.contains(&node.depth) || span.end <= top || span.start >= top + rows as usize
            {
                continue;
            }
            let (x, y) = (column(node.depth), row(span.start));
            if let Some(parent) = self.light.parent(state) {
                let (style, is_last) = (self.link_style(canvas, state), self.is_last_child(state));
                let joint = match (row(lanes.of(parent).start) == y, is_last) {
                    (true, true) => '─',
                    (true, false) => '┬',
                    (false, false) => '├',
                    (false, true) => '╰',
                };
                if matches!(joint, '─' | '┬') {
                    let parent_end = column(node.depth - 1)
                        + width(&state_label(&self.nodes()[parent].levels))
                        + 2;
                    canvas.run(parent_end, y, x - parent_end, '─', style);
                }
                canvas.glyph(x - 2, y, joint, style);
                canvas.glyph(
                    x - 1,
                    y,
                    if self.light.is_link_lit(state) { '━' } else { '─' },
                    style,
                );
                (y + 1..row(span.end))
                    .filter(|_| !is_last)
                    .for_each(|y| canvas.glyph(x - 2, y, '│', canvas.theme.muted));
            }
            self.state(canvas, x, y, state);
        }
    }
}
