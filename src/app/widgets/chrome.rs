//! What surrounds every screen: the tabs, the key hints, and boxes over it.

use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::Borders;

use super::{Canvas, length, width};
use crate::app::controls::{Action, Binding, Hint};

/// The app's name, and a tab for each view.
pub struct Tabs {
    pub names: Vec<String>,
    pub open: usize,
}

const NAME: &str = "pots  ";

impl Tabs {
    pub fn width(&self) -> i32 {
        width(NAME) + self.names.iter().map(|name| width(name) + 2).sum::<i32>()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let mut x = canvas.put(0, 0, NAME, theme.water.bold());
        for (index, name) in self.names.iter().enumerate() {
            let (text, style) = match index == self.open {
                true => (format!("[{name}]"), theme.accent),
                false => (format!(" {name} "), theme.muted),
            };
            canvas.part(x, 0, width(&text), 1).on_click(Action::Show(index));
            x = canvas.put(x, 0, &text, style);
        }
    }
}

/// Hints go whole, the lowest rank first, until the rest fit.
pub fn draw_hints(canvas: &mut Canvas, bindings: Vec<&Binding>) {
    let with_keys = |binding: &Binding| {
        Some((binding.shown.split(',').next()?, binding.hint?, binding.clicked()))
    };
    let mut hints: Vec<_> = bindings.into_iter().filter_map(with_keys).collect();
    let columns = |(keys, hint, _): &(&str, Hint, _)| width(keys) + width(hint.word) + 3;
    while hints.iter().map(columns).sum::<i32>() - 2 > canvas.width()
        && let Some(least) = (0..hints.len()).rev().min_by_key(|at| hints[*at].1.rank)
    {
        hints.remove(least);
    }
    let mut x = 0;
    for (keys, hint, action) in hints {
        if let Some(action) = action {
            canvas.part(x, 0, width(keys) + 1 + width(hint.word), 1).on_click(action);
        }
        x = canvas.put(x, 0, keys, canvas.theme.strong);
        x = canvas.put(x + 1, 0, hint.word, canvas.theme.muted) + 2;
    }
}

/// Clears and frames a centred box for contents of this size, and returns its inside.
pub fn dialog<'a>(canvas: &'a mut Canvas, title: &str, size: (i32, i32)) -> Canvas<'a> {
    let outside = centre(canvas, (size.0 + 4, size.1 + 2));
    let mut frame = canvas.within(outside);
    frame.clear();
    frame.on_click(Action::Nothing);
    draw_frame(&mut frame, Borders::ALL, title);
    canvas.within(outside.inner(Margin::new(2, 1)))
}

/// Hairlines along some edges, with a title in the top one.
pub fn draw_frame(canvas: &mut Canvas, edges: Borders, title: &str) {
    let lead = if edges.contains(Borders::LEFT) { "─" } else { "──" };
    let title = vec![lead.into(), Span::styled(format!(" {title} "), canvas.theme.accent)];
    canvas.render(canvas.frame(edges).title(title));
}

/// A pane of this size in the middle, or as much of it as fits.
pub fn centre(canvas: &Canvas, (width, height): (i32, i32)) -> Rect {
    let around = |size: i32, room: i32| [length((room - size) / 2), length(size.min(room))];
    let [_, columns] = Layout::horizontal(around(width, canvas.width())).areas(canvas.area());
    let [_, pane] = Layout::vertical(around(height, canvas.height())).areas(columns);
    pane
}
