//! A place in a recorded search, or in two that keep step.

use std::time::Duration;

use strum::VariantArray;

use super::chooser::Side;
use super::picture::Picture;
use super::recording::{Recording, Stride};
use crate::app::controls::Action;
use crate::app::look::Motion;
use crate::app::screens::{Reply, Shown, turned};
use crate::app::session::{Session, Transport};
use crate::game::Line;
use crate::geometry::Reach;
use crate::lab::{Event, Finding, Moment, Node, Strategy};

pub struct Playback {
    pub(super) recording: Recording,
    /// A second strategy, which keeps step with the first a state at a time.
    pub(super) rival: Option<Recording>,
    /// The event, or beside a rival the number of steps.
    pub(super) position: usize,
    pub(super) stride: Stride,
    pub(super) picture: Picture,
    /// The chosen node, while the keys are in the map.
    pub(super) cursor: Option<usize>,
    /// How many of the waiting states have been scrolled past.
    pub(super) scrolled: usize,
    /// It was opened to learn whether the puzzle can be done, and not how a search works.
    asks_if_possible: bool,
    pub transport: Transport,
}

/// The node that an event leaves the search at.
pub(super) fn current(moment: &Moment) -> usize {
    match moment.event {
        Event::Begin => 0,
        Event::Try(.., Finding::Goal(node)) | Event::Take(node, _) | Event::Try(node, ..) => node,
        Event::Back(node) => moment.nodes[node].parent().unwrap_or(0),
        Event::End(_) => {
            moment.goal().unwrap_or_else(|| current(&moment.trace.moment(moment.index - 1)))
        }
    }
}

impl Playback {
    pub(super) fn new(recording: Recording, session: &Session) -> Self {
        let asks_if_possible = session.game.is_veiled();
        let (picture, stride) = match asks_if_possible {
            true => (Picture::Map, Stride::Layer),
            false => (Picture::Tree, Stride::Event),
        };
        let mut playback = Self {
            recording,
            rival: None,
            position: 0,
            stride,
            picture,
            cursor: None,
            scrolled: 0,
            asks_if_possible,
            transport: Transport::BRISK,
        };
        playback.lay_out();
        playback
    }

    /// Gives every round of both searches one scale, so that their pictures can be compared.
    fn lay_out(&mut self) {
        let rounds = self.recordings().flat_map(|recording| &recording.trace.rounds);
        let reach = rounds.fold(Reach::default(), |reach, round| reach.and(&round.nodes));
        self.recording.lay_out(reach);
        self.rival.iter_mut().for_each(|rival| rival.lay_out(reach));
    }

    pub(super) fn load(&mut self, recording: Recording, side: Side, session: &mut Session) {
        match side {
            Side::First => self.recording = recording,
            Side::Rival => self.rival = Some(recording),
        }
        self.lay_out();
        self.cursor = None;
        self.go_to(0, session);
    }

    /// Whether a class is shown the states alone, with no word of how they are found.
    pub(super) fn is_plain_map(&self, presenter: bool) -> bool {
        let is_flood =
            self.recording.trace.method.strategy == Strategy::Bfs && self.rival.is_none();
        presenter && self.asks_if_possible && is_flood && self.picture == Picture::Map
    }

    pub fn shows(&self) -> Shown {
        let shown_by = |recording| {
            let moment = self.moment_of(recording);
            let is_goal = |node: &Node| moment.trace.puzzle.goal().is_met(&node.levels);
            let has_ended = self.position > 0 && moment.index >= moment.trace.last_search_event();
            // The exact heuristic is the solver's answer under another name.
            if has_ended || moment.trace.method.is_exact() {
                Shown::Answer
            } else if self.position > 0 && moment.nodes.iter().any(is_goal) {
                // The tree has the whole plan in it, though the search has yet to notice.
                Shown::Way
            } else {
                Shown::Nothing
            }
        };
        self.recordings().map(shown_by).max().unwrap_or(Shown::Nothing)
    }

    pub(super) fn recordings(&self) -> impl Iterator<Item = &Recording> {
        [&self.recording].into_iter().chain(&self.rival)
    }

