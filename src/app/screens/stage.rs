//! The layout that Play and Watch share: the scene, and beside it a panel while that fits.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin};
use ratatui::text::{Line, Span};

use crate::app::look::{Remark, Theme, Tone};
use crate::app::widgets::{Canvas, Essay, MoveList, Scene, Scroll};
use crate::app::widgets::{length, prose, rows, spread, width};
use crate::book::Entry;
use crate::words::{self, Paragraph};

/// The narrowest panel worth having, and the usual one.
const NARROWEST: i32 = 21;
const USUAL: i32 = 28;

/// The rows that the list keeps, however long a story is.
const LEAST_LIST: i32 = 5;

/// With no panel, the prices go above a scene that can spare this many rows.
const ROOM_FOR_PRICES: i32 = 5;

pub struct Stage<'a> {
    pub scene: Scene<'a>,
    /// A proof, which takes the scene's place.
    pub proof: Option<Vec<Paragraph>>,
    pub list: MoveList<'a>,
    /// The list has been asked for, so where only one fits it is the scene that goes.
    pub list_comes_first: bool,
    /// The figures that are always in view, set to the left and the right, and a line under them.
    pub score: [Remark; 2],
    pub status: Remark,
    /// A figure of less account, between the two.
    pub aside: Option<String>,
    /// The puzzle's title and story, unless a card stands in their place.
    pub entry: Option<&'a Entry>,
    pub card: Option<Card>,
    pub presenter: bool,
}

/// How a chapter stands once one of its puzzles is solved.
pub struct Card {
    pub title: String,
    pub marks: Vec<Remark>,
    pub milestone: Option<String>,
}

