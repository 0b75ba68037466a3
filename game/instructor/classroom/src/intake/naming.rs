//! What the name of a file or a folder says: which exercise it is, or what, or whose.

use checks::Exercise;
use text::fold;

use super::recency::without_marks;

const ENDINGS: &[&str] = &[
    "zip", "gz", "tgz", "tar", "rar", "7z", "txt", "rs", "algo", "md", "html", "htm", "pdf",
    "docx", "odt", "png", "jpg", "jpeg", "gif", "webp",
];
/// Names that say what something is, rather than whose.
const GENERIC_NAMES: &[&str] = &[
    "",
    "lib",
    "main",
    "submission",
    "src",
    "game",
    "rust",
    "code",
    "readme",
    "rapport",
    "report",
    "onlinetext",
    "docs",
    "images",
    "photos",
];
/// The same, when a number may follow.
const NUMBERED_NAMES: &[&str] = &[
    "pseudocode",
    "pseudo",
    "algo",
    "ex",
    "exo",
    "exercice",
    "exercise",
];

/// A name without any of the endings that we know.
pub(super) fn stem(mut name: &str) -> &str {
    while let Some((start, ending)) = name.rsplit_once('.')
        && !start.is_empty()
        && ENDINGS.contains(&ending.to_lowercase().as_str())
    {
        name = start;
    }
    name
}

/// The exercise that a folder, an archive or a file is named after.
pub(super) fn exercise_named(name: &str) -> Option<Exercise> {
    Exercise::from_name(&fold(stem(name)).replace('_', "-"))
}

pub(super) fn is_generic(name: &str) -> bool {
    let name = without_marks(stem(name));
    let unnumbered = name.trim_end_matches(|c: char| c.is_ascii_digit() || " _-".contains(c));
    exercise_named(&name).is_some()
        || GENERIC_NAMES.contains(&name.as_str())
        || NUMBERED_NAMES.contains(&unnumbered)
}
