//! What the terminal can show, as far as the environment tells.

use super::system;
use crate::app::Colours;

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

pub fn is_dumb() -> bool {
    variable("TERM") == "dumb"
}

/// The fonts of the Linux console lack most of the blocks in the scene.
pub fn lacks_blocks() -> bool {
    variable("TERM") == "linux"
}

/// A theme that is asked for by name overrules `NO_COLOR`.
pub fn colours(is_theme_named: bool) -> Colours {
    let term = variable("TERM");
    let names = ["256", "direct", "kitty", "alacritty", "foot", "ghostty"];
    let has_many =
        names.iter().any(|name| term.contains(name)) || !variable("COLORTERM").is_empty();
    let is_unwanted = !variable("NO_COLOR").is_empty() && !is_theme_named;
    let is_vintage = term.strip_prefix("vt").is_some_and(|it| it.starts_with(char::is_numeric));
    if is_unwanted || is_vintage || !system::understands_escapes() {
        Colours::None
    } else if has_many || cfg!(windows) {
        Colours::Many
    } else {
        Colours::Sixteen
    }
}
