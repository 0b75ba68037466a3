//! `overrides.toml`, the instructor's own decisions. Grading creates it once, and then only reads it.

mod binding;
mod mismatch;
mod section;

use std::collections::HashMap;
use std::ops::Range;

use checks::{FileError, TomlFile, Weights};
use text::{fold, tr};

pub use self::binding::{Ledger, Scope, Stale};
pub use self::mismatch::Mismatch;
pub use self::section::Override;
use self::section::Reader;
use crate::roster::Entry;

pub const FILE: &str = "overrides.toml";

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

/// The section of each entry.
pub fn read(
    file: &TomlFile,
    entries: &[Entry],
    weights: &Weights,
) -> Result<Vec<Section>, FileError> {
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
    for (title, value) in file.contents()? {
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
    Ok(sections)
}

/// The file as it is first written.
pub fn template() -> String {
    tr!(
        "# Your decisions, one section for each submission. `cargo classroom review` writes here too,
# and keeps your comments. Grading again only reads this file.
format = 1

# [\"Groupe 1\"]                  # its name in the table
# neighbours.pseudocode = 1.5   # the points of one step
# reviewed = true               # accept the provisional mark
# mark = 15                     # or set the whole mark
# penalty = 2                   # take points off, for lateness say
# students.\"Étudiant 1\" = 14    # one student's own mark
# alone = false                 # a group's work, though it has one exercise
# use = \"submission.zip\"        # which of several versions to judge
# comment = \"Well explained.\"   # goes into the feedback
",
        "# Vos décisions, une section par rendu. `cargo classroom review` y écrit aussi, en gardant vos
# commentaires. Une nouvelle notation ne fait que lire ce fichier.
format = 1

# [\"Groupe 1\"]                  # son nom dans le tableau
# neighbours.pseudocode = 1.5   # les points d'une étape
# reviewed = true               # accepter la note provisoire
# mark = 15                     # ou fixer toute la note
# penalty = 2                   # retirer des points, pour un retard par exemple
# students.\"Étudiant 1\" = 14    # la note individuelle d'un étudiant
# alone = false                 # un travail de groupe, malgré un seul exercice
# use = \"submission.zip\"        # la version à évaluer, s'il y en a plusieurs
# comment = \"Bien expliqué.\"    # repris dans le retour aux étudiants
"
    )
}
