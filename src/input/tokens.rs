//! Free text as words, numbers and signs.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token<'a> {
    /// A run of letters. `pourAB` is two.
    Word(&'a str),
    /// With its minus sign and its fraction.
    Number(&'a str),
    /// Any arrow is `→`.
    Sign(char),
    LineEnd,
}

impl Token<'_> {
    /// Whether it is one of some words, which have spaces between them. Letter case does not matter.
    pub fn is_among(self, words: &str) -> bool {
        let Self::Word(word) = self else { return false };
        words.split_whitespace().any(|known| known.eq_ignore_ascii_case(word))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// Its value, if it is a whole number from 0, as `3` and `3.0` are.
    pub fn whole(self) -> Option<u64> {
        let Self::Number(number) = self else { return None };
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
    }
}

/// The tokens of some text. Spaces, underscores and colour codes only separate them.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    let mut previous = ' ';
    while let Some(first) = rest.chars().next() {
        // In `0-5` the dash stands between two numbers.
        let is_minus = first == '-' && !previous.is_alphanumeric() && starts_with_digit(&rest[1..]);
        let mut len = first.len_utf8();
        if first.is_ascii_digit() || is_minus {
            len = number_len(rest);
            tokens.push(Token::Number(&rest[..len]));
        } else if first.is_alphabetic() {
            len = word_len(rest);
            tokens.push(Token::Word(&rest[..len]));
        } else if rest.starts_with("->") || rest.starts_with("=>") {
            len = 2;
            tokens.push(Token::Sign('→'));
        } else if let Some(code) = rest.strip_prefix("\x1b[") {
            let end = code.trim_start_matches(|c| matches!(c, '0'..='?'));
            let after = end.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(end);
            len = rest.len() - after.len();
        } else if first == '\n' {
            tokens.push(Token::LineEnd);
        } else if !first.is_whitespace() && first != '_' {
            tokens.push(Token::Sign(first));
        }
        previous = first;
        rest = &rest[len..];
    }
    tokens
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn number_len(text: &str) -> usize {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(1);
    let has_fraction = text[whole..].strip_prefix('.').is_some_and(starts_with_digit);
    if has_fraction { digits(whole + 1) } else { whole }
}

fn word_len(text: &str) -> usize {
    let mut follows_lower_case = false;
    for (at, letter) in text.char_indices() {
        if !letter.is_alphabetic() || letter.is_uppercase() && follows_lower_case {
            return at;
        }
        follows_lower_case = letter.is_lowercase();
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    #[test]
    fn a_sign_or_a_fraction_belongs_to_its_number() {
        assert_eq!(
            tokens("0-5 -3, 2.5."),
            [
                Number("0"),
                Sign('-'),
                Number("5"),
                Number("-3"),
                Sign(','),
                Number("2.5"),
                Sign('.')
            ]
        );
        let values = ["3", "3.00", "2.5", "-3"].map(|number| Number(number).whole());
        assert_eq!(values, [Some(3), Some(3), None, None]);
    }

    #[test]
    fn names_come_apart_and_colours_vanish() {
        assert_eq!(
            tokens("\x1b[1;32mpourAB\x1b[0m->jug_2\r\n"),
            [Word("pour"), Word("AB"), Sign('→'), Word("jug"), Number("2"), LineEnd]
        );
    }
}
