//! No game or result is lost, and no star is won with help.

use proptest::prelude::*;

use super::*;
use crate::book::Book;
use crate::progress::{Standing, Unfinished};
use crate::testing::seeded;

const DIE_HARD: &str = "2 f p 1 d 2 p f p";

fn die_hard(saved: &Saved) -> Player {
    Player::returning(Opening::Puzzle(Box::new(puzzle("3 5 4")), View::Play), SETTINGS, saved)
}

fn standing_after(keys: &str, name: &str) -> Option<Standing> {
    let mut saved = Saved::default();
    Player::with(Opening::Book(Book::built_in()), SETTINGS).press(keys).save(&mut saved);
    saved.standing(&puzzle(name))
}

#[test]
fn a_second_copy_does_not_lose_the_game_of_the_first() {
    let mut saved = Saved::default();
    let (mut first, mut second) = (die_hard(&saved), die_hard(&saved));
    first.press("f p f").save(&mut saved);
    second.press("f").save(&mut saved).press("u").save(&mut saved);
    die_hard(&saved).press("r").sees("Moves 3");
}

#[test]
fn a_saved_game_outlasts_any_stray_key() {
    for keys in ["↑", "↑ u", "Tab Enter", "Tab → Enter", "r Home", "r u u u u u", "r Tab → Enter f"]
    {
        let mut saved = Saved::default();
        die_hard(&saved).press("f p f p 2 d").save(&mut saved);
        die_hard(&saved).press(keys).save(&mut saved);
        die_hard(&saved).press("r").sees("Moves 5");
    }
}

#[test]
fn the_coach_never_comes_on_unasked() {
    let mut saved = Saved::default();
    let book = || Opening::Book(Book::read(&b"[[puzzle]]\npots = '4 7 3'"[..]).unwrap());
    Player::returning(book(), SETTINGS, &saved).press("Enter 2 f").save(&mut saved);
    Player::returning(Opening::Setup, SETTINGS, &saved)
        .press("r z z")
        .sees("Moves 1")
        .save(&mut saved);
    Player::returning(book(), SETTINGS, &saved).press("Enter r 2 p").save(&mut saved);
    assert_eq!(
        saved.standing(&puzzle("4 7 3")),
        Some(Standing { moves: 2, cost: None, perfect: true, helped: Some(false) })
    );
}

#[test]
fn each_kind_of_help_costs_the_star() {
    for (help, perfect) in [
        ("", true),
        ("Tab Shift-Tab", true),
        ("Tab Tab → Shift-Tab Shift-Tab", true),
        ("i", false),
        ("o o", false),
        ("s s", false),
        ("c", false),
        ("f d 2 f p 1 d 2 p f p Home 1", true),
        ("f d 2 f p 1 d 2 p f p o Home 1", false),
        ("Tab → Shift-Tab", false),
        ("Tab Tab End Shift-Tab Shift-Tab", false),
        ("Shift-Tab Tab", false),
    ] {
        let standing = standing_after(&format!("j j Enter {help} {DIE_HARD} u"), "3 5 4");
        assert_eq!(
            standing,
            Some(Standing { moves: 6, cost: None, perfect, helped: Some(!perfect) }),
            "{help}"
        );
    }
}

#[test]
fn help_stays_with_a_puzzle_that_is_left_with_no_move_made() {
    let keys = "Enter Tab End Esc ↓ Enter Esc ↑ Enter 2 ↑ Enter";
    assert_eq!(
        standing_after(keys, "3 5 2"),
        Some(Standing { moves: 2, cost: None, perfect: false, helped: Some(true) })
    );
}

#[test]
fn a_result_says_whether_help_came_before_it_in_any_game() {
    let longer = format!("f d {DIE_HARD}");
    for (games, moves, perfect, helped) in [
        (["s", DIE_HARD], 6, true, true),
        ([DIE_HARD, "s"], 6, true, false),
        ([&format!("{longer} o"), ""], 8, false, false),
        ([&format!("{longer} o Home 1 {longer}"), DIE_HARD], 6, true, true),
    ] {
        let mut saved = Saved::default();
        for keys in games {
            die_hard(&saved).press(keys).wait(9000).save(&mut saved);
        }
        let expected = Standing { moves, cost: None, perfect, helped: Some(helped) };
        assert_eq!(saved.standing(&puzzle("3 5 4")), Some(expected), "{games:?}");
    }
}

