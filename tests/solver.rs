//! The library's answers against an independent search.

mod common;

use common::oracle::{Case, Lists, RULES, Wanted};
use common::pots;
use pots::{
    Forbidden, Goal, Levels, Limit, MAX_LITRES, Move, Outcome, Place, Puzzle, Reason, solve,
    solve_within,
};
use proptest::bool::ANY;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn outcome(name: &str) -> Outcome {
    solve(&name.parse().unwrap())
}

/// Checks the optimum, and replays the plan with its levels through the oracle's rules.
fn assert_agrees(case: &Case, optimum: Option<u64>) -> Outcome {
    let name = case.name();
    let outcome = outcome(&name);
    assert!(!matches!(outcome, Outcome::GaveUp { .. }), "{name}");
    assert_eq!(outcome.plan().map(|plan| plan.len()), optimum, "{name}");
    if let Some(plan) = outcome.plan() {
        let mut levels = case.start.clone();
        for (index, step) in plan.steps().enumerate() {
            assert_eq!(*step.before, *levels, "{name}");
            levels = case.after(&levels, &step.action.to_string()).expect(&name);
            assert_eq!(*step.after, *levels, "{name}");
            assert_eq!(plan.step(index as u64), Some(step), "{name}");
        }
        assert!(case.is_met(&levels), "{name}");
    }
    outcome
}

#[test]
fn two_pots_are_exact_from_every_position_to_every_goal_without_a_search() {
    for (a, b) in (1..=9).flat_map(|a| (1..=9).map(move |b| (a, b))) {
        let or_free = |most| (0..=most + 1).map(Some).chain([None]);
        let targets = (0..=a + b + 1)
            .flat_map(|c| [Wanted::Any(c), Wanted::In(0, c), Wanted::In(1, c), Wanted::Total(c)]);
        let levels = or_free(a).flat_map(|x| or_free(b).map(move |y| Wanted::Levels(vec![x, y])));
        let pairs = (0..=a).flat_map(|x| (0..=b).map(move |y| Wanted::Amounts(vec![x, y])));
        let goals: Vec<_> = targets.chain(levels).chain(pairs).collect();
        for start in (0..=a).flat_map(|x| (0..=b).map(move |y| vec![x, y])) {
            let mut case = Case { start, ..Case::judge(a, b, 0) };
            let distances = case.distances(u64::MAX);
            for wanted in &goals {
                case.wanted = wanted.clone();
                let outcome = assert_agrees(&case, case.optimum_among(&distances));
                assert!(
                    !matches!(outcome, Outcome::Impossible(Reason::Exhausted { .. })),
                    "{case:?}"
                );
            }
        }
    }
}

#[test]
fn the_last_of_two_billion_billion_moves_is_there_at_once() {
    let outcome = outcome("1000000000000000000 999999999999999999 500000000000000000");
    let plan = outcome.plan().unwrap();
    assert_eq!(plan.len(), 1_999_999_999_999_999_996);
    assert!(plan.step(plan.len() - 1).unwrap().after.contains(&500_000_000_000_000_000));
    assert_eq!(plan.step(plan.len()), None);
}

#[test]
fn each_kind_of_impossible_carries_its_reason() {
    for (name, expected) in [
        ("2 3 4", "TooLarge { amount: 4, place: AnyPot, room: 3 }"),
        ("6 9 5", "NotAMultiple { amount: 5, gcd: 3 }"),
        ("4 8 12 3 --start 1,1,0", "WrongRemainder { amount: 3, gcd: 4 }"),
        ("3 5 4 --start 3,0 --no-tap", "TooLittleWater { present: 3, needed: 4 }"),
        ("3 5 4 --total --start 0,5 --no-drain", "TooMuchWater { present: 5, room: 4 }"),
        ("3 5 7 --levels 1,1,1", "NoPotEmptyOrFull"),
        ("4 4 3 2 --start 4,0,0 --no-tap --no-drain", "Exhausted { states: 8 }"),
    ] {
        assert_eq!(format!("{:?}", outcome(name)), format!("Impossible({expected})"));
    }
}

#[test]
fn a_limit_gives_up_and_never_claims_impossible() {
    let puzzle: Puzzle = "4 4 3 2 --start 4,0,0 --no-tap --no-drain".parse().unwrap();
    assert!(matches!(solve_within(&puzzle, Limit::States(7)), Outcome::GaveUp { states: 7 }));
    assert!(matches!(solve_within(&puzzle, Limit::States(8)), Outcome::Impossible(_)));
}

#[test]
fn a_long_searched_plan_can_be_entered_anywhere() {
    // One pipe is missing, so no formula serves.
    let wanted = Wanted::Levels(vec![Some(1000), Some(1000), Some(0)]);
    let case = Case {
        capacities: vec![2000, 1001, 999],
        start: vec![2000, 0, 0],
        wanted,
        rules: vec!["--no-tap", "--no-drain"],
        lists: Lists { forbid: vec!["1:3".into()], ..Lists::default() },
    };
    assert_agrees(&case, case.optimum());
    assert_eq!(case.optimum(), Some(1999));
}

