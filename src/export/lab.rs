//! Model answers: a search written out as an exam asks for it, and the strategies compared.

use serde::Serialize;

use super::table::{Markup, Table, json_line};
use crate::lab::{Ending, Event, Finding, Moment, NO_WAY, Shape, Strategy, Taking, Trace};
use crate::puzzle::Levels;
use crate::text::{joined, spelt_out};
use crate::words::{self, story};

fn bracketed(levels: &Levels) -> String {
    format!("({levels})")
}

/// A spreadsheet would take `(300,500)` for a negative number.
fn bracketed_for_a_spreadsheet(levels: &Levels) -> String {
    format!("({})", joined(levels.iter(), ", "))
}

/// One node taken from the frontier, and how things stood when it had been dealt with.
struct Turn<'a> {
    node: usize,
    taking: Taking,
    found: Vec<Finding>,
    after: Moment<'a>,
}

fn turns(trace: &Trace) -> Vec<Turn<'_>> {
    let mut turns: Vec<Turn> = Vec::new();
    for (index, event) in trace.events.iter().enumerate() {
        match (*event, turns.last_mut()) {
            (Event::Take(node, taking), _) => {
                turns.push(Turn { node, taking, found: Vec::new(), after: trace.moment(index) })
            }
            (Event::Try(.., finding), Some(turn)) => {
                turn.found
                    .extend(Some(finding).filter(|finding| !matches!(finding, Finding::Seen(_))));
                turn.after = trace.moment(index);
            }
            _ => {}
        }
    }
    turns
}

/// What is said of any result: the verdict, the heuristic and the conventions.
fn notes(trace: &Trace, optimum: Option<u128>) -> Vec<String> {
    let heuristic = story::admissibility(trace, bracketed);
    [story::conclusion(trace, optimum)].into_iter().chain(heuristic).collect()
}

pub fn trace(trace: &Trace, optimum: Option<u128>, markup: Option<Markup>) -> String {
    let Some(markup) = markup else { return trace_json(trace, optimum) };
    let recipe = trace.method.strategy.recipe();
    let mut headings = vec!["step", "state", "found", "frontier", "closed"];
    headings.splice(1..1, recipe.deepens.then_some("limit"));
    let mut table = Table::new(&headings);
    let label = if markup == Markup::Csv { bracketed_for_a_spreadsheet } else { bracketed };
    for Turn { node, taking, found, after } in turns(trace) {
        let state = |node: usize| label(&after.nodes[node].levels);
        let ranked =
            |node: usize| match (story::rank(recipe.shape, &after.nodes[node]), recipe.shape) {
                (Some(rank), Shape::Ranked { .. }) => {
                    format!("{} {}", state(node), rank.replace(' ', ""))
                }
                _ => state(node),
            };
        let finding = |finding: &Finding| match finding {
            Finding::Better { new, .. } => format!("{} better", state(*new)),
            Finding::Goal(goal) => format!("{} goal", state(*goal)),
            other => state(other.node()),
        };
        let found = match taking {
            Taking::Expanded => joined(found.iter().map(finding), " "),
            Taking::AtLimit => "at the limit".into(),
            Taking::Goal => "goal".into(),
        };
        let step = after.nodes[node].expansion.map_or(String::new(), |number| number.to_string());
        let lists = [
            found,
            joined(after.frontier().into_iter().map(ranked), " "),
            joined(after.closed().into_iter().map(state), " "),
        ];
        table.push(
            [step]
                .into_iter()
                .chain(after.limit().map(|limit| limit.to_string()))
                .chain([ranked(node)])
                .chain(lists),
        );
    }
    let puzzle = &trace.puzzle;
    let title = format!(
        "{} on pots of {}: {}.",
        story::method(&trace.method),
        words::pots(puzzle),
        joined([words::goal(puzzle)].into_iter().chain(words::lacks(puzzle)), ", ")
    );
    let title =
        spelt_out(&joined([title].into_iter().chain(words::special_rules(puzzle)), " "), true)
            .into_owned();
    let plan =
        (trace.ending == Ending::Goal).then(|| format!("Plan: {}", joined(trace.plan(), " ")));
    let counts = trace.counts;
    let counts = format!(
        "Expanded {}, seen {}, largest frontier {}.",
        counts.expanded, counts.seen, counts.largest_frontier
    );
    let after: Vec<_> = plan.into_iter().chain(notes(trace, optimum)).chain([counts]).collect();
    table.document(markup, &[title, story::conventions(&trace.method)], &after)
}

