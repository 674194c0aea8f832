//! The themes that a player can choose, and their colours.

use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

/// The names are saved with a player's progress, so a variant must keep its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Display, EnumMessage, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Palette {
    #[default]
    Default,
    HighContrast,
    Paper,
    Mono,
}

/// A colour out of 256, and one out of 16.
type Swatch = (u8, u8);

pub struct Swatches {
    /// Text and background, unless they are left to the terminal.
    pub ground: Option<[Swatch; 2]>,
    pub muted: Swatch,
    pub accent: Swatch,
    pub good: Swatch,
    pub bad: Swatch,
    pub gold: Swatch,
    pub water: Swatch,
    /// Water in the scene, from its surface down.
    pub waters: [Swatch; 5],
    /// Walls, metal and the counter.
    pub solids: [Swatch; 3],
    /// From shallow to deep, for the map of a search.
    pub depths: [u8; 6],
}

/// These are of middling brightness, so that they read on black and on white.
const DEFAULT: Swatches = Swatches {
    ground: None,
    muted: (244, 8),
    accent: (166, 5),
    good: (35, 2),
    bad: (167, 1),
    gold: (178, 3),
    water: (32, 6),
    waters: [(117, 14), (39, 6), (33, 6), (27, 6), (26, 6)],
    solids: [(247, 8), (244, 8), (95, 8)],
    depths: [37, 32, 69, 99, 134, 169],
};

const HIGH_CONTRAST: Swatches = Swatches {
    ground: Some([(231, 15), (16, 0)]),
    muted: (252, 7),
    accent: (226, 11),
    good: (118, 10),
    bad: (210, 9),
    gold: (220, 11),
    water: (45, 14),
    waters: [(159, 14), (45, 6), (39, 6), (33, 12), (33, 12)],
    solids: [(231, 15), (250, 7), (244, 8)],
    depths: [51, 45, 75, 147, 183, 219],
};

const PAPER: Swatches = Swatches {
    ground: Some([(16, 0), (231, 15)]),
    muted: (238, 0),
    accent: (130, 5),
    good: (28, 2),
    bad: (124, 1),
    gold: (136, 3),
    water: (26, 4),
    waters: [(117, 14), (39, 6), (33, 12), (27, 4), (26, 4)],
    solids: [(238, 0), (242, 8), (137, 8)],
    depths: [30, 25, 20, 55, 90, 125],
};

impl Palette {
    pub(super) fn swatches(self) -> Swatches {
        match self {
            Self::Default | Self::Mono => DEFAULT,
            Self::HighContrast => HIGH_CONTRAST,
            Self::Paper => PAPER,
        }
    }
}
