//! A line of free text as words, numbers and signs.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    Number(u64),
    /// Any arrow is `→`.
    Sign(char),
}

/// What a move does, as a word says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Fill,
    Drop,
    Pour,
}

impl Token<'_> {
    pub fn is_among(self, words: &str) -> bool {
        matches!(self, Self::Word(word) if words.split(' ').any(|known| known == word))
    }

    pub fn is_pot(self) -> bool {
        self.is_among("pot jug jar bucket container vessel bottle can cup j p")
    }

    pub fn is_unit(self) -> bool {
        self.is_among("l litre litres liter liters ml g gal gallon gallons")
    }

    pub fn verb(self) -> Option<Verb> {
        if self.is_among("fill filled filling refill") {
            Some(Verb::Fill)
        } else if self.is_among("drop dropped empty emptied emptying dump drain discard") {
            Some(Verb::Drop)
        } else {
            self.is_among("pour poured pouring transfer transferred").then_some(Verb::Pour)
        }
    }
}

/// The line in lower case, with one kind of arrow, no colour codes, and `pourAB` taken apart.
pub fn plain(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let after_codes = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, rest)| rest));
    let uncoloured: String = std::iter::once(first).chain(after_codes).collect();
    let mut plain = String::new();
    let mut last = ' ';
    for letter in uncoloured.chars() {
        if letter.is_uppercase() && last.is_lowercase() {
            plain.push(' ');
        }
        plain.extend(letter.to_lowercase());
        last = letter;
    }
    plain.replace("->", "→").replace("=>", "→").replace('_', " ")
}

/// The tokens of a [`plain`] line.
pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let run = |is_same: fn(char) -> bool| rest.find(|c| !is_same(c)).unwrap_or(rest.len());
        let end = if first.is_alphabetic() {
            let end = run(char::is_alphabetic);
            tokens.push(Token::Word(&rest[..end]));
            end
        } else if first.is_ascii_digit() {
            let end = run(|c| c.is_ascii_digit());
            tokens.push(Token::Number(rest[..end].parse().unwrap_or(u64::MAX)));
            end
        } else {
            tokens.push(Token::Sign(first));
            first.len_utf8()
        };
        rest = rest[end..].trim_start();
    }
    tokens
}
