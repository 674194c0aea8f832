//! Why: the argument for this puzzle, beside a chart of every target's optimum.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::Reply;
use crate::puzzle::Puzzle;
use crate::solve::{Nearest, Optimum, Targets, largest_target};
use crate::text::grouped;
use crate::tui::action::Action;
use crate::tui::session::{Context, Session, searching};
use crate::tui::theme::Tone;
use crate::tui::widgets::{Canvas, Chart, Essay, Large, Poster, Remark, Scene, Scroll};
use crate::tui::worker::Question;
use crate::words::{self, Paragraph};

/// Up to this many targets are all charted. Beyond it, a window of those this near the cursor.
const ALL_UP_TO: u64 = 500;
const REACH: u64 = 100;

pub struct Why {
    cursor: u64,
    /// Empty until the puzzle's outcome is known.
    argument: Vec<Paragraph>,
    nearest: Option<Nearest>,
    /// How many plans are optimal, once that has been tried.
    plans: Option<Option<BigUint>>,
    window: RangeInclusive<u64>,
    optima: Vec<Optimum>,
    scroll: Scroll,
    /// In presenter mode: which section is shown. The chart follows the last.
    slide: usize,
}

impl Why {
    pub fn new(session: &Session) -> Self {
        let target = session.puzzle().goal().demands().next().map_or(1, |(amount, _)| amount);
        let mut why = Self {
            cursor: 0,
            argument: Vec::new(),
            nearest: None,
            plans: None,
            window: 0..=0,
            optima: Vec::new(),
            scroll: Scroll::default(),
            slide: 0,
        };
        why.choose(target, session);
        why
    }

    fn choose(&mut self, target: u64, session: &Session) {
        let largest = largest_target(session.puzzle());
        self.cursor = target.clamp(1, largest);
        if !self.window.contains(&self.cursor) {
            self.window = match largest {
                ..=ALL_UP_TO => 1..=largest,
                _ => self.cursor.saturating_sub(REACH).max(1)..=largest.min(self.cursor + REACH),
            };
            self.optima = self.window.clone().map(|_| Optimum::Searching).collect();
        }
    }

    /// What to find out next, once the puzzle's own outcome is known.
    pub fn question(&mut self, session: &Session) -> Option<Question> {
        let (puzzle, outcome) = (session.puzzle(), session.game.coach().outcome()?);
        if self.argument.is_empty() {
            if Nearest::is_wanted(puzzle, &outcome) {
                self.nearest.get_or_insert(Nearest::Searching);
            }
            self.argument = words::argument(
                puzzle,
                &outcome,
                self.nearest.as_ref(),
                self.plans.as_ref().and_then(Option::as_ref),
            );
        }
        if self.nearest == Some(Nearest::Searching) {
            return Some(Question::Nearest(puzzle.clone()));
        }
        if outcome.plan().is_some() && self.plans.is_none() {
            return Some(Question::PlanCount(puzzle.clone()));
        }
        let is_charted = !self.optima.contains(&Optimum::Searching);
        (!is_charted).then(|| Question::Targets(puzzle.clone(), self.window.clone()))
    }

    pub fn learn_nearest(&mut self, nearest: Nearest) {
        self.nearest = Some(nearest);
        self.argument.clear();
    }

    pub fn learn_plan_count(&mut self, plans: Option<BigUint>) {
        self.plans = Some(plans);
        self.argument.clear();
    }

    pub fn learn_targets(&mut self, targets: &Targets) {
        self.optima = self.window.clone().map(|target| targets.optimum(target)).collect();
    }

    fn sections(&self) -> Vec<&[Paragraph]> {
        self.argument.chunk_by(|_, next| !matches!(next, Paragraph::Heading(_))).collect()
    }

    pub fn update(&mut self, action: Action, session: &mut Session, presenter: bool) -> Reply {
        match action {
            Action::Back => return Reply::Leave,
            Action::Confirm | Action::Page(1) if session.game.is_veiled() => session.game.reveal(),
            Action::Scroll(by) => self.scroll.by(2 * i64::from(by)),
            Action::Row(target) if target == self.cursor => return Reply::Retarget(target),
            Action::Row(target) => self.choose(target, session),
            Action::Confirm => return Reply::Retarget(self.cursor),
            Action::Vertical(by) => {
                self.choose(self.cursor.saturating_add_signed(by.into()), session)
            }
            Action::First => self.choose(1, session),
            Action::Last => self.choose(u64::MAX, session),
            Action::Page(by) if !presenter => self.scroll.by(i64::from(by) * 8),
            Action::Page(by) => match self
                .slide
                .checked_add_signed(by.into())
                .filter(|slide| *slide <= self.sections().len())
            {
                Some(slide) => self.slide = slide,
                None => return Reply::RanOff(by),
            },
            _ => {}
        }
        if presenter && matches!(action, Action::Vertical(_) | Action::First | Action::Last) {
            self.slide = self.sections().len();
        }
        Reply::Done
    }

