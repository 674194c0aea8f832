//! The three moves, what each does, and which of them a puzzle allows.

use std::cmp::Ordering;
use std::fmt;

use super::{Levels, Pot, PuzzleError};
use crate::text::quoted;

/// One move. It parses from, and displays as, what the judge writes: `FILL(1)`, `DROP(2)`, `POUR(1,2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Fills the pot from the tap.
    Fill(Pot),
    /// Empties the pot into the drain.
    Drop(Pot),
    /// Pours the first pot into the second, until the first is empty or the second is full.
    Pour(Pot, Pot),
}

impl Move {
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

    /// The rule of the game: water flows until its source is empty or its sink is full.
    #[inline(always)]
    pub(crate) fn litres(self, levels: &[u64], capacities: &[u64]) -> u64 {
        let room = |pot: Pot| capacities[pot.index()] - levels[pot.index()];
        let supply = self.source().map_or(u64::MAX, |pot| levels[pot.index()]);
        supply.min(self.sink().map_or(u64::MAX, room))
    }

    #[inline(always)]
    pub(crate) fn apply(self, levels: &mut [u64], capacities: &[u64]) {
        let litres = self.litres(levels, capacities);
        if let Some(pot) = self.source() {
            levels[pot.index()] -= litres;
        }
        if let Some(pot) = self.sink() {
            levels[pot.index()] += litres;
        }
    }

    /// The move that led from one state to a different one.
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

    /// The move's name, with spaces after it to the length of the longest.
    #[inline(always)]
    pub(crate) fn padded_name(self) -> [u8; 9] {
        let digit = |pot: Pot| b'1' + pot.index() as u8;
        match self {
            Self::Fill(pot) => [b'F', b'I', b'L', b'L', b'(', digit(pot), b')', b' ', b' '],
            Self::Drop(pot) => [b'D', b'R', b'O', b'P', b'(', digit(pot), b')', b' ', b' '],
            Self::Pour(from, to) => {
                [b'P', b'O', b'U', b'R', b'(', digit(from), b',', digit(to), b')']
            }
        }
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
        f.pad(String::from_utf8_lossy(&self.padded_name()).trim_end())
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

/// Which moves a puzzle has besides pouring. The default has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Whether FILL is allowed.
    pub tap: bool,
    /// Whether DROP is allowed.
    pub drain: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { tap: true, drain: true }
    }
}

impl Rules {
    /// Whether water can both come and go.
    pub(crate) fn are_open(self) -> bool {
        self.tap && self.drain
    }

    /// Whether the amount of water never changes.
    pub(crate) fn are_closed(self) -> bool {
        !self.tap && !self.drain
    }

    /// Visits the moves in the order that a search tries them.
    #[inline(always)]
    pub(crate) fn for_each_move(self, pots: usize, mut visit: impl FnMut(Move)) {
        if self.tap {
            Pot::for_each(
                pots,
                #[inline(always)]
                |pot| visit(Move::Fill(pot)),
            );
        }
        if self.drain {
            Pot::for_each(
                pots,
                #[inline(always)]
                |pot| visit(Move::Drop(pot)),
            );
        }
        Pot::for_each(
            pots,
            #[inline(always)]
            |from| {
                Pot::for_each(
                    pots,
                    #[inline(always)]
                    |to| {
                        if from != to {
                            visit(Move::Pour(from, to))
                        }
                    },
                );
            },
        );
    }
}
