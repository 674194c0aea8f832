//! The lines under a pot's name: its notes, and what the chosen pot's moves would cost.

use super::Scene;
use super::arrangement::Arrangement;
use super::notes::first_to_fit;
use crate::app::widgets::{Canvas, abbreviated};
use crate::puzzle::{Move, Pot};

impl Scene<'_> {
    pub(super) fn draw_tags(&self, canvas: &mut Canvas, set: &Arrangement, pot: Pot) {
        let (middle, theme) = (set.places[pot.index()].middle() as i32, canvas.theme);
        let notes = &set.notes[pot.index()];
        for (note, y) in notes.iter().zip(set.name_row() + 1..) {
            canvas.around(middle, y, note, theme.text);
        }
        let moves = match self.chosen.filter(|_| self.shows_costs) {
            Some(chosen) if chosen == pot => vec![Move::Fill(pot), Move::Drop(pot)],
            Some(chosen) => vec![Move::Pour(chosen, pot)],
            None => Vec::new(),
        };
        let costs = moves.into_iter().filter_map(|action| self.cost_tag(action, set.slot - 1));
        for (tag, y) in costs.zip(set.name_row() + 1 + notes.len() as i32..) {
            canvas.around(middle, y, &tag, theme.accent);
        }
    }

    /// `fill costs 15`, or as much of that as fits, if the move is allowed and would do anything.
    fn cost_tag(&self, action: Move, room: i32) -> Option<String> {
        let step = self.puzzle.step(self.levels, action).ok().filter(|step| step.litres() > 0)?;
        let cost = self.puzzle.tariff().apart_from_moves(self.puzzle.cost(&step).amount)?;
        let (name, sign) = match action {
            Move::Fill(_) => ("fill".into(), "↑"),
            Move::Drop(_) => ("drop".into(), "↓"),
            Move::Pour(from, to) => (format!("{from}→{to}"), "→"),
        };
        // Litres are added to the score, and a price is paid.
        let mark = if self.puzzle.least().is_some() { '+' } else { '$' };
        let briefest = format!("{sign}{mark}{}", abbreviated(cost, room - 2));
        Some(first_to_fit(
            [format!("{name} costs {cost}"), format!("{name} {mark}{cost}"), briefest],
            room,
        ))
    }
}