    pub(super) fn moment_of<'a>(&self, recording: &'a Recording) -> Moment<'a> {
        let event = if self.rival.is_some() {
            recording.after_states(self.position)
        } else {
            self.position
        };
        recording.trace.moment(event)
    }

    pub(super) fn moment(&self) -> Moment<'_> {
        self.moment_of(&self.recording)
    }

    fn last_position(&self) -> usize {
        match &self.rival {
            Some(rival) => rival.states().max(self.recording.states()),
            None => self.recording.trace.last_event(),
        }
    }

    pub(super) fn next_position(&self, position: usize, by: i8) -> usize {
        match self.rival {
            Some(_) => position.saturating_add_signed(by.into()).min(self.last_position()),
            None => self.recording.next_stop(position, self.stride, by),
        }
    }

    pub fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let last = self.last_position();
        match (action, self.cursor) {
            (Action::Back, None) => return Reply::Leave,
            (Action::Back | Action::IntoMap, Some(_)) => self.cursor = None,
            (Action::IntoMap, None) if self.rival.is_none() => {
                self.cursor = Some(current(&self.moment()))
            }
            (Action::State(node), _)
                if self.rival.is_none() && node < self.moment().nodes.len() =>
            {
                self.cursor = Some(node)
            }
            (Action::Horizontal(by), Some(node)) => self.move_cursor(node, (by, 0)),
            (Action::Vertical(by), Some(node)) => self.move_cursor(node, (0, -by)),
            (Action::Confirm, _) => return Reply::PlayOn(self.line(session)),
            (Action::Stride, _) => self.stride = turned(Stride::VARIANTS, self.stride, 1),
            (Action::Picture, _) => {
                self.picture = turned(Picture::VARIANTS, self.picture, 1);
                self.cursor = None;
            }
            (Action::Scroll(by), _) => {
                let furthest = self.moment().frontier().len().saturating_sub(1);
                self.scrolled =
                    self.scrolled.saturating_add_signed(4 * isize::from(by)).min(furthest);
            }
            (Action::Rival, _) => {
                self.position = self.moment().index;
                self.rival = None;
                self.lay_out();
            }
            (Action::Page(by), _) if self.position == if by > 0 { last } else { 0 } => {
                return Reply::RanOff(by);
            }
            (Action::Horizontal(by) | Action::Page(by), _) => {
                self.transport.pause();
                self.go_to(self.next_position(self.position, by), session);
            }
            _ => {
                if let Some(wanted) =
                    self.transport.steer(action, self.position as u64, last as u64)
                {
                    self.go_to(wanted as usize, session);
                }
            }
        }
        Reply::Done
    }

    pub fn tick(&mut self, elapsed: Duration, session: &mut Session) {
        let due = self.transport.tick(elapsed);
        if due > 0 {
            self.go_to(
                (0..due).fold(self.position, |position, _| self.next_position(position, 1)),
                session,
            );
            session.motion = session.motion.map(|motion| motion.within(self.transport.interval()));
        }
    }

    /// The moves to the node in view.
    fn line(&self, session: &Session) -> Line {
        let moment = self.moment();
        let path = moment.path_to(self.cursor.unwrap_or(current(&moment)));
        Line {
            steps: path.into_iter().filter_map(|node| moment.step_to(node)).collect(),
            ..Line::new(session.puzzle())
        }
    }

    fn move_cursor(&mut self, node: usize, direction: (i8, i8)) {
        let moment = self.moment();
        let (map, _) = &self.recording.pictures[moment.round];
        self.cursor = map.neighbour(node, direction, moment.nodes.len()).or(self.cursor);
    }

    fn go_to(&mut self, position: usize, session: &mut Session) {
        let is_next = position == self.position + 1 && self.rival.is_none();
        self.position = position;
        self.scrolled = 0;
        let moment = self.moment();
        let step = moment.step().filter(|step| is_next && step.before != step.after);
        session.motion = step.as_ref().map(Motion::forwards);
        self.cursor = self.cursor.map(|node| node.min(moment.nodes.len() - 1));
        if position == self.last_position() {
            self.transport.pause();
        }
    }
}
