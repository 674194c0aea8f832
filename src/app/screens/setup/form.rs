//! Setup's fields: what has been typed, and the puzzle that it makes.

use strum::VariantArray;

use crate::app::screens::turned;
use crate::puzzle::{
    Aim, Goal, MAX_LITRES, MAX_POTS, Options, Place, Pot, Puzzle, PuzzleError, Rules,
};
use crate::puzzle::{Least, Rule, Unit, read_litres, read_start};
use crate::text::joined;
use crate::words::rule_words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Pot(usize),
    Target,
    Pots,
    Goal,
    Levels,
    Start,
    Rule(Rule),
    Least,
    Book,
}

/// Text is kept as typed, even for pots and goals not now in use.
#[derive(Clone, Debug)]
pub struct Form {
    capacities: [String; MAX_POTS],
    target: String,
    levels: String,
    start: String,
    pots: usize,
    /// Where the target goes, or none for a goal of levels.
    place: Option<Place>,
    rules: Rules,
    least: Least,
    pub unit: Unit,
}

impl Form {
    pub fn of(puzzle: &Puzzle) -> Self {
        let spare = [3, 5, 8, 11, 13, 17, 19, 23];
        let (target, levels, place) = match *puzzle.goal() {
            Goal::Target(target, place) => (target, String::new(), Some(place)),
            Goal::Levels(pattern) => {
                (pattern.iter().flatten().next().unwrap_or(1), pattern.to_string(), None)
            }
        };
        Self {
            capacities: std::array::from_fn(|pot| {
                puzzle.capacities().get(pot).unwrap_or(&spare[pot]).to_string()
            }),
            target: target.to_string(),
            levels,
            start: if puzzle.starts_empty() { String::new() } else { puzzle.start().to_string() },
            pots: puzzle.pots(),
            place,
            rules: puzzle.rules(),
            least: puzzle.least(),
            unit: puzzle.unit(),
        }
    }

    pub fn pots(&self) -> usize {
        self.pots
    }

    pub fn fields(&self) -> Vec<Field> {
        let (target, levels) = if self.place.is_some() {
            (Some(Field::Target), None)
        } else {
            (None, Some(Field::Levels))
        };
        let numbers = (0..self.pots).map(Field::Pot).chain(target);
        numbers
            .chain([Field::Pots, Field::Goal])
            .chain(levels)
            .chain([Field::Start])
            .chain(Rule::VARIANTS.iter().copied().map(Field::Rule))
            .chain([Field::Least, Field::Book])
            .collect()
    }

    /// The text of a field that is typed into.
    pub fn text_mut(&mut self, field: Field) -> Option<&mut String> {
        match field {
            Field::Pot(pot) => Some(&mut self.capacities[pot]),
            Field::Target => Some(&mut self.target),
            Field::Levels => Some(&mut self.levels),
            Field::Start => Some(&mut self.start),
            _ => None,
        }
    }

    pub fn label_and_value(&self, field: Field) -> (String, String) {
        let (label, value) = match field {
            Field::Pot(pot) => return (format!("pot {}", pot + 1), self.capacities[pot].clone()),
            Field::Target => ("target", self.target.clone()),
            Field::Pots => ("pots", self.pots.to_string()),
            Field::Goal => ("goal", self.place.map_or("exact levels".into(), crate::words::place)),
            Field::Levels => ("levels", self.levels.clone()),
            Field::Start => ("start", self.start.clone()),
            Field::Rule(rule) => {
                (rule_words(rule).label, if self.rules.have(rule) { "no" } else { "yes" }.into())
            }
            Field::Least => ("least", self.least.to_string()),
            Field::Book => ("", "Play the puzzle book".into()),
        };
        (label.into(), value)
    }

