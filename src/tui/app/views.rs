//! The four views of one puzzle. Each keeps its place while another is open.

use std::time::Duration;

use crate::tui::action::Action;
use crate::tui::keymap::Scope;
use crate::tui::motion::FRAME;
use crate::tui::screens::{Play, Reply, Search, Watch, Why, cycled};
use crate::tui::session::Session;
use crate::tui::transport::Transport;
use crate::tui::widgets::{Canvas, Remark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    Play,
    Watch,
    Search,
    Why,
}

impl View {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Play, "Play"),
        (Self::Watch, "Watch"),
        (Self::Search, "Search"),
        (Self::Why, "Why"),
    ];

    pub fn turned(self, by: i8) -> Self {
        Self::ALL[cycled(self as usize, by, Self::ALL.len())].0
    }
}

pub struct Views {
    pub session: Session,
    pub play: Play,
    watch: Watch,
    /// Recording a search takes a moment, so it waits until the view is first opened.
    search: std::cell::OnceCell<Search>,
    why: Why,
    open: View,
}

impl Views {
    pub fn new(session: Session, view: View) -> Self {
        Self {
            play: Play::new(&session),
            watch: Watch::new(),
            search: Default::default(),
            why: Why::new(&session),
            open: view,
            session,
        }
    }

    pub fn open(&self) -> View {
        self.open
    }

    fn search(&self) -> &Search {
        self.search.get_or_init(|| Search::new(&self.session))
    }

    pub fn show(&mut self, view: View) {
        self.leave();
        self.open = view;
    }

    /// Stops whatever the open view is doing, other than finding the puzzle's own optimum.
    pub fn leave(&mut self) {
        self.session.motion = None;
        let transports = [
            Some(&mut self.play.transport),
            Some(&mut self.watch.transport),
            self.search.get_mut().map(|search| &mut search.transport),
        ];
        transports.into_iter().flatten().for_each(Transport::pause);
        self.why.rest();
        if self.session.coach.outcome().is_some() {
            self.session.coach.rest();
        }
    }

    pub fn scopes(&self) -> &'static [Scope] {
        match self.open {
            View::Play => self.play.scopes(&self.session),
            View::Watch => &[Scope::Stepping],
            View::Search => self.search().scopes(),
            View::Why => &[Scope::Why],
        }
    }

    /// Whether the footer should mention an action.
    pub fn offers(&self, action: Action) -> bool {
        self.open != View::Play || self.play.offers(action, &self.session)
    }

    pub fn update(&mut self, action: Action, presenter: bool) -> Reply {
        match self.open {
            View::Play => self.play.update(action, &mut self.session, presenter),
            View::Watch => self.watch.update(action, &mut self.session),
            View::Search => {
                self.search();
                self.search
                    .get_mut()
                    .map_or(Reply::Done, |search| search.update(action, &mut self.session))
            }
            View::Why => self.why.update(action, &self.session, presenter),
        }
    }

    /// Counts the help that is given by being on screen.
    pub fn note_help(&mut self) {
        let coach_has_shown = self.open == View::Watch || self.play.line().moves() > 0;
        self.session.helped |= self.session.coaching && coach_has_shown
            || self.play.shows_a_better_line(&self.session);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.session.motion = self.session.motion.and_then(|motion| motion.after(elapsed));
        self.play.tick(elapsed, &mut self.session);
        self.watch.tick(elapsed, &mut self.session);
        if let Some(search) = self.search.get_mut() {
            search.tick(elapsed, &mut self.session);
        }
    }

    /// How long until the picture changes by itself, if it will.
    pub fn next_change(&self) -> Option<Duration> {
        let transports = [
            Some(&self.play.transport),
            Some(&self.watch.transport),
            self.search.get().map(|search| &search.transport),
        ];
        let steps = transports.into_iter().flatten().filter_map(Transport::until_next_step);
        steps.map(|wait| wait.max(FRAME)).chain(self.session.motion.map(|_| FRAME)).min()
    }

    /// Does a slice of searching, and says whether there was any to do.
    pub fn work(&mut self) -> bool {
        let start = *self.session.puzzle().start();
        if self.session.coach.study(&start) {
            if self.session.coach.outcome().is_some() {
                self.play.needs_saving();
            }
            return true;
        }
        match self.open {
            View::Play => self.play.work(&mut self.session),
            View::Why => self.why.work(&self.session),
            View::Watch | View::Search => false,
        }
    }

    /// `next` is the title of the book's next puzzle, if there is one.
    pub fn remarks(&self, next: Option<&str>, presenter: bool) -> Vec<Remark> {
        match self.open {
            View::Play => self.play.remarks(&self.session, next),
            View::Watch => self.watch.remarks(&self.session),
            View::Search => self.search().remarks(&self.session),
            View::Why => self.why.remarks(&self.session, presenter),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match self.open {
            View::Play => self.play.draw(canvas, &self.session),
            View::Watch => self.watch.draw(canvas, &self.session),
            View::Search => self.search().draw(canvas, &self.session),
            View::Why => self.why.draw(canvas, &self.session),
        }
    }
}
