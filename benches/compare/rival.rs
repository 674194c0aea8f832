//! The `pathfinding` crate, as fairly as we know how: packed states, no useless moves, no allocation,
//! and costs in a `u64` with no ties to break.

use arrayvec::ArrayVec;
use pathfinding::prelude::{bfs, dijkstra};
use pots::{Goal, Least, Levels, Move, Puzzle, Step, UNLIMITED};

pub fn run(name: &str) {
    let puzzle: Puzzle = name.parse().unwrap();
    let optimum = match puzzle.capacities().len() {
        2 => Rival::<2>::new(&puzzle).optimum(&puzzle),
        3 => Rival::<3>::new(&puzzle).optimum(&puzzle),
        4 => Rival::<4>::new(&puzzle).optimum(&puzzle),
        5 => Rival::<5>::new(&puzzle).optimum(&puzzle),
        6 => Rival::<6>::new(&puzzle).optimum(&puzzle),
        7 => Rival::<7>::new(&puzzle).optimum(&puzzle),
        _ => Rival::<8>::new(&puzzle).optimum(&puzzle),
    };
    println!("{}", optimum.map_or("impossible".into(), |optimum| optimum.to_string()));
}

/// For the move, and for each litre, if the move is allowed.
type Price = Option<(u64, u64)>;

struct Rival<const N: usize> {
    capacities: [u64; N],
    bits: usize,
    fills: [Price; N],
    drops: [Price; N],
    pours: [[Price; N]; N],
}

impl<const N: usize> Rival<N> {
    fn new(puzzle: &Puzzle) -> Self {
        let capacities: [u64; N] = puzzle.capacities()[..].try_into().unwrap();
        let bits = match *capacities.iter().max().unwrap() {
            UNLIMITED => 63 / N,
            largest => largest.ilog2() as usize + 1,
        };
        let mut rival =
            Self { capacities, bits, fills: [None; N], drops: [None; N], pours: [[None; N]; N] };
        for action in puzzle.moves() {
            let levels = |litres| Levels::new(&[litres, 0]).unwrap();
            let [for_none, for_one] = [0, 1].map(|litres| {
                puzzle.cost(&Step { before: levels(0), action, after: levels(litres) }).amount
                    as u64
            });
            *match action {
                Move::Fill(pot) => &mut rival.fills[pot.index()],
                Move::Drop(pot) => &mut rival.drops[pot.index()],
                Move::Pour(from, to) => &mut rival.pours[from.index()][to.index()],
            } = Some((for_none, for_one - for_none));
        }
        rival
    }

    /// Visits each state a move away, with the cost of that move.
    #[inline(always)]
    fn successors(&self, state: u64, mut visit: impl FnMut(u64, u64)) {
        let (capacities, bits) = (self.capacities, self.bits);
        let levels: [u64; N] = std::array::from_fn(|pot| state >> (bits * pot) & ((1 << bits) - 1));
        let mut offer = |price: Price, litres: u64, next: u64| {
            if let Some((each, per_litre)) = price.filter(|_| litres > 0) {
                visit(next, each + per_litre * litres);
            }
        };
        for from in 0..N {
            let room = capacities[from] - levels[from];
            offer(self.fills[from], room, state.wrapping_add(room << (bits * from)));
            if levels[from] == 0 {
                continue;
            }
            offer(self.drops[from], levels[from], state - (levels[from] << (bits * from)));
            for to in (0..N).filter(|to| self.pours[from][*to].is_some()) {
                let litres = levels[from].min(capacities[to] - levels[to]);
                let next = state - (litres << (bits * from)) + (litres << (bits * to));
                offer(self.pours[from][to], litres, next);
            }
        }
    }

    fn pack(&self, levels: impl Iterator<Item = u64>) -> u64 {
        levels.enumerate().map(|(pot, level)| level << (self.bits * pot)).sum()
    }

    fn optimum(&self, puzzle: &Puzzle) -> Option<u64> {
        let Goal::Levels(pattern) = puzzle.goal() else {
            panic!("the benchmark's goals are levels")
        };
        let wanted = self.pack(pattern.iter().map(|level| level.unwrap_or(0)));
        let fixed =
            self.pack(pattern.iter().map(|level| level.map_or(0, |_| (1 << self.bits) - 1)));
        let (start, is_goal) =
            (self.pack(puzzle.start().iter().copied()), |it: &u64| it & fixed == wanted);
        if puzzle.least() == Some(Least::Moves) {
            let successors = |state: &u64| {
                let mut next = ArrayVec::<_, 72>::new();
                self.successors(*state, |state, _| next.push(state));
                next
            };
            return bfs(&start, successors, is_goal).map(|path| path.len() as u64 - 1);
        }
        let successors = |state: &u64| {
            let mut next = ArrayVec::<_, 72>::new();
            self.successors(*state, |state, cost| next.push((state, cost)));
            next
        };
        dijkstra(&start, successors, is_goal).map(|(_, cost)| cost)
    }
}