    /// The first of the charted targets with the largest optimum, and that optimum.
    fn hardest(&self) -> Option<(u64, u128)> {
        let solved = |(target, optimum): (u64, &Optimum)| Some((target, optimum.best()?));
        self.window
            .clone()
            .zip(&self.optima)
            .filter_map(solved)
            .min_by_key(|(_, amount)| std::cmp::Reverse(*amount))
    }

    pub fn remarks(&self, session: &Session, context: Context) -> Vec<Remark> {
        if session.game.is_veiled() {
            return vec![(Tone::Plain, words::challenge(session.puzzle()))];
        } else if self.argument.is_empty() {
            return vec![searching(context)];
        } else if context.presenter && self.slide < self.sections().len() {
            return vec![(
                Tone::Muted,
                format!(
                    "Part {} of {}. PageDown goes on.",
                    self.slide + 1,
                    self.sections().len() + 1
                ),
            )];
        }
        let optimum = match self.optima[(self.cursor - self.window.start()) as usize] {
            Optimum::Best(amount) => format!("takes {}", words::cost(session.puzzle(), amount)),
            Optimum::Impossible => "is impossible".into(),
            Optimum::GaveUp => "is past the search's limit".into(),
            Optimum::Searching => "is being searched for".into(),
        };
        let is_all = self.window.clone().eq(1..=largest_target(session.puzzle()));
        let among = match self
            .optima
            .iter()
            .any(|optimum| matches!(optimum, Optimum::GaveUp | Optimum::Searching))
        {
            true => "found".into(),
            false if is_all => "of all".into(),
            false => format!("from {} to {}", self.window.start(), self.window.end()),
        };
        let hardest = self.hardest().map(|(target, amount)| {
            format!("▲ Hardest {among}: {target}, with {}.", words::cost(session.puzzle(), amount))
        });
        let is_searching = self.optima.contains(&Optimum::Searching);
        let progress = is_searching
            .then(|| format!("Searching: {} states…", grouped(context.progress.states)));
        let lead = if session.puzzle().goal().target().is_some() {
            "Target"
        } else {
            "As another goal for these pots,"
        };
        let chosen =
            format!("{lead} {} {} {optimum}.", self.cursor, words::place(session.puzzle().place()));
        [(Tone::Plain, chosen)]
            .into_iter()
            .chain(
                progress
                    .or(hardest)
                    .map(|text| (if context.presenter { Tone::Accent } else { Tone::Muted }, text)),
            )
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let whole = canvas.width();
        if session.game.is_veiled() {
            let gate = "This view gives the answer away. Enter shows it.";
            let poster =
                Poster::fitting(&[(Tone::Plain, gate.into())], (whole, canvas.height() / 2));
            match poster.filter(|_| canvas.is_large) {
                Some(poster) => poster.draw(canvas),
                None => _ = canvas.centred(canvas.height() / 2, gate, canvas.theme.text),
            }
            return canvas.on_click(Action::Confirm);
        } else if canvas.presenter {
            return match self.sections().get(self.slide) {
                Some(section) => Essay(section).slide(&mut canvas.pane(1, whole - 1)),
                None => self.chart(&mut canvas.pane(1, whole - 1), session.puzzle()),
            };
        }
        let text_width = if whole < 72 { whole } else { (whole * 2 / 3).min(76) };
        let top = i32::from(canvas.height() > 24);
        let mut page = canvas.pane(0, text_width);
        let end = top + Essay(&self.argument).page(&mut page.below(top), &self.scroll);
        if page.height() - end >= 14 {
            let last = session.game.coach().plan().and_then(|plan| plan.last());
            let levels = last.map_or(*session.puzzle().start(), |step| step.after);
            Scene::still(session.puzzle(), levels).draw(&mut page.below(end + 1));
        }
        if text_width < whole {
            canvas.divider(text_width);
            self.chart(&mut canvas.pane(text_width + 1, whole).below(top), session.puzzle());
        }
    }

    fn chart(&self, canvas: &mut Canvas, puzzle: &Puzzle) {
        let title = format!("{} for each target", words::cost_heading(puzzle));
        let hardest = self.hardest().map_or(0, |(_, amount)| amount);
        let chart = Chart {
            targets: self.window.clone(),
            optima: &self.optima,
            hardest,
            cursor: self.cursor,
        };
        if canvas.is_large && chart.draw_large(&mut canvas.below(Large::USUAL.pitch())).is_some() {
            return Large::USUAL.centred(
                canvas,
                canvas.width() / 2,
                0,
                &title,
                canvas.theme.strong,
            );
        }
        canvas.put(0, 0, &title, canvas.theme.strong);
        chart.draw(&mut canvas.below(2));
    }
}
