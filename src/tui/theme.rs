//! Colours by role, for each palette and each kind of terminal.

use clap::ValueEnum;
use ratatui::style::{Color, Style};

/// The names are saved with a player's progress, so they are spelled out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Palette {
    #[default]
    #[value(name = "default")]
    Default,
    #[value(name = "high-contrast")]
    HighContrast,
    #[value(name = "paper")]
    Paper,
    #[value(name = "mono")]
    Mono,
}

impl Palette {
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::from_str(name, false).ok()
    }

    pub fn next(self) -> Self {
        match self {
            Self::Default => Self::HighContrast,
            Self::HighContrast => Self::Paper,
            Self::Paper => Self::Mono,
            Self::Mono => Self::Default,
        }
    }
}

/// How many colours the terminal may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Many,
}

impl Colours {
    pub fn from_environment() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let term = variable("TERM");
        let many = ["256", "direct", "kitty", "alacritty", "foot", "ghostty"]
            .iter()
            .any(|name| term.contains(name));
        if !variable("NO_COLOR").is_empty() || term.starts_with("vt") {
            Self::None
        } else if many || !variable("COLORTERM").is_empty() || cfg!(windows) {
            Self::Many
        } else {
            Self::Sixteen
        }
    }
}

/// The weight of a sentence or a label. Its words always say the same as its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Muted,
    Accent,
    Good,
    Bad,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// The whole screen's colours. The default leaves the terminal's own.
    pub ground: Style,
    pub text: Style,
    pub strong: Style,
    pub muted: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub water: Style,
    /// From shallow to deep, for the map of a search.
    depths: [Style; 6],
    /// Whether the terminal is sent only ASCII.
    pub ascii: bool,
}

impl Theme {
    pub fn new(palette: Palette, colours: Colours, ascii: bool) -> Self {
        // Each role has a colour out of 256 and one out of 16. The default's are of middling
        // brightness, so that they read on black and on white.
        let (ground, roles, depths) = match palette {
            Palette::Default | Palette::Mono => {
                (None, [(244, 8), (166, 5), (29, 2), (167, 1), (32, 6)], [37, 32, 69, 99, 134, 169])
            }
            Palette::HighContrast => (
                Some([(231, 15), (16, 0)]),
                [(252, 7), (226, 11), (118, 10), (210, 9), (45, 14)],
                [51, 45, 75, 147, 183, 219],
            ),
            Palette::Paper => (
                Some([(16, 0), (231, 15)]),
                [(238, 0), (130, 5), (22, 2), (124, 1), (26, 4)],
                [30, 25, 20, 55, 90, 125],
            ),
        };
        let colours = if palette == Palette::Mono { Colours::None } else { colours };
        let pick = |(of_many, of_sixteen)| match colours {
            Colours::None => None,
            Colours::Sixteen => Some(Color::Indexed(of_sixteen)),
            Colours::Many => Some(Color::Indexed(of_many)),
        };
        let ink = |role| Style { fg: pick(role), ..Style::new() };
        let [muted, accent, good, bad, water] = roles.map(ink);
        Self {
            ground: ground
                .map_or(Style::new(), |[text, paper]| Style { bg: pick(paper), ..ink(text) }),
            text: Style::new(),
            strong: Style::new().bold(),
            muted,
            accent: accent.bold(),
            good: good.bold(),
            bad: bad.bold(),
            water,
            depths: depths.map(|depth| ink((depth, roles[4].1))),
            ascii,
        }
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.text,
            Tone::Strong => self.strong,
            Tone::Muted => self.muted,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }

    /// A cell full of water. Its background is the water too, or fonts show seams between rows.
    pub fn deep_water(&self) -> Style {
        Style { bg: self.water.fg, ..self.water }
    }

    pub fn depth(&self, depth: usize, deepest: usize) -> Style {
        self.depths[(depth * self.depths.len() / (deepest + 1)).min(self.depths.len() - 1)]
    }
}