impl Stage<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(panel_width) = self.panel_width(canvas) else { return self.draw_alone(canvas) };
        let [main, divider, panel] =
            Layout::horizontal([Fill(1), Length(1), length(panel_width)]).areas(canvas.area());
        canvas.divider(divider);

        let is_crowded = self.score.iter().any(|(_, text)| width(text) > panel_width - 2);
        let (over_picture, over_list) = match is_crowded {
            true => (self.heading(canvas.theme, i32::from(main.width) - 2), Vec::new()),
            false => (Vec::new(), self.heading(canvas.theme, panel_width - 2)),
        };
        let [heading, picture] = Layout::vertical([rows(&over_picture), Fill(1)]).areas(main);
        canvas.padded(heading).text(&over_picture);
        self.draw_picture(&mut canvas.within(picture));
        self.draw_panel(&mut canvas.padded(panel), &over_list);
    }

    /// With no panel: in a narrow window, or for a class.
    fn draw_alone(&self, canvas: &mut Canvas) {
        let (theme, room) = (canvas.theme, canvas.width() - 2);
        let spare = canvas.height() - Scene::least_height(self.scene.puzzle);
        let mut heading_lines = self.heading(theme, room);
        let score_lines = if self.score_fits(room) { 1 } else { 2 };
        heading_lines.truncate(spare.max(score_lines) as usize);
        let mut story_lines = if self.presenter { self.story(theme, room) } else { Vec::new() };
        let prices = words::price_sentence(self.scene.puzzle).filter(|_| spare >= ROOM_FOR_PRICES);
        story_lines.extend(prices.iter().flat_map(|prices| prose(prices, theme.text, room)));
        let story_lines: Vec<_> = story_lines.into_iter().map(Line::centered).collect();
        let story_rows = (story_lines.len() as i32).min(canvas.height() / 3);
        let [story, heading, main] =
            Layout::vertical([length(story_rows), rows(&heading_lines), Fill(1)])
                .areas(canvas.area());
        canvas.padded(heading).text(&heading_lines);
        canvas.padded(story).text(&story_lines);
        match self.list_comes_first {
            true => self.list.draw(&mut canvas.padded(main)),
            false => self.draw_picture(&mut canvas.within(main)),
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, heading_lines: &[Line]) {
        let word_lines = match &self.card {
            Some(card) => card.lines(canvas.theme, canvas.width()),
            None => self.story(canvas.theme, canvas.width()),
        };
        let word_lines = [word_lines, self.prices(canvas.theme, canvas.width())].concat();
        let gap_after = |lines: &[Line]| i32::from(!lines.is_empty());
        let spare = canvas.height() - heading_lines.len() as i32 - gap_after(heading_lines);
        let [heading, _, words, _, list] = Layout::vertical([
            rows(heading_lines),
            length(gap_after(heading_lines)),
            length((word_lines.len() as i32).min((spare - LEAST_LIST).max(1))),
            length(gap_after(&word_lines)),
            Fill(1),
        ])
        .areas(canvas.area());
        canvas.within(heading).text(heading_lines);
        canvas.within(words).text(&word_lines);
        self.list.draw(&mut canvas.within(list));
    }

    fn draw_picture(&self, canvas: &mut Canvas) {
        let Some(proof) = &self.proof else { return self.scene.draw(canvas) };
        let [_, page] = Layout::vertical([Length(1), Fill(1)]).areas(canvas.area());
        Essay(proof)
            .draw_page(&mut canvas.within(page.inner(Margin::new(2, 0))), &Scroll::default());
    }

    fn panel_width(&self, canvas: &Canvas) -> Option<i32> {
        let whole = canvas.width();
        let spare = whole - Scene::least_width(self.scene.puzzle) - 1;
        let [wide, narrow] = [true, false].map(|with_levels| self.list.width(with_levels) + 2);
        let roomy = spare.min(whole * if self.list.lines.len() > 1 { 60 } else { 45 } / 100);
        let panel =
            if wide <= roomy { wide } else { narrow }.max((whole / 4).max(USUAL).min(spare));
        let is_wanted = !self.presenter || self.list_comes_first;
        (is_wanted && (NARROWEST..=spare).contains(&panel)).then_some(panel)
    }

    fn score_fits(&self, room: i32) -> bool {
        self.score.iter().map(|(_, text)| width(text) + 1).sum::<i32>() <= room
    }

    /// The score and the status.
    fn heading(&self, theme: &Theme, room: i32) -> Vec<Line<'static>> {
        let [left, right] = &self.score;
        let wrapped = |(tone, text): &Remark| prose(text, theme.tone(*tone), room);
        let mut lines = match self.score_fits(room) {
            true => vec![spread(theme.span(left), theme.span(right), room)],
            false => [wrapped(left), wrapped(right)].concat(),
        };
        lines.extend(self.aside.iter().flat_map(|aside| prose(aside, theme.text, room)));
        let (tone, status) = &self.status;
        let status =
            if width(status) > room { status.replace(": ", ":\n") } else { status.clone() };
        // A class has no use for the small print.
        if !(self.presenter && *tone == Tone::Muted) {
            lines.extend(wrapped(&(*tone, status)));
        }
        lines
    }

    fn prices(&self, theme: &Theme, room: i32) -> Vec<Line<'static>> {
        let row = |(moves, price): (String, String)| {
            if width(&moves) + 1 + width(&price) > room {
                return prose(&format!("{moves} {price}"), theme.strong, room);
            }
            vec![spread(Span::styled(moves, theme.text), Span::styled(price, theme.strong), room)]
        };
        let prices = words::price_list(self.scene.puzzle);
        let title = (!prices.is_empty()).then(|| prose("Prices", theme.muted, room));
        title.into_iter().chain(prices.into_iter().map(row)).flatten().collect()
    }

    fn story(&self, theme: &Theme, room: i32) -> Vec<Line<'static>> {
        let Some(entry) = self.entry.filter(|_| !self.list_comes_first) else { return Vec::new() };
        [prose(&entry.title, theme.strong, room), prose(&entry.story, theme.text, room)].concat()
    }
}

impl Card {
    fn lines(&self, theme: &Theme, room: i32) -> Vec<Line<'static>> {
        let spaced = |mark| [theme.span(mark), Span::raw(" ")];
        let marks = self.marks.chunks((room / 2).max(1) as usize);
        let mut lines = prose(&self.title, theme.strong, room);
        lines.extend(marks.map(|marks| marks.iter().flat_map(spaced).collect()));
        lines.extend(self.milestone.iter().flat_map(|text| prose(text, theme.good, room)));
        lines
    }
}
