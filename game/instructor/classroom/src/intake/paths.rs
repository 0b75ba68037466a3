//! Paths in what was handed in, as lists of their parts.

use super::platform::original_name;

const ARCHIVE_EXTENSIONS: &[&str] = &[
    "zip", "zipx", "7z", "rar", "tar", "tgz", "gz", "bz2", "xz", "zst",
];

pub(super) fn file_name(path: &[String]) -> String {
    original_name(path.last().map_or("", String::as_str)).to_lowercase()
}

/// Whether a name is that of an archive, of a kind that is read or not, whole or half downloaded.
pub(super) fn is_archive(path: &[String]) -> bool {
    let name = file_name(path);
    let mut extensions = name.split('.').skip(1);
    extensions.any(|extension| ARCHIVE_EXTENSIONS.contains(&extension))
}

pub(super) fn ends_with(path: &[String], parts: &[&str]) -> bool {
    path.len() >= parts.len() && path[path.len() - parts.len()..] == *parts
}
