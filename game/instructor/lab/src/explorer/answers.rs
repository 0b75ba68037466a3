//! What the keys do while a dialog is open.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::Result;
use patterns::Rule;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use text::tr;

use super::completion::{completed, typed_path};
use super::dialog::{Dialog, Question, Typing};
use super::picker::Picker;
use super::state::{Explorer, Framing};
use crate::terminal;

impl Explorer {
    /// `dialog` has been closed, and is opened again if it goes on. Breaks to quit.
    pub(super) fn answer(&mut self, dialog: Dialog, key: KeyEvent) -> ControlFlow<()> {
        if terminal::is_interrupt(key) {
            return match dialog {
                // A second Ctrl-C answers the question that the first one raised.
                Dialog::Question(Question::Quit) => ControlFlow::Break(()),
                _ => self.quit_or_ask(),
            };
        }
        let is_control = key.modifiers == KeyModifiers::CONTROL;
        match dialog {
            _ if key.code == KeyCode::Esc => {}
            // With Control, a letter is not text. As in a shell, Ctrl-U empties the line.
            Dialog::Typing(what, _) if is_control && key.code == KeyCode::Char('u') => {
                self.dialog = Some(Dialog::blank(what));
            }
            _ if is_control => self.dialog = Some(dialog),
            Dialog::Question(question) => return self.reply(question, key.code),
            Dialog::Typing(what, typed) => self.type_in(what, typed, key.code),
            Dialog::Picking(picker) => self.pick(picker, key.code),
            Dialog::Reading(page) => self.dialog = page.after(key.code).map(Dialog::Reading),
        }
        ControlFlow::Continue(())
    }

    fn reply(&mut self, question: Question, key: KeyCode) -> ControlFlow<()> {
        match key {
            KeyCode::Char('y' | 'o') => match question {
                Question::Quit => return ControlFlow::Break(()),
                Question::Open => self.dialog = Some(Dialog::blank(Typing::Open)),
                Question::Overwrite(path) => {
                    if let Err(error) = self.save(&path) {
                        self.message = error.to_string();
                    }
                }
            },
            KeyCode::Char('n') => {}
            KeyCode::Char('s') => self.dialog = Some(Dialog::blank(Typing::Save)),
            _ => self.dialog = Some(Dialog::Question(question)),
        }
        ControlFlow::Continue(())
    }

    fn type_in(&mut self, what: Typing, mut typed: String, key: KeyCode) {
        match key {
            KeyCode::Enter => match self.accept(what, &typed) {
                Ok(()) => return,
                // What was typed stays, to be corrected.
                Err(error) => self.message = error.to_string(),
            },
            KeyCode::Char(letter) => typed.push(letter),
            KeyCode::Tab if !matches!(what, Typing::Rule) => typed = completed(&typed),
            KeyCode::Backspace => {
                typed.pop();
            }
            _ => {}
        }
        self.dialog = Some(Dialog::Typing(what, typed));
    }

    /// One line goes into what is being typed. Anything else is a pattern.
    pub(super) fn answer_with_paste(&mut self, text: &str) {
        let line = text.trim();
        match &mut self.dialog {
            Some(Dialog::Typing(_, typed)) if !line.contains(['\n', '\r']) => typed.push_str(line),
            _ => {
                self.dialog = None;
                self.paste(text);
            }
        }
    }

    fn pick(&mut self, mut picker: Picker, key: KeyCode) {
        let (KeyCode::Enter, Some(entry)) = (key, picker.entry()) else {
            picker.press(key);
            self.dialog = Some(Dialog::Picking(picker));
            return;
        };
        let cells = entry.pattern().cells;
        let Some(bounds) = cells.bounds() else {
            return;
        };
        self.stamp = Some(cells.points(bounds));
        if self.pattern().rule != Rule::LIFE {
            self.message = tr!(
                "This pattern is made for Life, and the rule here is another: `r`, then B3/S23.",
                "Ce motif suppose la règle habituelle, qui n'est pas celle-ci : `r`, puis B3/S23."
            );
        }
        let place = bounds.moved(self.cursor.0, self.cursor.1);
        if self.framing != Framing::Fixed && !self.camera.holds(place) {
            self.camera.catch_up_with(place);
        }
    }

    fn accept(&mut self, what: Typing, typed: &str) -> Result<()> {
        let path = typed_path(typed);
        // Standard input is the keyboard here.
        if path == Path::new("") || path == Path::new("-") {
            return Ok(());
        }
        match what {
            Typing::Rule => self.set_rule(typed.trim().trim_matches(['"', '\''])),
            Typing::Open => self.open(&path),
            Typing::Save => self.save_or_ask(path),
        }
    }

    fn set_rule(&mut self, rule: &str) -> Result<()> {
        let mut pattern = self.pattern().clone();
        pattern.set_rule(rule)?;
        self.session.edit(pattern);
        Ok(())
    }
}