/// Cases whose goal is read off the end of a few random moves, or else is arbitrary.
fn cases(
    pots: std::ops::RangeInclusive<usize>,
    litres: u64,
    moves: usize,
    reachable: impl Strategy<Value = bool>,
) -> impl Strategy<Value = Case> {
    let pot = (1..=litres, any::<u64>(), 0..3u8, any::<bool>());
    let rules = prop::sample::subsequence(RULES, 0..=RULES.len());
    let walk = prop::collection::vec(any::<usize>(), 0..=moves);
    (prop::collection::vec(pot, pots), walk, rules, reachable, 0..4u8).prop_map(
        |(pots, walk, rules, reachable, kind)| {
            let capacities: Vec<u64> = pots.iter().map(|pot| pot.0).collect();
            let start: Vec<u64> =
                pots.iter().map(|pot| [0, pot.0, pot.1 % pot.0][usize::from(pot.2)]).collect();
            let mut case = Case { capacities, start: start.clone(), rules, ..Case::judge(1, 1, 0) };
            let names = case.move_names();
            let walked = |levels: Vec<u64>, pick: &usize| {
                case.after(&levels, &names[pick % names.len()]).unwrap_or(levels)
            };
            let end = match reachable {
                true => walk.iter().fold(start, walked),
                false => pots.iter().map(|pot| (pot.1 >> 8) % (pot.0 + 1)).collect(),
            };
            case.wanted = match kind {
                0 => Wanted::Any(end[0]),
                1 => Wanted::In(1, end[1]),
                2 if end.iter().sum::<u64>() <= MAX_LITRES => Wanted::Total(end.iter().sum()),
                _ => Wanted::Levels(
                    end.iter()
                        .zip(&pots)
                        .map(|(level, pot)| (pot.3 || pot.2 > 0).then_some(*level))
                        .collect(),
                ),
            };
            case
        },
    )
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(3414), failure_persistence: None, ..Config::default() })]

    #[test]
    fn small_puzzles_match_the_oracle(case in prop_oneof![
        cases(2..=3, 24, 40, ANY), cases(4..=4, 7, 40, ANY), cases(5..=6, 3, 40, ANY), cases(7..=8, 2, 40, ANY),
    ]) {
        assert_agrees(&case, case.optimum());
    }

    #[test]
    fn every_cost_matches_an_independent_dijkstra_search(
        case in prop_oneof![cases(2..=2, 30, 40, ANY), cases(3..=3, 10, 40, ANY), cases(4..=5, 4, 40, ANY)],
        least in prop::sample::select(&["moves", "drawn", "dropped", "poured"][..]),
    ) {
        let name = format!("{} --least {least}", case.name());
        let (outcome, expected) = (outcome(&name), case.cheapest(least));
        prop_assert_eq!(matches!(outcome, Outcome::Impossible(_)), expected.is_none(), "{}", name);
        let count = pots(&format!("solve {name} --all --count"), "").ok();
        prop_assert_eq!(count.trim().parse(), Ok(expected.map_or(0, |(_, ways)| ways)), "{}", name);
        if let (Some(plan), Some((optimum, _))) = (outcome.plan(), expected) {
            let spent = plan.steps().map(|step| case.cost(least, &step.action.to_string(), &step.before, &step.after));
            prop_assert_eq!((spent.sum(), plan.len()), optimum, "{}", name);
            prop_assert_eq!(plan.cost().amount, u128::from(optimum.0));
            prop_assert!(case.is_solved_by(plan.steps().map(|step| step.action.to_string())));
        }
    }

    /// Each size of pot lands in another kind of store.
    #[test]
    fn shallow_answers_come_however_large_the_pots(case in prop_oneof![
        cases(3..=3, 5000, 4, Just(true)), cases(4..=6, 1000, 3, Just(true)), cases(2..=8, MAX_LITRES, 2, Just(true)),
    ]) {
        let optimum = (0..=4).find_map(|depth| case.optimum_among(&case.distances(depth)));
        prop_assert!(optimum.is_some());
        assert_agrees(&case, optimum);
    }

    #[test]
    fn a_target_in_one_of_many_pots_matches_the_oracle_from_any_position(case in prop_oneof![
        cases(3..=3, 40, 0, Just(false)), cases(4..=4, 12, 0, Just(false)), cases(5..=6, 4, 0, Just(false)),
    ]) {
        let mut case = Case { rules: Vec::new(), ..case };
        let distances = case.distances(u64::MAX);
        for target in 0..=*case.capacities.iter().max().unwrap() {
            for wanted in [Wanted::Any(target), Wanted::In(0, target), Wanted::In(2, target)] {
                case.wanted = wanted;
                assert_agrees(&case, case.optimum_among(&distances));
            }
        }
    }

    #[test]
    fn huge_plans_of_many_pots_follow_the_rules_wherever_they_are_entered(
        case in prop_oneof![cases(3..=5, MAX_LITRES, 0, Just(false)), cases(3..=3, 100_000, 0, Just(false))],
        pick in any::<u64>(),
    ) {
        let case = Case { rules: Vec::new(), wanted: Wanted::Any(pick % case.capacities[0]), ..case };
        let outcome = outcome(&case.name());
        prop_assert!(!matches!(outcome, Outcome::GaveUp { .. }), "{}", case.name());
        prop_assume!(outcome.plan().is_some_and(|plan| plan.len() > 1));
        let plan = outcome.plan().unwrap();
        let index = pick % (plan.len() - 1);
        let (step, next) = (plan.step(index).unwrap(), plan.step(index + 1).unwrap());
        prop_assert_eq!(case.after(&step.before, &step.action.to_string()), Some(next.before.to_vec()));
        prop_assert!(case.is_met(&plan.last().unwrap().after));
        let rest = self::outcome(&Case { start: step.before.to_vec(), ..case }.name());
        prop_assert_eq!(rest.plan().unwrap().len(), plan.len() - index);
    }

    #[test]
    fn huge_two_pot_plans_follow_the_rules_wherever_they_are_entered(
        case in cases(2..=2, MAX_LITRES, 0, Just(false)), pick in any::<u64>(),
    ) {
        let case = Case { rules: Vec::new(), ..case };
        let outcome = outcome(&case.name());
        prop_assume!(outcome.plan().is_some_and(|plan| plan.len() > 1));
        let plan = outcome.plan().unwrap();
        let index = pick % (plan.len() - 1);
        let (step, next) = (plan.step(index).unwrap(), plan.steps().nth(index as usize + 1).unwrap());
        prop_assert_eq!(case.after(&step.before, &step.action.to_string()), Some(next.before.to_vec()));
        prop_assert!(case.is_met(&plan.steps().last().unwrap().after));
        let rest = self::outcome(&Case { start: step.before.to_vec(), ..case }.name());
        prop_assert_eq!(rest.plan().unwrap().len(), plan.len() - index);
    }
}

