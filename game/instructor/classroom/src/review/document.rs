//! Edits `overrides.toml`, and keeps the instructor's own comments and layout.

use anyhow::{Context, Result};
use text::{printable, tr};
use toml_edit::{Decor, DocumentMut, Item, RawString, Table, TableLike, Value};

use crate::grade::overrides::{ALONE, Ledger, MISTAKES, Scope};
use crate::grade::settled::Settled;

pub struct Document<'a> {
    toml: DocumentMut,
    ledger: Ledger,
    settled: &'a Settled,
}

impl<'a> Document<'a> {
    /// `settled` must have been made from this same text.
    pub fn new(text: &str, settled: &'a Settled) -> Result<Self> {
        Ok(Self {
            toml: text.parse()?,
            ledger: settled.ledger.clone(),
            settled,
        })
    }

    /// Sets a key in the section of the submission at `index`, or with `None` takes it out.
    pub fn set(&mut self, index: usize, path: &[&str], value: Option<Value>) -> Result<()> {
        let title = self.title(index);
        if value.is_some() && !self.toml.contains_key(&title) {
            self.add_section(&title, Some(&self.settled.entries[index].id));
        }
        self.set_in(&title, path, value)
    }

    /// The same, in the section of the mistakes.
    pub fn set_on_mistake(&mut self, path: &[&str], value: Option<Value>) -> Result<()> {
        if value.is_some() && !self.toml.contains_key(MISTAKES) {
            self.add_section(MISTAKES, None);
        }
        self.set_in(MISTAKES, path, value)
    }

    fn set_in(&mut self, title: &str, path: &[&str], value: Option<Value>) -> Result<()> {
        let (&key, parents) = path.split_last().context("an empty key")?;
        let Some(table) = self.table(title, parents, value.is_some()) else {
            return Ok(());
        };
        match (table.get_mut(key).and_then(Item::as_value_mut), value) {
            (Some(old), Some(mut new)) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            (None, Some(new)) => drop(table.insert(key, Item::Value(new))),
            (_, None) => {
                let above = table.key(key).map(|key| key.leaf_decor().clone());
                let removed = table.remove(key);
                let beside = removed.as_ref().and_then(Item::as_value).map(Value::decor);
                self.keep_comments(above.iter().chain(beside));
            }
        }
        Ok(())
    }

    /// Notes that what is now said in this scope is about the class as it is shown.
    pub fn renew(&mut self, index: usize, scope: Scope) {
        self.keep_stale(index, scope);
        self.ledger.renew(&self.settled.entries[index].id, scope);
    }

    /// Sets a decision that is one key.
    pub fn decide(
        &mut self,
        (index, scope): (usize, Scope),
        path: &[&str],
        value: Option<Value>,
    ) -> Result<()> {
        self.renew(index, scope);
        self.set(index, path, value)
    }

    /// Takes out what was said of a submission's people, if that is set aside. Any new word on them
    /// would otherwise bring it back.
    pub fn drop_stale_people(&mut self, index: usize) -> Result<()> {
        if self.keep_stale(index, Scope::People) {
            for key in ["participants", "replaces", "stray", ALONE] {
                self.set(index, &[key], None)?;
            }
        }
        Ok(())
    }

    /// The same for what was said of its mark.
    pub fn drop_stale_marks(&mut self, index: usize) -> Result<()> {
        if self.keep_stale(index, Scope::Whole) {
            for key in ["mark", "reviewed", "same_mark", "students"] {
                self.set(index, &[key], None)?;
            }
        }
        Ok(())
    }

    /// Copies to the end of the file, as a comment, a decision that is set aside and about to be replaced.
    /// It tells whether there is one.
    pub fn keep_stale(&mut self, index: usize, scope: Scope) -> bool {
        let Some(stale) = self.settled.decisions[index].stale(scope) else {
            return false;
        };
        let note = tr!(
            "Set aside, then replaced: {}, {}: {}",
            "Mis de côté, puis remplacé : {}, {} : {}",
            self.settled.entries[index].name(),
            scope.key(),
            stale.decision
        );
        let note = String::from_iter(printable(&note).lines().map(|line| format!("# {line}\n")));
        let ending = self.toml.trailing().as_str().unwrap_or_default();
        if !ending.contains(&note) {
            self.toml.set_trailing(format!("{ending}\n{note}"));
        }
        true
    }

    /// Sets `alone` for the whole class.
    pub fn set_alone(&mut self, owes_one_exercise: bool) {
        self.toml[ALONE] = toml_edit::value(owes_one_exercise);
    }

    pub fn finish(self) -> (String, Ledger) {
        (self.toml.to_string(), self.ledger)
    }

    /// A table in a section. With `creates`, what is missing on the way is added.
    fn table(&mut self, title: &str, path: &[&str], creates: bool) -> Option<&mut dyn TableLike> {
        let mut table = self.toml.get_mut(title)?.as_table_like_mut()?;
        for &key in path {
            if creates && !table.contains_key(key) {
                let mut dotted = Table::new();
                dotted.set_dotted(true);
                table.insert(key, Item::Table(dotted));
            }
            table = table.get_mut(key)?.as_table_like_mut()?;
        }
        Some(table)
    }

    /// The title that a submission's section has, or will have.
    fn title(&self, index: usize) -> String {
        if let Some((title, _)) = &self.settled.sections[index].title {
            return title.clone();
        }
        let entry = &self.settled.entries[index];
        let mut titles = self
            .settled
            .sections
            .iter()
            .filter_map(|section| section.title.as_ref());
        if ["format", ALONE, MISTAKES].contains(&entry.name())
            || titles.any(|(title, _)| title == entry.name())
        {
            format!("{} [{}]", entry.name(), entry.id)
        } else {
            entry.name().to_owned()
        }
    }

    /// Adds a section at the very end, after any comment that ends the file.
    fn add_section(&mut self, title: &str, id: Option<&str>) {
        let mut section = Table::new();
        let ending = self.toml.trailing().as_str().unwrap_or_default().trim_end();
        let gap = if ending.is_empty() { "\n" } else { "\n\n" };
        section.decor_mut().set_prefix(format!("{ending}{gap}"));
        self.toml.set_trailing("");
        // The id keeps the section with its submission if a namesake hands in later.
        if let Some(id) = id.filter(|id| *id != title) {
            section.insert("id", toml_edit::value(id));
        }
        self.toml.insert(title, Item::Table(section));
    }

    /// Puts at the end of the file the comments of a line that goes.
    fn keep_comments<'d>(&mut self, decors: impl Iterator<Item = &'d Decor>) {
        let mut ending = self.toml.trailing().as_str().unwrap_or_default().to_owned();
        for decor in decors {
            let texts = [decor.prefix(), decor.suffix()]
                .into_iter()
                .flatten()
                .filter_map(RawString::as_str);
            for comment in texts.filter(|text| text.contains('#')) {
                ending += &format!("\n{}\n", comment.trim());
            }
        }
        self.toml.set_trailing(ending);
    }
}
