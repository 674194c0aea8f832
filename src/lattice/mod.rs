//! The whole-number solutions of one equation, `Σ weight × x = total`, and the one nearest a point.
//!
//! Every answer is exact. Floating point only steers the choice of a basis, and anything that would
//! overflow is reported as [`Overflow`].

mod basis;
mod minors;
mod nearest;
mod region;
mod vector;

pub use nearest::Descent;
pub use vector::{Overflow, Vector};

use num_integer::Integer;

use basis::Basis;
use minors::Minors;
use vector::added;

pub struct Lattice {
    /// Short steps that lead from any solution to every other, roughly the shortest first.
    basis: Basis,
    minors: Minors,
    gcd: i128,
    /// A solution whose total is `gcd`.
    unit: Vector,
}

impl Lattice {
    /// Takes in one weight at a time, and shortens what it has, so that the numbers stay small.
    pub fn new(weights: &[u64]) -> Result<Self, Overflow> {
        let mut basis = Basis::default();
        let (mut gcd, mut unit) = (i128::from(weights[0]), Vector::default());
        unit[0] = 1;
        for (axis, weight) in weights.iter().map(|weight| i128::from(*weight)).enumerate().skip(1) {
            let euclid = gcd.extended_gcd(&weight);
            let mut step = added(&Vector::default(), weight / euclid.gcd, &unit)?;
            step[axis] = -gcd / euclid.gcd;
            basis.push(step)?;
            unit = added(&Vector::default(), euclid.x, &unit)?;
            unit[axis] = euclid.y;
            unit = basis.shortened(unit)?;
            gcd = euclid.gcd;
        }
        Ok(Self { minors: Minors::new(basis.vectors(), weights.len())?, basis, gcd, unit })
    }

    /// A small solution, if there is any.
    fn solution(&self, total: i128) -> Result<Option<Vector>, Overflow> {
        if total % self.gcd != 0 {
            return Ok(None);
        }
        self.basis.shortened(added(&Vector::default(), total / self.gcd, &self.unit)?).map(Some)
    }
}
