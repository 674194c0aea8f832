//! Setting a puzzle that is worth playing: drawing at random until one has the merits asked for.

use std::ops::RangeInclusive;

use strum::{Display, VariantArray};

use super::Entry;
use super::kind::{Kind, Numbers};
use super::merit::{Merit, Recipe};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::solve::{Outcome, by_arithmetic};

/// What makes a puzzle hard is its traps. None is long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
    Fiendish,
}

impl Difficulty {
    pub fn trap(self) -> &'static str {
        match self {
            Self::Easy => "short, with one idea",
            Self::Medium => "no recipe wins it",
            Self::Hard => "one best plan, or a false start",
            Self::Fiendish => "deep, with a false start",
        }
    }

    fn moves(self) -> RangeInclusive<u64> {
        match self {
            Self::Easy => 3..=6,
            Self::Medium => 5..=7,
            Self::Hard => 6..=8,
            Self::Fiendish => 8..=10,
        }
    }

    fn largest_pot(self) -> u64 {
        match self {
            Self::Easy => 15,
            Self::Medium => 18,
            Self::Hard => 22,
            Self::Fiendish => 28,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brief {
    pub kind: Kind,
    pub difficulty: Difficulty,
}

/// A brief, and what has been settled about its puzzle before any is drawn.
#[derive(Clone, Copy)]
pub struct Setter {
    brief: Brief,
    is_impossible: bool,
}

impl Setter {
    pub fn new(brief: Brief, random: &mut Random) -> Self {
        Self { brief, is_impossible: brief.kind == Kind::Doubt && random.below(2) == 0 }
    }

    /// Draws one puzzle, and gives it if it suits the brief and its numbers are `wanted`.
    pub fn try_one(self, random: &mut Random, wanted: impl Fn(&Numbers) -> bool) -> Option<Entry> {
        let Brief { kind, difficulty } = self.brief;
        let numbers = kind.numbers(difficulty.largest_pot(), random);
        if numbers.capacities.contains(&numbers.target) || !wanted(&numbers) {
            return None;
        }
        let puzzle = kind.puzzle(&numbers, random);
        let suits = match self.is_impossible {
            true => has_a_short_disproof(&puzzle),
            false => self.brief.is_met_by(&puzzle),
        };
        suits.then(|| Entry {
            title: format!("{} · {difficulty}", kind.title()),
            story: kind.story().into(),
            hides_optimum: kind == Kind::Doubt,
            ..Entry::untitled(1, puzzle)
        })
    }
}

/// Tries again and again. For a puzzle, that takes about a millisecond, and now and then ten.
pub fn until_found(mut try_one: impl FnMut() -> Option<Entry>) -> Entry {
    loop {
        if let Some(entry) = try_one() {
            return entry;
        }
    }
}

impl Brief {
    /// The cheapest tests come first.
    fn is_met_by(self, puzzle: &Puzzle) -> bool {
        let Self { kind, difficulty } = self;
        let Some(merit) = Merit::of(puzzle) else { return false };
        let recipes =
            if difficulty == Difficulty::Easy { &[Recipe::Loop] } else { Recipe::VARIANTS };
        // Not knowing whether there is a plan is trap enough.
        let has_traps = || match difficulty {
            _ if kind == Kind::Doubt => true,
            Difficulty::Easy | Difficulty::Medium => true,
            Difficulty::Hard => merit.has_a_false_start() || merit.has_one_plan(),
            Difficulty::Fiendish => merit.has_a_false_start(),
        };
        difficulty.moves().contains(&merit.best.moves)
            && (!kind.is_about_a_detour() || merit.needs_a_detour())
            && has_traps()
            && !recipes.iter().any(|recipe| merit.is_won_by(*recipe))
    }
}

/// A player can see why it is impossible, without trying every position.
fn has_a_short_disproof(puzzle: &Puzzle) -> bool {
    matches!(by_arithmetic(puzzle), Some(Outcome::Impossible(_)))
}
