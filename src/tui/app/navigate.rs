//! Going from page to page, and from puzzle to puzzle.

use super::overlay::{DIFFICULTIES, Overlay};
use super::views::Views;
use super::{App, Page, View};
use crate::book::{Book, Chapter, Entry, Request, generate};
use crate::game::{Coach, Unfinished};
use crate::puzzle::Puzzle;
use crate::solve::Limit;
use crate::tui::action::Action;
use crate::tui::screens::{Setup, Shelf};
use crate::tui::session::Session;

impl App {
    /// Turns to a page. The one left behind gives up its search, so that only one holds memory.
    pub(super) fn go(&mut self, page: Page) {
        self.record_game();
        if let Some(views) = self.open_views_mut().filter(|_| page != Page::Views) {
            views.leave();
            views.session.coach.rest();
        }
        if page != Page::Setup {
            self.setup.coach.rest();
        }
        self.page = page;
    }

    pub(super) fn open_book(&mut self) {
        self.shelf.get_or_insert_with(|| Shelf::new(Book::built_in(), &self.saved));
        if self.page != Page::Book {
            self.before_book = self.page;
        }
        self.go(Page::Book);
    }

    pub(super) fn open_puzzle(&mut self, puzzle: Puzzle, entry: Option<Entry>, view: View) {
        let coach = Coach::new(puzzle, self.settings.limit);
        self.setup = Setup::new(coach.without_search());
        self.begin(coach, entry, view);
    }

    /// Opens Setup's puzzle, along with whatever Setup has found out about it.
    pub(super) fn open_from_setup(&mut self) {
        if !self.setup.insist() {
            return;
        }
        let spare = self.setup.coach.without_search();
        let coach = std::mem::replace(&mut self.setup.coach, spare);
        match self.views.as_mut().filter(|views| views.session.puzzle() == coach.puzzle()) {
            Some(views) => {
                if views.session.coach.outcome().is_none() {
                    views.session.coach = coach;
                }
                views.show(View::Play);
                self.go(Page::Views);
            }
            None => self.begin(coach, None, View::Play),
        }
    }

    fn begin(&mut self, coach: Coach, entry: Option<Entry>, view: View) {
        self.go(Page::Views);
        let earlier = self.saved.game(coach.puzzle());
        let (coaching, helped) =
            (self.coaches(entry.is_some()), earlier.is_some_and(|game| game.helped));
        let session = Session { coach, coaching, helped, entry, motion: None };
        let mut views = Views::new(session, view);
        if let Some((_, line)) = earlier.and_then(Unfinished::replay) {
            views.play.offer(line);
        }
        self.views = Some(views);
    }

    /// Goes to Setup to edit the open puzzle. A draft that was left there is kept only by Esc.
    pub(super) fn edit(&mut self, keep_draft: bool) {
        if let Some(coach) = self.views.as_ref().map(|views| &views.session.coach)
            && (!keep_draft || self.setup.shows(coach.puzzle()))
        {
            self.setup = Setup::new(coach.without_search());
        }
        self.go(Page::Setup);
    }

    pub(super) fn open_entry(&mut self) {
        let Some(entry) = self.shelf.as_ref().map(|shelf| shelf.entry().clone()) else { return };
        let is_under_way = |views: &&mut Views| {
            views.session.entry.as_ref() == Some(&entry) && !views.play.is_solved(&views.session)
        };
        match self.views.as_mut().filter(is_under_way) {
            Some(views) => {
                views.show(View::Play);
                self.go(Page::Views);
            }
            None => self.open_puzzle(entry.puzzle.clone(), Some(entry), View::Play),
        }
    }

    /// The book's puzzle after the open one.
    pub(super) fn next_entry(&self) -> Option<&Entry> {
        let open = self.views.as_ref()?.session.entry.as_ref()?;
        self.shelf.as_ref()?.book.entries.get(open.number)
    }

    pub(super) fn next_puzzle(&mut self) {
        let is_from_book = self.views.as_ref().is_some_and(|views| views.session.entry.is_some());
        match (self.next_entry().map(|entry| entry.number - 1), &mut self.shelf) {
            (Some(index), Some(shelf)) => {
                shelf.cursor = index;
                let chapter = shelf.book.chapter_of(index).filter(|chapter| chapter.first == index);
                if let Some(Chapter { title, about, .. }) = chapter {
                    self.notice.get_or_insert((
                        format!("New chapter: {title} · {about}"),
                        Default::default(),
                    ));
                }
                self.open_entry();
            }
            _ if is_from_book => self.open_book(),
            _ => self.overlay = Some(Overlay::New(self.difficulty)),
        }
    }

    pub(super) fn open_new(&mut self, difficulty: usize) {
        let level = &DIFFICULTIES[difficulty];
        (self.difficulty, self.seed) = (difficulty, self.seed.wrapping_add(1));
        let request = Request {
            count: 2,
            pots: level.pots,
            moves: level.moves.clone(),
            max_capacity: level.max_capacity,
            seed: self.seed,
            limit: Limit::Memory,
        };
        // Two are made, so that one is sure to differ from the open puzzle.
        let open = self.views.as_ref().map(|views| views.session.puzzle());
        if let Some(puzzle) =
            generate(&request).into_iter().flatten().find(|puzzle| Some(puzzle) != open)
        {
            self.open_puzzle(puzzle, None, View::Play);
        }
    }

    /// The saved game that Setup offers: the latest, until some puzzle has been opened.
    pub(super) fn resumable(&self) -> Option<(Puzzle, u64)> {
        self.saved.latest_game().filter(|_| self.views.is_none())?.summary()
    }

    pub(super) fn resume(&mut self) {
        let Some((puzzle, _)) = self.resumable() else { return };
        let shelf = self.shelf.get_or_insert_with(|| Shelf::new(Book::built_in(), &self.saved));
        let in_book = shelf.book.entries.iter().position(|entry| entry.puzzle == puzzle);
        shelf.cursor = in_book.unwrap_or(shelf.cursor);
        let entry = in_book.map(|_| shelf.entry().clone());
        self.open_puzzle(puzzle, entry, View::Play);
        self.act(Action::Redo);
    }
}
