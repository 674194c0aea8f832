//! How tall to draw pots and the water in them.

use super::scaled;
use crate::puzzle::{Levels, Puzzle};

/// How much each pot is drawn to hold. Those without limit stand above the rest, and the scale
/// halves whenever one would be full at the `highest` level that is shown.
pub fn sizes(puzzle: &Puzzle, highest: u64) -> Levels {
    let needed = puzzle.capacities().largest().max(puzzle.goal().largest_amount());
    let mut size = needed + needed / 3 + 1;
    while highest > size - size.div_ceil(8) {
        size = size.saturating_mul(2);
    }
    Levels::of(puzzle.capacities()).map(|capacity| capacity.min(size))
}

/// One scale for a set of pots. A pot is a whole number of units tall, and its water is finer.
pub struct Gauge {
    pub sizes: Levels,
    pub tallest: u16,
    /// No pot is shorter than this, so that a tiny one still shows its level, on a scale of its own.
    pub shortest: u16,
    pub steps_per_unit: u16,
}

impl Gauge {
    fn largest(&self) -> u64 {
        self.sizes.iter().copied().fold(0, u64::max)
    }

    fn true_height(&self, pot: usize) -> u16 {
        scaled(self.sizes[pot], self.largest(), self.tallest)
    }

    /// Whether the pot is drawn larger than the scale says. Beside a tiny pot all small ones are, so
    /// that they keep their order.
    pub fn is_enlarged(&self, pot: usize) -> bool {
        let has_tiny = (0..self.sizes.len()).any(|pot| self.true_height(pot) < self.shortest);
        has_tiny && self.true_height(pot) < 2 * self.shortest
    }

    /// The pot's height in units.
    pub fn height(&self, pot: usize) -> u16 {
        match self.is_enlarged(pot) {
            true => (self.shortest + self.true_height(pot) / 2).min(self.tallest),
            false => self.true_height(pot),
        }
    }

    /// The water's height in steps. Equal levels stand equally high, unless a pot is full or tiny.
    pub fn water(&self, pot: usize, level: u64) -> u16 {
        let (capacity, brim) = (self.sizes[pot], self.height(pot) * self.steps_per_unit);
        if level == capacity || self.is_enlarged(pot) {
            return bar(level, capacity, brim);
        }
        bar(level, self.largest(), self.tallest * self.steps_per_unit).min(brim.saturating_sub(1))
    }
}

/// `part / whole` of `size`, except that neither a little nor a little short of all is rounded away.
pub fn bar(part: u64, whole: u64, size: u16) -> u16 {
    scaled(part, whole, size)
        .max(u16::from(part > 0))
        .min(size.saturating_sub(u16::from(part < whole)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::MAX_LITRES;

    #[test]
    fn a_drop_of_water_or_of_room_is_never_rounded_away() {
        let sizes = Levels::of(&[2, MAX_LITRES]);
        let gauge = Gauge { sizes, tallest: 10, shortest: 2, steps_per_unit: 8 };
        let levels = [0, 1, MAX_LITRES / 2, MAX_LITRES - 1, MAX_LITRES];
        assert_eq!(levels.map(|level| gauge.water(1, level)), [0, 1, 40, 79, 80]);
        assert_eq!([0, 1, 2].map(|level| gauge.water(0, level)), [0, 8, 16]);
    }

    #[test]
    fn equal_levels_stand_equally_high() {
        let gauge =
            Gauge { sizes: Levels::of(&[4, 9]), tallest: 8, shortest: 2, steps_per_unit: 8 };
        assert_eq!([gauge.water(0, 3), gauge.water(1, 3), gauge.water(0, 4)], [21, 21, 32]);
    }
}