#[test]
fn the_coach_starts_off_and_is_remembered() {
    let mut saved = Saved::default();
    die_hard(&saved).sees("Optimum 6").press(DIE_HARD).sees("★ Solved").press("c").save(&mut saved);
    die_hard(&saved).sees("Coach on").press("c").save(&mut saved);
    die_hard(&saved).sees("Coach off");
}

#[test]
fn a_result_earns_its_star_when_the_search_catches_up() {
    let (mut player, mut saved) = (Player::setup(), Saved::default());
    // The search for this outlasts the keys.
    let name = "23 49 70 3 5 11 13 --levels 20,44,59,_,_,_,_";
    player.app.paste(name);
    "Enter f p 4 2 f p 5 3 f p 6".split(' ').for_each(|name| player.app.press(key(name)));
    player.save(&mut saved);
    assert_eq!(
        saved.standing(&puzzle(name)),
        Some(Standing { moves: 6, cost: None, perfect: false, helped: Some(false) })
    );
    player.press("").save(&mut saved);
    assert_eq!(
        saved.standing(&puzzle(name)),
        Some(Standing { moves: 6, cost: None, perfect: true, helped: Some(false) })
    );
}

/// Every saved game's moves, undone or not.
fn games(saved: &Saved) -> Vec<String> {
    saved.games(&puzzle("3 5 4")).iter().map(|game| game.moves.clone()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A copy may lose a saved game only by a move that starts from a part of it, or by solving.
    #[test]
    fn random_keys_in_two_copies_lose_no_game_and_no_result(
        turns in prop::collection::vec((0..2usize, prop::sample::select(
            &["f", "f", "d", "p", "p", "p", "→", "→", "u", "r", "r", "Home", "Tab", "Shift-Tab", "Enter", "Esc", "i", "c", "z", "kill"][..]
        )), 150),
    ) {
        let (mut saved, name) = (Saved::default(), puzzle("3 5 4"));
        let mut copies = [die_hard(&saved), die_hard(&saved)];
        let mut restarted = [false; 2];
        for (copy, key) in turns {
            let player = &mut copies[copy];
            if key == "kill" || *player.app.game().puzzle() != name {
                *player = die_hard(&saved);
                continue;
            }
            let (before, best) = (games(&saved), saved.standing(&name));
            let line = Unfinished::written(player.app.game().line().steps.iter());
            player.press(key).save(&mut saved);
            let (game, after) = (player.app.game(), games(&saved));
            if *game.puzzle() != name {
                prop_assert_eq!(&before, &after);
                continue;
            }

            let now = Unfinished::written(game.line().steps.iter());
            let has_moved = matches!(key, "f" | "d" | "p" | "Enter") && now != line;
            let lost: Vec<_> = before.iter().filter(|old| !after.iter().any(|new| new.starts_with(*old))).collect();
            let was_played_on = |old: &&String| old.starts_with(&line) || restarted[copy];
            prop_assert!(lost.is_empty() || game.is_solved() || has_moved && lost.len() == 1 && lost.iter().all(was_played_on), "{key}: {before:?} became {after:?}");
            prop_assert!(!has_moved || game.is_solved() || after.iter().any(|kept| kept.starts_with(&now)));
            restarted[copy] = key == "Home" || restarted[copy] && !has_moved;

            let standing = saved.standing(&name);
            prop_assert!(game.score().is_none_or(|score| standing.is_some_and(|best| best.moves <= score.cost.moves)));
            prop_assert!(best.is_none_or(|old| standing.is_some_and(|new| new.moves <= old.moves && new.perfect >= old.perfect)));
        }
    }
}
