//! The solution nearest a point, by branch and bound, a node at a time.
//!
//! The count of the longest basis vector is fixed first, outwards from its real optimum. The real
//! optimum of the rest is convex in that count, so each direction ends at its first failure.
//!
//! That is quick if the region worth searching is roughly round. When a branch drags on, its free
//! vectors are fitted to the shape of the region that it has been through, and it starts again.

use arrayvec::ArrayVec;
use num_integer::Integer;

use super::Lattice;
use super::basis::Basis;
use super::minors::Minors;
use super::region::Region;
use super::vector::{MOST_DIMENSIONS, Overflow, Vector, added};

/// Points and distances are in quarters.
const QUARTERS: i128 = 4;

/// How many counts a branch tries before its first fresh start. Each later one waits twice as long.
const FIRST_PATIENCE: u64 = 8;

pub struct Descent {
    steps: Vec<Vector>,
    minors: Minors,
    centre: Vector,
    next: Option<Node>,
    branches: ArrayVec<Branch, MOST_DIMENSIONS>,
}

/// All the solutions that the first `free` steps lead to from one, which is `offset` from the centre.
#[derive(Clone, Copy)]
struct Node {
    offset: Vector,
    free: usize,
    patience: u64,
    /// Where the real optima under it have lain, in all its starts.
    region: Region,
}

impl Node {
    fn new(offset: Vector, free: usize) -> Self {
        Self { offset, free, patience: FIRST_PATIENCE, region: Region::EMPTY }
    }
}

/// The counts still to try for a node's last free step.
struct Branch {
    node: Node,
    /// The real optimum of the count, rounded down.
    middle: i128,
    /// The next count upwards and downwards, as distances from `middle`, until that way fails.
    ways: [Option<i128>; 2],
    last_way: usize,
    tried: u64,
}

impl Descent {
    /// Starts on the solutions with this total. `centre` is in quarters.
    pub fn new(lattice: &Lattice, total: i128, centre: Vector) -> Result<Self, Overflow> {
        let (start, steps) = (lattice.solution(total)?, lattice.basis.vectors().to_vec());
        let offset =
            start.map(|start| added(&centre.map(|entry| -entry), QUARTERS, &start)).transpose()?;
        let next = offset.map(|offset| Node::new(offset, steps.len()));
        Ok(Self { steps, minors: lattice.minors.clone(), centre, next, branches: ArrayVec::new() })
    }

    pub fn is_done(&self) -> bool {
        self.next.is_none()
    }

    /// Visits a node. If that is a solution within `limit` quarters of the centre, gives it with its
    /// distance. The limit may fall from one call to the next.
    pub fn step(&mut self, limit: i128) -> Result<Option<(i128, Vector)>, Overflow> {
        let Some(node @ Node { offset, free, .. }) = self.next else { return Ok(None) };
        let mut found = None;
        match self.minors.nearest(&offset, free, limit)? {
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
                let (gap, stride) =
                    (self.minors.with_last(&offset, axes)?, QUARTERS * self.minors.of(axes));
                self.branches.push(Branch::new(node, -gap * stride.signum(), stride.abs()));
                let optimum = self.minors.locate(&offset, axes)?;
                self.branches.iter_mut().for_each(|branch| branch.node.region.include(optimum));
            }
        }
        self.next = self.next_node()?;
        Ok(found)
    }

    fn next_node(&mut self) -> Result<Option<Node>, Overflow> {
        while let Some(branch) = self.branches.last_mut() {
            let node @ Node { offset, free, patience, region } = branch.node;
            let Some(count) = branch.next_count() else {
                self.branches.pop();
                continue;
            };
            // A basis too large to work with is no loss: the search goes on with the old one.
            if branch.tried.is_multiple_of(patience) && self.fit(free, region).is_ok() {
                self.branches.pop();
                return Ok(Some(Node { patience: 2 * patience, ..node }));
            }
            let offset = added(&offset, QUARTERS * count, &self.steps[free - 1])?;
            return Ok(Some(Node::new(offset, free - 1)));
        }
        Ok(None)
    }

    /// Changes the first steps for others that lead to the same solutions.
    fn fit(&mut self, free: usize, region: Region) -> Result<(), Overflow> {
        let fitted = Basis::fitted_to(region, &self.steps[..free])?;
        let steps = [fitted.vectors(), &self.steps[free..]].concat();
        self.minors = Minors::new(&steps, steps.len() + 1)?;
        self.steps = steps;
        Ok(())
    }
}

impl Branch {
    /// The real optimum of the count is `above / below`.
    fn new(node: Node, above: i128, below: i128) -> Self {
        let (floor, rest) = above.div_mod_floor(&below);
        // Upwards starts just above the optimum, and the nearer way goes first.
        let last_way = usize::from(2 * rest > below);
        let ways = [Some(1), Some(0)];
        Self { node, middle: floor, ways, last_way, tried: 0 }
    }

    fn next_count(&mut self) -> Option<i128> {
        let way =
            [1 - self.last_way, self.last_way].into_iter().find(|way| self.ways[*way].is_some())?;
        let distance = self.ways[way]?;
        self.ways[way] = Some(distance + 1);
        self.last_way = way;
        self.tried += 1;
        Some(if way == 0 { self.middle + distance } else { self.middle - distance })
    }
}
