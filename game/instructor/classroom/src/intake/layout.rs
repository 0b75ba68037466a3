//! Decides whether what was found is one submission or a class, and under which folders it lies.

use std::collections::{BTreeMap, BTreeSet};

use group::Record;
use text::fold;

use super::archive::Format;
use super::found::{Found, What};
use super::ignore::Spared;
use super::naming::{exercise_named, is_generic, stem};
use super::platform::{Label, platform_of};
use super::submission::Platform;

pub(super) enum Layout {
    /// One submission, inside these folders.
    One { wrappers: Vec<String> },
    /// A class, inside these folders. Stray files may lie beside them.
    Class {
        wrappers: Vec<String>,
        platform: Option<Platform>,
    },
}

/// A file, or a folder with all that is in it.
struct Child<'a> {
    name: &'a str,
    is_folder: bool,
    found: Vec<&'a Found>,
}

/// The entries of one folder, without the ignored ones.
struct Level<'a> {
    depth: usize,
    entries: Vec<Child<'a>>,
}

impl Layout {
    pub fn of(found: &[Found]) -> Self {
        let found: Vec<&Found> = found.iter().collect();
        let top = Level::new(&found, 0);
        top.class(false).unwrap_or_else(|| Self::One {
            wrappers: top.wrappers(),
        })
    }
}

/// The ignored files and folders that lie where a student's would.
pub(super) fn worth_opening(found: &[Found]) -> Spared {
    let class = match Layout::of(found) {
        Layout::Class { wrappers, .. } => Some(wrappers),
        Layout::One { .. } => None,
    };
    // With some of its students ignored, a class may pass for a mere wrapper.
    let mut folders = Vec::from_iter(class);
    let mut level = Level::new(&Vec::from_iter(found), 0);
    let mut path = Vec::new();
    while !level.has_own_answers() {
        folders.push(path.clone());
        let Some(only) = level.only_folder() else {
            break;
        };
        path.push(only.name.to_owned());
        level = level.inside(only);
    }
    let is_worth_opening = |found: &&Found| match found.path.split_last() {
        Some((name, folder)) if matches!(found.what, What::Ignored(_)) => {
            !name.starts_with('.') && folders.iter().any(|known| known == folder)
        }
        _ => false,
    };
    let ignored = found.iter().filter(is_worth_opening);
    ignored.map(|found| found.path.clone()).collect()
}

impl<'a> Level<'a> {
    fn new(found: &[&'a Found], depth: usize) -> Self {
        let mut entries: BTreeMap<&str, Child> = BTreeMap::new();
        for &found in found {
            let is_below = found.path.len() > depth + 1;
            let Some(name) = found.path.get(depth) else {
                continue;
            };
            if !is_below && matches!(found.what, What::Ignored(_)) {
                continue;
            }
            let entry = entries.entry(name).or_insert(Child {
                name,
                is_folder: Format::of(name).is_some(),
                found: Vec::new(),
            });
            entry.is_folder |= is_below || matches!(found.what, What::Folder);
            entry.found.push(found);
        }
        Self {
            depth,
            entries: entries.into_values().collect(),
        }
    }

    fn inside(&self, entry: &Child<'a>) -> Self {
        Self::new(&entry.found, self.depth + 1)
    }

    /// The class at this level or under it. `is_claimed` says that a level above has the look of
    /// one submission, so that it takes more to make a class.
    fn class(&self, is_claimed: bool) -> Option<Layout> {
        let sent = self
            .entries
            .iter()
            .filter(|entry| !entry.is_note() || Label::read(entry.name).is_some());
        let names: Vec<&str> = sent.map(|entry| entry.name).collect();
        let platform = platform_of(&names);
        if platform.is_none()
            && let Some(folder) = self.only_folder()
        {
            let is_claimed =
                is_claimed || self.entries.len() > 1 || exercise_named(folder.name).is_some();
            let class = self.inside(folder).class(is_claimed);
            if class.is_some() || self.entries.len() == 1 {
                return class;
            }
        }
        let path = &self.entries.first()?.found[0].path;
        (platform.is_some() || self.has_several_owners(is_claimed)).then(|| Layout::Class {
            wrappers: path[..self.depth].to_vec(),
            platform,
        })
    }

    /// The one folder or archive, if it was read whole and no answer lies beside it.
    fn only_folder(&self) -> Option<&Child<'a>> {
        let mut holders = self
            .entries
            .iter()
            .filter(|entry| entry.is_folder || entry.has_answers());
        let only = holders.next()?;
        let is_own = |found: &&Found| found.path.len() == self.depth + 1;
        let is_damaged = only
            .found
            .iter()
            .any(|found| is_own(found) && found.what.unread().is_some());
        let holds_something = !only.found.iter().all(is_own);
        (holders.next().is_none() && holds_something && !is_damaged).then_some(only)
    }

