//! What the heading of one column says that it holds.

use crate::puzzle::Unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    /// A capacity, with the pot's number or letter if it has one.
    Pot(Option<char>),
    Target,
    /// A number, a name, an expected answer or a note.
    Extra,
    /// A letter alone, which means something only beside its neighbours in the alphabet.
    Letter(char),
    Unknown,
}

const POT: &str = "pot jug jar bucket container vessel bottle can cup capacity cap \
    small smaller medium middle large larger big bigger";
const TARGET: &str = "target goal aim want wanted desired required needed";
const EXTRA: &str = "# id no nr num number index idx case row line test item puzzle problem \
    question exercise task name title label student pupil author group class date \
    expected answer ans optimum optimal best moves steps solution result output min minimum \
    fewest shortest length possible solvable difficulty note notes comment comments";
/// Words that say "an amount of water", but not which.
const AMOUNT: &str = "size volume amount quantity water";
const GLUE: &str = "of the in";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// The words in lower case: `jug1Capacity (L)` is `jug`, `1`, `capacity` and `l`.
fn words(cell: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in cell.replace("mL", "ml").chars() {
        if letter.is_numeric() != last.is_numeric() || letter.is_uppercase() && last.is_lowercase()
        {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() || letter == '#' { letter } else { ' ' });
        last = letter;
    }
    spaced.to_lowercase().split_whitespace().map(str::to_owned).collect()
}

/// The number or letter that tells a pot from the others, if the word is one.
fn ordinal(word: &str) -> Option<char> {
    match word {
        "first" | "one" => Some('1'),
        "second" | "two" => Some('2'),
        "third" | "three" => Some('3'),
        _ => word.parse().ok().filter(char::is_ascii_alphanumeric),
    }
}

impl Title {
    /// Every word must be known, since one more can turn the meaning round: `pot 1 start`.
    pub fn of(cell: &str) -> Self {
        let mut words = words(cell);
        words.retain(|word| !is_among(GLUE, word));
        if !words.is_empty() && words.iter().all(|word| is_among(EXTRA, word)) {
            return Self::Extra;
        }
        words.retain(|word| {
            !is_among(AMOUNT, word) && (word == "cup" || Unit::known(word).is_none())
        });
        let which = words.iter().find_map(|word| ordinal(word));
        words.retain(|word| ordinal(word).is_none());
        let all_among = |list| !words.is_empty() && words.iter().all(|word| is_among(list, word));
        match (&words[..], which) {
            ([], Some('t')) => Self::Target,
            ([], Some(letter @ 'a'..='z')) if !cell.contains(char::is_numeric) => {
                Self::Letter(letter)
            }
            ([first, second], _) if first == "target" && second == "capacity" => Self::Target,
            _ if all_among(TARGET) => Self::Target,
            _ if all_among(POT) => Self::Pot(which),
            _ => Self::Unknown,
        }
    }
}

/// The unit that a title names, as `Pot A (ml)` does.
pub fn unit_of(cell: &str) -> Option<Unit> {
    words(cell).iter().skip(1).rev().find_map(|word| Unit::known(word))
}

/// The titles of a heading written with spaces alone, where `pot 1 (L)` is one title and not three.
pub fn spaced_titles(line: &str) -> Vec<String> {
    let mut titles: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        match titles.last_mut() {
            Some(last) if continues(last, word) => *last += &format!(" {word}"),
            _ => titles.push(word.into()),
        }
    }
    titles
}

fn continues(title: &str, word: &str) -> bool {
    let is_unnumbered_pot = Title::of(title) == Title::Pot(None);
    word.starts_with(['(', '['])
        || word.parse::<u8>().is_ok()
        || is_unnumbered_pot && matches!(Title::of(word), Title::Letter(_))
}
