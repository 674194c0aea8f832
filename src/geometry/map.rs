//! A place on the plane for every state of a search.

use super::sizes;
use crate::lab::Node;
use crate::puzzle::{Levels, Pot, Puzzle};

/// Across from the left, and up from the bottom.
pub type Point = (u64, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Two pots: one level across, the other up.
    Grid { across: Pot, up: Pot },
    /// Three pots that share a fixed amount. Of the triangle whose corners have it all in one pot (left,
    /// right, top), the map is the part in which it fits the pots.
    Triangle { corners: [Pot; 3] },
    /// A row for each depth, with the start at the top.
    Layers,
}

pub struct Map {
    pub terrain: Terrain,
    pub reach: Reach,
    /// The top right corner.
    pub extent: Point,
    /// Where each node lies.
    pub points: Vec<Point>,
    /// The outline of the region in which the water fits the pots. A pot without limit leaves it open.
    pub table: Vec<Point>,
    /// Every whole-litre point on the table, and whether it meets the goal. Empty if too many.
    pub lattice: Vec<(Point, bool)>,
}

/// How far some searches reach. Maps that are made with the same have the same scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub deepest: usize,
    /// The most nodes at one depth.
    widest: u64,
    /// The highest level, for a pot without limit.
    fullest: u64,
}

impl Reach {
    /// This, and as far as some nodes too.
    pub fn and(self, nodes: &[Node]) -> Self {
        let mut layers = vec![0; Node::deepest(nodes) + 1];
        nodes.iter().for_each(|node| layers[node.depth] += 1);
        Self {
            deepest: self.deepest.max(layers.len() - 1),
            widest: layers.into_iter().fold(self.widest, u64::max),
            fullest: nodes
                .iter()
                .flat_map(|node| node.levels.iter().copied())
                .fold(self.fullest, u64::max),
        }
    }
}

/// The most litres along a side that are worth a dot each.
const LATTICE_LITRES: u64 = 40;

impl Map {
    pub fn new(puzzle: &Puzzle, nodes: &[Node], reach: Reach) -> Self {
        let mut by_size: Vec<Pot> = Pot::all(puzzle.pots()).collect();
        by_size.sort_by_key(|pot| std::cmp::Reverse(puzzle.capacities()[pot.index()]));
        match by_size[..] {
            [across, up] => Self::grid(puzzle, nodes, reach, [across, up]),
            [left, right, top] if puzzle.rules().are_closed() && !puzzle.starts_empty() => {
                Self::triangle(puzzle, nodes, reach, [left, right, top])
            }
            _ => Self::layers(nodes, reach),
        }
    }

    fn grid(puzzle: &Puzzle, nodes: &[Node], reach: Reach, [across, up]: [Pot; 2]) -> Self {
        let place = |levels: &[u64]| (levels[across.index()], levels[up.index()]);
        let (width, height) = place(&sizes(puzzle, reach.fullest));
        let dot = |(x, y)| {
            let mut levels = [x; 2];
            levels[up.index()] = y;
            ((x, y), puzzle.goal().is_met(&levels))
        };
        let mut table = vec![(width, 0), (0, 0), (0, height), (width, height)];
        table.extend((!puzzle.has_tank()).then_some((width, 0)));
        Self {
            terrain: Terrain::Grid { across, up },
            reach,
            extent: (width, height),
            points: nodes.iter().map(|node| place(&node.levels)).collect(),
            table,
            lattice: whole_litres(width, height).map(dot).collect(),
        }
    }

    fn triangle(puzzle: &Puzzle, nodes: &[Node], reach: Reach, corners: [Pot; 3]) -> Self {
        let [left, right, top] = corners.map(Pot::index);
        let (capacities, total) = (puzzle.capacities(), puzzle.start().total());
        let place = |levels: &Levels| (2 * levels[right] + levels[top], levels[top]);
        // Filling the pots one after another, in each order, gives the table's corners in turn.
        let filled_in = |order: [usize; 3]| {
            let mut levels = Levels::empty(3);
            order
                .into_iter()
                .for_each(|pot| levels[pot] = capacities[pot].min(total - levels.total()));
            place(&levels)
        };
        let dot = |(in_right, in_top)| {
            let mut levels = Levels::empty(3);
            (levels[right], levels[top]) = (in_right, in_top);
            levels[left] =
                total.checked_sub(in_right + in_top).filter(|rest| *rest <= capacities[left])?;
            Some((place(&levels), puzzle.goal().is_met(&levels)))
        };
        let table =
            [[0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 1, 0], [2, 0, 1], [0, 2, 1]].map(filled_in);
        let low =
            table.iter().fold((u64::MAX, u64::MAX), |low, at| (low.0.min(at.0), low.1.min(at.1)));
        let high = table.iter().fold((0, 0), |high, at| (at.0.max(high.0), at.1.max(high.1)));
        let shifted = |(x, y): Point| (x - low.0, y - low.1);
        let dots =
            whole_litres(capacities[right].min(total), capacities[top].min(total)).filter_map(dot);
        Self {
            terrain: Terrain::Triangle { corners },
            reach,
            extent: shifted(high),
            points: nodes.iter().map(|node| shifted(place(&node.levels))).collect(),
            table: table.into_iter().chain([table[0]]).map(shifted).collect(),
            lattice: dots.map(|(point, is_goal)| (shifted(point), is_goal)).collect(),
        }
    }

    fn layers(nodes: &[Node], reach: Reach) -> Self {
        let mut sizes = vec![0; reach.deepest + 1];
        let mut points = Vec::new();
        for node in nodes {
            points.push((sizes[node.depth], (reach.deepest - node.depth) as u64));
            sizes[node.depth] += 1;
        }
        let extent = (reach.widest - 1, reach.deepest as u64);
        Self {
            terrain: Terrain::Layers,
            reach,
            extent,
            points,
            table: Vec::new(),
            lattice: Vec::new(),
        }
    }

    /// The nearest of the first `found` states in a direction such as `(1, 0)`, right.
    pub fn neighbour(&self, state: usize, (right, up): (i8, i8), found: usize) -> Option<usize> {
        let (x, y) = self.points[state];
        let cost = |other: usize| {
            let (dx, dy) = (
                i128::from(self.points[other].0) - i128::from(x),
                i128::from(self.points[other].1) - i128::from(y),
            );
            let ahead = dx * i128::from(right) + dy * i128::from(up);
            let aside = (dx * i128::from(up) + dy * i128::from(right)).abs();
            // Layers are rows of very different lengths, and no row should be skipped.
            let cost = match self.terrain {
                Terrain::Layers if up != 0 => (ahead, aside),
                Terrain::Layers => (aside, ahead),
                _ => (ahead + 2 * aside, aside),
            };
            (ahead > 0).then_some((cost, other))
        };
        (0..found).filter_map(cost).min().map(|(_, other)| other)
    }
}

fn whole_litres(width: u64, height: u64) -> impl Iterator<Item = Point> {
    (0..=width)
        .take_while(move |_| width.max(height) <= LATTICE_LITRES)
        .flat_map(move |x| (0..=height).map(move |y| (x, y)))
}
