//! A printable page of puzzles, with an answer key on a page of its own.

use super::svg::{PotRow, Svg, escaped};
use crate::book::Entry;
use crate::puzzle::Puzzle;
use crate::solve::{Plan, Reason};
use crate::text::{capitalised, joined};
use crate::words;

pub const MOST_EXERCISES: usize = 1000;

/// The longest plan that the key lists and the sheet leaves room for. No judge input needs more.
const MOST_MOVES: u64 = 200;

/// Lines to write on come in blocks, so that their number does not give the answer away.
const LINES_PER_BLOCK: u64 = 12;

pub struct Exercise {
    pub entry: Entry,
    pub solution: Result<Plan, Reason>,
}

pub fn worksheet(title: &str, exercises: &[Exercise]) -> String {
    let title = escaped(title);
    let all = |part: fn(&Exercise) -> String| joined(exercises.iter().map(part), "");
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{}</style>
</head>
<body>
<header><h1>{title}</h1><p class="name">Name</p></header>
<p class="rules"><b>FILL(i)</b> fills pot i from the tap. <b>DROP(i)</b> empties it down the drain.
<b>POUR(i,j)</b> pours pot i into pot j until i is empty or j is full. Use as few moves as you can, and
write the levels after each. If a puzzle is impossible, say why.</p>
{}<section class="key">
<h1>Answer key: {title}</h1>
<p class="rules">Any sequence of the same length that meets the goal is also right.</p>
{}</section>
</body>
</html>
"#,
        include_str!("../../assets/worksheet.css"),
        all(question),
        all(answer),
    )
}

fn question(Exercise { entry, solution }: &Exercise) -> String {
    let Entry { number, puzzle, .. } = entry;
    let aside = |class, text: &str| match text {
        "" => String::new(),
        _ => format!("<p class=\"{class}\">{}</p>", escaped(text)),
    };
    let moves =
        solution.as_ref().ok().map(Plan::len).filter(|moves| *moves <= MOST_MOVES).unwrap_or(0);
    let lines = (moves + 1).next_multiple_of(LINES_PER_BLOCK) as usize;
    format!(
        "<article>\n<div class=\"question\"><div><h2>{number}. {}</h2>{}<p>{}</p><p><b>{}</b></p>{}</div>\n{}</div>\n<ol class=\"lines\">{}</ol>\n</article>\n",
        escaped(&entry.title),
        aside("story", &entry.story),
        words::setting(puzzle),
        words::task(puzzle),
        aside("credit", &entry.credit),
        picture(puzzle),
        "<li></li>".repeat(lines),
    )
}

fn picture(puzzle: &Puzzle) -> String {
    let (pots, mut svg) = (PotRow::new(puzzle), Svg::default());
    pots.draw(&mut svg, (0, 0), puzzle.start());
    svg.finish((pots.width(), PotRow::HEIGHT), &words::setting(puzzle))
}

fn answer(Exercise { entry, solution }: &Exercise) -> String {
    let (verdict, working) = match solution {
        Ok(plan) if plan.len() > MOST_MOVES => {
            let command = format!("pots solve {} --range 1..", entry.puzzle);
            (
                words::total(&entry.puzzle, plan.cost()),
                format!("<p>Too many to print. <code>{command}</code> lists them.</p>"),
            )
        }
        Ok(plan) => {
            let items = plan
                .steps()
                .map(|step| format!("<li>{} <span>{}</span></li>", step.action, step.after));
            (words::total(&entry.puzzle, plan.cost()), format!("<ol>{}</ol>", joined(items, "")))
        }
        Err(reason) => (
            "impossible".into(),
            format!("<p>{}.</p>", capitalised(&words::reason(reason, entry.puzzle.unit()))),
        ),
    };
    format!(
        "<article><h2>{}. {} ({verdict})</h2>{working}</article>\n",
        entry.number,
        escaped(&entry.title)
    )
}
