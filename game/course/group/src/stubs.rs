//! The files that students start from. A handout keeps them aside, for `coach reset`.

use std::collections::BTreeMap;

use checks::{Exercise, Step, Workspace};
use serde::{Deserialize, Serialize};

const FORMAT: i64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Stubs {
    format: i64,
    /// The text of each, by its path.
    files: BTreeMap<String, String>,
}

impl Stubs {
    pub const FILE: &str = "game/course/stubs.toml";

    /// The file for a handout that has these files.
    pub fn to_toml(handout: &BTreeMap<String, String>) -> String {
        let paths = checks::steps().map(|(exercise, step)| exercise.file(step));
        let files = paths.filter_map(|path| Some((path.clone(), handout.get(&path)?.clone())));
        let stubs = Self {
            format: FORMAT,
            files: files.collect(),
        };
        toml::to_string(&stubs).expect("TOML can hold any text")
    }

    pub fn of(workspace: &Workspace) -> Option<Self> {
        let bytes = std::fs::read(workspace.answers.join(Self::FILE)).ok()?;
        let stubs: Self = toml::from_str(&text::decode(&bytes)).ok()?;
        (stubs.format == FORMAT).then_some(stubs)
    }

    pub fn get(&self, exercise: Exercise, step: Step) -> Option<&str> {
        self.files.get(&exercise.file(step)).map(String::as_str)
    }
}
