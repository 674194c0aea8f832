//! A puzzle as a search sees it: so many pots, in the largest unit that keeps every level whole.

use super::lookahead::{FURTHEST, Lookahead};
use super::packing::Packing;
use crate::puzzle::{MAX_WATER, Move, Pot, Puzzle, Rules};
use crate::solve::common_unit;

/// What a search looks out for as states are added.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    None,
    Goal,
    /// The goal, or a state a few moves from it.
    Ahead,
}

pub struct Problem<const N: usize> {
    pub unit: u64,
    pub capacities: [u64; N],
    /// No move takes a pot higher.
    pub highest: [u64; N],
    pub start: [u64; N],
    pub starts_part_full: bool,
    pub packing: Packing<N>,
    pub rules: Rules,
    pub moves: Vec<Move>,
    pub tanks: Option<Tanks<N>>,
    pub goal: Option<Lookahead<N>>,
}

/// What keeps levels in bounds where the tap can feed a pot without limit.
#[derive(Clone, Copy)]
pub struct Tanks<const N: usize> {
    /// For each pot, the level that stands for all higher ones.
    stand_ins: [u64; N],
    /// Past this, the search gives up.
    pub most_water: u64,
}

impl<const N: usize> Tanks<N> {
    fn new(puzzle: &Puzzle, unit: u64) -> Self {
        // A search makes fewer moves than this, so the bound costs nothing and keeps keys short.
        let drawn = puzzle.capacities().largest().saturating_mul(u32::MAX.into());
        let stand_in = |pot| puzzle.ceiling(Pot::at(pot)).map_or(u64::MAX, |ceiling| ceiling + 1);
        Self {
            stand_ins: std::array::from_fn(stand_in),
            most_water: drawn.saturating_add(puzzle.start().total()).min(MAX_WATER / unit),
        }
    }

    /// A move adds at most a potful to the water, or to a tank that stands at its ceiling.
    fn highest(&self, puzzle: &Puzzle) -> [u64; N] {
        let most = self.most_water + puzzle.capacities().largest();
        let givers = Pot::all(N).filter(|pot| self.stand_ins[pot.index()] == u64::MAX);
        let pour = givers.map(|pot| puzzle.capacities()[pot.index()]).max().unwrap_or(0);
        self.stand_ins.map(|stand_in| stand_in.saturating_add(pour).min(most))
    }
}

impl<const N: usize> Problem<N> {
    pub fn new(puzzle: &Puzzle, sight: Sight) -> Self {
        let unit = common_unit(puzzle);
        let (puzzle, rules) = (puzzle.divided_by(unit), puzzle.rules());
        let capacities: [u64; N] = std::array::from_fn(|pot| puzzle.capacities()[pot]);
        let tanks = (puzzle.has_tank() && puzzle.has_tap()).then(|| Tanks::new(&puzzle, unit));
        let water = match &tanks {
            Some(tanks) => tanks.highest(&puzzle),
            None if puzzle.has_tap() => capacities,
            None => [puzzle.start().total(); N],
        };
        let highest = std::array::from_fn(|pot| capacities[pot].min(water[pot]));
        let furthest = if sight == Sight::Ahead { FURTHEST } else { 0 };
        let lookahead = Lookahead::new(capacities, rules, *puzzle.goal(), furthest);
        let mut problem = Self {
            unit,
            capacities,
            highest,
            start: std::array::from_fn(|pot| puzzle.start()[pot]),
            starts_part_full: (0..N).any(|pot| (1..capacities[pot]).contains(&puzzle.start()[pot])),
            packing: Packing::new(highest),
            rules,
            moves: puzzle.moves(),
            tanks,
            goal: (sight != Sight::None).then_some(lookahead),
        };
        problem.start = problem.as_stored(problem.start);
        problem
    }

    /// The state that stands for these levels.
    pub fn as_stored(&self, levels: [u64; N]) -> [u64; N] {
        let Some(tanks) = &self.tanks else { return levels };
        std::array::from_fn(|pot| levels[pot].min(tanks.stand_ins[pot]))
    }

    /// The state that a move leads to, and the litres that it shifts.
    pub fn after(&self, mut levels: [u64; N], action: Move) -> ([u64; N], u64) {
        let litres = action.litres(&levels, &self.capacities);
        action.apply(&mut levels, &self.capacities);
        (self.as_stored(levels), litres * self.unit)
    }
}
