//! What holds the screens: which is open, what lies over it, and what a host can ask of the whole.

mod draft;
mod draw;
mod mouse;
mod navigate;
mod opening_click;
mod overlay;
mod typed_paste;
mod update;
mod views;
mod wish;

use std::time::Duration;

use jiff::civil::Date;

pub use mouse::Mouse;
pub use views::View;

use crate::app::controls::{Action, Scope};
use crate::app::look::{Colours, Palette};
use crate::app::screens::{Setup, Shelf};
use crate::app::session::{Context, Done, Origin, Task, Worker};
use crate::book::{Book, Daily};
use crate::lab::Method;
use crate::progress::{Change, HelpElsewhere, Saved};
use crate::puzzle::{Goal, Place, Puzzle};
use crate::random::Random;
use crate::solve::Limit;
use draft::Draft;
use opening_click::OpeningClick;
use overlay::Overlay;
use typed_paste::TypedPaste;
use views::Views;
use wish::Wish;

/// How long a warning stays before a key clears it, so that quick hands do not miss it.
const WARNING_TIME: Duration = Duration::from_secs(5);

/// The slices done at once on a task that a screen cannot do without. Nearly all end within them, so
/// that the next key finds the screen ready.
const HEAD_START: usize = 16;

/// Where the app starts.
#[derive(Clone)]
pub enum Opening {
    Setup,
    Puzzle(Box<Puzzle>, View),
    Book(Book),
    Daily(Date),
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// None leaves it to the saved choice.
    pub palette: Option<Palette>,
    pub ascii: bool,
    pub animation: bool,
    pub presenter: bool,
    pub mouse: bool,
    pub hides_optimum: bool,
    pub method: Method,
    pub limit: Limit,
    /// The date when the app starts.
    pub today: Date,
}

/// What is open. The other pages keep their places meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Setup,
    Book { over_views: bool },
    Views,
}

/// A word from the app itself.
struct Notice {
    text: String,
    /// How long it must still stay.
    time_left: Duration,
}

/// How presenter mode gets large type. It is said once, if the window is large when the mode starts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ZoomAdvice {
    NotYet,
    Due,
    Given,
}

pub struct App {
    page: Page,
    overlay: Option<Overlay>,
    setup: Setup,
    shelf: Shelf,
    /// Of the puzzle that was opened last.
    views: Option<Views>,
    worker: Worker,
    /// What the mouse button went down on.
    pressed: Option<Action>,
    opening_click: Option<OpeningClick>,
    typed_paste: Option<TypedPaste>,

    settings: Settings,
    colours: Colours,
    /// Where the app is, if that is a page in a browser.
    address: Option<String>,
    wish: Wish,
    draft: Option<Draft>,
    today: Daily,
    random: Random,

    saved: Saved,
    unsent: Vec<Change>,
    notice: Option<Notice>,
    zoom_advice: ZoomAdvice,
    has_quit: bool,
}

impl App {
    /// `seed` must differ from run to run, since saved games get their ids from it.
    pub fn new(
        opening: Opening,
        mut settings: Settings,
        colours: Colours,
        saved: Saved,
        seed: u64,
    ) -> Self {
        settings.palette = settings.palette.or_else(|| saved.theme.as_deref()?.parse().ok());
        let sample =
            Puzzle::new(&[3, 5], Goal::Target(4, Place::AnyPot)).expect("the sample is valid");
        let book = if let Opening::Book(book) = &opening { book.clone() } else { Book::built_in() };
        let mut app = Self {
            page: Page::Setup,
            overlay: None,
            setup: Setup::new(sample, None),
            shelf: Shelf::new(book, &saved),
            views: None,
            worker: Worker::new(settings.limit),
            pressed: None,
            opening_click: None,
            typed_paste: None,
            settings,
            colours,
            address: None,
            wish: Wish::default(),
            draft: None,
            today: Daily::on(settings.today),
            random: Random(seed),
            saved,
            unsent: Vec::new(),
            notice: None,
            zoom_advice: if settings.presenter { ZoomAdvice::Due } else { ZoomAdvice::NotYet },
            has_quit: false,
        };
        app.open(opening);
        app
    }

    /// Goes where the app could have started. A book that was given stays the book.
    pub fn open(&mut self, opening: Opening) {
        match opening {
            Opening::Setup => self.go(Page::Setup),
            Opening::Puzzle(puzzle, view) => self.open_puzzle(*puzzle, Origin::Player, view),
            Opening::Book(book) => {
                // An open puzzle may have its place in the book before.
                self.go(Page::Setup);
                (self.views, self.overlay) = (None, None);
                self.shelf = Shelf::new(book, &self.saved);
                self.open_book();
            }
            Opening::Daily(date) if date == self.today.date => self.open_daily(self.today.clone()),
            Opening::Daily(date) => self.open_daily(Daily::on(date)),
        }
        self.follow_up();
    }

    /// Has the app give links to a page, where it would give commands.
    pub fn set_address(&mut self, address: String) {
        self.address = Some(address);
    }

    /// For an app that is left open overnight. Says whether the date is a new one.
    pub fn set_date(&mut self, date: Date) -> bool {
        let is_new = date != self.today.date;
        if is_new {
            self.today = Daily::on(date);
        }
        is_new
    }

    /// Whether the user has asked to quit since this was last asked. A page plays on regardless.
    pub fn take_quit(&mut self) -> bool {
        std::mem::take(&mut self.has_quit)
    }

    #[cfg(test)]
    pub fn game(&self) -> &crate::game::Game {
        &self.views.as_ref().expect("a puzzle is open").session.game
    }

    pub fn warn(&mut self, text: String) {
        self.notice = Some(Notice { text, time_left: WARNING_TIME });
    }

