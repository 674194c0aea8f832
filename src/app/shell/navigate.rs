//! Going from page to page, and from puzzle to puzzle.

use super::draft::Draft;
use super::overlay::Overlay;
use super::views::Views;
use super::wish::Wish;
use super::{App, Opening, Page, View};
use crate::app::controls::Action;
use crate::app::screens::Setup;
use crate::app::session::{Origin, Session};
use crate::book::Daily;
use crate::game::{Company, Game};
use crate::progress::Change;
use crate::puzzle::Puzzle;

impl App {
    pub(super) fn go(&mut self, page: Page) {
        self.record_game();
        self.views.iter_mut().for_each(Views::pause);
        self.page = page;
    }

    fn session(&self) -> Option<&Session> {
        self.views.as_ref().map(|views| &views.session)
    }

    pub(super) fn open_book(&mut self) {
        if !matches!(self.page, Page::Book { .. }) {
            self.go(Page::Book { over_views: self.page == Page::Views });
        }
    }

    pub(super) fn open_puzzle(&mut self, puzzle: Puzzle, origin: Origin, view: View) {
        self.setup = Setup::new(puzzle.clone(), None);
        self.begin(puzzle, origin, view);
    }

    fn begin(&mut self, puzzle: Puzzle, origin: Origin, view: View) {
        self.go(Page::Views);
        if let Origin::Book { .. } = origin {
            self.record(Change::Bookmark(puzzle.clone()));
        }
        // The same puzzle in another unit must not be a way round the veil.
        let is_veiled = |open: &Session| open.game.is_veiled() && open.puzzle().is_same_as(&puzzle);
        let company = match origin.entry() {
            _ if self.settings.hides_optimum || self.session().is_some_and(is_veiled) => {
                Company::Veil
            }
            Some(entry) if entry.hides_optimum => Company::Veil,
            None if self.saved.coach && !self.settings.presenter => Company::Coach,
            _ => Company::Optimum,
        };
        let game = Game::open(puzzle, &self.saved, company, self.random.next());
        self.views =
            Some(Views::new(Session { game, origin, motion: None }, view, self.settings.method));
    }

    fn return_to_play(&mut self) {
        self.views.iter_mut().for_each(|views| views.show(View::Play));
        self.go(Page::Views);
    }

    /// Opens Setup's puzzle, along with whatever Setup has found out about it.
    pub(super) fn open_from_setup(&mut self) {
        let Some(puzzle) = self.setup.submit() else { return };
        if self.session().is_some_and(|open| *open.puzzle() == puzzle) {
            self.return_to_play();
        } else {
            self.begin(puzzle.clone(), Origin::Player, View::Play);
        }
        if let (Some(outcome), Some(views)) = (self.setup.outcome(), &mut self.views) {
            views.session.game.learn(*puzzle.start(), outcome.clone());
        }
    }

    /// Goes to Setup to edit the open puzzle. A draft that was left there is kept only by Esc.
    pub(super) fn edit(&mut self, keep_draft: bool) {
        if let Some(Session { game, .. }) = self.session()
            && (!keep_draft || self.setup.shows(game.puzzle()))
        {
            self.setup = Setup::new(game.puzzle().clone(), game.coach().outcome());
        }
        self.go(Page::Setup);
    }

    /// Opens a puzzle that has a title, or goes back to it if it is in play.
    fn open_titled(&mut self, origin: Origin) {
        let Some(entry) = origin.entry() else { return };
        let is_in_play = |open: &Session| open.entry() == Some(entry) && !open.game.is_solved();
        if self.session().is_some_and(is_in_play) {
            self.return_to_play();
        } else {
            self.open_puzzle(entry.puzzle.clone(), origin, View::Play);
        }
    }

