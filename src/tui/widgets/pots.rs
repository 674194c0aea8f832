//! The pots: on one scale, centred, and as large as the room allows.

use super::stream::{self, Vessel};
use super::{Canvas, Large, abbreviated, width};
use crate::geometry::Gauge;
use crate::puzzle::{Levels, Place, Pot, Puzzle};
use crate::tui::motion::Motion;

const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub struct Pots<'a> {
    pub puzzle: &'a Puzzle,
    pub levels: Levels,
    pub motion: Option<&'a Motion>,
    pub chosen: Option<Pot>,
    /// The pot about to be poured into.
    pub receiver: Option<Pot>,
}

/// How each pot's level is written under it.
#[derive(Clone, Copy)]
enum Label {
    OneLine,
    TwoLines,
    /// In large type: `2/3`, or where that is too wide the level alone, over a small `2/3`.
    Large {
        size: Large,
        whole: bool,
    },
}

impl Label {
    fn choose(canvas: &Canvas, digits: usize, slot: i32) -> Self {
        let large = |symbols| {
            Large::fitting(symbols, (slot * 3 / 4, canvas.height() / 3), canvas.theme.ascii)
        };
        match (large(2 * digits + 1), large(digits)) {
            (Some(size), alone) if canvas.presenter && alone == Some(size) => {
                Self::Large { size, whole: true }
            }
            (_, Some(size)) if canvas.presenter => Self::Large { size, whole: false },
            _ if 2 * digits as i32 + 1 < slot => Self::OneLine,
            _ => Self::TwoLines,
        }
    }

    fn height(self) -> i32 {
        match self {
            Self::OneLine => 1,
            Self::TwoLines => 2,
            Self::Large { size, whole } => size.height() + i32::from(!whole),
        }
    }
}

impl<'a> Pots<'a> {
    pub fn still(puzzle: &'a Puzzle, levels: Levels) -> Self {
        Self { puzzle, levels, motion: None, chosen: None, receiver: None }
    }

    /// The fewest columns in which the pots are readable.
    pub fn least_width(puzzle: &Puzzle) -> i32 {
        (7 * puzzle.pots() as i32).max(26)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (capacities, pots) = (self.puzzle.capacities(), self.puzzle.pots() as i32);
        let digits = capacities.largest().to_string().len();
        let roomy = if canvas.presenter { canvas.height() * 2 } else { canvas.height() * 4 / 3 };
        let slot = (canvas.width() / pots).min(roomy.max(digits as i32 + 3).max(12));
        let inside = (slot / 2).max((slot - 3).min(6)).max(1);
        let label = Label::choose(canvas, digits, slot);

        let headroom = (canvas.height() / 9).min(3);
        let floor = canvas.height() - label.height() - 2 - canvas.height() / 30;
        let tallest = whole_rows(floor - headroom, capacities.largest());
        let gauge = Gauge { capacities, tallest, shortest: 2, steps_per_unit: 8 };
        let vessel = |pot: usize| {
            let height = |level| gauge.water(pot, level);
            let settled = height(self.levels[pot]);
            Vessel {
                left: (canvas.width() - slot * pots) / 2 + slot * pot as i32 + (slot - inside) / 2,
                inside,
                rim: floor - i32::from(gauge.height(pot)),
                floor,
                eighths: self
                    .motion
                    .map_or(settled, |motion| motion.eased(height(motion.from[pot]), settled))
                    .into(),
            }
        };
        let vessels: Vec<_> = (0..self.puzzle.pots()).map(vessel).collect();
        for (pot, vessel) in vessels.iter().enumerate() {
            self.body(canvas, Pot::at(pot), vessel);
            self.target(canvas, &gauge, pot, vessel, slot);
            self.label(canvas, Pot::at(pot), vessel, label, slot);
        }
        if let Some(motion @ Motion { flow: Some(action), .. }) = self.motion {
            stream::draw(canvas, &vessels, *action, motion.phase());
        }
    }

    /// Whether this pot is part of a goal that has been met.
    fn has_won(&self, pot: Pot) -> bool {
        let goal = self.puzzle.goal();
        let is_total = goal.target().is_some_and(|(_, place)| place == Place::Total);
        goal.is_met(&self.levels)
            && (is_total || goal.mark(pot.index()) == Some(self.levels[pot.index()]))
    }

