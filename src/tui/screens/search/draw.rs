//! Drawing Search: the pseudocode, one picture or two, and the queue.

use super::{Picture, Search, Unit};

use crate::solve::{Ending, Event, Moment, Order};
use crate::text::grouped;
use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::tui::widgets::{Canvas, Column, MapView, MoveList, Row, Scene, Spotlight, TreeView};
use crate::tui::widgets::{state_label, width};

const SIDE_WIDTH: i32 = 29;

/// The width from which the tree and the map both fit.
const BOTH_FROM: i32 = 140;

impl Search {
    pub fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let (trace, moment, current) = (self.trace(), self.moment(), self.current());
        let result = match moment.event {
            Event::Try { step, .. } if self.cursor.is_none() => {
                trace.nodes[..moment.found].iter().rposition(|node| node.levels == step.after)
            }
            _ => None,
        };
        // The finale lights the links from the goal back; until then, those to the current state.
        let path = match moment.event {
            Event::Back(_) if self.cursor.is_none() => {
                trace.answer().iter().copied().filter(|state| *state >= current).collect()
            }
            Event::End(Ending::Exhausted | Ending::Cut) if self.cursor.is_none() => Vec::new(),
            _ => trace.path_to(current),
        };
        let light = Spotlight { trace, moment: &moment, current, result, path: &path };

