//! The plan that attains a price. After the opening moves, one stream of water runs from a line of
//! givers into a line of takers, with the keeper last on its side.
//!
//! A pour ends where a giver runs dry or a taker brims. Those points are evenly spaced along the
//! stream for each pot, so the moves made by any point can be counted without making them.

use arrayvec::ArrayVec;

use super::share::{Share, Shares};
use crate::puzzle::{Levels, MAX_POTS, Move, Pot, Step};

/// Up to this many moves, walking to one is quicker than finding it.
const WALKING_DISTANCE: u64 = 64;

#[derive(Debug)]
pub struct Relay {
    pub shares: Shares,
    pub capacities: Levels,
    pub len: u64,
    start: Levels,
    openers: ArrayVec<Move, MAX_POTS>,
    /// The givers in order, and then the takers.
    lanes: ArrayVec<Lane, MAX_POTS>,
}

/// One pot's part in the stream.
#[derive(Debug)]
struct Lane {
    pot: Pot,
    gives: bool,
    capacity: u128,
    /// How many litres have run when its first turn starts, and when that ends.
    begins: u128,
    first_ends: u128,
    /// The pours that end its turns, and between them the FILLs or DROPs that turn it back.
    moves: u64,
}

impl Lane {
    fn turns(&self) -> u128 {
        self.moves.div_ceil(2).into()
    }

    /// How many turns are over once `flowed` litres have run.
    fn turns_by(&self, flowed: u128) -> u128 {
        flowed
            .checked_sub(self.first_ends)
            .map_or(0, |beyond| 1 + beyond / self.capacity)
            .min(self.turns())
    }

    fn moves_by(&self, flowed: u128) -> u64 {
        (2 * self.turns_by(flowed) as u64).min(self.moves)
    }

    /// Where its turn of this number ends, counting from 1.
    fn end_of(&self, turn: u128) -> u128 {
        self.first_ends + (turn - 1) * self.capacity
    }

    fn level_at(&self, flowed: u128) -> u64 {
        let turns = self.turns_by(flowed);
        let is_spent = 2 * turns > self.moves.into();
        let left = if is_spent { 0 } else { self.end_of(turns + 1) - flowed.max(self.begins) };
        (if self.gives { left } else { self.capacity - left }) as u64
    }
}

impl Relay {
    pub fn new(shares: &Shares, target: u64) -> Self {
        let mut relay = Self {
            shares: shares.clone(),
            capacities: Levels::empty(shares.len()),
            len: shares.iter().map(Share::price).sum(),
            start: Levels::empty(shares.len()),
            openers: ArrayVec::new(),
            lanes: ArrayVec::new(),
        };
        for (pot, share) in shares.iter().enumerate() {
            relay.capacities[pot] = share.capacity;
            relay.start[pot] = share.level;
        }
        for gives in [true, false] {
            let mut begins = 0;
            for is_keeper in [false, true] {
                let is_next = |share: &Share| {
                    share.is_keeper == is_keeper
                        && (is_keeper || share.price() > 0)
                        && self::gives(share, target) == gives
                };
                for (pot, share) in shares.iter().enumerate().filter(|(_, share)| is_next(share)) {
                    begins = relay.add_lane(Pot::at(pot), share, gives, begins);
                }
            }
        }
        relay
    }

    /// Returns where the lane ends.
    fn add_lane(&mut self, pot: Pot, share: &Share, gives: bool, begins: u128) -> u128 {
        let first = match (share.counts_level, gives) {
            (true, true) => share.level,
            (true, false) => share.capacity - share.level,
            (false, _) => {
                self.openers.push(if gives { Move::Fill(pot) } else { Move::Drop(pot) });
                share.capacity
            }
        };
        let moves = share.price() - u64::from(!share.counts_level);
        let lane = Lane {
            pot,
            gives,
            capacity: share.capacity.into(),
            begins,
            first_ends: begins + u128::from(first),
            moves,
        };
        let end = lane.end_of(lane.turns().max(1));
        self.lanes.push(lane);
        end
    }

