//! Says whose each file is.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use text::tr;

use super::archive::Format;
use super::found::{Found, What, name_of};
use super::layout::Layout;
use super::naming::{is_generic, stem};
use super::platform::Label;
use super::submission::{Platform, Sender};

/// All that one student or group handed in, with paths from its own top.
#[derive(Default)]
pub(super) struct Heap {
    pub name: String,
    pub sender: Option<Sender>,
    pub is_late: bool,
    pub found: Vec<Found>,
}

/// The heaps, and a remark on each thing at the top of a class that went to none.
pub(super) fn split(top: &Path, found: Vec<Found>) -> (Vec<Heap>, Vec<String>) {
    let top_name = name_of(top);
    if top.is_dir()
        && found
            .iter()
            .all(|found| matches!(found.what, What::Ignored(_)))
    {
        return Default::default();
    }
    if let Some(label) = Label::moodle(&top_name) {
        let mut heap = Owner::from_label(label).heap;
        heap.found = found;
        return (vec![heap], Vec::new());
    }
    match Layout::of(&found) {
        Layout::Class { wrappers, platform } => split_class(found, &wrappers, platform),
        Layout::One { wrappers } => {
            // An archive's name is the submission's own. A folder's is more likely the class's, so
            // it is used only if nothing inside gives a better one.
            let inner_name = wrappers
                .iter()
                .find(|wrapper| top.is_dir() && !is_generic(wrapper));
            let (found, beside) = unwrap(found, &wrappers);
            let heap = Heap {
                name: stem(inner_name.unwrap_or(&top_name)).to_owned(),
                found,
                ..Heap::default()
            };
            (vec![heap], remarks(beside))
        }
    }
}

/// What is inside the wrappers, with paths from there, and the names of what is beside them.
fn unwrap(found: Vec<Found>, wrappers: &[String]) -> (Vec<Found>, BTreeSet<String>) {
    let mut inside = Vec::new();
    let mut beside = BTreeSet::new();
    for mut found in found {
        if wrappers.starts_with(&found.path) {
            continue;
        }
        if found.path.starts_with(wrappers) {
            found.path.drain(..wrappers.len());
            inside.push(found);
        } else {
            beside.insert(found.name());
        }
    }
    (inside, beside)
}

fn remarks(passed_over: BTreeSet<String>) -> Vec<String> {
    let remark = |name| {
        tr!(
            "{name} was passed over: it does not look like a submission.",
            "{name} a été laissé de côté : cela ne ressemble pas à un rendu."
        )
    };
    passed_over.into_iter().map(remark).collect()
}

fn split_class(
    found: Vec<Found>,
    wrappers: &[String],
    platform: Option<Platform>,
) -> (Vec<Heap>, Vec<String>) {
    let (found, mut passed_over) = unwrap(found, wrappers);
    let mut heaps: BTreeMap<String, Heap> = BTreeMap::new();
    for mut found in found {
        let Some(owner) = Owner::of(&found, platform) else {
            passed_over.insert(found.name());
            continue;
        };
        match owner.file {
            Some(file) => found.path[0] = file,
            None if found.path.len() > 1 => drop(found.path.remove(0)),
            None => {}
        }
        let is_late = owner.heap.is_late;
        let heap = heaps.entry(owner.key).or_insert(owner.heap);
        heap.is_late |= is_late;
        heap.found.push(found);
    }
    (heaps.into_values().collect(), remarks(passed_over))
}

/// The student or group that a file or folder at the top of a class belongs to. Files whose owners
/// have the same key go to the same heap.
struct Owner {
    key: String,
    /// The heap to start if this is the owner's first file.
    heap: Heap,
    /// The name to keep for the entry in its heap, when it is a file rather than a folder.
    file: Option<String>,
}

impl Owner {
    fn of(found: &Found, platform: Option<Platform>) -> Option<Self> {
        let name = &found.path[0];
        if let Some(label) = Label::read(name)
            && Some(label.sender.platform) == platform
        {
            return Some(Self::from_label(label));
        }
        let is_at_the_top = found.path.len() == 1;
        if is_at_the_top && matches!(found.what, What::Ignored(_)) {
            return None;
        }
        if !is_at_the_top || matches!(found.what, What::Folder) || Format::of(name).is_some() {
            return Some(Self::of_folder(name));
        }
        // A platform names every file that a student sent.
        let is_instructors = platform.is_some() && found.what.candidates().is_empty();
        (!is_instructors && !found.is_note()).then(|| Self::of_file(name))
    }

    fn from_label(label: Label) -> Self {
        Self {
            key: label.key(),
            file: (!label.file.is_empty()).then(|| label.file.to_owned()),
            heap: Heap {
                name: label.sender.name.clone(),
                sender: Some(label.sender),
                is_late: label.is_late,
                found: Vec::new(),
            },
        }
    }

    /// The owner of a loose file. The key is the file's stem, so that a student's `.rs` and `.txt`
    /// go to the same heap.
    fn of_file(file: &str) -> Self {
        Self {
            key: format!("{}/", stem(file)),
            heap: Heap::named(stem(file)),
            file: Some(file.to_owned()),
        }
    }

    fn of_folder(folder: &str) -> Self {
        let is_archive = Format::of(folder).is_some();
        Self {
            key: folder.to_owned(),
            heap: Heap::named(if is_archive { stem(folder) } else { folder }),
            file: None,
        }
    }
}

impl Heap {
    fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }
}
