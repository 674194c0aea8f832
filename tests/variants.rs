//! Pipes, prices, pots without limit and amounts in any pots, against the independent search.

mod common;

use common::oracle::{Case, INF, Lists, RULES, Wanted};
use common::pots;
use pots::{Limit, MAX_LITRES, Outcome, Plan, Puzzle, PuzzleError, Reason, solve, solve_within};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Replays a plan through the oracle's rules, and gives its cost.
fn replayed(case: &Case, least: &str, plan: &Plan) -> (u64, u64) {
    let (name, mut levels, mut spent) = (case.name(), case.start.clone(), 0);
    for (index, step) in plan.steps().enumerate() {
        let action = step.action.to_string();
        let next = case.after(&levels, &action).expect(&name);
        spent += case.cost(least, &action, &levels, &next);
        assert_eq!((&*step.before, &*step.after), (&*levels, &*next), "{name}");
        assert_eq!(plan.step(index as u64), Some(step), "{name}");
        levels = next;
    }
    assert!(case.is_met(&levels), "{name}");
    assert_eq!(plan.cost().amount, u128::from(spent), "{name}");
    (spent, plan.len())
}

/// For puzzles that arithmetic must serve: the search is allowed no states.
fn assert_formula_agrees(case: &Case, least: &str) {
    let name = format!("{} --least {least}", case.name());
    let outcome = solve_within(&name.parse().unwrap(), Limit::States(0));
    assert!(
        !matches!(outcome, Outcome::GaveUp { .. } | Outcome::Impossible(Reason::Exhausted { .. })),
        "{name}"
    );
    let cost = outcome.plan().map(|plan| replayed(case, least, plan));
    assert_eq!(cost, case.cheapest(least).map(|(cost, _)| cost), "{name}");
}

fn item(pots: usize) -> impl Strategy<Value = String> {
    (0..12u8, 1..=pots, 1..pots).prop_map(move |(kind, i, offset)| {
        let j = (i - 1 + offset) % pots + 1;
        match kind {
            0 => "fill".into(),
            1 => "drop".into(),
            2 => "pour".into(),
            3 => format!("tap:{i}"),
            4 => format!("{i}:drain"),
            5 => format!("{i}:_"),
            6 => format!("_:{i}"),
            7 if i == 1 => "_:_".into(),
            7..=9 => format!("{i}:{j}"),
            _ => format!("{i}-{j}"),
        }
    })
}

/// Each list is given about a third of the time, so options come alone and combined.
fn lists(pots: usize) -> impl Strategy<Value = Lists> {
    fn sometimes<T: Clone + std::fmt::Debug + 'static>(
        entry: impl Strategy<Value = T> + 'static,
        most: usize,
    ) -> impl Strategy<Value = Vec<T>> {
        prop_oneof![2 => Just(Vec::new()), 1 => prop::collection::vec(entry, 1..=most)]
    }
    let priced = || sometimes((item(pots), 0..6u64), 4);
    (sometimes(item(pots), 9), sometimes(item(pots), 3), priced(), priced())
        .prop_map(|(only, forbid, price, litre_price)| Lists { only, forbid, price, litre_price })
}

/// The goal is read off the end of some random moves, and now and then nudged.
fn with_goal(mut case: Case, walk: &[usize], kind: u8, nudge: u64) -> Case {
    let names = case.move_names();
    let walked = |levels: Vec<u64>, pick: &usize| {
        case.after(&levels, &names[pick % names.len()]).unwrap_or(levels)
    };
    let mut end = walk.iter().fold(case.start.clone(), walked);
    let last = end.len() - 1;
    end[last] += nudge;
    case.wanted = match kind {
        0 => Wanted::Any(end[last]),
        1 => Wanted::In(last, end[last]),
        2 => Wanted::Total(end.iter().sum()),
        3 => Wanted::Amounts(end[last - 1..].to_vec()),
        4 => Wanted::Amounts(end),
        5 => Wanted::Levels((0..=last).map(|pot| (pot > 0).then_some(end[pot])).collect()),
        _ => Wanted::Levels(end.into_iter().map(Some).collect()),
    };
    case
}

