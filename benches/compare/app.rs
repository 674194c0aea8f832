//! The app in a pseudo-terminal: first frame, key to frame, idling and animation.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::keys::Screen;
use crate::process::milliseconds;
use crate::report::Spread;
use crate::terminal::{POTS, Terminal, command};

const FRAME_END: &[u8] = b"\x1b[?2026l";

/// What a terminal sends for a key, by its name in a browser.
fn sequence(key: &str) -> &str {
    match key {
        "ArrowDown" => "\x1b[B",
        "ArrowRight" => "\x1b[C",
        "ArrowLeft" => "\x1b[D",
        "End" => "\x1b[F",
        "Home" => "\x1b[H",
        "Enter" => "\r",
        "Tab" => "\t",
        letter => letter,
    }
}

fn frames(bytes: &[u8]) -> usize {
    bytes.windows(FRAME_END.len()).filter(|window| *window == FRAME_END).count()
}

fn next_frame(terminal: &mut Terminal) {
    terminal.bytes.clear();
    terminal.until("a frame", |terminal| frames(&terminal.bytes) > 0);
}

/// The program, once it has drawn its first frame.
fn start(program: impl AsRef<Path>, args: &str, folder: &Path) -> Terminal {
    let home = tempfile::tempdir_in(folder).unwrap().keep();
    let mut terminal = Terminal::start(command(program, args, &home));
    next_frame(&mut terminal);
    terminal
}

fn is_searching(terminal: &Terminal) -> bool {
    terminal.text().contains("Optimum …")
}

fn key_to_frame(terminal: &mut Terminal, key: &str) -> f64 {
    while terminal.receive(Duration::from_millis(3)) {}
    let start = Instant::now();
    next_frame(terminal.send(sequence(key)));
    milliseconds(start)
}

/// The least that a ratatui app can do.
pub fn rival() {
    let mut terminal = ratatui::init();
    terminal.draw(|frame| frame.render_widget("pots", frame.area())).unwrap();
    crossterm::execute!(std::io::stdout(), crossterm::terminal::EndSynchronizedUpdate).unwrap();
    _ = crossterm::event::read();
}

/// The least time of a few starts, until the screen is as wanted.
fn least_time(program: &Path, args: &str, folder: &Path, is_ready: fn(&Terminal) -> bool) -> f64 {
    let time = |_| {
        let began = Instant::now();
        let mut terminal = start(program, args, folder);
        terminal.until("the answer", is_ready);
        milliseconds(began)
    };
    (0..5).map(time).fold(f64::MAX, f64::min)
}

pub fn first_frame(folder: &Path) -> String {
    let minimal = least_time(&std::env::current_exe().unwrap(), "minimal-app", folder, |_| true);
    let ours = least_time(Path::new(POTS), "", folder, |_| true);
    format!("{ours:.1} ms, and for a minimal ratatui app {minimal:.1} ms")
}

pub fn time_to_optimum(puzzle: &str, folder: &Path) -> f64 {
    least_time(Path::new(POTS), puzzle, folder, |terminal| !is_searching(terminal))
}

pub fn key_times(screen: &Screen, (columns, rows): (u16, u16), folder: &Path) -> Spread {
    let mut terminal = start(POTS, &screen.args, folder);
    terminal.resize(columns, rows);
    terminal.send(&screen.lead_in.split(' ').map(sequence).collect::<String>());
    while terminal.receive(Duration::from_millis(50)) {}
    Spread::of(screen.presses().map(|key| key_to_frame(&mut terminal, key)).collect())
}

/// Keys all through a search, until it gives up.
pub fn key_times_while_searching(puzzle: &str, folder: &Path) -> Spread {
    let (mut terminal, mut times) = (start(POTS, puzzle, folder), Vec::new());
    while is_searching(&terminal) {
        times.push(key_to_frame(&mut terminal, "ArrowRight"));
    }
    Spread::of(times)
}

pub fn idle_and_animate(folder: &Path) {
    let mut terminal = start(POTS, "100 99 50 --view watch", folder);
    let idle = observe(&mut terminal, 3);
    println!("Idle for 3 s: {} bytes, {:.2} ms of CPU", terminal.bytes.len(), idle * 1000.0);
    // At four moves a second, the water is moving for four fifths of the time.
    observe(terminal.send("++ "), 5);
    println!(
        "Animating: {:.0} frames a second while water moves, {:.1} KB a second",
        frames(&terminal.bytes) as f64 / 4.0,
        terminal.bytes.len() as f64 / 5000.0
    );
}

/// Collects the output for some seconds, and returns the seconds of CPU used meanwhile.
fn observe(terminal: &mut Terminal, seconds: u64) -> f64 {
    let tasks = format!("/proc/{}/task", terminal.child.process_id().unwrap());
    let cpu = || -> f64 {
        let stats = std::fs::read_dir(&tasks)
            .unwrap()
            .map(|task| std::fs::read_to_string(task.unwrap().path().join("schedstat")).unwrap());
        stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9).sum()
    };
    while terminal.receive(Duration::from_millis(5)) {}
    terminal.bytes.clear();
    let (before, end) = (cpu(), Instant::now() + Duration::from_secs(seconds));
    while Instant::now() < end {
        terminal.receive(end.saturating_duration_since(Instant::now()));
    }
    cpu() - before
}
