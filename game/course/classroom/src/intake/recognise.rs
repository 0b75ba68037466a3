//! Tells an answer from everything else: by where it is, or else by the function that it defines.

use std::sync::Arc;

use checks::{Exercise, Source, Step, Weights};
use coach::Record;
use text::fold;

use super::archive::Format;
use super::found::{Candidate, Unread, What};

/// Build output, and what systems and tools leave behind.
const JUNK: &[&str] = &[
    "target",
    "vendor",
    "__MACOSX",
    "Thumbs.db",
    "desktop.ini",
    "pax_global_header",
];
/// The folders of a handout's `game/` that hold no answer.
const MACHINERY: &[&str] = &["base", "console", "course", "life", "tests"];
/// The extensions of the files that an answer may be in.
const TEXT_EXTENSIONS: &[&str] = &["rs", "txt", "algo", "md", ""];
/// The extensions of the files that come with a workspace, and never hold an answer.
const TOOL_EXTENSIONS: &[&str] = &["toml", "lock", "snap", "new", "json", "yaml", "yml", "iml"];
const FUNCTION_KEYWORDS: &[&str] = &["fonction", "function", "procedure"];

/// Whether a file or a folder is passed over without a word.
pub(super) fn is_ignored(path: &[String]) -> bool {
    let leads_to_weights =
        ends_with(path, &["game", "course"]) || ends_with(path, &["game", "course", Weights::NAME]);
    let is_given = path
        .windows(2)
        .any(|pair| is_given_folder(&pair[0], &pair[1]));
    path.iter().any(|part| is_junk(part)) || (is_given && !leads_to_weights)
}

fn is_junk(part: &str) -> bool {
    let is_editors_backup = part.starts_with("~$") || part.ends_with('~');
    part.starts_with('.') || is_editors_backup || JUNK.contains(&part)
}

fn is_given_folder(outer: &str, inner: &str) -> bool {
    match (outer, inner) {
        ("game", _) => MACHINERY.contains(&inner),
        (_, "tests") => exercise_named(outer).is_some(),
        _ => false,
    }
}

fn ends_with(path: &[String], parts: &[&str]) -> bool {
    path.len() >= parts.len() && path[path.len() - parts.len()..] == *parts
}

fn file_name(path: &[String]) -> String {
    path.last()
        .map(|name| name.to_lowercase())
        .unwrap_or_default()
}

pub(super) fn exercise_named(name: &str) -> Option<Exercise> {
    Exercise::from_name(&fold(name).replace('_', "-"))
}

pub(super) fn archive_format(path: &[String]) -> Option<Format> {
    Format::of(&file_name(path))
}

/// What a file is, going by its name alone, or `None` if it has to be read.
pub(super) fn by_name(path: &[String]) -> Option<What> {
    let name = file_name(path);
    let (_, extension) = name.rsplit_once('.').unwrap_or_default();
    let is_ours = name.ends_with(Record::FILE) || name == Weights::NAME;
    if is_given_file(path, &name, extension) {
        Some(What::Other)
    } else if is_ours || Format::of(&name).is_some() || TEXT_EXTENSIONS.contains(&extension) {
        None
    } else if TOOL_EXTENSIONS.contains(&extension) {
        Some(What::Other)
    } else {
        Some(What::Unread(Unread::OtherKind))
    }
}

/// Whether it looks like text, but is a part of the workspace that is no answer.
fn is_given_file(path: &[String], name: &str, extension: &str) -> bool {
    let is_under = |folder: &str| path.iter().any(|part| part == folder);
    match name {
        "license" | "rust-toolchain" => true,
        "build.rs" => !is_under("src"),
        "main.rs" | "setup.rs" => ends_with(path, &["game", "src", name]),
        _ => extension == "md" && (name.starts_with("readme") || is_under("docs")),
    }
}

pub(super) fn by_content(path: &[String], bytes: Vec<u8>) -> What {
    let name = file_name(path);
    if name.ends_with(Record::FILE) {
        return What::Record(bytes);
    }
    if name == Weights::NAME {
        return Weights::read(&name, &bytes).map_or(What::Other, What::Weights);
    }
    let text: Arc<str> = text::decode(&bytes).into();
    if let Some(advice) = text::why_not_text(&text) {
        return What::failed(advice);
    }
    if let Some((exercise, step)) = place_in_a_handout(path) {
        return What::Candidate(Candidate {
            step,
            text,
            is_in_place: true,
            exercises: vec![exercise],
        });
    }
    for step in [Step::Rust, Step::Pseudocode] {
        let exercises: Vec<Exercise> = Exercise::ALL
            .into_iter()
            .filter(|&exercise| defines(&text, exercise, step))
            .collect();
        if !exercises.is_empty() {
            return What::Candidate(Candidate {
                step,
                text,
                is_in_place: false,
                exercises,
            });
        }
    }
    if name.ends_with(".rs") {
        What::Module(text)
    } else {
        What::Unread(Unread::DefinesNothing)
    }
}

/// The step whose answer a handout has at this path. A final `.txt` is ignored, since Notepad adds
/// one to any name.
fn place_in_a_handout(path: &[String]) -> Option<(Exercise, Step)> {
    let lower_case: Vec<String> = path.iter().map(|part| part.to_lowercase()).collect();
    let parts: Vec<&str> = lower_case
        .iter()
        .map(|part| part.trim_end_matches(".txt"))
        .collect();
    match parts[..] {
        [.., folder, "src", "lib.rs"] => Some((exercise_named(folder)?, Step::Rust)),
        [.., folder, "pseudocode"] => Some((exercise_named(folder)?, Step::Pseudocode)),
        _ => None,
    }
}

fn defines(text: &Arc<str>, exercise: Exercise, step: Step) -> bool {
    match step {
        Step::Rust => Source::new(text.clone()).defines_rust_function(exercise),
        Step::Pseudocode => {
            let name = fold(exercise.function(step));
            text.lines().any(|line| is_header_of(&name, line))
        }
    }
}

/// Whether `line` is the header of the function `name`, which must be folded already.
fn is_header_of(name: &str, line: &str) -> bool {
    let before_parameters = line.split(['(', ':']).next().unwrap_or_default();
    let squeezed = fold(before_parameters).replace(
        |character: char| character.is_whitespace() || character == '_',
        "",
    );
    squeezed
        .strip_suffix(name)
        .is_some_and(|keyword| FUNCTION_KEYWORDS.contains(&keyword))
}
