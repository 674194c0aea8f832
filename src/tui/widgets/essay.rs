//! An argument set in type: as a page to read, or a section at a time for a projector.

use super::{Canvas, Poster, Scroll, wrapped};
use crate::tui::theme::Tone;
use crate::words::Paragraph;

pub struct Essay<'a>(pub &'a [Paragraph]);

impl Essay<'_> {
    /// Each line with its indent.
    fn lines(&self, width: i32, airy: bool) -> Vec<(i32, Tone, String)> {
        let mut lines = Vec::new();
        let mut last_indent = 0;
        for paragraph in self.0 {
            let (tone, text) = toned(paragraph);
            let indent = if tone == Tone::Accent { 3 } else { 0 };
            if tone == Tone::Strong && !lines.is_empty() || airy && indent != last_indent {
                lines.push((0, Tone::Plain, String::new()));
            }
            lines.extend(
                wrapped(text, width - indent).into_iter().map(|line| (indent, tone, line.into())),
            );
            last_indent = indent;
        }
        lines
    }

    /// Returns the row after the text.
    pub fn page(&self, canvas: &mut Canvas, scroll: &Scroll) -> i32 {
        let airy = Some(self.lines(canvas.width(), true))
            .filter(|lines| lines.len() as i32 <= canvas.height());
        let lines = airy.unwrap_or_else(|| self.lines(canvas.width(), false));
        let first = scroll.offset(lines.len(), canvas.height());
        let has_more = lines.len() - first > canvas.height() as usize;
        for ((indent, tone, text), y) in
            lines.iter().skip(first).zip(0..canvas.height() - i32::from(has_more))
        {
            canvas.put(*indent, y, text, canvas.theme.tone(*tone));
        }
        if has_more {
            canvas.put(0, canvas.height() - 1, "▾ PageDown reads on", canvas.theme.muted);
        }
        lines.len() as i32
    }

    /// Centred, in the largest type in which it all fits.
    pub fn slide(&self, canvas: &mut Canvas) {
        let paragraphs: Vec<_> = self
            .0
            .iter()
            .map(toned)
            .map(|(tone, text)| {
                (if tone == Tone::Strong { Tone::Water } else { tone }, text.clone())
            })
            .collect();
        let poster = Poster::fitting(&paragraphs, (canvas.width(), canvas.height() - 1));
        if let Some(poster) = poster.filter(|_| canvas.is_large) {
            return poster.draw(canvas);
        }
        let lines = self.lines(canvas.width().min(72), true);
        let top = ((canvas.height() - lines.len() as i32) / 2).max(0);
        for ((_, tone, text), y) in lines.iter().zip(top..) {
            canvas.around(canvas.width() / 2, y, text, canvas.theme.tone(*tone));
        }
    }
}

fn toned(paragraph: &Paragraph) -> (Tone, &String) {
    match paragraph {
        Paragraph::Heading(text) => (Tone::Strong, text),
        Paragraph::Prose(text) => (Tone::Plain, text),
        Paragraph::Sum(text) => (Tone::Accent, text),
    }
}
