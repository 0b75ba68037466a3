//! Patterns come in from a file or the clipboard, and go out to a file.

use std::path::{Path, PathBuf};

use anyhow::Result;
use patterns::{Format, Loaded};
use text::tr;

use super::completion::typed_path;
use super::dialog::{Dialog, Question};
use super::state::Explorer;
use crate::output::{self, Kinds};

const FORMATS: Kinds<Format> = Kinds(&[
    ("rle", Format::Rle),
    ("cells", Format::Cells),
    ("mc", Format::Macrocell),
]);

impl Explorer {
    pub(super) fn open(&mut self, path: &Path) -> Result<()> {
        self.take_in(patterns::open(path)?);
        self.session.is_unsaved = false;
        Ok(())
    }

    /// A pattern, or else a path, which is what a file dropped on a terminal gives.
    pub(super) fn paste(&mut self, text: &str) {
        self.message.clear();
        let path = typed_path(text);
        let pasted = if path.is_file() {
            patterns::open(&path).map_err(|error| error.to_string())
        } else {
            patterns::read(text.as_bytes())
                .map_err(|error| tr!("The pasted text: {error}", "Le texte collé : {error}"))
        };
        match pasted {
            Ok(pasted) => self.take_in(pasted),
            Err(message) => self.message = message,
        }
    }

    fn take_in(&mut self, loaded: Loaded) {
        self.start_over(loaded.pattern, loaded.label);
        if !loaded.warnings.is_empty() {
            self.message = loaded.warnings.join(" ");
        }
        self.tour.leave();
    }

    pub(super) fn save_or_ask(&mut self, mut path: PathBuf) -> Result<()> {
        if path.extension().is_none() {
            path.set_extension("rle");
        }
        if path.exists() {
            self.dialog = Some(Dialog::Question(Question::Overwrite(path)));
            return Ok(());
        }
        self.save(&path)
    }

    pub(super) fn save(&mut self, path: &Path) -> Result<()> {
        let output = FORMATS.output(path)?;
        let warning = output::save(self.pattern(), output.kind, &output)?.unwrap_or_default();
        let file = cli::show_path(path);
        self.message = tr!(
            "Saved {file}. {warning}",
            "{file} est enregistré. {warning}"
        );
        self.session.is_unsaved = false;
        Ok(())
    }
}
