//! The files that students start from. A handout keeps them aside, to notice accidents and to undo them.

use std::collections::BTreeMap;

use checks::{Exercise, Subject, Weights, Workspace};
use serde::{Deserialize, Serialize};

const FORMAT: i64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Stubs {
    format: i64,
    /// The text of each, by its path.
    files: BTreeMap<String, String>,
}

impl Stubs {
    pub const FILE: &str = checks::AS_GIVEN;

    /// The file for a handout that has these files.
    pub fn to_toml(handout: &BTreeMap<String, String>) -> String {
        let paths = checks::steps().map(|(exercise, step)| exercise.file(step));
        let files = paths
            .chain(Self::given_files())
            .filter_map(|path| Some((path.clone(), handout.get(&path)?.clone())));
        let stubs = Self {
            format: FORMAT,
            files: files.collect(),
        };
        toml::to_string(&stubs).expect("TOML can hold any text")
    }

    /// The files that are no answer, and on which cargo or the mark depends.
    fn given_files() -> Vec<String> {
        let mut files = Vec::from(["Cargo.toml", Weights::FILE, Subject::FILE].map(String::from));
        for exercise in Exercise::ALL {
            let own = [
                "Cargo.toml",
                "tests/cases.txt",
                "tests/cases.rs",
                "tests/snapshots.rs",
            ];
            files.extend(own.map(|file| format!("{exercise}/{file}")));
        }
        files
    }

    /// Those of them that are gone, or no longer read as they did.
    pub fn changed(&self, workspace: &Workspace) -> Vec<String> {
        let has_changed = |file: &String| {
            let now = std::fs::read(workspace.answers.join(file)).unwrap_or_default();
            self.text_of(file)
                .is_some_and(|given| !given.lines().eq(text::decode(&now).lines()))
        };
        Self::given_files()
            .into_iter()
            .filter(has_changed)
            .collect()
    }

    pub fn of(workspace: &Workspace) -> Option<Self> {
        let bytes = std::fs::read(workspace.answers.join(Self::FILE)).ok()?;
        let stubs: Self = toml::from_str(&text::decode(&bytes)).ok()?;
        (stubs.format == FORMAT).then_some(stubs)
    }

    /// The text that the file of this path was given with.
    pub fn text_of(&self, file: &str) -> Option<&str> {
        self.files.get(file).map(String::as_str)
    }
}
