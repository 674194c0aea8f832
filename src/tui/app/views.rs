//! The four views of one puzzle. Each keeps its place while another is open.

use std::time::Duration;

use crate::tui::action::Action;
use crate::tui::keymap::Scope;
use crate::tui::motion::FRAME;
use crate::tui::screens::{Play, Reply, Search, Shown, Watch, Why, turned};
use crate::tui::session::{Context, Session};
use crate::tui::transport::Transport;
use crate::tui::widgets::{Canvas, Remark};
use crate::tui::worker::{Answer, Question};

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
        turned(&Self::ALL.map(|(view, _)| view), self, by)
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
            play: Play::new(&session.game),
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
        self.pause();
        self.open = view;
    }

    /// Stops whatever is moving.
    pub fn pause(&mut self) {
        self.session.motion = None;
        let transports = [
            Some(&mut self.play.transport),
            Some(&mut self.watch.transport),
            self.search.get_mut().map(|search| &mut search.transport),
        ];
        transports.into_iter().flatten().for_each(Transport::pause);
    }

    pub fn scopes(&self) -> &'static [Scope] {
        match self.open {
            View::Play => self.play.scopes(&self.session.game),
            View::Watch => &[Scope::Stepping],
            View::Search => self.search().scopes(),
            View::Why => &[Scope::Why],
        }
    }

    /// Whether the footer should mention an action.
    pub fn offers(&self, action: Action) -> bool {
        self.open != View::Play || self.play.offers(action, &self.session.game)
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
            View::Why => self.why.update(action, &mut self.session, presenter),
        }
    }

    pub fn shows(&self) -> Shown {
        let game = &self.session.game;
        match self.open {
            _ if game.shows_impossible() => Shown::Answer,
            View::Play => self.play.shows(game),
            View::Watch => self.watch.shows(game),
            View::Search => self.search().shows(),
            View::Why if game.is_veiled() => Shown::Nothing,
            View::Why => Shown::Answer,
        }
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

    /// What the open view is waiting for. The puzzle's own outcome comes first.
    pub fn question(&mut self) -> Option<Question> {
        let game = &mut self.session.game;
        match self.open {
            _ if game.coach().outcome().is_none() => Some(Question::Outcome(game.puzzle().clone())),
            View::Play => {
                game.question().map(|levels| Question::Outcome(game.puzzle().starting_at(levels)))
            }
            View::Why => self.why.question(&self.session),
            View::Watch | View::Search => None,
        }
    }

    pub fn learn(&mut self, answer: Answer) {
        match answer {
            Answer::Outcome(position, outcome) => {
                self.session.game.learn(*position.start(), outcome)
            }
            Answer::Nearest(nearest) => self.why.learn_nearest(nearest),
            Answer::PlanCount(plans) => self.why.learn_plan_count(plans),
            Answer::Targets(targets) => self.why.learn_targets(&targets),
        }
    }

    pub fn remarks(&self, context: Context) -> Vec<Remark> {
        match self.open {
            View::Play => self.play.remarks(&self.session, context),
            View::Watch => self.watch.remarks(&self.session, context),
            View::Search => self.search().remarks(&self.session),
            View::Why => self.why.remarks(&self.session, context),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: Context) {
        match self.open {
            View::Play => self.play.draw(canvas, &self.session, context),
            View::Watch => self.watch.draw(canvas, &self.session),
            View::Search => self.search().draw(canvas, &self.session),
            View::Why => self.why.draw(canvas, &self.session),
        }
    }
}
