//! A move acted out: how its pot is lifted and tipped, and where its water flies.

use std::ops::Range;

use super::arrangement::Arrangement;
use super::pixels::{Pixels, Spot};
use super::pot::Pose;
use crate::app::look::{Ink, eased};
use crate::puzzle::Move;

/// The share of a pour's time that lifting the pot takes, and putting it back.
const LIFT: f32 = 0.24;

/// The least tilts to try, in radians. The second lets a pot lie over its neighbours.
const LEAST_TILTS: [f32; 2] = [0.6, 1.25];
const MOST_TILT: f32 = 1.55;

/// A move at one moment.
pub struct Flow {
    /// How much of the water has gone over, from 0 to 1.
    pub share: f32,
    /// The pose of the pot that pours, if it has left its place.
    pub lifted: Option<Pose>,
    /// How far the tap has drawn back to let that pot by, from 0 to 1.
    pub tap_withdrawn: f32,
    stream: Stream,
}

#[derive(Clone, Copy)]
struct Stream {
    from: Spot,
    /// The column that it lands in, and the highest that it flies.
    lands_at: f32,
    peak: f32,
    /// From 0 to 1 while it runs.
    time: f32,
}

/// A pot held with its lip beside whatever it pours into.
struct Tipping<'a> {
    set: &'a Arrangement,
    pot: usize,
    /// 1 to pour to the right, and -1 to the left.
    side: f32,
    lip_x: f32,
    /// The lowest that the lip may be.
    lowest: f32,
    least_tilt: f32,
}

impl Flow {
    /// `depths` are the pouring pot's, before and after. `time` runs from 0 to 1.
    pub fn new(set: &Arrangement, action: Move, depths: [f32; 2], time: f32) -> Self {
        let (source, lands_at, edge) = match action {
            Move::Fill(pot) => {
                let (x, spout) = (set.places[pot.index()].middle(), 4.0 * set.scale);
                return Self::standing(Stream { from: (x, spout), lands_at: x, peak: spout, time });
            }
            Move::Drop(pot) => {
                let drain = set.drain(set.gap_beside(pot.index()));
                (pot.index(), (drain.start + drain.end) as f32 / 2.0, None)
            }
            Move::Pour(from, to) => {
                (from.index(), set.places[to.index()].middle(), Some(to.index()))
            }
        };
        let place = set.places[source];
        let side = (lands_at - place.middle()).signum();
        let (lip_x, lowest) = match edge {
            Some(sink) => {
                (lands_at - side * (set.places[sink].width / 2.0 + 1.0), set.rim(sink) - 2.0)
            }
            None => (lands_at - side * 2.5 * set.scale, set.floor - 5.0 * set.scale),
        };
        let tipping = |least_tilt| Tipping { set, pot: source, side, lip_x, lowest, least_tilt };
        if let Some(tipping) =
            LEAST_TILTS.map(tipping).into_iter().find(|tipping| tipping.has_room(depths))
        {
            let reach = (lands_at - lip_x).abs().min(4.0 * set.scale);
            return tipping.at(depths, lip_x + side * reach, time);
        }
        Self::standing(match edge {
            Some(sink) => {
                let rims = (source.min(sink)..=source.max(sink)).map(|pot| set.rim(pot));
                let peak = (rims.fold(f32::MAX, f32::min) - 5.0 * set.scale).max(1.0);
                let depth = depths[0] + (depths[1] - depths[0]) * eased(time, 0.1, 0.9);
                Stream { from: (place.middle(), set.floor - depth), lands_at, peak, time }
            }
            None => {
                let from = (place.middle() + side * place.width / 2.0, set.floor - 1.5);
                Stream { from, lands_at, peak: from.1, time }
            }
        })
    }

    /// A flow for which no pot leaves its place.
    fn standing(stream: Stream) -> Self {
        let is_arc = stream.peak < stream.from.1;
        let tap_withdrawn = if is_arc { raised(stream.time) } else { 0.0 };
        Self { share: eased(stream.time, 0.1, 0.9), lifted: None, tap_withdrawn, stream }
    }

    pub fn is_landing(&self) -> bool {
        (0.15..0.95).contains(&self.stream.time)
    }

    /// Paints the stream, down to `surface`, behind the pots.
    pub fn paint(&self, pixels: &mut Pixels, surface: f32, thickness: f32, seconds: f32) {
        let Stream { from, lands_at, peak, time } = self.stream;
        // Water rises and falls as a stone does: its height goes with the square of the time.
        let (rise, fall) = ((from.1 - peak).sqrt(), (surface - peak).max(0.0).sqrt());
        let length = (lands_at - from.0).abs() + rise * rise + fall * fall;
        let steps = (6.0 * length) as usize + 1;
        let running = (time - 0.85) / 0.15..time / 0.15;
        for along in
            (0..=steps).map(|step| step as f32 / steps as f32).filter(|at| running.contains(at))
        {
            let from_peak = along * (rise + fall) - rise;
            let across =
                if rise > 0.0 { eased(along, 0.0, 1.0) } else { 1.0 - (1.0 - along).powi(2) };
            let at = (from.0 + (lands_at - from.0) * across, peak + from_peak * from_peak);
            let is_bright = (along * length / 7.0 - seconds * 7.0).rem_euclid(1.0) < 0.3;
            pixels.dab(at, thickness, Ink::Water(if is_bright { 0 } else { 1 }));
        }
        if self.is_landing() && thickness > 1.0 {
            splash(pixels, (lands_at, surface), thickness, seconds);
        }
    }
}

