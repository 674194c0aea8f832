//! The states in a line of free text: `(0, 0) -> (0, 5)`, `3 2`, `Jug 1: 3L, Jug 2: 2L`.

use super::tokens::Token::{self, Number, Sign, Word};
use crate::puzzle::Levels;

/// Each run of exactly `pots` levels side by side. The pots of a move, as in `POUR(2,1)`, are not one.
pub fn states_in(tokens: &[Token], pots: usize) -> Vec<Levels> {
    let (mut states, mut run) = (Vec::new(), Vec::new());
    let mut rest = tokens;
    loop {
        if let Some((level, after)) = level(rest) {
            run.push(level);
            rest = after;
            continue;
        }
        if let [Sign(',' | '|' | ';'), after @ ..] = rest {
            rest = after;
            continue;
        }
        if run.len() == pots {
            states.push(Levels::of(&run));
        }
        run.clear();
        rest = match rest {
            [] => return states,
            [verb, after @ ..] if verb.verb().is_some() => after_pots(after),
            // A step's number, or a pot's.
            [word, Number(_), after @ ..]
                if word.is_among("step move state") && is_label(after) =>
            {
                after
            }
            [word, Number(_), after @ ..] if word.is_pot() => after,
            [_, after @ ..] => after,
        };
    }
}

/// The level that the tokens start with, past its label, and the tokens after its unit.
fn level<'a, 't>(tokens: &'a [Token<'t>]) -> Option<(u64, &'a [Token<'t>])> {
    let unlabelled = match tokens {
        [pot, Number(_) | Word(_), Sign(':' | '='), after @ ..] if pot.is_pot() => after,
        [Word(name), Sign(':' | '='), after @ ..] if name.len() == 1 => after,
        _ => tokens,
    };
    match unlabelled {
        // Out of a capacity, as in `2/5`.
        [Number(level), Sign('/'), Number(_), after @ ..] => Some((*level, after)),
        [Number(level), unit, after @ ..] if unit.is_unit() => Some((*level, after)),
        [Number(level), after @ ..] => Some((*level, after)),
        _ => None,
    }
}

/// Whether the number before these tokens stands apart from any levels.
fn is_label(after: &[Token]) -> bool {
    !matches!(after, [Sign(','), ..]) && !matches!(after, [Number(_)])
}

/// The tokens after a verb's numbered pots.
fn after_pots<'a, 't>(tokens: &'a [Token<'t>]) -> &'a [Token<'t>] {
    match tokens {
        [Sign('('), Number(_), Sign(','), Number(_), Sign(')'), after @ ..]
        | [Number(_), Number(_), after @ ..] => after,
        _ => tokens,
    }
}
