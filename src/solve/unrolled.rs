//! Loops over pots and moves, written out for a known number of pots. Each pot is then a constant,
//! and a search keeps its levels in registers.

use crate::puzzle::{MAX_POTS, Move, Pot, Rules};

#[inline(always)]
pub fn for_each_pot<const N: usize>(mut visit: impl FnMut(Pot)) {
    macro_rules! unrolled {
        ($($pot:literal)*) => { $(if $pot < N { visit(Pot::at($pot)) })* };
    }
    const { assert!(MAX_POTS == 8) };
    unrolled!(0 1 2 3 4 5 6 7);
}

/// Visits the same moves as `Puzzle::moves`, in the same order. Every fast search gets its moves here.
#[inline(always)]
#[rustfmt::skip]
pub fn for_each_move<const N: usize>(rules: Rules, mut visit: impl FnMut(Move)) {
    macro_rules! offer {
        ($action:expr) => { if rules.allow($action) { visit($action) } };
    }
    for_each_pot::<N>(#[inline(always)] |pot| offer!(Move::Fill(pot)));
    for_each_pot::<N>(#[inline(always)] |pot| offer!(Move::Drop(pot)));
    for_each_pot::<N>(#[inline(always)] |from| {
        for_each_pot::<N>(#[inline(always)] |to| if from != to { offer!(Move::Pour(from, to)) });
    });
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_puzzle, seeded};

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn the_unrolled_moves_are_the_puzzles(puzzle in any_puzzle(4, 9).prop_filter("four pots", |it| it.pots() == 4)) {
            let mut moves = Vec::new();
            for_each_move::<4>(puzzle.rules(), |action| moves.push(action));
            prop_assert_eq!(moves, puzzle.moves());
        }
    }
}
