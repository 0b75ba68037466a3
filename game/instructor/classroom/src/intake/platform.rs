//! The names that Moodle and Canvas give to the files of a class.

use std::collections::BTreeSet;

use super::submission::{Platform, Sender};

/// What Canvas calls a typed text. It has no file id.
const CANVAS_TEXT: &str = "text.html";
/// No file id of Canvas's is smaller, while the numbers in ordinary names mostly are.
const LEAST_FILE_ID: u64 = 100;

/// What a platform says in the name of a file or a folder.
pub(super) struct Label<'a> {
    pub sender: Sender,
    /// The name of the file that was sent. It is empty when the whole names a folder.
    pub file: &'a str,
    pub is_late: bool,
    file_id: Option<u64>,
}

impl<'a> Label<'a> {
    /// Reads a name on its own. An ordinary one may pass for Canvas's: see [`platform_of`].
    pub fn read(name: &'a str) -> Option<Self> {
        Self::moodle(name).or_else(|| Self::canvas(name))
    }

    /// Reads `Name_123_assignsubmission_file_lib.rs`, where the number and the file are optional.
    pub fn moodle(name: &'a str) -> Option<Self> {
        let (who, rest) = name.split_once("_assignsubmission_")?;
        let numbered = who
            .rsplit_once('_')
            .and_then(|(name, number)| Some((name, Some(number.parse().ok()?))));
        let (name, number) = numbered.unwrap_or((who.trim_end_matches('_'), None));
        let (_kind, file) = rest.split_once('_').unwrap_or_default();
        Some(Self {
            sender: Sender {
                name: name.to_owned(),
                number,
                platform: Platform::Moodle,
                has_final_underscore: rest.ends_with('_'),
            },
            file,
            is_late: false,
            file_id: None,
        })
    }

    fn canvas(name: &'a str) -> Option<Self> {
        Self::anonymous_canvas(name).or_else(|| Self::named_canvas(name))
    }

    /// Reads `[LATE_]anon_ID_FILEID_lib.rs`, where the id has letters as well as digits.
    fn anonymous_canvas(name: &'a str) -> Option<Self> {
        let late = name.strip_prefix("LATE_");
        let (user, rest) = late
            .unwrap_or(name)
            .strip_prefix("anon_")?
            .split_once('_')?;
        Self::of_canvas(format!("anon_{user}"), None, late.is_some(), rest)
    }

    /// Reads `name[_LATE]_USERID_FILEID_lib.rs`. Canvas writes the name in lower case, with no space.
    fn named_canvas(name: &'a str) -> Option<Self> {
        name.match_indices('_').find_map(|(at, _)| {
            let (user, rest) = name[at + 1..].split_once('_')?;
            let late = ["_LATE", "_late"]
                .into_iter()
                .find_map(|mark| name[..at].strip_suffix(mark));
            let who = late.unwrap_or(&name[..at]);
            let is_plain = !who.contains(|c: char| c.is_uppercase() || c.is_whitespace());
            let label = Self::of_canvas(who.to_owned(), Some(id(user)?), late.is_some(), rest)?;
            (is_plain && !who.is_empty()).then_some(label)
        })
    }

    /// `rest` is what follows the sender: `FILEID_lib.rs`, or the name of a typed text.
    fn of_canvas(name: String, number: Option<u64>, is_late: bool, rest: &'a str) -> Option<Self> {
        let (file_id, file) = match rest.split_once('_') {
            Some((file_id, file)) => (Some(id(file_id)?), file),
            None => (None, rest),
        };
        let is_file = file_id.map_or(file == CANVAS_TEXT, |id| id >= LEAST_FILE_ID);
        (is_file && !file.is_empty()).then_some(Self {
            sender: Sender {
                name,
                number,
                platform: Platform::Canvas,
                has_final_underscore: false,
            },
            file,
            is_late,
            file_id,
        })
    }

    /// What all the files of its sender have in common.
    pub fn key(&self) -> String {
        let Sender { name, number, .. } = &self.sender;
        format!("{name}/{number:?}")
    }

    /// Whether one of its numbers may as well be a year or a day, as in `tp_20260115_1430_v2.zip`.
    fn may_be_dated(&self) -> bool {
        let numbers = [self.sender.number, self.file_id];
        let is_date = |number| matches!(number, 2000..2100 | 20_000_101..21_000_000);
        numbers.into_iter().flatten().any(is_date)
    }
}

impl Sender {
    /// The name of its folder in Moodle's zip. The default group, whose number is absent or 0, can be sent nothing.
    pub fn moodle_folder(&self) -> Option<String> {
        let number = self
            .number
            .filter(|&number| number > 0 && self.platform == Platform::Moodle)?;
        let ending = if self.has_final_underscore { "_" } else { "" };
        Some(format!(
            "{}_{number}_assignsubmission_file{ending}",
            self.name
        ))
    }
}

fn id(digits: &str) -> Option<u64> {
    if digits.starts_with(['0', '+']) {
        return None;
    }
    digits.parse().ok()
}

/// The platform that named these files and folders, if one did. One name proves Moodle. Canvas's
/// have no telltale word, so most must fit, each with a file id of its own.
pub(super) fn platform_of(names: &[&str]) -> Option<Platform> {
    if names.iter().any(|name| Label::moodle(name).is_some()) {
        return Some(Platform::Moodle);
    }
    let labels: Vec<Label> = names
        .iter()
        .filter_map(|name| Label::canvas(name))
        .collect();
    let ids: Vec<u64> = labels.iter().filter_map(|label| label.file_id).collect();
    let distinct_ids = BTreeSet::from_iter(&ids).len();
    let is_canvas = 2 * labels.len() > names.len()
        && (ids.is_empty() || 2 * distinct_ids > ids.len())
        && !labels.iter().all(Label::may_be_dated);
    is_canvas.then_some(Platform::Canvas)
}

/// A file's name as its sender typed it.
pub(super) fn original_name(name: &str) -> &str {
    match Label::read(name) {
        Some(label) if !label.file.is_empty() => label.file,
        _ => name,
    }
}
