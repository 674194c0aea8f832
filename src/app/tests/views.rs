//! Watch, Search, Why and presenter mode.

use super::*;
use crate::geometry::{Map, Reach};
use crate::lab::{Heuristic, Recorder, Strategy};
use crate::solve::Work;

#[test]
fn each_view_keeps_its_place() {
    let mut player = Player::open("3 5 4", View::Play);
    player.press("f Tab → → Tab → → → Tab ↑ Tab").sees("Moves 1").press("Tab").sees("Move 2 of 6");
    player
        .press("Tab")
        .sees("Event 3 of")
        .press("Tab")
        .sees("Target 3")
        .press("e Enter")
        .sees("Moves 1");
}

#[test]
fn watch_plays_by_the_clock_and_then_idles() {
    let mut player = Player::open("3 5 4", View::Watch);
    assert_eq!(player.app.next_change(), None);
    player
        .press("Space")
        .wait(1500)
        .sees("Move 2 of 6")
        .press("Space")
        .wait(3000)
        .sees("Move 2 of 6");
    player.press("+ Space").wait(3000).sees("Move 6 of 6").sees("Solved");
    assert_eq!(player.app.next_change(), None);
}

#[test]
fn without_the_coach_moves_to_come_are_hidden() {
    Player::open("3 5 4", View::Watch)
        .press("→")
        .sees("FILL(2)")
        .lacks("POUR")
        .press("c")
        .sees("POUR(2,1)");
}

#[test]
fn taking_over_keeps_the_moves_so_far_and_can_be_undone() {
    let mut player = Player::open("3 5 4", View::Play);
    player
        .press("f Tab g 4 Enter Enter")
        .sees("Moves 4")
        .sees("2/3")
        .press("u u u u u")
        .sees("FILL(1)");
}

#[test]
fn without_animation_a_move_is_complete_at_once() {
    let mut still = Player::open("3 5 4", View::Play);
    assert_eq!(
        still.press("f").screen(),
        Player::animated("3 5 4", View::Play).press("f").wait(600).screen()
    );
    assert_eq!(still.app.next_change(), None);
    assert_eq!(
        still.press("n").screen(),
        Player::animated("3 5 4", View::Play).press("f n").screen()
    );
}

#[test]
fn in_search_back_undoes_forward_exactly() {
    for name in ["3 5 4", "6 9 5", TARTAGLIA, "2 3 4 5 --total --least poured"] {
        for mode in ["", "u", "u u", "d", "d u u v", "a ↓ ↓ Enter u", "a ↑ → Enter u u", "w Enter"]
        {
            let mut player = Player::open(name, View::Search);
            let mut seen = vec![player.press(mode).buffer()];
            while Some(&player.press("→").wait(500).buffer()) != seen.last() {
                seen.push(player.buffer());
            }
            assert!(seen.len() > 2);
            for earlier in seen.iter().rev().skip(1) {
                assert!(
                    player.press("←").buffer() == *earlier,
                    "{name} {mode}\n{}",
                    player.screen()
                );
            }
        }
    }
}

#[test]
fn the_map_cursor_can_reach_every_state_and_play_on_from_it() {
    for name in [
        "3 5 4",
        "6 9 5",
        "20 19 10",
        TARTAGLIA,
        "12 8 5 7 --start 12,0,0 --no-tap --no-drain",
        "3 5 7 --levels 1,1,0",
    ] {
        let trace = Recorder::new(&puzzle(name), Method::default(), 5000).finish(|_| {}).unwrap();
        let map = Map::new(&puzzle(name), trace.nodes(), Reach::default().and(trace.nodes()));
        let arrows = [(1, 0), (-1, 0), (0, 1), (0, -1)];
        let steps = |state: &usize| {
            arrows
                .map(|arrow| map.neighbour(*state, arrow, trace.nodes().len()))
                .into_iter()
                .flatten()
        };
        assert_eq!(
            pathfinding::prelude::bfs_reach(0, steps).count(),
            trace.nodes().len(),
            "{name}"
        );
    }
    Player::open("3 5 4", View::Search)
        .press("End m ← ←")
        .sees("reached 3,2 in 2 moves")
        .press("Enter")
        .sees("Moves 2")
        .sees("2/5");
}

