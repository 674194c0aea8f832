//! Tanks: pots without limit, whose levels never run out.

use super::{Levels, Move, Pot, Price, Puzzle, PuzzleError, UNLIMITED};

impl Puzzle {
    pub(crate) fn is_tank(&self, pot: Pot) -> bool {
        self.capacities()[pot.index()] == UNLIMITED
    }

    pub(crate) fn tanks(&self) -> impl Iterator<Item = Pot> {
        Pot::all(self.pots()).filter(|pot| self.is_tank(*pot))
    }

    pub(crate) fn has_tank(&self) -> bool {
        self.capacities().contains(&UNLIMITED)
    }

    pub(crate) fn fullest_tank(&self, levels: &Levels) -> u64 {
        self.tanks().map(|tank| levels[tank.index()]).max().unwrap_or(0)
    }

    /// For a tank that the tap can feed for ever: the level above which any is as good as another,
    /// if there is one. There is when nothing depends on how much it has to give.
    pub(crate) fn ceiling(&self, tank: Pot) -> Option<u64> {
        let measures_it = |action: &Move| match *action {
            Move::Pour(from, _) => from == tank,
            Move::Drop(pot) => pot == tank && self.tariff().price(*action).per_litre > 0,
            Move::Fill(_) => false,
        };
        let has_one = self.is_tank(tank) && self.has_tap() && !self.moves().iter().any(measures_it);
        has_one.then(|| self.goal().largest_amount())
    }

    /// Refuses a tank that can be given more and more at no cost: a search would never get past that cost.
    pub(super) fn searchable(self) -> Result<Self, PuzzleError> {
        let endless = self.tanks().find(|it| self.ceiling(*it).is_none() && self.is_fed_free(*it));
        endless.map_or(Ok(self), |tank| Err(PuzzleError::FreeFilling(tank)))
    }

    fn is_fed_free(&self, tank: Pot) -> bool {
        let mut free = self.moves();
        free.retain(|action| self.tariff().price(*action) == Price::FREE);
        let mut wet = Vec::new();
        let spreads = |action: &Move, wet: &[Pot]| {
            let is_fed = action.source().is_none_or(|pot| wet.contains(&pot));
            action.sink().filter(|pot| is_fed && !wet.contains(pot))
        };
        while let Some(pot) = free.iter().find_map(|action| spreads(action, &wet)) {
            wet.push(pot);
        }
        wet.contains(&tank)
    }
}
