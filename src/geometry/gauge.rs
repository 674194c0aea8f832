//! How tall to draw pots and the water in them.

use super::scaled;
use crate::puzzle::Capacities;

/// One scale for a set of pots. A pot is a whole number of units tall, and its water is finer.
pub struct Gauge<'a> {
    pub capacities: &'a Capacities,
    pub tallest: u16,
    /// No pot is shorter than this, so that a tiny one still shows its level, on a scale of its own.
    pub shortest: u16,
    pub steps_per_unit: u16,
}

impl Gauge<'_> {
    fn true_height(&self, pot: usize) -> u16 {
        scaled(self.capacities[pot], self.capacities.largest(), self.tallest)
    }

    /// Whether the pot is drawn larger than the scale says. Beside a tiny pot all small ones are, so
    /// that they keep their order.
    pub fn is_enlarged(&self, pot: usize) -> bool {
        let has_tiny = (0..self.capacities.len()).any(|pot| self.true_height(pot) < self.shortest);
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
        let (capacity, brim) = (self.capacities[pot], self.height(pot) * self.steps_per_unit);
        if level == capacity || self.is_enlarged(pot) {
            return bar(level, capacity, brim);
        }
        bar(level, self.capacities.largest(), self.tallest * self.steps_per_unit)
            .min(brim.saturating_sub(1))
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
    use crate::{Goal, MAX_LITRES, Place, Puzzle};

    fn pots(capacities: &[u64]) -> Capacities {
        *Puzzle::new(capacities, Goal::Target(0, Place::AnyPot)).unwrap().capacities()
    }

    #[test]
    fn a_drop_of_water_or_of_room_is_never_rounded_away() {
        let capacities = &pots(&[2, MAX_LITRES]);
        let gauge = Gauge { capacities, tallest: 10, shortest: 2, steps_per_unit: 8 };
        let levels = [0, 1, MAX_LITRES / 2, MAX_LITRES - 1, MAX_LITRES];
        assert_eq!(levels.map(|level| gauge.water(1, level)), [0, 1, 40, 79, 80]);
        assert_eq!([0, 1, 2].map(|level| gauge.water(0, level)), [0, 8, 16]);
    }

    #[test]
    fn equal_levels_stand_equally_high() {
        let gauge =
            Gauge { capacities: &pots(&[4, 9]), tallest: 8, shortest: 2, steps_per_unit: 8 };
        assert_eq!([gauge.water(0, 3), gauge.water(1, 3), gauge.water(0, 4)], [21, 21, 32]);
    }
}
