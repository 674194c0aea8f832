//! A new puzzle, set in spare moments while the menu of `n` is open, so that Enter need not wait.

use super::wish::Wish;
use crate::book::{Entry, Setter, until_found};
use crate::random::Random;

pub struct Draft {
    pub wish: Wish,
    setter: Setter,
    /// Those of the open puzzle, which the new one must not have.
    old_capacities: Vec<u64>,
    entry: Option<Entry>,
}

impl Draft {
    pub fn new(wish: Wish, old_capacities: Vec<u64>, random: &mut Random) -> Self {
        let setter = Setter::new(wish.brief(random), random);
        Self { wish, setter, old_capacities, entry: None }
    }

    /// Does a slice of the work, and says whether there was any.
    pub fn advance(&mut self, random: &mut Random) -> bool {
        let is_wanted = self.entry.is_none();
        if is_wanted {
            self.entry = self.setter.try_one(random, |it| it.capacities != self.old_capacities);
        }
        is_wanted
    }

    pub fn finish(mut self, random: &mut Random) -> Entry {
        until_found(|| {
            self.advance(random);
            self.entry.take()
        })
    }
}
