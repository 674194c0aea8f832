//! Colours by role, for each palette and each kind of terminal.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::ink::Ink;
use super::palette::Palette;

/// How many colours the terminal may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Many,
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
    /// For a state that waits in a frontier.
    Water,
    /// For a star.
    Gold,
}

/// A sentence or a label, with its weight.
pub type Remark = (Tone, String);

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
    pub gold: Style,
    /// For the scene: water from its surface down, and then walls, metal and the counter.
    waters: [Style; 5],
    solids: [Style; 3],
    /// From shallow to deep, for the map of a search.
    depths: [Style; 6],
    /// Whether the terminal is sent only ASCII.
    pub ascii: bool,
}

impl Theme {
    pub fn new(palette: Palette, colours: Colours, ascii: bool) -> Self {
        let swatches = palette.swatches();
        let colours = if palette == Palette::Mono { Colours::None } else { colours };
        let pick = |(of_many, of_sixteen)| match colours {
            Colours::None => None,
            Colours::Sixteen => Some(Color::Indexed(of_sixteen)),
            Colours::Many => Some(Color::Indexed(of_many)),
        };
        let ink = |role| Style { fg: pick(role), ..Style::new() };
        Self {
            ground: swatches
                .ground
                .map_or(Style::new(), |[text, paper]| Style { bg: pick(paper), ..ink(text) }),
            text: Style::new(),
            strong: Style::new().bold(),
            muted: ink(swatches.muted),
            accent: ink(swatches.accent).bold(),
            good: ink(swatches.good).bold(),
            bad: ink(swatches.bad).bold(),
            water: ink(swatches.water),
            gold: ink(swatches.gold).bold(),
            waters: swatches.waters.map(ink),
            solids: swatches.solids.map(ink),
            depths: swatches.depths.map(|depth| ink((depth, swatches.water.1))),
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
            Tone::Water => self.water.bold(),
            Tone::Gold => self.gold,
        }
    }

    pub fn span(&self, (tone, text): &Remark) -> Span<'static> {
        Span::styled(text.clone(), self.tone(*tone))
    }

    pub fn has_colour(&self) -> bool {
        self.water.fg.is_some()
    }

    pub fn colour(&self, ink: Ink) -> Option<Color> {
        let style = match ink {
            Ink::Air => return None,
            Ink::Water(shade) => self.waters[usize::from(shade)],
            Ink::Wall => self.solids[0],
            Ink::Metal => self.solids[1],
            Ink::Counter => self.solids[2],
            Ink::ChosenWall => self.accent,
            Ink::WonWall => self.good,
            Ink::Gold => self.gold,
        };
        style.fg
    }

    /// For a mark that is seen through water.
    pub fn on_water(&self, water: Ink) -> Style {
        let bg = self.colour(water).filter(|_| !self.ascii);
        Style { fg: bg.map(|_| Color::Indexed(15)), bg, ..Style::new() }
    }

    pub fn depth(&self, depth: usize, deepest: usize) -> Style {
        self.depths[(depth * self.depths.len() / (deepest + 1)).min(self.depths.len() - 1)]
    }
}
