//! The frontier in its own shape, and the closed list.

use std::iter;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout};

use crate::app::look::Tone;
use crate::app::widgets::{Canvas, List, Spotlight, abbreviated, state_label, width};
use crate::lab::{Ending, Estimate, Event, Moment, Node, Shape};
use crate::puzzle::Move;
use crate::text::grouped;
use crate::words::pseudocode::holder;

/// The columns of g, h or f.
const VALUE_WIDTH: i32 = 5;

/// A titled list that runs along a row.
pub struct Strip<'a> {
    title: &'static str,
    /// Of thousands, only those that are shown get written.
    items: Box<dyn Iterator<Item = String> + 'a>,
    length: usize,
    tone: Tone,
}

impl<'a> Strip<'a> {
    fn new(
        title: &'static str,
        tone: Tone,
        items: impl ExactSizeIterator<Item = String> + 'a,
    ) -> Self {
        Self { title, tone, length: items.len(), items: Box::new(items) }
    }

    fn led_by(self, first: String) -> Self {
        Self {
            items: Box::new(iter::once(first).chain(self.items)),
            length: self.length + 1,
            ..self
        }
    }

    /// The waiting states, or in the finale the moves collected.
    pub fn waiting(moment: &'a Moment, scrolled: usize) -> Self {
        let plan = moment.trace.plan();
        let names = |moves: Vec<Move>| moves.into_iter().map(|action| action.to_string());
        match moment.event {
            Event::Back(node) => {
                let followed = plan[moment.nodes[node].depth - 1..].iter().rev().copied().collect();
                Self::new("links", Tone::Accent, names(followed))
            }
            Event::End(Ending::Goal) => Self::new("answer", Tone::Accent, names(plan)),
            _ => {
                let nodes = moment.frontier().skip(scrolled);
                let states = nodes.map(|node| state_label(&moment.nodes[node].levels));
                let title = holder(moment.trace.method.strategy.recipe().shape);
                let strip = Self::new(title, Tone::Water, states);
                if scrolled > 0 { strip.led_by(format!("{scrolled} before…")) } else { strip }
            }
        }
    }

    /// The moves to the state in view.
    pub fn path(light: &Spotlight) -> Self {
        let link = |node: &usize| Some(light.moment.nodes[*node].link?.1.to_string());
        let moves: Vec<_> = light.path.iter().filter_map(link).collect();
        Self::new("path", Tone::Accent, moves.into_iter())
    }

    /// As many of the latest as fit a row of this width.
    pub fn closed(moment: &Moment, row_width: i32) -> Self {
        const ALL_BUT_ITEMS: i32 = 27;
        let closed = moment.closed();
        let mut room = row_width - ALL_BUT_ITEMS;
        let labels = closed.iter().rev().map(|node| state_label(&moment.nodes[*node].levels));
        let fits = |label: &String| {
            room -= width(label) + 2;
            room >= 0
        };
        let mut items: Vec<_> = labels.take_while(fits).collect();
        items.extend((items.len() < closed.len()).then(|| "…".into()));
        Self::new("closed", Tone::Muted, items.into_iter().rev())
    }

    /// It runs on over all the canvas's rows. `count` stands at the right.
    pub fn draw(self, canvas: &mut Canvas, count: Option<(&str, usize)>) {
        let theme = canvas.theme;
        let count =
            count.map_or(String::new(), |(of, it)| format!("  {of} {}", grouped(it as u64)));
        canvas.right(0, &count, theme.strong);
        let start = canvas.put(0, 0, &format!("{:6}", self.title), theme.strong) + 2;
        let (end, gap) =
            (canvas.width() - width(&count), if self.tone == Tone::Accent { 1 } else { 2 });
        let all = self.length;
        if all == 0 {
            canvas.put(start, 0, "empty", theme.muted);
        }
        let rest = |shown: usize| {
            if shown < all { format!("+{} more", all - shown) } else { String::new() }
        };
        let (mut x, mut y) = (start, 0);
        for (index, item) in self.items.enumerate() {
            if y + 1 < canvas.height() && x + width(&item) > end {
                (x, y) = (start, y + 1);
            }
            let needed = width(&item) + gap + width(&rest(index + 1)) - i32::from(index + 1 == all);
            if y + 1 == canvas.height() && x + needed > end {
                canvas.put(x, y, &rest(index), theme.muted);
                break;
            }
            x = canvas.put(x, y, &item, theme.tone(self.tone)) + gap;
        }
    }
}

