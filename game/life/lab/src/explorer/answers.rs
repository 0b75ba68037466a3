//! What the keys do while a dialog is open.

use std::env;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Result;
use patterns::Format;
use patterns::catalogue::ENTRIES;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use text::tr;

use super::dialog::{Dialog, Question, Typing};
use super::state::Explorer;
use crate::output::{self, Kinds};
use crate::terminal;

const FORMATS: Kinds<Format> = Kinds(&[
    ("rle", Format::Rle),
    ("cells", Format::Cells),
    ("mc", Format::Macrocell),
]);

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
        match dialog {
            _ if key.code == KeyCode::Esc => {}
            Dialog::Question(question) => return self.reply(question, key.code),
            Dialog::Typing(what, typed) => self.type_in(what, typed, key.code),
            Dialog::Picking(index) => self.pick(index, key.code),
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
            KeyCode::Enter => {
                if let Err(error) = self.accept(what, &typed) {
                    self.message = error.to_string();
                }
                return;
            }
            KeyCode::Char(letter) => typed.push(letter),
            KeyCode::Backspace => {
                typed.pop();
            }
            _ => {}
        }
        self.dialog = Some(Dialog::Typing(what, typed));
    }

    fn pick(&mut self, index: usize, key: KeyCode) {
        let count = ENTRIES.len();
        let next = match key {
            KeyCode::Enter => {
                let cells = ENTRIES[index].pattern().cells;
                self.stamp = cells.bounds().map(|bounds| cells.points(bounds));
                return;
            }
            KeyCode::Up => (index + count - 1) % count,
            KeyCode::Down => (index + 1) % count,
            KeyCode::Char(letter) => next_with_initial(index, letter).unwrap_or(index),
            _ => index,
        };
        self.dialog = Some(Dialog::Picking(next));
    }

    fn accept(&mut self, what: Typing, typed: &str) -> Result<()> {
        let typed = typed.trim().trim_matches(['"', '\'']);
        // Standard input is the keyboard here.
        if typed.is_empty() || typed == "-" {
            return Ok(());
        }
        match what {
            Typing::Rule => self.set_rule(typed),
            Typing::Open => self.open(&typed_path(typed)),
            Typing::Save => self.save_or_ask(typed_path(typed)),
        }
    }

    fn set_rule(&mut self, rule: &str) -> Result<()> {
        let mut pattern = self.pattern().clone();
        pattern.set_rule(rule)?;
        self.session.edit(pattern);
        Ok(())
    }

    fn open(&mut self, path: &Path) -> Result<()> {
        let loaded = patterns::open(path)?;
        self.session.start_over(loaded.pattern);
        self.session.is_unsaved = false;
        self.message = loaded.warnings.join(" ");
        self.wants_fit = true;
        Ok(())
    }

    fn save_or_ask(&mut self, mut path: PathBuf) -> Result<()> {
        if path.extension().is_none() {
            path.set_extension("rle");
        }
        if path.exists() {
            self.dialog = Some(Dialog::Question(Question::Overwrite(path)));
            return Ok(());
        }
        self.save(&path)
    }

    fn save(&mut self, path: &Path) -> Result<()> {
        let format = FORMATS.output(path)?.kind;
        let warning = output::save(self.pattern(), format, path)?.unwrap_or_default();
        let file = cli::show_path(path);
        self.message = tr!(
            "Saved {file}. {warning}",
            "{file} est enregistré. {warning}"
        );
        self.session.is_unsaved = false;
        Ok(())
    }
}

/// The entry after `index` whose title starts with `letter`, going round the catalogue.
fn next_with_initial(index: usize, letter: char) -> Option<usize> {
    (index + 1..ENTRIES.len())
        .chain(0..=index)
        .find(|&next| text::fold(ENTRIES[next].title.get()).starts_with(letter))
}

/// No shell stands between the keys and the path, to expand its `~`.
fn typed_path(typed: &str) -> PathBuf {
    if let Some(rest) = typed.strip_prefix("~/")
        && let Some(home) = env::home_dir()
    {
        return home.join(rest);
    }
    PathBuf::from(typed)
}
