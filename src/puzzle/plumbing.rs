//! A set of moves as people think of it: pots that only receive, taps and drains for some, and pipes.
//! Refusals, sentences and pictures all take it from here.

use super::{Forbidden, Move, Pot, Puzzle, Rule};

/// What a pot has lost altogether.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    OnlyReceives,
    OnlyGives,
    Sealed,
}

/// The pours between two pots, of which at least one is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pipe {
    pub from: Pot,
    pub to: Pot,
    pub is_two_way: bool,
}

impl Pipe {
    pub fn carries(self, from: Pot, to: Pot) -> bool {
        (self.from, self.to) == (from, to) || self.is_two_way && (self.to, self.from) == (from, to)
    }
}

impl Puzzle {
    pub(crate) fn can_give(&self, pot: Pot) -> bool {
        self.allowed().any(|action| action.source() == Some(pot))
    }

    pub(crate) fn can_receive(&self, pot: Pot) -> bool {
        self.allowed().any(|action| action.sink() == Some(pot))
    }

    pub(crate) fn role(&self, pot: Pot) -> Option<Role> {
        match (self.can_receive(pot), self.can_give(pot)) {
            (true, true) => None,
            (true, false) => Some(Role::OnlyReceives),
            (false, true) => Some(Role::OnlyGives),
            (false, false) => Some(Role::Sealed),
        }
    }

    /// The pots that a FILL or a DROP is allowed for, where that is some of them but not all.
    pub(crate) fn only_some(&self, kind: fn(Pot) -> Move) -> Option<Vec<Pot>> {
        let some = Pot::all(self.pots()).filter(|pot| self.rules().allow(kind(*pot)));
        Some(some.collect::<Vec<_>>()).filter(|some| (1..self.pots()).contains(&some.len()))
    }

    /// The pours that are forbidden though the one pot gives and the other receives.
    pub(crate) fn cut_pours(&self) -> Vec<(Pot, Pot)> {
        let is_cut = |&(from, to): &(Pot, Pot)| {
            !self.rules().allow(Move::Pour(from, to)) && self.can_give(from) && self.can_receive(to)
        };
        Pot::pairs(self.pots()).flat_map(|(a, b)| [(a, b), (b, a)]).filter(is_cut).collect()
    }

    /// The pipes, unless no pour is cut.
    pub(crate) fn pipes(&self) -> Option<Vec<Pipe>> {
        let allows = |from, to| self.rules().allow(Move::Pour(from, to));
        let pipe = |(a, b)| match (allows(a, b), allows(b, a)) {
            (true, is_two_way) => Some(Pipe { from: a, to: b, is_two_way }),
            (false, true) => Some(Pipe { from: b, to: a, is_two_way: false }),
            (false, false) => None,
        };
        (!self.cut_pours().is_empty()).then(|| Pot::pairs(self.pots()).filter_map(pipe).collect())
    }

    /// Whether it has more to its rules than a name says, as pipes and prices are.
    pub(crate) fn is_special(&self) -> bool {
        self.has_tank() || self.least().is_none() || self.move_option().is_some()
    }

    /// The widest rule that forbids a move.
    pub(super) fn objection(&self, action: Move) -> Forbidden {
        let named = self.rules().list().find(|rule| rule.forbids(action)).map(Rule::objection);
        let keeper = action.source().filter(|pot| !self.can_give(*pot));
        let refuser = action.sink().filter(|pot| !self.can_receive(*pot));
        let wide = named.or(keeper.map(Forbidden::NeverGives));
        wide.or(refuser.map(Forbidden::NeverReceives)).unwrap_or(match action {
            Move::Fill(pot) if self.is_tank(pot) => Forbidden::NoBrim(pot),
            Move::Fill(pot) => Forbidden::NoTapFor(pot),
            Move::Drop(pot) => Forbidden::NoDrainFor(pot),
            Move::Pour(from, to) if self.rules().allow(Move::Pour(to, from)) => {
                Forbidden::OneWay(to, from)
            }
            Move::Pour(from, to) => Forbidden::NoPipe(from, to),
        })
    }
}
