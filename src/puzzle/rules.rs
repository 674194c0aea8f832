//! Which moves a puzzle allows.

use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use super::{MAX_POTS, Move, Pot, UNLIMITED};

/// Something that forbids some moves. Its name, such as `no-tap`, is an option wherever a puzzle is
/// written, and its comment here is that option's help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(EnumMessage, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// Allow no FILL
    NoTap,
    /// Allow no DROP
    NoDrain,
}

/// Why a puzzle does not have a move. It displays as a clause, such as `there is no tap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Forbidden {
    #[error("there is no tap")]
    NoTap,
    #[error("there is no drain")]
    NoDrain,
    #[error("the tap does not reach pot {0}")]
    NoTapFor(Pot),
    #[error("pot {0} has no drain")]
    NoDrainFor(Pot),
    #[error("pot {0} has no limit, so it would never be full")]
    NoBrim(Pot),
    #[error("pot {0} keeps all that it has")]
    NeverGives(Pot),
    #[error("pot {0} takes nothing in")]
    NeverReceives(Pot),
    #[error("the pipe runs one way, from pot {0} to pot {1}")]
    OneWay(Pot, Pot),
    #[error("no pipe joins pots {0} and {1}")]
    NoPipe(Pot, Pot),
    #[error("the pots would hold more than the limit of 10^19 litres")]
    PastLimit,
    #[error("there is no pot {0}")]
    NoSuchPot(Pot),
    #[error("a pot cannot be poured into itself")]
    SamePot,
    #[error("those levels do not fit these pots")]
    ForeignLevels,
}

impl Rule {
    pub(super) fn forbids(self, action: Move) -> bool {
        match self {
            Self::NoTap => matches!(action, Move::Fill(_)),
            Self::NoDrain => matches!(action, Move::Drop(_)),
        }
    }

    /// The rule in full. It refuses a move, and states the rule wherever a puzzle is set.
    pub(crate) fn objection(self) -> Forbidden {
        match self {
            Self::NoTap => Forbidden::NoTap,
            Self::NoDrain => Forbidden::NoDrain,
        }
    }

    fn forbidden_moves(self) -> impl Iterator<Item = Move> {
        Move::all(MAX_POTS).filter(move |action| self.forbids(*action))
    }
}

/// A set of moves: all of them, less those that are taken out singly or by a [`Rule`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// A bit for each move, at its [`Move::index`].
    forbidden: u128,
}

impl Rules {
    /// Just these moves.
    pub fn only(moves: &[Move]) -> Self {
        Self::default().without(Move::all(MAX_POTS).filter(|action| !moves.contains(action)))
    }

    /// These rules and one more.
    pub fn with(self, rule: Rule) -> Self {
        self.without(rule.forbidden_moves())
    }

    /// These rules, and none of these moves.
    pub fn without(self, moves: impl IntoIterator<Item = Move>) -> Self {
        let bits = moves.into_iter().map(|action| 1 << action.index());
        Self { forbidden: bits.fold(self.forbidden, |all, bit| all | bit) }
    }

    /// The moves that are in both sets.
    #[inline(always)]
    pub(crate) fn and(self, other: Self) -> Self {
        Self { forbidden: self.forbidden | other.forbidden }
    }

    /// What the rules come to for some pots, so that two ways of saying one thing are equal.
    pub(super) fn fitted_to(self, capacities: &[u64]) -> Self {
        if self.are_open() && !capacities.contains(&UNLIMITED) {
            return self;
        }
        let is_out = |action: &Move| match action {
            Move::Fill(pot) if capacities[pot.index()] == UNLIMITED => true,
            _ => !self.allow(*action),
        };
        let moves = || Move::all(capacities.len());
        let holds = |rule: &Rule| {
            let mut affected = moves().filter(|action| rule.forbids(*action)).peekable();
            affected.peek().is_some() && affected.all(|action| is_out(&action))
        };
        let named: Self = Rule::VARIANTS.iter().copied().filter(holds).collect();
        named.without(moves().filter(is_out))
    }

    /// Whether they forbid every move that this rule does.
    pub fn have(self, rule: Rule) -> bool {
        !self.are_open() && !rule.forbidden_moves().any(|action| self.allow(action))
    }

    /// Whether the move is in the set.
    #[inline(always)]
    pub fn allow(self, action: Move) -> bool {
        self.forbidden >> action.index() & 1 == 0
    }

    /// The rules in force, in the order that they are written.
    pub(crate) fn list(self) -> impl Iterator<Item = Rule> {
        Rule::VARIANTS.iter().copied().filter(move |rule| self.have(*rule))
    }

    /// Whether every move is allowed, as each formula and each promise of a plan assumes.
    pub(crate) fn are_open(self) -> bool {
        self.forbidden == 0
    }

    /// Whether the amount of water never changes.
    pub(crate) fn are_closed(self) -> bool {
        self.have(Rule::NoTap) && self.have(Rule::NoDrain)
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        rules.into_iter().fold(Self::default(), Self::with)
    }
}
