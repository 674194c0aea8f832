//! What surrounds every screen: the header, the sentences under it, the footer, and boxes over it.

use super::{Canvas, Poster, Remark, width, wrapped};
use crate::tui::action::Action;
use crate::tui::bindings::{Binding, Hint};
use crate::tui::theme::Tone;

/// Draws the name, the tabs and a summary, and the rule under them. The summary is the first of
/// `summaries` that fits beside the tabs, or else the last on rows of its own. Returns the next row.
pub fn header(canvas: &mut Canvas, tabs: &[(&str, bool)], summaries: &[String]) -> i32 {
    let theme = canvas.theme;
    let mut bar = canvas.pane(0, canvas.width());
    let mut x = bar.put(0, 0, "pots", theme.water.bold()) + 2;
    for (index, (name, is_open)) in tabs.iter().enumerate() {
        let (text, style) = if *is_open {
            (format!("[{name}]"), theme.accent)
        } else {
            (format!(" {name} "), theme.muted)
        };
        bar.part(x, 0, width(&text), 1).on_click(Action::Show(index));
        x = bar.put(x, 0, &text, style);
    }
    let rule = match (
        summaries.iter().find(|summary| x + 2 + width(summary) <= bar.width()),
        summaries.last(),
    ) {
        (Some(summary), _) => {
            bar.right(0, summary, theme.text);
            1
        }
        (None, Some(summary)) => bar.prose(1, summary, theme.text),
        (None, None) => 1,
    };
    canvas.run(0, rule, canvas.width(), '─', theme.muted);
    rule + 1
}

/// Draws a rule, the remarks and the key hints along the bottom. Returns the rule's row.
pub fn foot(canvas: &mut Canvas, remarks: &[Remark], bindings: Vec<&Binding>) -> i32 {
    let (theme, height) = (canvas.theme, canvas.height());
    let mut area = canvas.pane(0, canvas.width());
    let room = area.width();
    let lines = remarks
        .iter()
        .flat_map(|(tone, text)| wrapped(text, room).into_iter().map(|line| (*tone, line)));
    let lines: Vec<_> = lines.collect();
    // Two rows even for one line, so that the picture does not jump as the sentences change.
    let rows = (lines.len() as i32).clamp(2, (height / 4).max(2));
    for (row, (tone, line)) in (0..rows).zip(&lines) {
        let more = if row + 1 == rows && lines.len() as i32 > rows { " …" } else { "" };
        area.put(0, height - 1 - rows + row, &format!("{line}{more}"), theme.tone(*tone));
    }
    hints(&mut area.below(height - 1), bindings);
    let rows = rows + enlarge(&mut area.part(0, 0, room, height - 1 - rows), remarks);
    canvas.run(0, height - 2 - rows, canvas.width(), '─', theme.muted);
    height - 2 - rows
}

/// Repeats the gist of the remarks in large type along the bottom. Returns the rows that this takes.
fn enlarge(canvas: &mut Canvas, remarks: &[Remark]) -> i32 {
    const ROWS: i32 = 11;
    let weighty: Vec<_> =
        remarks.iter().filter(|(tone, _)| *tone != Tone::Muted).cloned().collect();
    if !canvas.is_large || weighty.is_empty() {
        return 0;
    }
    let room = (canvas.width(), ROWS);
    if let Some(poster) =
        Poster::fitting(&weighty, room).or_else(|| Poster::fitting(&weighty[..1], room))
    {
        poster.draw(&mut canvas.below(canvas.height() - ROWS));
    }
    ROWS
}

/// Hints go whole, the lowest rank first, until the rest fit.
fn hints(canvas: &mut Canvas, bindings: Vec<&Binding>) {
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
pub fn dialog<'a>(canvas: &'a mut Canvas, title: &str, (width, height): (i32, i32)) -> Canvas<'a> {
    let theme = canvas.theme;
    let (width, height) = ((width + 4).min(canvas.width()), (height + 2).min(canvas.height()));
    let (x, y) = ((canvas.width() - width) / 2, (canvas.height() - height) / 2);
    let mut frame = canvas.part(x, y, width, height);
    frame.clear();
    frame.on_click(Action::Scroll(0));
    frame.border();
    frame.put(2, 0, &format!(" {title} "), theme.accent);
    canvas.part(x + 2, y + 1, width - 4, height - 2)
}
