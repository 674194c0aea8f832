//! The layout that Play and Watch share: the pots, and beside them a list of moves while it fits.

use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::tui::widgets::{Canvas, MoveList, Pots, Remark, width};

/// The narrowest panel worth having, and the usual one.
const NARROWEST: i32 = 21;
const USUAL: i32 = 28;

pub struct Stage<'a> {
    pub session: &'a Session,
    pub pots: Pots<'a>,
    pub list: MoveList<'a>,
    /// The figures that are always in view, set to the left and the right, and a line under them.
    pub score: [Remark; 2],
    pub status: Remark,
    /// The list has been asked for, so where only one fits it is the pots that go.
    pub list_comes_first: bool,
}

impl Stage<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let whole = canvas.width();
        let spare = whole - Pots::least_width(self.pots.puzzle) - 1;
        let [wide, narrow] = [true, false].map(|with_levels| self.list.width(with_levels) + 2);
        let roomy = spare.min(whole * if self.list.columns.len() > 1 { 60 } else { 45 } / 100);
        let panel =
            if wide <= roomy { wide } else { narrow }.max((whole / 4).max(USUAL).min(spare));
        if canvas.presenter && !self.list_comes_first || panel > spare || panel < NARROWEST {
            let mut all = canvas.pane(0, whole);
            let top = self.heading(&mut all);
            return if self.list_comes_first {
                self.list.draw(&mut all.below(top))
            } else {
                self.picture(&mut canvas.below(top))
            };
        }

        let divider = whole - panel - 1;
        canvas.divider(divider);
        let crowded = self.score.iter().any(|(_, text)| width(text) > panel - 2);
        let top = if crowded { self.heading(&mut canvas.pane(0, divider)) } else { 0 };
        self.picture(&mut canvas.part(0, top, divider, canvas.height()));
        let mut side = canvas.pane(divider + 1, whole);
        let top = if crowded { 0 } else { self.heading(&mut side) + 1 };
        self.list.draw(&mut side.below(top));
    }

    /// Draws the score and the status. Returns the row after them.
    fn heading(&self, canvas: &mut Canvas) -> i32 {
        let [(left_tone, left), (right_tone, right)] = &self.score;
        let theme = canvas.theme;
        let mut next = canvas.prose(0, left, theme.tone(*left_tone));
        if width(left) + 2 + width(right) <= canvas.width() {
            canvas.right(0, right, theme.tone(*right_tone));
        } else if !right.is_empty() {
            next = canvas.prose(next, right, theme.tone(*right_tone));
        }
        let (tone, status) = &self.status;
        match width(status) > canvas.width() {
            // A class has no use for the small print.
            _ if canvas.presenter && *tone == Tone::Muted && !self.session.game.is_coached() => {
                next
            }
            true => canvas.prose(next, &status.replace(": ", ":\n"), theme.tone(*tone)),
            false => canvas.prose(next, status, theme.tone(*tone)),
        }
    }

    fn picture(&self, canvas: &mut Canvas) {
        let mut top = 0;
        if let Some(entry) = self.session.entry.as_ref().filter(|_| canvas.height() >= 14) {
            let rows = canvas.height() / 3;
            let mut words = canvas.part(1, 0, canvas.width() - 2, rows);
            top = words.centred(0, &entry.title, words.theme.strong);
            if !words.presenter {
                top = words.centred(top, &entry.story, words.theme.muted).min(rows);
            }
        }
        self.pots.draw(&mut canvas.below(top));
    }
}
