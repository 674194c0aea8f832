//! Which cells of a row are the puzzle's numbers.

use std::str::FromStr;

use super::preamble::is_numeric;
use crate::puzzle::{MAX_POTS, Numbers, PuzzleError, Unit, read_capacity, without_units};
use crate::text::{joined, quoted};

pub const NAME_THE_COLUMNS: &str = "say what each column is, as in --columns _,pot,pot,target";

/// The capacities and then the target, and the unit that they were written with.
#[derive(Default)]
pub struct Amounts {
    pub numbers: Numbers,
    pub unit: Option<Unit>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    pub pots: Vec<usize>,
    pub target: Option<usize>,
    /// Those known to be no part of the puzzle. Any other is passed over only while it holds text.
    pub skipped: Vec<usize>,
    pub width: usize,
    /// The unit that the headings name.
    pub unit: Option<Unit>,
}

impl Columns {
    pub fn used(&self) -> impl Iterator<Item = usize> + Clone {
        self.pots.iter().copied().chain(self.target)
    }

    pub fn read(&self, cells: &[&str]) -> Result<Amounts, String> {
        let unused = (0..cells.len()).filter(|at| !self.used().any(|used| used == *at));
        for (at, cell) in unused.map(|at| (at, cells[at])) {
            let is_sum = ["total", "totals", "sum", "average"].contains(&&cell.to_lowercase()[..]);
            if is_sum && self.used().all(|used| at < used) {
                return Err(format!("a row of {} is not a puzzle; remove it", quoted(cell)));
            } else if !self.skipped.contains(&at) && is_numeric(cell) {
                let (cell, column) = (quoted(cell), at + 1);
                return Err(format!(
                    "cannot tell what {cell} in column {column} is; {NAME_THE_COLUMNS}"
                ));
            }
        }

        let cell = |at: usize| cells.get(at).copied().unwrap_or("");
        let mut amounts = Amounts { numbers: Numbers::new(), unit: self.unit };
        if self.used().any(|at| cell(at).contains(char::is_alphabetic)) {
            let unit = without_units(&joined(self.used().map(cell), "|")).map(|(_, unit)| unit);
            let unit = unit.and_then(|unit| Unit::agreed(self.unit, unit));
            amounts.unit = unit.map_err(|fault| fault.to_string())?;
        }
        for at in self.used() {
            let litres = without_units(cell(at)).and_then(|(bare, _)| read_capacity(&bare));
            let litres = litres.map_err(|fault| format!("column {}: {fault}", at + 1))?;
            let too_many = |_| PuzzleError::PotCount(self.pots.len()).to_string();
            amounts.numbers.try_push(litres).map_err(too_many)?;
        }
        Ok(amounts)
    }
}

/// The columns as the user names them: `_,pot,pot,target`.
impl FromStr for Columns {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut columns = Self::default();
        for (at, name) in text.split(',').map(str::trim).enumerate() {
            match name {
                "pot" => columns.pots.push(at),
                "target" if columns.target.is_none() => columns.target = Some(at),
                "_" => columns.skipped.push(at),
                _ => return Err("write pot, target or _ for each column, with one target".into()),
            }
            columns.width += 1;
        }
        match columns.pots.len() {
            2..=MAX_POTS => Ok(columns),
            pots => Err(PuzzleError::PotCount(pots).to_string()),
        }
    }
}