    /// The plan from its move `index` on, counting from 0.
    pub fn from(&self, index: u64) -> Cursor<'_> {
        let mut cursor = Cursor { relay: self, levels: self.start, made: 0, left: [0; MAX_POTS] };
        for (left, lane) in cursor.left.iter_mut().zip(&self.lanes) {
            *left = lane.moves;
        }
        if index > WALKING_DISTANCE {
            cursor.jump_to(self.last_turn_before(index));
        }
        while cursor.made < index && cursor.next().is_some() {}
        cursor
    }

    pub fn step(&self, index: u64) -> Step {
        let mut cursor = self.from(index);
        let before = cursor.levels;
        let action = cursor.next().expect("the plan has this move");
        Step { before, action, after: cursor.levels }
    }

    /// The litres that have run at the last end of a turn that takes no more than `moves`.
    fn last_turn_before(&self, moves: u64) -> u128 {
        let made_by = |flowed| {
            self.openers.len() as u64
                + self.lanes.iter().map(|lane| lane.moves_by(flowed)).sum::<u64>()
        };
        let ends = self.lanes.iter().map(|lane| lane.end_of(lane.turns().max(1)));
        let (mut within, mut beyond) = (0, ends.max().unwrap_or(0) + 1);
        while beyond - within > 1 {
            let middle = within.midpoint(beyond);
            if made_by(middle) <= moves { within = middle } else { beyond = middle }
        }
        let last_end = |lane: &Lane| {
            Some(lane.turns_by(within)).filter(|turns| *turns > 0).map(|turns| lane.end_of(turns))
        };
        self.lanes.iter().filter_map(last_end).max().unwrap_or(0)
    }
}

fn gives(share: &Share, target: u64) -> bool {
    match (share.potfuls, share.counts_level) {
        (0, true) => !share.is_keeper || share.level > target,
        (potfuls, _) => potfuls > 0,
    }
}

/// A place in a plan. As an iterator it gives the moves from there on.
pub struct Cursor<'a> {
    relay: &'a Relay,
    levels: Levels,
    made: u64,
    /// The moves that each lane has yet to make.
    left: [u64; MAX_POTS],
}

impl Cursor<'_> {
    fn jump_to(&mut self, flowed: u128) {
        self.made = self.relay.openers.len() as u64;
        for (left, lane) in self.left.iter_mut().zip(&self.relay.lanes) {
            self.made += lane.moves_by(flowed);
            *left -= lane.moves_by(flowed);
            self.levels[lane.pot.index()] = lane.level_at(flowed);
        }
    }

    /// The lane whose turn it is on one side. The last waits to the end, being the keeper.
    fn present(&self, gives: bool) -> Option<usize> {
        let lanes = &self.relay.lanes;
        let mut side = (0..lanes.len()).filter(|lane| lanes[*lane].gives == gives);
        side.clone().find(|lane| self.left[*lane] > 0).or(side.next_back())
    }

    fn next_in_stream(&mut self) -> Option<Move> {
        let (giver, taker) = (self.present(true)?, self.present(false)?);
        let (from, to) = (self.relay.lanes[giver].pot, self.relay.lanes[taker].pot);
        let (supply, room) = (
            self.levels[from.index()],
            self.relay.capacities[to.index()] - self.levels[to.index()],
        );
        let (action, charged) = match (supply, room) {
            (0, _) => (Move::Fill(from), giver),
            (_, 0) => (Move::Drop(to), taker),
            _ => (Move::Pour(from, to), if supply < room { giver } else { taker }),
        };
        self.left[charged] = self.left[charged].saturating_sub(1);
        Some(action)
    }
}

impl Iterator for Cursor<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        if self.made == self.relay.len {
            return None;
        }
        let opener = self.relay.openers.get(self.made as usize).copied();
        let action = opener.or_else(|| self.next_in_stream())?;
        action.apply(&mut self.levels, &self.relay.capacities);
        self.made += 1;
        Some(action)
    }
}