#[test]
fn a_large_search_says_what_it_leaves_out() {
    Player::open("100000 99999 50000", View::Search)
        .sees("only its first 5,00")
        .press("End")
        .sees("leaves out the rest")
        .lacks("mpossible:");
}

#[test]
fn a_target_picked_from_the_chart_becomes_the_puzzle() {
    Player::open("6 9 5", View::Why).press("↑ ↑ Enter").sees("3 in any pot").sees("1×9 − 1×6 = 3");
    Player::open("1000003 1000 777777", View::Why)
        .sees("Hardest from 777677 to 777877")
        .press("End")
        .sees("Target 1000003");
}

#[test]
fn the_chart_claims_no_hardest_of_all_when_its_search_gave_up() {
    let opening = Opening::Puzzle(Box::new(puzzle("21 127 3 6 --total")), View::Why);
    Player::with(opening, Settings { limit: Limit::States(60), ..SETTINGS })
        .sees("Hardest found")
        .lacks("of all");
}

#[test]
fn a_clicker_alone_goes_through_every_view_and_back() {
    let mut player = Player::open("3 5 4", View::Play);
    player.press("z Esc").sees("[Play]").press(&"PageDown ".repeat(6)).sees("Solved");
    player.press("PageDown").sees("Move 0 of 6").press(&"PageDown ".repeat(7)).sees("[Search]");
    player.press(&"PageDown ".repeat(200)).sees("Moves for each target");
    player.press(&"PageUp ".repeat(200)).sees("Moves 0");
}

#[test]
fn each_strategy_has_its_own_code_frontier_and_events() {
    let mut player = Player::open("3 5 4", View::Search);
    player.press("a ↓ ↓ Enter").sees("at the limit? skip it").sees("stack").sees("limit 0");
    player.press("→").sees("It is at the limit").press("→").sees("start again with a limit of 1");
    player.press("a ↓ ↓ ↓ Enter").sees("A* with missing").sees("is admissible").sees("g    h    f");
    player.press("u →").sees("▸ 3,0    1    1    2").sees("closed  0,0");
    player.press("a g o Enter End").sees("Goal tested when found; moves tried as fill,pour,drop;");

    let mut player = Player::open("3 5 8 --levels 1,_,4 --least poured", View::Search);
    player.press("a ↓ ↓ ↓ Enter");
    assert!((0..2000).any(|_| player.press("→").screen().contains("a cheaper way! Its g falls")));
}

#[test]
fn two_strategies_advance_together_and_a_long_frontier_scrolls() {
    let mut player = Player::open("5 7 9 --levels 1,2,_", View::Search);
    player.press("w Enter → → →").sees("Breadth-first").sees("A* with missing");
    assert_eq!(player.screen().matches("expanded 3").count(), 2);
    player.press("w g 4 0 0 Enter").lacks("A*").lacks("before…").press("> >").sees("8 before…");
}

#[test]
fn keys_are_heard_while_a_search_is_recorded() {
    let method = Method { strategy: Strategy::Astar, heuristic: Heuristic::Exact, ..Method::USUAL };
    let near_powers = puzzle("243 730 6560 19684 59049 177148 531441 1594322 265720");
    let opening = Opening::Puzzle(Box::new(near_powers), View::Search);
    let settings = Settings { method, limit: Limit::Memory, ..SETTINGS };
    let app = App::new(opening, settings, Colours::Many, Saved::default(), 1);
    let mut player = Player { app, size: (80, 24) };
    assert!(player.app.work());
    player.sees("Recording A* with exact");
    player.app.press(key("a"));
    player.sees("Iterative deepening");
    player.app.press(Key::CtrlC);
    assert!(player.app.take_quit());
}

