//! The three moves, and what each does.

use std::cmp::Ordering;
use std::fmt;

use super::{Levels, MAX_POTS, Pot, PuzzleError};
use crate::text::quoted;

/// One move. It parses from, and displays as, what the judge writes: `FILL(1)`, `DROP(2)`, `POUR(1,2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Fills the pot from the tap.
    Fill(Pot),
    /// Empties the pot into the drain.
    Drop(Pot),
    /// Pours the first pot into the second, until the first is empty or the second is full.
    Pour(Pot, Pot),
}

impl Move {
    /// One more than the largest [`Self::index`].
    pub(crate) const INDICES: usize = (MAX_POTS + 1) * (MAX_POTS + 1);

    /// Every move among some pots, in the order that a search tries them.
    pub(crate) fn all(pots: usize) -> impl Iterator<Item = Self> {
        let pours = Pot::all(pots).flat_map(move |from| {
            Pot::all(pots).filter(move |to| *to != from).map(move |to| Self::Pour(from, to))
        });
        Pot::all(pots).map(Self::Fill).chain(Pot::all(pots).map(Self::Drop)).chain(pours)
    }

    /// Its place in a table with a row for each source and a column for each sink.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        let place = |pot: Option<Pot>| pot.map_or(MAX_POTS, Pot::index);
        place(self.source()) * (MAX_POTS + 1) + place(self.sink())
    }

    /// The move with this [`Self::index`].
    #[inline(always)]
    pub(crate) fn at(index: usize) -> Self {
        match (index / (MAX_POTS + 1), index % (MAX_POTS + 1)) {
            (MAX_POTS, sink) => Self::Fill(Pot::at(sink)),
            (source, MAX_POTS) => Self::Drop(Pot::at(source)),
            (source, sink) => Self::Pour(Pot::at(source), Pot::at(sink)),
        }
    }

    pub(crate) fn verb(self) -> &'static str {
        match self {
            Self::Fill(_) => "fill",
            Self::Drop(_) => "drop",
            Self::Pour(..) => "pour",
        }
    }

    /// The pot that the water leaves, or none for the tap.
    pub fn source(self) -> Option<Pot> {
        match self {
            Self::Fill(_) => None,
            Self::Drop(pot) | Self::Pour(pot, _) => Some(pot),
        }
    }

    /// The pot that the water enters, or none for the drain.
    pub fn sink(self) -> Option<Pot> {
        match self {
            Self::Drop(_) => None,
            Self::Fill(pot) | Self::Pour(_, pot) => Some(pot),
        }
    }

    /// The move whose water flows the other way.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Fill(pot) => Self::Drop(pot),
            Self::Drop(pot) => Self::Fill(pot),
            Self::Pour(from, to) => Self::Pour(to, from),
        }
    }

    /// The rule of the game: water flows until its source is empty or its sink is full.
    #[inline(always)]
    pub(crate) fn litres(self, levels: &[u64], capacities: &[u64]) -> u64 {
        let room = |pot: Pot| capacities[pot.index()] - levels[pot.index()];
        let supply = self.source().map_or(u64::MAX, |pot| levels[pot.index()]);
        supply.min(self.sink().map_or(u64::MAX, room))
    }

    #[inline(always)]
    pub(crate) fn apply(self, levels: &mut [u64], capacities: &[u64]) {
        self.shift(self.litres(levels, capacities), levels);
    }

    /// Takes so much from its source to its sink, whatever the rule.
    #[inline(always)]
    pub(crate) fn shift(self, litres: u64, levels: &mut [u64]) {
        if let Some(pot) = self.source() {
            levels[pot.index()] -= litres;
        }
        if let Some(pot) = self.sink() {
            levels[pot.index()] += litres;
        }
    }

    /// The move that led from one state to a different one.
    #[inline(always)]
    pub(crate) fn between(before: &[u64], after: &[u64]) -> Option<Self> {
        let that = |change| {
            before.iter().zip(after).position(|(old, new)| new.cmp(old) == change).map(Pot::at)
        };
        match (that(Ordering::Less), that(Ordering::Greater)) {
            (Some(from), Some(to)) => Some(Self::Pour(from, to)),
            (source, sink) => source.map(Self::Drop).or(sink.map(Self::Fill)),
        }
    }

    /// Reads the move that `text` starts with, in any letter case and spacing, and returns it with
    /// the rest of the text.
    pub(crate) fn read(text: &[u8]) -> Option<(Self, &[u8])> {
        fn after(mark: u8, text: &[u8]) -> Option<&[u8]> {
            text.trim_ascii_start().strip_prefix(&[mark])
        }
        fn pot(text: &[u8]) -> Option<(Pot, &[u8])> {
            let (digit, rest) = text.trim_ascii_start().split_first()?;
            Some((Pot::numbered(digit.checked_sub(b'0')?.into())?, rest))
        }

        let (name, rest) = text.trim_ascii_start().split_first_chunk::<4>()?;
        let (first, rest) = pot(after(b'(', rest)?)?;
        let (read, rest) = match &name.map(|letter| letter.to_ascii_uppercase()) {
            b"FILL" => (Self::Fill(first), rest),
            b"DROP" => (Self::Drop(first), rest),
            b"POUR" => pot(after(b',', rest)?).map(|(to, rest)| (Self::Pour(first, to), rest))?,
            _ => return None,
        };
        Some((read, after(b')', rest)?))
    }
}

impl std::str::FromStr for Move {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        match Self::read(text.trim().as_bytes()) {
            Some((action, [])) => Ok(action),
            _ => Err(PuzzleError::NotAMove(quoted(text))),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Fill(pot) => format!("FILL({pot})"),
            Self::Drop(pot) => format!("DROP({pot})"),
            Self::Pour(from, to) => format!("POUR({from},{to})"),
        })
    }
}

/// A move with the levels around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The levels before the move.
    pub before: Levels,
    /// The move.
    pub action: Move,
    /// The levels after the move.
    pub after: Levels,
}

impl Step {
    pub(crate) fn new(before: Levels, action: Move, capacities: &[u64]) -> Self {
        let mut after = before;
        action.apply(&mut after, capacities);
        Self { before, action, after }
    }

    /// How much water the move shifts.
    pub fn litres(&self) -> u64 {
        let changes = self.before.iter().zip(&*self.after).map(|(old, new)| old.abs_diff(*new));
        changes.max().unwrap_or(0)
    }
}
