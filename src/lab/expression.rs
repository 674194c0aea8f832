//! A heuristic that a student writes: arithmetic on the levels, such as `abs(p2-4)/2`.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Zero};
use winnow::Parser;
use winnow::ascii::{alphanumeric1, digit0, space0};
use winnow::combinator::{
    Infix, alt, cut_err, delimited, dispatch, empty, expression, fail, opt, preceded, separated,
};
use winnow::error::{ContextError, ErrMode};
use winnow::token::any;

use super::estimate::Estimate;
use crate::puzzle::{Levels, Pot};
use crate::text::quoted;

/// The most bytes in an expression. It also bounds how deeply one can nest.
pub const LONGEST_EXPRESSION: usize = 200;

/// The text of an expression that is known to parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expression(ArrayString<LONGEST_EXPRESSION>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected} {place}")]
pub struct BadExpression {
    /// How many characters come before the mistake.
    pub offset: usize,
    expected: String,
    place: String,
}

/// Why an expression has no value at some state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undefined {
    #[error("is negative")]
    Negative,
    #[error("divides by zero")]
    DivisionByZero,
    #[error("is too large to work out exactly")]
    TooLarge,
    #[error("asks for p{0}, but there is no pot {0}")]
    NoSuchPot(Pot),
}

type Number = Ratio<i128>;

#[derive(Clone, Debug)]
pub(super) enum Term {
    Number(Number),
    Level(Pot),
    Binary(Box<Term>, Operator, Box<Term>),
    Call(Function, Vec<Term>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Modulo,
}

#[derive(Clone, Copy, Debug, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub(super) enum Function {
    Abs,
    Ceil,
    Floor,
    Min,
    Max,
}

impl FromStr for Expression {
    type Err = BadExpression;

    fn from_str(text: &str) -> Result<Self, BadExpression> {
        let bad = |at: usize, expected: String| {
            let (offset, rest) = (text[..at].chars().count(), &text[at..]);
            let place = match rest {
                "" => "at the end".into(),
                _ => format!("at character {}, {}", offset + 1, quoted(rest)),
            };
            BadExpression { offset, expected, place }
        };
        let too_long = |_| bad(text.len(), format!("no more than {LONGEST_EXPRESSION} characters"));
        let kept = ArrayString::from(text.trim()).map_err(too_long)?;
        sum.parse(text).map(|_| Self(kept)).map_err(|error| {
            bad(
                error.offset(),
                error.inner().context().next().unwrap_or(&"one of + - * / %").to_string(),
            )
        })
    }
}

