//! How near a point can come to zero, in the 1-norm, by any real amounts of the first basis vectors.
//!
//! With k vectors free, some nearest point has k entries zero. By Cramer's rule each of its other
//! entries is a ratio of determinants, so one table of the basis's minors serves every such choice.

use std::cmp::Ordering;

use super::vector::{MOST_DIMENSIONS, Overflow, Vector, plus_product};

/// A set of axes, with a bit for each.
pub type Axes = usize;

fn each(mut axes: Axes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let axis = (axes != 0).then(|| axes.trailing_zeros() as usize)?;
        axes &= axes - 1;
        Some(axis)
    })
}

#[derive(Clone)]
pub struct Minors {
    /// For each set of k axes, the determinant of the first k vectors on them.
    table: Vec<i128>,
    /// Every set of axes, the smallest first, and where those of each size start.
    sets: Vec<Axes>,
    starts: [usize; MOST_DIMENSIONS + 2],
}

impl Minors {
    pub fn new(basis: &[Vector], dimensions: usize) -> Result<Self, Overflow> {
        let mut sets: Vec<Axes> = (0..1 << dimensions).collect();
        sets.sort_by_key(|axes| axes.count_ones());
        let starts = std::array::from_fn(|size| {
            sets.partition_point(|axes| (axes.count_ones() as usize) < size)
        });
        let mut minors = Self { table: vec![1; sets.len()], sets, starts };
        for axes in 1..minors.table.len() - 1 {
            minors.table[axes] = minors.with_last(&basis[axes.count_ones() as usize - 1], axes)?;
        }
        Ok(minors)
    }

    pub fn of(&self, axes: Axes) -> i128 {
        self.table[axes]
    }

    fn sets_of(&self, size: usize) -> impl Iterator<Item = Axes> {
        self.sets[self.starts[size]..self.starts[size + 1]].iter().copied()
    }

    fn others(&self, axes: Axes) -> impl Iterator<Item = usize> + use<> {
        each(!axes & (self.table.len() - 1))
    }

    /// The determinant on k axes of the first k − 1 vectors and `last`, up to a sign that k decides.
    pub fn with_last(&self, last: &Vector, axes: Axes) -> Result<i128, Overflow> {
        each(axes).try_fold(0, |sum: i128, axis| {
            plus_product(-sum, last[axis], self.table[axes ^ 1 << axis])
        })
    }

    /// The axes on which the nearest point is zero, unless even that is further than `limit`.
    pub fn nearest(
        &self,
        point: &Vector,
        free: usize,
        limit: i128,
    ) -> Result<Option<Axes>, Overflow> {
        let mut spanned = [0; 1 << MOST_DIMENSIONS];
        for axes in self.sets_of(free + 1) {
            spanned[axes] = self.with_last(point, axes)?.abs();
        }
        let mut best: Option<(Axes, i128, i128)> = None;
        for axes in self.sets_of(free).filter(|axes| self.table[*axes] != 0) {
            let scale = self.table[axes].abs();
            let mut entries = self.others(axes).map(|axis| spanned[axes | 1 << axis]);
            let sum = entries.try_fold(0, i128::checked_add).ok_or(Overflow)?;
            let is_within = plus_product(0, limit, scale).map_or(true, |most| sum <= most);
            if is_within
                && best.is_none_or(|(_, least, its_scale)| {
                    compare(sum, scale, least, its_scale).is_lt()
                })
            {
                best = Some((axes, sum, scale));
            }
        }
        Ok(best.map(|(axes, ..)| axes))
    }

    /// Roughly where the nearest point is, given the axes on which it is zero.
    pub fn locate(&self, point: &Vector, zeros: Axes) -> Result<[f64; MOST_DIMENSIONS], Overflow> {
        let mut entries = [0.0; MOST_DIMENSIONS];
        for axis in self.others(zeros) {
            // Moving an axis to the end of a determinant turns its sign once for each that it passes.
            let sign = if (zeros >> axis).count_ones().is_multiple_of(2) { 1.0 } else { -1.0 };
            let spanned = self.with_last(point, zeros | 1 << axis)?;
            entries[axis] = sign * spanned as f64 / self.table[zeros] as f64;
        }
        Ok(entries)
    }
}

/// Compares `a / b` with `c / d`, all positive, however large their cross products.
fn compare(a: i128, b: i128, c: i128, d: i128) -> Ordering {
    if let (Ok(left), Ok(right)) = (plus_product(0, a, d), plus_product(0, c, b)) {
        return left.cmp(&right);
    }
    (a / b).cmp(&(c / d)).then_with(|| match (a % b, c % d) {
        (left @ 0, right) | (left, right @ 0) => left.cmp(&right),
        (left, right) => compare(d, right, b, left),
    })
}
