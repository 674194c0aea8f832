//! The four views of one puzzle. Each keeps its place while another is open.

use std::time::Duration;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::app::controls::{Action, Scope};
use crate::app::look::{FRAME, Remark};
use crate::app::screens::{Play, Reply, SearchView, Shown, Watch, Why, turned};
use crate::app::session::{Context, Done, Session, Task, Transport};
use crate::app::widgets::Canvas;
use crate::lab::Method;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum View {
    Play,
    Watch,
    Search,
    Why,
}

impl View {
    pub fn turned(self, by: i8) -> Self {
        turned(Self::VARIANTS, self, by)
    }
}

pub struct Views {
    pub session: Session,
    pub play: Play,
    watch: Watch,
    search: SearchView,
    why: Why,
    open: View,
}

impl Views {
    /// `method` is what Search opens with.
    pub fn new(session: Session, view: View, method: Method) -> Self {
        Self {
            play: Play::new(&session.game),
            watch: Watch::new(),
            search: SearchView::new(method),
            why: Why::new(&session),
            open: view,
            session,
        }
    }

    pub fn open(&self) -> View {
        self.open
    }

    pub fn show(&mut self, view: View) {
        self.pause();
        self.open = view;
    }

    /// Stops whatever is moving.
    pub fn pause(&mut self) {
        self.session.motion = None;
        self.play.transport.pause();
        self.watch.transport.pause();
        self.search.playback.iter_mut().for_each(|playback| playback.transport.pause());
    }

    pub fn scopes(&self) -> &'static [Scope] {
        match self.open {
            View::Play => self.play.scopes(&self.session.game),
            View::Watch => &[Scope::Stepping],
            View::Search => self.search.scopes(),
            View::Why => &[Scope::Why],
        }
    }

    /// Whether the footer should mention an action.
    pub fn offers(&self, action: Action, presenter: bool) -> bool {
        self.open != View::Play || self.play.offers(action, &self.session, presenter)
    }

    pub fn update(&mut self, action: Action, presenter: bool) -> Reply {
        match self.open {
            View::Play => self.play.update(action, &mut self.session, presenter),
            View::Watch => self.watch.update(action, &mut self.session),
            View::Search => self.search.update(action, &mut self.session),
            View::Why => self.why.update(action, &mut self.session, presenter),
        }
    }

    pub fn tell_game_what_is_shown(&mut self) {
        let game = &mut self.session.game;
        let shown = match self.open {
            _ if game.shows_impossible() => Shown::Answer,
            View::Play => self.play.shows(game),
            View::Watch => self.watch.shows(game),
            View::Search => self.search.shows(),
            View::Why if game.is_veiled() => Shown::Nothing,
            View::Why => Shown::Answer,
        };
        match shown {
            Shown::Nothing => {}
            Shown::Way => game.note_help(),
            Shown::Answer => game.reveal(),
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.session.motion = self.session.motion.and_then(|motion| motion.after(elapsed));
        self.play.tick(elapsed, &mut self.session);
        self.watch.tick(elapsed, &mut self.session);
        if let Some(search) = &mut self.search.playback {
            search.tick(elapsed, &mut self.session);
        }
    }

    /// How long until the picture changes by itself, if it will.
    pub fn next_change(&self) -> Option<Duration> {
        let transports = [
            Some(&self.play.transport),
            Some(&self.watch.transport),
            self.search.playback.as_ref().map(|search| &search.transport),
        ];
        let steps = transports.into_iter().flatten().filter_map(Transport::until_next_step);
        steps.map(|wait| wait.max(FRAME)).chain(self.session.motion.map(|_| FRAME)).min()
    }

    /// What the open view is waiting for. The puzzle's own outcome comes first, unless the view
    /// would be blank meanwhile.
    pub fn task(&mut self) -> Option<Task> {
        if let Some(task) = self.search.task(&self.session).filter(|_| self.open == View::Search) {
            return Some(task);
        }
        let game = &mut self.session.game;
        match self.open {
            _ if game.coach().outcome().is_none() => Some(Task::Outcome(game.puzzle().clone())),
            View::Play => {
                game.question().map(|levels| Task::Outcome(game.puzzle().starting_at(levels)))
            }
            View::Why => self.why.task(&self.session),
            View::Watch | View::Search => None,
        }
    }

    pub fn learn(&mut self, done: Done) {
        match done {
            Done::Outcome(position, outcome) => self.session.game.learn(*position.start(), outcome),
            Done::Nearest(nearest) => self.why.learn_nearest(nearest),
            Done::PlanCount(plans) => self.why.learn_plan_count(plans),
            Done::Targets(targets) => self.why.learn_targets(&targets),
            Done::Recording(recorded) => self.search.learn(*recorded, &mut self.session),
        }
    }

    pub fn remarks(&self, context: Context) -> Vec<Remark> {
        match self.open {
            View::Play => self.play.remarks(&self.session, context),
            View::Watch => self.watch.remarks(&self.session, context),
            View::Search => self.search.remarks(&self.session, context),
            View::Why => self.why.remarks(&self.session, context),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: Context) {
        match self.open {
            View::Play => self.play.draw(canvas, &self.session, context),
            View::Watch => self.watch.draw(canvas, &self.session, context),
            View::Search => self.search.draw(canvas, &self.session, context),
            View::Why => self.why.draw(canvas, &self.session, context),
        }
    }
}
