//! Which cells of a row are the puzzle's numbers.

use std::str::FromStr;

use super::preamble::is_numeric;
use crate::puzzle::{
    MAX_POTS, Numbers, PuzzleError, Unit, cells, read_litres, split_cells, without_units,
};
use crate::text::{joined, quoted};

/// The capacities and then the target, and the unit that they were written with. A line that is not
/// a puzzle has no numbers.
#[derive(Default)]
pub struct Row {
    pub numbers: Numbers,
    pub unit: Option<Unit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Number,
    Skipped,
    /// Skipped only while it holds no number, since nothing says what a number there would be.
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    kinds: Vec<Column>,
    /// The column of each pot, and then of the target if there is one.
    order: Vec<usize>,
    separator: Option<char>,
    /// The unit that the headings name.
    pub unit: Option<Unit>,
}

impl Columns {
    pub fn new(kinds: Vec<Column>, order: Vec<usize>, separator: Option<char>) -> Self {
        Self { kinds, order, separator, unit: None }
    }

    /// The columns of a list with no headings whose rows are a name and three numbers.
    pub fn after_a_name(row: &str) -> Option<Self> {
        const NO_VALUE: [&str; 5] = ["na", "n/a", "nan", "null", "none"];
        let [name, numbers @ ..] = &cells(row)[..] else { return None };
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().filter(|letter| letter.is_alphabetic()).count() > 1
            && !NO_VALUE.contains(&&name.to_lowercase()[..]);
        let kinds = vec![Column::Text, Column::Number, Column::Number, Column::Number];
        (is_name && numbers.len() == 3 && numbers.iter().all(|cell| is_numeric(cell)))
            .then(|| Self::new(kinds, vec![1, 2, 3], None))
    }

    /// How many numbers a row gives.
    pub fn numbers(&self) -> usize {
        self.order.len()
    }

    /// Whether it reads a row just as having no columns would.
    pub fn is_plain(&self) -> bool {
        self.order.iter().copied().eq(0..self.kinds.len()) && self.unit.is_none()
    }

    pub fn starts_with_a_label(&self) -> bool {
        self.kinds[0] != Column::Number
    }

    /// A row's cells. The table's own separator comes first, since a name may hold another.
    pub fn cells(row: &str, separator: Option<char>, width: usize) -> Vec<&str> {
        for separator in separator.into_iter().chain(['\t']) {
            let mut cells = split_cells(row, |c| c == separator);
            while cells.len() > width && cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if (2..=width).contains(&cells.len()) {
                return cells;
            }
        }
        cells(row)
    }

    pub fn read(&self, row: &str) -> Result<Row, String> {
        let cells = Self::cells(row, self.separator, self.kinds.len());
        for (at, cell) in cells.iter().enumerate() {
            if ["total", "totals", "sum", "average"]
                .iter()
                .any(|sum| cell.eq_ignore_ascii_case(sum))
                && at < self.order[0]
            {
                return Err(format!("a row of {} is not a puzzle; remove it", quoted(cell)));
            }
            if self.kinds.get(at).is_none_or(|kind| *kind == Column::Text) && is_numeric(cell) {
                return Err(format!(
                    "cannot tell what {} in column {} is; name every column with --columns, _ for one to skip",
                    quoted(cell),
                    at + 1
                ));
            }
        }
        let used = self.order.iter().map(|at| *cells.get(*at).unwrap_or(&""));
        let unit =
            without_units(&joined(used, "|")).and_then(|(_, unit)| Unit::agreed(self.unit, unit));
        let unit = unit.map_err(|fault| fault.to_string())?;
        let mut numbers = Numbers::new();
        for at in &self.order {
            let litres = without_units(cells.get(*at).unwrap_or(&""))
                .and_then(|(bare, _)| read_litres(&bare))
                .map_err(|fault| format!("column {}: {fault}", at + 1))?;
            numbers
                .try_push(litres)
                .map_err(|_| PuzzleError::PotCount(self.numbers() - 1).to_string())?;
        }
        Ok(Row { numbers, unit })
    }
}

/// The columns as the user names them: `_,pot,pot,target`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedColumns {
    pub columns: Columns,
    pub has_target: bool,
}

impl FromStr for NamedColumns {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut kinds, mut order, mut target) = (Vec::new(), Vec::new(), None);
        for (at, name) in text.split(',').map(str::trim).enumerate() {
            match name {
                "pot" => order.push(at),
                "target" if target.is_none() => target = Some(at),
                "_" => {}
                _ => return Err("write pot, target or _ for each column, with one target".into()),
            }
            kinds.push(if name == "_" { Column::Skipped } else { Column::Number });
        }
        if !(2..=MAX_POTS).contains(&order.len()) {
            return Err(PuzzleError::PotCount(order.len()).to_string());
        }
        order.extend(target);
        Ok(Self { columns: Columns::new(kinds, order, None), has_target: target.is_some() })
    }
}
