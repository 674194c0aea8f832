//! The pipes under the counter, with the way that each runs.

use super::Scene;
use super::arrangement::Arrangement;
use crate::app::widgets::Canvas;
use crate::geometry::{Port, Route};
use crate::puzzle::Move;

impl Scene<'_> {
    pub(super) fn draw_pipes(&self, canvas: &mut Canvas, set: &Arrangement) {
        let theme = canvas.theme;
        let style = |route: &Route| {
            let Route { pipe, .. } = route;
            let leads_from = |pot| pipe.carries(pot, pipe.to) || pipe.carries(pot, pipe.from);
            match (self.action(), self.chosen, self.receiver) {
                (Some(Move::Pour(from, to)), ..) if pipe.carries(from, to) => theme.water.bold(),
                (None, Some(from), Some(to)) if pipe.carries(from, to) => theme.accent,
                (None, Some(from), None) if leads_from(from) => theme.accent,
                _ => theme.text,
            }
        };
        let top = set.counter() + 1;
        // The deeper pipes come later, and so pass in front where two cross.
        let mut routes: Vec<_> = set.routes.iter().collect();
        routes.sort_by_key(|route| route.lane);
        for route in routes {
            let ([left, right], style) = (route.ends.map(|port| column(set, port)), style(route));
            let row = top + route.lane as i32;
            canvas.run(left, row, right - left, '━', style);
            for (x, corner) in [(left, '┗'), (right, '┛')] {
                (top..row).for_each(|y| canvas.glyph(x, y, '┃', style));
                canvas.glyph(x, row, corner, style);
            }
            let arrows = match (route.runs_left(), route.runs_right()) {
                (true, true) if set.slot >= 10 => "◀━▶",
                (true, true) => "◀▶",
                (true, false) => "◀",
                (false, _) => "▶",
            };
            for gap in route.gaps() {
                let middle = set.places[gap].middle().midpoint(set.places[gap + 1].middle());
                canvas.around(middle as i32, row, arrows, style);
            }
        }
    }
}

fn column(set: &Arrangement, Port { pot, place, among }: Port) -> i32 {
    let stand = set.places[pot.index()];
    let pitch = if 2 * among <= stand.width as usize + 2 { 2.0 } else { 1.0 };
    (stand.middle() + pitch * (place as f32 - (among - 1) as f32 / 2.0) - 0.25) as i32
}
