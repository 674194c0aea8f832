//! The arguments that several commands share.

use std::io::Read;
use std::ops::RangeInclusive;

use clap::Args;

use super::Failure;
use crate::input::{Columns, PuzzleList};
use crate::lab::{GoalTest, Heuristic, Method, MoveOrder, Repeats, Strategy};
use crate::marking::{Case, Notation};
use crate::puzzle::{Item, Numbers, Options, Puzzle, Unit, read_amounts, read_capacity};
use crate::solve::{Limit, Outcome};
use crate::text::quoted;

/// The most moves or targets that are listed without `--range`, so that a slip cannot fill a disk.
pub const MOST_UNASKED: u64 = 10_000_000;

/// A puzzle as a command line gives it.
#[derive(Debug, Default, PartialEq, Args)]
pub struct PuzzleArgs {
    /// The capacities and then the target, such as 3 5 4
    #[arg(value_name = "PUZZLE", allow_negative_numbers = true)]
    numbers: Vec<String>,

    #[command(flatten)]
    pub options: Options,
}

/// How to read a list of puzzles.
#[derive(Debug, Default, PartialEq, Args)]
pub struct ListArgs {
    /// What each column of the list is, such as _,pot,pot,target; _ skips one [default: by its heading]
    #[arg(long, value_name = "LIST", help_heading = "Lists")]
    columns: Option<Columns>,
}

impl ListArgs {
    pub fn is_given(&self) -> bool {
        self.columns.is_some()
    }

    pub fn open<R: Read>(&self, text: R, options: &Options) -> Result<PuzzleList<R>, Failure> {
        match (&self.columns, options.needs_target()) {
            (Some(named), false) if named.target.is_some() => {
                Err(Failure::bad_input("this goal takes no target; write _ for it in --columns"))
            }
            (Some(named), true) if named.target.is_none() => Err(Failure::bad_input(
                "--columns names no target; write it as in _,pot,pot,target",
            )),
            (named, _) => Ok(PuzzleList::new(text, options.clone(), named.clone())),
        }
    }
}

/// How a teaching search is made.
#[derive(Debug, Default, PartialEq, Args)]
pub struct MethodArgs {
    /// The search to show [default: bfs, or astar with an expression for a heuristic]
    #[arg(long, help_heading = "Search")]
    strategy: Option<Strategy>,
    #[command(flatten)]
    conventions: ConventionArgs,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct ConventionArgs {
    /// The estimate that greedy and astar use [default: missing]
    ///
    /// zero, missing, gap, exact, or arithmetic on the levels p1 to p8, such as 'abs(p2-4)/2'
    #[arg(
        long,
        value_name = "NAME|EXPRESSION",
        allow_hyphen_values = true,
        help_heading = "Search"
    )]
    heuristic: Option<Heuristic>,
    /// When a state is tested for the goal [default: found for bfs, else taken]
    #[arg(long, value_name = "WHEN", help_heading = "Search")]
    goal_test: Option<GoalTest>,
    /// Which states are skipped when met again [default: taken for dfs, else found]
    #[arg(long, value_name = "WHICH", help_heading = "Search")]
    repeats: Option<Repeats>,
    /// The order in which moves are tried, such as pour,fill,drop or tap:2,2:1 [default: fill,drop,pour]
    #[arg(long, value_name = "MOVES", help_heading = "Search")]
    move_order: Option<MoveOrder>,
}

impl MethodArgs {
    pub fn method(&self) -> Method {
        self.conventions.method().with_strategy(self.strategy)
    }

    pub fn method_for(&self, puzzle: &Puzzle) -> Result<Method, Failure> {
        Ok(self.conventions.method_for(puzzle)?.with_strategy(self.strategy))
    }
}

impl ConventionArgs {
    pub fn method_for(&self, puzzle: &Puzzle) -> Result<Method, Failure> {
        self.move_order.unwrap_or_default().check(puzzle)?;
        Ok(self.method())
    }

    fn method(&self) -> Method {
        Method {
            strategy: Strategy::default(),
            heuristic: self.heuristic.unwrap_or_default(),
            goal_test: self.goal_test,
            repeats: self.repeats,
            move_order: self.move_order.unwrap_or_default(),
        }
    }
}

/// What counts as a right answer.
#[derive(Debug, Args)]
pub struct StandardArgs {
    /// How answers are written
    #[arg(long, default_value = "judge")]
    pub answers: Notation,
    /// Accept a valid plan that is not optimal
    #[arg(long)]
    any_length: bool,
}

impl StandardArgs {
    pub fn case(&self, puzzle: Puzzle, outcome: Outcome, limit: Limit) -> Case {
        Case { puzzle, outcome, any_length: self.any_length, limit }
    }
}

impl PuzzleArgs {
    pub fn is_given(&self) -> bool {
        !self.numbers.is_empty()
    }

    /// The first argument, if it is a word rather than a number.
    pub fn first_word(&self) -> Option<&str> {
        self.numbers
            .first()
            .map(String::as_str)
            .filter(|first| first.starts_with(char::is_alphabetic) && read_capacity(first).is_err())
    }

    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        if !self.is_given() {
            return Err(Failure::bad_input(
                "the puzzle is missing; give the capacities and then the target, as in 3 5 4",
            ));
        }
        let (numbers, unit) = numbers(&self.numbers)?;
        Ok(self.options.puzzle(&numbers, unit)?)
    }
}

pub fn numbers(words: &[String]) -> Result<(Numbers, Option<Unit>), Failure> {
    if let Some(word) = words.iter().find(|word| word.parse::<Item>().is_ok() || word.contains('='))
    {
        let fix = "in a list of moves or prices, put commas between the items and no spaces";
        return Err(Failure::BadInput(format!("{} is not a number; {fix}", quoted(word))));
    }
    Ok(read_amounts(&words.join(" "))?)
}

/// Reads `FROM..TO`, inclusive and counting from 1, with either end optional. `N` alone is `N..N`.
pub fn span(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    let end =
        |end: &str, open| if end.is_empty() && !text.is_empty() { Ok(open) } else { end.parse() };
    match (end(from, 1), end(to, u64::MAX)) {
        (Ok(0), Ok(_)) => Err("counting starts from 1".into()),
        (Ok(from), Ok(to)) if from > to => Err("the smaller number comes first".into()),
        (Ok(from), Ok(to)) => Ok(from..=to),
        _ => Err("write two whole numbers as FROM..TO, such as 6..10".into()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_span_is_read_exactly_when_it_holds_something(from in proptest::option::of(0..9u64), to in proptest::option::of(0..9u64)) {
            let end = |end: Option<u64>| end.map_or(String::new(), |end| end.to_string());
            let meant = Some(from.unwrap_or(1)..=to.unwrap_or(u64::MAX)).filter(|span| !span.is_empty() && from != Some(0));
            prop_assert_eq!(span(&format!("{}..{}", end(from), end(to))).ok(), meant);
        }
    }
}