    /// Whether one submission's answers lie here. Beside those, `target` is what it seems.
    fn has_own_answers(&self) -> bool {
        let is_own = |entry: &Child| {
            let is_wrapper = self.only_folder().is_some()
                && exercise_named(entry.name).is_none()
                && entry.found.iter().all(|found| {
                    found.what.candidates().is_empty() || found.path.len() > self.depth + 2
                });
            !entry.is_folder || (is_generic(entry.name) && !is_wrapper)
        };
        self.entries
            .iter()
            .any(|entry| entry.has_answers() && is_own(entry))
    }

    /// The folders that hold all of one submission, and say nothing of it.
    fn wrappers(&self) -> Vec<String> {
        match self.only_folder() {
            Some(only)
                if self.entries.len() == 1
                    && exercise_named(only.name).is_none()
                    && only.name != "src" =>
            {
                [vec![only.name.to_owned()], self.inside(only).wrappers()].concat()
            }
            _ => Vec::new(),
        }
    }

    fn has_several_owners(&self, is_claimed: bool) -> bool {
        let work = self.entries.iter().filter(|entry| !entry.is_note());
        let (generic, named): (Vec<&Child>, Vec<&Child>) =
            work.partition(|entry| is_generic(entry.name));
        if self.has_strangers() {
            return true;
        }
        if generic.iter().any(|entry| entry.has_answers()) {
            // A workspace may hold a few drafts in folders of any name.
            let exercises = generic
                .iter()
                .filter(|entry| exercise_named(entry.name).is_some());
            return named.len() > exercises.count() && compete(&named);
        }
        let is_marked = self
            .entries
            .iter()
            .any(|entry| entry.name == "Cargo.toml" || entry.name == Record::FILE);
        if is_claimed || is_marked {
            let folders = named
                .iter()
                .filter(|entry| entry.is_folder && !self.is_a_members(entry));
            return compete(&named) || (!is_claimed && folders.count() > 1);
        }
        // With nothing but the instructor's notes, it is a class that nobody is in.
        !named.is_empty() || generic.is_empty()
    }

    /// Whether two folders have records with no student in common.
    fn has_strangers(&self) -> bool {
        let folders = self.entries.iter().filter(|entry| entry.is_folder);
        let mut groups = folders
            .map(Child::students)
            .filter(|students| !students.is_empty());
        groups
            .next()
            .is_some_and(|first| groups.any(|other| other.is_disjoint(&first)))
    }

    /// Whether a folder is named after a student of the record that lies beside it.
    fn is_a_members(&self, folder: &Child) -> bool {
        let name = fold(stem(folder.name));
        let records = self
            .entries
            .iter()
            .filter(|entry| entry.name == Record::FILE);
        records
            .flat_map(Child::students)
            .any(|student| student.contains(&name))
    }
}

/// Whether two entries of different names answer the same step, as one group's parts do not.
fn compete(entries: &[&Child]) -> bool {
    let mut answered = BTreeMap::new();
    entries.iter().any(|entry| {
        let owner = stem(entry.name);
        let mut candidates = entry.found.iter().flat_map(|found| found.what.candidates());
        candidates.any(|candidate| {
            *answered
                .entry((candidate.exercise, candidate.step))
                .or_insert(owner)
                != owner
        })
    })
}

impl Child<'_> {
    fn has_answers(&self) -> bool {
        self.found
            .iter()
            .any(|found| !found.what.candidates().is_empty())
    }

    fn is_note(&self) -> bool {
        !self.is_folder && self.found.iter().all(|found| found.is_note())
    }

    /// The folded names in its records.
    fn students(&self) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for found in &self.found {
            if let What::Record(bytes) = &found.what
                && let Ok(record) = Record::read(bytes)
            {
                names.extend(record.students().iter().map(|student| fold(&student.name)));
            }
        }
        names
    }
}
