//! `overrides.toml`, the instructor's own decisions. Grading creates it once, and then only reads it.

mod decided;
mod ledger;
mod migration;
mod mismatch;
mod mistakes;
mod scope;
mod section;
mod stale;

use std::collections::HashMap;
use std::ops::Range;

use checks::{FileError, TomlFile, Weights};
use text::{fold, tr};

pub use self::decided::Override;
pub use self::ledger::Ledger;
pub use self::mismatch::Mismatch;
pub use self::mistakes::{ByMistake, MISTAKES};
pub use self::scope::Scope;
use self::section::Reader;
pub use self::stale::Stale;
use crate::roster::Identified;

pub const FILE: &str = "overrides.toml";

/// The key, at the top of the file, that says whether a student in no group owes only one exercise.
pub const ALONE: &str = "alone";

pub struct Overrides {
    pub alone: Option<bool>,
    pub mistakes: ByMistake,
    /// The section of each entry.
    pub sections: Vec<Section>,
}

/// The section of one submission. It is empty if the file has none.
#[derive(Clone, Default)]
pub struct Section {
    /// Its title as it is typed, and where that is in the file.
    pub title: Option<(String, Range<usize>)>,
    pub decided: Override,
}

impl Section {
    pub fn refuse(&self, file: &TomlFile, mismatch: &Mismatch) -> FileError {
        let span = self.title.as_ref().map_or(0..0, |(_, span)| span.clone());
        file.error_at(span, mismatch.advice())
    }
}

pub fn read(
    file: &TomlFile,
    entries: &[Identified],
    weights: &Weights,
) -> Result<Overrides, FileError> {
    let mut by_title: HashMap<String, usize> = HashMap::new();
    for (index, entry) in entries.iter().enumerate() {
        // A numbered name still counts once its namesake has gone.
        by_title.extend(
            entry
                .number()
                .map(|number| (fold(&format!("{} ({number})", entry.given_name)), index)),
        );
        by_title.insert(fold(&entry.id), index);
    }
    by_title.extend(
        entries
            .iter()
            .enumerate()
            .map(|(index, entry)| (fold(entry.name()), index)),
    );
    let by_id: HashMap<&str, usize> = entries
        .iter()
        .enumerate()
        .map(|(index, entry)| (entry.id.as_str(), index))
        .collect();

    let mut sections = vec![Section::default(); entries.len()];
    let mut alone = None;
    let mut mistakes = ByMistake::new();
    for (title, value) in file.contents()? {
        if title.get_ref() == MISTAKES {
            mistakes = mistakes::read(file, file.section(&value)?)?;
            continue;
        }
        if title.get_ref() == ALONE && !value.get_ref().is_table() {
            let advice = || tr!("Expected true or false here.", "Il faut ici true ou false.");
            let said = value.get_ref().as_bool();
            alone = Some(said.ok_or_else(|| file.error_at(value.span(), advice()))?);
            continue;
        }
        let section = Section {
            title: Some((title.get_ref().to_string(), title.span())),
            decided: Reader { file, weights }.section(value)?,
        };
        let index = match &section.decided.id {
            Some(id) => by_id.get(id.as_str()),
            None => by_title.get(&fold(title.get_ref())),
        };
        let Some(&index) = index else {
            let name = section.decided.id.as_deref().unwrap_or(title.get_ref());
            return Err(section.refuse(file, &Mismatch::no_submission(name, entries)));
        };
        if sections[index].title.is_some() {
            return Err(section.refuse(file, &Mismatch::TwoSections(entries[index].name())));
        }
        sections[index] = section;
    }
    Ok(Overrides {
        alone,
        mistakes,
        sections,
    })
}

/// The file as it is first written.
pub fn template() -> String {
    tr!(
        "# Your decisions, one section for each submission. `cargo classroom review` writes here too,
# and keeps your comments. Grading again only reads this file.
format = 1
# alone = true                  # a student in no group owes one exercise (false: the whole lab)

# [\"Groupe 1\"]                  # its name in the table
# neighbours.pseudocode = 1.5   # the points of one step
# reviewed = true               # accept the provisional mark
# mark = 15                     # or set the whole mark
# penalty = 2                   # take points off, for lateness say
# students.\"Étudiant 1\" = 14    # one student's own mark
# same_mark = true              # everybody gets the group's mark, whatever they signed
# use = \"submission.zip\"        # which of several versions to judge
# comment = \"Well explained.\"   # goes into the feedback
",
        "# Vos décisions, une section par rendu. `cargo classroom review` y écrit aussi, en gardant vos
# commentaires. Une nouvelle notation ne fait que lire ce fichier.
format = 1
# alone = true                  # un étudiant sans groupe doit un seul exercice (false : tout le TP)

# [\"Groupe 1\"]                  # son nom dans le tableau
# neighbours.pseudocode = 1.5   # les points d'une étape
# reviewed = true               # accepter la note provisoire
# mark = 15                     # ou fixer toute la note
# penalty = 2                   # retirer des points, pour un retard par exemple
# students.\"Étudiant 1\" = 14    # la note individuelle d'un étudiant
# same_mark = true              # chacun a la note du groupe, quoi qu'il ait signé
# use = \"submission.zip\"        # la version à évaluer, s'il y en a plusieurs
# comment = \"Bien expliqué.\"    # repris dans le retour aux étudiants
"
    )
}
