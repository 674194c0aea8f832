//! The layout that Play and Watch share: the scene, and beside it a panel while that fits.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin};
use ratatui::text::{Line, Span};

use super::cover::story;
use crate::app::controls::Action;
use crate::app::look::{Remark, Theme, Tone};
use crate::app::widgets::{Canvas, Essay, MoveList, Scene, Scroll};
use crate::app::widgets::{length, prose, rows, spread, width};
use crate::book::Entry;
use crate::words::{self, Paragraph};

/// The narrowest panel worth having, and the usual one.
const NARROWEST: i32 = 21;
const USUAL: i32 = 28;

/// The rows that the list keeps. A story that would leave it fewer goes above the scene.
const LEAST_LIST: i32 = 6;

/// The rows of the score and the status, and a gap.
const LEAST_HEADING: i32 = 3;

/// With no panel, the prices go above a scene that can spare this many rows.
const ROOM_FOR_PRICES: i32 = 5;

pub struct Stage<'a> {
    pub scene: Scene<'a>,
    /// A proof, which takes the scene's place.
    pub proof: Option<(Vec<Paragraph>, &'a Scroll)>,
    pub list: MoveList<'a>,
    /// The list has been asked for, so where only one fits it is the scene that goes.
    pub list_comes_first: bool,
    /// The figures that are always in view, set to the left and the right, and a line under them.
    pub score: [Remark; 2],
    pub status: Remark,
    /// A figure of less account, between the two.
    pub aside: Option<String>,
    /// How each puzzle of the chapter stands, to go beside the status.
    pub marks: Vec<Remark>,
    pub entry: Option<&'a Entry>,
    pub presenter: bool,
}

impl Stage<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(panel_width) = self.panel_width(canvas) else { return self.draw_alone(canvas) };
        let [main, divider, panel] =
            Layout::horizontal([Fill(1), Length(1), length(panel_width)]).areas(canvas.area());
        canvas.divider(divider);

        let is_crowded = self.score.iter().any(|(_, text)| width(text) > panel_width - 2);
        let (theme, main_room, panel_room) =
            (canvas.theme, i32::from(main.width) - 2, panel_width - 2);
        let (mut over_picture, heading) = match is_crowded {
            true => (self.heading(theme, main_room), Vec::new()),
            false => (Vec::new(), self.heading(theme, panel_room)),
        };
        let (story, prices) =
            (self.story(theme, (panel_room, i32::MAX)), self.prices(theme, panel_room));
        let mut over_list = with_gaps(&[&heading, &story, &prices]);
        if over_list.len() as i32 > canvas.height() - LEAST_LIST {
            over_list = with_gaps(&[&heading, &prices]);
            let rows = self.story_rows(canvas.height() - over_picture.len() as i32);
            over_picture.extend(self.story(theme, (main_room, rows)));
        }

        let [words, picture] = Layout::vertical([rows(&over_picture), Fill(1)]).areas(main);
        draw_words(&mut canvas.padded(words), &over_picture);
        self.draw_picture(&mut canvas.within(picture));
        let word_rows =
            (over_list.len() as i32).min((canvas.height() - LEAST_LIST).max(LEAST_HEADING));
        let [words, list] = Layout::vertical([length(word_rows), Fill(1)]).areas(panel);
        draw_words(&mut canvas.padded(words), &over_list);
        self.list.draw(&mut canvas.padded(list));
    }

    /// How many of some rows a story may take from the scene.
    fn story_rows(&self, height: i32) -> i32 {
        (height - Scene::least_height(self.scene.puzzle)).min(height / 2)
    }

    /// With no panel: in a narrow window, or for a class.
    fn draw_alone(&self, canvas: &mut Canvas) {
        let (theme, room) = (canvas.theme, canvas.width() - 2);
        let spare = canvas.height() - Scene::least_height(self.scene.puzzle);
        let mut heading_lines = self.heading(theme, room);
        let score_lines = if self.score_fits(room) { 1 } else { 2 };
        heading_lines.truncate(spare.max(score_lines) as usize);
        let prices = words::price_sentence(self.scene.puzzle).filter(|_| spare >= ROOM_FOR_PRICES);
        let prices = prose(&prices.unwrap_or_default(), theme.text, room);
        let story_rows = self.story_rows(canvas.height() - heading_lines.len() as i32);
        let story_lines =
            [self.story(theme, (room, story_rows - prices.len() as i32)), prices].concat();
        let story_lines: Vec<_> = story_lines.into_iter().map(Line::centered).collect();
        let [story, heading, main] =
            Layout::vertical([rows(&story_lines), rows(&heading_lines), Fill(1)])
                .areas(canvas.area());
        canvas.padded(heading).text(&heading_lines);
        draw_words(&mut canvas.padded(story), &story_lines);
        match self.list_comes_first {
            true => self.list.draw(&mut canvas.padded(main)),
            false => self.draw_picture(&mut canvas.within(main)),
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas) {
        let Some((proof, scroll)) = &self.proof else { return self.scene.draw(canvas) };
        let [_, page] = Layout::vertical([Length(1), Fill(1)]).areas(canvas.area());
        Essay(proof).draw_page(&mut canvas.within(page.inner(Margin::new(2, 0))), scroll);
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
        if self.presenter && *tone == Tone::Muted {
            return lines;
        }
        let gap = room - width(&status) - self.marks.len() as i32;
        lines.extend(wrapped(&(*tone, status)));
        if let Some(line) = lines.last_mut().filter(|_| gap > 0 && !self.marks.is_empty()) {
            line.push_span(" ".repeat(gap as usize));
            line.extend(self.marks.iter().map(|mark| theme.span(mark)));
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

    /// The title and the story, unless there is no room for even a line of each.
    fn story(&self, theme: &Theme, (room, rows): (i32, i32)) -> Vec<Line<'static>> {
        let Some(entry) = self.entry.filter(|_| !self.list_comes_first && rows >= 2) else {
            return Vec::new();
        };
        let mut lines = prose(&entry.title, theme.strong, room);
        lines.truncate(rows as usize / 2);
        lines.extend(story(entry, theme, (room, rows - lines.len() as i32)));
        lines
    }
}

/// The parts that have any lines, each followed by a blank one.
fn with_gaps(parts: &[&[Line<'static>]]) -> Vec<Line<'static>> {
    let parts = parts.iter().filter(|part| !part.is_empty());
    parts.flat_map(|part| part.iter().cloned().chain([Line::default()])).collect()
}

/// A click on any of them shows the whole story, if there is one.
fn draw_words(canvas: &mut Canvas, lines: &[Line]) {
    canvas.text(lines);
    canvas.on_click(Action::Story);
}
