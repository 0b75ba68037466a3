//! What is not judged, because of its name.

use std::collections::BTreeSet;

use checks::{Subject, Weights};

use super::found::{Found, What};
use super::naming::exercise_named;
use super::paths::ends_with;

/// What systems leave behind. It is nobody's work, wherever it is.
const LITTER: &[&str] = &[
    "__MACOSX",
    ".DS_Store",
    ".git",
    "Thumbs.db",
    "desktop.ini",
    "pax_global_header",
];
const BUILD_FOLDERS: &[&str] = &["target", "vendor"];
/// The folders of a handout's `game/` that hold no answer.
const MACHINERY: &[&str] = &["base", "console", "course", "life", "patterns", "tests"];

/// Paths that are opened whatever their name.
pub(super) type Spared = BTreeSet<Vec<String>>;

pub(super) fn is_litter(part: &str) -> bool {
    LITTER.contains(&part) || part.starts_with("._") || part.starts_with("~$")
}

/// The start of `path` that is ignored, if any. `path[0]` is what the instructor named, which never
/// is, and `spared` has paths from there.
pub(super) fn ignored_part<'a>(path: &'a [String], spared: &Spared) -> Option<&'a [String]> {
    let is_a_setting = |name| ends_with(path, &["game", "course", name]);
    let leads_to_settings = ends_with(path, &["game", "course"])
        || is_a_setting(Weights::NAME)
        || is_a_setting(Subject::NAME);
    let last = (1..path.len()).find(|&at| {
        let is_given = is_given_folder(&path[at - 1], &path[at]) && !leads_to_settings;
        (is_junk(&path[at]) || is_given) && !spared.contains(&path[1..=at])
    })?;
    Some(&path[..=last])
}

/// Whether this ignored folder comes with a handout, and so has thousands of files of code.
pub(super) fn is_given_code(ignored: &[String]) -> bool {
    match ignored {
        [.., last] if last == "vendor" => true,
        [.., outer, inner] => outer == "game" && is_given_folder(outer, inner),
        _ => false,
    }
}

fn is_junk(part: &str) -> bool {
    is_litter(part) || part.starts_with('.') || part.ends_with('~') || BUILD_FOLDERS.contains(&part)
}

fn is_given_folder(outer: &str, inner: &str) -> bool {
    match (outer, inner) {
        ("game", _) => MACHINERY.contains(&inner),
        (_, "tests") => exercise_named(outer).is_some(),
        _ => false,
    }
}

/// Puts back as ignored each spared path that turned out to hold no work, such as a real `target/`.
pub(super) fn ignore_again_if_empty(found: &mut Vec<Found>, spared: &Spared) {
    for path in spared {
        let holds_work = found.iter().any(|found| {
            let is_work = matches!(found.what, What::Answers { .. } | What::Attachment(_));
            is_work && found.path.starts_with(path)
        });
        if !holds_work {
            found.retain(|found| !found.path.starts_with(path));
            found.push(Found {
                path: path.clone(),
                what: What::Ignored(Vec::new()),
            });
        }
    }
}
