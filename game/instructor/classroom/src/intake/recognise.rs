//! What a file's path says of it, before it is opened.

use std::sync::Arc;

use checks::{Exercise, Step, Subject, Weights};
use group::Record;

use super::found::{Unread, What};
use super::naming::exercise_named;
use super::paths::{ends_with, file_name};
use super::platform::original_name;
use super::recency::without_marks;
use super::submission::Answer;

/// The extensions of the files that come with a workspace, and never hold an answer.
const TOOL_EXTENSIONS: &[&str] = &["toml", "lock", "snap", "new", "json", "yaml", "yml", "iml"];

/// What a file is, going by its name.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Office,
    Html,
    Markdown,
    Text,
    Record,
    Weights,
    Subject,
    /// A part of the workspace that is no answer.
    Given,
    Unknown,
}

/// How a text is to be read, going by its path.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Reading {
    InPlace(Exercise, Step),
    /// The handout's `game/src/main.rs`, or another `main.rs`.
    Main {
        is_given: bool,
    },
    /// Rust or pseudocode.
    Code,
    Prose,
}

impl Kind {
    pub fn of(path: &[String]) -> Self {
        let name = file_name(path);
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        let is_ours = |file: &str| format!("{}.{extension}", without_marks(stem)) == file;
        match extension {
            _ if name.ends_with(Record::FILE) || is_ours(Record::FILE) => Self::Record,
            _ if is_ours(Weights::NAME) => Self::Weights,
            _ if is_ours(Subject::NAME) => Self::Subject,
            _ if is_given_file(path, &name) => Self::Given,
            "docx" | "odt" => Self::Office,
            "html" | "htm" => Self::Html,
            "md" | "markdown" => Self::Markdown,
            "rs" | "txt" | "algo" | "" => Self::Text,
            _ if TOOL_EXTENSIONS.contains(&extension) => Self::Given,
            _ => Self::Unknown,
        }
    }

    pub fn is_document(self) -> bool {
        matches!(self, Self::Office | Self::Html | Self::Markdown)
    }
}

impl Answer {
    /// Whether it was taken from a document, whose text may not be all that its page shows.
    pub fn is_from_a_document(&self) -> bool {
        let path = Vec::from_iter(self.file.split('/').map(str::to_owned));
        Kind::of(&path).is_document()
    }
}

fn is_given_file(path: &[String], name: &str) -> bool {
    match name {
        "license" | "rust-toolchain" | "sheets.html" => true,
        "build.rs" => !ends_with(path, &["src", name]),
        "setup.rs" => ends_with(path, &["game", "src", name]),
        _ => false,
    }
}

/// What a text is when no answer was found in it.
pub(super) fn without_answers(path: &[String], text: Arc<str>) -> What {
    let name = file_name(path);
    let is_in_docs = path.iter().rev().take(3).any(|part| part == "docs");
    let is_sheet = name.ends_with(".md") && (name.starts_with("readme") || is_in_docs);
    if is_sheet || ends_with(path, &["game", "src", "main.rs"]) {
        What::Other
    } else if matches!(name.as_str(), "onlinetext.html" | "text.html") && !may_be_work(&text) {
        What::Message
    } else if name.ends_with(".rs") {
        What::Module(text)
    } else {
        What::Unread(Unread::DefinesNothing)
    }
}

/// Whether a typed text has the look of code, though its function was not recognised.
fn may_be_work(text: &str) -> bool {
    let is_code = |line: &&str| line.contains(['=', '←', '[', '{']) && !line.contains("://");
    text.lines().filter(is_code).count() > 1
}

impl Reading {
    pub fn of(path: &[String]) -> Self {
        if !matches!(Kind::of(path), Kind::Text) {
            return Self::Prose;
        }
        // A final `.txt` is ignored, since Notepad adds one to any name.
        let name = file_name(path);
        let name = name.trim_end_matches(".txt");
        let folder = |up: usize| {
            path.iter()
                .rev()
                .nth(up)
                .map_or("", |part| original_name(part))
        };
        let place = match name {
            "lib.rs" if folder(1).eq_ignore_ascii_case("src") => {
                exercise_named(folder(2)).zip(Some(Step::Rust))
            }
            "pseudocode" => exercise_named(folder(1)).zip(Some(Step::Pseudocode)),
            _ => None,
        };
        match place {
            Some((exercise, step)) => Self::InPlace(exercise, step),
            None if name == "main.rs" => Self::Main {
                is_given: ends_with(path, &["game", "src", name]),
            },
            None => Self::Code,
        }
    }
}
