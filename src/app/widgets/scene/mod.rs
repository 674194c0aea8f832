//! The scene: pots on a counter, under a tap and beside a drain, and a move being acted out.

mod arrangement;
mod cheer;
mod fittings;
mod flow;
mod labels;
mod notes;
mod pipes;
mod pixels;
mod pot;
mod tags;

pub use cheer::Badge;

use super::Canvas;
use crate::app::controls::Action;
use crate::app::look::{Ink, Motion, eased};
use crate::puzzle::{Levels, Move, Place, Pot, Puzzle};
use arrangement::{Arrangement, Needs};
use flow::Flow;
use pixels::Pixels;
use pot::{Pose, PotPicture};

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub levels: Levels,
    pub motion: Option<&'a Motion>,
    pub chosen: Option<Pot>,
    /// Whether the chosen pot is about to be poured, and into which.
    pub is_pouring: bool,
    pub receiver: Option<Pot>,
    pub badge: Option<Badge>,
    /// The pot that the tap hangs over, when it is not filling another.
    pub tap_over: Pot,
    /// Whether moves are acted out on this screen.
    pub will_move: bool,
    /// Whether to say what the chosen pot's moves would cost.
    pub shows_costs: bool,
    /// Whether to make the pots and their levels as large as will go.
    pub is_for_a_class: bool,
}

impl<'a> Scene<'a> {
    pub fn still(puzzle: &'a Puzzle, levels: Levels) -> Self {
        let tap_over = Pot::at(0);
        Self {
            puzzle,
            levels,
            motion: None,
            chosen: None,
            is_pouring: false,
            receiver: None,
            badge: None,
            tap_over,
            will_move: false,
            shows_costs: false,
            is_for_a_class: false,
        }
    }

    /// The fewest columns in which the pots are readable.
    pub fn least_width(puzzle: &Puzzle) -> i32 {
        (7 * puzzle.pots() as i32).max(26)
    }

    /// The fewest rows that hold some pots and all that is written under them.
    pub fn least_height(puzzle: &Puzzle) -> i32 {
        let notes = notes::of_rules(puzzle, puzzle.pipes().is_some(), i32::MAX);
        5 + notes::rows(&notes) + notes::cost_rows(puzzle)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let set = Arrangement::new(self.puzzle, canvas, self.needs());
        let flow = self.flow(&set);
        let share = match (&flow, self.moving()) {
            (Some(flow), _) => flow.share,
            (None, Some((_, time))) => eased(time, 0.0, 1.0),
            (None, None) => 1.0,
        };
        let pots = self.pictures(&set, flow.as_ref(), share);
        let taps = self.taps(&set, flow.as_ref());
        let pixels = self.paint(canvas, &set, &pots, flow.as_ref(), &taps);
        pixels.show(canvas);

        fittings::draw_drains(canvas, &set, self.puzzle);
        self.draw_pipes(canvas, &set);
        let is_at_rest = flow.as_ref().is_none_or(|flow| flow.tap_withdrawn == 0.0);
        if let Some((x, _)) = taps.last().filter(|_| self.badge.is_none() && is_at_rest) {
            fittings::name_tap(canvas, &set, *x, self.puzzle);
        }
        for (x, action) in self.taps(&set, None).into_iter().rev() {
            fittings::claim_tap(canvas, &set, x, action);
        }
        // The numbers do not count along with the water: most on the way are levels that no move gives.
        let shown = if share < 0.5 { self.levels_before() } else { self.levels };
        for (index, picture) in pots.iter().enumerate() {
            let pot = Pot::at(index);
            for mark in self.puzzle.goal().marks(pot) {
                self.draw_mark(canvas, &set, &pixels, (index, picture.pose), mark);
            }
            if let Some(role) = self.puzzle.role(pot).filter(|_| self.moving().is_none()) {
                fittings::draw_role(canvas, &set, &pixels, pot, role);
            }
            self.draw_label(canvas, &set, pot, shown[index]);
            self.draw_tags(canvas, &set, pot);
            let (across, top) = (picture.place.outside(), set.rim(index) as i32 / 2 - 1);
            let mut column = canvas.part(
                across.start as i32,
                top,
                (across.end - across.start) as i32,
                canvas.height(),
            );
            column.on_click(Action::Pot(pot));
        }
        self.draw_total(canvas, &set, &shown);
    }

    fn needs(&self) -> Needs {
        let Self { will_move, shows_costs, is_for_a_class, .. } = *self;
        let [before, after] =
            [self.levels_before(), self.levels].map(|it| self.puzzle.fullest_tank(&it));
        Needs { highest: before.max(after), will_move, shows_costs, is_for_a_class }
    }

    /// The motion and how far it has come, while water or a pot is moving.
    fn moving(&self) -> Option<(&Motion, f32)> {
        self.motion.and_then(|motion| Some((motion, motion.moving()?)))
    }

    fn action(&self) -> Option<Move> {
        self.moving()?.0.action
    }

    fn levels_before(&self) -> Levels {
        self.moving().map_or(self.levels, |(motion, _)| motion.from)
    }

    fn flow(&self, set: &Arrangement) -> Option<Flow> {
        let ((motion, time), action) = (self.moving()?, self.action()?);
        let pot = action.source().map_or(0, Pot::index);
        let depths = [motion.from[pot], self.levels[pot]].map(|level| set.depth(pot, level));
        Some(Flow::new(set, action, depths, time))
    }