    pub fn nudge(&mut self, field: Field, by: i8) {
        match field {
            Field::Pot(_) | Field::Target => {
                let least = u64::from(field != Field::Target);
                if let Some(text) = self.text_mut(field)
                    && let Ok(litres) = if text.is_empty() { Ok(0) } else { read_litres(text) }
                {
                    *text = litres
                        .saturating_add_signed(by.into())
                        .clamp(least, MAX_LITRES)
                        .to_string();
                }
            }
            Field::Pots => self.set_pots(self.pots.saturating_add_signed(by.into())),
            Field::Goal => {
                let in_pots = (0..self.pots).map(|pot| Place::Pot(Pot::at(pot)));
                let places: Vec<_> = [Place::AnyPot]
                    .into_iter()
                    .chain(in_pots)
                    .chain([Place::Total])
                    .map(Some)
                    .chain([None])
                    .collect();
                self.place = turned(&places, self.place, by);
                if self.place.is_none() && self.levels.is_empty() {
                    self.levels =
                        joined(vec!["_"; self.pots - 1].into_iter().chain([&self.target[..]]), ",");
                }
            }
            Field::Rule(rule) if self.rules.have(rule) => {
                self.rules = self.rules.list().filter(|other| *other != rule).collect()
            }
            Field::Rule(rule) => self.rules = self.rules.with(rule),
            Field::Least => self.least = turned(Least::VARIANTS, self.least, by),
            Field::Levels | Field::Start | Field::Book => {}
        }
    }

    /// Adds a pot of the size that was typed as the target, and starts a new target with `digit`.
    /// With no pot left to add, the text stays as typed, to be explained like any other bad value.
    pub fn make_target_a_pot(&mut self, digit: char) {
        if let Some(capacity) = self.capacities.get_mut(self.pots) {
            *capacity = std::mem::replace(&mut self.target, digit.into());
            self.set_pots(self.pots + 1);
        } else {
            self.target.extend([' ', digit]);
        }
    }

    /// Lists follow the number of pots, but only by entries that say nothing.
    pub fn set_pots(&mut self, pots: usize) {
        let (old, new) = (self.pots, pots.clamp(2, MAX_POTS));
        for (list, blank) in [(&mut self.levels, ",_"), (&mut self.start, ",0")] {
            if list.split(',').count() == old {
                *list += &blank.repeat(new.saturating_sub(old));
                let spare = blank.repeat(old.saturating_sub(new));
                list.truncate(list.strip_suffix(&spare).unwrap_or(list).len());
            }
        }
        self.pots = new;
    }

    /// The puzzle, or the first field in its way.
    pub fn puzzle(&self) -> Result<Puzzle, (Field, PuzzleError)> {
        let number = |field, text: &str| read_litres(text.trim()).map_err(|error| (field, error));
        let capacities = self.capacities[..self.pots]
            .iter()
            .enumerate()
            .map(|(pot, text)| number(Field::Pot(pot), text));
        let mut numbers = capacities.collect::<Result<Vec<_>, _>>()?;
        let aim = match self.place {
            Some(Place::AnyPot) => Aim::AnyPot,
            Some(Place::Pot(pot)) => Aim::InPot(pot.index() as u64 + 1),
            Some(Place::Total) => Aim::Total,
            None => Aim::Levels(self.levels.parse().map_err(|error| (Field::Levels, error))?),
        };
        if self.place.is_some() {
            numbers.push(number(Field::Target, &self.target)?);
        }
        let start = (!self.start.trim().is_empty()).then(|| read_start(&self.start)).transpose();
        let options = Options {
            aim,
            start: start.map_err(|error| (Field::Start, error))?,
            rules: self.rules,
            least: Some(self.least),
            unit: Some(self.unit),
        };
        options.puzzle(&numbers, None).map_err(|error| match error {
            PuzzleError::ZeroCapacity(pot) => (Field::Pot(pot.index()), error),
            PuzzleError::GoalLength { .. } => (Field::Levels, error),
            PuzzleError::StartLength { .. } | PuzzleError::Overfull { .. } => (Field::Start, error),
            _ => (Field::Goal, error),
        })
    }
}
