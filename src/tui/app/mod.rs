//! The app's state, and what the event loop can ask of it.

mod draw;
mod navigate;
mod overlay;
mod update;
mod views;

use std::time::Duration;

pub use views::View;

use super::keymap::Scope;
use super::screens::{Setup, Shelf};
use super::theme::{Colours, Palette, Theme};
use crate::book::Book;
use crate::game::{Change, Coach, Saved};
use crate::puzzle::{Goal, Place, Puzzle};
use crate::solve::Limit;
use overlay::Overlay;
use views::Views;

/// How long a notice stays before a key clears it, so that quick hands do not miss it.
const NOTICE_TIME: Duration = Duration::from_secs(5);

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
    pub limit: Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Setup,
    Book,
    Views,
}

pub struct App {
    page: Page,
    /// Where Esc goes from the book.
    before_book: Page,
    overlay: Option<Overlay>,
    setup: Setup,
    shelf: Option<Shelf>,
    views: Option<Views>,

    settings: Settings,
    colours: Colours,
    /// Whether the coach starts on for a puzzle that is not from a book.
    likes_coach: bool,
    difficulty: usize,
    seed: u64,

    saved: Saved,
    unsent: Vec<Change>,
    /// A word from the app itself, and how long it must still stay.
    notice: Option<(String, Duration)>,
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
        let sample =
            Puzzle::new(&[3, 5], Goal::Target(4, Place::AnyPot)).expect("the sample is valid");
        let mut app = Self {
            page: Page::Setup,
            before_book: Page::Setup,
            overlay: None,
            setup: Setup::new(Coach::new(sample, settings.limit)),
            shelf: None,
            views: None,
            settings,
            colours,
            likes_coach: true,
            difficulty: 1,
            seed,
            saved,
            unsent: Vec::new(),
            notice: None,
            has_quit: false,
        };
        match opening {
            Opening::Setup => {}
            Opening::Puzzle(puzzle, view) => app.open_puzzle(*puzzle, None, view),
            Opening::Book(book) => {
                (app.shelf, app.page) = (Some(Shelf::new(book, &app.saved)), Page::Book)
            }
        }
        app.settle();
        app
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The game being played by hand.
    #[cfg(test)]
    pub fn game(&self) -> Option<(&Puzzle, &crate::game::Line)> {
        self.views.as_ref().map(|views| (views.session.puzzle(), views.play.line()))
    }

    pub fn notify(&mut self, text: String) {
        self.notice = Some((text, NOTICE_TIME));
    }

    /// The views, while they are on screen.
    fn open_views(&self) -> Option<&Views> {
        self.views.as_ref().filter(|_| self.page == Page::Views)
    }

    fn open_views_mut(&mut self) -> Option<&mut Views> {
        self.views.as_mut().filter(|_| self.page == Page::Views)
    }

    /// Whether the coach is on until the player says otherwise.
    fn coaches(&self, is_from_book: bool) -> bool {
        self.likes_coach && !is_from_book && !self.settings.presenter
    }

    fn theme(&self) -> Theme {
        Theme::new(self.settings.palette.unwrap_or_default(), self.colours, self.settings.ascii)
    }

    /// The scopes of the screen itself, under any overlay.
    fn page_scopes(&self) -> Vec<Scope> {
        match (self.open_views(), self.page) {
            (Some(views), _) => [views.scopes(), &[Scope::Views, Scope::Everywhere]].concat(),
            (None, Page::Book) => vec![Scope::Book, Scope::Everywhere],
            (None, _) => vec![Scope::Setup, Scope::Everywhere],
        }
    }

    fn scopes(&self) -> Vec<Scope> {
        self.overlay
            .as_ref()
            .map_or_else(|| self.page_scopes(), |overlay| vec![overlay.scope(), Scope::Everywhere])
    }

    /// Lets time pass. Playing waits while an overlay is open.
    pub fn tick(&mut self, elapsed: Duration) {
        if let Some((_, left)) = &mut self.notice {
            *left = left.saturating_sub(elapsed);
        }
        if self.overlay.is_none()
            && let Some(views) = self.open_views_mut()
        {
            views.tick(elapsed);
            self.settle();
        }
    }

    /// How long until the picture changes by itself, if it will.
    pub fn next_change(&self) -> Option<Duration> {
        self.open_views().filter(|_| self.overlay.is_none())?.next_change()
    }

    /// Does a slice of whatever search the screen is waiting for, and says whether there was one.
    pub fn work(&mut self) -> bool {
        match self.page {
            Page::Setup => {
                let start = *self.setup.coach.puzzle().start();
                self.setup.coach.study(&start)
            }
            Page::Book => false,
            Page::Views => self.views.as_mut().is_some_and(Views::work),
        }
    }

    /// Follows up whatever a key or the clock has just done.
    fn settle(&mut self) {
        // Time stands still under an overlay, so a move must not be left half drawn there.
        let animation = self.settings.animation && self.overlay.is_none();
        let Some(views) = self.open_views_mut() else { return };
        views.note_help();
        views.session.motion = views.session.motion.filter(|_| animation);
        // A result is recorded at once, since the next key may undo it. Other changes can wait.
        if views.play.is_solved(&views.session) {
            self.record_game();
        }
    }

    fn record(&mut self, change: Change) {
        self.saved.apply(&change);
        self.unsent.push(change);
    }

    fn record_game(&mut self) {
        if let Some(change) =
            self.views.as_mut().and_then(|views| views.play.take_change(&views.session))
        {
            self.record(change);
        }
    }

    /// What has to be saved since this was last asked.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.record_game();
        std::mem::take(&mut self.unsent)
    }
}
