//! Why: the argument for this puzzle, beside a chart of every target's optimum.

use std::ops::RangeInclusive;

use super::Reply;
use crate::solve::{Nearest, Optimum, Targets, largest_target};
use crate::text::{counted, grouped};
use crate::tui::action::Action;
use crate::tui::session::{Session, searching};
use crate::tui::theme::Tone;
use crate::tui::widgets::{Canvas, Chart, Essay, Pots, Remark, Scroll};
use crate::words::{self, Paragraph};

/// Up to this many targets are all charted. Beyond it, a window of those this near the cursor.
const ALL_UP_TO: u64 = 500;
const REACH: u64 = 100;

pub struct Why {
    cursor: u64,
    /// Empty until the puzzle's outcome is known.
    argument: Vec<Paragraph>,
    nearest: Option<Nearest>,
    window: RangeInclusive<u64>,
    optima: Vec<Optimum>,
    targets: Option<Targets>,
    scroll: Scroll,
    /// In presenter mode: which section is shown. The chart follows the last.
    slide: usize,
}

impl Why {
    pub fn new(session: &Session) -> Self {
        let target = session.puzzle().goal().demands().next().map_or(1, |(amount, _)| amount);
        let (window, scroll) = (0..=0, Scroll::default());
        let mut why = Self {
            cursor: 0,
            argument: Vec::new(),
            nearest: None,
            window,
            optima: Vec::new(),
            targets: None,
            scroll,
            slide: 0,
        };
        why.choose(target, session);
        why
    }

    /// Gives back the memory of any search under way. It starts again when the view is next open.
    pub fn rest(&mut self) {
        self.targets = None;
        if self.nearest.take().is_some() {
            self.argument.clear();
        }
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
            self.targets = None;
        }
    }

    /// Does a slice of whichever search is next, once the puzzle's own outcome is known.
    pub fn work(&mut self, session: &Session) -> bool {
        let (puzzle, limit) = (session.puzzle(), session.coach.limit());
        let Some(outcome) = session.coach.outcome() else { return false };
        if self.argument.is_empty() {
            self.nearest = Nearest::to(puzzle, &outcome, limit);
            self.argument = words::argument(puzzle, &outcome, self.nearest.as_ref());
        } else if let Some(nearest) = &mut self.nearest {
            nearest.advance();
            if let Some(nearest) = self.nearest.take_if(|nearest| nearest.is_done()) {
                self.argument = words::argument(puzzle, &outcome, Some(&nearest));
            }
        } else if self.optima.contains(&Optimum::Searching) {
            let targets = self
                .targets
                .get_or_insert_with(|| Targets::new(puzzle, self.window.clone(), limit));
            targets.advance();
            self.optima = self.window.clone().map(|target| targets.optimum(target)).collect();
            self.targets.take_if(|targets| targets.is_done());
        } else {
            return false;
        }
        true
    }

    fn sections(&self) -> Vec<&[Paragraph]> {
        self.argument.chunk_by(|_, next| !matches!(next, Paragraph::Heading(_))).collect()
    }

    pub fn update(&mut self, action: Action, session: &Session, presenter: bool) -> Reply {
        match action {
            Action::Back => return Reply::Leave,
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
    fn hardest(&self) -> Option<(u64, u64)> {
        let solved = |(target, optimum): (u64, &Optimum)| Some((target, optimum.moves()?));
        self.window
            .clone()
            .zip(&self.optima)
            .filter_map(solved)
            .min_by_key(|(_, moves)| std::cmp::Reverse(*moves))
    }

    pub fn remarks(&self, session: &Session, presenter: bool) -> Vec<Remark> {
        if self.argument.is_empty() {
            return vec![searching(&session.coach)];
        } else if presenter && self.slide < self.sections().len() {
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
            Optimum::Moves(moves) => format!("takes {}", counted(moves, "move")),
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
        let hardest = self.hardest().map(|(target, moves)| {
            format!("★ Hardest {among}: {target}, with {}.", counted(moves, "move"))
        });
        let progress = self
            .targets
            .as_ref()
            .map(|targets| format!("Searching: {} states…", grouped(targets.progress().states)));
        let lead = if session.puzzle().goal().target().is_some() {
            "Target"
        } else {
            "As another goal for these pots,"
        };
        let chosen =
            format!("{lead} {} {} {optimum}.", self.cursor, words::place(session.puzzle().place()));
        [(Tone::Plain, chosen)]
            .into_iter()
            .chain(progress.or(hardest).map(|text| (Tone::Muted, text)))
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let whole = canvas.width();
        if canvas.presenter {
            return match self.sections().get(self.slide) {
                Some(section) => Essay(section).slide(&mut canvas.pane(1, whole - 1)),
                None => self.chart(&mut canvas.pane(1, whole - 1)),
            };
        }
        let text_width = if whole < 72 { whole } else { (whole * 2 / 3).min(76) };
        let top = i32::from(canvas.height() > 24);
        let mut page = canvas.pane(0, text_width);
        let end = top + Essay(&self.argument).page(&mut page.below(top), &self.scroll);
        if page.height() - end >= 14 {
            let last = session.coach.plan().and_then(|plan| plan.last());
            let levels = last.map_or(*session.puzzle().start(), |step| step.after);
            Pots::still(session.puzzle(), levels).draw(&mut page.below(end + 1));
        }
        if text_width < whole {
            canvas.divider(text_width);
            self.chart(&mut canvas.pane(text_width + 1, whole).below(top));
        }
    }

    fn chart(&self, canvas: &mut Canvas) {
        canvas.put(0, 0, "Moves for each target", canvas.theme.strong);
        let hardest = self.hardest().map_or(0, |(_, moves)| moves);
        Chart { targets: self.window.clone(), optima: &self.optima, hardest, cursor: self.cursor }
            .draw(&mut canvas.below(2));
    }
}
