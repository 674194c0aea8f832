//! The box in which a strategy, a heuristic and the conventions are chosen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use strum::VariantArray;

use crate::app::controls::Action;
use crate::app::screens::turned;
use crate::app::widgets::chrome::dialog;
use crate::app::widgets::{Canvas, List};
use crate::lab::{GoalTest, Heuristic, Method, Strategy};

/// The column at which a setting's value stands.
const VALUE_COLUMN: i32 = 16;

#[derive(Clone, Copy)]
pub struct Choice {
    pub method: Method,
    pub side: Side,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    First,
    Rival,
}

impl Choice {
    pub fn after(mut self, action: Action) -> Self {
        let method = &mut self.method;
        match action {
            Action::Vertical(by) | Action::Scroll(by) => {
                method.strategy = turned(Strategy::VARIANTS, method.strategy, by)
            }
            Action::Row(index) => method.strategy = Strategy::VARIANTS[index as usize],
            Action::Horizontal(by) => {
                method.heuristic = turned(Heuristic::VARIANTS, method.heuristic, by)
            }
            Action::GoalTest => {
                method.goal_test = Some(turned(GoalTest::VARIANTS, method.goal_test(), 1))
            }
            Action::MoveOrder => method.move_order = method.move_order.next(),
            _ => {}
        }
        self
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, method) = (canvas.theme, self.method);
        canvas.on_click(Action::Back);
        let title = if self.side == Side::Rival { "Beside it" } else { "Strategy" };
        let mut inside = dialog(canvas, title, (34, 10));
        let [strategies, _, settings] =
            Layout::vertical([Fill(1), Length(1), Length(3)]).areas(inside.area());

        let list = List::pointing_at(method.strategy as usize, Strategy::VARIANTS.len());
        list.draw(&mut inside.within(strategies), |index, row, style| {
            let strategy = Strategy::VARIANTS[index as usize];
            row.on_click(if strategy == method.strategy {
                Action::Confirm
            } else {
                Action::Row(index)
            });
            row.put(List::INDENT, 0, strategy.recipe().name, style);
        });
        let values = [
            ("←→  heuristic", method.heuristic.to_string(), Action::Horizontal(1)),
            ("g   goal test", format!("when {}", method.goal_test()), Action::GoalTest),
            ("o   move order", method.move_order.to_string(), Action::MoveOrder),
        ];
        for ((label, value, action), pane) in values.into_iter().zip(settings.rows()) {
            let is_used = action != Action::Horizontal(1) || method.strategy.uses_heuristic();
            let mut row = inside.within(pane);
            row.on_click(action);
            row.put(0, 0, label, theme.muted);
            row.put(VALUE_COLUMN, 0, &value, if is_used { theme.strong } else { theme.muted });
        }
    }
}
