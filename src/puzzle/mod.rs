//! The rules: pots, moves, goals, and how a puzzle is written down.

mod amounts;
mod cells;
mod cost;
mod error;
mod family;
mod goal;
mod items;
mod levels;
mod moves;
mod notation;
mod numbers;
mod options;
mod pattern;
mod plumbing;
mod pot;
mod prices;
mod rules;
mod series;
mod tank;
mod unit;
mod validate;

pub use amounts::Amounts;
pub use cells::{is_space, separator};
pub use cost::{Cost, Least, MAX_PRICE, Price, Tariff};
pub use error::PuzzleError;
pub use family::Family;
pub use goal::{Goal, Place};
pub use items::Item;
pub use levels::{Capacities, Levels, Typed};
pub use moves::{Move, Step};
pub use numbers::{Numbers, read_capacity, read_litres, read_numbers, read_plain_numbers};
pub use options::{Aim, Flag, Options, read_start};
pub use pattern::Pattern;
pub use plumbing::{Pipe, Role};
pub use pot::{MAX_LITRES, MAX_POTS, MAX_WATER, Pot, UNLIMITED};
pub use rules::{Forbidden, Rule, Rules};
pub use series::Series;
pub use unit::{Unit, read_amounts, without_units};

use crate::text::quoted;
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
    tariff: Tariff,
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
            rules: Rules::default().fitted_to(capacities),
            tariff: Tariff::Least(Least::Moves),
            unit: Unit::default(),
        })
    }

    /// The same puzzle from other levels. Solving that gives the distance from any position.
    pub fn with_start(self, start: &[u64]) -> Result<Self, PuzzleError> {
        validate(&self.capacities, start, &self.goal)?;
        match Levels::of(start) {
            start if start.are_past_limit() => {
                Err(PuzzleError::TooLarge(quoted(&start.to_string())))
            }
            start => Ok(Self { start, ..self }),
        }
    }

    /// The same puzzle with other moves allowed.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules: rules.fitted_to(&self.capacities), ..self }
    }

    /// The same puzzle with something else to keep lowest.
    pub fn with_least(self, least: Least) -> Self {
        Self { tariff: Tariff::Least(least), ..self }
    }

    /// The same puzzle with a price on each move. Its optimum is then the least total price.
    ///
    /// ```
    /// use pots::{Move, Price, Puzzle, solve};
    ///
    /// let puzzle = "3 5 4".parse::<Puzzle>()?.with_prices(|action| match action {
    ///     Move::Fill(_) => Price { each: 0, per_litre: 5 },
    ///     Move::Drop(_) => Price { each: 0, per_litre: 20 },
    ///     Move::Pour(..) => Price { each: 0, per_litre: 1 },
    /// })?;
    /// assert_eq!(puzzle.to_string(), "3 5 4 --litre-price fill=5,drop=20,pour=1");
    /// assert_eq!(solve(&puzzle).plan().map(|plan| plan.cost().amount), Some(116));
    /// # Ok::<(), pots::PuzzleError>(())
    /// ```
    pub fn with_prices(self, price_of: impl Fn(Move) -> Price) -> Result<Self, PuzzleError> {
        Self { tariff: Tariff::new(self.pots(), price_of)?, ..self }.searchable()
    }

    pub(crate) fn with_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// What a plan keeps lowest, unless that is its price.
    #[inline(always)]
    pub fn least(&self) -> Option<Least> {
        if let Tariff::Least(least) = self.tariff { Some(least) } else { None }
    }

    /// What a step costs here.
    pub fn cost(&self, step: &Step) -> Cost {
        self.tariff.cost(step)
    }

    #[inline(always)]
    pub(crate) fn tariff(&self) -> &Tariff {
        &self.tariff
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
        self.allows(action)?;
        let step = Step::new(levels, action, &self.capacities);
        if step.after.are_past_limit() { Err(Forbidden::PastLimit) } else { Ok(step) }
    }

    pub(crate) fn allows(&self, action: Move) -> Result<(), Forbidden> {
        let absent = |pot: &Pot| pot.index() >= self.pots();
        if let Some(pot) = action.source().filter(absent).or(action.sink().filter(absent)) {
            return Err(Forbidden::NoSuchPot(pot));
        }
        match action {
            Move::Pour(from, to) if from == to => Err(Forbidden::SamePot),
            _ if self.rules.allow(action) => Ok(()),
            _ => Err(self.objection(action)),
        }
    }

    pub(crate) fn pots(&self) -> usize {
        self.capacities.len()
    }

    pub(crate) fn starts_empty(&self) -> bool {
        self.start.total() == 0
    }

    /// The capacities, and then the target if there is one: the puzzle as a line of a list.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = Typed> {
        let target = self.goal.target().map(|(target, _)| target);
        self.capacities.iter().copied().chain(target).map(Typed)
    }

    /// The allowed moves, in the order that a search tries them.
    pub fn moves(&self) -> Vec<Move> {
        self.allowed().collect()
    }

    fn allowed(&self) -> impl Iterator<Item = Move> {
        Move::all(self.pots()).filter(|action| self.rules.allow(*action))
    }

    /// The same puzzle from a position reached by playing it.
    pub(crate) fn starting_at(&self, start: Levels) -> Self {
        Self { start, ..self.clone() }
    }

    /// Where targets are measured. A goal with no target leaves that open.
    pub(crate) fn place(&self) -> Place {
        self.goal.target().map_or(Place::AnyPot, |(_, place)| place)
    }

    /// The same pots, start and rules with another target.
    pub(crate) fn with_target(&self, target: u64) -> Self {
        self.with_goal(Goal::Target(target.min(MAX_LITRES), self.place()))
    }

    /// The same with another goal, which must suit these pots.
    pub(crate) fn with_goal(&self, goal: Goal) -> Self {
        Self { goal, ..self.clone() }
    }

    /// The same puzzle measured in a larger unit, which must divide every amount in it.
    pub(crate) fn divided_by(&self, unit: u64) -> Self {
        let divided = |capacity| if capacity == UNLIMITED { capacity } else { capacity / unit };
        Self {
            capacities: Capacities(self.capacities.0.map(divided)),
            start: self.start.map(|level| level / unit),
            goal: self.goal.divided_by(unit),
            ..self.clone()
        }
    }
}
