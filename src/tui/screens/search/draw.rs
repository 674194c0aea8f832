//! Drawing Search: the pseudocode, one picture or two, the frontier and the closed list.

use super::lists::{Strip, column_width, draw_column};
use super::{Picture, Recording, Search, Stride, current};
use crate::lab::{Ending, Event, Moment, Shape};
use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::tui::widgets::{
    Canvas, Column, MapView, MoveList, Row, Scene, Spotlight, TreeView, width,
};
use crate::words::pseudocode::pseudocode;
use crate::words::{self, story};

const SIDE_WIDTH: i32 = 29;

/// The width from which the tree and the map both fit.
const BOTH_FROM: i32 = 105;

impl Search {
    pub fn draw(&self, canvas: &mut Canvas, session: &Session) {
        match &self.rival {
            Some(rival) => {
                let middle = canvas.width() / 2;
                canvas.divider(middle);
                self.draw_half(&mut canvas.pane(0, middle), &self.recording, session);
                self.draw_half(&mut canvas.pane(middle + 1, canvas.width()), rival, session);
            }
            None if canvas.is_large => self.draw_large(canvas, session),
            None => self.draw_alone(canvas, session),
        }
        if let Some(chooser) = &self.chooser {
            chooser.draw(canvas);
        }
    }

    /// What to pick out. The finale lights the links from the goal back; until then, those to the current node.
    pub(super) fn spotlight<'a>(&self, moment: Moment<'a>) -> Spotlight<'a> {
        let current = self.cursor.unwrap_or(current(&moment));
        let (path, result) = match (moment.event, self.cursor) {
            (Event::Back(_), None) => (
                moment.trace.answer.iter().copied().filter(|node| *node >= current).collect(),
                None,
            ),
            (Event::End(Ending::Exhausted | Ending::Cut), None) => (Vec::new(), None),
            (Event::Try(.., finding), None) => (moment.path_to(current), Some(finding.node())),
            _ => (moment.path_to(current), None),
        };
        Spotlight { moment, current, result, path }
    }

    fn draw_alone(&self, canvas: &mut Canvas, session: &Session) {
        let (moment, whole) = (self.moment(), canvas.width());
        let (light, shape) = (self.spotlight(moment), moment.trace.method.strategy.recipe().shape);
        let has_column = shape != Shape::Queue && whole >= 72;
        let bottom = self.draw_strips(canvas, &moment, has_column);
        let mut body = canvas.part(0, 0, whole, bottom);

        let left = if whole < 72 { -1 } else { SIDE_WIDTH.max(whole / 5) };
        if left > 0 {
            body.divider(left);
            self.side(&mut body.pane(0, left), &light, session);
        }
        let right = if has_column {
            whole - (column_width(shape, self.recording.label_width) + 3).min(whole / 3)
        } else {
            whole
        };
        if has_column {
            body.divider(right);
            draw_column(&mut body.pane(right + 1, whole), &moment, self.scrolled);
        }
        let picture = if self.cursor.is_some() { Picture::Map } else { self.picture };
        let view = |picture| View { picture, recording: &self.recording, light: &light, session };
        if right - left >= BOTH_FROM && picture == Picture::Tree {
            let middle = (left + right) / 2;
            body.divider(middle);
            view(Picture::Tree).draw_titled(&mut body.pane(left + 1, middle));
            view(Picture::Map).draw_titled(&mut body.pane(middle + 1, right));
        } else {
            view(picture).draw_titled(&mut body.pane(left + 1, right));
        }
    }

    /// Draws the lists along the bottom, and returns the row of the rule above them.
    fn draw_strips(&self, canvas: &mut Canvas, moment: &Moment, has_column: bool) -> i32 {
        let (whole, bottom) = (canvas.width(), canvas.height() - 3);
        canvas.run(0, bottom, whole, '─', canvas.theme.muted);
        let mut rows = canvas.pane(0, whole);
        let waiting = Strip::waiting(moment, self.scrolled);
        if has_column && waiting.tone != Tone::Accent {
            let light = self.spotlight(*moment);
            let moves =
                light.path.iter().filter_map(|node| Some(moment.nodes[*node].link?.1.to_string()));
            Strip { title: "path", items: moves.collect(), more: 0, tone: Tone::Accent }
                .draw(&mut rows.below(bottom + 1), ("seen", moment.seen()));
        } else {
            waiting.draw(&mut rows.below(bottom + 1), ("seen", moment.seen()));
        }
        Strip::closed(moment, whole)
            .draw(&mut rows.below(bottom + 2), ("expanded", moment.expanded()));
        bottom
    }

    /// One of two strategies: its name, its picture and its counts.
    fn draw_half(&self, canvas: &mut Canvas, recording: &Recording, session: &Session) {
        if canvas.is_large {
            return self.draw_large_half(canvas, recording, session);
        }
        let (theme, moment) = (canvas.theme, self.moment_of(recording));
        canvas.put(0, 0, &story::method(&moment.trace.method), theme.strong);
        if let Some(cost) = moment.goal().and(moment.trace.cost()) {
            canvas.right(
                0,
                &format!("✓ {}", words::cost(session.puzzle(), cost.amount)),
                theme.good,
            );
        }
        let bottom = canvas.height() - 3;
        let light = self.spotlight(moment);
        View { picture: self.picture, recording, light: &light, session }.draw(&mut canvas.part(
            0,
            1,
            canvas.width(),
            bottom - 1,
        ));
        let method = moment.trace.method;
        canvas.put(
            0,
            bottom,
            &format!("goal when {}; {}", story::name_of(method.goal_test()), method.move_order),
            theme.muted,
        );
        Strip::waiting(&moment, self.scrolled)
            .draw(&mut canvas.below(bottom + 1), ("seen", moment.seen()));
        Strip::closed(&moment, canvas.width())
            .draw(&mut canvas.below(bottom + 2), ("expanded", moment.expanded()));
    }

    fn side(&self, canvas: &mut Canvas, light: &Spotlight, session: &Session) {
        let (theme, moment) = (canvas.theme, &light.moment);
        let pots = View { picture: Picture::Pots, recording: &self.recording, light, session };
        if self.cursor.is_some() {
            let split = canvas.height() * 3 / 5;
            pots.draw(&mut canvas.part(0, 0, canvas.width(), split));
            let row = |number: u64| {
                moment.step_to(light.path[number as usize]).map(|step| Row::of(&step, Tone::Plain))
            };
            let (columns, moves) = (
                [Column { title: "path", has_notes: false, row: &row }],
                light.path.len() as u64 - 1,
            );
            let list = MoveList {
                puzzle: session.puzzle(),
                columns: &columns,
                moves,
                focus: moves,
                pointer: Some(moves),
            };
            return list.draw(&mut canvas.below(split + 1));
        }

        let stride = match self.stride {
            Stride::Event => "by event",
            Stride::State => "by state",
            Stride::Layer => "by layer",
        };
        canvas.put(0, 0, &story::method(&moment.trace.method), theme.strong);
        let (code, lit) = pseudocode(moment);
        let spare = canvas.height() - code.len() as i32 - 1;
        let shown = if spare < 0 { lit..lit + 1 } else { 0..code.len() };
        let mut y = if spare > 3 { 2 } else { 1 };
        for line in shown {
            canvas.glyph(0, y, if line == lit { '▸' } else { ' ' }, theme.accent);
            canvas.put(2, y, &code[line], if line == lit { theme.accent } else { theme.muted });
            y += 1;
        }
        y += i32::from(spare > 2);
        canvas.put(
            0,
            y,
            &format!("Event {} of {}", moment.index, moment.trace.last_event()),
            theme.text,
        );
        let method = story::method(&moment.trace.method);
        let row = if width(&method) + width(stride) < canvas.width() { 0 } else { y };
        canvas.right(row, stride, theme.muted);
        y = canvas.prose(y + 1, &self.transport.status(), theme.muted);
        let has_room =
            canvas.height() - y >= 9 && canvas.width() >= 5 * session.puzzle().pots() as i32;
        if has_room && self.picture != Picture::Pots {
            pots.draw(&mut canvas.below((y + 1).max(canvas.height() - canvas.width() * 2 / 3)));
        }
    }
}

