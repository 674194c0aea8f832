//! One pot, upright or tipped, with its water level.

use super::arrangement::{Arrangement, Stand};
use super::pixels::{Pixels, Spot};
use crate::app::look::Ink;

/// Where a pot is. Its own coordinates run right and up from the left end of its inside floor.
#[derive(Clone, Copy)]
pub struct Pose {
    pub origin: Spot,
    /// Clockwise, in radians.
    pub tilt: f32,
}

impl Pose {
    pub fn at_rest(set: &Arrangement, pot: usize) -> Self {
        Self { origin: (set.places[pot].left, set.floor), tilt: 0.0 }
    }

    /// The pose that puts a point of the pot at a point of the scene.
    pub fn holding(own: Spot, (x, y): Spot, tilt: f32) -> Self {
        let (dx, dy) = Self { origin: (0.0, 0.0), tilt }.to_scene(own);
        Self { origin: (x - dx, y - dy), tilt }
    }

    pub fn to_scene(self, (across, up): Spot) -> Spot {
        let (sin, cos) = self.tilt.sin_cos();
        (self.origin.0 + across * cos + up * sin, self.origin.1 + across * sin - up * cos)
    }

    /// The outer corners, in order round the pot.
    pub fn corners(self, place: Stand) -> [Spot; 4] {
        let (right, top) = (place.width + 1.0, place.height);
        [(-1.0, top), (-1.0, -1.0), (right, -1.0), (right, top)].map(|own| self.to_scene(own))
    }
}

pub struct PotPicture {
    pub place: Stand,
    pub pose: Pose,
    /// How high the water would stand if the pot were upright.
    pub depth: f32,
    pub wall: Ink,
    /// While water falls into it: the time, which drives its ripples.
    pub stirred: Option<f32>,
}

impl PotPicture {
    /// The height of the water's surface in the scene. It stays level however the pot is tipped.
    pub fn surface(&self) -> f32 {
        const GRID: usize = 20;
        let Stand { width, height, .. } = self.place;
        if self.pose.tilt == 0.0 {
            return self.pose.origin.1 - self.depth;
        }
        let share = |step: usize| (step as f32 + 0.5) / GRID as f32;
        let drop =
            |at: usize| self.pose.to_scene((width * share(at % GRID), height * share(at / GRID))).1;
        let mut drops: Vec<f32> = (0..GRID * GRID).map(drop).collect();
        let dry = ((1.0 - self.depth / height) * drops.len() as f32) as usize;
        let (_, surface, _) =
            drops.select_nth_unstable_by(dry.min(GRID * GRID - 1), f32::total_cmp);
        let lips = [0.0, width].map(|across| self.pose.to_scene((across, height)).1);
        surface.max(lips[0].max(lips[1]) - 1.0)
    }

    /// Water darkens by one shade in each `band` of depth.
    pub fn paint(&self, pixels: &mut Pixels, band: f32) {
        let Stand { width, height, is_tank, .. } = self.place;
        let corners = self.pose.corners(self.place);
        let span = |of: fn(&Spot) -> f32| {
            let values = corners.iter().map(of);
            values.clone().fold(f32::MAX, f32::min) - 1.0..values.fold(f32::MIN, f32::max) + 1.0
        };
        let ((sin, cos), surface) = (self.pose.tilt.sin_cos(), self.surface());
        let has_lip = width >= 4.0 && height >= 5.0;
        pixels.paint(span(|at| at.0), span(|at| at.1), |(x, y), behind| {
            let (dx, dy) = (x - self.pose.origin.0, y - self.pose.origin.1);
            let (across, up) = (dx * cos + dy * sin, dx * sin - dy * cos);
            let beyond_side = (-across).max(across - width);
            let wall = match up {
                _ if up > height || up < -1.0 => return behind,
                // With no top, the walls break up into dashes.
                _ if is_tank && up > 0.6 * height && (height - up) as i32 % 2 == 1 => 0.0,
                _ if is_tank => 1.0,
                // The lip flares.
                _ if up > height - 1.0 && has_lip => 1.5,
                _ => 1.0,
            };
            if beyond_side > wall {
                behind
            } else if beyond_side > 0.0 || up < 0.0 {
                self.wall
            } else {
                let ripple =
                    self.stirred.map_or(0.0, |time| 0.3 * (x.floor() * 0.9 - time * 22.0).sin());
                self.water((across, up), y - surface + ripple, band)
            }
        });
    }

    fn water(&self, (across, up): Spot, under: f32, band: f32) -> Ink {
        if self.depth == 0.0 || under < 0.0 {
            return Ink::Air;
        } else if under < 1.0 {
            return Ink::Water(0);
        }
        let shade = (1 + ((under - 1.0) / band) as u8).min(Ink::DEEPEST);
        let is_gleam = self.pose.tilt == 0.0
            && self.place.width >= 6.0
            && (1.0..2.0).contains(&across)
            && up > 2.0
            && under > 2.0;
        Ink::Water(if is_gleam { shade.saturating_sub(2) } else { shade })
    }
}
