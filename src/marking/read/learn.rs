//! Learning how one program writes its answers, from its output on many cases.
//!
//! The right reading is the one that finds a legal plan in the most cases. Every case is then held
//! to that reading, and the runners-up only cast doubt.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::impossible::{Denials, Sample};
use super::moves;
use super::notation::Notation;
use super::output::{Found, Output};
use super::states::{Passage, StateReading};
use crate::marking::answer::{Answer, Claim, Doubt};
use crate::marking::verdict::Case;
use crate::puzzle::Step;

/// Short plans turn up by chance. A reading is trusted once it finds this many of this length.
const SEVERAL: usize = 3;
const LONG_ENOUGH: usize = 3;

/// Layouts are taken from this many outputs, the shortest that have any. The hunt for them stops
/// short of long ones.
const OUTPUTS_SAMPLED: usize = 6;
const MOST_TOKENS_SAMPLED: usize = 100_000;

/// An optimum is looked for among this many numbers at each end of an output.
const NUMBERS_TRIED: usize = 4;

/// How a program was read, and its answer to each case.
pub struct Learned {
    pub description: String,
    pub answers: Vec<Answer>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Hypothesis<'a> {
    States(StateReading<'a>),
    /// From this token on.
    Moves(usize),
    /// The optimum is the number with this many before it, or else after it.
    Count {
        skipped: usize,
        from_end: bool,
    },
}

/// A reading, with what it finds in each case and whether that solves the case.
struct Trial<'a> {
    reading: Hypothesis<'a>,
    found: Vec<Found>,
    solves: Vec<bool>,
}

/// Whether some cases could bear a reading out. If not, each output has to be read alone.
pub fn are_enough(cases: &[Case]) -> bool {
    let plans = cases.iter().filter_map(|case| case.outcome.plan());
    plans.filter(|plan| plan.len() >= LONG_ENOUGH as u64).count() >= 2 * SEVERAL
}

pub fn learn(printed: &[(&Case, &str)], notation: Notation) -> Option<Learned> {
    let outputs: Vec<_> = printed.iter().map(|(case, text)| (*case, Output::new(text))).collect();
    let attempts = candidates(&outputs, notation).into_iter().map(|it| Trial::new(it, &outputs));
    let mut trusted: Vec<Trial> = Vec::new();
    for attempt in attempts.filter(|attempt| attempt.is_trusted(&outputs)) {
        if !trusted.iter().any(|known| known.finds_the_same_as(&attempt)) {
            trusted.push(attempt);
        }
    }
    trusted.sort_by_key(|attempt| Reverse(attempt.merit()));
    let (best, rivals) = trusted.split_first()?;

    let samples = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<Sample> {
        let wanted = (0..outputs.len()).filter(|at| is_wanted(*at));
        wanted.map(|at| (&outputs[at].1, &best.found[at])).collect()
    };
    let denials = Denials::learn(
        &samples(&|at| outputs[at].0.is_impossible()),
        &samples(&|at| best.solves[at]),
    );

    let (mut answers, mut denial) = (Vec::new(), None);
    for (at, (case, output)) in outputs.iter().enumerate() {
        let found = &best.found[at];
        if let Some((place, answer)) = denials.read(output, found) {
            denial.get_or_insert_with(|| output.quote_from(place));
            answers.push(answer);
            continue;
        }
        let unsolved = || denials.second_thoughts(output, found, case).filter(|_| !best.solves[at]);
        let doubt = best.doubt(rivals, at, case, output).or_else(unsolved);
        answers.push(doubt.map_or_else(|| found.clone().into_answer(), Answer::doubtful));
    }
    let denial = denial.map_or(String::new(), |line| format!("; {line} as impossible"));
    Some(Learned { description: best.reading.description() + &denial, answers })
}

/// The readings to try, the plainest of each kind first.
fn candidates<'a>(outputs: &[(&Case, Output<'a>)], notation: Notation) -> Vec<Hypothesis<'a>> {
    let mut readings = Vec::new();
    if notation.allows_states() {
        let mut by_size: Vec<_> = outputs.iter().collect();
        by_size.retain(|(case, _)| case.outcome.plan().is_some_and(|plan| plan.len() > 1));
        by_size.sort_by_key(|(_, output)| output.tokens.len());
        let mut tokens_tried = 0;
        let affordable = by_size.into_iter().enumerate().take_while(|(tried, (_, output))| {
            tokens_tried += output.tokens.len();
            *tried < OUTPUTS_SAMPLED || tokens_tried < MOST_TOKENS_SAMPLED
        });
        let solving = affordable.map(|(_, (case, output))| {
            let mut readings = StateReading::candidates(output, &case.puzzle);
            readings
                .retain(|reading| case.is_solved_by(&reading.read(output, &case.puzzle).answer));
            readings
        });
        let solving = solving.filter(|readings| !readings.is_empty()).take(OUTPUTS_SAMPLED);
        let mut states: Vec<_> = solving.flatten().collect();
        states.sort_by_key(|reading| (reading.passage, reading.layout.len()));
        readings.extend(states.into_iter().map(Hypothesis::States));
    }
    if notation.allows_moves() {
        readings.extend([0, banner_len(outputs)].map(Hypothesis::Moves));
    }
    for skipped in (0..NUMBERS_TRIED).filter(|_| notation == Notation::Count) {
        readings.extend([true, false].map(|from_end| Hypothesis::Count { skipped, from_end }));
    }
    let mut tried = HashSet::default();
    readings.retain(|reading| tried.insert(reading.clone()));
    readings
}

