//! Search for the back row: the picture and the frontier, both in large type.

use super::draw::View;
use super::lists::Strip;
use super::{Picture, Recording, Search};
use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::tui::widgets::{Canvas, Large, draw_large_tree};
use crate::words::pseudocode::ranking;
use crate::words::{self, story};

const TYPE: Large = Large::USUAL;

impl Search {
    pub(super) fn draw_large(&self, canvas: &mut Canvas, session: &Session) {
        let (moment, whole) = (self.moment(), canvas.width());
        let bottom = canvas.height() - TYPE.pitch();
        let light = self.spotlight(moment);
        let mut body = canvas.part(1, 0, whole - 2, bottom - 1);
        match if self.cursor.is_some() { Picture::Map } else { self.picture } {
            Picture::Tree => {
                draw_large_tree(&mut body.below(1), &light, self.recording.label_width)
            }
            picture => {
                View { picture, recording: &self.recording, light: &light, session }.draw(&mut body)
            }
        }
        canvas.run(0, bottom - 1, whole, '─', canvas.theme.muted);

        let mut waiting = Strip::waiting(&moment, 0);
        if let (Some(key), Tone::Water) =
            (ranking(moment.trace.method.strategy.recipe().shape), waiting.tone)
        {
            waiting.title = "next";
            for (item, node) in waiting.items.iter_mut().zip(moment.frontier()) {
                *item += &format!(" {key}={}", story::estimate(moment.nodes[node].rank));
            }
        }
        draw_strip(&mut canvas.pane(0, whole).below(bottom), &waiting);
    }

    /// One of two strategies. What the class should see is how much each has done.
    pub(super) fn draw_large_half(
        &self,
        canvas: &mut Canvas,
        recording: &Recording,
        session: &Session,
    ) {
        let (theme, moment) = (canvas.theme, self.moment_of(recording));
        let (middle, bottom) = (canvas.width() / 2, canvas.height() - 2 * TYPE.pitch() + 1);
        let mut line = |y, text: &str, style| {
            let size = if TYPE.width(text) <= canvas.width() { TYPE } else { Large::NARROW };
            size.centred(canvas, middle, y, text, style);
        };
        line(0, &story::method(&moment.trace.method), theme.strong);
        line(bottom, &format!("expanded {}", moment.expanded()), theme.accent);
        match moment.goal().and(moment.trace.cost()) {
            Some(cost) => line(
                bottom + TYPE.pitch(),
                &format!("✓ {}", words::cost(session.puzzle(), cost.amount)),
                theme.good,
            ),
            None => line(bottom + TYPE.pitch(), &format!("seen {}", moment.seen()), theme.water),
        }
        let light = self.spotlight(moment);
        let picture = if self.picture == Picture::Tree { Picture::Map } else { self.picture };
        View { picture, recording, light: &light, session }.draw(&mut canvas.part(
            0,
            TYPE.height(),
            canvas.width(),
            bottom - TYPE.height(),
        ));
    }
}

fn draw_strip(canvas: &mut Canvas, strip: &Strip) {
    const GAP: i32 = 5;
    let theme = canvas.theme;
    let needed = |size: Large| {
        size.width(strip.title) + strip.items.iter().map(|item| size.width(item) + GAP).sum::<i32>()
    };
    let size = if needed(TYPE) > canvas.width() && strip.tone == Tone::Accent {
        Large::NARROW
    } else {
        TYPE
    };
    let mut x = size.put(canvas, 0, 0, strip.title, theme.strong) + GAP;
    if strip.items.is_empty() {
        size.put(canvas, x, 0, "empty", theme.muted);
    }
    for (index, item) in strip.items.iter().enumerate() {
        let rest = if index + 1 < strip.items.len() { GAP + size.width("…") } else { 0 };
        if x + size.width(item) + rest > canvas.width() {
            size.put(canvas, x, 0, "…", theme.muted);
            break;
        }
        x = size.put(canvas, x, 0, item, theme.tone(strip.tone)) + GAP;
    }
}