#[test]
fn the_library_refuses_what_does_not_fit_and_never_panics() {
    let puzzle: Puzzle = "3 5 4 --in 2".parse().unwrap();
    let fill: Move = " fill( 2 ) ".parse().unwrap();
    for litres in [&[0, 6][..], &[0, 0, 0], &[u64::MAX; 2]] {
        assert_eq!(puzzle.step(Levels::new(litres).unwrap(), fill), Err(Forbidden::ForeignLevels));
    }
    assert!(Levels::new(&[0; 9]).is_err() && "FILL(2) x".parse::<Move>().is_err());
    assert!(!puzzle.goal().is_met(&[4]));
    let Outcome::Impossible(reason) = outcome("6 9 5") else { panic!("5 is no multiple of 3") };
    assert_eq!(reason.to_string(), "every level is a multiple of 3, and 5 is not");
}

#[test]
fn awkward_pots_do_not_give_up() {
    for name in [
        "3 3 9997 9997 4998",
        "2 4 1000000000000000000 999999999999999992 289485276531351330",
        "440000 7400000000001 470001 4700000001 10000 790001 160000001 37000001 3576304654325",
        "590000000000 860000001 1600000001 7900000000000 1600001 610000000000000 860000000000000 960000001 115898430775393",
    ] {
        let puzzle: Puzzle = name.parse().unwrap();
        let outcome = solve_within(&puzzle, Limit::States(100_000));
        assert!(puzzle.goal().is_met(&outcome.plan().expect(name).last().unwrap().after));
    }
}

#[test]
fn capacities_next_to_powers_do_not_give_up() {
    let known = outcome("2186 19682 59050 531440 1594323 14348906 43046722 43046722 7174453");
    assert_eq!(known.plan().map(|plan| plan.len()), Some(2182));

    // Each digit of `nudges` in base 3 puts one pot just under its power, on it, or just over.
    for (base, nudges) in
        [3u64, 5, 7].into_iter().flat_map(|base| (0..6561).step_by(61).map(move |it| (base, it)))
    {
        let capacity = |pot: u32| base.pow(7 + pot) + nudges / 3u64.pow(pot) % 3 - 1;
        let capacities: Vec<_> = (0..8).map(capacity).collect();
        let puzzle =
            Puzzle::new(&capacities, Goal::Target(capacities[6] / 2, Place::AnyPot)).unwrap();
        let outcome = solve_within(&puzzle, Limit::States(100_000));
        assert!(!matches!(outcome, Outcome::GaveUp { .. }), "{puzzle}");
    }
}