/// How many tokens of whole lines every output starts with. They may list the moves that there are.
fn banner_len(outputs: &[(&Case, Output)]) -> usize {
    let Some((_, first)) = outputs.first() else { return 0 };
    let shared = |(_, other): &(_, Output)| {
        first.tokens.iter().zip(&other.tokens).take_while(|(ours, theirs)| ours == theirs).count()
    };
    first.line_around(outputs.iter().map(shared).fold(first.tokens.len() - 1, usize::min)).start
}

impl Hypothesis<'_> {
    fn read(&self, output: &Output, case: &Case) -> Found {
        match *self {
            Self::States(ref states) => states.read(output, &case.puzzle),
            Self::Moves(first) => moves::read(output, first, case),
            Self::Count { skipped, from_end } => {
                let mut numbers = output.numbers.iter().copied();
                let place = if from_end { numbers.nth_back(skipped) } else { numbers.nth(skipped) };
                let found = |at: usize| {
                    let claim = Claim::Optimum(output.tokens[at].whole()?.into());
                    Some(Found { answer: Answer::claiming(claim), steps: vec![at..at + 1; 1] })
                };
                place.and_then(found).unwrap_or_default()
            }
        }
    }

    fn description(&self) -> String {
        match self {
            Self::States(StateReading { layout, passage }) => {
                let which = match passage {
                    Passage::All => "states",
                    Passage::First => "the first list of states",
                    Passage::Second => "the second list of states",
                    Passage::Last => "the last list of states",
                };
                format!("{which}, as {layout}")
            }
            Self::Moves(_) => "moves".into(),
            Self::Count { skipped: 0, from_end: true } => "the last number".into(),
            Self::Count { skipped, from_end: true } => format!("number {} from last", skipped + 1),
            Self::Count { skipped, .. } => format!("number {}", skipped + 1),
        }
    }
}

impl<'a> Trial<'a> {
    fn new(reading: Hypothesis<'a>, outputs: &[(&Case, Output)]) -> Self {
        let found: Vec<_> = outputs.iter().map(|(case, text)| reading.read(text, case)).collect();
        let solves = |((case, _), found): (&(&Case, Output), &Found)| match found.answer.claim {
            Some(claim) => case.optimum().map(Claim::Optimum) == Some(claim),
            None => !found.steps.is_empty() && case.is_solved_by(&found.answer),
        };
        let solves = outputs.iter().zip(&found).map(solves).collect();
        Self { reading, found, solves }
    }

    fn finds_the_same_as(&self, other: &Self) -> bool {
        self.found.iter().zip(&other.found).all(|(ours, theirs)| ours.steps == theirs.steps)
    }

    fn solved(&self) -> impl Iterator<Item = usize> {
        (0..self.solves.len()).filter(|at| self.solves[*at])
    }

    fn is_trusted(&self, outputs: &[(&Case, Output)]) -> bool {
        if let Hypothesis::Count { .. } = self.reading {
            // An echo of the target may equal the optimum now and then, but not as a rule.
            let solvable = outputs.iter().filter(|(case, _)| !case.is_impossible());
            let with_one_number = solvable.clone().filter(|(_, it)| it.numbers.len() == 1).count();
            let counts: HashSet<_> = self.found.iter().map(|found| found.answer.claim).collect();
            return 2 * self.solved().count().max(with_one_number) > solvable.count()
                && counts.len() > SEVERAL;
        }
        let convinces = |at: &usize| {
            let answer = &self.found[*at].answer;
            answer.moves.len() >= LONG_ENOUGH && is_purposeful(answer, outputs[*at].0)
        };
        self.solved().filter(convinces).count() >= SEVERAL
    }

    /// States come before moves, since they say more. Of two readings that solve as many cases, one
    /// may have left the end of each plan out.
    fn merit(&self) -> (bool, usize, usize) {
        let moves = self.solved().map(|at| self.found[at].answer.moves.len()).sum();
        (matches!(self.reading, Hypothesis::States(_)), self.solved().count(), moves)
    }

    /// A reason not to mark a case by what this reading found in it.
    fn doubt(&self, rivals: &[Self], at: usize, case: &Case, output: &Output) -> Option<Doubt> {
        let found = &self.found[at];
        let disagrees = |rival: &Self| {
            let other = &rival.found[at];
            let is_the_same_plan = matches!(rival.reading, Hypothesis::Moves(_))
                || found.answer.moves.starts_with(&other.answer.moves)
                || other.is_part_of(found)
                || found.is_part_of(other);
            rival.solves[at]
                && case.accepts(&other.answer) != case.accepts(&found.answer)
                && !(self.solves[at] && is_the_same_plan)
        };
        match &self.reading {
            Hypothesis::Count { .. } => None,
            _ if rivals.iter().any(disagrees) => Some(Doubt::TwoPlans),
            _ if self.solves[at] || case.is_impossible() => None,
            Hypothesis::States(states) => states.second_thoughts(output, case),
            Hypothesis::Moves(_) => {
                moves::solve_if_swapped(&found.answer, case).then_some(Doubt::Swapped)
            }
        }
    }
}

/// Whether every move changes something and none goes back to the start. Any list of moves can be
/// replayed, a table of the rules included, but only a plan does that.
fn is_purposeful(answer: &Answer, case: &Case) -> bool {
    let (start, capacities) = (*case.puzzle.start(), case.puzzle.capacities());
    let advance = |levels, action: &_| {
        let after = Step::new(levels, *action, capacities).after;
        (after != levels && after != start).then_some(after)
    };
    answer.moves.iter().try_fold(start, advance).is_some()
}
