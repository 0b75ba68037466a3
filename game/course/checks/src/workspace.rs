use std::env;
use std::path::{Path, PathBuf};

use crate::{Exercise, Step};

/// The instructor's copy, or a student's handout.
pub struct Workspace {
    pub root: PathBuf,
    /// The folder that holds the exercises. It is `root`, unless `LIFE_ANSWERS` names another:
    /// that is how the tools' tests keep away from whatever answers the workspace holds.
    pub answers: PathBuf,
}

impl Workspace {
    /// The workspace that has this tool: around the current folder, or else the one cargo ran it from.
    pub fn find(tool: &str) -> Option<Self> {
        let manifest = Path::new("game/course").join(tool).join("Cargo.toml");
        let starts = [
            env::current_dir().ok(),
            env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from),
        ];
        let root = starts
            .iter()
            .flatten()
            .flat_map(|start| start.ancestors())
            .find(|folder| folder.join(&manifest).is_file())?
            .to_owned();
        let answers = match env::var_os("LIFE_ANSWERS") {
            Some(folder) => PathBuf::from(folder),
            None => root.clone(),
        };
        Some(Self { root, answers })
    }

    pub fn answer(&self, exercise: Exercise, step: Step) -> PathBuf {
        self.answers.join(exercise.file(step))
    }
}
