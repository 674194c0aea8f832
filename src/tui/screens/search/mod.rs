//! Search: the solver's own search with its shortcuts off, an event at a time.

mod draw;
mod story;

use std::time::Duration;

use super::Reply;
use crate::game::Line;
use crate::geometry::{Lanes, Map};
use crate::solve::{Event, Finding, Moment, Order, Trace};
use crate::tui::action::Action;
use crate::tui::keymap::Scope;
use crate::tui::motion::Motion;
use crate::tui::session::Session;
use crate::tui::transport::Transport;
use crate::tui::widgets::{state_label, width};

/// The most states that the view follows.
const MOST_STATES: u64 = 5_000;

/// How far one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unit {
    Event,
    State,
    Layer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Picture {
    Tree,
    Map,
    Pots,
}

/// A whole search, and what is worked out once for drawing it.
struct Recording {
    trace: Trace,
    map: Map,
    lanes: Lanes,
    label_width: i32,
}

impl Recording {
    fn new(session: &Session, order: Order) -> Self {
        let trace = Trace::new(session.puzzle(), order, session.limit.at_most(MOST_STATES));
        let mut highest = *session.puzzle().start();
        for node in &trace.nodes {
            highest
                .iter_mut()
                .zip(node.levels.iter())
                .for_each(|(highest, level)| *highest = (*level).max(*highest));
        }
        // A long level is abbreviated to a width that can be more than the highest one's.
        let label_width = width(&state_label(&highest.map(|level| level.min(9_999_999))));
        Self {
            map: Map::new(session.puzzle(), &trace),
            lanes: Lanes::new(&trace.nodes),
            trace,
            label_width,
        }
    }
}

pub struct Search {
    recording: Recording,
    event: usize,
    unit: Unit,
    picture: Picture,
    /// The chosen state, while the keys are in the map.
    cursor: Option<usize>,
    pub transport: Transport,
}

impl Search {
    pub fn new(session: &Session) -> Self {
        let recording = Recording::new(session, Order::Breadth);
        Self {
            recording,
            event: 0,
            unit: Unit::Event,
            picture: Picture::Tree,
            cursor: None,
            transport: Transport::BRISK,
        }
    }

    pub fn scopes(&self) -> &'static [Scope] {
        if self.cursor.is_some() {
            &[Scope::Map, Scope::Stepping, Scope::Search]
        } else {
            &[Scope::Stepping, Scope::Search]
        }
    }

    pub fn shows_the_way(&self) -> bool {
        self.event > 0 && self.event >= self.trace().last_search_event()
    }

    fn trace(&self) -> &Trace {
        &self.recording.trace
    }

    fn moment(&self) -> Moment {
        self.trace().moment(self.event)
    }

    /// The state that the view is about: the cursor's, or else the one that the event leaves us at.
    fn current(&self) -> usize {
        let (trace, moment) = (self.trace(), self.moment());
        self.cursor.unwrap_or(match moment.event {
            Event::Begin => 0,
            Event::Try { finding: Finding::Goal, .. } => moment.found - 1,
            Event::Take(state) | Event::Try { state, .. } => state,
            Event::Back(state) => trace.nodes[state].parent().unwrap_or(0),
            Event::End(_) => moment.found - 1,
        })
    }

    pub fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let last = self.trace().last_event();
        match (action, self.cursor) {
            (Action::Back, None) => return Reply::Leave,
            (Action::Back | Action::IntoMap, Some(_)) => self.cursor = None,
            (Action::State(state), _) if state < self.moment().found => self.cursor = Some(state),
            (Action::IntoMap, None) => self.cursor = Some(self.current()),
            (Action::Horizontal(by), Some(state)) => self.move_cursor(state, (by, 0)),
            (Action::Vertical(by), Some(state)) => self.move_cursor(state, (0, -by)),
            (Action::Confirm, _) => {
                let steps = self
                    .trace()
                    .path_to(self.current())
                    .into_iter()
                    .filter_map(|state| self.trace().step_to(state));
                let line = Line { steps: steps.collect(), ..Line::new(session.puzzle()) };
                return Reply::PlayOn(line);
            }
            (Action::Unit, _) => {
                self.unit = match self.unit {
                    Unit::Event => Unit::State,
                    Unit::State => Unit::Layer,
                    Unit::Layer => Unit::Event,
                }
            }
            (Action::Picture, _) => {
                self.cursor = None;
                self.picture = match self.picture {
                    Picture::Tree => Picture::Map,
                    Picture::Map => Picture::Pots,
                    Picture::Pots => Picture::Tree,
                }
            }
            (Action::DepthFirst, _) => {
                let order = if self.trace().order == Order::Breadth {
                    Order::Depth
                } else {
                    Order::Breadth
                };
                self.recording = Recording::new(session, order);
                self.event = 0;
                self.cursor = None;
                session.motion = None;
            }
            (Action::Page(by), _) if self.event == if by > 0 { last } else { 0 } => {
                return Reply::RanOff(by);
            }
            (Action::Horizontal(by) | Action::Page(by), _) => {
                self.transport.pause();
                self.go_to(self.next_stop(self.event, by), session);
            }
            _ => {
                if let Some(wanted) = self.transport.steer(action, self.event as u64, last as u64) {
                    self.go_to(wanted as usize, session);
                }
            }
        }
        Reply::Done
    }

    pub fn tick(&mut self, elapsed: Duration, session: &mut Session) {
        let due = self.transport.tick(elapsed);
        if due > 0 {
            self.go_to((0..due).fold(self.event, |event, _| self.next_stop(event, 1)), session);
            session.motion = session.motion.map(|motion| motion.within(self.transport.interval()));
        }
    }

    fn move_cursor(&mut self, state: usize, direction: (i8, i8)) {
        self.cursor =
            self.recording.map.neighbour(state, direction, self.moment().found).or(self.cursor);
    }

    /// Where one step from `event` ends. The finale always goes a link at a time.
    fn next_stop(&self, event: usize, by: i8) -> usize {
        let trace = self.trace();
        let neighbour = event.saturating_add_signed(by.into()).min(trace.last_event());
        if self.unit == Unit::Event || neighbour >= trace.last_search_event() {
            return neighbour;
        }
        let mut stops = trace.turn_ends(self.unit == Unit::Layer);
        if by > 0 {
            stops.find(|stop| *stop > event)
        } else {
            stops.take_while(|stop| *stop < event).last()
        }
        .unwrap_or(0)
    }

    fn go_to(&mut self, event: usize, session: &mut Session) {
        let is_next = event == self.event + 1;
        self.event = event;
        let moment = self.moment();
        self.cursor = self.cursor.map(|state| state.min(moment.found - 1));
        session.motion = match moment.event {
            Event::Try { step, .. } if is_next && step.before != step.after => {
                Some(Motion::forwards(&step))
            }
            _ => None,
        };
        if event == self.trace().last_event() {
            self.transport.pause();
        }
    }
}
