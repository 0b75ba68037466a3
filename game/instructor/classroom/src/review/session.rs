//! A review in progress. Each request starts again from the files, which other tabs, another review, an
//! editor or a new grading may have changed.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, bail};
use text::{Language, Text, tr};

use super::decision::Decision;
use super::document::Document;
use super::page;
use super::views::View;
use crate::digest::Digest;
use crate::grade::class::Class;
use crate::grade::folder;
use crate::grade::graded::Graded;
use crate::grade::overrides::{self, Ledger};
use crate::grade::results::{self, Origin};
use crate::grade::settled::Settled;
use crate::grade::{overrides_bytes, overrides_file};
use crate::interrupt;

pub struct Session {
    out: PathBuf,
    class: Class,
    /// When the class that is in memory was written.
    class_date: Option<SystemTime>,
    history: Vec<Change>,
    /// The [version](Self::version) that the results were last written for.
    written: String,
    /// What the next page says of the instructor's files that had to make way.
    kept: Option<String>,
    /// What the next page says was just done, and the key of the card that it was done on.
    done: Option<(Text, String)>,
}

/// One decision, as it can be undone.
struct Change {
    /// The key of its card.
    item: String,
    before: Vec<u8>,
    ledger_before: Ledger,
    after: Vec<u8>,
}

impl Session {
    pub fn open(out: &Path) -> Result<Self> {
        let session = Self {
            out: out.to_owned(),
            class_date: date_of_class(out),
            class: Class::open(out)?,
            history: Vec::new(),
            written: String::new(),
            kept: None,
            done: None,
        };
        session
            .language()
            .apply(|| session.settle(&overrides_bytes(out)?, Ledger::open(out)))?;
        Ok(session)
    }

    pub fn language(&self) -> Language {
        self.class.language()
    }

    pub fn out(&self) -> &Path {
        &self.out
    }

    /// The page of a view, with the card of this key or else its first.
    pub fn page(&mut self, base: &str, view: View, key: &str) -> Result<String> {
        // A folder that cannot be written can still be looked at.
        let _lock = folder::lock(&self.out);
        let overrides = self.refresh()?;
        let settled = self.settle(&overrides, Ledger::open(&self.out))?;
        let warning = self.write_results(&overrides, &settled).err().map(|error| {
            tr!(
                "Your decisions are saved, but the results are not up to date. Mend this, then reload: {error}",
                "Vos décisions sont enregistrées, mais les résultats ne sont pas à jour. Réglez ceci, puis rechargez : {error}"
            )
        });
        let graded = Graded::new(&self.class, &settled);
        let done = self
            .done
            .take()
            .map(|(verb, key)| page::what_was_done(&graded, verb, &key));
        let frame = page::Frame {
            base,
            version: self.version(&overrides),
            can_undo: self
                .history
                .last()
                .is_some_and(|last| last.after == overrides),
            warning: warning.or(self.kept.take()),
            done,
        };
        page::html(&graded, frame, (view, key), &self.out)
    }

    /// Saves a decision that was made on the page of this `version`.
    pub fn decide(&mut self, version: &str, decision: &Decision) -> Result<()> {
        let _lock = folder::lock(&self.out)?;
        let before = self.unchanged_overrides(version)?;
        let settled = self.settle(&before, Ledger::open(&self.out))?;
        let mut document = Document::new(&text::decode(&before), &settled)?;
        decision.apply(&Graded::new(&self.class, &settled), &mut document)?;
        let (after, ledger) = document.finish();
        let after = after.into_bytes();
        self.save(&after, ledger)?;
        // The ledger alone may change, when a decision that was set aside is made again.
        if self.version(&after) == version {
            self.done = Some((
                Text("Nothing changed", "Rien n'a changé"),
                decision.item.clone(),
            ));
            return Ok(());
        }
        let verb = if decision.for_all {
            Text(
                "Saved, with those like it",
                "Enregistré, avec ses semblables",
            )
        } else {
            Text("Saved", "Enregistré")
        };
        self.done = Some((verb, decision.item.clone()));
        self.history.push(Change {
            item: decision.item.clone(),
            before,
            ledger_before: settled.ledger,
            after,
        });
        Ok(())
    }

    /// Takes back the last decision, and gives the key of its card.
    pub fn undo(&mut self, version: &str) -> Result<String> {
        let _lock = folder::lock(&self.out)?;
        let present = self.unchanged_overrides(version)?;
        let Some(last) = self.history.last().filter(|last| last.after == present) else {
            bail!(tr!(
                "There is nothing to undo, or overrides.toml has been edited since.",
                "Il n'y a rien à annuler, ou overrides.toml a été modifié depuis."
            ));
        };
        let item = last.item.clone();
        self.save(&last.before.clone(), last.ledger_before.clone())?;
        self.history.pop();
        self.done = Some((Text("Undone", "Annulé"), item.clone()));
        Ok(item)
    }

    /// Writes the overrides, if they fit the class, and then the results. The decision is safe even if
    /// those cannot be written: the next page tries again, and says so.
    fn save(&mut self, overrides: &[u8], ledger: Ledger) -> Result<()> {
        let settled = self.settle(overrides, ledger)?;
        let signals = interrupt::hold_off();
        cli::write_whole(&self.out.join(overrides::FILE), overrides)?;
        cli::write_whole(
            &self.out.join(Ledger::FILE),
            &serde_json::to_vec(&settled.ledger)?,
        )?;
        drop(signals);
        let _ = self.write_results(overrides, &settled);
        Ok(())
    }

    fn write_results(&mut self, overrides: &[u8], settled: &Settled) -> Result<()> {
        if self.version(overrides) != self.written {
            let graded = Graded::new(&self.class, settled);
            if let Some(kept) = results::write(&self.out, &graded, Origin::Review)? {
                cli::note(text::printable(&kept));
                self.kept = Some(kept);
            }
            self.written = self.version(overrides);
        }
        Ok(())
    }

    fn settle(&self, overrides: &[u8], ledger: Ledger) -> Result<Settled> {
        Settled::new(&self.class, &overrides_file(&self.out, overrides), ledger)
    }

    /// Reads the class again if it has been graded again, and gives the present overrides.
    fn refresh(&mut self) -> Result<Vec<u8>> {
        let date = date_of_class(&self.out);
        if date != self.class_date {
            self.class = Class::open(&self.out)?;
            self.class_date = date;
            self.history.clear();
        }
        overrides_bytes(&self.out)
    }

    /// The overrides, unless anything has changed since the page of this `version` was shown.
    fn unchanged_overrides(&mut self, version: &str) -> Result<Vec<u8>> {
        let overrides = self.refresh()?;
        if self.version(&overrides) != version {
            bail!(tr!(
                "Nothing was saved: the class has changed since this page was shown, in another tab perhaps. Reload it.",
                "Rien n'a été enregistré : la classe a changé depuis l'affichage de cette page, peut-être dans un \
                 autre onglet. Rechargez-la."
            ));
        }
        Ok(overrides)
    }

    /// A fingerprint of all that a page shows.
    fn version(&self, overrides: &[u8]) -> String {
        Digest::of(overrides)
            .and(fs::read(self.out.join(Ledger::FILE)).unwrap_or_default())
            .and(format!("{:?}", self.class_date))
            .short()
    }
}

fn date_of_class(out: &Path) -> Option<SystemTime> {
    fs::metadata(out.join(Class::FILE)).ok()?.modified().ok()
}
