//! A recorded search in words: a sentence for each event, and a verdict on the whole.

use super::pseudocode::{holder, ranking};
use super::{futility, total};
use crate::lab::{Ending, Event, Finding, GoalTest, Method, Moment, Node, Repeats};
use crate::lab::{Revisit, Shape, Strategy, Taking, Trace};
use crate::puzzle::Levels;
use crate::text::{counted, grouped};

/// `Depth-first`, or `A* with gap`.
pub fn method(method: &Method) -> String {
    let name = method.strategy.recipe().name;
    if method.strategy.uses_heuristic() {
        format!("{name} with {}", method.heuristic)
    } else {
        name.into()
    }
}

pub fn conventions(method: &Method) -> String {
    let skipped = match (method.repeats(), method.revisit()) {
        (Repeats::Found, Revisit::Never) => "seen states skipped",
        (Repeats::Found, Revisit::IfCheaper) => "seen states skipped unless cheaper",
        (Repeats::Found, Revisit::IfShallower) => "seen states skipped unless shallower",
        (Repeats::Taken, _) => "expanded states skipped",
        (Repeats::Path, _) => "only states on the same path skipped",
    };
    format!(
        "Goal tested when {}; moves tried as {}; {skipped}.",
        method.goal_test(),
        method.move_order
    )
}

/// Why a node has its rank: `g = 3`, or `f = 3 + 1 = 4`.
pub fn rank(shape: Shape, node: &Node) -> Option<String> {
    Some(match ranking(shape)? {
        "f" => format!("f = {} + {} = {}", node.g, node.h, node.rank),
        key => format!("{key} = {}", node.rank),
    })
}

/// All that ranks a node: `g=3`, or `g=3 h=1 f=4`.
pub fn values(shape: Shape, node: &Node) -> Option<String> {
    Some(match ranking(shape)? {
        "f" => format!("g={} h={} f={}", node.g, node.h, node.rank),
        key => format!("{key}={}", node.rank),
    })
}

/// What has just happened, for any event but the last. `label` writes a state.
pub fn event(moment: &Moment, label: fn(&Levels) -> String) -> String {
    let recipe = moment.trace.method.strategy.recipe();
    let (holder, nodes) = (holder(recipe.shape), moment.nodes);
    let state = |node: usize| label(&nodes[node].levels);
    match (moment.event, moment.limit()) {
        (Event::Begin, Some(limit @ 1..)) => {
            format!(
                "No goal within {}. Forget it all, and start again with a limit of {limit}.",
                counted(limit as u64 - 1, "move")
            )
        }
        (Event::Begin, _) => format!(
            "A state is the level of each pot. The start, {}, goes in the {holder}.",
            state(0)
        ),
        (Event::Take(node, taking), _) => {
            let why = match (taking, rank(recipe.shape, &nodes[node])) {
                (Taking::Goal, _) => "It is the goal! Now, how did we get here?".into(),
                (Taking::Skipped, _) => {
                    "It was expanded while this copy waited, so skip it.".into()
                }
                (Taking::AtLimit, _) => "It is at the limit, so go no deeper.".into(),
                (Taking::Expanded, Some(rank)) => format!("Its {rank} is the least."),
                (Taking::Expanded, None) => {
                    format!("It was reached in {}.", counted(nodes[node].depth as u64, "move"))
                }
            };
            format!("Take {} out of the {holder}. {why}", state(node))
        }
        (Event::Try(node, action, finding), _) => {
            format!(
                "{action} on {} gives {}{}",
                state(node),
                state(finding.node()),
                what_follows(moment, finding)
            )
        }
        (Event::Back(node), _) => {
            let link =
                nodes[node].link.map(|(parent, action)| format!("{} by {action}", state(parent)));
            format!("Follow the link: {} came from {}.", state(node), link.unwrap_or_default())
        }
        (Event::End(_), _) => String::new(),
    }
}

