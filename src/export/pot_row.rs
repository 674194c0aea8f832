//! A puzzle's pots side by side, with their levels, their marks and whatever is unusual in its rules.

use super::svg::{ACCENT, INK, MUTED, Svg, WATER, text_width};
use crate::geometry::{Gauge, Port, Route, routes, sizes};
use crate::puzzle::{Levels, Move, Pot, Puzzle, Role};
use crate::words;

const TALLEST: u32 = 100;
const HALF_WIDTH: u32 = 22;
const LANE: u32 = 14;
const MOST_LANES: usize = 4;
/// The height of a tap or a drain, and of a line of small type.
const FITTING: u32 = 24;
const LINE: u32 = 14;

pub struct PotRow<'a> {
    puzzle: &'a Puzzle,
    gauge: Gauge,
    routes: Vec<Route>,
    /// For each pot, the lines under its name.
    notes: Vec<Vec<String>>,
    /// Whether each pot is drawn with its own tap and drain, since they cannot be taken for granted.
    has_fittings: bool,
    slot: u32,
}

impl<'a> PotRow<'a> {
    /// For pictures in which no pot without limit goes above `highest`.
    pub fn new(puzzle: &'a Puzzle, highest: u64, has_fittings: bool) -> Self {
        let widest = format!("{0}/{0}", puzzle.capacities().largest().max(highest));
        let mut routes = routes(&puzzle.pipes().unwrap_or_default());
        let is_tangled = routes.iter().any(|route| route.lane >= MOST_LANES);
        routes.retain(|_| !is_tangled);
        let notes = |pot: Pot| {
            let outlets =
                (is_tangled && puzzle.can_give(pot)).then(|| words::outlets(puzzle, pot).remove(0));
            outlets
                .into_iter()
                .chain(puzzle.role(pot).map(|role| words::role(role)[0].into()))
                .collect()
        };
        // In steps of two pixels, so that the least water is not hidden by the pot's floor.
        let (sizes, tallest) = (sizes(puzzle, highest), TALLEST as u16 / 2);
        Self {
            puzzle,
            gauge: Gauge { sizes, tallest, shortest: 7, steps_per_unit: 1 },
            routes,
            notes: Pot::all(puzzle.pots()).map(notes).collect(),
            has_fittings,
            slot: (text_width(&widest, 14) + 10).max(if has_fittings { 96 } else { 64 }),
        }
    }

    pub fn width(&self) -> u32 {
        self.slot * self.puzzle.pots() as u32
    }

    pub fn height(&self) -> u32 {
        let notes = self.notes.iter().map(Vec::len).max().unwrap_or(0) as u32;
        self.floor() + self.pipe_depth() + 40 + LINE * notes
    }

    fn floor(&self) -> u32 {
        4 + TALLEST + FITTING * u32::from(self.has_fittings)
    }

    fn pipe_depth(&self) -> u32 {
        self.routes.iter().map(|route| (route.lane as u32 + 1) * LANE + 4).max().unwrap_or(0)
    }

    fn middle(&self, pot: Pot) -> u32 {
        self.slot * pot.index() as u32 + self.slot / 2
    }

    fn surface(&self, pot: Pot, level: u64) -> u32 {
        self.floor() - 2 * u32::from(self.gauge.water(pot.index(), level))
    }

