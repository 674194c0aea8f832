//! Drawing a whole frame: the chrome, the page inside it, and any overlay.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin};
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::overlay::Overlay;
use super::{App, Page, View, ZoomAdvice};
use crate::app::controls::{Action, Binding, action_of};
use crate::app::look::{Remark, Theme, Tone};
use crate::app::widgets::chrome::{Tabs, centre, draw_hints};
use crate::app::widgets::{Canvas, Hotspots, abbreviated, centred, length, prose, width};
use crate::puzzle::Puzzle;
use crate::text::{capitalised, counted, joined, shortened, spelt_out, to_ascii};
use crate::words;

/// The smallest window that the app is usable in.
const SMALLEST: (i32, i32) = (40, 14);

/// A window with fewer rows than this is short.
const SHORT: i32 = 18;

/// In a window this large, the type is too small for a class.
const FINE_PRINT: (i32, i32) = (120, 36);
const ZOOM: &str = "For large type, zoom the terminal (often Ctrl and +) until it is about 80×24.";

impl App {
    /// Paints a frame over whatever was there, and says what a click does in each part of it.
    pub fn draw(&self, buffer: &mut Buffer) -> Hotspots {
        let (mut hotspots, palette) = (Hotspots::default(), self.settings.palette);
        let theme = Theme::new(palette.unwrap_or_default(), self.colours, self.settings.ascii);
        buffer.content.fill(Cell::default().set_style(theme.ground).clone());
        let mut canvas = Canvas::new(buffer, &mut hotspots, &theme);
        if canvas.width() < SMALLEST.0 || canvas.height() < SMALLEST.1 {
            plead_for_room(&mut canvas);
        } else {
            self.draw_page(&mut canvas);
        }
        // One last pass, so that no widget and no user's text can let anything else through.
        if theme.ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or('?', to_ascii));
            }
        }
        hotspots
    }

    fn draw_page(&self, canvas: &mut Canvas) {
        let (tabs, header_lines) = self.header(canvas);
        let remark_lines = self.remark_lines(canvas);
        // Two rows even for one line, so that the picture does not jump as the sentences change.
        let remark_rows = (remark_lines.len() as i32).clamp(2, (canvas.height() / 4).max(2));
        // For a class they are the headline, and stand where no head hides them.
        let (above, below) =
            if self.settings.presenter { (remark_rows, 0) } else { (0, remark_rows) };
        let [header, headline, top_rule, body, bottom_rule, remarks, footer] = Layout::vertical([
            length((header_lines.len() as i32).min(canvas.height() / 6)),
            length(above),
            Length(1),
            Fill(1),
            Length(1),
            length(below),
            Length(1),
        ])
        .areas(canvas.area());

        canvas.padded(header).text(&header_lines);
        tabs.draw(&mut canvas.padded(header));
        canvas.rule(top_rule);
        canvas.rule(bottom_rule);
        canvas.padded(if self.settings.presenter { headline } else { remarks }).text(&remark_lines);
        draw_hints(&mut canvas.padded(footer), self.hints());
        match (self.open_views(), self.page) {
            (Some(views), _) => views.draw(&mut canvas.within(body), self.context()),
            (None, Page::Book { .. }) => self.shelf.draw(&mut canvas.within(body), &self.saved),
            (None, _) => self.setup.draw(&mut canvas.within(body), self.context()),
        }
        if let Some(overlay) = &self.overlay {
            let cover = canvas.area().inner(Margin::new(0, 1));
            overlay.draw(&mut canvas.within(cover), &self.page_scopes(), self.context());
        }
    }

    /// The tabs, and the first summary that fits beside them, or else the last on rows of its own.
    fn header(&self, canvas: &Canvas) -> (Tabs, Vec<Line<'static>>) {
        let only = |name: &str| Tabs { names: vec![shortened(name, 40)], open: 0 };
        let (tabs, summaries) = match (self.open_views(), self.page) {
            (Some(views), _) => {
                let names = View::VARIANTS.iter().map(|view| capitalised(view.into())).collect();
                (Tabs { names, open: views.open() as usize }, summaries(views.session.puzzle()))
            }
            (None, Page::Book { .. }) => {
                (only(&self.shelf.book.title), vec![self.shelf.summary(&self.saved)])
            }
            (None, _) => (only("Setup"), summaries(self.setup.previewed(self.context()))),
        };
        let summaries: Vec<_> =
            summaries.iter().map(|it| spelt_out(it, canvas.theme.ascii).into_owned()).collect();
        let (style, room) = (canvas.theme.text, canvas.width() - 2);
        let lines = match summaries.iter().find(|it| tabs.width() + 2 + width(it) <= room) {
            Some(summary) => vec![Line::from(Span::styled(summary.clone(), style)).right_aligned()],
            None => [vec![Line::default()], prose(&summaries[summaries.len() - 1], style, room)]
                .concat(),
        };
        (tabs, lines)
    }

    /// What is said under the picture, for those who cannot see it.
    pub fn sentence(&self) -> String {
        let notice = self.notice.iter().map(|notice| notice.text.clone());
        let remarks = self.remarks().into_iter().map(|(_, text)| text);
        joined(notice.chain(remarks), " ")
    }

    fn remarks(&self) -> Vec<Remark> {
        let mut remarks = match (self.open_views(), self.page) {
            (Some(views), _) => views.remarks(self.context()),
            (None, Page::Book { .. }) => self.shelf.remarks(),
            (None, _) => self.setup.remarks(self.context()),
        };
        if self.page == Page::Setup && remarks.len() < 2 {
            remarks.extend(self.welcome());
        }
        remarks
    }

    fn remark_lines(&self, canvas: &Canvas) -> Vec<Line<'static>> {
        let mut remarks = self.remarks();
        // In a short window the picture needs the rows more than the small print does.
        if canvas.height() < SHORT && remarks.len() > 1 {
            remarks.pop_if(|(tone, _)| *tone == Tone::Muted);
        }
        let is_fine_print = canvas.width() >= FINE_PRINT.0 && canvas.height() >= FINE_PRINT.1;
        let zoom = (self.zoom_advice == ZoomAdvice::Due && is_fine_print).then_some(ZOOM);
        let notices = self.notice.iter().map(|notice| &notice.text[..]).chain(zoom);
        let all = notices.map(|text| (Tone::Accent, text.to_owned())).chain(remarks);
        let (theme, room) = (canvas.theme, canvas.width() - 2);
        let set = |(tone, text): Remark| match tone {
            _ if !self.settings.presenter => prose(&text, theme.tone(tone), room),
            Tone::Plain => centred(&text, theme.strong, room),
            _ => centred(&text, theme.tone(tone), room),
        };
        all.flat_map(set).collect()
    }

    /// What Setup offers someone who has just arrived.
    fn welcome(&self) -> Option<Remark> {
        let text = match self.resumable() {
            Some((puzzle, moves)) => format!(
                "r resumes your game: {}, {} made.",
                spelt_out(&summaries(&puzzle)[0], self.settings.ascii),
                counted(moves, "move")
            ),
            None if self.saved.is_newcomer() => {
                "New here? Press b for the puzzle book, which starts easy.".into()
            }
            None => return None,
        };
        Some((Tone::Accent, text))
    }

    /// The bindings that work here and now. A class is shown only the chief ones.
    fn hints(&self) -> Vec<&'static Binding> {
        let scopes = self.scopes();
        let works = |binding: &&Binding| {
            let Some(&(key, action)) = binding.keys.first() else { return true };
            let mut owners = scopes.iter().flat_map(|scope| scope.bindings());
            let owner = owners.find(|owner| owner.keys.iter().any(|(bound, _)| *bound == key));
            let is_owner = owner.is_some_and(|owner| std::ptr::eq(owner, *binding));
            is_owner && action_of(&scopes, key) == Some(action) && self.offers(action)
        };
        let is_wanted = |binding: &&Binding| !self.settings.presenter || binding.is_chief();
        scopes.iter().flat_map(|scope| scope.bindings()).filter(works).filter(is_wanted).collect()
    }

    fn offers(&self, action: Action) -> bool {
        match (&self.overlay, action) {
            (Some(Overlay::Copy(..)), Action::Vertical(_))
            | (Some(_), Action::Book | Action::New | Action::Help) => false,
            (Some(_), _) => true,
            (None, Action::Resume) => self.resumable().is_some(),
            (None, Action::Book) => !matches!(self.page, Page::Book { .. }),
            (None, _) => {
                self.open_views().is_none_or(|views| views.offers(action, self.settings.presenter))
            }
        }
    }
}

fn plead_for_room(canvas: &mut Canvas) {
    let (needed, (width, height)) = (SMALLEST, (canvas.width(), canvas.height()));
    let plea = format!("pots needs {}×{}. This window is {width}×{height}.", needed.0, needed.1);
    let lines = centred(&plea, canvas.theme.text, width);
    canvas.within(centre(canvas, (width, lines.len() as i32))).text(&lines);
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
