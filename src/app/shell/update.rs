//! Key, then action, then the change that it makes.

use strum::VariantArray;

use super::overlay::Overlay;
use super::typed_paste::TypedPaste;
use super::{App, Page, View, ZoomAdvice};
use crate::app::controls::{Action, Key, Scope, action_of};
use crate::app::look::{Colours, Palette};
use crate::app::screens::{Reply, turned};
use crate::app::session::Origin;
use crate::lab::LONGEST_EXPRESSION;
use crate::progress::Change;

/// The digits of the longest plan's length.
const MOST_DIGITS: usize = 19;

impl App {
    pub fn press(&mut self, key: Key) {
        if !self.gather_paste(key)
            && let Some(action) = action_of(&self.scopes(), key)
        {
            self.obey(action);
        }
    }

    /// Says whether the key was part of a paste that is arriving as keys.
    fn gather_paste(&mut self, key: Key) -> bool {
        let starts = key == Key::Char('p') && self.scopes()[0] == Scope::Setup;
        if !starts && self.typed_paste.is_none() {
            return false;
        } else if let Key::Char(letter) = key {
            self.typed_paste.get_or_insert_default().push(letter);
            return true;
        }
        self.finish_paste();
        key == Key::Enter
    }

    pub(super) fn finish_paste(&mut self) {
        if let Some(command) = self.typed_paste.take().as_ref().and_then(TypedPaste::command) {
            self.paste(command);
        }
    }

    /// Does what the user has asked for, by key or by mouse.
    pub(super) fn obey(&mut self, action: Action) {
        self.clear_spent_notice();
        if self.zoom_advice == ZoomAdvice::Due {
            self.zoom_advice = ZoomAdvice::Given;
        }
        self.act(action);
        self.follow_up();
    }

    fn clear_spent_notice(&mut self) {
        self.notice.take_if(|notice| notice.time_left.is_zero());
    }

    /// Pasted text goes only where text is typed. It is never obeyed as keys.
    pub fn paste(&mut self, text: &str) {
        self.clear_spent_notice();
        match (&self.overlay, self.page) {
            (Some(Overlay::GoTo(_)), _) => text
                .trim()
                .chars()
                .take(MOST_DIGITS)
                .for_each(|digit| self.act(Action::Type(digit))),
            (None, Page::Views) if self.scopes()[0] == Scope::Typing => {
                let symbols = text.trim().chars().take(LONGEST_EXPRESSION + 1);
                symbols.for_each(|symbol| self.act(Action::Type(symbol)))
            }
            (None, Page::Setup) => {
                if let Err(error) = self.setup.paste(text) {
                    self.mention(format!("That is not a puzzle: {error}."));
                }
            }
            _ => {}
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.has_quit = true,
            Action::Theme => self.next_theme(),
            Action::Presenter => self.toggle_presenter(),
            Action::Help => self.overlay = Some(Overlay::Help(Default::default())),
            Action::New => self.overlay = Some(Overlay::New(self.wish)),
            Action::Book => {
                self.overlay = None;
                self.open_book();
            }
            _ => match (self.overlay.take(), self.page) {
                (Some(overlay), _) => self.in_overlay(overlay, action),
                (None, Page::Setup) => self.in_setup(action),
                (None, Page::Book { over_views }) => self.in_book(action, over_views),
                (None, Page::Views) => self.in_views(action),
            },
        }
    }

    fn next_theme(&mut self) {
        if self.colours == Colours::None {
            return self.mention("Colour is off in this terminal, so there is one theme.".into());
        }
        let palette = turned(Palette::VARIANTS, self.settings.palette.unwrap_or_default(), 1);
        self.settings.palette = Some(palette);
        self.record(Change::Theme(palette.to_string()));
        self.mention(format!("Theme: {palette}."));
    }

    fn toggle_presenter(&mut self) {
        self.settings.presenter = !self.settings.presenter;
        if self.zoom_advice == ZoomAdvice::NotYet {
            self.zoom_advice = ZoomAdvice::Due;
        }
        if let Some(views) = self.views.as_mut().filter(|_| self.settings.presenter) {
            views.session.game.set_coached(false);
        }
    }

