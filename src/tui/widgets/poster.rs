//! Paragraphs in the largest type that fits.

use super::{Canvas, Large, Remark};
use crate::tui::theme::Tone;

pub struct Poster {
    size: Large,
    lines: Vec<(Tone, String)>,
}

impl Poster {
    /// None if even the smallest large type does not fit, or lacks a symbol.
    pub fn fitting(paragraphs: &[Remark], (width, height): (i32, i32)) -> Option<Self> {
        let set = |size: Large| {
            let mut lines = Vec::new();
            for (tone, text) in paragraphs {
                lines.extend(size.wrap(text, width)?.into_iter().map(|line| (*tone, line)));
            }
            Some(Self { size, lines }).filter(|poster| poster.height() <= height)
        };
        let can_write = paragraphs.iter().all(|(_, text)| Large::can_write(text));
        Large::sizes(false).filter(|_| can_write).find_map(set)
    }

    fn height(&self) -> i32 {
        (self.lines.len() as i32 - 1) * self.size.pitch() + self.size.height()
    }

    /// Draws it in the middle of the canvas.
    pub fn draw(&self, canvas: &mut Canvas) {
        let top = (canvas.height() - self.height()) / 2;
        for (row, (tone, line)) in (0..).zip(&self.lines) {
            self.size.centred(
                canvas,
                canvas.width() / 2,
                top + row * self.size.pitch(),
                line,
                canvas.theme.tone(*tone),
            );
        }
    }
}
