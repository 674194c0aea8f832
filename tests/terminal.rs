//! The real binary in a real pseudo-terminal.

#![cfg(unix)]

mod common;

use std::io::Read;
use std::path::Path;

use common::terminal::{POTS, Terminal, command};
use portable_pty::{PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";

/// Solves `3 5 4` in the optimum.
const DIE_HARD: &str = "2fp1d2pfp";

fn open(args: &str, home: &Path) -> Terminal {
    Terminal::start(command(POTS, args, home))
}

fn is_raw(terminal: &Terminal) -> bool {
    !format!("{:?}", terminal.master.get_termios().unwrap().local_flags).contains("ICANON")
}

fn is_restored(terminal: &Terminal) -> bool {
    let screen = terminal.parser.screen();
    !(screen.alternate_screen()
        || screen.hide_cursor()
        || screen.bracketed_paste()
        || screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None
        || is_raw(terminal))
}

fn signal(terminal: &Terminal, signal: Signal) {
    kill_process(Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap(), signal)
        .unwrap();
}

#[test]
fn set_up_solve_by_hand_watch_and_quit() {
    let home = tempdir().unwrap();
    let mut app = open("", home.path());
    app.see("[Setup]").send("6\t9\t5").see("Impossible: every level is a multiple of 3");
    app.send(&format!("{UP}{UP}3{DOWN}5{DOWN}4")).see("Optimum 6").send("\r").see("Moves 0");
    app.send(&format!("{RIGHT}{UP}\r"))
        .see("2/5")
        .send(&format!("{LEFT}{DOWN}{RIGHT}\r{UP}\r"))
        .see("Solved in 6 moves");
    app.send("\t").see("Move 0 of 6").send("++++ ").see("Move 6 of 6").see("4/5");
    assert!(is_raw(&app));
    assert!(app.send("q").finish().success() && is_restored(&app));
}

#[test]
fn tartaglia_is_set_up_from_setup_alone_and_solved_in_seven() {
    let home = tempdir().unwrap();
    let mut app = open("", home.path());
    app.see("[Setup]")
        .send(&format!("8 5 3 4\t\t\t\r\t\t{LEFT}\t8,0,0\t{RIGHT}\t{RIGHT}"))
        .send(&format!("{}4,4,0", UP.repeat(8)))
        .see("Optimum 7");
    app.send("\ry").see("pots 8 5 3 --levels 4,4,0 --start 8,0,0 --no-tap --no-drain");
    app.send("\r1p22p33p12p31p22p33p1").see("Solved in 7 moves");
}

#[test]
fn the_largest_puzzle_opens_and_end_shows_its_last_move() {
    let home = tempdir().unwrap();
    let mut app =
        open("1000000000000000000 999999999999999999 500000000000000000 --view watch", home.path());
    app.see("Move 0 of 1999999999999999996")
        .send(END)
        .see("Move 1999999999999999996 of 1999999999999999996");
    app.send(LEFT)
        .see("Move 1999999999999999995")
        .send("\r2p")
        .see("Solved in 1999999999999999996 moves");
}

#[test]
fn the_app_answers_keys_while_a_search_runs() {
    let home = tempdir().unwrap();
    let mut app = open("9973 10007 10009 10037 --levels 4999,2500,7500,0", home.path());
    app.see("Searching").send("f").see("Moves 1").send("e").see("[Setup]").see("Searching");
    assert!(app.send("q").finish().success());
}

#[test]
fn a_long_search_shows_its_progress_and_then_clears_it() {
    let home = tempdir().unwrap();
    let mut solve = open("solve 811 1031 1213 --levels 400,_,607 --count", home.path());
    assert!(solve.finish().success());
    assert!(String::from_utf8_lossy(&solve.bytes).contains("searching: 1,00"));
    assert_eq!(solve.text().trim(), "76");
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    let ways = [
        Err("q"),
        Err("\x03"),
        Ok(Signal::TERM),
        Ok(Signal::HUP),
        Ok(Signal::INT),
        Ok(Signal::QUIT),
    ];
    for way in ways {
        let home = tempdir().unwrap();
        let mut start = command(POTS, "3 5 4", home.path());
        start.cwd(home.path());
        let mut app = Terminal::start(start);
        app.see("Moves 0").send("2fp").see("Moves 2");
        match way {
            Ok(which) => signal(&app, which),
            Err(key) => _ = app.send(key),
        }
        assert_eq!(app.finish().signal().is_some(), way.is_ok());
        assert!(is_restored(&app), "{way:?}");
        open("", home.path()).see("r resumes your game").send("r").see("Moves 2").see("2/5");
    }
}

fn playing_under_a_shell(home: &Path) -> Terminal {
    let mut shell = command("/bin/sh", "-i", home);
    shell.env("POTS", POTS);
    shell.env("PS1", "ready> ");
    let mut app = Terminal::start(shell);
    app.see("ready> ").send("\"$POTS\" 3 5 4\n").see("Moves 0").send("f").see("Moves 1");
    app
}

/// The job that has the terminal.
fn foreground(terminal: &Terminal) -> Pid {
    Pid::from_raw(terminal.master.process_group_leader().unwrap()).unwrap()
}

#[test]
fn suspending_gives_the_shell_back_and_fg_redraws() {
    let home = tempdir().unwrap();
    for by_key in [true, false] {
        let mut app = playing_under_a_shell(home.path());
        if by_key {
            app.send("\x1a");
        } else {
            kill_process(foreground(&app), Signal::TSTP).unwrap();
        }
        app.see("Stopped").until("a restored terminal", |app| {
            !app.parser.screen().alternate_screen() && !app.parser.screen().hide_cursor()
        });
        app.send("fg\n").see("Moves 1").send("d").see("Moves 2");
        app.send("q")
            .until("a third prompt", |app| app.text().matches("ready> ").count() == 3)
            .send("exit\n");
        assert!(app.finish().success() && is_restored(&app));
    }
}

#[test]
fn a_suspended_app_can_be_killed() {
    let home = tempdir().unwrap();
    let mut app = playing_under_a_shell(home.path());
    app.send("\x1a").see("Stopped").send("kill %1; bg; wait %1; echo ended with $?\n");
    app.see("ended with 143");
}

#[test]
fn with_no_shell_to_go_back_to_ctrl_z_does_nothing() {
    let home = tempdir().unwrap();
    open("3 5 4", home.path()).see("Moves 0").send("\x1af").see("Moves 1");
}

#[test]
fn a_resize_is_drawn_after_a_key_that_has_no_name() {
    let home = tempdir().unwrap();
    open("3 5 4", home.path())
        .see("Moves 0")
        .send("f\x1b[E")
        .see("Moves 1")
        .send("\x1b[E")
        .resize(30, 8)
        .see("40×14");
}

#[test]
fn setup_takes_a_command_from_a_terminal_that_sends_pastes_as_keys() {
    let home = tempdir().unwrap();
    let mut app = open("", home.path());
    app.see("[Setup]").send("pots 3 5 2").see("Optimum 2");
    app.send("pots 8 5 3 --levels 4,4,0 --start 8,0,0 --no-tap --no-drain\r").see("Optimum 7");
    assert!(app.text().contains("[Setup]") && !app.text().contains("Theme"));
}

#[test]
fn a_terminal_that_vanishes_without_a_signal_ends_the_app() {
    let home = tempdir().unwrap();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut start = command(POTS, "", home.path());
    start.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(start).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(pair);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_dumb_terminal_gets_plain_text() {
    let home = tempdir().unwrap();
    let mut start = command(POTS, "3 5 4", home.path());
    start.env("TERM", "dumb");
    let mut app = Terminal::start(start);
    assert!(app.see("POUR(2,1)").finish().success() && !app.bytes.contains(&0x1b));
}

#[test]
fn a_paste_is_never_obeyed_and_a_flood_of_keys_is() {
    let home = tempdir().unwrap();
    let mut app = open("", home.path());
    app.see("[Setup]")
        .send(&format!("\x1b[200~{}\x1b[201~", "q".repeat(200_000)))
        .see("is not a number");
    app.send("\x1b[200~pots 4 9 6\n\x1b[201~").see("Optimum 8").send("\r\x1b[200~fq\x1b[201~");
    app.send(&"fd".repeat(5000)).see("Moves 10000");
}

#[test]
fn a_tiny_window_says_what_it_needs_and_the_game_comes_back() {
    let home = tempdir().unwrap();
    let mut app = open("3 5 4", home.path());
    app.see("Moves 0").send("f").see("Moves 1").resize(30, 8).see("40×14");
    app.resize(0, 0).send("d").resize(100, 30).see("Moves 2").see("q quit");
}

#[test]
fn plain_terminals_are_sent_only_what_they_can_show() {
    for (args, variable, value) in [("--ascii", "TERM", "xterm"), ("", "NO_COLOR", "1")] {
        let home = tempdir().unwrap();
        let mut start = command(POTS, &format!("3 5 4 {args}"), home.path());
        start.env(variable, value);
        let mut app = Terminal::start(start);
        app.see("Moves 0")
            .send(DIE_HARD)
            .see("Solved")
            .send("\t")
            .see("Move 0")
            .send(&format!("\t{END}m"))
            .see("litres in pot");
        app.send("\t").see("Euclid").send("b").see("Leftovers").send("q").finish();
        let text = String::from_utf8(app.bytes.clone()).unwrap();
        match variable {
            "TERM" => assert!(text.is_ascii() && has_basic_colour(&text) && !text.contains("8;5;")),
            _ => assert!(text.contains('█') && !has_basic_colour(&text) && !text.contains("8;5;")),
        }
    }
}

fn has_basic_colour(sent: &str) -> bool {
    (30..38).chain(90..98).any(|code| sent.contains(&format!("\x1b[{code}m")))
}

#[test]
fn colour_follows_the_terminal_and_a_named_theme_overrules_no_color() {
    for (args, variable, value, has_colour) in [
        ("", "TERM", "vte-256color", true),
        ("", "TERM", "vt220", false),
        ("--theme paper", "NO_COLOR", "1", true),
    ] {
        let home = tempdir().unwrap();
        let mut start = command(POTS, &format!("3 5 4 {args}"), home.path());
        start.env(variable, value);
        let mut app = Terminal::start(start);
        let sent = String::from_utf8_lossy(&app.see("q quit").bytes);
        assert_eq!(sent.contains("38;5;") || has_basic_colour(&sent), has_colour, "{value}");
    }
}

#[test]
fn results_and_the_theme_survive_two_copies_and_a_restart() {
    let home = tempdir().unwrap();
    let (mut first, mut second) = (open("book", home.path()), open("book", home.path()));
    second.see("0 of ");
    first.see("0 of ").send("\r2fp").see("without help");
    second.send(&format!("jj\rti{DIE_HARD}")).see("with help");
    assert!(first.send("q").finish().success() && second.send("q").finish().success());
    let mut again = open("book", home.path());
    again.see("2 of ").send("\x1b[H").see("★ What is left").see("✓ Die Hard");
    let mut results = open("book --results", home.path());
    results.finish();
    let csv = String::from_utf8_lossy(&results.bytes).replace('\r', "");
    assert!(csv.contains("What is left,3 5 2,star,2,2,no\n"));
    assert!(csv.contains("Die Hard,3 5 4,solved,6,6,yes"), "{csv}");
    assert_eq!(again.parser.screen().cell(0, 0).unwrap().bgcolor(), vt100::Color::Idx(16));
}

#[test]
fn the_app_works_when_it_cannot_save() {
    let home = tempdir().unwrap();
    let file = home.path().join("progress.json");
    std::fs::write(&file, "{\"version\": 1, \"the").unwrap();
    for folder in [home.path(), &file.join("under-a-file")] {
        let mut app = open("3 5 4", folder);
        app.see("Moves 0").send(DIE_HARD).see("Not saving progress").see("Solved");
        assert!(app.send("q").finish().success());
    }
    assert_eq!(std::fs::read_to_string(file).unwrap(), "{\"version\": 1, \"the");
}

#[test]
fn a_held_lock_does_not_hold_up_quitting_and_the_loss_is_told() {
    let home = tempdir().unwrap();
    let lock = std::fs::File::create(home.path().join("progress.lock")).unwrap();
    lock.lock().unwrap();
    let mut app = open("3 5 4", home.path());
    assert!(app.see("Moves 0").send("fq").finish().success() && is_restored(&app));
    assert!(app.text().contains("pots: Not saving progress: another program holds the lock"));
}

#[test]
fn kills_during_saves_leave_the_file_whole_and_no_litter() {
    let home = tempdir().unwrap();
    for moves in 1..=20 {
        let mut app = open("100 99 50", home.path());
        app.see("Moves 0").send(&"fd".repeat(moves)).see(&format!("Moves {}", 2 * moves));
        signal(&app, Signal::KILL);
        app.finish();
    }
    let mut app = open("3 5 4", home.path());
    assert!(app.see("Moves 0").send("fq").finish().success() && !app.text().contains("Not saving"));
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 2);
}

#[test]
fn the_mouse_plays_and_is_given_back_while_there_is_text_to_copy() {
    let has_mouse = |app: &Terminal| {
        app.parser.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    };
    let home = tempdir().unwrap();
    let mut app = open("3 5 4", home.path());
    app.see("Moves 0").until("the mouse", has_mouse).send("\x1b[<0;3;3M\x1b[<0;3;3m").see("3/3");
    app.send("y").see("pots 3 5 4").until("a free mouse", |app| !has_mouse(app));
    app.send("y").until("the mouse again", has_mouse);
    assert!(!has_mouse(open("3 5 4 --no-mouse", home.path()).see("q quit")));
}

#[test]
fn a_click_that_arrives_with_a_key_finds_the_screen_that_the_key_opens() {
    let home = tempdir().unwrap();
    let mut app = open("book", home.path());
    app.see("0 of ").send("n\x1b[<0;8;14M\x1b[<0;8;14m").send("q");
    assert!(app.finish().success());
}

#[test]
fn help_in_one_copy_costs_the_star_in_another_on_screen_as_in_the_file() {
    let home = tempdir().unwrap();
    let mut solver = open("book", home.path());
    solver.see("0 of ").send("jj\r").see("Moves 0");
    let mut watcher = open("3 5 4 --view watch", home.path());
    assert!(watcher.see("Move 0").send(END).see("Move 6").send("q").finish().success());
    solver.send(DIE_HARD).see("✓ Solved").see("with help").send("b").see("✓ Die Hard");
    assert!(solver.send("q").finish().success());
    let file = std::fs::read_to_string(home.path().join("progress.json")).unwrap();
    assert!(file.contains("\"perfect\": false"), "{file}");
}

#[test]
fn leaving_suits_terminals_that_cannot_restore_modes_or_have_one_screen() {
    for (args, stills_the_wheel) in [("3 5 4", false), ("3 5 4 --no-mouse", true)] {
        let home = tempdir().unwrap();
        let mut app = open(args, home.path());
        app.see("Moves 0").send("q").finish();
        let sent = String::from_utf8_lossy(&app.bytes);
        let endings = |mode: &str| -> String {
            sent.split(mode).skip(1).filter_map(|rest| rest.chars().next()).collect()
        };
        let wheel = endings("\x1b[?1007");
        assert_eq!(wheel, if stills_the_wheel { "lh" } else { "hh" });
        assert_eq!(endings("\x1b[?2026").replace("hl", ""), "");
        assert!(sent.contains("\x1b[2J\x1b[1;1H\x1b[?1049l"));
    }
}

#[test]
fn the_linux_console_is_sent_only_ascii() {
    let home = tempdir().unwrap();
    let mut start = command(POTS, "3 5 4", home.path());
    start.env("TERM", "linux");
    assert!(Terminal::start(start).see("Moves 0").send("f").see("3/3").bytes.is_ascii());
}