#[test]
fn a_heuristic_is_typed_mended_and_judged_in_the_chooser() {
    let mut player = Player::open("3 5 4", View::Search);
    player.press("a e q n t h l ?").sees("h = qnthl?_").lacks("q quit").press("Home p 2 + x Enter");
    insta::assert_snapshot!("heuristic_mistyped", player.screen());
    player.press("Backspace Backspace - 1 Enter").sees("state (0,0), the heuristic is negative");
    player.press("Home").app.paste("abs(p2-4)/2");
    player.press("Enter").sees("A* with abs(p2-4)/2").sees("not admissible").sees("not consistent");
    player
        .press("→ → →")
        .sees("0.5  1.5")
        .press("a →")
        .sees("zero")
        .press("←")
        .sees("heuristic   abs(");
}

#[test]
fn the_pseudocode_follows_the_convention_for_repeats() {
    let mut player = Player::open("3 5 4", View::Search);
    player.sees("seen? skip it").press("d").sees("expanded? skip it").lacks("seen?");
    player.press("a r Enter").sees("on its path? skip it");
}

#[test]
fn two_searches_side_by_side_share_one_scale() {
    for width in [80, 81] {
        let mut player = Player::open("2 7 20 11 --in 3", View::Search);
        let screen = player.sized(width, 30).press("v w ↓ ↓ Enter").screen();
        let depths = |half: usize| -> Vec<_> {
            let rows = screen
                .lines()
                .filter_map(|row| row.split('│').nth(half)?.split_whitespace().next());
            rows.map(|depth| depth.parse::<u32>().ok()).filter(Option::is_some).collect()
        };
        assert!(depths(0).len() > 3 && depths(0) == depths(1), "{screen}");
    }
}

#[test]
fn a_tree_that_is_taller_than_its_pane_says_so() {
    let mut player = Player::open("3 7 20 10 --in 3", View::Search);
    player.press("End").sees("more above").sized(80, 45).lacks("more above");
}

/// The end of a search that is too large to follow, under the strategy so far down the list.
fn cut_search(puzzle: &str, strategy: usize) -> Player {
    let mut player = Player::open(puzzle, View::Search);
    player.press("a").press(&"↓ ".repeat(strategy)).press("Enter End").sees("It stops at");
    player
}

const FIVE_POTS: &str = "23 25 27 29 31 --levels 11,13,7,20,0";

#[test]
fn a_narrow_frontier_keeps_its_states_apart_from_their_values() {
    cut_search(FIVE_POTS, 5).sees("A*").sees("▸ 0,2,0,27,31     5 4 9");
    cut_search("13 14 15 16 17 18 19 20 --levels 1,2,3,4,5,6,7,0", 5)
        .sees("▸ 13,0,0,0,0,…  3  7 10");
}

#[test]
fn long_counts_stay_whole_in_narrow_panes() {
    cut_search(FIVE_POTS, 4).sees("55057 of 55057     by event").sees("↑ 2975  ↓ 390");
}

#[test]
fn a_search_that_is_cut_short_stays_at_the_state_that_it_was_expanding() {
    let mut player = cut_search(FIVE_POTS, 5);
    player.sees("[0,2,23,4,31]").sees("FILL(4) FILL(5) POUR(4,2) POUR(2,1) POUR(1,3)");
    player.press("←").sees("POUR(5,4) on 0,2,23,4,31");
}

#[test]
fn the_depths_beside_a_deep_map_go_up_evenly() {
    let screen = cut_search(FIVE_POTS, 1).press("v").screen();
    let labels = screen.lines().filter_map(|row| row.split('│').nth(1)?.split_whitespace().next());
    let depths: Vec<u32> = labels.filter_map(|label| label.parse().ok()).collect();
    assert_eq!(depths, [0, 84, 168, 252, 336, 420, 504], "{screen}");
}
