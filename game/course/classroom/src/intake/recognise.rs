//! Tells an answer from everything else: by where it is, or else by the function that it defines.

use std::sync::Arc;

use checks::{Exercise, Pseudocode, Step};
use coach::Record;
use text::{fold, tr};

use super::archive::Format;
use super::scan::What;

/// A file that may be an answer.
pub(super) struct Candidate {
    pub step: Step,
    pub text: Arc<str>,
    /// Whether it is where the handout has it.
    pub is_in_place: bool,
    /// The exercises that it may answer. With several, the file is first of all the last one's.
    pub exercises: Vec<Exercise>,
}

/// Build output, tools' folders, and the parts of the handout that are not answers.
pub(super) fn is_ignored(path: &[String]) -> bool {
    let is_junk = |part: &String| {
        let junk = ["target", "vendor", "__MACOSX", "Thumbs.db", "desktop.ini", "pax_global_header"];
        part.starts_with('.') || part.starts_with("~$") || part.ends_with('~') || junk.contains(&part.as_str())
    };
    let is_given = |pair: &[String]| match (pair[0].as_str(), pair[1].as_str()) {
        ("game", inner) => ["base", "console", "course", "life", "tests"].contains(&inner),
        (outer, "tests") => exercise_named(outer).is_some(),
        _ => false,
    };
    path.iter().any(is_junk) || path.windows(2).any(is_given)
}

pub(super) fn exercise_named(name: &str) -> Option<Exercise> {
    Exercise::from_name(&fold(name).replace('_', "-"))
}

/// `None` for a file that has to be read.
pub(super) fn by_name(path: &[String]) -> Option<What> {
    let name = path.last()?.to_lowercase();
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_given_page = extension == "md" && (name.starts_with("readme") || path.iter().any(|part| part == "docs"));
    if is_given_page
        || path.ends_with(&["game", "src", "main.rs"].map(String::from))
        || ["license", "build.rs", "rust-toolchain"].contains(&name.as_str())
    {
        Some(What::Other)
    } else if Format::of(&name).is_some()
        || name.ends_with(Record::FILE)
        || ["rs", "txt", "algo", "md", ""].contains(&extension)
    {
        None
    } else if ["toml", "lock", "snap", "new", "json", "yaml", "yml", "iml"].contains(&extension) {
        Some(What::Other)
    } else {
        Some(What::Unread(tr!("this kind of file is not read", "ce type de fichier n'est pas lu")))
    }
}

pub(super) fn by_content(path: &[String], text: Arc<str>) -> What {
    let lower: Vec<String> = path.iter().rev().take(3).map(|part| part.to_lowercase()).collect();
    let in_place = match &lower.iter().map(|part| part.trim_end_matches(".txt")).collect::<Vec<_>>()[..] {
        ["lib.rs", "src", folder] => exercise_named(folder).map(|exercise| (exercise, Step::Rust)),
        ["pseudocode", folder, ..] => exercise_named(folder).map(|exercise| (exercise, Step::Pseudocode)),
        _ => None,
    };
    if let Some((exercise, step)) = in_place {
        return What::Candidate(Candidate { step, text, is_in_place: true, exercises: vec![exercise] });
    }
    for step in [Step::Rust, Step::Pseudocode] {
        let exercises: Vec<Exercise> =
            Exercise::ALL.into_iter().filter(|&exercise| defines(&text, exercise, step)).collect();
        if !exercises.is_empty() {
            return What::Candidate(Candidate { step, text, is_in_place: false, exercises });
        }
    }
    What::Unread(tr!("it defines none of the four functions", "il ne définit aucune des quatre fonctions"))
}

fn defines(text: &str, exercise: Exercise, step: Step) -> bool {
    let name = exercise.function(step);
    match step {
        Step::Rust => after_rust_name(text, name).is_some(),
        Step::Pseudocode => text.lines().any(|line| {
            let header: String = fold(line.split(['(', ':']).next().unwrap_or_default())
                .chars()
                .filter(|c| !c.is_whitespace() && *c != '_')
                .collect();
            header
                .strip_suffix(&fold(name))
                .is_some_and(|keyword| ["fonction", "function", "procedure"].contains(&keyword))
        }),
    }
}

/// What follows `fn name`, without comments or spaces.
fn after_rust_name(text: &str, name: &str) -> Option<String> {
    let code: String =
        text.lines().flat_map(|line| line.split("//").next().unwrap_or_default().split_whitespace()).collect();
    ["(", "<"]
        .iter()
        .find_map(|opening| code.split_once(&format!("fn{name}{opening}")))
        .map(|(_, rest)| rest.to_owned())
}

/// Whether it is still the handout's stub, in any language.
pub(super) fn is_untouched(text: &str, exercise: Exercise, step: Step) -> bool {
    match step {
        Step::Pseudocode => Pseudocode::new(exercise, text.as_bytes(), None).is_untouched(),
        Step::Rust => after_rust_name(text, exercise.function(step))
            .is_some_and(|rest| rest.split_once('{').is_some_and(|(_, body)| body.starts_with("todo!"))),
    }
}
