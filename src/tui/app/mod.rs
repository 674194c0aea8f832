//! The app's state, and what the event loop can ask of it.

mod draw;
mod mouse;
mod navigate;
mod overlay;
mod typed_paste;
mod update;
mod views;

use std::time::Duration;

pub use mouse::Mouse;
pub use views::View;

use super::action::Action;
use super::keymap::Scope;
use super::palette::Palette;
use super::screens::{Setup, Shelf, Shown};
use super::session::{Context, Session};
use super::theme::Colours;
use super::worker::Worker;
use crate::book::Book;
use crate::game::{Company, Game};
use crate::lab::Method;
use crate::progress::{Change, HelpElsewhere, Saved};
use crate::puzzle::{Goal, Place, Puzzle};
use crate::random::Random;
use crate::solve::Limit;
use overlay::Overlay;
use typed_paste::TypedPaste;
use views::Views;

/// How long a warning stays before a key clears it, so that quick hands do not miss it.
const WARNING_TIME: Duration = Duration::from_secs(5);

/// Where the app starts.
pub enum Opening {
    Setup,
    Puzzle(Box<Puzzle>, View),
    Book(Book),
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

pub struct App {
    page: Page,
    overlay: Option<Overlay>,
    setup: Setup,
    shelf: Shelf,
    views: Views,
    /// Until then, the views hold Setup's sample and are never shown.
    has_opened_a_puzzle: bool,
    worker: Worker,
    /// What the mouse button went down on.
    pressed: Option<Action>,
    typed_paste: Option<TypedPaste>,

    settings: Settings,
    colours: Colours,
    /// Whether the coach starts on for a puzzle that is not from a book.
    likes_coach: bool,
    difficulty: usize,
    random: Random,

    saved: Saved,
    unsent: Vec<Change>,
    notice: Option<Notice>,
    has_quit: bool,
}

impl App {
    pub fn new(
        opening: Opening,
        mut settings: Settings,
        colours: Colours,
        saved: Saved,
        seed: u64,
    ) -> Self {
        settings.palette = settings.palette.or_else(|| Palette::named(saved.theme.as_deref()?));
        let (page, book, puzzle) = match opening {
            Opening::Setup => (Page::Setup, Book::built_in(), None),
            Opening::Puzzle(puzzle, view) => (Page::Views, Book::built_in(), Some((puzzle, view))),
            Opening::Book(book) => (Page::Book { over_views: false }, book, None),
        };
        let sample =
            Puzzle::new(&[3, 5], Goal::Target(4, Place::AnyPot)).expect("the sample is valid");
        let game = Game::open(sample.clone(), &Saved::default(), Company::Optimum, seed);
        let mut app = Self {
            page,
            overlay: None,
            setup: Setup::new(sample, None),
            shelf: Shelf::new(book, &saved),
            views: Views::new(
                Session {
                    game,
                    entry: None,
                    motion: None,
                    limit: settings.limit,
                    method: settings.method,
                },
                View::Play,
            ),
            has_opened_a_puzzle: false,
            worker: Worker::new(settings.limit),
            pressed: None,
            typed_paste: None,
            settings,
            colours,
            likes_coach: true,
            difficulty: 1,
            random: Random(seed),
            saved,
            unsent: Vec::new(),
            notice: None,
            has_quit: false,
        };
        if let Some((puzzle, view)) = puzzle {
            app.open_puzzle(*puzzle, None, view);
        }
        app.settle();
        app
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    #[cfg(test)]
    pub fn game(&self) -> &Game {
        &self.views.session.game
    }

    pub fn warn(&mut self, text: String) {
        self.notice = Some(Notice { text, time_left: WARNING_TIME });
    }

    pub fn hear_of(&mut self, help: HelpElsewhere) {
        let game = &mut self.views.session.game;
        if self.saved.adopt(help).is_some_and(|puzzle| puzzle.is_same_as(game.puzzle())) {
            game.note_help_elsewhere();
        }
    }

    /// Says something until the next key, unless a warning is showing.
    fn mention(&mut self, text: String) {
        self.notice.get_or_insert(Notice { text, time_left: Duration::ZERO });
    }

    fn context(&self) -> Context<'_> {
        Context {
            book: &self.shelf.book,
            saved: &self.saved,
            progress: self.worker.progress(),
            presenter: self.settings.presenter,
            hides_optimum: self.settings.hides_optimum
                || self.views.session.game.is_veiled()
                || self.saved.is_hidden(self.setup.puzzle()),
        }
    }

    /// The scopes of the screen itself, under any overlay.
    fn page_scopes(&self) -> Vec<Scope> {
        match self.page {
            Page::Setup => vec![Scope::Setup, Scope::Everywhere],
            Page::Book { .. } => vec![Scope::Book, Scope::Everywhere],
            Page::Views => [self.views.scopes(), &[Scope::Views, Scope::Everywhere]].concat(),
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
        self.await_paste(elapsed);
        if self.time_runs() {
            self.views.tick(elapsed);
            self.settle();
        }
    }

    /// How long until the picture changes by itself, if it will.
    pub fn next_change(&self) -> Option<Duration> {
        match &self.typed_paste {
            Some(paste) => Some(paste.time_left),
            None => self.views.next_change().filter(|_| self.time_runs()),
        }
    }

    /// Does a slice of whatever search the screen is waiting for, and says whether there was one.
    pub fn work(&mut self) -> bool {
        let question = match self.page {
            Page::Setup => self.setup.question(),
            Page::Book { .. } => None,
            Page::Views => self.views.question(),
        };
        let is_busy = question.is_some();
        match (self.worker.advance(question), self.page) {
            (None, _) => {}
            (Some(answer), Page::Setup) => self.setup.learn(answer),
            (Some(answer), _) => {
                self.views.learn(answer);
                self.settle();
            }
        }
        is_busy
    }

    /// Follows up whatever a key, the clock or a search has just done.
    fn settle(&mut self) {
        if self.page == Page::Views {
            match self.views.shows() {
                Shown::Nothing => {}
                Shown::Way => self.views.session.game.note_help(),
                Shown::Answer => self.views.session.game.reveal(),
            }
        }
        // The chapter's stars are drawn from what is saved.
        if self.views.session.game.is_solved() {
            self.record_game();
        }
        // A move must not be left half drawn while time stands still.
        if !(self.settings.animation && self.time_runs()) {
            self.views.session.motion = None;
        }
    }

    fn record(&mut self, change: Change) {
        self.saved.apply(&change);
        self.unsent.push(change);
    }

    fn record_game(&mut self) {
        for change in self.views.session.game.take_changes() {
            self.record(change);
        }
    }

    /// What has to be saved since this was last asked.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.record_game();
        std::mem::take(&mut self.unsent)
    }
}
