//! Drawing Search: the pseudocode, one picture or two, the frontier and the closed list. A class is
//! shown only the pots, one picture and the frontier.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Span;

use super::lists::{Strip, column_width, draw_column};
use super::picture::{Picture, Sitter};
use super::playback::{Playback, current};
use super::recording::Recording;
use crate::app::look::Tone;
use crate::app::session::{Context, Session};
use crate::app::widgets::{BlockDigits, Canvas, LineOfPlay, List, MoveList, MoveRow, Spotlight};
use crate::app::widgets::{Essay, length, prose, rows, spread, width};
use crate::lab::{Ending, Event, Judgement, Method, Shape};
use crate::words::pseudocode::pseudocode;
use crate::words::{self, Paragraph, story};

const SIDE_WIDTH: i32 = 29;

/// The widths from which there are panes beside the picture, and from which the tree and map both fit.
const PANES_FROM: i32 = 72;
const BOTH_FROM: i32 = 104;

impl Playback {
    pub fn draw(&self, canvas: &mut Canvas, session: &Session, context: Context) {
        let sitter = |recording| Sitter { recording, light: self.spotlight(recording), session };
        if self.is_plain_map(context.presenter) {
            return Picture::Map.draw(&mut canvas.padded(canvas.area()), &sitter(&self.recording));
        }
        let Some(rival) = &self.rival else {
            let is_at_start = self.position == 0 && context.presenter && !session.game.is_veiled();
            if is_at_start && let Some(judgement) = &self.recording.trace.judgement {
                return draw_judgement(canvas, &self.recording.trace.method, judgement);
            }
            return self.draw_alone(canvas, &sitter(&self.recording), context.presenter);
        };
        // Halves of one width get one scale.
        let half = length((canvas.width() - 1) / 2);
        let [left, divider, right] =
            Layout::horizontal([half, Length(1), half]).areas(canvas.area());
        canvas.divider(divider);
        self.draw_half(&mut canvas.padded(left), &sitter(&self.recording), context.presenter);
        self.draw_half(&mut canvas.padded(right), &sitter(rival), context.presenter);
    }

    fn draw_alone(&self, canvas: &mut Canvas, sitter: &Sitter, presenter: bool) {
        let (moment, whole) = (&sitter.light.moment, canvas.width());
        let shape = moment.trace.method.strategy.recipe().shape;
        // The tree of more than two pots needs all the width that it can get.
        let shows_pots = self.picture == Picture::Tree && sitter.session.puzzle().pots() == 2;
        let has_side = whole >= PANES_FROM && (!presenter || self.cursor.is_some() || shows_pots);
        let has_column = whole >= PANES_FROM && shape != Shape::Queue;
        let side_width = match presenter && self.cursor.is_none() {
            true => whole / 4,
            false => SIDE_WIDTH.max(whole / 5),
        };
        let column_width = (column_width(shape, self.recording.label_width) + 2).min(whole / 3 - 1);

        let [body, rule, strips] =
            Layout::vertical([Fill(1), Length(1), Length(2)]).areas(canvas.area());
        let [side, side_divider, pictures, column_divider, column] = Layout::horizontal([
            length(if has_side { side_width } else { 0 }),
            Length(has_side.into()),
            Fill(1),
            Length(has_column.into()),
            length(if has_column { column_width } else { 0 }),
        ])
        .areas(body);

        canvas.rule(rule);
        canvas.divider(side_divider);
        canvas.divider(column_divider);
        match self.cursor {
            Some(_) => draw_path(&mut canvas.padded(side), sitter),
            None if presenter => Picture::Pots.draw(&mut canvas.within(side), sitter),
            None => self.draw_code(&mut canvas.padded(side), sitter),
        }
        self.draw_pictures(&mut canvas.within(pictures), sitter, presenter);
        draw_column(&mut canvas.padded(column), moment, self.recording.label_width, self.scrolled);
        let is_finale = matches!(moment.event, Event::Back(_) | Event::End(Ending::Goal));
        let first = match has_column && !is_finale {
            true => Strip::path(&sitter.light),
            false => Strip::waiting(moment, self.scrolled),
        };
        draw_strips(&mut canvas.padded(strips), first, sitter, presenter);
    }

