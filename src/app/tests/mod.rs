//! The app driven by keys and read from its screen, with no terminal and no clock.

mod book;
mod lessons;
mod monkey;
mod mouse;
mod play;
mod presenter;
mod progress;
mod screens;
mod secrets;
mod variants;
mod views;

use std::cell::Cell;
use std::time::Duration;

use jiff::civil::date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{App, Colours, Key, Mouse, Opening, Settings, View};
use crate::lab::Method;
use crate::progress::Saved;
use crate::solve::Limit;
use crate::testing::puzzle;

const TARTAGLIA: &str = "8 5 3 --levels 4,4,0 --start 8,0,0 --no-tap --no-drain";

const SETTINGS: Settings = Settings {
    method: Method::USUAL,
    palette: None,
    ascii: false,
    animation: false,
    mouse: true,
    hides_optimum: false,
    presenter: false,
    limit: Limit::States(200_000),
    today: date(2027, 3, 1),
};

struct Player {
    app: App,
    size: (u16, u16),
}

/// Keys are written as the docs write them: `f`, `Enter`, `→`.
fn key(name: &str) -> Key {
    match name {
        "↑" => Key::Up,
        "↓" => Key::Down,
        "←" => Key::Left,
        "→" => Key::Right,
        "Enter" => Key::Enter,
        "Tab" => Key::Tab,
        "Shift-Tab" => Key::BackTab,
        "Esc" => Key::Esc,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Backspace" => Key::Backspace,
        "Space" => Key::Char(' '),
        _ => Key::Char(name.parse().expect(name)),
    }
}

/// Each copy of the app in a test has a seed of its own, and the same one in every run.
fn next_seed() -> u64 {
    thread_local!(static SEED: Cell<u64> = const { Cell::new(0) });
    SEED.replace(SEED.get() + 1)
}

impl Player {
    fn with(opening: Opening, settings: Settings) -> Self {
        Self::returning(opening, settings, &Saved::default())
    }

    fn returning(opening: Opening, settings: Settings, saved: &Saved) -> Self {
        let mut player = Self {
            app: App::new(opening, settings, Colours::Many, saved.clone(), next_seed()),
            size: (80, 24),
        };
        player.press("");
        player
    }

    fn animated(name: &str, view: View) -> Self {
        Self::with(
            Opening::Puzzle(Box::new(puzzle(name)), view),
            Settings { animation: true, ..SETTINGS },
        )
    }

    fn setup() -> Self {
        Self::with(Opening::Setup, SETTINGS)
    }

    fn open(name: &str, view: View) -> Self {
        Self::with(Opening::Puzzle(Box::new(puzzle(name)), view), SETTINGS)
    }

    /// Presses each key, and lets any search finish after it.
    fn press(&mut self, keys: &str) -> &mut Self {
        while self.app.work() {}
        for name in keys.split_whitespace() {
            self.app.press(key(name));
            while self.app.work() {}
        }
        self
    }

    /// Saves as the event loop does after each frame.
    fn save(&mut self, saved: &mut Saved) -> &mut Self {
        self.app.take_changes().iter().for_each(|change| saved.apply(change));
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        (0..milliseconds / 25).for_each(|_| self.app.tick(Duration::from_millis(25)));
        self
    }

    fn sized(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = (width, height);
        self
    }

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.draw(&mut buffer);
        buffer
    }

    fn point(&mut self, mouse: Mouse) -> &mut Self {
        let hotspots = self.app.draw(&mut self.buffer());
        self.app.point(mouse, &hotspots);
        self.press("")
    }

    fn screen(&self) -> String {
        let symbol = |cell: &ratatui::buffer::Cell| match cell.symbol() {
            " " if cell.modifier == ratatui::style::Modifier::REVERSED => "█".to_owned(),
            symbol => symbol.to_owned(),
        };
        let buffer = self.buffer();
        let rows = buffer.content.chunks(usize::from(self.size.0).max(1));
        rows.map(|row| row.iter().map(symbol).collect::<String>().trim_end().to_owned() + "\n")
            .collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in:\n{}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in:\n{}", self.screen());
        self
    }
}
