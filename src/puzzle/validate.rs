//! What makes numbers a puzzle.

use super::{Goal, MAX_LITRES, MAX_POTS, Place, Pot, PuzzleError, UNLIMITED};
use crate::text::quoted;

#[inline(always)]
pub fn validate(capacities: &[u64], start: &[u64], goal: &Goal) -> Result<(), PuzzleError> {
    let pots = capacities.len();
    let too_large = |litres: u64| PuzzleError::TooLarge(quoted(&litres.to_string()));
    if !(2..=MAX_POTS).contains(&pots) {
        return Err(PuzzleError::PotCount(pots));
    } else if start.len() != pots {
        return Err(PuzzleError::StartLength { given: start.len(), pots });
    }
    for (pot, (&capacity, &level)) in capacities.iter().zip(start).enumerate() {
        if capacity == 0 {
            return Err(PuzzleError::ZeroCapacity(Pot::at(pot)));
        } else if capacity > MAX_LITRES && capacity != UNLIMITED {
            return Err(too_large(capacity));
        } else if level > capacity {
            return Err(PuzzleError::Overfull { pot: Pot::at(pot), level, capacity });
        }
    }
    match goal {
        _ if capacities.iter().all(|capacity| *capacity == UNLIMITED) => {
            Err(PuzzleError::OnlyTanks)
        }
        Goal::Target(UNLIMITED, _) => Err(PuzzleError::UnlimitedTarget),
        Goal::Target(target, _) if *target > MAX_LITRES => Err(too_large(*target)),
        Goal::Target(_, Place::Pot(pot)) if pot.index() >= pots => {
            Err(PuzzleError::NoSuchPot { pot: pot.index() as u64 + 1, pots })
        }
        Goal::Levels(pattern) if pattern.iter().len() != pots => {
            Err(PuzzleError::GoalLength { given: pattern.iter().len(), pots })
        }
        Goal::Amounts(amounts) if amounts.len() > pots => {
            Err(PuzzleError::TooManyAmounts { given: amounts.len(), pots })
        }
        _ => Ok(()),
    }
}