        let (whole, bottom) = (canvas.width(), canvas.height() - 2);
        canvas.run(0, bottom, whole, '─', canvas.theme.muted);
        self.queue(&mut canvas.pane(0, whole).below(bottom + 1), &moment);
        let mut body = canvas.part(0, 0, whole, bottom);
        let side = if whole < 72 {
            -1
        } else if body.presenter {
            whole * 2 / 5
        } else {
            SIDE_WIDTH.max(whole / 5)
        };
        if side > 0 {
            body.divider(side);
            self.side(&mut body.pane(0, side), &light, session);
        }
        let picture = if self.cursor.is_some() { Picture::Map } else { self.picture };
        if whole >= BOTH_FROM && picture == Picture::Tree && !body.presenter {
            let middle = (side + whole) / 2;
            body.divider(middle);
            self.picture(&mut body.pane(side + 1, middle), Picture::Tree, &light, session);
            self.picture(&mut body.pane(middle + 1, whole), Picture::Map, &light, session);
        } else {
            self.picture(&mut body.pane(side + 1, whole), picture, &light, session);
        }
    }

    fn pots<'a>(&self, light: &Spotlight, session: &'a Session) -> Scene<'a> {
        let levels = self.trace().nodes[light.result.unwrap_or(light.current)].levels;
        Scene {
            motion: session.motion.as_ref().filter(|_| self.cursor.is_none()),
            ..Scene::still(session.puzzle(), levels)
        }
    }

    fn picture(&self, canvas: &mut Canvas, picture: Picture, light: &Spotlight, session: &Session) {
        let recording = &self.recording;
        let (title, key) = match (picture, recording.map.lattice.is_empty()) {
            (Picture::Tree, _) => ("Tree", "[current] ‹tried› ✓ goal"),
            (Picture::Map, true) => ("Map", "a dot is a state, shaded by depth"),
            (Picture::Map, _) => ("Map", "states by depth · ○ goal"),
            (Picture::Pots, _) => ("Pots", ""),
        };
        canvas.put(0, 0, title, canvas.theme.strong);
        canvas.right(
            0,
            if width(key) + 6 <= canvas.width() { key } else { "" },
            canvas.theme.muted,
        );
        let mut area = canvas.below(1 + i32::from(canvas.height() > 24));
        match picture {
            Picture::Tree => TreeView {
                light: *light,
                lanes: &recording.lanes,
                label_width: recording.label_width,
            }
            .draw(&mut area),
            Picture::Map => {
                MapView { map: &recording.map, unit: session.puzzle().unit(), light: *light }
                    .draw(&mut area)
            }
            Picture::Pots => self.pots(light, session).draw(&mut area),
        }
    }

    fn side(&self, canvas: &mut Canvas, light: &Spotlight, session: &Session) {
        let theme = canvas.theme;
        if self.cursor.is_some() {
            let split = canvas.height() * 3 / 5;
            self.pots(light, session).draw(&mut canvas.part(0, 0, canvas.width(), split));
            let row = |number: u64| {
                self.trace()
                    .step_to(light.path[number as usize])
                    .map(|step| Row::of(&step, Tone::Plain))
            };
            let (columns, moves) = (
                [Column { title: "path", has_notes: false, row: &row }],
                light.path.len() as u64 - 1,
            );
            return MoveList {
                puzzle: session.puzzle(),
                columns: &columns,
                moves,
                focus: moves,
                pointer: Some(moves),
            }
            .draw(&mut canvas.below(split + 1));
        }

        let title =
            if self.trace().order == Order::Breadth { "Breadth-first" } else { "Depth-first" };
        canvas.put(0, 0, title, theme.strong);
        let unit = match self.unit {
            Unit::Event => "by event",
            Unit::State => "by state",
            Unit::Layer => "by layer",
        };
        canvas.right(0, unit, theme.muted);
        let (code, lit) = self.code();
        let shown =
            if canvas.presenter || canvas.height() < 15 { lit..lit + 1 } else { 0..code.len() };
        let mut y = 2;
        for line in shown {
            canvas.glyph(0, y, if line == lit { '▸' } else { ' ' }, theme.accent);
            canvas.put(
                2,
                y,
                if canvas.presenter { code[line].trim() } else { &code[line] },
                if line == lit { theme.accent } else { theme.muted },
            );
            y += 1;
        }
        if !canvas.presenter {
            canvas.put(
                0,
                y + 1,
                &format!("Event {} of {}", self.event, self.trace().last_event()),
                theme.text,
            );
            y = canvas.prose(y + 2, &self.transport.status(), theme.muted);
        }
        let has_room =
            canvas.height() - y >= 9 && canvas.width() >= 5 * session.puzzle().pots() as i32;
        if has_room && self.picture != Picture::Pots {
            self.pots(light, session)
                .draw(&mut canvas.below((y + 1).max(canvas.height() - canvas.width() * 2 / 3)));
        }
    }

    /// The waiting states and the count of those seen, or in the finale the moves collected.
    fn queue(&self, canvas: &mut Canvas, moment: &Moment) {
        let (theme, trace) = (canvas.theme, self.trace());
        let seen = format!("seen {}", grouped(moment.found as u64));
        canvas.right(0, &seen, theme.strong);
        let made = |state: &usize| trace.nodes[*state].link.map(|(_, action)| action.to_string());
        let (title, count, items): (_, _, Box<dyn Iterator<Item = String>>) = match moment.event {
            Event::Back(state) => {
                let followed = &trace.answer()[trace.nodes[state].depth..];
                ("links", followed.len(), Box::new(followed.iter().rev().filter_map(made)))
            }
            Event::End(Ending::Goal) => (
                "answer",
                trace.answer().len() - 1,
                Box::new(trace.answer().iter().filter_map(made)),
            ),
            _ => {
                let waiting = trace.waiting(moment);
                (
                    self.holder(),
                    waiting.len(),
                    Box::new(
                        waiting.into_iter().map(|state| state_label(&trace.nodes[state].levels)),
                    ),
                )
            }
        };
        let mut x = canvas.put(0, 0, title, theme.strong) + 2;
        let (style, gap) =
            if title == self.holder() { (theme.water.bold(), 2) } else { (theme.accent, 1) };
        let end = canvas.width() - width(&seen) - 2;
        if count == 0 {
            canvas.put(x, 0, "empty", theme.muted);
        }
        for (index, item) in items.enumerate() {
            let rest = |shown: usize| {
                if shown < count { format!("+{} more", count - shown) } else { String::new() }
            };
            if x + width(&item) + gap + width(&rest(index + 1))
                > end + i32::from(index + 1 == count)
            {
                canvas.put(x, 0, &rest(index), theme.muted);
                break;
            }
            x = canvas.put(x, 0, &item, style) + gap;
        }
    }
}
