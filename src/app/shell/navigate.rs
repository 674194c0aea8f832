//! Going from page to page, and from puzzle to puzzle.

use super::overlay::{DIFFICULTIES, Overlay};
use super::views::Views;
use super::{App, Page, View};
use crate::app::controls::Action;
use crate::app::screens::Setup;
use crate::app::session::Session;
use crate::book::{Chapter, Entry};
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

    pub(super) fn open_puzzle(&mut self, puzzle: Puzzle, entry: Option<Entry>, view: View) {
        self.setup = Setup::new(puzzle.clone(), None);
        self.begin(puzzle, entry, view);
    }

    fn begin(&mut self, puzzle: Puzzle, entry: Option<Entry>, view: View) {
        self.go(Page::Views);
        if entry.is_some() {
            self.record(Change::Bookmark(puzzle.clone()));
        }
        // The same puzzle in another unit must not be a way round the veil.
        let is_veiled = |open: &Session| open.game.is_veiled() && open.puzzle().is_same_as(&puzzle);
        let company = match &entry {
            _ if self.settings.hides_optimum || self.session().is_some_and(is_veiled) => {
                Company::Veil
            }
            Some(entry) if entry.hides_optimum => Company::Veil,
            None if self.likes_coach && !self.settings.presenter => Company::Coach,
            _ => Company::Optimum,
        };
        let game = Game::open(puzzle, &self.saved, company, self.random.next());
        self.views =
            Some(Views::new(Session { game, entry, motion: None }, view, self.settings.method));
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
            self.begin(puzzle.clone(), None, View::Play);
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

    pub(super) fn open_entry(&mut self) {
        let entry = self.shelf.entry().clone();
        let is_in_play =
            |open: &Session| open.entry.as_ref() == Some(&entry) && !open.game.is_solved();
        if self.session().is_some_and(is_in_play) {
            self.return_to_play();
        } else {
            self.open_puzzle(entry.puzzle.clone(), Some(entry), View::Play);
        }
    }

    pub(super) fn next_puzzle(&mut self) {
        let Some(entry) = self.session().and_then(|open| open.entry.as_ref()) else {
            self.overlay = Some(Overlay::New(self.difficulty));
            return;
        };
        let next = entry.number;
        if next == self.shelf.book.entries.len() {
            return self.open_book();
        }
        self.shelf.cursor = next;
        if let Some(Chapter { title, about, first }) = self.shelf.book.chapter_of(next)
            && *first == next
        {
            self.mention(format!("New chapter: {title} · {about}"));
        }
        self.open_entry();
    }

    pub(super) fn make_new(&mut self, difficulty: usize) {
        self.difficulty = difficulty;
        self.overlay = Some(Overlay::Making(DIFFICULTIES[difficulty].request(self.random.next())));
    }

    pub(super) fn open_one_of(&mut self, mut puzzles: Vec<Puzzle>) {
        self.overlay = None;
        puzzles.retain(|puzzle| self.session().is_none_or(|open| open.puzzle() != puzzle));
        if let Some(puzzle) = puzzles.pop() {
            self.open_puzzle(puzzle, None, View::Play);
        }
    }

    /// The saved game that Setup offers: the latest, until some puzzle has been opened.
    pub(super) fn resumable(&self) -> Option<(Puzzle, u64)> {
        let puzzle = self.saved.latest_puzzle().filter(|_| self.views.is_none())?;
        let moves = self.saved.games(&puzzle).first()?.made();
        Some((puzzle, moves))
    }

    pub(super) fn resume(&mut self) {
        let Some((puzzle, _)) = self.resumable() else { return };
        match self.shelf.book.entries.iter().position(|entry| entry.puzzle.is_same_as(&puzzle)) {
            Some(index) => {
                self.shelf.cursor = index;
                self.open_entry();
            }
            None => self.open_puzzle(puzzle, None, View::Play),
        }
        self.act(Action::Redo);
    }
}
