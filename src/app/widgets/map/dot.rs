//! A state on a map of rows.

use ratatui::style::Style;
use strum::VariantArray;

use crate::app::look::Theme;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Dot {
    Waiting,
    Taken,
    OnPath,
    Goal,
}

impl Dot {
    /// Its sign, its style and its meaning.
    pub fn look(self, theme: &Theme) -> (char, Style, &'static str) {
        match self {
            Self::Waiting => ('○', theme.water, "waiting"),
            Self::Taken => ('●', theme.text, "taken"),
            Self::OnPath => ('◆', theme.accent, "path"),
            Self::Goal => ('✓', theme.good, "goal"),
        }
    }
}
