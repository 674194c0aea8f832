//! The loop that feeds the app input, time and spare moments. Nothing else reads the clock.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, MouseButton, MouseEventKind};

use super::demand::Demand;
use super::keys::KeyReader;
use super::screen::{self, Screen};
use super::{abilities, system};
use crate::app::{App, Hotspots, Key, Mouse, Opening, Settings};
use crate::storage::{ProgressFile, Saver, SaverNews, fresh_seed, today};

/// How long a search may run between looks at the keyboard.
const WORK_SLICE: Duration = Duration::from_micros(400);
/// How often a search's progress is redrawn, and the longest that a flood of input holds up a frame.
const REFRESH: Duration = Duration::from_millis(100);
/// How often to check that the terminal is still there. It can vanish without a signal.
const WATCHDOG: Duration = Duration::from_millis(500);

enum Input {
    Terminal(Event),
    Mouse(Mouse),
    Saving(SaverNews),
    System(Demand),
    TerminalGone,
}

/// Runs the app until the user quits, a signal ends it or the terminal goes.
pub fn run(opening: Opening, settings: Settings) -> io::Result<()> {
    // Bounded, so that a flood of keys waits in the terminal rather than in memory.
    let (sender, inputs) = sync_channel(4096);
    let store = ProgressFile::for_user();
    let loaded = store.load();
    let warning = loaded.as_ref().err().map(|error| error.warning());
    let colours = abilities::colours(settings.palette.is_some());
    let saved = loaded.unwrap_or_default();
    let mut app = App::new(opening, settings, colours, saved.clone(), fresh_seed());
    if let Some(warning) = warning {
        app.warn(warning);
    }
    let notices = sender.clone();
    let saver = Saver::start(store, saved, move |news| _ = notices.try_send(Input::Saving(news)));

    let demands = sender.clone();
    system::watch_signals(move |demand| _ = demands.send(Input::System(demand)), screen::leave)?;
    let screen = Screen::open()?;
    thread::spawn(move || read_terminal(&sender));

    let mut driver = Driver {
        app,
        screen,
        saver,
        keys: KeyReader::default(),
        hotspots: Hotspots::default(),
        signal: None,
    };
    let ended = driver.run(&inputs);
    driver.save();
    // The terminal is given back before the saver is waited for.
    drop(driver.screen);
    if let Err(unsaved) = driver.saver.finish() {
        _ = writeln!(io::stderr(), "pots: {}", unsaved.warning());
    }
    if let Some(signal) = driver.signal {
        _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    // A write to a terminal that has gone fails, and there is nobody left to tell.
    ended.or_else(|error| if io::stdout().is_terminal() { Err(error) } else { Ok(()) })
}

fn read_terminal(sender: &SyncSender<Input>) {
    while let Ok(event) = event::read() {
        let input = match event {
            Event::Mouse(mouse) => Input::Mouse(match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Mouse::Press(mouse.column, mouse.row),
                MouseEventKind::Up(MouseButton::Left) => Mouse::Release(mouse.column, mouse.row),
                MouseEventKind::ScrollUp => Mouse::Wheel(-1),
                MouseEventKind::ScrollDown => Mouse::Wheel(1),
                // A mouse that only moves is not worth a frame.
                _ => continue,
            }),
            event => Input::Terminal(event),
        };
        if sender.send(input).is_err() {
            return;
        }
    }
    _ = sender.send(Input::TerminalGone);
}

struct Driver {
    screen: Screen,
    saver: Saver,
    app: App,
    keys: KeyReader,
    hotspots: Hotspots,
    signal: Option<i32>,
}

impl Driver {
    fn run(&mut self, inputs: &Receiver<Input>) -> io::Result<()> {
        let mut clock = Instant::now();
        let mut next_frame = Some(clock);
        let mut was_busy = false;
        while io::stdin().is_terminal() {
            if !self.screen.is_held() {
                // A shell sends no signal when it brings a running job to the foreground.
                next_frame = self.resume()?.then_some(clock);
            } else if next_frame.is_some_and(|due| due <= Instant::now()) {
                self.draw()?;
                self.save();
                next_frame = self.app.next_change().map(|wait| clock + wait);
            }

            let busy = self.work();
            if busy {
                next_frame = next_frame.into_iter().chain([clock + REFRESH]).min();
            } else if was_busy {
                next_frame = Some(clock);
            }
            was_busy = busy;

            let until_frame =
                next_frame.map_or(WATCHDOG, |due| due.saturating_duration_since(Instant::now()));
            let first = inputs
                .recv_timeout(if busy { Duration::ZERO } else { until_frame.min(WATCHDOG) })
                .ok();
            let before = std::mem::replace(&mut clock, Instant::now());
            self.app.tick(clock - before);
            if !busy && self.app.set_date(today()) {
                next_frame = Some(clock);
            }

            // Everything that is waiting is handled before the next frame is drawn.
            for (earlier, input) in first.into_iter().chain(inputs.try_iter()).enumerate() {
                // But a click must find what is there now, which an earlier input may have changed.
                let is_click = matches!(input, Input::Mouse(Mouse::Press(..) | Mouse::Release(..)));
                if is_click && earlier > 0 && self.screen.is_held() {
                    self.draw()?;
                }
                next_frame = Some(clock);
                if self.handle(input)?.is_break() {
                    return Ok(());
                } else if clock.elapsed() > REFRESH {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Gives the app a spare moment, and says whether it had any use for it.
    fn work(&mut self) -> bool {
        let end = Instant::now() + WORK_SLICE;
        let is_busy = self.app.work();
        while is_busy && Instant::now() < end && self.app.work() {}
        is_busy
    }

    fn draw(&mut self) -> io::Result<()> {
        self.screen.capture_mouse(self.app.wants_mouse());
        self.screen.draw(|buffer| self.hotspots = self.app.draw(buffer))
    }

    fn handle(&mut self, input: Input) -> io::Result<ControlFlow<()>> {
        match input {
            Input::Terminal(Event::Key(event)) => {
                for key in self.keys.read(event) {
                    match key {
                        Key::CtrlZ => system::suspend(screen::leave),
                        Key::CtrlL => self.screen.refit()?,
                        key => self.app.press(key),
                    }
                }
            }
            Input::Terminal(Event::Paste(text)) => self.app.paste(&text),
            Input::Terminal(Event::Resize(..)) if self.screen.is_held() => self.screen.refit()?,
            Input::Terminal(_) => {}
            Input::Mouse(mouse) => self.app.point(mouse, &self.hotspots),
            Input::Saving(SaverNews::Warning(text)) => self.app.warn(text),
            Input::Saving(SaverNews::Help(help)) => self.app.hear_of(help),
            Input::System(Demand::Suspend) => system::suspend(screen::leave),
            Input::System(Demand::Resume) => _ = self.resume()?,
            Input::System(Demand::End(signal)) => {
                self.signal = Some(signal);
                return Ok(Break(()));
            }
            Input::TerminalGone => return Ok(Break(())),
        }
        Ok(if self.app.take_quit() { Break(()) } else { Continue(()) })
    }

    /// Takes the terminal back if the shell has given it up, and says whether it had.
    fn resume(&mut self) -> io::Result<bool> {
        if system::is_in_background() {
            return Ok(false);
        }
        self.screen.enter().map(|()| true)
    }

    fn save(&mut self) {
        for change in self.app.take_changes() {
            self.saver.save(change);
        }
    }
}