fn what_follows(moment: &Moment, finding: Finding) -> String {
    let (method, nodes) = (&moment.trace.method, moment.nodes);
    let recipe = method.strategy.recipe();
    match (finding, moment.step().filter(|step| step.before == step.after)) {
        (_, Some(futile)) => format!(" again, as {}: already seen.", futility(&futile)),
        (Finding::Seen(_), _) if method.revisit() == Revisit::IfCheaper => {
            ": already seen at no more cost, so skip it.".into()
        }
        (Finding::Seen(_), _) => match method.repeats() {
            Repeats::Found => ": already seen, so skip it.".into(),
            Repeats::Taken => ": already expanded, so skip it.".into(),
            Repeats::Path => ": already on this path, so skip it.".into(),
        },
        (Finding::New(new), _) if nodes[new].is_repeat => match method.repeats() {
            Repeats::Path => ": seen, but not on this path, so add it again.".into(),
            _ => ": seen, but not yet expanded, so add it again.".into(),
        },
        (Finding::New(new), _) => match rank(recipe.shape, &nodes[new]) {
            Some(rank) => format!(": new. Link it and add it, with {rank}."),
            None => {
                format!(": new. Link it to its parent and add it to the {}.", holder(recipe.shape))
            }
        },
        (Finding::Better { old, new }, _) if method.revisit() == Revisit::IfCheaper => {
            format!(
                ": a cheaper way! Its g falls from {} to {}, so relink it.",
                nodes[old].g, nodes[new].g
            )
        }
        (Finding::Better { old, new }, _) => {
            format!(
                ": a shallower way! Its depth falls from {} to {}, so relink it.",
                nodes[old].depth, nodes[new].depth
            )
        }
        (Finding::Goal(_), _) => ": the goal! Now, how did we get here?".into(),
    }
}

/// How the search ended and, given the optimum, whether its plan attains it and why.
pub fn conclusion(trace: &Trace, optimum: Option<u128>) -> String {
    let (puzzle, recipe) = (&trace.puzzle, trace.method.strategy.recipe());
    let states = grouped(trace.counts.seen as u64);
    let Some(found) = trace.cost() else {
        return match trace.ending {
            Ending::Cut => {
                format!("It stops at {states} states and leaves out the rest of the search.")
            }
            Ending::Stopped => {
                format!(
                    "The search goes on after {}.",
                    counted(trace.counts.expanded as u64, "expansion")
                )
            }
            _ => format!(
                "Impossible: the {} has run dry. Reachable states: {states}, and none meets the goal.",
                holder(recipe.shape)
            ),
        };
    };
    let plan = format!("Solved: a plan of {}", total(puzzle, found));
    match (promise(trace), optimum) {
        _ if found.moves == 0 => "Solved: the start already meets the goal.".into(),
        (Ok(why), _) => format!("{plan}. {why}"),
        (Err(why), Some(optimum)) if optimum < found.amount => {
            format!("{plan}, but the optimum is {optimum}. {why}")
        }
        (Err(why), Some(_)) => format!("{plan}: the optimum, this time. {why}"),
        (Err(why), None) => format!("{plan}, which may not be the optimum. {why}"),
    }
}

/// Why the method's plan must be optimal, or else why it need not be.
fn promise(trace: &Trace) -> Result<&'static str, &'static str> {
    let counts_moves = trace.puzzle.tariff().counts_moves();
    // Where every move costs 1, the goal is no cheaper by way of any state that still waits.
    let is_hasty = !counts_moves && trace.method.goal_test() == GoalTest::Found;
    let skips_taken = trace.method.repeats() == Repeats::Taken;
    let [is_admissible, is_consistent] = trace.judgement.as_ref().map_or([false; 2], |it| {
        [it.admissible.holds(), it.consistent.holds()].map(|holds| holds == Some(true))
    });
    match trace.method.strategy {
        Strategy::Bfs | Strategy::Ids if !counts_moves => {
            Err("This search counts moves, and not what they cost.")
        }
        Strategy::Bfs => Ok("Every state nearer the start was seen first, so no plan is shorter."),
        Strategy::Ids if skips_taken => {
            Err("A state that was first expanded too deep was never tried again.")
        }
        Strategy::Ids => Ok("Every lower limit failed, so no plan is shorter."),
        Strategy::Dfs => Err("Depth-first keeps the first answer that it meets."),
        Strategy::Greedy => Err("Greedy ignores the cost so far."),
        Strategy::Ucs | Strategy::Astar if is_hasty => {
            Err("The goal was tested when found, while cheaper states still waited.")
        }
        Strategy::Ucs => Ok("Every cheaper state was taken first, so no plan costs less."),
        Strategy::Astar if !is_admissible => {
            Err("A* promises the best only if h never overestimates.")
        }
        Strategy::Astar if skips_taken && !is_consistent => {
            Err("A* that never expands a state twice promises the best only if h is consistent.")
        }
        Strategy::Astar => Ok("As h never overestimates, no waiting state leads to a better one."),
    }
}
