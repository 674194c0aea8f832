//! How long a walk takes to meet a goal: one modular inverse, with no walking.

use super::walk::{Walk, mul_mod};
use crate::puzzle::{Goal, Pattern, Place};

/// What Euclid's algorithm says about the walks of two pots, A and B.
#[derive(Clone, Copy, Debug)]
pub struct Cycle {
    gcd: u64,
    /// The pairs of moves after which a walk repeats: (A + B) / gcd.
    period: u64,
    /// For each pot as the source, the pairs that add `gcd` litres, modulo A + B.
    pairs_per_gcd: [u64; 2],
}

impl Cycle {
    pub fn new([a, b]: [u64; 2]) -> Self {
        // Each remainder is its factor times A, modulo A + B.
        let (mut gcd, mut next) = (a, b);
        let (mut factor, mut next_factor) = (1i64, -1i64);
        while next != 0 {
            (factor, next_factor) = (next_factor, factor - (gcd / next) as i64 * next_factor);
            (gcd, next) = (next, gcd % next);
        }
        let period = next_factor.unsigned_abs();
        let forward = if factor < 0 { period - factor.unsigned_abs() } else { factor as u64 };
        Self { gcd, period, pairs_per_gcd: [forward, period - forward] }
    }

    pub fn period(&self) -> u64 {
        self.period
    }

    /// The fewest pairs after which the pots hold `litres`, which is less than A + B.
    #[inline(always)]
    fn pairs_until(&self, walk: &Walk, litres: u64) -> Option<u64> {
        let wrap = if litres < walk.held { walk.both_capacities() } else { 0 };
        let gain = litres + wrap - walk.held;
        let per_gcd = self.pairs_per_gcd[walk.source.index()];
        gain.is_multiple_of(self.gcd).then(|| mul_mod(gain / self.gcd, per_gcd, self.period))
    }

    /// The moves that the walk needs to meet the goal. Where one FILL or DROP would meet it, the
    /// answer may be a later time that the walk does so.
    #[inline(always)]
    pub fn moves_until(&self, walk: &Walk, goal: &Goal) -> Option<u64> {
        match goal {
            Goal::Target(target, place) => self.until_target(walk, *target, *place),
            Goal::Levels(pattern) => self.until_pattern(walk, pattern),
            Goal::Amounts(_) => self.until_amounts(walk, goal),
        }
    }

    #[inline(never)]
    fn until_amounts(&self, walk: &Walk, goal: &Goal) -> Option<u64> {
        goal.patterns(2).iter().filter_map(|pattern| self.until_pattern(walk, pattern)).min()
    }

    #[inline(always)]
    fn until_target(&self, walk: &Walk, target: u64, place: Place) -> Option<u64> {
        if target >= walk.both_capacities() {
            return None;
        }
        let pairs = self.pairs_until(walk, target)?;
        let one_pair_sooner = pairs.checked_sub(1).unwrap_or(self.period - 1);
        let in_sink = (target <= walk.sink_capacity).then_some(2 * pairs);
        // The source holds the target beside a full sink, or as soon as it is filled.
        let in_source = (target <= walk.source_capacity)
            .then_some(2 * one_pair_sooner + u64::from(target == walk.source_capacity));
        match place {
            Place::AnyPot => Some(in_source.unwrap_or(u64::MAX).min(in_sink.unwrap_or(u64::MAX)))
                .filter(|moves| *moves < u64::MAX),
            Place::Pot(pot) if pot == walk.source => in_source,
            Place::Pot(_) => in_sink,
            // The last pour would not change the total.
            Place::Total => Some((2 * pairs).saturating_sub(1)),
        }
    }

    fn until_pattern(&self, walk: &Walk, pattern: &Pattern) -> Option<u64> {
        let (source, sink) = (walk.source, walk.sink());
        match (pattern.level(source.index()), pattern.level(sink.index())) {
            (Some(in_source), Some(in_sink)) => self.until_levels(walk, in_source, in_sink),
            (Some(level), None) => self.until_target(walk, level, Place::Pot(source)),
            (None, Some(level)) => self.until_target(walk, level, Place::Pot(sink)),
            (None, None) => Some(0),
        }
    }

    fn until_levels(&self, walk: &Walk, in_source: u64, in_sink: u64) -> Option<u64> {
        let (source_room, sink_room) = (
            walk.source_capacity.checked_sub(in_source)?,
            walk.sink_capacity.checked_sub(in_sink)?,
        );
        let (held, opener) = match (in_source, source_room, in_sink, sink_room) {
            (_, 0, _, 0) => return None,
            (0, ..) | (.., 0) => (in_source + in_sink, 0),
            (_, 0, ..) => (in_sink, 1),
            (_, _, 0, _) => (in_source + walk.sink_capacity, 1),
            _ => return None,
        };
        Some(2 * self.pairs_until(walk, held)? + opener)
    }
}
