//! Pipes, prices, pots without limit and amounts in any pots, on screen.

use insta::assert_snapshot;

use super::*;

const ONE_WAY: &str = "8 5 3 --levels 4,4,0 --start 8,0,0 --only 1:3,2:1,3:2";
const CUSTOMERS: &str =
    "8 5 3 inf inf --levels _,_,_,4,4 --start 8,0,0,0,0 --no-tap --no-drain --forbid 4:_,5:_";
const TOLLS: &str = "3 5 4 --litre-price fill=5,drop=20,pour=1";

/// The keys that type some text.
fn typed(text: &str) -> String {
    text.chars().map(|key| if key == ' ' { "Space ".into() } else { format!("{key} ") }).collect()
}

#[test]
fn each_kind_has_its_picture() {
    let screen = |name, keys| Player::open(name, View::Play).press(keys).wait(500).screen();
    assert_snapshot!("pipes", screen(ONE_WAY, ""));
    assert_snapshot!("customers", screen(CUSTOMERS, "p 2 2 p 4"));
    assert_snapshot!("tolls", screen(TOLLS, "2 f"));
    assert_snapshot!("one_tap_one_drain", screen("3 5 8 4 --only tap:1,1:2,2-3,3:drain", ""));
    assert_snapshot!("too_many_pipes", screen("7 9 11 13 15 --amounts 4,2 --forbid 1:3", ""));
}

#[test]
fn the_rules_are_in_view_in_the_smallest_window_and_for_a_class() {
    Player::open(ONE_WAY, View::Play).sized(40, 14).sees("8/8").sees("→ 3").sees("→ 1").sees("→ 2");
    Player::open(TOLLS, View::Play).sized(40, 14).sees("0/3").sees("fill $15");
    Player::open(TOLLS, View::Play).press("z").sees("20 per litre to drop");
}

#[test]
fn a_refused_move_names_its_rule_and_only_pipes_are_offered() {
    Player::open(ONE_WAY, View::Play)
        .press("p 2")
        .sees("the pipe runs one way, from pot 2 to pot 1")
        .press("p → Enter")
        .sees("Poured 3 litres from pot 1 into pot 3");
    let mut player = Player::open(CUSTOMERS, View::Play);
    player.press("p 2 2 p 3 3 p 4 4 p").sees("pot 4 keeps all that it has");
    player.press("2 p 4").sees("Dead end").press("i").sees("No move leads on").lacks("i again");
    Player::open("3 5 inf 4", View::Play)
        .press("3")
        .lacks("↑ fill")
        .press("f")
        .sees("would never be full");
}

#[test]
fn a_move_costs_what_was_shown_and_the_best_price_earns_a_star() {
    let (mut player, mut saved) = (Player::open(TOLLS, View::Play), Saved::default());
    player.press("2").sees("fill costs 25").press("f").sees("Price 25").sees("That cost 25.");
    player.sees("drop costs 100").sees("2→1 costs 3").press("p").sees("Price 28").save(&mut saved);

    let opening = Opening::Puzzle(Box::new(puzzle(TOLLS)), View::Play);
    let mut player = Player::returning(opening, SETTINGS, &saved);
    player.press("r").sees("Price 28").press("1 d 2 p f p");
    player.sees("Solved in 6 moves at a price of 116").sees("★").save(&mut saved);
    assert_eq!(
        saved.standing(&puzzle(TOLLS)).map(|it| (it.cost, it.perfect)),
        Some((Some(116), true))
    );
}

#[test]
fn setup_takes_each_of_them_typed() {
    let mut player = Player::setup();
    player.press(&typed("3 5 inf 4")).sees("3, 5 and ∞ litres");
    player.press("↓ ↓ ↓ → ↓ ↓ → → →").sees("Optimum 7");
    player.press("↓ ↓ ↓ ↓").press(&typed("fill,pour,1:drain")).press("↓").press(&typed("tap:2"));
    player.press("↓").press(&typed("drop=9")).press("↓").press(&typed("4:_=1"));
    player.sees("names pot 4").press("Backspace Backspace Backspace Backspace Backspace");
    player.press(&typed("pour=2")).press("Enter");
    assert_eq!(
        *player.app.game().puzzle(),
        puzzle("3 5 inf 4 --in 3 --only tap:1,pour,1:drain --price drop=9 --litre-price pour=2")
    );
}

#[test]
fn setup_takes_each_of_them_pasted_and_gives_it_back() {
    for name in
        [ONE_WAY, CUSTOMERS, TOLLS, "10 7 5 3 --amounts 2,2 --price 1-2=4 --litre-price fill=2"]
    {
        let mut player = Player::setup();
        player.app.paste(&format!("pots {name}"));
        assert_eq!(*player.press("Enter").app.game().puzzle(), puzzle(name));
        assert_eq!(*player.press("e → ← Enter").app.game().puzzle(), puzzle(name));
    }
    let mut player = Player::setup();
    player.app.paste("pots 3 5 4 --only 1:2,pipe");
    player.sees("\"pipe\" names no move").sees("Optimum 6");
    player.app.paste("pots 4 9 6");
    player.lacks("names no move");
}

#[test]
fn every_view_shows_them_in_ascii_too() {
    for name in [ONE_WAY, CUSTOMERS, TOLLS, "3 inf 9"] {
        let opening = Opening::Puzzle(Box::new(puzzle(name)), View::Watch);
        let mut player = Player::with(opening, Settings { ascii: true, ..SETTINGS });
        player.press("End").sees("Solved in").lacks("!");
        player
            .press("Tab End")
            .sees("Solved: a plan of")
            .press("Tab PageDown")
            .sees("only a search");
    }
}