    pub fn draw(&self, svg: &mut Svg, (left, top): (u32, u32), levels: &Levels) {
        svg.raw(&format!(r#"<g transform="translate({left} {top})">"#));
        self.routes.iter().for_each(|route| self.draw_pipe(svg, route));
        for pot in Pot::all(self.puzzle.pots()) {
            self.draw_pot(svg, pot, levels[pot.index()]);
            self.draw_label(svg, pot, levels[pot.index()]);
            if self.has_fittings {
                self.draw_fittings(svg, pot);
            }
        }
        svg.raw("</g>");
    }

    fn draw_pot(&self, svg: &mut Svg, pot: Pot, level: u64) {
        let (x0, x1) = (self.middle(pot) - HALF_WIDTH, self.middle(pot) + HALF_WIDTH);
        let (floor, size) = (self.floor(), self.gauge.sizes[pot.index()]);
        let (rim, wet) = (self.surface(pot, size), self.surface(pot, level));
        svg.raw(&format!(
            r#"<rect x="{x0}" y="{wet}" width="{}" height="{}" fill="{WATER}"/>"#,
            x1 - x0,
            floor - wet
        ));
        // With no top, the walls break up into dashes.
        let solid = if self.puzzle.is_tank(pot) { rim + TALLEST / 3 } else { rim };
        svg.line([(x0, solid), (x0, floor), (x1, floor), (x1, solid)], INK, r#"stroke-width="2""#);
        for x in [x0, x1].into_iter().filter(|_| solid > rim) {
            svg.line([(x, solid), (x, rim)], INK, r#"stroke-width="2" stroke-dasharray="3 5""#);
        }
        for mark in self.puzzle.goal().marks(pot).filter(|mark| *mark <= size) {
            let y = self.surface(pot, mark);
            svg.line(
                [(x0 - 5, y), (x1 + 5, y)],
                ACCENT,
                r#"stroke-width="1.5" stroke-dasharray="4 3""#,
            );
        }
    }

    fn draw_label(&self, svg: &mut Svg, pot: Pot, level: u64) {
        let (x, top) = (self.middle(pot), self.floor() + self.pipe_depth());
        let holds = words::capacity(self.puzzle.capacities()[pot.index()]);
        svg.text((x, top + 18), 14, INK, &format!("{level}/{holds}"));
        svg.text((x, top + 33), 11, MUTED, &format!("pot {pot}"));
        for (note, line) in self.notes[pot.index()].iter().zip(1..) {
            svg.text((x, top + 33 + line * LINE), 11, INK, note);
        }
    }

    /// A tap over a pot that can be filled, a spout on one that can be dropped, and an arrow for its role.
    fn draw_fittings(&self, svg: &mut Svg, pot: Pot) {
        const THICK: &str = r#"stroke-width="4""#;
        let (x, floor, rules) = (self.middle(pot), self.floor(), self.puzzle.rules());
        let rim = self.surface(pot, self.gauge.sizes[pot.index()]);
        if rules.allow(Move::Fill(pot)) {
            svg.line([(x - 16, rim - 15), (x, rim - 15), (x, rim - 6)], MUTED, THICK);
            svg.line([(x - 12, rim - 21), (x - 4, rim - 21)], MUTED, r#"stroke-width="3""#);
            svg.text((x + 14, rim - 11), 10, MUTED, "tap");
        } else if self.puzzle.role(pot) == Some(Role::OnlyReceives) {
            svg.arrow((x, rim - 22), (x.into(), f64::from(rim - 2)), INK);
        } else if self.puzzle.role(pot) == Some(Role::OnlyGives) {
            svg.arrow((x, rim - 2), (x.into(), f64::from(rim - 22)), INK);
        }
        if rules.allow(Move::Drop(pot)) {
            let wall = x + HALF_WIDTH;
            svg.line([(wall, floor - 7), (wall + 10, floor - 7), (wall + 10, floor)], MUTED, THICK);
            svg.text((wall + 14, floor - 13), 9, MUTED, "drain");
        }
    }

    fn draw_pipe(&self, svg: &mut Svg, route: &Route) {
        let column = |Port { pot, place, among }: Port| {
            let share = (2 * place as u32 + 1) * HALF_WIDTH / among as u32;
            self.middle(pot) - HALF_WIDTH + share
        };
        let ([left, right], floor) = (route.ends.map(column), self.floor());
        let y = floor + (route.lane as u32 + 1) * LANE - 2;
        svg.line(
            [(left, floor), (left, y), (right, y), (right, floor)],
            INK,
            r#"stroke-width="2.5""#,
        );
        let reach = if route.pipe.is_two_way { 14.0 } else { 6.0 };
        for middle in route.gaps().map(|gap| self.slot * (gap as u32 + 1)) {
            for (runs, side) in [(route.runs_left(), -1.0), (route.runs_right(), 1.0)] {
                if runs {
                    svg.arrow((middle, y), (f64::from(middle) + side * reach, y.into()), INK);
                }
            }
        }
    }
}