    fn draw_pictures(&self, canvas: &mut Canvas, sitter: &Sitter, presenter: bool) {
        let picture = if self.cursor.is_some() { Picture::Map } else { self.picture };
        let title = match presenter {
            true => {
                let moment = &sitter.light.moment;
                format!("{} · {} expanded", story::method(&moment.trace.method), moment.expanded())
            }
            false => picture.to_string(),
        };
        if picture != Picture::Tree || canvas.width() < BOTH_FROM || presenter {
            return picture.draw_titled(&mut canvas.padded(canvas.area()), &title, sitter);
        }
        let [tree, divider, map] =
            Layout::horizontal([length((canvas.width() - 1) / 2), Length(1), Fill(1)])
                .areas(canvas.area());
        canvas.divider(divider);
        Picture::Tree.draw_titled(&mut canvas.padded(tree), "Tree", sitter);
        Picture::Map.draw_titled(&mut canvas.padded(map), "Map", sitter);
    }

    /// One of two strategies: its name, its picture and its counts.
    fn draw_half(&self, canvas: &mut Canvas, sitter: &Sitter, presenter: bool) {
        let (theme, moment) = (canvas.theme, &sitter.light.moment);
        let [_, picture, foot] =
            Layout::vertical([Length(1), Fill(1), Length(3)]).areas(canvas.area());
        let [conventions, strips] = Layout::vertical([Length(1), Length(2)]).areas(foot);

        let method = moment.trace.method;
        let cost = moment.goal().and(moment.trace.cost());
        let result =
            cost.map(|cost| format!("✓ {}", words::cost(sitter.session.puzzle(), cost.amount)));
        let (result, in_full) = (result.unwrap_or_default(), story::method(&method));
        let fits = width(&in_full) + width(&result) + 2 <= canvas.width();
        let name =
            Span::styled(if fits { &in_full } else { method.strategy.recipe().name }, theme.strong);
        canvas.text(&[spread(name, Span::styled(result, theme.good), canvas.width())]);
        self.picture.draw(&mut canvas.within(picture), sitter);
        if presenter {
            return draw_effort(&mut canvas.within(foot), moment.expanded());
        }
        let text = format!("goal when {}; skip {}", method.goal_test(), method.repeats());
        canvas.within(conventions).put(0, 0, &text, theme.muted);
        draw_strips(
            &mut canvas.within(strips),
            Strip::waiting(moment, self.scrolled),
            sitter,
            false,
        );
    }

    /// The method, its pseudocode, how far it has come, and the pots where there is room.
    fn draw_code(&self, canvas: &mut Canvas, sitter: &Sitter) {
        let (theme, moment) = (canvas.theme, &sitter.light.moment);
        let (code, lit) = pseudocode(moment);
        let status_lines = prose(&self.transport.status(), theme.muted, canvas.width());
        let spare = canvas.height() - code.len() as i32 - 1;
        let [name, _, listing, _, event, status, rest] = Layout::vertical([
            Length(1),
            Length((spare > 3).into()),
            length(if spare < 0 { 1 } else { code.len() as i32 }),
            Length((spare > 2).into()),
            Length((spare != 0).into()),
            if (0..2).contains(&spare) { Length(0) } else { rows(&status_lines) },
            Fill(1),
        ])
        .areas(canvas.area());

        let (method, stride) = (story::method(&moment.trace.method), format!("by {}", self.stride));
        canvas.within(name).put(0, 0, &method, theme.strong);
        List::pointing_at(lit, code.len()).draw(
            &mut canvas.within(listing),
            |index, row, style| {
                let style = if index as usize == lit { style } else { theme.muted };
                row.put(List::INDENT, 0, &code[index as usize], style);
            },
        );
        let is_beside_name = width(&method) + width(&stride) < canvas.width();
        let room = canvas.width() - if is_beside_name { 0 } else { width(&stride) + 1 };
        let count = format!("{} of {}", moment.index, moment.trace.last_event());
        let position = Some(format!("Event {count}")).filter(|text| width(text) <= room);
        canvas.within(event).put(0, 0, &position.unwrap_or(count), theme.text);
        canvas.within(if is_beside_name { name } else { event }).right(0, &stride, theme.muted);
        canvas.within(status).text(&status_lines);

        let has_room =
            rest.height >= 9 && usize::from(rest.width) >= 5 * sitter.session.puzzle().pots();
        if has_room && self.picture != Picture::Pots {
            let pot_rows = (rest.width * 2 / 3).min(rest.height - 1);
            let [_, pots] = Layout::vertical([Fill(1), Length(pot_rows)]).areas(rest);
            Picture::Pots.draw(&mut canvas.within(pots), sitter);
        }
    }

