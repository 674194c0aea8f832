//! What is hidden stays hidden until it is asked for, and every puzzle can be finished.

use super::*;
use crate::book::Book;
use crate::progress::Status;

fn hidden(name: &str) -> Player {
    Player::with(
        Opening::Puzzle(Box::new(puzzle(name)), View::Play),
        Settings { hides_optimum: true, ..SETTINGS },
    )
}

fn book(text: &str) -> Opening {
    Opening::Book(Book::read(text.as_bytes()).unwrap())
}

impl Player {
    #[track_caller]
    fn learns_nothing(&mut self) -> &mut Self {
        for secret in ["Optimum", "Impossible", "Dead end", "of 6", "gcd", "multiple", "reached in"]
        {
            self.lacks(secret);
        }
        self
    }
}

#[test]
fn no_view_and_no_first_hint_tells_a_hidden_answer() {
    for name in ["6 9 5", "3 5 4", "3 5 2 --start 0,5 --no-tap"] {
        let mut player = hidden(name);
        for keys in ["", "2 d", "Tab", "Home", "Tab", "a ↑ → Enter", "Tab", "e", "Esc Tab i"] {
            player.press(keys).learns_nothing();
        }
        player.sees("look for a pattern").press("i").learns_nothing().sees("x impossible");
    }
}

#[test]
fn a_hidden_answer_is_shown_on_finishing_or_asking() {
    hidden("6 9 5").press("f x").sees("★ Solved").sees("the proof").sees("5 = 1×3 + 2");
    let mut player = hidden("3 5 2");
    player.press("x").sees("it can be done").learns_nothing();
    player.press("2 f p").sees("✓ Solved").sees("Optimum 2");
    hidden("3 5 4").press("Shift-Tab Enter").sees("Why the optimum is 6");
    hidden("3 5 4").press("o").sees("Optimum 6");
}

#[test]
fn the_first_hint_of_odd_one_out_is_its_nudge_alone() {
    let mut player = Player::setup();
    player.press("b → → → Enter").sees("Odd one out").press("i").sees("Write down every level");
    player.learns_nothing().press("x").sees("✓ Solved");
}

#[test]
fn a_proof_that_is_cut_off_can_be_read_on() {
    let mut player = hidden("6 9 5");
    player.sized(60, 16).press("x").sees("PageDown reads on");
    player.press("PageDown").lacks("PageDown reads on");
}

#[test]
fn an_impossible_puzzle_that_is_not_hidden_can_be_finished() {
    let mut saved = Saved::default();
    let mut player = Player::with(book("[[puzzle]]\npots = '4 6 5'"), SETTINGS);
    player.press("Enter").sees("x ends it").press("x").sees("✓ Solved").lacks("For a ★");
    player.save(&mut saved);
    assert_eq!(saved.status(&puzzle("4 6 5")), Status::Solved(0));
    Player::open("3 5 4", View::Play).press("x").lacks("Not so");
}

#[test]
fn a_game_that_was_left_hidden_is_hidden_by_every_route() {
    let hiding = || book("hide_optimum = true\n[[puzzle]]\npots = '6 9 5'");
    let mut saved = Saved::default();
    Player::with(hiding(), SETTINGS).press("Enter f").save(&mut saved);

    let returning = |opening| Player::returning(opening, SETTINGS, &saved);
    returning(Opening::Setup).press("r").sees("Moves 1").learns_nothing();
    returning(Opening::Setup)
        .press("6 Space 9 Space 5")
        .learns_nothing()
        .press("Enter")
        .learns_nothing();
    returning(Opening::Puzzle(Box::new(puzzle("6 9 5")), View::Why)).learns_nothing();
    returning(hiding()).press("Enter x").sees("★ Solved");

    returning(Opening::Setup).press("r Shift-Tab Enter").sees("gcd").save(&mut saved);
    Player::returning(hiding(), SETTINGS, &saved).press("Enter x").sees("✓ Solved");
}

#[test]
fn a_search_is_help_once_its_tree_holds_the_goal() {
    for (event, is_help) in [("8 3", false), ("8 4", true), ("9 0", true)] {
        let mut player = Player::open("3 5 4", View::Play);
        player.press(&format!("Tab Tab a ↓ ↓ ↓ Enter g {event} Enter"));
        assert_eq!(player.app.game().is_helped(), is_help, "{event}");
    }
}