    fn body(
        &self,
        canvas: &mut Canvas,
        pot: Pot,
        &Vessel { left, inside, rim, floor, eighths }: &Vessel,
    ) {
        let theme = canvas.theme;
        let wall = if self.has_won(pot) {
            theme.good.not_bold()
        } else if self.receiver.or(self.chosen) == Some(pot) {
            theme.accent.not_bold()
        } else {
            theme.text
        };
        for y in rim..floor {
            canvas.glyph(left - 1, y, '▕', wall);
            canvas.glyph(left + inside, y, '▏', wall);
            match eighths - 8 * (floor - 1 - y) {
                ..=0 => {}
                part @ 1..8 => canvas.run(left, y, inside, EIGHTHS[part as usize - 1], theme.water),
                _ => canvas.run(left, y, inside, '█', theme.deep_water()),
            }
        }
        canvas.run(left, floor, inside, '▔', wall);
    }

    fn target(&self, canvas: &mut Canvas, gauge: &Gauge, pot: usize, vessel: &Vessel, slot: i32) {
        let capacity = self.puzzle.capacities()[pot];
        let Some(mark) = self.puzzle.goal().mark(pot).filter(|mark| *mark <= capacity) else {
            return;
        };
        let height = i32::from(gauge.water(pot, mark));
        // The dashes sit in the row above the marked level, so that water at the mark just meets them.
        let y = vessel.floor - 1 - height / 8;
        let glyph = match height % 8 {
            0 | 1 => '▁',
            2..=5 => '─',
            _ => '▔',
        };
        let style = canvas.theme.accent.not_bold();
        let depth = vessel.eighths - 8 * (vessel.floor - 1 - y);
        let dashes = (vessel.left..vessel.left + vessel.inside).step_by(2);
        match (depth, canvas.theme.water.fg) {
            (..=0, _) => dashes.for_each(|x| canvas.glyph(x, y, glyph, style)),
            (8.., Some(water)) => {
                dashes.for_each(|x| canvas.glyph(x, y, glyph, canvas.theme.text.bg(water)))
            }
            _ => {}
        }
        let (text, room) = (mark.to_string(), slot - vessel.inside - 2);
        let after = vessel.left + vessel.inside + 2;
        if pot + 1 == self.puzzle.pots() && after + width("target") < canvas.width() {
            canvas.put(after, y, "target", style);
        }
        if width(&text) <= room {
            canvas.put(
                vessel.left - 1 - width(&text) - i32::from(width(&text) + 1 < room),
                y,
                &text,
                canvas.theme.accent,
            );
        } else {
            canvas.glyph(vessel.left - 1, y, '▸', style);
        }
    }

    fn label(&self, canvas: &mut Canvas, pot: Pot, vessel: &Vessel, label: Label, slot: i32) {
        let theme = canvas.theme;
        let (level, capacity) = (self.levels[pot.index()], self.puzzle.capacities()[pot.index()]);
        let (middle, top) = (vessel.left + vessel.inside / 2, vessel.floor + 1);
        let style = if self.has_won(pot) { theme.good } else { theme.strong };
        let fraction = format!("{level}/{capacity}");
        match label {
            Label::OneLine => canvas.around(middle, top, &fraction, style),
            Label::TwoLines => {
                canvas.around(middle, top, &abbreviated(level, slot - 1), style);
                canvas.around(
                    middle,
                    top + 1,
                    &format!("/{}", abbreviated(capacity, slot - 2)),
                    theme.text,
                );
            }
            Label::Large { size, whole: true } => size.draw(canvas, middle, top, &fraction, style),
            Label::Large { size, whole: false } => {
                size.draw(canvas, middle, top, &level.to_string(), style);
                canvas.around(middle, top + size.height(), &fraction, theme.text);
            }
        }
        let name = |short: bool| if short { pot.to_string() } else { format!("pot {pot}") };
        let (text, style) = match (self.receiver, self.chosen) {
            (Some(receiver), _) if receiver == pot => {
                (format!("into {pot}"), theme.accent.reversed())
            }
            (Some(_), Some(source)) if source == pot => (format!("from {pot}"), theme.accent),
            (None, Some(chosen)) if chosen == pot => {
                (format!("▸ {} ◂", name(slot < 10)), theme.accent)
            }
            _ if self.has_won(pot) => (format!("✓ {}", name(slot < 8)), theme.good),
            _ => (name(slot < 6), theme.muted),
        };
        canvas.around(middle, top + label.height(), &text, style);
    }
}

/// The rows for the tallest pot: a whole number for each litre, unless that wastes much of the room.
fn whole_rows(room: i32, largest: u64) -> u16 {
    let room = room.max(1) as u64;
    let whole = room / largest * largest;
    (if whole * 4 >= room * 3 { whole } else { room }) as u16
}
