//! Going from page to page, and from puzzle to puzzle.

use super::overlay::{DIFFICULTIES, Overlay};
use super::views::Views;
use super::{App, Page, Settings, View};
use crate::book::{Chapter, Entry, Generator, Request};
use crate::game::{Company, Game};
use crate::progress::Change;
use crate::puzzle::Puzzle;
use crate::solve::{Limit, Work};
use crate::tui::action::Action;
use crate::tui::screens::Setup;
use crate::tui::session::Session;

impl App {
    pub(super) fn go(&mut self, page: Page) {
        self.record_game();
        self.views.pause();
        self.page = page;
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
        let company = match &entry {
            _ if self.settings.hides_optimum => Company::Veil,
            Some(entry) if entry.hides_optimum => Company::Veil,
            None if self.likes_coach && !self.settings.presenter => Company::Coach,
            _ => Company::Optimum,
        };
        let game = Game::open(puzzle, &self.saved, company, self.random.next());
        let Settings { limit, method, .. } = self.settings;
        self.views = Views::new(Session { game, entry, motion: None, limit, method }, view);
        self.has_opened_a_puzzle = true;
    }

    fn return_to_play(&mut self) {
        self.views.show(View::Play);
        self.go(Page::Views);
    }

    /// Opens Setup's puzzle, along with whatever Setup has found out about it.
    pub(super) fn open_from_setup(&mut self) {
        let Some(puzzle) = self.setup.submit() else { return };
        let open = self.views.session.puzzle();
        if self.has_opened_a_puzzle && puzzle == *open {
            self.return_to_play();
        } else if self.views.session.game.is_veiled() && puzzle.is_same_as(open) {
            // A new unit must not be a way round the veil.
            self.record(Change::Hidden(puzzle.clone()));
            self.begin(puzzle.clone(), None, View::Play);
        } else {
            self.begin(puzzle.clone(), None, View::Play);
        }
        if let Some(outcome) = self.setup.outcome() {
            self.views.session.game.learn(*puzzle.start(), outcome.clone());
        }
    }

    /// Goes to Setup to edit the open puzzle. A draft that was left there is kept only by Esc.
    pub(super) fn edit(&mut self, keep_draft: bool) {
        let game = &self.views.session.game;
        if !keep_draft || self.setup.shows(game.puzzle()) {
            self.setup = Setup::new(game.puzzle().clone(), game.coach().outcome());
        }
        self.go(Page::Setup);
    }

    pub(super) fn open_entry(&mut self) {
        let (entry, session) = (self.shelf.entry().clone(), &self.views.session);
        if session.entry.as_ref() == Some(&entry) && !session.game.is_solved() {
            self.return_to_play();
        } else {
            self.open_puzzle(entry.puzzle.clone(), Some(entry), View::Play);
        }
    }

    pub(super) fn next_puzzle(&mut self) {
        let Some(entry) = &self.views.session.entry else {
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

    pub(super) fn open_new(&mut self, difficulty: usize) {
        let level = &DIFFICULTIES[difficulty];
        self.difficulty = difficulty;
        // Two are made, so that one is sure to differ from the open puzzle.
        let request = Request {
            count: 2,
            pots: level.pots,
            moves: level.moves.clone(),
            capacities: 2..=level.max_capacity,
            seed: self.random.next(),
            limit: Limit::Memory,
        };
        let mut made = Generator::new(request).finish(|_| {}).into_iter().flatten();
        if let Some(puzzle) = made.find(|puzzle| puzzle != self.views.session.puzzle()) {
            self.open_puzzle(puzzle, None, View::Play);
        }
    }

    /// The saved game that Setup offers: the latest, until some puzzle has been opened.
    pub(super) fn resumable(&self) -> Option<(Puzzle, u64)> {
        let puzzle = self.saved.latest_puzzle().filter(|_| !self.has_opened_a_puzzle)?;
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
