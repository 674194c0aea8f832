//! The parts of an argument, which each interface sets in its own type.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paragraph {
    Heading(String),
    Prose(String),
    /// A line of arithmetic, set apart.
    Sum(String),
}