fn goal_choices() -> impl Strategy<Value = (Vec<usize>, u8, u64)> {
    (prop::collection::vec(any::<usize>(), 0..60), 0..7u8, prop_oneof![3 => Just(0), 1 => 1..3u64])
}

fn variant(pots: usize, litres: u64, tanks: usize) -> impl Strategy<Value = Case> {
    let sizes = prop::collection::vec((1..=litres, any::<u64>(), 0..4u8), pots);
    let rules = prop_oneof![Just(Vec::new()), prop::sample::subsequence(RULES, 0..=RULES.len())];
    (sizes, rules, lists(pots), goal_choices(), 0..pots).prop_map(
        move |(sizes, rules, lists, (walk, kind, nudge), first_tank)| {
            let mut capacities: Vec<_> = sizes.iter().map(|pot| pot.0).collect();
            (0..tanks).for_each(|tank| capacities[(first_tank + tank) % pots] = INF);
            let level = |pot: &(u64, u64, u8)| [0, 0, pot.0, pot.1 % pot.0][usize::from(pot.2)];
            let start = sizes.iter().map(level).collect();
            let case = Case { capacities, start, rules, lists, wanted: Wanted::Any(0) };
            with_goal(case, &walk, kind, nudge)
        },
    )
}

fn any_variant() -> impl Strategy<Value = Case> {
    prop_oneof![
        variant(2, 14, 0),
        variant(3, 9, 0),
        variant(4, 4, 0),
        variant(6, 2, 0),
        variant(2, 9, 1),
        variant(3, 5, 1),
        variant(3, 4, 2),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(3414), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_option_alone_and_combined_matches_the_oracle(case in any_variant()) {
        let name = case.name();
        let puzzle = name.parse::<Puzzle>();
        prop_assume!(!matches!(puzzle, Err(PuzzleError::FreeFilling(_))));
        let puzzle = puzzle.unwrap();
        prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
        let least = if name.contains("price") { "price" } else { "moves" };
        let expected = case.cheapest(least);
        match solve_within(&puzzle, Limit::States(50_000)) {
            Outcome::Impossible(_) => prop_assert_eq!(expected, None, "{}", name),
            Outcome::GaveUp { .. } => prop_assert!(name.contains("inf") && expected.is_none(), "{}", name),
            Outcome::Solved(plan) => {
                let cost = replayed(&case, least, &plan);
                // The oracle follows a pot without limit only so far.
                match plan.steps().any(|step| case.is_too_deep(&step.after)) {
                    true => prop_assert!(expected.is_none_or(|(best, _)| cost <= best), "{}", name),
                    false => prop_assert_eq!(Some(cost), expected.map(|(best, _)| best), "{}", name),
                }
            }
        }
    }

    #[test]
    fn two_pots_by_litres_need_no_search_from_any_start(
        sizes in [1..30u64, 1..30], start in prop_oneof![Just([0, 0]), any::<[u64; 2]>()],
        (walk, kind, nudge) in goal_choices(), target in 0..40u64,
    ) {
        let start = vec![start[0] % (sizes[0] + 1), start[1] % (sizes[1] + 1)];
        let plain = Case { start, ..Case::judge(sizes[0], sizes[1], target) };
        for case in [with_goal(plain.clone(), &walk, kind, nudge), plain] {
            ["drawn", "dropped", "poured"].into_iter().for_each(|least| assert_formula_agrees(&case, least));
        }
    }

    #[test]
    fn the_classic_split_needs_no_search(
        sizes in [1..16u64, 1..16], extra in [0..3u64, 0..3], start in prop_oneof![Just([0, 0]), any::<[u64; 2]>()],
        reservoir in 0..3usize, is_tank in prop::bool::weighted(0.2), (walk, kind, nudge) in goal_choices(), target in 0..34u64,
    ) {
        let (water, mut capacities) = (sizes[0] + sizes[1] + extra[0], sizes.to_vec());
        let mut start = vec![start[0] % (sizes[0] + 1), start[1] % (sizes[1] + 1)];
        capacities.insert(reservoir, if is_tank { INF } else { water + extra[1] });
        start.insert(reservoir, water - start[0] - start[1]);
        let plain = Case { capacities, start, rules: RULES[..2].to_vec(), ..Case::judge(1, 1, target) };
        assert_formula_agrees(&plain, "moves");
        assert_formula_agrees(&with_goal(plain, &walk, kind, nudge), "moves");
    }
}

proptest! {
    #![proptest_config(Config { cases: 250, rng_seed: RngSeed::Fixed(3414), failure_persistence: None, ..Config::default() })]

    #[test]
    fn optimal_plans_are_counted_and_checked_as_the_oracle_has_them(case in any_variant()) {
        let name = case.name();
        let least = if name.contains("price") { "price" } else { "moves" };
        let is_shallow = |((_, moves), _): &((u64, u64), u128)| *moves < 9 || !name.contains("inf");
        let expected = case.cheapest(least).filter(is_shallow);
        prop_assume!(name.parse::<Puzzle>().is_ok() && expected.is_some());
        let count = pots(&format!("solve {name} --all --count"), "").ok();
        prop_assert_eq!(count.trim().parse().ok(), expected.map(|(_, ways)| ways), "{}", name);
        let answer = pots(&format!("solve {name}"), "").ok();
        prop_assert_eq!(pots(&format!("check {name}"), &answer).ok(), "accepted\n");
    }
}

#[test]
fn published_values_agree() {
    for (name, expected) in [
        ("3 4 7 6 5 --levels 3,3,3,3,3 --start 3,0,7,0,5 --only 1-2,2-3,3-4,4-5,5-1", 11),
        (
            "8 8 3 inf inf inf inf --levels _,_,_,4,4,4,4 --start 8,8,0,0,0,0,0 --forbid 4:_,5:_,6:_,7:_ --no-tap --no-drain",
            24,
        ),
        ("3 5 inf 4 --in 3", 7),
        ("3 5 --levels 0,4 --price tap:1=1,tap:2=2,1:drain=3,2:drain=4,1:2=5,2:1=6", 27),
        // Project Euler 758.
        ("3 5 8 1 --start 3,5,0 --only pour", 4),
        ("7 31 38 1 --start 7,31,0 --only pour", 20),
        ("1234 4321 5555 1 --start 1234,4321,0 --only pour", 2780),
    ] {
        let outcome = solve(&name.parse().unwrap());
        assert_eq!(outcome.plan().map(|plan| plan.cost().amount), Some(expected), "{name}");
    }
}

#[test]
fn huge_splits_and_litres_come_at_once() {
    let split = "2000000016 1000000007 1000000009 --levels 1000000008,0,1000000008 --start 2000000016,0,0 --no-tap --no-drain";
    let largest = format!(
        "{MAX_LITRES} 500000000000000001 499999999999999999 --amounts 500000000000000000,500000000000000000 --start {MAX_LITRES},0,0 --only pour"
    );
    for (name, expected) in [
        (split, 2_000_000_015),
        (&largest, u128::from(MAX_LITRES) - 1),
        ("1000000007 61803399 31234567 --least drawn", 1_840_216_044_116_079),
    ] {
        let puzzle: Puzzle = name.parse().unwrap();
        let outcome = solve_within(&puzzle, Limit::States(0));
        let plan = outcome.plan().expect(name);
        assert_eq!(plan.cost().amount, expected, "{name}");
        assert!(puzzle.goal().is_met(&plan.last().unwrap().after), "{name}");
        assert!(pots(&format!("explain {name}"), "").ok().contains("Why the optimum is"));
    }
}

#[test]
fn a_puzzle_has_one_name_however_it_is_written() {
    for (written, name) in [
        ("3 5 4 --forbid fill", "3 5 4 --no-tap"),
        ("3 5 4 --forbid tap:1,tap:2,_:drain", "3 5 4 --no-tap --no-drain"),
        ("3 5 4 --only _:_ --price pour=1", "3 5 4"),
        ("3 5 4 --litre-price fill=1", "3 5 4 --least drawn"),
        ("3 5 4 --least drawn --no-tap", "3 5 4 --no-tap --least drawn"),
        ("3 5 INF 4 --forbid tap:3", "3 5 inf 4"),
        ("8 5 3 4 --no-tap --no-drain --forbid 3-1", "8 5 3 4 --only 1-2,2-3"),
        ("8 5 3 4 --only pour,fill,drop --forbid 3:1,3:2,3:drain", "8 5 3 4 --forbid 3:_"),
        (
            "8 5 3 --amounts 1,4 --price _:_=2,1:2=7,2:1=7,fill=1",
            "8 5 3 --amounts 4,1 --price drop=2,3:_=2,1-3=2,2-3=2,1-2=7",
        ),
        ("3 5 4 --price fill=1 --litre-price 1:2=3", "3 5 4 --price _:_=1 --litre-price 1:2=3"),
    ] {
        assert_eq!(written.parse::<Puzzle>().unwrap().to_string(), name);
    }
}

#[test]
fn a_bad_option_is_refused_by_its_item() {
    for (args, words) in [
        ("3 5 4 --only 1:2,fil", r#""fil" names no move"#),
        ("3 5 4 --only 1:2 2:1", "put commas between the items"),
        ("3 5 4 --forbid 1:1", r#""1:1" names no move"#),
        ("3 5 4 --forbid drain:1", r#""drain:1" names no move"#),
        ("3 5 4 --only 1:2,", r#""" names no move"#),
        ("3 5 4 --forbid 3:_", r#""3:_" names pot 3, but there are only 2 pots"#),
        ("3 5 4 --price 1-4=2", r#""1-4" names pot 4"#),
        ("3 5 4 --price fill", r#""fill" is not a price"#),
        ("3 5 4 --price fill=1.5", r#""fill=1.5" is not a price"#),
        ("3 5 4 --price fill=-1", r#""fill=-1" is not a price"#),
        ("3 5 4 --litre-price drop=1000000001", "from 0 to 10^9"),
        ("3 5 4 --price fill=2 --least drawn", "--least cannot go with a price"),
        ("3 5 inf", "the target cannot be inf"),
        ("inf inf 4", "give one a capacity"),
        ("3 5 inf 4 --least dropped", "pot 3 has no limit and can be filled for ever at no cost"),
        ("3 5 --amounts 1,2,3", "3 amounts and 2 pots"),
        ("3 5 --amounts 1,_", "the amounts cannot use _"),
        ("3 5 --amounts 1 --total", "only one of"),
    ] {
        pots(&format!("solve {args}"), "").fails(2, words);
    }
}

#[test]
fn a_refused_move_names_its_rule() {
    for (options, action, why) in [
        ("--only 1:2,2-3,fill", "POUR(2,1)", "the pipe runs one way, from pot 1 to pot 2"),
        ("--only 1-2,2-3", "POUR(1,3)", "no pipe joins pots 1 and 3"),
        ("--forbid 2:_", "DROP(2)", "pot 2 keeps all that it has"),
        ("--forbid _:1", "POUR(2,1)", "pot 1 takes nothing in"),
        ("--forbid tap:1", "FILL(1)", "the tap does not reach pot 1"),
        ("--forbid 2:drain", "DROP(2)", "pot 2 has no drain"),
        ("--only pour", "FILL(1)", "there is no tap"),
        ("", "FILL(3)", "pot 3 has no limit, so it would never be full"),
    ] {
        let puzzle: Puzzle = format!("3 5 inf 4 {options}").parse().unwrap();
        let refusal = puzzle.step(*puzzle.start(), action.parse().unwrap()).unwrap_err();
        assert_eq!(refusal.to_string(), why);
    }
}

#[test]
fn a_pot_without_limit_is_called_impossible_only_where_that_is_proved() {
    let outcome = |name: &str| solve_within(&name.parse().unwrap(), Limit::States(20_000));
    // Nothing leaves pot 3, so its levels above 4 are all one.
    let customer = outcome("3 5 inf 4 --in 3 --only fill,1:3,2:3");
    assert!(matches!(customer, Outcome::Impossible(Reason::ExhaustedUpTo { level: 4, .. })));
    // Here it can be poured from, and its levels never run out.
    assert!(matches!(
        outcome("3 5 inf 4 --in 2 --only tap:1,1-3,2:3,tap:2"),
        Outcome::Impossible(Reason::NoWayIn { .. }) | Outcome::GaveUp { .. }
    ));
    assert!(matches!(
        outcome("3 6 inf 2 --in 3"),
        Outcome::Impossible(Reason::NotAMultiple { gcd: 3, .. })
    ));
}

#[test]
fn a_pot_without_limit_can_be_searched_thousands_of_potfuls_deep() {
    // 1,000 potfuls of 5, and one of 3.
    let outcome = solve(&"3 5 inf 5003 --in 3".parse().unwrap());
    assert_eq!(outcome.plan().map(Plan::len), Some(2002));
}

#[test]
fn no_sum_is_wrapped() {
    let huge = format!("{MAX_LITRES} 7 inf 1 --in 2 --only fill,1:3,3:1");
    assert!(matches!(solve(&huge.parse().unwrap()), Outcome::GaveUp { .. }));
    let answer = "22\n".to_owned() + &"FILL(1)\nPOUR(1,3)\n".repeat(11);
    let verdict = pots(&format!("check {huge}"), &answer).out;
    assert!(
        verdict
            .contains("move 21, FILL(1), is not allowed: the pots would hold more than the limit"),
        "{verdict}"
    );
    let dear = format!(
        "solve {MAX_LITRES} 600000000000000001 399999999999999999 --litre-price _:_=1000000000 --count"
    );
    assert_eq!(pots(&dear, "").ok(), "1600000000000000001000000000\n");
}

#[test]
fn every_command_takes_them() {
    let tank = "3 5 inf 4 --in 3 --forbid 3:_ --price 1:3=4";
    for (args, input, words) in [
        (format!("solve {tank} --format table"), "", "4/inf"),
        (
            format!("solve {tank} --format json"),
            "",
            r#""puzzle":"3 5 inf 4 --in 3 --forbid 3:_ --price 1:3=4""#,
        ),
        (format!("explain {tank}"), "", "Pot 3 only receives."),
        (format!("trace {tank} --strategy ucs"), "", "at a price of 7"),
        ("compare 3 5 4 --price 2:1=9".into(), "", "at a price of 30, but the optimum is 8"),
        (format!("export {tank} --figure moves"), "", "in only"),
        (format!("export {tank} --figure map"), "", "a plan of 7 moves at a price of 13"),
        ("worksheet --in 3 --price 1:3=4".into(), "3 5 inf 4", "no limit"),
        ("solve --in 1 --count".into(), "inf 3 5 4\n7 3 5 4\nINF,3,6,4\n", "7\n2\nimpossible\n"),
        ("solve --amounts 2,2 --count".into(), "pot 1,pot 2,pot 3\n3,5,inf\n", "6\n"),
        ("mark --list --input -".into(), "3 inf 6", "3 inf 6\n"),
        (
            "targets 3 5 inf --in 3 --only fill,1:3,2:3 --range 6..8".into(),
            "",
            "6 4\n7 impossible\n8 4\n",
        ),
    ] {
        let printed = pots(&args, input).ok();
        assert!(printed.contains(words), "{args}: {printed}");
    }
    pots("targets 3 5 inf", "").fails(2, "choose some with --range");
}
