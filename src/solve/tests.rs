//! The targets and the equations against the solver, which `tests/solver.rs` checks.

use proptest::prelude::*;

use super::*;
use crate::testing::{
    any_bounded_variant, any_costed_puzzle, any_puzzle, any_variant, puzzle, seeded,
};
use crate::words::{Paragraph, argument};
use crate::{MAX_LITRES, Puzzle};

/// Evaluates one side of a sum as it is shown, such as `2×5 − 2×3`.
fn value(side: &str) -> i128 {
    let product = |term: &str| {
        term.split('×').map(|factor| factor.parse::<i128>().unwrap()).product::<i128>()
    };
    side.replace(" − ", " + -").split(" + ").map(product).sum()
}

fn nearest(puzzle: &Puzzle, outcome: &Outcome) -> Option<Nearest> {
    Nearest::is_wanted(puzzle, outcome)
        .then(|| NearestSearch::new(puzzle, Limit::States(5000)).finish(|_| {}))
}

/// Two pots, and a reservoir with enough to fill both.
fn any_split(most_litres: u64) -> impl Strategy<Value = Puzzle> {
    ([1..most_litres, 1..most_litres], 0..3u64, 0..4usize, any::<u64>()).prop_map(
        |([a, b], more, pot, pick)| {
            let (water, place) = (a + b + more, ["--in 1", "--in 2", "--in 3", ""][pot]);
            puzzle(&format!(
                "{a} {water} {b} {} {place} --start 0,{water},0 --only pour",
                pick % water
            ))
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_equation_shown_is_true(puzzle in prop_oneof![any_puzzle(2, 30), any_costed_puzzle(4, 9), any_variant(4, 9), any_split(20), any_split(MAX_LITRES / 3), any_puzzle(2, MAX_LITRES), any_puzzle(5, MAX_LITRES)]) {
        let outcome = solve_within(&puzzle, Limit::States(5_000));
        let mut checked = 0;
        for paragraph in argument(&puzzle, &outcome, nearest(&puzzle, &outcome).as_ref(), None) {
            if let Paragraph::Sum(sum) = paragraph && let Some((left, right)) = sum.rsplit(": ").next().unwrap().split_once(" = ") {
                prop_assert_eq!(value(left), value(right), "{}", sum);
                checked += 1;
            }
        }
        prop_assert!(checked > 0 || puzzle.capacities().limited().count() == 1);
    }

    /// Equal pots, multiples and clusters make the level valleys that the lattice must cut short.
    #[test]
    fn the_table_and_the_lattice_agree_on_awkward_pots(
        bases in [1..9u64, 1..1000, 1..1000],
        pots in prop::collection::vec((0..3usize, 1..4u64, 0..2u64, any::<u64>()), 3..=8),
        part_full in 0..3usize,
        pick in any::<u64>(),
    ) {
        let capacities: Vec<_> = pots.iter().map(|(base, times, more, _)| bases[*base] * times + more).collect();
        let level = |pot: usize| if pot < part_full { pots[pot].3 % (capacities[pot] + 1) } else { 0 };
        let puzzle = Puzzle::new(&capacities, crate::Goal::Target(0, crate::Place::AnyPot)).unwrap();
        let puzzle = puzzle.with_start(&Vec::from_iter((0..pots.len()).map(level))).unwrap();
        let reached = |moves: u32| (moves < many_pots::UNREACHED).then_some(u64::from(moves));
        let optima: Vec<_> = many_pots::optima_up_to_largest(&puzzle).into_iter().map(reached).collect();
        for target in (0..8).map(|step| (pick / 8 + step * optima.len() as u64 / 8) % optima.len() as u64) {
            let outcome = solve(&puzzle.with_target(target));
            prop_assert_eq!(outcome.plan().map(Plan::len), optima[target as usize], "{} for {}", puzzle, target);
        }
    }

    #[test]
    fn the_nearest_amounts_in_a_tank_are_the_nearest(puzzle in any_variant(3, 7).prop_filter("tank", Puzzle::has_tank), target in 1..12u64) {
        let outcome = |target| solve_within(&puzzle.with_target(target), Limit::States(3000));
        let targets = TargetSearch::new(&puzzle, 1..=target, Limit::States(3000)).finish(|_| {});
        let optima = [targets.optimum(target), Optimum::from(&outcome(target))];
        prop_assert!(optima[0] == optima[1] || optima.contains(&Optimum::GaveUp), "{:?}", optima);
        if let Some(Nearest::Found(found)) = nearest(&puzzle.with_target(target), &outcome(target)) {
            let is_measurable = |amount: &u64| outcome(*amount).plan().is_some();
            let expected = (1..target).rfind(is_measurable).into_iter().chain((target..40).find(is_measurable));
            prop_assert_eq!(found, Vec::from_iter(expected), "{}", puzzle.with_target(target));
        }
    }

    #[test]
    fn one_search_gives_each_target_and_the_nearest_amounts(
        puzzle in prop_oneof![any_costed_puzzle(3, 16), any_split(9), any_bounded_variant(3, 9)],
    ) {
        let largest = largest_target(&puzzle);
        let targets = TargetSearch::new(&puzzle, 1..=largest, Limit::Memory).finish(|_| {});
        let mut measurable = Vec::new();
        for target in 1..=largest {
            let outcome = solve(&puzzle.with_target(target));
            prop_assert_eq!(targets.optimum(target), Optimum::from(&outcome));
            let needed_a_search = matches!(outcome, Outcome::Impossible(Reason::Exhausted { .. }));
            prop_assert!(!(puzzle.rules().are_open() && needed_a_search));
            measurable.extend(outcome.plan().map(|_| target));
        }
        for target in (0..=largest + 2).filter(|target| !measurable.contains(target)) {
            let puzzle = puzzle.with_target(target);
            let (below, above) = (measurable.iter().rfind(|at| **at < target), measurable.iter().find(|at| **at > target));
            if let Some(nearest) = nearest(&puzzle, &solve(&puzzle)) {
                prop_assert_eq!(nearest, Nearest::Found(below.into_iter().chain(above).copied().collect()));
            }
        }
    }
}
