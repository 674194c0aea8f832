//! A game with no screen.

use proptest::prelude::*;

use super::*;
use crate::solve::solve;
use crate::storage::fresh_seed;
use crate::testing::{any_costed_puzzle, puzzle, seeded};

const DIE_HARD: &str = "FILL(2) POUR(2,1) DROP(1) POUR(2,1) FILL(2) POUR(2,1)";

fn play(game: &mut Game, moves: &str) {
    for name in moves.split(' ') {
        game.play(name.parse().unwrap()).unwrap();
    }
}

/// Answers the coach's questions, and says how many it had.
fn think(game: &mut Game) -> usize {
    let mut questions = 0;
    while let Some(levels) = game.question() {
        game.learn(levels, solve(&game.puzzle().starting_at(levels)));
        questions += 1;
    }
    questions
}

fn save(game: &mut Game, saved: &mut Saved) {
    game.take_changes().iter().for_each(|change| saved.apply(change));
}

fn lengths(saved: &Saved) -> Vec<u64> {
    saved.games(&puzzle("3 5 4")).iter().map(|game| game.made()).collect()
}

#[test]
fn undo_and_redo_pass_through_a_restart() {
    let mut game = Game::open(puzzle("3 5 4"), &Saved::default(), Company::Optimum, fresh_seed());
    play(&mut game, "FILL(2) POUR(2,1)");
    game.restart();
    play(&mut game, "FILL(2)");
    let mut trail = |turn: fn(&mut Game) -> Option<Rewound>| -> Vec<u64> {
        std::iter::from_fn(|| turn(&mut game).map(|_| game.line().moves())).collect()
    };
    assert_eq!(trail(Game::undo), [0, 2, 1, 0]);
    assert_eq!(trail(Game::redo), [1, 2, 0, 1]);
}

#[test]
fn a_saved_game_goes_only_when_it_is_restarted_and_replayed_or_the_puzzle_is_solved() {
    let mut saved = Saved::default();
    let mut session = |act: fn(&mut Game)| {
        let mut game = Game::open(puzzle("3 5 4"), &saved, Company::Optimum, fresh_seed());
        act(&mut game);
        save(&mut game, &mut saved);
        lengths(&saved)
    };
    assert_eq!(session(|game| play(game, "FILL(1) POUR(1,2) FILL(1)")), [3]);
    assert_eq!(session(|game| play(game, "FILL(2)")), [3, 1]);
    assert_eq!(session(|game| _ = [game.redo(), game.undo()]), [2, 1]);
    assert_eq!(session(|game| _ = [game.redo(), game.redo()]), [3, 1]);
    assert_eq!(session(|game| _ = (game.redo(), game.restart())), [3, 1]);
    assert_eq!(session(|game| _ = (game.redo(), game.restart(), play(game, "FILL(1)"))), [1, 1]);
    assert_eq!(session(|game| play(game, DIE_HARD)), [0; 0]);
}

#[test]
fn help_stays_with_the_puzzle_until_it_is_solved() {
    let mut saved = Saved::default();
    let mut game = Game::open(puzzle("3 5 4"), &saved, Company::Optimum, fresh_seed());
    game.note_help();
    save(&mut game, &mut saved);
    for earns_star in [false, true] {
        let mut game = Game::open(puzzle("3 5 4"), &saved, Company::Optimum, fresh_seed());
        play(&mut game, DIE_HARD);
        _ = (game.undo(), game.redo());
        save(&mut game, &mut saved);
        assert_eq!(game.has_star(), earns_star);
        assert_eq!(saved.standing(game.puzzle()).unwrap().perfect, earns_star);
    }
}

#[test]
fn following_the_plan_needs_no_second_search() {
    let name = "100 51 49 50 --start 100,0,0 --no-tap --no-drain --forbid 1:3";
    let mut game = Game::open(puzzle(name), &Saved::default(), Company::Coach, fresh_seed());
    assert_eq!(think(&mut game), 1);
    while let Some(action) = game.best_move() {
        let step = game.play(action).unwrap();
        assert_eq!((think(&mut game), game.coach().loss(&step)), (0, None));
    }
    assert!(game.is_solved() && game.line().moves() > 50);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_the_coach_reuses_equals_a_fresh_solve(puzzle in any_costed_puzzle(4, 9), picks in any::<[usize; 12]>()) {
        let (mut game, moves) = (Game::open(puzzle.clone(), &Saved::default(), Company::Coach, fresh_seed()), puzzle.moves());
        for pick in picks {
            _ = game.play(moves[pick % moves.len()]);
            think(&mut game);
            let fresh = solve(&puzzle.starting_at(game.levels()));
            prop_assert_eq!(game.coach().optimum_from(&game.levels()), Optimum::from(&fresh));
        }
        let first_costly = game.line().steps.iter().position(|step| game.coach().loss(step).is_some());
        prop_assert_eq!(game.coach().first_astray(game.line()), first_costly.map(|index| index as u64));
    }
}
