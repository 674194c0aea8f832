//! Search: a strategy's search an event at a time, or two side by side.

mod chooser;
mod draw;
mod large;
mod lists;
mod recording;
mod remarks;

use std::time::Duration;

use super::{Reply, Shown};
use crate::game::Line;
use crate::lab::{Event, Finding, Heuristic, Method, Moment, Node, Strategy};
use crate::text::capitalised;
use crate::tui::action::Action;
use crate::tui::keymap::Scope;
use crate::tui::motion::Motion;
use crate::tui::session::Session;
use crate::tui::transport::Transport;
use chooser::Chooser;
use recording::{Recording, Stride};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Picture {
    Tree,
    Map,
    Pots,
}

pub struct Search {
    recording: Recording,
    /// A second strategy, which keeps step with the first a state at a time.
    rival: Option<Recording>,
    /// The event, or beside a rival the number of steps.
    position: usize,
    stride: Stride,
    picture: Picture,
    /// The chosen node, while the keys are in the map.
    cursor: Option<usize>,
    /// How many of the waiting states have been scrolled past.
    scrolled: usize,
    chooser: Option<Chooser>,
    /// Why the method that was asked for is not the one on show.
    complaint: Option<String>,
    pub transport: Transport,
}

/// The node that an event leaves the search at.
fn current(moment: &Moment) -> usize {
    match moment.event {
        Event::Begin => 0,
        Event::Try(.., Finding::Goal(node)) | Event::Take(node, _) | Event::Try(node, ..) => node,
        Event::Back(node) => moment.nodes[node].parent().unwrap_or(0),
        Event::End(_) => moment.goal().unwrap_or(moment.nodes.len() - 1),
    }
}

/// Records a method, or failing that the same with the usual heuristic, and says why.
fn record(session: &Session, method: Method) -> (Recording, Option<String>) {
    match Recording::new(session, method) {
        Ok(recording) => (recording, None),
        Err(error) => {
            let (recording, _) =
                record(session, Method { heuristic: Heuristic::default(), ..method });
            (recording, Some(capitalised(&error.to_string()) + "."))
        }
    }
}

impl Search {
    pub fn new(session: &Session) -> Self {
        let (recording, complaint) = record(session, session.method);
        Self {
            recording,
            rival: None,
            position: 0,
            stride: Stride::Event,
            picture: Picture::Tree,
            cursor: None,
            scrolled: 0,
            chooser: None,
            complaint,
            transport: Transport::BRISK,
        }
    }

    pub fn scopes(&self) -> &'static [Scope] {
        match (&self.chooser, self.cursor) {
            (Some(_), _) => &[Scope::Method],
            (None, Some(_)) => &[Scope::Map, Scope::Stepping, Scope::Search],
            (None, None) => &[Scope::Stepping, Scope::Search],
        }
    }

    pub fn shows(&self) -> Shown {
        let shown_by = |recording| {
            let moment = self.moment_of(recording);
            let is_goal = |node: &Node| moment.trace.puzzle.goal().is_met(&node.levels);
            let has_ended = self.position > 0 && moment.index >= moment.trace.last_search_event();
            if has_ended || self.gives_distances(recording) {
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

    /// The exact heuristic is the solver's answer under another name.
    fn gives_distances(&self, recording: &Recording) -> bool {
        let method = recording.trace.method;
        method.strategy.uses_heuristic() && method.heuristic == Heuristic::Exact
    }

    fn recordings(&self) -> impl Iterator<Item = &Recording> {
        [&self.recording].into_iter().chain(&self.rival)
    }

    fn moment_of<'a>(&self, recording: &'a Recording) -> Moment<'a> {
        let event = if self.rival.is_some() {
            recording.after_states(self.position)
        } else {
            self.position
        };
        recording.trace.moment(event)
    }

    fn moment(&self) -> Moment<'_> {
        self.moment_of(&self.recording)
    }

    fn last_position(&self) -> usize {
        match &self.rival {
            Some(rival) => rival.states().max(self.recording.states()),
            None => self.recording.trace.last_event(),
        }
    }

    fn next_position(&self, position: usize, by: i8) -> usize {
        match self.rival {
            Some(_) => position.saturating_add_signed(by.into()).min(self.last_position()),
            None => self.recording.next_stop(position, self.stride, by),
        }
    }

    pub fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        self.complaint = None;
        if let Some(chooser) = self.chooser.take() {
            self.choose(chooser, action, session);
            return Reply::Done;
        }
        let (last, method) = (self.last_position(), self.recording.trace.method);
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
            (Action::Stride, _) => self.next_stride(),
            (Action::Picture, _) => self.next_picture(),
            (Action::Scroll(by), _) => {
                let furthest = self.moment().frontier().len().saturating_sub(1);
                self.scrolled =
                    self.scrolled.saturating_add_signed(4 * isize::from(by)).min(furthest);
            }
            (Action::Strategy, _) => self.open_chooser(method, false),
            (Action::Rival, _) if self.rival.is_some() => {
                self.position = self.moment().index;
                self.rival = None;
            }
            (Action::Rival, _) => {
                let strategy = if method.strategy == Strategy::Astar {
                    Strategy::Ucs
                } else {
                    Strategy::Astar
                };
                self.open_chooser(Method { strategy, ..method }, true);
            }
            (Action::DepthFirst, _) => {
                let strategy =
                    if method.strategy == Strategy::Dfs { Strategy::Bfs } else { Strategy::Dfs };
                self.start(
                    Chooser { method: Method { strategy, ..method }, is_for_rival: false },
                    session,
                );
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

    fn next_stride(&mut self) {
        self.stride = match self.stride {
            Stride::Event => Stride::State,
            Stride::State => Stride::Layer,
            Stride::Layer => Stride::Event,
        }
    }

    fn next_picture(&mut self) {
        self.cursor = None;
        self.picture = match self.picture {
            Picture::Tree => Picture::Map,
            Picture::Map => Picture::Pots,
            Picture::Pots => Picture::Tree,
        }
    }

    fn open_chooser(&mut self, method: Method, is_for_rival: bool) {
        self.transport.pause();
        self.chooser = Some(Chooser { method, is_for_rival });
    }

    fn choose(&mut self, mut chooser: Chooser, action: Action, session: &mut Session) {
        match action {
            Action::Back => {}
            Action::Confirm => self.start(chooser, session),
            _ => {
                chooser.update(action);
                self.chooser = Some(chooser);
            }
        }
    }

    fn start(&mut self, chosen: Chooser, session: &mut Session) {
        let (recording, complaint) = record(session, chosen.method);
        if chosen.is_for_rival {
            self.rival = Some(recording);
        } else {
            self.recording = recording;
        }
        self.complaint = complaint;
        self.cursor = None;
        self.go_to(0, session);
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
