//! The solution nearest a point, by branch and bound, a node at a time.
//!
//! The count of the longest basis vector is fixed first, outwards from its real optimum. The real
//! optimum of the rest is convex in that count, so each direction ends at its first failure.
//!
//! That is quick if the region worth searching is roughly round. When a search drags on, it notes
//! how long the region is on each axis, fits the basis to that shape, and starts again.

use arrayvec::ArrayVec;
use num_integer::Integer;

use super::Lattice;
use super::vector::{MOST_DIMENSIONS, Overflow, Vector, added};

/// Points and distances are in quarters.
const QUARTERS: i128 = 4;

/// A branch that has tried this many counts works out its reach.
const COUNTS_BEFORE_REACH: i128 = 4;

/// The nodes before the first fresh start. Each later one waits half as long again.
const FIRST_PATIENCE: u64 = 500;

pub struct Descent {
    root: Vector,
    nodes: u64,
    patience: u64,
    /// The least and the greatest size seen on each axis, among the real optima that were near enough.
    extent: [(f64, f64); MOST_DIMENSIONS],
    centre: Vector,
    /// The node to visit next: its offset from the centre, and how many vectors are still free.
    next: Option<(Vector, usize)>,
    branches: ArrayVec<Branch, MOST_DIMENSIONS>,
}

/// The counts still to try for the last free vector.
struct Branch {
    offset: Vector,
    free: usize,
    /// The real optimum of the count, rounded down.
    middle: i128,
    /// The next count upwards and downwards, as distances from `middle`, until that way fails.
    ways: [Option<i128>; 2],
    last_way: usize,
    reach: Option<i128>,
}

impl Descent {
    /// Starts on the solutions with this total. `centre` is in quarters.
    pub fn new(lattice: &Lattice, total: i128, centre: Vector) -> Result<Self, Overflow> {
        let start = lattice.solution(total)?;
        let offset =
            start.map(|start| added(&centre.map(|entry| -entry), QUARTERS, &start)).transpose()?;
        let next = offset.map(|offset| (offset, lattice.basis.vectors().len()));
        Ok(Self {
            root: offset.unwrap_or_default(),
            nodes: 0,
            patience: FIRST_PATIENCE,
            extent: [(f64::MAX, 0.0); MOST_DIMENSIONS],
            centre,
            next,
            branches: ArrayVec::new(),
        })
    }

    pub fn is_done(&self) -> bool {
        self.next.is_none()
    }

    /// Visits a node. If that is a solution within `limit` quarters of the centre, gives it with its
    /// distance. The limit may fall from one call to the next.
    pub fn step(
        &mut self,
        lattice: &mut Lattice,
        limit: i128,
    ) -> Result<Option<(i128, Vector)>, Overflow> {
        let Some((offset, free)) = self.next else { return Ok(None) };
        let mut found = None;
        match lattice.minors.nearest(&offset, free, limit)? {
            None => {
                if let Some(branch) = self.branches.last_mut() {
                    branch.ways[branch.last_way] = None;
                }
            }
            Some(_) if free == 0 => {
                let solution =
                    std::array::from_fn(|axis| (offset[axis] + self.centre[axis]) / QUARTERS);
                found = Some((offset.iter().map(|entry| entry.abs()).sum(), solution));
            }
            Some(axes) => {
                if self.nodes > FIRST_PATIENCE / 2 || self.patience > FIRST_PATIENCE {
                    let sizes = lattice.minors.sizes(&offset, axes)?;
                    for ((least, greatest), size) in self.extent.iter_mut().zip(sizes) {
                        *least = least.min(size);
                        *greatest = greatest.max(size);
                    }
                }
                let (gap, stride) =
                    (lattice.minors.with_last(&offset, axes)?, QUARTERS * lattice.minors.of(axes));
                self.branches.push(Branch::new(offset, free, -gap * stride.signum(), stride.abs()));
            }
        }
        self.next = self.next_node(lattice)?;
        self.nodes += 1;
        if self.nodes > self.patience && !self.is_done() {
            self.start_afresh(lattice);
        }
        Ok(found)
    }

    fn start_afresh(&mut self, lattice: &mut Lattice) {
        self.nodes = 0;
        self.patience += self.patience / 2;
        let lengths = self.extent.map(|(least, greatest)| (greatest - least).max(QUARTERS as f64));
        // A basis too large to work with is no loss: the search goes on with the old one.
        if lattice.fit_to(lengths).is_ok() {
            self.branches.clear();
            self.next = Some((self.root, lattice.basis.vectors().len()));
        }
    }

    fn next_node(&mut self, lattice: &Lattice) -> Result<Option<(Vector, usize)>, Overflow> {
        while let Some(branch) = self.branches.last_mut() {
            if let Some(count) = branch.next_count(lattice) {
                let step = &lattice.basis.vectors()[branch.free - 1];
                return Ok(Some((added(&branch.offset, QUARTERS * count, step)?, branch.free - 1)));
            }
            self.branches.pop();
        }
        Ok(None)
    }
}

impl Branch {
    /// The real optimum of the count is `above / below`.
    fn new(offset: Vector, free: usize, above: i128, below: i128) -> Self {
        let (floor, rest) = above.div_mod_floor(&below);
        // Upwards starts just above the optimum, and the nearer way goes first.
        let last_way = usize::from(2 * rest > below);
        Self { offset, free, middle: floor, ways: [Some(1), Some(0)], last_way, reach: None }
    }

    fn next_count(&mut self, lattice: &Lattice) -> Option<i128> {
        let way =
            [1 - self.last_way, self.last_way].into_iter().find(|way| self.ways[*way].is_some())?;
        let distance = self.ways[way]?;
        if distance > COUNTS_BEFORE_REACH {
            self.reach.get_or_insert_with(|| lattice.minors.reach(self.free));
        }
        self.ways[way] =
            Some(distance + 1).filter(|_| self.reach.is_none_or(|reach| distance <= reach));
        self.last_way = way;
        Some(if way == 0 { self.middle + distance } else { self.middle - distance })
    }
}
