//! The explorer's questions: a line to type, yes or no, or a pattern to pick.

use std::io;
use std::path::{Path, PathBuf};

use patterns::Format;
use patterns::catalogue::ENTRIES;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use text::{Text, tr};

use super::Explorer;
use crate::terminal;

pub(super) enum Dialog {
    Typing(Typing, String),
    Question(Question),
    /// With the catalogue's entry under the cursor.
    Picking(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Typing {
    Rule,
    Open,
    Save,
}

pub(super) enum Question {
    Quit,
    Open,
    Overwrite(PathBuf),
}

impl Dialog {
    pub fn prompt(&self) -> String {
        match self {
            Self::Typing(Typing::Rule, typed) => tr!(
                "Rule, such as B36/S23 or B3/S23:T40,30: {typed}_",
                "Règle, comme B36/S23 ou B3/S23:T40,30 : {typed}_"
            ),
            Self::Typing(Typing::Open, typed) => {
                tr!("Open a file or a pattern: {typed}_", "Ouvrir un fichier ou un motif : {typed}_")
            }
            Self::Typing(Typing::Save, typed) => {
                tr!("Save as (.rle, .cells, .mc): {typed}_", "Enregistrer sous (.rle, .cells, .mc) : {typed}_")
            }
            Self::Question(Question::Quit) => tr!(
                "Your drawing is not saved. Quit anyway?",
                "Votre dessin n'est pas enregistré. Quitter quand même ?"
            ),
            Self::Question(Question::Open) => tr!(
                "Your drawing is not saved. Open another anyway?",
                "Votre dessin n'est pas enregistré. En ouvrir un autre quand même ?"
            ),
            Self::Question(Question::Overwrite(path)) => {
                tr!("{} exists. Replace it?", "{} existe déjà. Le remplacer ?", path.display())
            }
            Self::Picking(_) => tr!("Pick a pattern to stamp.", "Choisissez un motif à poser."),
        }
    }

    pub fn keys(&self) -> &'static [(Text, Text)] {
        const CANCEL: (Text, Text) = (Text("esc", "échap"), Text("cancel", "annuler"));
        const ACCEPT: (Text, Text) = (Text("enter", "entrée"), Text("accept", "valider"));
        match self {
            Self::Typing(..) => &[ACCEPT, CANCEL],
            Self::Question(_) => &[
                (Text("y", "o"), Text("yes", "oui")),
                (Text("n", "n"), Text("no", "non")),
                (Text("s", "s"), Text("save as", "enregistrer sous")),
            ],
            Self::Picking(_) => &[(Text("↑ ↓", "↑ ↓"), Text("or a first letter", "ou une initiale")), ACCEPT, CANCEL],
        }
    }
}

impl Explorer {
    /// Returns whether to go on.
    pub(super) fn answer(&mut self, dialog: Dialog, key: KeyEvent) -> bool {
        // A second Ctrl-C answers the question that the first one raised.
        if terminal::is_interrupt(key) {
            self.dialog = Some(Dialog::Question(Question::Quit));
            return self.session.is_unsaved && !matches!(dialog, Dialog::Question(Question::Quit));
        }
        let (count, typing) = (ENTRIES.len(), |what| Some(Dialog::Typing(what, String::new())));
        let mut result = Ok(());
        self.dialog = match (dialog, key.code) {
            (_, KeyCode::Esc) | (Dialog::Question(_), KeyCode::Char('n')) => None,
            (Dialog::Question(_), KeyCode::Char('s')) => typing(Typing::Save),
            (Dialog::Question(Question::Quit), KeyCode::Char('y' | 'o')) => return false,
            (Dialog::Question(Question::Open), KeyCode::Char('y' | 'o')) => typing(Typing::Open),
            (Dialog::Question(Question::Overwrite(path)), KeyCode::Char('y' | 'o')) => {
                result = self.save(&path);
                None
            }
            (Dialog::Typing(what, typed), KeyCode::Char(letter)) => {
                Some(Dialog::Typing(what, format!("{typed}{letter}")))
            }
            (Dialog::Typing(what, mut typed), KeyCode::Backspace) => {
                typed.pop();
                Some(Dialog::Typing(what, typed))
            }
            (Dialog::Typing(what, typed), KeyCode::Enter) => {
                result = self.accept(what, typed.trim().trim_matches(['"', '\'']));
                self.dialog.take()
            }
            (Dialog::Picking(index), KeyCode::Up) => Some(Dialog::Picking((index + count - 1) % count)),
            (Dialog::Picking(index), KeyCode::Down) => Some(Dialog::Picking((index + 1) % count)),
            (Dialog::Picking(index), KeyCode::Char(letter)) => {
                let next = (1..=count)
                    .map(|step| (index + step) % count)
                    .find(|&next| text::fold(ENTRIES[next].title.get()).starts_with(letter));
                Some(Dialog::Picking(next.unwrap_or(index)))
            }
            (Dialog::Picking(index), KeyCode::Enter) => {
                let cells = ENTRIES[index].pattern().cells;
                self.stamp = cells.bounds().map(|bounds| cells.points(bounds));
                None
            }
            (dialog, _) => Some(dialog),
        };
        if let Err(error) = result {
            self.message = error.to_string();
        }
        true
    }

    fn accept(&mut self, what: Typing, typed: &str) -> io::Result<()> {
        // No shell stands between the keys and the path.
        let path = typed
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map_or(PathBuf::from(typed), |(rest, home)| home.join(rest));
        match what {
            // Standard input is the keyboard here.
            _ if typed.is_empty() || typed == "-" => {}
            Typing::Rule => {
                let mut pattern = self.session.now.pattern.clone();
                pattern.set_rule(typed)?;
                self.session.edit(pattern, false);
            }
            Typing::Open => {
                let loaded = patterns::open(&path)?;
                self.session.edit(loaded.pattern, true);
                (self.message, self.wants_fit, self.session.is_unsaved) = (loaded.warnings.join(" "), true, false);
            }
            Typing::Save => {
                let path = if path.extension().is_none() { path.with_extension("rle") } else { path };
                if path.exists() {
                    self.dialog = Some(Dialog::Question(Question::Overwrite(path)))
                } else {
                    self.save(&path)?
                }
            }
        }
        Ok(())
    }

    fn save(&mut self, path: &Path) -> io::Result<()> {
        crate::pictures::extension(path, &["rle", "cells", "mc"])?;
        let warning = crate::run::save(&self.session.now.pattern, Format::of(path).unwrap_or(Format::Rle), path)?;
        self.message =
            tr!("Saved {}. {}", "{} est enregistré. {}", path.display(), warning.as_deref().unwrap_or_default());
        self.session.is_unsaved = false;
        Ok(())
    }
}
