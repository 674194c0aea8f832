//! Shared by the unit tests: seeded settings and random puzzles.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use strum::VariantArray;

use crate::puzzle::{Goal, Least, Move, Place, Pot, Price, Puzzle, Rule, UNLIMITED};
use crate::text::joined;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3414), failure_persistence: None, ..Config::default() }
}

pub fn puzzle(name: &str) -> Puzzle {
    name.parse().unwrap()
}

/// Puzzles of every kind of start, rules and goal.
pub fn any_puzzle(most_pots: usize, most_litres: u64) -> impl Strategy<Value = Puzzle> {
    let pot = (1..=most_litres, any::<[u64; 2]>(), 0..4u8, 0..4u8);
    let rules = prop::collection::vec(prop::bool::weighted(0.3), Rule::VARIANTS.len());
    let choices = (any::<u64>(), 0..4u8, any::<bool>(), rules);
    (prop::collection::vec(pot, 2..=most_pots), choices).prop_map(
        |(pots, (pick, kind, empty, rules))| {
            let level = |capacity: u64, random: u64, kind| {
                [0, capacity, random % (capacity + 1)][usize::min(kind, 2)]
            };
            let capacities: Vec<u64> = pots.iter().map(|pot| pot.0).collect();
            let start: Vec<u64> = pots
                .iter()
                .map(|pot| if empty { 0 } else { level(pot.0, pot.1[0], pot.2.into()) })
                .collect();
            let wanted = pots.iter().map(|pot| match pot.3 {
                3 => "_".into(),
                kind => level(pot.0, pot.1[1], kind.into()).to_string(),
            });
            let target = |place: Place| {
                Goal::Target((pick % (place.room(&capacities) + 2)).min(crate::MAX_LITRES), place)
            };
            let goal = match kind {
                0 => target(Place::AnyPot),
                1 => target(Place::Pot(Pot::at((pick >> 32) as usize % pots.len()))),
                2 => target(Place::Total),
                _ => Goal::Levels(joined(wanted, ",").parse().unwrap()),
            };
            let rules = Rule::VARIANTS.iter().zip(rules).filter(|(_, applies)| *applies);
            let rules = rules.map(|(rule, _)| *rule).collect();
            Puzzle::new(&capacities, goal).unwrap().with_start(&start).unwrap().with_rules(rules)
        },
    )
}

/// The same, with any cost.
pub fn any_costed_puzzle(most_pots: usize, most_litres: u64) -> impl Strategy<Value = Puzzle> {
    let least = prop::sample::select(Least::VARIANTS);
    (any_puzzle(most_pots, most_litres), least).prop_map(|(puzzle, least)| puzzle.with_least(least))
}

/// The same, with pipes, prices, pots without limit and amounts in any pots, alone or combined.
pub fn any_variant(most_pots: usize, most_litres: u64) -> impl Strategy<Value = Puzzle> {
    let by_move = || prop::collection::vec(0..4u64, Move::INDICES);
    let choices = (any_puzzle(most_pots, most_litres), any::<[bool; 5]>(), by_move(), by_move());
    (choices, any::<usize>()).prop_filter_map("valid", |((puzzle, has, cuts, prices), pick)| {
        let [has_pipes, has_prices, has_tank, has_customer, has_amounts] = has;
        let (mut capacities, odd) = (puzzle.capacities().to_vec(), Pot::at(pick % puzzle.pots()));
        if has_tank {
            capacities[odd.index()] = UNLIMITED;
        }
        let amounts = joined(puzzle.goal().demands().map(|(amount, _)| amount).chain([1]), ",");
        let amounts = amounts.parse().ok().filter(|_| has_amounts);
        let is_cut = |action: &Move| {
            has_pipes && cuts[action.index()] == 0 || has_customer && action.source() == Some(odd)
        };
        let rules = puzzle.rules().without(Move::all(puzzle.pots()).filter(is_cut));
        let varied =
            Puzzle::new(&capacities, amounts.map_or(*puzzle.goal(), Goal::Amounts)).ok()?;
        let varied = varied.with_start(puzzle.start()).ok()?.with_rules(rules);
        let price = |it: Move| Price { each: prices[it.index()], per_litre: pick as u64 % 2 };
        if has_prices { varied.with_prices(price).ok() } else { Some(varied) }
    })
}

/// The same, where the states run out.
pub fn any_bounded_variant(most_pots: usize, most_litres: u64) -> impl Strategy<Value = Puzzle> {
    any_variant(most_pots, most_litres)
        .prop_filter("bounded", |it| !(it.has_tank() && it.has_tap()))
}