#[derive(Serialize)]
struct Summary {
    strategy: String,
    heuristic: Option<String>,
    goal_test: String,
    move_order: String,
    outcome: &'static str,
    expanded: usize,
    seen: usize,
    largest_frontier: usize,
    length: Option<u64>,
    cost: Option<u128>,
    optimal: Option<bool>,
}

impl Summary {
    fn of(trace: &Trace, optimum: Option<u128>) -> Self {
        let (method, cost) = (trace.method, trace.cost());
        Self {
            strategy: method.strategy.to_string(),
            heuristic: method.strategy.uses_heuristic().then(|| method.heuristic.to_string()),
            goal_test: method.goal_test().to_string(),
            move_order: method.move_order.to_string(),
            outcome: match trace.ending {
                Ending::Goal => "solved",
                Ending::Exhausted => "impossible",
                Ending::Cut => "gave up",
            },
            expanded: trace.counts.expanded,
            seen: trace.counts.seen,
            largest_frontier: trace.counts.largest_frontier,
            length: cost.map(|cost| cost.moves),
            cost: cost.map(|cost| cost.amount),
            optimal: cost.zip(optimum).map(|(cost, optimum)| cost.amount == optimum),
        }
    }
}

/// An object for each node taken, and then one for the result.
fn trace_json(trace: &Trace, optimum: Option<u128>) -> String {
    #[derive(Serialize)]
    struct Taken<'a> {
        step: Option<usize>,
        limit: Option<usize>,
        state: &'a [u64],
        g: u128,
        h: Option<u128>,
        found: Vec<&'a [u64]>,
        frontier: Vec<&'a [u64]>,
        closed: Vec<&'a [u64]>,
    }
    #[derive(Serialize)]
    struct Last {
        #[serde(flatten)]
        summary: Summary,
        plan: Vec<String>,
        notes: Vec<String>,
    }

    let line = |Turn { node, found, after, .. }: Turn| {
        let states = |nodes: Vec<usize>| {
            nodes.into_iter().map(|node| &after.nodes[node].levels[..]).collect()
        };
        let node = &after.nodes[node];
        json_line(&Taken {
            step: node.expansion,
            limit: after.limit(),
            state: &node.levels,
            g: node.g,
            h: Some(node.h).filter(|h| trace.method.strategy.uses_heuristic() && *h < NO_WAY),
            found: states(found.into_iter().map(Finding::node).collect()),
            frontier: states(after.frontier()),
            closed: states(after.closed()),
        })
    };
    let plan = trace.plan().iter().map(ToString::to_string).collect();
    let last = Last { summary: Summary::of(trace, optimum), plan, notes: notes(trace, optimum) };
    joined(turns(trace).into_iter().map(line), "") + &json_line(&last)
}

/// Gathers a row for each strategy, so that no search need be kept while the next one runs.
#[derive(Default)]
pub struct Comparison {
    rows: Vec<(String, Summary)>,
    notes: Vec<String>,
}

impl Comparison {
    pub fn add(&mut self, trace: &Trace, optimum: Option<u128>) {
        let (name, summary) = (story::method(&trace.method), Summary::of(trace, optimum));
        let mut notes = notes(trace, optimum).into_iter();
        if let Some(conclusion) = notes.next().filter(|_| summary.optimal == Some(false)) {
            self.notes.push(format!("{name}: {}", conclusion.trim_start_matches("Solved: ")));
        }
        self.notes.extend(notes.filter(|_| trace.method.strategy == Strategy::Astar));
        self.rows.push((name, summary));
    }

    pub fn write(&self, markup: Option<Markup>) -> String {
        let Some(markup) = markup else {
            return joined(self.rows.iter().map(|(_, row)| json_line(row)), "");
        };
        let mut table = Table::new(&[
            "strategy",
            "expanded",
            "seen",
            "largest frontier",
            "length",
            "cost",
            "goal test",
            "move order",
        ]);
        for (name, row) in &self.rows {
            let counts =
                [row.expanded, row.seen, row.largest_frontier].map(|count| count.to_string());
            let result = [row.length.map(u128::from), row.cost]
                .map(|value| value.map_or(row.outcome.into(), |value| value.to_string()));
            table.push(
                [name.clone()]
                    .into_iter()
                    .chain(counts)
                    .chain(result)
                    .chain([row.goal_test.clone(), row.move_order.clone()]),
            );
        }
        // A spreadsheet of results wants rows alone.
        table.document(markup, &[], if markup == Markup::Csv { &[] } else { &self.notes })
    }
}
