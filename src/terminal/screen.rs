//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture};
use crossterm::event::{EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{Command, cursor, execute, queue, style, terminal};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::repaint::repaint;
use super::system;

/// More than any real window. A terminal that reports a wilder size cannot exhaust memory.
const LARGEST: (u16, u16) = (1000, 400);

/// Many terminals send the wheel as ↑ and ↓ while they keep the mouse, which would make moves.
/// Several cannot save and restore this mode, so it is left on, as most have it.
const STILL_WHEEL: &str = if cfg!(unix) { "\x1b[?1007l" } else { "" };
const FREE_WHEEL: &str = if cfg!(unix) { "\x1b[?1007h" } else { "" };

/// Whether the app has the terminal. Panics and signals give it back from any thread.
static IS_HELD: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
enum MouseOwner {
    Undecided,
    App,
    Terminal,
}

/// The terminal, held until this is dropped.
pub struct Screen {
    out: BufWriter<Stdout>,
    shown: Buffer,
    next: Buffer,
    mouse: MouseOwner,
}

/// Puts the terminal back as it was. Errors are ignored: there may be no terminal left to tell.
pub fn leave() {
    if !IS_HELD.swap(false, Ordering::SeqCst) || system::is_in_background() {
        return;
    }
    // Raw mode goes first, since the writes below can block.
    _ = terminal::disable_raw_mode();
    _ = execute!(io::stdout(), DisableBracketedPaste);
    _ = execute!(io::stdout(), DisableMouseCapture, style::Print(FREE_WHEEL));
    // On Windows that has put back the mode that it saved, which was raw.
    _ = terminal::disable_raw_mode();
    // GNU screen has no alternate screen by default, and would leave the prompt in the picture.
    _ = execute!(io::stdout(), style::ResetColor, Clear(ClearType::All), cursor::MoveTo(0, 0));
    _ = queue_escape(&mut io::stdout(), LeaveAlternateScreen);
    _ = execute!(io::stdout(), cursor::Show);
}

/// For what works only as an escape sequence. A legacy Windows console would print it, or show a
/// second buffer that standard output does not lead to.
fn queue_escape(out: &mut impl Write, command: impl Command) -> io::Result<()> {
    if system::understands_escapes() { queue!(out, command) } else { Ok(()) }
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        let out = BufWriter::with_capacity(1 << 16, io::stdout());
        let mut screen = Self {
            out,
            shown: Buffer::default(),
            next: Buffer::default(),
            mouse: MouseOwner::Undecided,
        };
        screen.enter()?;
        Ok(screen)
    }

    pub fn is_held(&self) -> bool {
        IS_HELD.load(Ordering::SeqCst)
    }

    /// Takes the terminal, afresh if a shell has had it in the meantime.
    pub fn enter(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        IS_HELD.store(true, Ordering::SeqCst);
        system::stop_reads_waiting()?;
        queue_escape(&mut io::stdout(), EnterAlternateScreen)?;
        execute!(io::stdout(), cursor::Hide)?;
        // Older Windows consoles have no bracketed paste, and the app works without it.
        _ = execute!(io::stdout(), EnableBracketedPaste);
        self.mouse = MouseOwner::Undecided;
        self.refit()
    }

    /// Starts again from a blank screen of the window's size.
    pub fn refit(&mut self) -> io::Result<()> {
        let (width, height) = terminal::size().unwrap_or_default();
        self.shown = Buffer::empty(Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1)));
        self.next = self.shown.clone();
        queue!(self.out, Clear(ClearType::All))
    }

    /// Takes the mouse from the terminal, or gives it back so that text can be selected.
    pub fn capture_mouse(&mut self, is_wanted: bool) {
        let owner = if is_wanted { MouseOwner::App } else { MouseOwner::Terminal };
        if std::mem::replace(&mut self.mouse, owner) == owner {
            return;
        }
        // The app works without a mouse, so a console that refuses is no fault.
        _ = match owner {
            MouseOwner::App => execute!(io::stdout(), EnableMouseCapture, style::Print(FREE_WHEEL)),
            _ => execute!(io::stdout(), style::Print(STILL_WHEEL), DisableMouseCapture),
        };
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        paint(&mut self.next);
        queue_escape(&mut self.out, BeginSynchronizedUpdate)?;
        repaint(&mut self.out, &self.shown, &self.next)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        queue_escape(&mut self.out, EndSynchronizedUpdate)?;
        self.out.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = self.out.flush();
        leave();
    }
}
