//! What the scene is painted with, by role.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    /// The terminal's own background.
    #[default]
    Air,
    /// From the bright surface, 0, down to [`Ink::DEEPEST`].
    Water(u8),
    Wall,
    ChosenWall,
    WonWall,
    Metal,
    Counter,
    Gold,
}

impl Ink {
    pub const DEEPEST: u8 = 4;

    pub fn is_water(self) -> bool {
        matches!(self, Self::Water(_))
    }

    /// Whether two inks are shades of one thing.
    pub fn is_like(self, other: Self) -> bool {
        self == other || self.is_water() && other.is_water()
    }
}
