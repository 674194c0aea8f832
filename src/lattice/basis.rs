//! Making a basis short and nearly square, by the method of Lenstra, Lenstra and Lovász.

use arrayvec::ArrayVec;

use super::region::Region;
use super::vector::{MOST_DIMENSIONS, Overflow, Vector, added, plus_product};

/// Two neighbours are swapped if that shrinks the first one's squared height below this share.
const SWAP_BELOW: f64 = 0.99;

/// Each pass gains some 40 bits, so more than this could only be rounding going round in circles.
const MOST_PASSES: usize = 12;
const MOST_SWAPS: usize = 10_000;

/// How much of each earlier vector's own direction lies in a vector.
type Projections = [f64; MOST_DIMENSIONS];

#[derive(Default)]
pub struct Basis {
    vectors: ArrayVec<Vector, MOST_DIMENSIONS>,
    shares: [Projections; MOST_DIMENSIONS],
    /// The square of each vector's height above the span of those before it.
    heights: [f64; MOST_DIMENSIONS],
    /// What lengths are measured against, if not the axes' own units.
    region: Option<Region>,
}

impl Basis {
    /// A basis for what some vectors span, reduced as if a region were round.
    pub fn fitted_to(region: Region, vectors: &[Vector]) -> Result<Self, Overflow> {
        let mut basis = Self { region: Some(region), ..Self::default() };
        vectors.iter().try_for_each(|vector| basis.push(*vector))?;
        Ok(basis)
    }

    /// Exact before rounding wherever it can be, since large terms cancel.
    fn dot(&self, a: &Vector, b: &Vector) -> f64 {
        if let Some(region) = &self.region {
            return region.measure(a).iter().zip(region.measure(b)).map(|(a, b)| a * b).sum();
        }
        match (0..MOST_DIMENSIONS).try_fold(0, |sum, axis| plus_product(sum, a[axis], b[axis])) {
            Ok(exact) => i64::try_from(exact).map_or_else(|_| exact as f64, |small| small as f64),
            Err(Overflow) => (0..MOST_DIMENSIONS).map(|axis| a[axis] as f64 * b[axis] as f64).sum(),
        }
    }

    pub fn vectors(&self) -> &[Vector] {
        &self.vectors
    }

    pub fn push(&mut self, vector: Vector) -> Result<(), Overflow> {
        let (mut at, mut swaps) = (self.vectors.len(), 0);
        self.vectors.push(vector);
        while at < self.vectors.len() {
            let (vector, shares) = self.shortened_by(at, self.vectors[at])?;
            let in_span = |earlier: usize| shares[earlier].powi(2) * self.heights[earlier];
            let height = self.dot(&vector, &vector) - (0..at).map(in_span).sum::<f64>();
            let should_swap =
                at > 0 && height + in_span(at - 1) < SWAP_BELOW * self.heights[at - 1];
            self.vectors[at] = vector;
            if should_swap && swaps < MOST_SWAPS {
                self.vectors.swap(at - 1, at);
                swaps += 1;
                at -= 1;
            } else {
                self.shares[at] = shares;
                self.heights[at] = height;
                at += 1;
            }
        }
        Ok(())
    }

    /// The vector less whole steps of the basis, as short as rounding makes it.
    pub fn shortened(&self, vector: Vector) -> Result<Vector, Overflow> {
        Ok(self.shortened_by(self.vectors.len(), vector)?.0)
    }

    fn shortened_by(
        &self,
        count: usize,
        mut vector: Vector,
    ) -> Result<(Vector, Projections), Overflow> {
        let mut shares = self.shares_of(&vector, count);
        for _ in 0..MOST_PASSES {
            if shares.iter().all(|share| share.abs() < 0.51) {
                break;
            }
            for at in (0..count).rev() {
                let whole = shares[at].round();
                vector = added(&vector, -whole as i128, &self.vectors[at])?;
                (0..at).for_each(|earlier| shares[earlier] -= whole * self.shares[at][earlier]);
            }
            shares = self.shares_of(&vector, count);
        }
        Ok((vector, shares))
    }

    fn shares_of(&self, vector: &Vector, count: usize) -> Projections {
        let mut shares = Projections::default();
        for at in 0..count {
            let counted =
                |earlier: usize| shares[earlier] * self.shares[at][earlier] * self.heights[earlier];
            shares[at] = (self.dot(vector, &self.vectors[at]) - (0..at).map(counted).sum::<f64>())
                / self.heights[at];
        }
        shares
    }
}
