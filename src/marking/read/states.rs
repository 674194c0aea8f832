//! A plan written as the levels after each move. The rules say which numbers those are: the right
//! reading is one whose states replay as legal moves.

use foldhash::HashSet;

use super::layout::{Spot, StateLayout};
use super::output::{Found, Output};
use crate::marking::answer::{Doubt, Flaw};
use crate::marking::verdict::Case;
use crate::puzzle::{Levels, Move, Puzzle, Step};

/// Layouts are taken from this many spots at each end of an output.
const SPOTS_TRIED: usize = 12;

/// Which of an output's states are its plan. A program may also print those that it explored, or a
/// second plan. Each such list opens with the start, so the output is cut into passages there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Passage {
    All,
    Last,
    First,
    Second,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StateReading<'a> {
    pub layout: StateLayout<'a>,
    pub passage: Passage,
}

/// The move from one state to another, if the rules of pouring have one.
fn move_between(from: &Levels, to: &Levels, puzzle: &Puzzle) -> Option<Move> {
    Move::between(from, to)
        .filter(|action| Step::new(*from, *action, puzzle.capacities()).after == *to)
}

impl<'a> StateReading<'a> {
    /// The readings worth trying: those that find the start, or a state one move from it.
    pub fn candidates(output: &Output<'a>, puzzle: &Puzzle) -> Vec<Self> {
        let start = puzzle.start();
        let could_open = |spot: &Spot| {
            let levels = spot.levels(output, puzzle.pots());
            levels.is_some_and(|it| it == *start || move_between(start, &it, puzzle).is_some())
        };
        let all = Spot::all(output, 0..output.tokens.len(), puzzle.pots());
        let mut openers: Vec<_> = all.filter(could_open).collect();
        if openers.len() > 2 * SPOTS_TRIED {
            openers.drain(SPOTS_TRIED..openers.len() - SPOTS_TRIED);
        }

        let mut layouts: Vec<_> =
            openers.iter().flat_map(|spot| StateLayout::all_around(output, spot)).collect();
        // The plainest first, and each once.
        layouts.sort_by_key(StateLayout::len);
        let mut tried = HashSet::default();
        layouts.retain(|layout| tried.insert(layout.clone()));

        let mut readings = Vec::new();
        for layout in layouts {
            let passages = [Passage::All, Passage::Last, Passage::First, Passage::Second];
            readings.extend(passages.map(|passage| Self { layout: layout.clone(), passage }));
        }
        readings
    }

    pub fn read(&self, output: &Output, puzzle: &Puzzle) -> Found {
        self.read_among(&self.layout.spots(output), output, puzzle)
    }

    /// The same, given all that its layout finds.
    pub fn read_among(&self, spots: &[Spot], output: &Output, puzzle: &Puzzle) -> Found {
        replay(self.passage_of(spots, output, puzzle), output, puzzle, |levels| levels)
    }

    fn passage_of<'s>(&self, spots: &'s [Spot], output: &Output, puzzle: &Puzzle) -> &'s [Spot] {
        let is_start = |spot: &Spot| spot.levels(output, puzzle.pots()) == Some(*puzzle.start());
        let passages = spots.chunk_by(|before, spot| is_start(before) || !is_start(spot));
        let mut passages = passages.filter(|passage| is_start(&passage[0]));
        let passage = match self.passage {
            Passage::All => return spots,
            Passage::Last => passages.next_back(),
            Passage::First => passages.next(),
            Passage::Second => passages.nth(1),
        };
        passage.unwrap_or_default()
    }

    /// For an output in which this reading finds no plan: a reason to think that it has one even so.
    pub fn second_thoughts(&self, output: &Output, case: &Case) -> Option<Doubt> {
        let (puzzle, all) = (&case.puzzle, self.layout.spots(output));
        let spots = self.passage_of(&all, output, puzzle);
        let reversed = replay(spots, output, puzzle, |mut levels| {
            levels.reverse();
            levels
        });
        if case.is_solved_by(&reversed.answer) {
            return Some(Doubt::Swapped);
        }
        let missed = missed_state(spots, output, puzzle)?;
        Some(output.doubt(missed.span.start, "it may hold a state, written unlike the others"))
    }
}

/// The moves that lead through some states. The start may be left out, and a state said twice.
fn replay(
    spots: &[Spot],
    output: &Output,
    puzzle: &Puzzle,
    in_pots_order: impl Fn(Levels) -> Levels,
) -> Found {
    let mut found = Found::default();
    found.steps.extend(spots.iter().map(|spot| spot.span.clone()));
    let (mut here, mut has_met_goal) = (*puzzle.start(), false);
    for spot in spots {
        let next = spot.levels(output, puzzle.pots()).map(&in_pots_order);
        if next == Some(here) {
            continue;
        }
        // The start again, after the goal, is a second plan rather than a last DROP.
        let next = next.filter(|next| !(has_met_goal && next == puzzle.start()));
        let Some(action) = next.and_then(|next| move_between(&here, &next, puzzle)) else {
            found.answer.flaw = Some(Flaw::Leap { from: here.into(), to: spot.written(output) });
            break;
        };
        found.answer.moves.push(action);
        action.apply(&mut here, puzzle.capacities());
        has_met_goal |= puzzle.goal().is_met(&here);
    }
    found
}

/// Numbers outside the reading that would bridge its first leap, or take its last state to the goal.
fn missed_state(spots: &[Spot], output: &Output, puzzle: &Puzzle) -> Option<Spot> {
    let levels = |spot: &Spot| spot.levels(output, puzzle.pots());
    let leads = |from: &Levels, to: &Levels| move_between(from, to, puzzle).is_some();
    let (mut here, mut gap, mut beyond) = (*puzzle.start(), 0..output.tokens.len(), None);
    for spot in spots {
        let next = levels(spot)?;
        if next != here && !leads(&here, &next) {
            (gap.end, beyond) = (spot.span.start, Some(next));
            break;
        }
        (here, gap.start) = (next, spot.span.end);
    }
    let mends = |missed: Levels| match &beyond {
        Some(beyond) => leads(&here, &missed) && leads(&missed, beyond),
        None => leads(&here, &missed) && puzzle.goal().is_met(&missed),
    };
    Spot::all(output, gap, puzzle.pots()).find(|spot| levels(spot).is_some_and(mends))
}
