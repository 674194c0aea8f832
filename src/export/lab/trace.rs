//! One search, with a row for each node that it takes.

use serde::Serialize;

use super::answer::{AnswerFormat, ModelAnswer};
use super::summary::{Facts, Summary, bracketed, mean, size, title};
use crate::export::latex::Cell;
use crate::export::table::json_line;
use crate::lab::{Counts, Ending, Estimate, Event, Finding, Moment, Repeats, Taking, Trace};
use crate::puzzle::Levels;
use crate::text::{counted, joined};
use crate::words::{self, story};

/// On paper, a closed list longer than this gives only what it has gained.
const MOST_REPEATED: usize = 6;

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

impl Turn<'_> {
    /// Every cell but that of the closed list.
    fn cells(&self, label: fn(&Levels) -> String) -> Vec<Cell> {
        let (nodes, shape) = (self.after.nodes, self.after.trace.method.strategy.recipe().shape);
        let state = |node: usize| label(&nodes[node].levels);
        let ranked = |node: usize| match story::rank(shape, &nodes[node]) {
            Some(rank) => format!("{} {}", state(node), rank.replace(' ', "")),
            None => state(node),
        };
        let finding = |finding: &Finding| match finding {
            Finding::Better { new, .. } => format!("{} better", state(*new)),
            Finding::Goal(goal) => format!("{} goal", state(*goal)),
            other => state(other.node()),
        };
        let found = match self.taking {
            Taking::Expanded => self.found.iter().map(finding).collect(),
            Taking::Skipped => vec!["already".into(), "expanded".into()],
            Taking::AtLimit => vec!["at the limit".into()],
            Taking::Goal => vec!["goal".into()],
        };
        let step = nodes[self.node].expansion.iter().map(usize::to_string).collect();
        let limit = self.after.limit().map(|limit| vec![limit.to_string()]);
        let frontier = self.after.frontier().map(ranked).collect();
        [step].into_iter().chain(limit).chain([vec![ranked(self.node)], found, frontier]).collect()
    }
}

/// What is said of any result: the verdict, and the heuristic.
fn notes(trace: &Trace, facts: &Facts) -> Vec<String> {
    [vec![story::conclusion(trace, facts.optimum)], words::judgement(trace, bracketed)].concat()
}

pub fn trace(trace: &Trace, facts: &Facts, format: AnswerFormat) -> String {
    let label = match format {
        AnswerFormat::Json => return json(trace, facts),
        AnswerFormat::Csv => bracketed_for_a_spreadsheet,
        _ => bracketed,
    };
    let method = &trace.method;
    let has_closed_list = method.repeats() != Repeats::Path;
    let mut headings = vec!["step", "state", "found", "frontier"];
    headings.splice(1..1, method.strategy.recipe().deepens.then_some("limit"));
    headings.extend(has_closed_list.then_some("closed"));

    let (mut rows, mut closed_above) = (Vec::new(), Cell::new());
    for turn in turns(trace) {
        let state = |node: usize| label(&turn.after.nodes[node].levels);
        let closed: Cell = turn.after.closed().into_iter().map(state).collect();
        let is_abridged = format == AnswerFormat::Latex && closed_above.len() >= MOST_REPEATED;
        let cell = match closed.strip_prefix(&closed_above[..]).filter(|_| is_abridged) {
            Some(gained) => ["as above".into()]
                .into_iter()
                .chain(gained.iter().map(|it| format!("+ {it}")))
                .collect(),
            None => closed.clone(),
        };
        rows.push(turn.cells(label).into_iter().chain(has_closed_list.then_some(cell)).collect());
        closed_above = closed;
    }

    let before = vec![
        title(&story::method(method), &trace.puzzle),
        words::conventions(method, &trace.puzzle),
    ];
    let after = [
        plan(trace),
        notes(trace, facts),
        counts(trace),
        vec![size(&trace.puzzle, facts.space.as_ref())],
        layers(facts),
    ]
    .concat();
    ModelAnswer { before, headings, rows, after }.written(format)
}

fn plan(trace: &Trace) -> Vec<String> {
    if trace.ending != Ending::Goal {
        return Vec::new();
    }
    let states = joined(trace.states().map(bracketed), " -> ");
    vec![format!("Plan: {}", joined(trace.plan(), " ")), format!("States: {states}")]
}

/// Every reachable state, if there are few.
fn layers(facts: &Facts) -> Vec<String> {
    let layer = |(moves, states): (u64, &Vec<Levels>)| {
        format!("{moves}: {}", joined(states.iter().map(bracketed), " "))
    };
    let all =
        joined((0..).zip(facts.space.iter().flat_map(|space| &space.layers)).map(layer), "; ");
    Vec::from_iter(
        (!all.is_empty()).then(|| format!("By the fewest moves from the start, they are {all}.")),
    )
}

fn counts(trace: &Trace) -> Vec<String> {
    let Counts { expanded, seen, largest_frontier, queued, generated } = trace.counts;
    vec![
        format!("Expanded {expanded}, seen {seen}, largest frontier {largest_frontier}."),
        format!(
            "Seen counts each state that was found, once. States put in the frontier, with any repeats: {queued}."
        ),
        format!(
            "Branching factor: {} on average over the states expanded, which have {}, counting those that were skipped.",
            mean(generated, expanded),
            counted(generated as u64, "successor")
        ),
    ]
}

/// An object for each node taken, and then one for the result.
fn json(trace: &Trace, facts: &Facts) -> String {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Number {
        Whole(u128),
        Fraction(f64),
    }
    #[derive(Serialize)]
    struct Taken<'a> {
        step: Option<usize>,
        limit: Option<usize>,
        state: &'a [u64],
        g: u128,
        h: Option<Number>,
        found: Vec<&'a [u64]>,
        frontier: Vec<&'a [u64]>,
        closed: Vec<&'a [u64]>,
    }
    #[derive(Serialize)]
    struct Last<'a> {
        #[serde(flatten)]
        summary: Summary,
        plan: Vec<String>,
        states: Vec<&'a [u64]>,
        notes: Vec<String>,
    }

    let number = |h: Estimate| h.as_whole().map_or(Number::Fraction(h.roughly()), Number::Whole);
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
            h: (trace.method.strategy.uses_heuristic() && !node.h.is_endless())
                .then(|| number(node.h)),
            found: states(found.into_iter().map(Finding::node).collect()),
            frontier: states(after.frontier().collect()),
            closed: states(after.closed()),
        })
    };
    let last = Last {
        summary: Summary::of(trace, facts),
        plan: trace.plan().iter().map(ToString::to_string).collect(),
        states: trace.states().map(|levels| &levels[..]).collect(),
        notes: notes(trace, facts),
    };
    joined(turns(trace).into_iter().map(line), "") + &json_line(&last)
}
