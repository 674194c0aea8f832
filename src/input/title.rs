//! What the heading of one column says that it holds.

use super::tokens::{Token, tokens};
use crate::puzzle::Unit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    /// A capacity, with the pot's number or letter if it has one.
    Pot(Option<char>),
    Target,
    /// A number, a name, an expected answer or a note.
    Extra,
    /// A letter alone, which means something only beside its neighbours in the alphabet.
    Letter(char),
    /// An unknown name and a digit, which mean something only beside the same name and another.
    Numbered(String, char),
    Unknown,
}

const POT: &str = "pot jug jar bucket container vessel bottle can cup capacity cap \
    small smaller medium middle large larger big bigger";
const TARGET: &str = "target goal aim want wanted desired required needed";
const EXTRA: &str = "id no nr num number index idx case row line test item puzzle problem \
    question exercise task name title label student pupil author group class date \
    expected answer ans optimum optimal best moves steps solution result output min minimum \
    fewest shortest length possible solvable difficulty note notes comment comments";
/// Words that say "an amount of water", but not which.
const AMOUNT: &str = "size volume amount quantity water of the in";

/// The words and numbers of a heading, in lower case.
fn words(cell: &str) -> Vec<String> {
    let cell = cell.replace("mL", "ml");
    let word = |token| match token {
        Token::Word(word) | Token::Number(word) => Some(word.to_lowercase()),
        _ => None,
    };
    tokens(&cell).into_iter().filter_map(word).collect()
}

fn is_among(list: &str, word: &str) -> bool {
    Token::Word(word).is_among(list)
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
        words.retain(|word| {
            !is_among(AMOUNT, word) && (word == "cup" || Unit::known(word).is_none())
        });
        if cell == "#" || !words.is_empty() && words.iter().all(|word| is_among(EXTRA, word)) {
            return Self::Extra;
        }
        let which = words.iter().rev().find_map(|word| ordinal(word));
        let name = words.iter().map(String::as_str).filter(|word| word.parse::<u8>().is_err());
        let name: String = name.collect();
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
            (_, Some(digit @ '0'..='9')) if !all_among(EXTRA) => Self::Numbered(name, digit),
            _ => Self::Unknown,
        }
    }

    /// The titles of a row of headings, each in the light of the others.
    pub fn all_of(cells: &[String], needs_target: bool) -> Vec<Self> {
        let titles: Vec<_> = cells.iter().map(|cell| Self::of(cell)).collect();
        let lacks_target = needs_target && !titles.contains(&Self::Target);
        let has_letter = |letter: char, by: i8| {
            titles.contains(&Self::Letter((letter as u8).wrapping_add_signed(by).into()))
        };
        let numbered = titles.iter().filter_map(|title| match title {
            Self::Numbered(name, _) => Some(name),
            _ => None,
        });
        let are_the_pots = |name: &String| {
            let has_other_pots =
                titles.iter().any(|it| matches!(it, Self::Pot(_) | Self::Letter(_)));
            !has_other_pots && numbered.clone().count() > 1 && numbered.clone().all(|it| it == name)
        };
        let resolve = |title: &Self| match *title {
            // Of `A,B,C` the last is the target. The D of `A,B,C,D` is as likely an expected answer.
            Self::Letter(it) if lacks_target && has_letter(it, -2) && !has_letter(it, 1) => {
                if has_letter(it, -1) && !has_letter(it, -3) {
                    Self::Target
                } else {
                    Self::Unknown
                }
            }
            Self::Letter(it) if has_letter(it, -1) || has_letter(it, 1) => Self::Pot(Some(it)),
            Self::Numbered(ref name, digit) if are_the_pots(name) => Self::Pot(Some(digit)),
            Self::Letter(_) | Self::Numbered(..) => Self::Unknown,
            _ => title.clone(),
        };
        titles.iter().map(resolve).collect()
    }

    pub fn is_amount(&self) -> bool {
        matches!(self, Self::Pot(_) | Self::Target)
    }
}

/// The unit that a heading names, as `Pot A (ml)` does.
pub fn unit_of(cell: &str) -> Option<Unit> {
    words(cell).iter().skip(1).rev().find_map(|word| Unit::known(word))
}

/// The headings of a row written with spaces alone, where `pot 1 (L)` is one and not three.
pub fn joined_headings(words: Vec<String>) -> Vec<String> {
    let continues = |heading: &str, word: &str| {
        word.starts_with(['(', '['])
            || word.parse::<u8>().is_ok()
            || Title::of(heading) == Title::Pot(None) && matches!(Title::of(word), Title::Letter(_))
    };
    let mut headings: Vec<String> = Vec::new();
    for word in words {
        match headings.last_mut() {
            Some(last) if continues(last, &word) => *last += &format!(" {word}"),
            _ => headings.push(word),
        }
    }
    headings
}