/// One picture of one search.
pub(super) struct View<'a> {
    pub picture: Picture,
    pub recording: &'a Recording,
    pub light: &'a Spotlight<'a>,
    pub session: &'a Session,
}

impl View<'_> {
    fn draw_titled(&self, canvas: &mut Canvas) {
        let (title, key) = match self.picture {
            Picture::Tree => ("Tree", "[current] ‹tried› ✓ goal"),
            Picture::Map => ("Map", "shaded by depth · ○ goal"),
            Picture::Pots => ("Pots", ""),
        };
        canvas.put(0, 0, title, canvas.theme.strong);
        canvas.right(
            0,
            if width(key) + 6 <= canvas.width() { key } else { "" },
            canvas.theme.muted,
        );
        self.draw(&mut canvas.below(1 + i32::from(canvas.height() > 24)));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Self { light, recording, session, .. } = *self;
        let (map, lanes) = &recording.pictures[light.moment.round];
        match self.picture {
            Picture::Tree => {
                TreeView { light, lanes, label_width: recording.label_width }.draw(canvas)
            }
            Picture::Map => MapView { map, unit: session.puzzle().unit(), light }.draw(canvas),
            Picture::Pots => {
                let levels = light.moment.nodes[light.result.unwrap_or(light.current)].levels;
                let motion = session.motion.as_ref().filter(|_| light.result.is_some());
                Scene { motion, will_move: true, ..Scene::still(session.puzzle(), levels) }
                    .draw(canvas);
            }
        }
    }
}
