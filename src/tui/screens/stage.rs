//! The layout that Play and Watch share: the scene, and beside it a panel while that fits.

use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::tui::widgets::{Canvas, Essay, Large, MoveList, Remark, Scene, Scroll, width, wrapped};
use crate::words::Paragraph;

/// The narrowest panel worth having, and the usual one.
const NARROWEST: i32 = 21;
const USUAL: i32 = 28;

pub struct Stage<'a> {
    pub session: &'a Session,
    pub scene: Scene<'a>,
    /// A proof, which takes the scene's place.
    pub proof: Option<Vec<Paragraph>>,
    pub list: MoveList<'a>,
    /// The figures that are always in view, set to the left and the right, and a line under them.
    pub score: [Remark; 2],
    pub status: Remark,
    /// A figure of less account, between the two.
    pub aside: Option<String>,
    /// Lines of spans that stand above the list, or else the puzzle's story does.
    pub card: Vec<Vec<Remark>>,
    /// The list has been asked for, so where only one fits it is the scene that goes.
    pub list_comes_first: bool,
}

impl Stage<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let whole = canvas.width();
        let Some(panel) = self.panel_width(canvas) else {
            let mut all = canvas.pane(0, whole);
            let top = self.heading(&mut all);
            return match self.list_comes_first {
                true => self.list.draw(&mut all.below(top)),
                false => self.picture(&mut canvas.below(top)),
            };
        };
        let divider = whole - panel - 1;
        canvas.divider(divider);
        let crowded = self.score.iter().any(|(_, text)| width(text) > panel - 2);
        let top = if crowded { self.heading(&mut canvas.pane(0, divider)) } else { 0 };
        self.picture(&mut canvas.part(0, top, divider, canvas.height()));

        let mut side = canvas.pane(divider + 1, whole);
        let top = if crowded { 0 } else { self.heading(&mut side) + 1 };
        let mut rest = side.below(top);
        let top =
            if self.card.is_empty() { self.story(&mut rest) } else { self.draw_card(&mut rest) };
        self.list.draw(&mut rest.below(top));
    }

    fn panel_width(&self, canvas: &Canvas) -> Option<i32> {
        let whole = canvas.width();
        let spare = whole - Scene::least_width(self.scene.puzzle) - 1;
        let [wide, narrow] = [true, false].map(|with_levels| self.list.width(with_levels) + 2);
        let roomy = spare.min(whole * if self.list.columns.len() > 1 { 60 } else { 45 } / 100);
        let panel =
            if wide <= roomy { wide } else { narrow }.max((whole / 4).max(USUAL).min(spare));
        let is_wanted = !canvas.presenter || self.list_comes_first;
        (is_wanted && (NARROWEST..=spare).contains(&panel)).then_some(panel)
    }

    /// Draws the score and the status. Returns the row after them.
    fn heading(&self, canvas: &mut Canvas) -> i32 {
        let [(left_tone, left), (right_tone, right)] = &self.score;
        let theme = canvas.theme;
        let size = Large::USUAL;
        if canvas.is_large && size.width(left) + size.width(right) + 8 <= canvas.width() {
            size.put(canvas, 0, 0, left, theme.tone(*left_tone));
            size.put(canvas, canvas.width() - size.width(right), 0, right, theme.tone(*right_tone));
            return size.pitch();
        }
        let mut next = canvas.prose(0, left, theme.tone(*left_tone));
        if width(left) + 2 + width(right) <= canvas.width() {
            canvas.right(0, right, theme.tone(*right_tone));
        } else if !right.is_empty() {
            next = canvas.prose(next, right, theme.tone(*right_tone));
        }
        if let Some(aside) = &self.aside {
            next = canvas.prose(next, aside, theme.text);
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

    /// Draws a book puzzle's title and story. Returns the row for the list.
    fn story(&self, canvas: &mut Canvas) -> i32 {
        let Some(entry) = self.session.entry.as_ref().filter(|_| !self.list_comes_first) else {
            return 0;
        };
        let rows = (canvas.height() - 5).max(1);
        let mut words = canvas.part(0, 0, canvas.width(), rows);
        let mut end = words.prose(0, &entry.title, words.theme.strong);
        if !entry.story.is_empty() {
            end = words.prose(end, &entry.story, words.theme.text);
        }
        end.min(rows) + 1
    }

    fn draw_card(&self, canvas: &mut Canvas) -> i32 {
        let mut y = 0;
        for spans in &self.card {
            let mut x = 0;
            for (tone, text) in spans {
                for (index, line) in wrapped(text, canvas.width()).iter().enumerate() {
                    if index > 0 || x + width(line) > canvas.width() {
                        x = 0;
                        y += 1;
                    }
                    x = canvas.put(x, y, line, canvas.theme.tone(*tone)) + 1;
                }
            }
            y += 1;
        }
        y + 1
    }

    fn picture(&self, canvas: &mut Canvas) {
        match &self.proof {
            Some(proof) => {
                _ = Essay(proof)
                    .page(&mut canvas.pane(1, canvas.width() - 1).below(1), &Scroll::default())
            }
            None => self.scene.draw(canvas),
        }
    }
}
