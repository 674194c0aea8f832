//! The rules: pots, moves, goals, and how a puzzle is written down.

mod cells;
mod cost;
mod error;
mod family;
mod goal;
mod levels;
mod moves;
mod notation;
mod numbers;
mod options;
mod pot;
mod rules;
mod series;
mod unit;
mod validate;

pub use cells::{is_space, separator};
pub use cost::{Cost, Least, Tariff};
pub use error::PuzzleError;
pub use family::Family;
pub use goal::{Goal, Pattern, Place};
pub use levels::{Capacities, Levels};
pub use moves::{Move, Step};
pub use numbers::{Numbers, read_litres, read_numbers, read_plain_numbers};
pub use options::{Aim, Flag, Options, read_start};
pub use pot::{MAX_LITRES, MAX_POTS, Pot};
pub use rules::{Forbidden, Rule, Rules};
pub use series::Series;
pub use unit::{Unit, without_units};

use validate::validate;

/// Pots, their starting levels, the moves allowed, a goal and a cost. A puzzle is valid once built, though
/// it may have no solution.
///
/// It parses from, and displays as, its command-line form:
///
/// ```
/// use pots::{Goal, Puzzle, Rule, Rules};
///
/// let built = Puzzle::new(&[8, 5, 3], Goal::Levels("4,4,0".parse()?))?
///     .with_start(&[8, 0, 0])?
///     .with_rules(Rules::default().with(Rule::NoTap).with(Rule::NoDrain));
/// assert_eq!(built, "8 5 3 --levels 4,4,0 --start 8,0,0 --no-tap --no-drain".parse()?);
/// # Ok::<(), pots::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    capacities: Capacities,
    start: Levels,
    goal: Goal,
    rules: Rules,
    least: Least,
    unit: Unit,
}

impl Puzzle {
    /// A puzzle whose pots start empty, with a tap and a drain.
    pub fn new(capacities: &[u64], goal: Goal) -> Result<Self, PuzzleError> {
        let start = Levels::empty(capacities.len().min(MAX_POTS));
        validate(capacities, &start, &goal)?;
        Ok(Self {
            capacities: Capacities(Levels::of(capacities)),
            start,
            goal,
            rules: Rules::default(),
            least: Least::Moves,
            unit: Unit::default(),
        })
    }

    /// The same puzzle from other levels. Solving that gives the distance from any position.
    pub fn with_start(self, start: &[u64]) -> Result<Self, PuzzleError> {
        validate(&self.capacities, start, &self.goal)?;
        Ok(Self { start: Levels::of(start), ..self })
    }

    /// The same puzzle with other moves allowed.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The same puzzle with something else to keep lowest.
    pub fn with_least(self, least: Least) -> Self {
        Self { least, ..self }
    }

    pub(crate) fn with_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// What a plan keeps lowest.
    pub fn least(&self) -> Least {
        self.least
    }

    #[inline(always)]
    pub(crate) fn tariff(&self) -> Tariff {
        self.least.tariff()
    }

    pub(crate) fn has_tap(&self) -> bool {
        !self.rules.have(Rule::NoTap)
    }

    pub(crate) fn has_drain(&self) -> bool {
        !self.rules.have(Rule::NoDrain)
    }

    /// Whether the two differ in nothing but the word for an amount.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        *self == other.clone().with_unit(self.unit)
    }

    pub(crate) fn unit(&self) -> Unit {
        self.unit
    }

    /// How much each pot holds.
    pub fn capacities(&self) -> &Capacities {
        &self.capacities
    }

    /// The levels before the first move.
    pub fn start(&self) -> &Levels {
        &self.start
    }

    /// What counts as solved.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// Which moves are allowed.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Makes a move from `levels`, such as the start or the end of an earlier step.
    pub fn step(&self, levels: Levels, action: Move) -> Result<Step, Forbidden> {
        validate(&self.capacities, &levels, &self.goal).map_err(|_| Forbidden::ForeignLevels)?;
        self.allows(action).map(|()| Step::new(levels, action, &self.capacities))
    }

    pub(crate) fn allows(&self, action: Move) -> Result<(), Forbidden> {
        let absent = |pot: &Pot| pot.index() >= self.pots();
        if let Some(pot) = action.source().filter(absent).or(action.sink().filter(absent)) {
            return Err(Forbidden::NoSuchPot(pot));
        }
        match action {
            Move::Pour(from, to) if from == to => Err(Forbidden::SamePot),
            _ if self.rules.allow(action) => Ok(()),
            _ => self.rules.objection(action).map_or(Ok(()), Err),
        }
    }

    pub(crate) fn pots(&self) -> usize {
        self.capacities.len()
    }

    pub(crate) fn starts_empty(&self) -> bool {
        self.start.total() == 0
    }

    /// The capacities, and then the target if there is one: the puzzle as a line of a list.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = u64> {
        self.capacities.iter().copied().chain(self.goal.target().map(|(target, _)| target))
    }

    /// The allowed moves, in the order that a search tries them.
    pub fn moves(&self) -> Vec<Move> {
        Move::all(self.pots()).filter(|action| self.rules.allow(*action)).collect()
    }

    /// The same puzzle from a position reached by playing it.
    pub(crate) fn starting_at(&self, start: Levels) -> Self {
        Self { start, ..*self }
    }

    /// Where targets are measured. A goal of exact levels leaves that open.
    pub(crate) fn place(&self) -> Place {
        self.goal.target().map_or(Place::AnyPot, |(_, place)| place)
    }

    /// The same pots, start and rules with another target.
    pub(crate) fn with_target(&self, target: u64) -> Self {
        Self { goal: Goal::Target(target.min(MAX_LITRES), self.place()), ..*self }
    }

    /// The same puzzle measured in a larger unit, which must divide every amount in it.
    pub(crate) fn divided_by(&self, unit: u64) -> Self {
        Self {
            capacities: Capacities(self.capacities.0.map(|capacity| capacity / unit)),
            start: self.start.map(|level| level / unit),
            goal: self.goal.divided_by(unit),
            ..*self
        }
    }
}
