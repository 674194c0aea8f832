//! Prices as they are written: `fill=5,1:2=3`.

use std::fmt;
use std::str::FromStr;

use super::items::Item;
use super::{MAX_PRICE, Move, PuzzleError};
use crate::text::quoted;

/// The price of some moves. In a list, a later entry overrules an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PriceEntry {
    pub item: Item,
    pub price: u64,
}

impl PriceEntry {
    pub fn look_up(list: &[Self], action: Move) -> Option<u64> {
        list.iter().rfind(|entry| entry.item.names(action)).map(|entry| entry.price)
    }

    /// Entries for the moves whose price is not the `usual` one.
    pub fn list(pots: usize, usual: u64, price_of: impl Fn(Move) -> u64) -> Vec<Self> {
        let (mut listed, mut entries) = (vec![usual], Vec::new());
        for price in Move::all(pots).map(&price_of) {
            if !listed.contains(&price) {
                listed.push(price);
                let items = Item::cover(pots, |action| price_of(action) == price, |_| false);
                entries.extend(items.into_iter().map(|item| Self { item, price }));
            }
        }
        entries
    }
}

impl FromStr for PriceEntry {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let refusal = || PuzzleError::NotAPrice(quoted(text.trim()));
        let (item, price) = text.split_once('=').ok_or_else(refusal)?;
        let price = price.trim().parse().ok().filter(|price| *price <= MAX_PRICE);
        Ok(Self { item: item.parse()?, price: price.ok_or_else(refusal)? })
    }
}

impl fmt::Display for PriceEntry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.item, self.price)
    }
}
