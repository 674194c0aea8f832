//! Names for some moves, such as `fill`, `1:2`, `3:_` and `1-2`, and lists of those names.

use std::fmt;
use std::str::FromStr;

use super::{MAX_POTS, Move, Pot, PuzzleError};
use crate::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// From a source to a sink.
    Flow(End, End),
    /// Both pours between two pots.
    Between(Pot, Pot),
    Pours,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Any,
    /// The tap as a source, and the drain as a sink.
    Outside,
    Pot(Pot),
}

impl End {
    fn read(text: &str, outside: &str) -> Option<Self> {
        match text.trim() {
            "_" => Some(Self::Any),
            word if word == outside => Some(Self::Outside),
            number => read_pot(number).map(Self::Pot),
        }
    }

    fn of(pot: Option<Pot>) -> Self {
        pot.map_or(Self::Outside, Self::Pot)
    }

    fn pot(self) -> Option<Pot> {
        if let Self::Pot(pot) = self { Some(pot) } else { None }
    }

    fn covers(self, pot: Option<Pot>) -> bool {
        self == Self::Any || self == Self::of(pot)
    }

    fn written(self, outside: &str) -> String {
        match self {
            Self::Any => "_".into(),
            Self::Outside => outside.into(),
            Self::Pot(pot) => pot.to_string(),
        }
    }
}

fn read_pot(text: &str) -> Option<Pot> {
    Pot::numbered(text.trim().parse().ok()?)
}

impl Item {
    pub const EVERY_MOVE: Self = Self::Flow(End::Any, End::Any);
    const FILLS: Self = Self::Flow(End::Outside, End::Any);
    const DROPS: Self = Self::Flow(End::Any, End::Outside);

    pub fn names(self, action: Move) -> bool {
        match self {
            Self::Flow(from, to) => from.covers(action.source()) && to.covers(action.sink()),
            Self::Between(a, b) => [Move::Pour(a, b), Move::Pour(b, a)].contains(&action),
            Self::Pours => matches!(action, Move::Pour(..)),
        }
    }

    /// It may name moves that a puzzle lacks, but not a pot.
    pub fn check(self, pots: usize) -> Result<(), PuzzleError> {
        let last = match self {
            Self::Flow(from, to) => from.pot().max(to.pot()),
            Self::Between(a, b) => Some(a.max(b)),
            Self::Pours => None,
        };
        match last.filter(|pot| pot.index() >= pots) {
            Some(pot) => Err(PuzzleError::AbsentPot { item: quoted(&self.to_string()), pot, pots }),
            None => Ok(()),
        }
    }

    /// Items that name each `wanted` move, and no other unless it is `spare`.
    ///
    /// Saved results are filed under a puzzle's name, so the choice must never change.
    pub fn cover(
        pots: usize,
        wanted: impl Fn(Move) -> bool,
        spare: impl Fn(Move) -> bool,
    ) -> Vec<Self> {
        let mut left: Vec<_> = Move::all(pots).filter(|action| wanted(*action)).collect();
        let mut items = Vec::new();
        for item in Self::widest_first(pots) {
            let is_harmless = |action| !item.names(action) || wanted(action) || spare(action);
            if left.iter().any(|action| item.names(*action)) && Move::all(pots).all(is_harmless) {
                left.retain(|action| !item.names(*action));
                items.push(item);
            }
        }
        items
    }

    fn widest_first(pots: usize) -> impl Iterator<Item = Self> {
        let out_of = Pot::all(pots).map(|pot| Self::Flow(End::Pot(pot), End::Any));
        let into = Pot::all(pots).map(|pot| Self::Flow(End::Any, End::Pot(pot)));
        let between = Pot::pairs(pots).map(|(a, b)| Self::Between(a, b));
        let single = Move::all(pots).map(|it| Self::Flow(End::of(it.source()), End::of(it.sink())));
        let kinds = [Self::EVERY_MOVE, Self::FILLS, Self::DROPS, Self::Pours];
        kinds.into_iter().chain(out_of).chain(into).chain(between).chain(single)
    }

    fn read(text: &str) -> Option<Self> {
        match (text, text.split_once(':'), text.split_once('-')) {
            ("fill", ..) => Some(Self::FILLS),
            ("drop", ..) => Some(Self::DROPS),
            ("pour", ..) => Some(Self::Pours),
            (_, Some((from, to)), _) => {
                Some(Self::Flow(End::read(from, "tap")?, End::read(to, "drain")?))
            }
            (_, _, Some((a, b))) => Some(Self::Between(read_pot(a)?, read_pot(b)?)),
            _ => None,
        }
    }
}

impl FromStr for Item {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let names_some = |item: &Self| Move::all(MAX_POTS).any(|action| item.names(action));
        let item = Self::read(&text.trim().to_lowercase()).filter(names_some);
        item.ok_or_else(|| PuzzleError::NotAnItem(quoted(text.trim())))
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::FILLS => f.write_str("fill"),
            Self::DROPS => f.write_str("drop"),
            Self::Pours => f.write_str("pour"),
            Self::Flow(from, to) => write!(f, "{}:{}", from.written("tap"), to.written("drain")),
            Self::Between(a, b) => write!(f, "{a}-{b}"),
        }
    }
}

/// Reads entries with commas between them.
pub fn read_list<T: FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    text.trim_matches(['"', '\'']).split(',').map(str::parse).collect()
}
