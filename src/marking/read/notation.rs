//! The ways in which answers may be written.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::EnumMessage, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Notation {
    /// The number of moves, then FILL(i), DROP(i) and POUR(i,j), and nothing else
    #[default]
    Judge,
    /// Either of the next two, in whatever layout
    Any,
    /// The levels after each move, such as (0, 0) -> (0, 5), among other text
    States,
    /// Moves in their usual spellings, such as EMPTY(2) or pour A B, among other text
    Moves,
    /// Only the optimum
    Count,
}

impl Notation {
    pub fn allows_states(self) -> bool {
        matches!(self, Self::Any | Self::States)
    }

    pub fn allows_moves(self) -> bool {
        matches!(self, Self::Any | Self::Moves)
    }
}
