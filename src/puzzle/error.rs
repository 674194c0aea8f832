//! Why some numbers and options are not a puzzle.

use super::Pot;

/// Why a puzzle could not be read or built. It displays as one sentence with the cause and the fix.
///
/// The text in a variant is the bad value, in quotes, shortened and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PuzzleError {
    #[error("a number is missing; fill in the gap or remove it")]
    Missing,
    #[error("{0} is not a number; write whole litres in digits")]
    NotANumber(String),
    #[error("{0} is negative; litres count from 0")]
    Negative(String),
    #[error(
        "{0} is not a whole number; scale every amount to whole numbers (1.5 2.5 2 becomes 3 5 4)"
    )]
    Fraction(String),
    #[error(
        "{0} could be misread; write whole numbers without thousands marks, with one kind of separator between them"
    )]
    Ambiguous(String),
    #[error("{0} is past the limit of 10^18 litres; use a smaller number")]
    TooLarge(String),
    #[error("{0} is too few numbers; give two or more capacities and then the target, as in 3 5 4")]
    TooFewNumbers(String),
    #[error("a puzzle has 2 to 8 pots, not {0}")]
    PotCount(usize),
    #[error("pot {0} has a capacity of 0; a pot holds at least 1 litre")]
    ZeroCapacity(Pot),
    #[error("every pot is without limit, so nothing can be measured; give one a capacity")]
    OnlyTanks,
    #[error("the target cannot be inf; give the capacities and then the target, as in 3 5 inf 4")]
    UnlimitedTarget,
    #[error(
        "pot {0} has no limit and can be filled for ever at no cost, so a search would never end; put a price on filling or pouring"
    )]
    FreeFilling(Pot),
    #[error("there is no pot {pot} to hold the target; choose a pot from 1 to {pots}")]
    NoSuchPot { pot: u64, pots: usize },
    #[error("the goal needs one level for each of the {pots} pots, but has {given}")]
    GoalLength { given: usize, pots: usize },
    #[error("each amount needs a pot of its own, but there are {given} amounts and {pots} pots")]
    TooManyAmounts { given: usize, pots: usize },
    #[error("the amounts cannot use _; list only those that are wanted")]
    FreeAmount,
    #[error("the start needs one level for each of the {pots} pots, but has {given}")]
    StartLength { given: usize, pots: usize },
    #[error("the start cannot use _; give every pot a level")]
    FreeStart,
    #[error("pot {pot} cannot start at {level}, as it holds only {capacity}; lower the start")]
    Overfull { pot: Pot, level: u64, capacity: u64 },
    #[error("{0} is not a move; write FILL(i), DROP(i) or POUR(i,j), with pots counted from 1")]
    NotAMove(String),
    #[error(
        "{0} names no move; write fill, drop, pour, or pots by their numbers as in 1:2, 1-2, tap:1, 1:drain or 1:_"
    )]
    NotAnItem(String),
    #[error("{item} names pot {pot}, but there are only {pots} pots")]
    AbsentPot { item: String, pot: Pot, pots: usize },
    #[error("{0} is not a price; write moves and a whole number from 0 to 10^9, as in fill=5")]
    NotAPrice(String),
    #[error("--least cannot go with a price; --least drawn is the same as --litre-price fill=1")]
    TwoCosts,
    #[error("{0} is not a cost; write moves, drawn, dropped or poured")]
    UnknownCost(String),
    #[error("{0} is not a unit; write a short word, such as ml or gallons")]
    NotAUnit(String),
    #[error("the amounts mix {0}; write them all in one unit")]
    MixedUnits(String),
    #[error("only one of --in, --total, --levels and --amounts can be given")]
    TwoGoals,
    #[error("{0} is not an option here, or is given twice; pots solve --help lists them")]
    UnknownOption(String),
}
