//! The frontier in its own shape, and the closed list.

use crate::lab::{Ending, Event, Moment, Shape};
use crate::puzzle::Move;
use crate::text::grouped;
use crate::tui::theme::Tone;
use crate::tui::widgets::{Canvas, abbreviated, state_label, width};
use crate::words::pseudocode::holder;
use crate::words::story::estimate;

/// The columns of g, h or f.
const VALUE_WIDTH: i32 = 4;

/// A titled list that runs along a row.
pub struct Strip {
    pub title: &'static str,
    pub items: Vec<String>,
    /// How many items come after those.
    pub more: usize,
    pub tone: Tone,
}

/// More items than any row has room for.
const MOST_ITEMS: usize = 250;

impl Strip {
    fn new(title: &'static str, tone: Tone, items: impl ExactSizeIterator<Item = String>) -> Self {
        Self {
            title,
            tone,
            more: items.len().saturating_sub(MOST_ITEMS),
            items: items.take(MOST_ITEMS).collect(),
        }
    }

    /// The waiting states, or in the finale the moves collected.
    pub fn waiting(moment: &Moment, scrolled: usize) -> Self {
        let plan = moment.trace.plan();
        let names = |moves: Vec<Move>| moves.into_iter().map(|action| action.to_string());
        match moment.event {
            Event::Back(node) => {
                let followed = plan[moment.nodes[node].depth - 1..].iter().rev().copied().collect();
                Self::new("links", Tone::Accent, names(followed))
            }
            Event::End(Ending::Goal) => Self::new("answer", Tone::Accent, names(plan)),
            _ => {
                let states = moment
                    .frontier()
                    .into_iter()
                    .skip(scrolled)
                    .map(|node| state_label(&moment.nodes[node].levels));
                let mut strip = Self::new(
                    holder(moment.trace.method.strategy.recipe().shape),
                    Tone::Water,
                    states,
                );
                strip.items.splice(0..0, (scrolled > 0).then(|| format!("{scrolled} before…")));
                strip
            }
        }
    }

    /// As many of the latest as fit a row of this width.
    pub fn closed(moment: &Moment, row_width: i32) -> Self {
        const ALL_BUT_ITEMS: i32 = 29;
        let closed = moment.closed();
        let mut room = row_width - ALL_BUT_ITEMS;
        let labels = closed.iter().rev().map(|node| state_label(&moment.nodes[*node].levels));
        let fits = |label: &String| {
            room -= width(label) + 2;
            room >= 0
        };
        let mut items: Vec<_> = labels.take_while(fits).collect();
        items.extend((items.len() < closed.len()).then(|| "…".into()));
        items.reverse();
        Self { title: "closed", items, more: 0, tone: Tone::Muted }
    }

    /// `count` stands at the right.
    pub fn draw(&self, canvas: &mut Canvas, count: (&str, usize)) {
        let theme = canvas.theme;
        let count = format!("{} {}", count.0, grouped(count.1 as u64));
        canvas.right(0, &count, theme.strong);
        let mut x = canvas.put(0, 0, &format!("{:6}", self.title), theme.strong) + 2;
        let (end, gap) =
            (canvas.width() - width(&count) - 2, if self.tone == Tone::Accent { 1 } else { 2 });
        if self.items.is_empty() {
            canvas.put(x, 0, "empty", theme.muted);
        }
        let all = self.items.len() + self.more;
        let rest = |shown: usize| {
            if shown < all { format!("+{} more", all - shown) } else { String::new() }
        };
        for (index, item) in self.items.iter().enumerate() {
            if x + width(item) + gap + width(&rest(index + 1)) > end + i32::from(index + 1 == all) {
                canvas.put(x, 0, &rest(index), theme.muted);
                break;
            }
            x = canvas.put(x, 0, item, theme.tone(self.tone)) + gap;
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

/// The columns that a stack or a ranked frontier takes when it stands upright.
pub fn column_width(shape: Shape, label_width: i32) -> i32 {
    (label_width + 2 + VALUE_WIDTH * values(shape).len() as i32).max(label_width + 4).max(8)
}

/// A stack with its top at the top, or a table with the least first.
pub fn draw_column(canvas: &mut Canvas, moment: &Moment, scrolled: usize) {
    let (theme, shape) = (canvas.theme, moment.trace.method.strategy.recipe().shape);
    let (frontier, names) = (moment.frontier(), values(shape));
    let right_edge =
        |column: usize| canvas.width() - VALUE_WIDTH * (names.len() - 1 - column) as i32;
    let edges: Vec<_> = (0..names.len()).map(right_edge).collect();
    canvas.put(0, 0, holder(shape), theme.strong);
    match moment.limit() {
        Some(limit) => _ = canvas.put(0, 1, &format!("limit {limit}"), theme.accent),
        None => names
            .iter()
            .zip(&edges)
            .for_each(|(name, edge)| _ = canvas.put(edge - 1, 1, name, theme.muted)),
    }
    let room = (canvas.height() - 3).max(0) as usize;
    let shown: Vec<_> = frontier.iter().skip(scrolled).take(room).collect();
    let hidden = frontier.len().saturating_sub(scrolled + shown.len());
    // A stack rests on its floor, and grows upwards.
    let top = if shape == Shape::Stack { canvas.height() - 1 - shown.len() as i32 } else { 2 };
    for (y, node) in (top..).zip(&shown) {
        let is_next = **node == frontier[0];
        let node = &moment.nodes[**node];
        canvas.glyph(0, y, if is_next { '▸' } else { ' ' }, theme.accent);
        canvas.put(2, y, &state_label(&node.levels), theme.tone(Tone::Water));
        for (name, edge) in names.iter().zip(&edges) {
            let value = match *name {
                "g" => node.g,
                "h" => node.h,
                _ => node.rank,
            };
            let text = estimate(value)
                .parse::<u128>()
                .map_or("∞".into(), |value| abbreviated(value, VALUE_WIDTH));
            canvas.put(
                edge - width(&text),
                y,
                &text,
                if Some(name) == names.last() { theme.strong } else { theme.text },
            );
        }
    }
    match (hidden, shape) {
        (1.., _) => _ = canvas.put(0, canvas.height() - 1, &format!("▾ {hidden}"), theme.muted),
        (0, Shape::Stack) => canvas.run(0, canvas.height() - 1, canvas.width(), '▔', theme.muted),
        _ => {}
    }
}