    /// Whether this pot is part of a goal that has been met, and its water has come to rest.
    fn has_won(&self, pot: Pot) -> bool {
        let goal = self.puzzle.goal();
        let is_total = goal.target().is_some_and(|(_, place)| place == Place::Total);
        self.moving().is_none()
            && goal.is_met(&self.levels)
            && (is_total || goal.marks(pot).any(|mark| mark == self.levels[pot.index()]))
    }

    fn winner(&self) -> Option<Pot> {
        let winners = Pot::all(self.puzzle.pots()).filter(|pot| self.has_won(*pot));
        winners.max_by_key(|pot| self.levels[pot.index()])
    }

    fn pictures(&self, set: &Arrangement, flow: Option<&Flow>, share: f32) -> Vec<PotPicture> {
        let (source, sink) =
            (self.action().and_then(Move::source), self.action().and_then(Move::sink));
        let picture = |pot: Pot| {
            let index = pot.index();
            let [before, after] =
                [self.levels_before(), self.levels].map(|levels| set.depth(index, levels[index]));
            let lifted = flow.and_then(|flow| flow.lifted).filter(|_| source == Some(pot));
            let is_stirred = sink == Some(pot) && flow.is_some_and(Flow::is_landing);
            PotPicture {
                place: set.places[index],
                pose: lifted.unwrap_or(Pose::at_rest(set, index)),
                depth: before + (after - before) * share,
                wall: match self.receiver.or(self.chosen) {
                    _ if self.has_won(pot) => Ink::WonWall,
                    Some(chosen) if chosen == pot => Ink::ChosenWall,
                    _ => Ink::Wall,
                },
                stirred: self.motion.filter(|_| is_stirred).map(Motion::seconds),
            }
        };
        Pot::all(self.puzzle.pots()).map(picture).collect()
    }

    /// The column of each spout, and what a click on it does. One tap travels from pot to pot, unless
    /// only some can be filled. Then each of those has its own.
    fn taps(&self, set: &Arrangement, flow: Option<&Flow>) -> Vec<(f32, Action)> {
        let taps = match (self.puzzle.only_some(Move::Fill), self.action()) {
            (Some(pots), _) => {
                pots.iter().map(|pot| (*pot, Action::Make(Move::Fill(*pot)))).collect()
            }
            _ if !self.puzzle.has_tap() => Vec::new(),
            (None, Some(Move::Fill(pot))) => vec![(pot, Action::Fill)],
            (None, _) => vec![(self.tap_over, Action::Fill)],
        };
        // A tap stands back for a badge.
        let has_badge = self.badge.is_some() && self.moving().is_none();
        let furthest = if has_badge { 2.0 * set.scale + 1.0 } else { f32::MAX };
        let (away, withdrawn) = (-3.0 * set.scale, flow.map_or(0.0, |flow| flow.tap_withdrawn));
        let placed = |(pot, action): (Pot, Action)| {
            let over = set.places[pot.index()].middle().min(furthest);
            (over + (away - over) * withdrawn, action)
        };
        taps.into_iter().map(placed).collect()
    }

    fn paint(
        &self,
        canvas: &Canvas,
        set: &Arrangement,
        pots: &[PotPicture],
        flow: Option<&Flow>,
        taps: &[(f32, Action)],
    ) -> Pixels {
        let mut pixels = Pixels::new(canvas.width(), set.counter() + 1);
        fittings::paint_counter(&mut pixels, set);
        let running = self.action().filter(|action| matches!(action, Move::Fill(_)));
        for &(x, own) in taps {
            let is_running =
                running.is_some_and(|it| [Action::Fill, Action::Make(it)].contains(&own));
            fittings::paint_tap(&mut pixels, set, x, is_running);
        }
        for pot in self.puzzle.only_some(Move::Drop).unwrap_or_default() {
            if pots[pot.index()].pose.tilt == 0.0 {
                fittings::paint_spout(&mut pixels, set, pot.index());
            }
        }
        // A lifted pot goes in front of the others.
        let (lifted, standing): (Vec<_>, Vec<_>) =
            pots.iter().partition(|pot| pot.pose.tilt != 0.0);
        for pot in standing.into_iter().chain(lifted) {
            pot.paint(&mut pixels, (set.tallest() / 4.5).max(2.0));
        }
        if let (Some(flow), Some(motion)) = (flow, self.motion) {
            let sink = self.action().and_then(Move::sink);
            let surface = sink.map_or(set.floor + 1.0, |pot| pots[pot.index()].surface());
            let thickness = (set.places[0].width / 4.0).floor().clamp(1.0, 1.0 + set.scale);
            flow.paint(&mut pixels, surface, thickness, motion.seconds());
        }
        self.paint_cheer(&mut pixels, set);
        pixels
    }

    fn paint_cheer(&self, pixels: &mut Pixels, set: &Arrangement) {
        let Some(badge) = self.badge.filter(|_| self.moving().is_none()) else { return };
        let pot = self.winner().map_or(0, Pot::index);
        let x = set.places[pot].middle();
        let radius = ((set.rim(pot) - 1.0) / 1.85).min(7.0 * set.scale).min(set.slot as f32 * 0.7);
        let centre = (x, set.rim(pot) - 1.0 - 0.8 * radius);
        let time = self.motion.and_then(Motion::cheering);
        if radius >= 3.0 {
            badge.paint(pixels, centre, radius, time.unwrap_or(1.0));
        }
        if let Some(time) = time {
            cheer::paint_confetti(pixels, centre, set.floor / 2.0, time);
        }
    }
}
