//! The paths that are typed into the explorer, where no shell helps.

use std::path::{self, PathBuf};
use std::{env, fs};

use patterns::catalogue::ENTRIES;

/// Of one folder.
const MOST_ENTRIES: usize = 10_000;

/// Without its quotes, and with its `~` expanded.
pub(super) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    if let Some(rest) = typed.strip_prefix("~/")
        && let Some(home) = env::home_dir()
    {
        return home.join(rest);
    }
    PathBuf::from(typed)
}

/// What the last part of a path can become, in order. A folder's name ends with a separator.
pub(super) fn candidates(typed: &str) -> Vec<String> {
    let (folder, start) = split(typed);
    let entries = fs::read_dir(typed_path(&format!("{folder}.")))
        .into_iter()
        .flatten();
    let mut names = Vec::new();
    for entry in entries.flatten().take(MOST_ENTRIES) {
        if let Ok(mut name) = entry.file_name().into_string()
            && name.starts_with(start)
            && (!name.starts_with('.') || !start.is_empty())
        {
            if entry.path().is_dir() {
                name.push(path::MAIN_SEPARATOR);
            }
            names.push(name);
        }
    }
    if folder.is_empty() && names.is_empty() && !start.is_empty() {
        let built_in = ENTRIES.iter().map(|entry| entry.name.to_owned());
        names.extend(built_in.filter(|name| name.starts_with(start)));
    }
    names.sort();
    names
}

/// With as much more as all the candidates agree on.
pub(super) fn completed(typed: &str) -> String {
    let names = candidates(typed);
    let (Some(first), Some(last)) = (names.first(), names.last()) else {
        return typed.to_owned();
    };
    let shared = first
        .chars()
        .zip(last.chars())
        .take_while(|(one, other)| one == other);
    let (folder, _) = split(typed);
    folder
        .chars()
        .chain(shared.map(|(letter, _)| letter))
        .collect()
}

/// After the last separator.
fn split(typed: &str) -> (&str, &str) {
    typed.split_at(typed.rfind(path::is_separator).map_or(0, |at| at + 1))
}
