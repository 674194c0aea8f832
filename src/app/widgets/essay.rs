//! An argument set in type: as a page to read, or a section at a time for a projector.

use ratatui::text::Line;

use super::chrome::centre;
use super::{Canvas, Scroll, centred, prose};
use crate::app::look::Theme;
use crate::words::Paragraph;

/// What sets a sum apart from prose.
const INDENT: &str = "   ";

pub struct Essay<'a>(pub &'a [Paragraph]);

impl Essay<'_> {
    /// The lines of a page, with air round its sums if there is room for that.
    pub fn lines(&self, theme: &Theme, (width, height): (i32, i32)) -> Vec<Line<'static>> {
        let airy = self.set(theme, width, true);
        if airy.len() as i32 <= height { airy } else { self.set(theme, width, false) }
    }

    fn set(&self, theme: &Theme, width: i32, is_airy: bool) -> Vec<Line<'static>> {
        let (mut lines, mut follows_sum) = (Vec::new(), false);
        for paragraph in self.0 {
            let is_sum = matches!(paragraph, Paragraph::Sum(_));
            let opens_section = matches!(paragraph, Paragraph::Heading(_)) && !lines.is_empty();
            if opens_section || is_airy && is_sum != follows_sum {
                lines.push(Line::default());
            }
            match paragraph {
                Paragraph::Heading(text) => lines.extend(prose(text, theme.strong, width)),
                Paragraph::Prose(text) => lines.extend(prose(text, theme.text, width)),
                Paragraph::Sum(text) => {
                    for line in prose(text, theme.accent, width - INDENT.len() as i32) {
                        lines.push([INDENT.into()].into_iter().chain(line.spans).collect());
                    }
                }
            }
            follows_sum = is_sum;
        }
        lines
    }

    pub fn draw_page(&self, canvas: &mut Canvas, scroll: &Scroll) {
        let height = canvas.height();
        let mut lines = self.lines(canvas.theme, (canvas.width(), height));
        lines.drain(..scroll.offset(lines.len(), height));
        if lines.len() as i32 > height {
            lines.truncate((height - 1).max(0) as usize);
            lines.extend(prose("▾ PageDown reads on", canvas.theme.muted, canvas.width()));
        }
        canvas.text(&lines);
    }

    /// In the middle, with a blank line wherever the kind of paragraph changes.
    pub fn draw_slide(&self, canvas: &mut Canvas) {
        let (theme, width) = (canvas.theme, canvas.width());
        let set = |paragraph: &Paragraph| match paragraph {
            Paragraph::Heading(text) => centred(text, theme.water.bold(), width),
            Paragraph::Prose(text) => centred(text, theme.text, width),
            Paragraph::Sum(text) => centred(text, theme.accent, width),
        };
        let both_sums = |a: &_, b: &_| matches!((a, b), (Paragraph::Sum(_), Paragraph::Sum(_)));
        let blocks = self.0.chunk_by(both_sums).map(|block| block.iter().flat_map(set).collect());
        let blocks: Vec<Vec<Line>> = blocks.collect();
        let mut lines = blocks.join(&Line::default());
        if lines.len() as i32 > canvas.height() {
            lines = blocks.concat();
        }
        canvas.within(centre(canvas, (width, lines.len() as i32))).text(&lines);
    }
}
