//! The puzzle of the day. It follows from the date alone.

use jiff::civil::{Date, Weekday};
use strum::VariantArray;

use super::Entry;
use super::kind::{Kind, Numbers};
use super::setter::{Brief, Difficulty, Setter, until_found};
use crate::random::Random;

/// The kinds take turns, a day each, and each round of them draws on a different share of all the
/// numbers. That keeps any puzzle from coming back within 368 days.
const SHARES: u64 = 46;

#[derive(Clone, Debug)]
pub struct Daily {
    pub date: Date,
    pub brief: Brief,
    pub entry: Entry,
}

impl Daily {
    pub fn on(date: Date) -> Self {
        let day = date.duration_since(Date::MIN).as_hours() as u64 / 24;
        let kinds = Kind::VARIANTS.len() as u64;
        let (round, kind) = (day / kinds, Kind::VARIANTS[(day % kinds) as usize]);
        let brief = Brief { kind, difficulty: difficulty(date.weekday()) };
        let mut random = Random(day);
        let setter = Setter::new(brief, &mut random);
        let entry = until_found(|| setter.try_one(&mut random, |it| share(it) == round % SHARES));
        Self {
            date,
            brief,
            entry: Entry { title: date.strftime("%A %-d %B").to_string(), ..entry },
        }
    }
}

fn difficulty(day: Weekday) -> Difficulty {
    match day {
        Weekday::Monday | Weekday::Tuesday => Difficulty::Easy,
        Weekday::Wednesday | Weekday::Thursday => Difficulty::Medium,
        Weekday::Friday | Weekday::Saturday => Difficulty::Hard,
        Weekday::Sunday => Difficulty::Fiendish,
    }
}

fn share(Numbers { capacities, target }: &Numbers) -> u64 {
    let digits = capacities.iter().fold(*target, |digits, capacity| digits << 8 | capacity);
    Random(digits).below(SHARES)
}