/// From 0 up to 1 as a pot is lifted, and back as it is put down.
fn raised(time: f32) -> f32 {
    eased(time, 0.0, LIFT) - eased(time, 1.0 - LIFT, 1.0)
}

fn splash(pixels: &mut Pixels, (x, y): Spot, size: f32, seconds: f32) {
    for (drop, reach) in [-1.6, 1.2, -1.0, 1.7].into_iter().enumerate() {
        let flown = (seconds * 3.5 + drop as f32 * 0.27).fract();
        let height = 6.0 * size * flown * (1.0 - flown);
        // On the grid of quarter cells, so that a drop keeps its size.
        let at =
            (((x + reach * size * (0.4 + flown)) * 2.0).floor() / 2.0, (y - height).floor() + 0.5);
        pixels.dab(at, 1.0, Ink::Water(0));
    }
}

impl Tipping<'_> {
    /// The point of the pot that the water runs over.
    fn lip(&self) -> Spot {
        let place = self.set.places[self.pot];
        (if self.side > 0.0 { place.width } else { 0.0 }, place.height)
    }

    /// The tilt that brings water of this depth to the lip.
    fn tilt(&self, depth: f32) -> f32 {
        let place = self.set.places[self.pot];
        let (share, slimness) = (depth / place.height, place.height / place.width);
        let slope =
            if share > 0.5 { 2.0 * (1.0 - share) * slimness } else { slimness / (2.0 * share) };
        self.side * slope.atan().clamp(self.least_tilt, MOST_TILT)
    }

    /// Where the lip is for a tilt: as low as keeps the pot off the counter and the other pots.
    fn lip_at(&self, tilt: f32) -> Spot {
        let corners =
            Pose::holding(self.lip(), (self.lip_x, 0.0), tilt).corners(self.set.places[self.pot]);
        let others = (0..self.set.places.len()).filter(|pot| *pot != self.pot);
        let tops = others.map(|pot| (self.set.places[pot].outside(), self.set.rim(pot) - 0.5));
        let mut lowest = self.lowest;
        for (across, top) in tops.chain([(f32::MIN..f32::MAX, self.set.floor)]) {
            lowest = lowest.min(top - deepest_within(corners, across));
        }
        (self.lip_x, lowest)
    }

    fn has_room(&self, depths: [f32; 2]) -> bool {
        let place = self.set.places[self.pot];
        let fits = |depth| {
            let tilt = self.tilt(depth);
            let corners = Pose::holding(self.lip(), self.lip_at(tilt), tilt).corners(place);
            corners.iter().all(|(x, y)| (-1.0..=self.set.width + 1.0).contains(x) && *y >= -1.5)
        };
        self.set.can_tip
            && !place.is_tank
            && place.width >= 4.0
            && [depths[0], depths[0].midpoint(depths[1]), depths[1]].into_iter().all(fits)
    }

    fn at(&self, depths: [f32; 2], lands_at: f32, time: f32) -> Flow {
        let pouring = (time - LIFT) / (1.0 - 2.0 * LIFT);
        let share = eased(pouring, 0.05, 0.9);
        let tilt = self.tilt(depths[0] + (depths[1] - depths[0]) * share);
        let (held, home) =
            (self.lip_at(tilt), Pose::at_rest(self.set, self.pot).to_scene(self.lip()));
        // The pot goes up before it goes across, and so clears its neighbour.
        let raised = raised(time);
        let lip = (home.0 + (held.0 - home.0) * raised, home.1 + (held.1 - home.1) * raised.sqrt());
        let corners =
            Pose::holding(self.lip(), lip, tilt * raised).corners(self.set.places[self.pot]);
        let sunk = deepest_within(corners, f32::MIN..f32::MAX) - self.set.floor - 1.0;
        let lip = (lip.0, lip.1 - sunk.max(0.0));
        let from = (lip.0, lip.1 - 0.5);
        Flow {
            share,
            lifted: Some(Pose::holding(self.lip(), lip, tilt * raised)),
            tap_withdrawn: (2.0 * raised).min(1.0),
            stream: Stream { from, lands_at, peak: from.1, time: pouring },
        }
    }
}

/// How far down the outline of a pot reaches over some columns.
fn deepest_within(corners: [Spot; 4], across: Range<f32>) -> f32 {
    const POINTS: usize = 24;
    let along = |side: usize, share: f32| {
        let (from, to) = (corners[side], corners[side + 1]);
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    };
    let outline =
        (0..3).flat_map(|side| (0..=POINTS).map(move |at| along(side, at as f32 / POINTS as f32)));
    outline.filter(|(x, _)| across.contains(x)).map(|(_, y)| y).fold(f32::MIN, f32::max)
}
