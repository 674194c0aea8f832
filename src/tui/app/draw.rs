//! Drawing a whole frame: the chrome, the page inside it, and any overlay.

use ratatui::buffer::Buffer;

use super::overlay::Overlay;
use super::{App, Page, View};
use crate::puzzle::Puzzle;
use crate::text::{counted, joined, shortened, to_ascii};
use crate::tui::action::Action;
use crate::tui::bindings::Binding;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::chrome::{foot, header};
use crate::tui::widgets::{Canvas, Hotspots, Remark, abbreviated};
use crate::words;

/// The smallest window that the app is usable in.
const SMALLEST: (i32, i32) = (40, 14);

impl App {
    /// Paints a frame, and says what a click does in each part of it.
    pub fn draw(&self, buffer: &mut Buffer) -> Hotspots {
        let mut hotspots = Hotspots::default();
        let theme = Theme::new(
            self.settings.palette.unwrap_or_default(),
            self.colours,
            self.settings.ascii,
        );
        buffer.set_style(buffer.area, theme.ground);
        let mut canvas = Canvas::new(buffer, &mut hotspots, &theme, self.settings.presenter);
        if canvas.width() < SMALLEST.0 || canvas.height() < SMALLEST.1 {
            let plea = format!(
                "pots needs {}×{}. This window is {}×{}.",
                SMALLEST.0,
                SMALLEST.1,
                canvas.width(),
                canvas.height()
            );
            canvas.centred((canvas.height() - 2) / 3, &plea, theme.text);
        } else {
            self.draw_page(&mut canvas);
        }
        // One last pass, so that no widget and no user's text can let anything else through.
        for cell in
            buffer.content.iter_mut().filter(|cell| theme.ascii && !cell.symbol().is_ascii())
        {
            cell.set_char(cell.symbol().chars().next().map_or('?', to_ascii));
        }
        hotspots
    }

    fn draw_page(&self, canvas: &mut Canvas) {
        let top = match self.page {
            Page::Setup => header(canvas, &[("Setup", true)], &summaries(self.setup.puzzle())),
            Page::Book { .. } => {
                let title = shortened(&self.shelf.book.title, 40);
                header(canvas, &[(&title, true)], &[self.shelf.summary(&self.saved)])
            }
            Page::Views => {
                let tabs = View::ALL.map(|(view, name)| (name, view == self.views.open()));
                header(canvas, &tabs, &summaries(self.views.session.puzzle()))
            }
        };
        let bottom = foot(canvas, &self.remarks(), self.hints());
        let mut body = canvas.part(0, top, canvas.width(), bottom - top);
        match self.page {
            Page::Setup => self.setup.draw(&mut body, self.context()),
            Page::Book { .. } => self.shelf.draw(&mut body, self.context().saved),
            Page::Views => self.views.draw(&mut body, self.context()),
        }
        if let Some(overlay) = &self.overlay {
            overlay.draw(
                &mut canvas.part(0, 1, canvas.width(), canvas.height() - 2),
                &self.page_scopes(),
            );
        }
    }

    fn remarks(&self) -> Vec<Remark> {
        let mut remarks = match self.page {
            Page::Setup => self.setup.remarks(self.context()),
            Page::Book { .. } => self.shelf.remarks(),
            Page::Views => self.views.remarks(self.context()),
        };
        if self.page == Page::Setup && remarks.len() < 2 {
            remarks.extend(self.welcome());
        }
        if let Some(notice) = &self.notice {
            remarks.insert(0, (Tone::Accent, notice.text.clone()));
        }
        remarks
    }

    /// What Setup offers someone who has just arrived.
    fn welcome(&self) -> Option<Remark> {
        let text = match self.resumable() {
            Some((puzzle, moves)) => format!(
                "r resumes your game: {}, {} made.",
                summaries(&puzzle)[0],
                counted(moves, "move")
            ),
            None if self.saved.is_newcomer() => {
                "New here? Press b for the puzzle book, which starts easy.".into()
            }
            None => return None,
        };
        Some((Tone::Accent, text))
    }

    /// The bindings that work here and now.
    fn hints(&self) -> Vec<&'static Binding> {
        let scopes = self.scopes();
        let works = |binding: &&Binding| {
            let Some(&(key, action)) = binding.keys.first() else { return true };
            let mut owners = scopes.iter().flat_map(|scope| scope.bindings());
            let owner = owners.find(|owner| owner.keys.iter().any(|(bound, _)| *bound == key));
            owner.is_some_and(|owner| std::ptr::eq(owner, *binding)) && self.offers(action)
        };
        scopes.iter().flat_map(|scope| scope.bindings()).filter(works).collect()
    }

    fn offers(&self, action: Action) -> bool {
        match (&self.overlay, action) {
            (Some(Overlay::Command(_)), Action::Vertical(_))
            | (Some(_), Action::Book | Action::New | Action::Help) => false,
            (Some(_), _) => true,
            (None, Action::Resume) => self.resumable().is_some(),
            (None, Action::Book) => !matches!(self.page, Page::Book { .. }),
            (None, _) => self.page != Page::Views || self.views.offers(action),
        }
    }
}

/// The puzzle in a line: in full, and then with long numbers abbreviated.
fn summaries(puzzle: &Puzzle) -> Vec<String> {
    let parts = [words::pots(puzzle), words::goal(puzzle)];
    let full = joined(parts.into_iter().chain(words::rules(puzzle)), " · ");
    let brief = |word: &str| {
        let digits = word.trim_end_matches(',');
        digits
            .parse::<u64>()
            .map_or(word.into(), |number| abbreviated(number, 9) + &word[digits.len()..])
    };
    let briefest = joined(full.split(' ').map(brief), " ");
    vec![full, briefest]
}