/// The values that rank a frontier, by name.
fn values(shape: Shape) -> &'static [&'static str] {
    match shape {
        Shape::Ranked { by_h: false, .. } => &["g"],
        Shape::Ranked { by_g: false, .. } => &["h"],
        Shape::Ranked { .. } => &["g", "h", "f"],
        _ => &[],
    }
}

/// The value in full if it leaves a gap in its column, and else roughly.
fn value_label(value: Estimate) -> String {
    let (room, roughly) = (VALUE_WIDTH - 1, value.roughly());
    match (value.as_whole(), value.to_string()) {
        _ if value.is_endless() => "∞".into(),
        (Some(whole), _) => abbreviated(whole, room),
        (None, exact) if width(&exact) <= room => exact,
        _ if roughly < 9.95 => format!("≈{roughly:.1}"),
        _ => format!("≈{}", abbreviated(roughly.round() as u128, room)),
    }
}

/// The columns that a stack or a ranked frontier takes when it stands upright.
pub fn column_width(shape: Shape, label_width: i32) -> i32 {
    (label_width + 2 + VALUE_WIDTH * values(shape).len() as i32).max(label_width + 4).max(8)
}

/// A node's values, as [`values`] names them.
fn value_labels(node: &Node, names: &[&str]) -> Vec<String> {
    let value = |name: &&str| match *name {
        "g" => node.g.into(),
        "h" => node.h,
        _ => node.rank,
    };
    names.iter().map(value).map(value_label).collect()
}

/// A stack with its top at the top, or a table with the least first.
pub fn draw_column(canvas: &mut Canvas, moment: &Moment, label_width: i32, scrolled: usize) {
    let (theme, shape) = (canvas.theme, moment.trace.method.strategy.recipe().shape);
    let [_, states, foot] = Layout::vertical([Length(2), Fill(1), Length(1)]).areas(canvas.area());
    let (frontier, names) = (moment.frontier(), values(shape));
    let waiting = frontier.len();
    let nodes = frontier.skip(scrolled).take(states.height.into()).map(|node| &moment.nodes[node]);
    let shown: Vec<_> = nodes.map(|node| (node.levels, value_labels(node, names))).collect();

    // Where room is short the values close up, and only then are the states shortened.
    let (room, count) = (canvas.width() - List::INDENT, names.len() as i32);
    let widest = shown.iter().flat_map(|(_, values)| values).map(|text| width(text)).max();
    let pitch = ((room - label_width) / count.max(1)).min(VALUE_WIDTH).max(widest.unwrap_or(1) + 1);
    let edges: Vec<_> = (0..count).rev().map(|after| canvas.width() - pitch * after).collect();

    canvas.put(0, 0, holder(shape), theme.strong);
    match moment.limit() {
        Some(limit) => _ = canvas.put(0, 1, &format!("limit {limit}"), theme.accent),
        None => names
            .iter()
            .zip(&edges)
            .for_each(|(name, edge)| _ = canvas.put(edge - 1, 1, name, theme.muted)),
    }
    // A stack rests on its floor, and grows upwards.
    let flex = if shape == Shape::Stack { Flex::End } else { Flex::Start };
    let [states] = Layout::vertical([Length(shown.len() as u16)]).flex(flex).areas(states);

    let list = List { pointer: (scrolled == 0).then_some(0), ..List::pointing_at(0, shown.len()) };
    list.draw(&mut canvas.within(states), |index, row, _| {
        let (levels, values) = &shown[index as usize];
        let mut label = row.part(List::INDENT, 0, room - pitch * count, 1);
        label.put(0, 0, &state_label(levels), theme.tone(Tone::Water));
        for (text, edge) in values.iter().zip(&edges) {
            let style = if Some(edge) == edges.last() { theme.strong } else { theme.text };
            row.put(edge - width(text), 0, text, style);
        }
    });
    let mut foot = canvas.within(foot);
    match (waiting.saturating_sub(scrolled + shown.len()), shape) {
        (hidden @ 1.., _) => _ = foot.put(0, 0, &format!("+{hidden} more"), theme.muted),
        (0, Shape::Stack) => foot.run(0, 0, foot.width(), '▔', theme.muted),
        _ => {}
    }
}
