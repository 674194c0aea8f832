//! The book: chapters of puzzles, with a preview and how far the player has got.

use crate::book::{Book, Entry};
use crate::progress::{Saved, Status};
use crate::text::{capitalised, counted, joined};
use crate::tui::action::Action;
use crate::tui::session::standing_mark;
use crate::tui::theme::Tone;
use crate::tui::widgets::{Canvas, Remark, Scene, width, window_start};
use crate::words;

const LIST_WIDTH: i32 = 29;

pub struct Shelf {
    pub book: Book,
    pub cursor: usize,
}

impl Shelf {
    /// Opens where the player left off: at the first unsolved puzzle from the last one opened.
    pub fn new(book: Book, saved: &Saved) -> Self {
        let entries = &book.entries;
        let bookmark =
            entries.iter().position(|entry| saved.is_bookmark(&entry.puzzle)).unwrap_or(0);
        let mut onwards = (bookmark..entries.len()).chain(0..bookmark);
        let unsolved = onwards.find(|index| saved.standing(&entries[*index].puzzle).is_none());
        Self { cursor: unsolved.unwrap_or(bookmark), book }
    }

    pub fn entry(&self) -> &Entry {
        &self.book.entries[self.cursor]
    }

    pub fn update(&mut self, action: Action) {
        let mut firsts = self.book.chapters.iter().map(|chapter| chapter.first);
        let wanted = match action {
            Action::Row(index) => index as usize,
            Action::Vertical(by) | Action::Scroll(by) => {
                self.cursor.saturating_add_signed(by.into())
            }
            Action::Horizontal(..0) => firsts.rfind(|first| *first < self.cursor).unwrap_or(0),
            Action::Horizontal(_) => {
                firsts.find(|first| *first > self.cursor).unwrap_or(usize::MAX)
            }
            Action::First => 0,
            Action::Last => usize::MAX,
            _ => self.cursor,
        };
        self.cursor = wanted.min(self.book.entries.len() - 1);
    }

    pub fn summary(&self, saved: &Saved) -> String {
        let standings: Vec<_> =
            self.book.entries.iter().filter_map(|entry| saved.standing(&entry.puzzle)).collect();
        let stars = standings.iter().filter(|standing| standing.perfect).count();
        format!(
            "{} of {} solved · {stars} ★ (best way, no help)",
            standings.len(),
            self.book.entries.len()
        )
    }

    pub fn remarks(&self) -> Vec<Remark> {
        let about = self
            .book
            .chapter_of(self.cursor)
            .map(|chapter| chapter.about.clone())
            .filter(|about| !about.is_empty());
        vec![(Tone::Plain, about.unwrap_or_else(|| words::setting(&self.entry().puzzle)))]
    }

    pub fn draw(&self, canvas: &mut Canvas, saved: &Saved) {
        let whole = canvas.width();
        let list_width = if whole < 64 { whole } else { LIST_WIDTH.max(whole / 4) };
        self.list(&mut canvas.pane(0, list_width), saved);
        if list_width < whole {
            canvas.divider(list_width);
            self.preview(&mut canvas.pane(list_width + 1, whole), saved);
        }
    }

    fn list(&self, canvas: &mut Canvas, saved: &Saved) {
        let theme = canvas.theme;
        // Each chapter takes a blank row, but for the first, and a row for its title.
        let chapters = &self.book.chapters;
        let spare = usize::from(chapters.first().is_some_and(|chapter| chapter.first == 0));
        let row = |entry: usize| {
            entry + 2 * chapters.partition_point(|chapter| chapter.first <= entry) - spare
        };
        let rows = row(self.book.entries.len() - 1) + 1;
        let top = window_start(row(self.cursor) as u64, rows as u64, canvas.height()) as i32;
        for (index, chapter) in chapters.iter().enumerate() {
            canvas.put(
                0,
                (chapter.first + 2 * index + 1 - spare) as i32 - top,
                &chapter.title,
                theme.strong,
            );
        }
        for (index, entry) in self.book.entries.iter().enumerate() {
            let y = row(index) as i32 - top;
            if (0..canvas.height()).contains(&y) {
                canvas.on_click_row(
                    y,
                    if index == self.cursor { Action::Confirm } else { Action::Row(index as u64) },
                );
                canvas.glyph(0, y, if index == self.cursor { '▸' } else { ' ' }, theme.accent);
                canvas.say(2, y, &standing_mark(saved, &entry.puzzle));
                canvas.put(
                    4,
                    y,
                    &entry.title,
                    if index == self.cursor { theme.accent } else { theme.text },
                );
            }
        }
    }

    fn preview(&self, canvas: &mut Canvas, saved: &Saved) {
        let (theme, entry) = (canvas.theme, self.entry());
        let (tone, mark) = standing_mark(saved, &entry.puzzle);
        let result = match saved.status(&entry.puzzle) {
            Status::Star(_) => format!("{mark} Perfect, without help"),
            Status::Solved(0) => format!("{mark} Solved"),
            Status::Solved(moves) => format!("{mark} Solved in {}", counted(moves, "move")),
            Status::Unfinished(moves) => format!("{mark} Left after {}", counted(moves, "move")),
            Status::Untried => "Untried".into(),
        };
        canvas.right(0, &result, theme.tone(tone));
        canvas.part(0, 0, canvas.width() - width(&result) - 2, 1).put(
            0,
            0,
            &entry.title,
            theme.strong,
        );

        let most = canvas.height() / 2;
        let mut words = canvas.part(0, 0, canvas.width(), most);
        let goal = [words::goal(&entry.puzzle)].into_iter().chain(words::rules(&entry.puzzle));
        let mut y = words.prose(1, &capitalised(&joined(goal, " · ")), theme.accent.not_bold());
        for (text, style) in [(&entry.story, theme.text), (&entry.credit, theme.muted)] {
            y = if text.is_empty() { y } else { words.prose(y, text, style) };
        }
        // Room for a long story and a credit even where there is none, so the pots keep their size.
        Scene::still(&entry.puzzle, *entry.puzzle.start())
            .draw(&mut canvas.below(y.max(5).min(most)));
        canvas.on_click(Action::Confirm);
    }
}