    fn in_overlay(&mut self, mut overlay: Overlay, action: Action) {
        match (&mut overlay, action) {
            (_, Action::Back) => return,
            (Overlay::ChapterEnd(index), Action::Confirm) => {
                return self.turn_to(self.shelf.book.chapter_span(*index).end);
            }
            (
                Overlay::Help(scroll) | Overlay::Story(_, _, scroll),
                Action::Vertical(by) | Action::Scroll(by),
            ) => scroll.by(by.into()),
            (Overlay::GoTo(digits), Action::Type(digit @ '0'..='9'))
                if digits.len() < MOST_DIGITS =>
            {
                digits.push(digit)
            }
            (Overlay::GoTo(digits), Action::Erase) => _ = digits.pop(),
            (Overlay::GoTo(digits), Action::Confirm) => {
                if let Ok(number) = digits.parse() {
                    self.in_views(Action::Jump(number));
                }
                return;
            }
            (Overlay::New(wish), _) => {
                wish.update(action);
                if matches!(action, Action::Confirm | Action::Row(_)) {
                    return self.open_new(*wish);
                }
            }
            _ => {}
        }
        self.overlay = Some(overlay);
    }

    fn in_setup(&mut self, action: Action) {
        match action {
            Action::Confirm => match self.setup.other_use_of_enter() {
                Some(action) => self.act(action),
                None => self.open_from_setup(),
            },
            Action::Daily => self.open_daily(self.today.clone()),
            Action::Resume => self.resume(),
            Action::Back if self.views.is_some() => self.go(Page::Views),
            _ => self.setup.update(action),
        }
    }

    fn in_book(&mut self, action: Action, over_views: bool) {
        match action {
            Action::Confirm => self.open_entry(),
            Action::Story => self.overlay = Some(Overlay::story(self.shelf.entry(), None)),
            Action::Back => self.go(if over_views { Page::Views } else { Page::Setup }),
            _ => self.shelf.update(action),
        }
    }

    fn in_views(&mut self, action: Action) {
        let presenter = self.settings.presenter;
        let Some(views) = &mut self.views else { return };
        match action {
            Action::Turn(by) => views.show(views.open().turned(by)),
            Action::Show(index) => views.show(View::VARIANTS[index]),
            Action::Edit => self.edit(false),
            Action::Command => {
                let arguments = views.session.puzzle().arguments();
                self.overlay = Some(match (views.session.boast(&self.saved), &self.address) {
                    (Some(line), _) => Overlay::Copy("Your result, to copy", line),
                    (None, None) => Overlay::Copy(
                        "This command reopens the puzzle",
                        format!("pots {arguments}"),
                    ),
                    (None, Some(address)) => {
                        let hides = views.session.game.is_veiled()
                            || views.session.entry().is_some_and(|it| it.hides_optimum);
                        let arguments = arguments + if hides { " --hide-optimum" } else { "" };
                        let fragment = arguments.replace(' ', "%20").replace('"', "%22");
                        Overlay::Copy(
                            "This link reopens the puzzle",
                            format!("{address}#{fragment}"),
                        )
                    }
                });
            }
            Action::Story => {
                let after = views.play.after(&views.session);
                self.overlay = views.session.entry().map(|entry| Overlay::story(entry, after));
            }
            Action::GoTo => self.overlay = Some(Overlay::GoTo(String::new())),
            Action::Coach => {
                let is_on = !views.session.game.is_coached();
                views.session.game.set_coached(is_on);
                if views.session.entry().is_none() && !presenter {
                    self.record(Change::Coach(is_on));
                }
            }
            _ => match views.update(action, presenter) {
                Reply::Done => {}
                // A clicker's stray Esc must not take a lesson off the screen.
                Reply::Leave if presenter => {}
                Reply::Leave if matches!(views.session.origin, Origin::Book { .. }) => {
                    self.go(Page::Book { over_views: false })
                }
                Reply::Leave => self.edit(true),
                Reply::RanOff(by) => {
                    let is_outermost = views.open() == if by > 0 { View::Why } else { View::Play };
                    if presenter && !is_outermost {
                        views.show(views.open().turned(by));
                    }
                }
                Reply::PlayOn(line) => {
                    views.show(View::Play);
                    views.play.take_over(line, &mut views.session);
                }
                Reply::Retarget(target) => match views.session.puzzle().with_target(target) {
                    same if same == *views.session.puzzle() => views.show(View::Play),
                    other => self.open_puzzle(other, Origin::Player, View::Why),
                },
                Reply::NextPuzzle => self.next_puzzle(),
            },
        }
    }
}
