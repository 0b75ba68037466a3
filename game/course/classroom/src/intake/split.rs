//! Decides whether what was found is one submission or a class, and whose each file is.

use std::collections::BTreeMap;
use std::path::Path;

use text::fold;

use super::archive::Format;
use super::found::{Found, What, part_name};
use super::moodle::MoodleName;
use super::recognise::exercise_named;
use super::submission::Sender;

/// At the top of a folder, any of these makes it a workspace.
const WORKSPACE_NAMES: &[&str] = &["Cargo.toml", "group.toml", "src"];
/// Names that say what a file is, rather than whose.
const GENERIC_NAMES: &[&str] = &["lib", "main", "pseudocode", "submission"];
const ENDINGS: &[&str] = &[
    "zip", "gz", "tgz", "tar", "rar", "7z", "txt", "rs", "algo", "pdf", "docx", "odt",
];

/// All that one student or group handed in, with paths from its own top.
pub(super) struct Heap {
    pub name: String,
    pub sender: Option<Sender>,
    pub found: Vec<Found>,
}

pub(super) fn split(top: &Path, mut found: Vec<Found>) -> Vec<Heap> {
    let top_name = name_of(top);
    // The name of a lone submission. An archive's name is the submission's own. A folder's is more
    // likely the class's, so it is used only if nothing inside gives a better one.
    let mut own_name = if top.is_dir() {
        None
    } else {
        Some(top_name.clone())
    };
    if found.is_empty() && own_name.is_none() {
        return Vec::new();
    }
    if let Some(MoodleName { sender, .. }) = MoodleName::read(&top_name) {
        return vec![Heap {
            name: sender.name.clone(),
            sender: Some(sender),
            found,
        }];
    }

    while !found.is_empty() && !is_one_submission(&found) {
        let Some(wrapper) = wrapper_of(&found) else {
            return split_class(found);
        };
        if own_name.is_none() && !is_generic(&wrapper) {
            own_name = Some(wrapper);
        }
        found.retain_mut(|found| {
            found.path.remove(0);
            !found.path.is_empty()
        });
    }
    let name = stem(&own_name.unwrap_or(top_name)).to_owned();
    vec![Heap {
        name,
        sender: None,
        found,
    }]
}

fn name_of(top: &Path) -> String {
    let absolute = std::path::absolute(top).unwrap_or_default();
    part_name(&absolute.file_name().unwrap_or_default().to_string_lossy())
}

fn is_one_submission(found: &[Found]) -> bool {
    let top_names = || found.iter().map(|found| found.path[0].as_str());
    if top_names().any(|name| MoodleName::read(name).is_some()) {
        return false;
    }
    let is_workspace =
        top_names().any(|name| exercise_named(name).is_some() || WORKSPACE_NAMES.contains(&name));
    let has_only_files = found
        .iter()
        .all(|found| found.path.len() == 1 && !matches!(found.what, What::Folder));
    is_workspace || (has_only_files && top_names().any(is_generic))
}

/// The one folder or archive that holds everything, if there is one and it says nothing of its own.
fn wrapper_of(found: &[Found]) -> Option<String> {
    let first = &found[0].path[0];
    let holds_everything = found.iter().all(|found| found.path[0] == *first);
    let holds_something = found.iter().any(|found| found.path.len() > 1);
    let is_damaged = found
        .iter()
        .any(|found| found.path.len() == 1 && found.what.unread().is_some());
    let is_moodles = MoodleName::read(first).is_some();
    (holds_everything && holds_something && !is_damaged && !is_moodles).then(|| first.clone())
}

fn is_generic(name: &str) -> bool {
    let name = fold(stem(name));
    exercise_named(&name).is_some() || GENERIC_NAMES.contains(&name.as_str())
}

/// The student or group that a file or folder at the top of a class belongs to. Files whose owners
/// have the same key go to the same heap.
struct Owner {
    key: String,
    name: String,
    sender: Option<Sender>,
    /// The name to keep for the entry in its heap, when it is a file rather than a folder.
    file: Option<String>,
}

fn split_class(found: Vec<Found>) -> Vec<Heap> {
    let mut heaps: BTreeMap<String, Heap> = BTreeMap::new();
    for Found { mut path, what } in found {
        let top_name = path.remove(0);
        let is_loose_file =
            path.is_empty() && !matches!(what, What::Folder) && Format::of(&top_name).is_none();
        let is_instructors_note = is_loose_file && matches!(what, What::Other | What::Weights(_));
        let owner = match MoodleName::read(&top_name) {
            Some(moodle) => Owner::from_moodle(moodle),
            None if is_instructors_note => continue,
            None if is_loose_file => Owner::of_file(&top_name),
            None => Owner::of_folder(&top_name),
        };
        match owner.file {
            Some(file) => path.insert(0, file),
            None if path.is_empty() => path.push(top_name),
            None => {}
        }
        let heap = heaps.entry(owner.key).or_insert(Heap {
            name: owner.name,
            sender: owner.sender,
            found: Vec::new(),
        });
        heap.found.push(Found { path, what });
    }
    heaps.into_values().collect()
}

impl Owner {
    fn from_moodle(MoodleName { sender, file }: MoodleName) -> Self {
        Self {
            key: format!("{}/{}", sender.name, sender.number),
            name: sender.name.clone(),
            sender: Some(sender),
            file: if file.is_empty() {
                None
            } else {
                Some(file.to_owned())
            },
        }
    }

    /// The owner of a loose file. The key is the file's stem, so that a student's `.rs` and `.txt`
    /// go to the same heap.
    fn of_file(file: &str) -> Self {
        let name = stem(file).to_owned();
        Self {
            key: format!("{name}/"),
            name,
            sender: None,
            file: Some(file.to_owned()),
        }
    }

    fn of_folder(folder: &str) -> Self {
        let name = if Format::of(folder).is_some() {
            stem(folder)
        } else {
            folder
        };
        Self {
            key: folder.to_owned(),
            name: name.to_owned(),
            sender: None,
            file: None,
        }
    }
}

/// A name without any of the endings that we know.
fn stem(mut name: &str) -> &str {
    while let Some((start, ending)) = name.rsplit_once('.')
        && !start.is_empty()
        && ENDINGS.contains(&ending.to_lowercase().as_str())
    {
        name = start;
    }
    name
}
