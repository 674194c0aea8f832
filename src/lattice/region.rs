//! The shape of the region that a search is working through.

use super::vector::{MOST_DIMENSIONS, Vector};

/// No region is taken to be thinner than one step of the lattice, in quarters.
const THINNEST: f64 = 4.0;

/// A point's entry on each axis, and then its distance from the centre.
type Measures = [f64; MOST_DIMENSIONS + 1];

/// The least and the greatest of each measure, among some points.
///
/// Along a level valley the distance hardly changes, however far the valley runs on each axis. It is
/// thin across a slant, which the axes alone would not show.
#[derive(Clone, Copy)]
pub struct Region([(f64, f64); MOST_DIMENSIONS + 1]);

impl Region {
    pub const EMPTY: Self = Self([(f64::MAX, f64::MIN); MOST_DIMENSIONS + 1]);

    pub fn include(&mut self, point: [f64; MOST_DIMENSIONS]) {
        let distance = point.iter().map(|entry| entry.abs()).sum();
        for ((least, greatest), measure) in
            self.0.iter_mut().zip(point.into_iter().chain([distance]))
        {
            *least = least.min(measure);
            *greatest = greatest.max(measure);
        }
    }

    /// How far a step goes in each measure, as a share of the region's length in it.
    pub fn measure(&self, step: &Vector) -> Measures {
        let outwards = |(entry, (least, greatest)): (&i128, (f64, f64))| {
            if least + greatest < 0.0 { -entry } else { *entry }
        };
        let climb: i128 = step.iter().zip(self.0).map(outwards).sum();
        std::array::from_fn(|at| {
            let (least, greatest) = self.0[at];
            *step.get(at).unwrap_or(&climb) as f64 / (greatest - least).max(THINNEST)
        })
    }
}