    pub(super) fn open_entry(&mut self) {
        let entry = self.shelf.entry().clone();
        let was_unsolved = self.saved.standing(&entry.puzzle).is_none();
        let (book, index) = (&self.shelf.book, self.shelf.cursor);
        let last = &book.entries[book.chapter_span(index).end - 1];
        let holds_score = book.chapter_of(index).is_some_and(|chapter| chapter.holds_scores)
            && *last != entry
            && self.saved.standing(&last.puzzle).is_none();
        self.open_titled(Origin::Book { entry, was_unsolved, holds_score });
    }

    pub(super) fn open_daily(&mut self, daily: Daily) {
        self.open_titled(Origin::Daily { was_today: daily.date == self.today.date, daily });
    }

    pub(super) fn open_new(&mut self, wish: Wish) {
        self.wish = wish;
        let entry = self.take_draft(wish).finish(&mut self.random);
        self.open_titled(Origin::Setter(entry));
    }

    /// Does a slice of setting what the menu of `n` would give, and says whether there was any.
    pub(super) fn draft_ahead(&mut self) -> bool {
        let Some(Overlay::New(wish)) = self.overlay else { return false };
        let draft = self.take_draft(wish);
        self.draft.insert(draft).advance(&mut self.random)
    }

    fn take_draft(&mut self, wish: Wish) -> Draft {
        let open = self.session().map_or(&[][..], |open| open.puzzle().capacities()).to_vec();
        let draft = self.draft.take().filter(|draft| draft.wish == wish);
        draft.unwrap_or_else(|| Draft::new(wish, open, &mut self.random))
    }

    /// Goes on from a solved puzzle. A chapter ends at its last puzzle, and with its last gap.
    pub(super) fn next_puzzle(&mut self) {
        let Some(Origin::Book { entry, was_unsolved, .. }) =
            self.session().map(|open| &open.origin)
        else {
            self.overlay = Some(Overlay::New(self.wish));
            return;
        };
        let (book, index) = (&self.shelf.book, entry.number - 1);
        let span = book.chapter_span(index);
        let chapter = book.entries[span.clone()].iter().map(|entry| &entry.puzzle);
        let fills_last_gap = *was_unsolved && self.saved.tally(chapter).solved == span.len();
        if index + 1 == span.end || fills_last_gap {
            self.overlay = Some(Overlay::ChapterEnd(index));
        } else {
            self.turn_to(index + 1);
        }
    }

    /// Opens an entry of the book, or past the last the book itself.
    pub(super) fn turn_to(&mut self, index: usize) {
        if index < self.shelf.book.entries.len() {
            self.shelf.cursor = index;
            self.open_entry();
        } else {
            self.open_book();
        }
    }

    fn place_in_book(&self, puzzle: &Puzzle) -> Option<usize> {
        self.shelf.book.puzzles().position(|other| other.is_same_as(puzzle))
    }

    /// Opens a puzzle with the story and the secrets that the book gives it, if the book has it.
    pub fn open_as_in_book(&mut self, puzzle: Puzzle, view: View) {
        let Some(index) = self.place_in_book(&puzzle) else {
            return self.open(Opening::Puzzle(puzzle.into(), view));
        };
        self.turn_to(index);
        self.views.iter_mut().for_each(|views| views.show(view));
        self.follow_up();
    }

    /// The saved game that Setup offers: the latest, until some puzzle has been opened.
    pub(super) fn resumable(&self) -> Option<(Puzzle, u64)> {
        let puzzle = self.saved.latest_puzzle().filter(|_| self.views.is_none())?;
        let moves = self.saved.games(&puzzle).first()?.made();
        Some((puzzle, moves))
    }

    pub(super) fn resume(&mut self) {
        let Some((puzzle, _)) = self.resumable() else { return };
        match self.place_in_book(&puzzle) {
            Some(index) => self.turn_to(index),
            None if self.today.entry.puzzle == puzzle => self.open_daily(self.today.clone()),
            None => self.open_puzzle(puzzle, Origin::Player, View::Play),
        }
        self.act(Action::Redo);
    }
}
