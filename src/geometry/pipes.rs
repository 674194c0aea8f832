//! How pipes run under a row of pots: down from one, along a lane, and up into the other.

use crate::puzzle::{Pipe, Pot};

pub struct Route {
    pub pipe: Pipe,
    /// Counting down from 0.
    pub lane: usize,
    /// The left one first.
    pub ends: [Port; 2],
}

/// Where a pipe meets a pot.
#[derive(Clone, Copy)]
pub struct Port {
    pub pot: Pot,
    /// Its place from the left among that pot's ports, and how many those are.
    pub place: usize,
    pub among: usize,
}

impl Route {
    /// The pots that it passes from, each to the next.
    pub fn gaps(&self) -> std::ops::Range<usize> {
        self.ends[0].pot.index()..self.ends[1].pot.index()
    }

    pub fn runs_right(&self) -> bool {
        self.pipe.is_two_way || self.pipe.from < self.pipe.to
    }

    pub fn runs_left(&self) -> bool {
        self.pipe.is_two_way || self.pipe.from > self.pipe.to
    }
}

/// Longer pipes go under shorter ones and meet their pots further in, so that few cross.
pub fn routes(pipes: &[Pipe]) -> Vec<Route> {
    let unplaced = |pipe: &Pipe| {
        let pots = [pipe.from.min(pipe.to), pipe.from.max(pipe.to)];
        Route { pipe: *pipe, lane: 0, ends: pots.map(|pot| Port { pot, place: 0, among: 0 }) }
    };
    let mut routes: Vec<_> = pipes.iter().map(unplaced).collect();
    routes.sort_by_key(|route| route.gaps().len());
    for at in 0..routes.len() {
        let gaps = routes[at].gaps();
        let overlaps = |other: &&Route| other.gaps().any(|gap| gaps.contains(&gap));
        let taken: Vec<_> = routes[..at].iter().filter(overlaps).map(|it| it.lane).collect();
        routes[at].lane = (0..).find(|lane| !taken.contains(lane)).unwrap_or(0);
    }

    // At a pot, the pipes that leave to the left come first, and the deepest are in the middle.
    let rank = |lane: usize, end: usize| if end == 1 { lane } else { usize::MAX - lane };
    let ranked = |route: &Route| [0, 1].map(|end| (route.ends[end].pot, rank(route.lane, end)));
    let ranks: Vec<_> = routes.iter().flat_map(ranked).collect();
    let ports = routes.iter_mut().flat_map(|route| &mut route.ends);
    for (port, (pot, rank)) in ports.zip(&ranks) {
        let here = ranks.iter().filter(|(other, _)| other == pot);
        port.place = here.clone().filter(|(_, other)| other < rank).count();
        port.among = here.count();
    }
    routes
}
