//! The box in which a strategy, a heuristic and the conventions are chosen.

use crate::lab::{GoalTest, Heuristic, Method, Strategy};
use crate::tui::action::Action;
use crate::tui::screens::turned;
use crate::tui::widgets::Canvas;
use crate::tui::widgets::chrome::dialog;
use crate::words::story::name_of;

pub struct Chooser {
    pub method: Method,
    /// Whether it is for a second strategy, beside the first.
    pub is_for_rival: bool,
}

impl Chooser {
    pub fn update(&mut self, action: Action) {
        let method = &mut self.method;
        match action {
            Action::Vertical(by) | Action::Scroll(by) => {
                method.strategy = turned(&Strategy::ALL, method.strategy, by)
            }
            Action::Row(index) => method.strategy = Strategy::ALL[index as usize],
            Action::Horizontal(by) => {
                method.heuristic = turned(&Heuristic::ALL, method.heuristic, by)
            }
            Action::GoalTest => {
                method.goal_test =
                    Some(turned(&[GoalTest::Found, GoalTest::Taken], method.goal_test(), 1))
            }
            Action::MoveOrder => method.move_order = method.move_order.next(),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, method) = (canvas.theme, self.method);
        canvas.on_click(Action::Back);
        let mut inside =
            dialog(canvas, if self.is_for_rival { "Beside it" } else { "Strategy" }, (34, 10));
        // In a low window the settings come first, and the list shows only its choice.
        let is_low = inside.height() < 10;
        let listed = Strategy::ALL
            .into_iter()
            .enumerate()
            .filter(|(_, strategy)| !is_low || *strategy == method.strategy);
        let mut y = 0;
        for (index, strategy) in listed {
            let is_chosen = strategy == method.strategy;
            let (pointer, style) =
                if is_chosen { ('▸', theme.accent) } else { (' ', theme.text) };
            inside.put(0, y, &format!("{pointer} {}", strategy.recipe().name), style);
            inside.on_click_row(
                y,
                if is_chosen { Action::Confirm } else { Action::Row(index as u64) },
            );
            y += 1;
        }
        let settings = [
            ("←→  heuristic", name_of(method.heuristic), Action::Horizontal(1)),
            ("g   goal test", format!("when {}", name_of(method.goal_test())), Action::GoalTest),
            ("o   move order", method.move_order.to_string(), Action::MoveOrder),
        ];
        for ((label, value, action), y) in settings.into_iter().zip(y + i32::from(!is_low)..) {
            let is_used = action != Action::Horizontal(1) || method.strategy.uses_heuristic();
            inside.put(0, y, label, theme.muted);
            inside.put(16, y, &value, if is_used { theme.strong } else { theme.muted });
            inside.on_click_row(y, action);
        }
    }
}