impl Expression {
    pub(super) fn term(&self) -> Term {
        sum.parse(&self.0).expect("it has parsed before")
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// An error carries what was expected.
type Parsed<T> = Result<T, ErrMode<ContextError<&'static str>>>;

fn sum(input: &mut &str) -> Parsed<Term> {
    let operator = dispatch! {any;
        '+' => empty.value(Infix::Left(1, |_, a, b| Ok(Term::binary(a, Operator::Plus, b)))),
        '-' | '−' => empty.value(Infix::Left(1, |_, a, b| Ok(Term::binary(a, Operator::Minus, b)))),
        '*' | '×' => empty.value(Infix::Left(2, |_, a, b| Ok(Term::binary(a, Operator::Times, b)))),
        '/' => empty.value(Infix::Left(2, |_, a, b| Ok(Term::binary(a, Operator::Over, b)))),
        '%' => empty.value(Infix::Left(2, |_, a, b| Ok(Term::binary(a, Operator::Modulo, b)))),
        _ => fail,
    };
    expression(operand).infix(operator).parse_next(input)
}

fn operand(input: &mut &str) -> Parsed<Term> {
    let negated = |term| Term::binary(Term::Number(Number::ZERO), Operator::Minus, term);
    let level = alphanumeric1
        .verify_map(|name: &str| Pot::numbered(name.strip_prefix(['p', 'P'])?.parse().ok()?));
    let anything = alt((
        number,
        level.map(Term::Level),
        call,
        delimited('(', sum, closing),
        preceded(alt(('-', '−')), operand).map(negated),
        fail.context("a number, p1 to p8, abs, min, max, ceil or floor"),
    ));
    delimited(space0, cut_err(anything), space0).parse_next(input)
}

fn closing(input: &mut &str) -> Parsed<char> {
    cut_err(')').context("\")\"").parse_next(input)
}

fn number(input: &mut &str) -> Parsed<Term> {
    let exactly = |(whole, places): (&str, Option<&str>)| {
        let places = places.unwrap_or_default();
        let scale = 10i128.checked_pow(places.len() as u32)?;
        Some(Term::Number(Number::new([whole, places].concat().parse().ok()?, scale)))
    };
    (digit0, opt(preceded('.', digit0))).verify_map(exactly).parse_next(input)
}

fn call(input: &mut &str) -> Parsed<Term> {
    let function = alphanumeric1.parse_to().parse_next(input)?;
    let most = if matches!(function, Function::Min | Function::Max) { usize::MAX } else { 1 };
    let opening = (space0, cut_err('(').context("\"(\""));
    let arguments = delimited(opening, separated(1..=most, sum, ','), closing).parse_next(input)?;
    Ok(Term::Call(function, arguments))
}

impl Term {
    fn binary(left: Self, operator: Operator, right: Self) -> Self {
        Self::Binary(left.into(), operator, right.into())
    }

    pub fn estimate(&self, levels: &Levels) -> Result<Estimate, Undefined> {
        let value = self.value(levels)?;
        Estimate::new(value).ok_or(if value < Number::ZERO {
            Undefined::Negative
        } else {
            Undefined::TooLarge
        })
    }

    fn value(&self, levels: &Levels) -> Result<Number, Undefined> {
        let value = match self {
            Self::Number(number) => *number,
            Self::Level(pot) => {
                i128::from(*levels.get(pot.index()).ok_or(Undefined::NoSuchPot(*pot))?).into()
            }
            Self::Binary(left, operator, right) => {
                operator.of(left.value(levels)?, right.value(levels)?)?
            }
            Self::Call(function, arguments) => {
                let first = arguments[0].value(levels)?;
                let mut rest = arguments[1..].iter().map(|term| term.value(levels));
                match function {
                    Function::Abs => first.max(-first),
                    Function::Ceil => first.ceil(),
                    Function::Floor => first.floor(),
                    Function::Min => rest.try_fold(first, |least, next| Ok(least.min(next?)))?,
                    Function::Max => rest.try_fold(first, |most, next| Ok(most.max(next?)))?,
                }
            }
        };
        // This leaves room to round and to negate, which are not checked.
        let is_modest =
            [value.numer(), value.denom()].iter().all(|part| part.unsigned_abs() < 1 << 125);
        if is_modest { Ok(value) } else { Err(Undefined::TooLarge) }
    }
}

impl Operator {
    fn of(self, a: Number, b: Number) -> Result<Number, Undefined> {
        // Sums of fractions take a gcd, even where both are whole.
        let are_whole = a.is_integer() && b.is_integer();
        let value = match self {
            Self::Over | Self::Modulo if b.is_zero() => return Err(Undefined::DivisionByZero),
            Self::Plus if are_whole => i128::checked_add(*a.numer(), *b.numer()).map(Number::from),
            Self::Minus if are_whole => i128::checked_sub(*a.numer(), *b.numer()).map(Number::from),
            Self::Plus => a.checked_add(&b),
            Self::Minus => a.checked_sub(&b),
            Self::Times => a.checked_mul(&b),
            Self::Over => a.checked_div(&b),
            Self::Modulo => remainder(a, b),
        };
        value.ok_or(Undefined::TooLarge)
    }
}

/// It has the sign of the divisor, as in Python and on paper.
fn remainder(a: Number, b: Number) -> Option<Number> {
    let quotient = a.checked_div(&b)?;
    let times = quotient.numer().div_euclid(*quotient.denom());
    a.checked_sub(&b.checked_mul(&times.into())?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn at_3_and_5(text: &str) -> String {
        let term = text.parse::<Expression>().map(|expression| expression.term());
        match term.map(|term| term.estimate(&Levels::of(&[3, 5]))) {
            Ok(Ok(estimate)) => estimate.to_string(),
            Ok(Err(undefined)) => undefined.to_string(),
            Err(bad) => bad.to_string(),
        }
    }

    #[test]
    fn arithmetic_is_exact_and_binds_as_on_paper() {
        for (text, value) in [
            ("abs(p1-4)/2", "0.5"),
            (" min( abs(P1 − 9), p2, 7 ) / 4 ", "1.25"),
            ("p2 - p1 - 1", "1"),
            ("1 + p2*2/p1", "13/3"),
            ("1/3*3", "1"),
            ("0.1+.2", "0.3"),
            ("-p1 % p2", "2"),
            ("max(0, -(p2)) + ceil(p2/p1) * floor(p2/2)", "4"),
        ] {
            assert_eq!(at_3_and_5(text), value, "{text}");
        }
    }

    #[test]
    fn a_mistake_is_pointed_at() {
        for (text, error) in [
            ("abs(p2-4/2", r#"expected ")" at the end"#),
            ("abs(x-4)", r#"ceil or floor at character 5, "x-4)""#),
            ("p1 + p9", r#"at character 6, "p9""#),
            ("2p1", r#"expected one of + - * / % at character 2, "p1""#),
            ("abs(p1,p2)", r#"expected ")" at character 7, ",p2)""#),
            ("min p1", r#"expected "(" at character 5, "p1""#),
            ("p1 *", "ceil or floor at the end"),
            (&"(".repeat(201), "no more than 200 characters at the end"),
            ("p1-p2", "is negative"),
            ("1/(p1-3)", "divides by zero"),
            ("p3", "there is no pot 3"),
            (&["9999999999"; 5].join("*"), "too large to work out exactly"),
        ] {
            assert!(at_3_and_5(text).ends_with(error), "{text}: {}", at_3_and_5(text));
        }
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn any_text_has_a_value_or_an_error(
            parts in prop::collection::vec(prop::sample::select(&[
                "p1", "p2", "0", "0.7", "99999999999999999999", "85070591730234615865843651857942052863",
                "+", "-", "*", "/", "%", "(", ")", ",", "abs(", "ceil(", "min(", "é",
            ][..]), 0..9),
        ) {
            prop_assert!(!at_3_and_5(&parts.concat()).is_empty());
        }
    }
}
