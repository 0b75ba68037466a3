use std::env;
use std::path::PathBuf;

use checks::{Exercise, Step};

/// The instructor's copy, or a student's handout.
pub struct Workspace {
    pub root: PathBuf,
    /// The folder that holds the four exercises. It is `root`, unless `LIFE_ANSWERS` names another:
    /// that is how the tools' tests keep away from whatever answers the workspace holds.
    pub answers: PathBuf,
}

impl Workspace {
    /// The workspace that has this tool: around the current folder, or else the one cargo ran it from.
    pub fn find(tool: &str) -> Option<Self> {
        let starts = env::current_dir().into_iter().chain(env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from));
        let has_tool = |folder: &PathBuf| folder.join("game/course").join(tool).join("Cargo.toml").is_file();
        let root = starts.flat_map(|start| start.ancestors().map(PathBuf::from).collect::<Vec<_>>()).find(has_tool)?;
        Some(Self { answers: env::var_os("LIFE_ANSWERS").map_or_else(|| root.clone(), PathBuf::from), root })
    }

    pub fn answer(&self, exercise: Exercise, step: Step) -> PathBuf {
        self.answers.join(exercise.file(step))
    }
}