    /// Takes the results from a store that has all of this copy's, and perhaps more.
    pub fn catch_up_with(&mut self, stored: Saved) {
        self.saved.take_results(stored);
    }

    pub fn hear_of(&mut self, help: HelpElsewhere) {
        if let (Some(puzzle), Some(views)) = (self.saved.adopt(help), &mut self.views)
            && puzzle.is_same_as(views.session.puzzle())
        {
            views.session.game.note_help_elsewhere();
        }
    }

    /// Says something until the next key, unless a warning is showing.
    fn mention(&mut self, text: String) {
        self.notice.get_or_insert(Notice { text, time_left: Duration::ZERO });
    }

    /// The views, while they are the page that is open.
    fn open_views(&self) -> Option<&Views> {
        self.views.as_ref().filter(|_| self.page == Page::Views)
    }

    fn context(&self) -> Context<'_> {
        Context {
            book: &self.shelf.book,
            bookmark: self.shelf.entry(),
            today: &self.today,
            saved: &self.saved,
            progress: self.worker.progress(),
            presenter: self.settings.presenter,
            hides_optimum: self.page == Page::Setup && self.is_setup_veiled(),
        }
    }

    fn is_setup_veiled(&self) -> bool {
        self.settings.hides_optimum
            || self.views.as_ref().is_some_and(|views| views.session.game.is_veiled())
            || self.saved.is_hidden(self.setup.puzzle())
    }

    /// The scopes of the screen itself, under any overlay.
    fn page_scopes(&self) -> Vec<Scope> {
        match (self.open_views(), self.page) {
            (Some(views), _) => [views.scopes(), &[Scope::Views, Scope::Everywhere]].concat(),
            (None, Page::Book { .. }) => vec![Scope::Book, Scope::Everywhere],
            (None, _) if self.setup.takes_letters() => {
                vec![Scope::Spelling, Scope::Setup, Scope::Everywhere]
            }
            (None, _) => vec![Scope::Setup, Scope::Everywhere],
        }
    }

    fn scopes(&self) -> Vec<Scope> {
        match &self.overlay {
            Some(overlay) => vec![overlay.scope(), Scope::Everywhere],
            None => self.page_scopes(),
        }
    }

    /// Time stands still under an overlay.
    fn time_runs(&self) -> bool {
        self.page == Page::Views && self.overlay.is_none()
    }

    /// Lets time pass.
    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(notice) = &mut self.notice {
            notice.time_left = notice.time_left.saturating_sub(elapsed);
        }
        if let Some(click) = &mut self.opening_click {
            click.time_left = click.time_left.saturating_sub(elapsed);
        }
        if let Some(paste) = &mut self.typed_paste {
            paste.time_left = paste.time_left.saturating_sub(elapsed);
            if paste.time_left.is_zero() {
                self.finish_paste();
            }
        }
        let time_runs = self.time_runs();
        if let Some(views) = self.views.as_mut().filter(|_| time_runs) {
            views.tick(elapsed);
            self.settle();
        }
    }

    /// How long until the picture changes by itself, if it will.
    pub fn next_change(&self) -> Option<Duration> {
        match &self.typed_paste {
            Some(paste) => Some(paste.time_left),
            None => self.open_views()?.next_change().filter(|_| self.time_runs()),
        }
    }

    /// What the screen is waiting for.
    fn task(&mut self) -> Option<Task> {
        match self.page {
            Page::Setup => self.setup.task(),
            Page::Book { .. } => None,
            Page::Views => self.views.as_mut()?.task(),
        }
    }

    /// Does a slice of whatever the screen is waiting for, and says whether there was anything.
    pub fn work(&mut self) -> bool {
        if self.draft_ahead() {
            return true;
        }
        let task = self.task();
        let is_busy = task.is_some();
        let Some(done) = self.worker.advance(task) else { return is_busy };
        match (done, self.page, &mut self.views) {
            (Done::Outcome(_, outcome), Page::Setup, _) => self.setup.learn(outcome),
            (done, _, Some(views)) => views.learn(done),
            (_, _, None) => {}
        }
        self.settle();
        true
    }

    /// Follows up a key or a click. Most tasks end in their first slice, in time for the same frame.
    fn follow_up(&mut self) {
        self.settle();
        let Some(task) = self.task().filter(|task| !self.worker.is_at(task)) else { return };
        let slices = if task.is_urgent() { HEAD_START } else { 1 };
        _ = (0..slices).all(|_| self.work() && self.worker.is_at(&task));
    }

    /// Follows up whatever a key, the clock or a search has just done.
    fn settle(&mut self) {
        let is_animated = self.settings.animation && self.time_runs();
        let Some(views) = &mut self.views else { return };
        if self.page == Page::Views {
            views.tell_game_what_is_shown();
        }
        // A move must not be left half drawn while time stands still.
        views.session.motion.take_if(|_| !is_animated);
        if !views.session.game.is_solved() {
            return;
        }
        if let Origin::Daily { daily: Daily { date, .. }, was_today: true } = views.session.origin
            && !self.saved.has_solved_on(date)
        {
            self.record(Change::DaySolved(date));
        }
        // The chapter's stars are drawn from what is saved.
        self.record_game();
    }

    fn record(&mut self, change: Change) {
        self.saved.apply(&change);
        self.unsent.push(change);
    }

    fn record_game(&mut self) {
        let changes = self.views.as_mut().map(|views| views.session.game.take_changes());
        changes.into_iter().flatten().for_each(|change| self.record(change));
    }

    /// What has to be saved since this was last asked.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.record_game();
        std::mem::take(&mut self.unsent)
    }
}