    /// What to pick out. The finale lights the links from the goal back; until then, those to the current node.
    fn spotlight<'a>(&self, recording: &'a Recording) -> Spotlight<'a> {
        let moment = self.moment_of(recording);
        let current = self.cursor.unwrap_or(current(&moment));
        let (path, result) = match (moment.event, self.cursor) {
            (Event::Back(_), None) => (
                moment.trace.answer.iter().copied().filter(|node| *node >= current).collect(),
                None,
            ),
            (Event::End(Ending::Exhausted), None) => (Vec::new(), None),
            (Event::Try(.., finding), None) => (moment.path_to(current), Some(finding.node())),
            _ => (moment.path_to(current), None),
        };
        Spotlight { moment, current, result, path }
    }
}

/// Before a search starts, all that a class need see is what its heuristic is worth.
fn draw_judgement(canvas: &mut Canvas, method: &Method, judgement: &Judgement) {
    let verdict = |(virtue, holds): (&str, Option<bool>)| match holds {
        Some(true) => format!("✓ {virtue}"),
        Some(false) => format!("× not {virtue}"),
        None => format!("? perhaps {virtue}"),
    };
    let virtues =
        [("admissible", judgement.admissible.holds()), ("consistent", judgement.is_consistent())];
    let heading = Paragraph::Heading(format!(
        "{}, with h = {}",
        method.strategy.recipe().name,
        method.heuristic
    ));
    let slide: Vec<_> =
        [heading].into_iter().chain(virtues.map(verdict).map(Paragraph::Sum)).collect();
    Essay(&slide).draw_slide(canvas);
}

/// The state that has been chosen in the map, and the moves that reach it.
fn draw_path(canvas: &mut Canvas, sitter: &Sitter) {
    let [pots, _, list] = Layout::vertical([length(canvas.height() * 3 / 5), Length(1), Fill(1)])
        .areas(canvas.area());
    Picture::Pots.draw(&mut canvas.within(pots), sitter);
    let Spotlight { moment, path, .. } = &sitter.light;
    let row = |number: u64| Some(MoveRow::of(&moment.step_to(path[number as usize])?, Tone::Plain));
    let lines = &[LineOfPlay { title: "path", has_notes: false, row: &row }];
    let (puzzle, moves) = (sitter.session.puzzle(), path.len() as u64 - 1);
    MoveList { puzzle, lines, moves, focus: moves, pointer: Some(moves) }
        .draw(&mut canvas.within(list));
}

/// A strip and the closed list, each with a count. For a class, the first takes both rows.
fn draw_strips(canvas: &mut Canvas, first: Strip, sitter: &Sitter, presenter: bool) {
    let moment = &sitter.light.moment;
    if presenter {
        return first.draw(canvas, None);
    }
    let [upper, lower] = Layout::vertical([Length(1); 2]).areas(canvas.area());
    first.draw(&mut canvas.within(upper), Some(("seen", moment.seen())));
    let closed = Strip::closed(moment, canvas.width());
    closed.draw(&mut canvas.within(lower), Some(("expanded", moment.expanded())));
}

/// Beside a rival, what a class should see is how much work each has done.
fn draw_effort(canvas: &mut Canvas, expanded: usize) {
    let (theme, count) = (canvas.theme, expanded.to_string());
    let [figure, _, label] = Layout::horizontal([Fill(1), Length(1), Fill(1)]).areas(canvas.area());
    let mut figure = canvas.within(figure);
    match BlockDigits::fitting(count.len(), (figure.width(), figure.height()), theme.ascii) {
        Some(size) => {
            let middle = figure.width() - size.width(count.len()) / 2 - 1;
            size.draw(&mut figure, middle, 0, &count, theme.accent)
        }
        None => figure.right(1, &count, theme.accent),
    }
    canvas.within(label).put(0, 1, "expanded", theme.strong);
}
