//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture};
use crossterm::event::{EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

/// More than any real window. A terminal that reports a wilder size cannot exhaust memory.
const LARGEST: (u16, u16) = (1000, 400);

/// Many terminals send the wheel as ↑ and ↓ while they keep the mouse, which would make moves.
const STILL_WHEEL: &str = if cfg!(unix) { "\x1b[?1007s\x1b[?1007l" } else { "" };
const RESTORE_WHEEL: &str = if cfg!(unix) { "\x1b[?1007r" } else { "" };

/// The terminal, held until this is dropped.
pub struct Screen {
    /// `Terminal`'s own drop prints an error if the terminal has gone, and that print aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    has_mouse: bool,
}

/// Puts the terminal back as it was. Errors are ignored: there may be no terminal left to tell.
pub fn leave() {
    // Raw mode goes first, since the writes below can block.
    _ = terminal::disable_raw_mode();
    _ = execute!(io::stdout(), DisableBracketedPaste);
    _ = execute!(io::stdout(), DisableMouseCapture, style::Print(RESTORE_WHEEL));
    _ = execute!(
        io::stdout(),
        EndSynchronizedUpdate,
        style::ResetColor,
        LeaveAlternateScreen,
        cursor::Show
    );
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let mut screen = Self {
            terminal: ManuallyDrop::new(Terminal::with_options(backend, options)?),
            has_mouse: false,
        };
        screen.enter()?;
        Ok(screen)
    }

    /// Takes the terminal, afresh if a shell has had it in the meantime.
    pub fn enter(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        // Older Windows consoles have no bracketed paste, and the app works without it.
        _ = execute!(io::stdout(), EnableBracketedPaste);
        execute!(io::stdout(), style::Print(STILL_WHEEL))?;
        self.has_mouse = false;
        self.refit()
    }

    /// Starts again from a blank screen of the window's size.
    pub fn refit(&mut self) -> io::Result<()> {
        let (width, height) = terminal::size().unwrap_or_default();
        self.terminal.resize(Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1)))?;
        queue!(self.terminal.backend_mut(), Clear(ClearType::All))
    }

    /// Takes the mouse from the terminal, or gives it back so that text can be selected.
    pub fn capture_mouse(&mut self, is_wanted: bool) {
        // The app works without a mouse, so a console that refuses is no fault.
        match (std::mem::replace(&mut self.has_mouse, is_wanted), is_wanted) {
            (false, true) => _ = execute!(io::stdout(), EnableMouseCapture),
            (true, false) => _ = execute!(io::stdout(), DisableMouseCapture),
            _ => {}
        }
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        paint(self.terminal.current_buffer_mut());
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        self.terminal.flush()?;
        self.terminal.swap_buffers();
        queue!(self.terminal.backend_mut(), EndSynchronizedUpdate)?;
        self.terminal.backend_mut().flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // After a panic the hook has already left, and leaving twice would move the cursor.
        if !std::thread::panicking() {
            leave();
        }
    }
}
