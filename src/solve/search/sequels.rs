//! The moves that are worth trying: after each move, and from each state.

use std::sync::LazyLock;

use crate::puzzle::{MAX_POTS, Move, Pot, Rules};

/// Moves on different pots can be made in either order, to the same end and at the same cost, so
/// only one order is tried. No state loses its optimum: of the moves that can end a best way to it,
/// the latest in the usual order is never skipped.
pub struct Sequels([Rules; Move::INDICES]);

/// Stands for the move that led to the start. It is the index of no move.
pub const NO_MOVE: u8 = Move::INDICES as u8 - 1;

pub static SEQUELS: LazyLock<Sequels> = LazyLock::new(Sequels::new);

impl Sequels {
    fn new() -> Self {
        let mut sequels = [Rules::default(); Move::INDICES];
        for last in Move::all(MAX_POTS) {
            let is_needless = |next: &Move| {
                let [ends, next_ends] = [last, *next].map(|it| [it.source(), it.sink()]);
                let are_apart = !ends.iter().flatten().any(|pot| next_ends.contains(&Some(*pot)));
                // Going back gives what it would have given a move sooner.
                let goes_back = *next == last.reversed();
                *next == last || goes_back || are_apart && *next < last
            };
            sequels[last.index()] =
                Rules::default().without(Move::all(MAX_POTS).filter(is_needless));
        }
        Self(sequels)
    }

    /// After the move with this index.
    #[inline(always)]
    pub fn after(&self, last: u8) -> Rules {
        self.0[usize::from(last)]
    }
}

/// Every move but FILL and DROP of a part-full pot.
///
/// Where all moves are allowed and cost the same, a shortest plan needs those only for an amount
/// that the start held. Each pour that went to make any other could have been a FILL or a DROP of
/// the pot that it left full or empty.
#[inline(always)]
pub fn keeping_amounts<const N: usize>(levels: &[u64; N], capacities: &[u64; N]) -> Rules {
    let is_part_full = |pot: &Pot| (1..capacities[pot.index()]).contains(&levels[pot.index()]);
    let part_full = Pot::all(N).filter(is_part_full);
    part_full.fold(Rules::default(), |rules, pot| rules.without([Move::Fill(pot), Move::Drop(pot)]))
}
