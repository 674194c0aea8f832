//! The book and the daily puzzle, played by keys.

use jiff::ToSpan;

use super::*;
use crate::book::Book;
use crate::progress::Status;
use crate::puzzle::Move;
use crate::solve::solve;

fn book(text: &str) -> Player {
    Player::with(Opening::Book(Book::read(text.as_bytes()).unwrap()), SETTINGS)
}

impl Player {
    /// Plays a best plan by hand, or says that there is none.
    fn solves(&mut self) -> &mut Self {
        let puzzle = self.app.game().puzzle().clone();
        let outcome = solve(&puzzle);
        let Some(plan) = outcome.plan() else { return self.press("x").wait(500) };
        for step in plan.steps() {
            self.press(&match step.action {
                Move::Fill(pot) => format!("{pot} f"),
                Move::Drop(pot) => format!("{pot} d"),
                Move::Pour(from, _) if puzzle.pots() == 2 => format!("{from} p"),
                Move::Pour(from, to) => format!("{from} p {to}"),
            });
        }
        self.wait(500)
    }

    /// Whether every word of some text is on the screen, wherever its lines break.
    #[track_caller]
    fn reads(&mut self, text: &str) -> &mut Self {
        text.split(' ').for_each(|word| _ = self.sees(word));
        self
    }
}

#[test]
fn every_puzzle_of_the_book_plays_to_its_star_with_its_words_whole() {
    let (book, mut saved) = (Book::built_in(), Saved::default());
    let mut player = Player::setup();
    player.press("↓ ↓ ↓ Enter Enter");
    for (index, entry) in book.entries.iter().enumerate() {
        player.sees(&entry.title).reads(&entry.story).solves().sees(" Solved");
        player.reads(&entry.story).reads(&entry.after).lacks("m shows").press("Enter");
        if book.chapter_span(index).end == index + 1 {
            player.sees("complete").reads(&book.chapter_of(index).unwrap().after).press("Enter");
        }
    }
    player.sees("70 of 70 solved · 70 ★").save(&mut saved);
    assert!(book.puzzles().all(|puzzle| matches!(saved.status(puzzle), Status::Star(_))));
}

#[test]
fn a_chapter_ends_at_its_last_puzzle_and_with_its_last_gap() {
    let mut player = Player::setup();
    player.press("b ↓ ↓ ↓ Enter").solves().press("Enter").sees("Leftovers: 1 of 4 solved");
    player.press("Esc Esc Home Enter").solves().press("Enter").solves().press("Enter i").solves();
    insta::assert_snapshot!("chapter_end", player.press("Enter").screen());
    player.press("Enter").sees("The dyer");
}

#[test]
fn after_comes_with_any_solve_unless_it_is_held_for_the_best() {
    let puzzle = "[[puzzle]]\npots = '3 5 2'\nafter = 'Eureka'";
    book(puzzle).press("Enter").lacks("Eureka").press("f d 2 f p").sees("Eureka");
    let mut player = book(&format!("hold_after = true\n{puzzle}"));
    player.press("Enter f d 2 f p").lacks("Eureka").press("m").lacks("Eureka").press("Esc");
    player.press("a 2 f p").sees("★ Solved").sees("Eureka");
    player.press("a 1 f d 2 f p o").sees("Eureka");
}

#[test]
fn luchins_trap_stays_shut_until_his_last_puzzle() {
    let mut player = Player::setup();
    player.press("b → → → → → ↓ ↓ ↓ ↓ ↓ Enter").sees("Luchins 6").lacks("Is it possible");
    player.press("2 f p 1 2 p 3 3 d 2 p 3").wait(500).sees("Solved in 5 moves");
    for secret in ["Optimum", "can be done", "astray", "+", "★", "better way"] {
        player.lacks(secret);
    }
    player.press("Enter").solves().lacks("★").press("Esc ↓ ↓ ↓ Enter 2 f p 1 2 p 3 3 d 2 p 3");
    player.sees("It can be done in 2").sees("✓★··✓").sees("Einstellung");
}

#[test]
fn a_story_of_any_length_keeps_its_question() {
    for (words, size, presenter) in
        [(60, (80, 24), ""), (600, (80, 24), ""), (600, (50, 20), ""), (600, (80, 24), "z")]
    {
        let story = format!("Once {}How?", "upon a time ".repeat(words / 3));
        let mut player = book(&format!("[[puzzle]]\npots = '3 5 4'\nstory = '{story}'"));
        player.sees("How?").sized(size.0, size.1).press("Enter").press(presenter).sees("How?");
        player.sees(if words > 60 { "m shows the start" } else { "Once" });
        player.press("m").sees("Once").press(&"PageDown ".repeat(12)).sees("Measure exactly");
    }
}

#[test]
fn a_streak_counts_the_days_that_were_solved_on_the_day() {
    let (monday, mut saved) = (SETTINGS.today, Saved::default());
    let on = |day: i32, opening, saved: &Saved| {
        Player::returning(opening, Settings { today: monday + day.days(), ..SETTINGS }, saved)
    };
    on(0, Opening::Setup, &saved)
        .lacks("streak")
        .press("d")
        .sees("Monday 1 March")
        .solves()
        .save(&mut saved);
    on(1, Opening::Setup, &saved).sees("streak 1").press("d 4 p 1").save(&mut saved);
    let mut player = on(1, Opening::Setup, &saved);
    player.press("r").sees("Tuesday 2 March").press("a");
    player.app.set_date(monday + 2.days());
    player.solves().press("y").save(&mut saved);
    player.sees("pots daily 2027-03-02 · ★ 3 moves, the optimum · no help · 2 days running");

    on(3, Opening::Daily(monday + 2.days()), &saved).solves().lacks("running").save(&mut saved);
    on(3, Opening::Setup, &saved)
        .lacks("streak")
        .press("d i")
        .solves()
        .sees("with help · 1 day running");
}

#[test]
fn a_daily_puzzle_that_may_be_impossible_tells_no_one_whether_it_is() {
    let mut rulings = Vec::new();
    for day in date(2027, 3, 7).series(8.days()).take(12) {
        let mut player = Player::with(Opening::Daily(day), SETTINGS);
        player
            .sees("Is it possible?")
            .press("Esc")
            .lacks("Optimum")
            .lacks("Impossible")
            .press("Enter");
        player.solves().press("y").sees("★ settled · no help");
        rulings.push(player.app.game().is_disproved());
    }
    assert!(rulings.contains(&true) && rulings.contains(&false));
}

#[test]
fn n_makes_each_kind_at_each_difficulty() {
    let mut player = Player::setup();
    for _ in 0..4 {
        player.press("n ↓");
        for _ in 0..9 {
            player.press("→ Enter").sees("[Play]").solves().sees("★ Solved").press("Enter");
        }
        player.press("Esc");
    }
    player.press("n → → Enter").sees("Pipes · Medium");
}

#[test]
fn a_new_puzzle_is_set_while_its_menu_is_open_and_follows_the_last_choice() {
    let mut player = Player::setup();
    player.app.press(Key::Char('n'));
    assert!(player.app.work());
    player.press("→");
    assert!(!player.app.work());
    player.press("→ Enter").sees("Pipes · Medium");
}

#[test]
fn the_whole_answer_is_in_the_footer_only_after_a_longer_solve() {
    let mut player = Player::open("3 5 2", View::Play);
    player.sized(200, 30).press("f").sees("i hint").lacks("  o ").lacks("  s ");
    player.press("d 2 f p").sees("o better way").sees("+2");
    assert!(!player.app.game().is_helped());
}
