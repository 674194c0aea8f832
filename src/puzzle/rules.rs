//! Which moves a puzzle allows.

use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use super::{MAX_POTS, Move, Pot};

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
    #[error("there is no pot {0}")]
    NoSuchPot(Pot),
    #[error("a pot cannot be poured into itself")]
    SamePot,
    #[error("those levels do not fit these pots")]
    ForeignLevels,
}

impl Rule {
    fn forbids(self, action: Move) -> bool {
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

/// A set of moves: all of them, less those that some [`Rule`] forbids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// A bit for each move, at its [`Move::index`].
    forbidden: u128,
}

impl Rules {
    /// These rules and one more.
    pub fn with(self, rule: Rule) -> Self {
        let bits = rule.forbidden_moves().map(|action| 1 << action.index());
        Self { forbidden: bits.fold(self.forbidden, |all, bit| all | bit) }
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

    pub(super) fn objection(self, action: Move) -> Option<Forbidden> {
        self.list().find(|rule| rule.forbids(action)).map(Rule::objection)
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
