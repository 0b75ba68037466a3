use std::path::{Path, PathBuf};
use std::{env, fs, io};

use text::tr;

use crate::{Exercise, FileError, Step};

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

/// A file that comes with the workspace, by its path from the top. None is compiled in: cargo would
/// miss one that has an old date, and in a copy of a built kit it would watch the original's.
pub(crate) fn read_given(name: &str) -> Result<Vec<u8>, FileError> {
    let workspace = Workspace::find("checks").ok_or(io::ErrorKind::NotFound.into());
    let bytes = workspace.and_then(|workspace| fs::read(workspace.root.join(name)));
    bytes.map_err(|error| {
        let advice = tr!(
            "It cannot be read ({error}). Run this from the lab's folder, or take the file again from the handout.",
            "Il est illisible ({error}). Lancez ceci depuis le dossier du TP, ou reprenez le fichier dans le sujet."
        );
        FileError::new(name, advice)
    })
}
