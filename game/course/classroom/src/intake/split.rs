//! Decides whether what was found is one submission or a class, and whose each file is.

use std::collections::BTreeMap;
use std::path::Path;

use text::fold;

use super::archive::Format;
use super::moodle::Sender;
use super::recognise::exercise_named;
use super::scan::{Found, What, part_name};

/// All that one student or group handed in, with paths from its own top.
pub(super) struct Heap {
    pub name: String,
    pub sender: Option<Sender>,
    pub found: Vec<Found>,
}

pub(super) fn split(top: &Path, mut found: Vec<Found>) -> Vec<Heap> {
    let top_name = std::path::absolute(top)
        .ok()
        .and_then(|top| Some(part_name(&top.file_name()?.to_string_lossy())))
        .unwrap_or_default();
    // A folder around a lone submission is likely the class's. An archive is the submission's own.
    let (mut name, mut is_named) = (top_name.clone(), !top.is_dir());
    loop {
        if found.is_empty() && !is_named {
            return Vec::new();
        }
        if found.is_empty() || is_one_submission(&found) || (Sender::read(&top_name).is_some()) {
            let sender = Sender::read(&top_name).map(|(sender, _)| sender);
            return vec![Heap {
                name: sender.as_ref().map_or(stem(&name), |sender| &sender.name).to_owned(),
                sender,
                found,
            }];
        }
        let first = found[0].path[0].clone();
        let is_wrapper =
            found.iter().all(|found| found.path[0] == first) && found.iter().any(|found| found.path.len() > 1);
        if !is_wrapper
            || Sender::read(&first).is_some()
            || found.iter().any(|found| found.path.len() == 1 && matches!(found.what, What::Unread(_)))
        {
            return class(found);
        }
        if !is_named && !is_generic(&first) {
            (name, is_named) = (first, true);
        }
        found.retain_mut(|found| {
            found.path.remove(0);
            !found.path.is_empty()
        });
    }
}

fn is_one_submission(found: &[Found]) -> bool {
    let names = || found.iter().map(|found| found.path[0].as_str());
    let is_workspace =
        names().any(|name| exercise_named(name).is_some() || ["Cargo.toml", "group.toml", "src"].contains(&name));
    let is_few_files = found.iter().all(|found| found.path.len() == 1 && !matches!(found.what, What::Folder))
        && names().any(is_generic);
    (is_workspace || is_few_files) && names().all(|name| Sender::read(name).is_none())
}

/// A name that says what a file is, rather than whose.
fn is_generic(name: &str) -> bool {
    let name = fold(stem(name));
    exercise_named(&name).is_some() || ["lib", "main", "pseudocode", "submission"].contains(&name.as_str())
}

fn class(found: Vec<Found>) -> Vec<Heap> {
    let mut heaps = BTreeMap::<String, Heap>::new();
    for Found { mut path, what } in found {
        let first = path.remove(0);
        let is_file = path.is_empty() && !matches!(what, What::Folder) && Format::of(&first).is_none();
        let (key, name, sender, file) = match Sender::read(&first) {
            Some((sender, file)) => {
                (format!("{}/{}", sender.name, sender.number), sender.name.clone(), Some(sender), file)
            }
            // The instructor's own notes.
            None if is_file && matches!(what, What::Other) => continue,
            // A student's two files share their stem.
            None if is_file => (format!("{}/", stem(&first)), stem(&first).to_owned(), None, first.as_str()),
            None => {
                (first.clone(), if Format::of(&first).is_some() { stem(&first) } else { &first }.to_owned(), None, "")
            }
        };
        if !file.is_empty() || path.is_empty() {
            path.insert(0, if file.is_empty() { &first } else { file }.to_owned());
        }
        heaps.entry(key).or_insert(Heap { name, sender, found: Vec::new() }).found.push(Found { path, what });
    }
    heaps.into_values().collect()
}

fn stem(mut name: &str) -> &str {
    let endings = ["zip", "gz", "tgz", "tar", "rar", "7z", "txt", "rs", "algo", "pdf", "docx", "odt"];
    while let Some((start, _)) =
        name.rsplit_once('.').filter(|(start, end)| !start.is_empty() && endings.contains(&end.to_lowercase().as_str()))
    {
        name = start;
    }
    name
}
