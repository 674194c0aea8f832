//! Random keys, times and sizes through every screen.

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::MAX_LITRES;
use crate::testing::{any_costed_puzzle, any_puzzle, any_variant, seeded};

const KEYS: &str = "← → → ↑ ↓ Enter Enter Tab Tab Shift-Tab Esc Home End PageUp PageDown PageDown Backspace Space \
    0 1 2 3 8 9 , _ - + ? < > a b c d e f g i m n o p r s t u v w x y z é";

#[derive(Clone, Debug)]
enum Happening {
    Key(&'static str),
    Wait(u64),
    Work,
    Point(Mouse),
    Resize(u16, u16),
    Paste(String),
}

fn happening() -> impl Strategy<Value = Happening> {
    prop_oneof![
        24 => prop::sample::select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(Happening::Key),
        3 => (0..1500u64).prop_map(Happening::Wait),
        4 => (0..80u16, 0..24u16, 0..5u8).prop_map(|(x, y, kind)| Happening::Point(match kind {
            0 => Mouse::Wheel(if x < 40 { -1 } else { 1 }),
            1 | 2 => Mouse::Press(x, y),
            _ => Mouse::Release(x, y),
        })),
        5 => Just(Happening::Work),
        1 => (0..50u16, 0..18u16).prop_map(|(width, height)| Happening::Resize(width, height)),
        2 => (40..170u16, 14..50u16).prop_map(|(width, height)| Happening::Resize(width, height)),
        1 => "[0-9 ,\u{1b}漢]{0,24}".prop_map(Happening::Paste),
    ]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_panics_and_levels_always_follow_the_rules(
        puzzle in prop_oneof![any_puzzle(2, 12), any_costed_puzzle(3, 12), any_puzzle(8, 30), any_variant(3, 12), any_variant(8, 30), any_variant(4, MAX_LITRES), any_puzzle(2, MAX_LITRES), any_puzzle(8, MAX_LITRES)],
        view in prop::sample::select(View::VARIANTS),
        ascii in any::<bool>(),
        hides_optimum in prop::bool::weighted(0.2),
        happenings in prop::collection::vec(happening(), 120),
    ) {
        let settings = Settings { ascii, hides_optimum, animation: true, limit: Limit::States(600), ..SETTINGS };
        let mut player = Player::with(Opening::Puzzle(Box::new(puzzle), view), settings);
        for happening in happenings {
            match happening {
                Happening::Key(name) => player.app.press(key(name)),
                Happening::Wait(milliseconds) => player.app.tick(Duration::from_millis(milliseconds)),
                Happening::Point(mouse) => _ = player.point(mouse),
                Happening::Work => _ = (0..20).all(|_| player.app.work()),
                Happening::Resize(width, height) => player.size = (width, height),
                Happening::Paste(text) => player.app.paste(&text),
            }
            let is_clean = |symbol: &str| !symbol.contains(char::is_control) && (!ascii || symbol.is_ascii());
            prop_assert!(player.buffer().content.iter().all(|cell| is_clean(cell.symbol())));

            let (puzzle, line) = (player.app.game().puzzle(), player.app.game().line());
            prop_assert!(line.skipped.moves > 0 || line.from == *puzzle.start());
            let mut levels = line.from;
            for step in &line.steps {
                prop_assert_eq!(puzzle.step(levels, step.action), Ok(*step));
                prop_assert!(step.litres() > 0 && step.after.iter().zip(puzzle.capacities().iter()).all(|(level, most)| level <= most));
                levels = step.after;
            }
        }
    }
}

#[test]
fn every_small_size_is_safe_in_every_view() {
    let mut player = Player::open(TARTAGLIA, View::Play);
    for keys in ["p 2 o", "Tab →", "Tab End", "m", "z", "Tab", "z ?", "Esc y", "Esc e", "b", "n"]
    {
        let intact = player.press(keys).sized(80, 24).screen();
        for (width, height) in
            (0..=48).flat_map(|width| (0..=16).map(move |height| (width, height)))
        {
            let screen = player.sized(width, height).screen();
            assert_eq!(screen.contains("q quit"), width >= 40 && height >= 14, "{screen}");
        }
        assert_eq!(player.sized(80, 24).screen(), intact);
    }
}
