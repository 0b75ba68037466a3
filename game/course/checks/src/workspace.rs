use std::hash::{DefaultHasher, Hash, Hasher};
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
    /// The workspace that cargo ran this program from, or else the one around the current folder.
    pub fn find() -> Option<Self> {
        let manifest = Path::new("game/course/checks/Cargo.toml");
        let starts = [
            env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from),
            env::current_dir().ok(),
        ];
        let root = starts
            .iter()
            .flatten()
            .flat_map(|start| start.ancestors())
            .find(|folder| folder.join(manifest).is_file())?
            .to_owned();
        let answers = match env::var_os("LIFE_ANSWERS") {
            Some(folder) => PathBuf::from(folder),
            None => root.clone(),
        };
        Some(Self { root, answers })
    }

    /// Where the tools keep what they build and remember for this lab. Several labs may share cargo's
    /// folder, as on a school's machines.
    pub fn target(&self) -> PathBuf {
        let Some(shared) = env::var_os("CARGO_TARGET_DIR").filter(|name| !name.is_empty()) else {
            return self.answers.join("target");
        };
        let mut hasher = DefaultHasher::new();
        self.answers.hash(&mut hasher);
        let own = Path::new(&shared).join(format!("lab-{:x}", hasher.finish()));
        std::path::absolute(&own).unwrap_or(own)
    }

    pub fn answer(&self, exercise: Exercise, step: Step) -> PathBuf {
        self.answers.join(exercise.file(step))
    }
}

/// Where a handout keeps a copy of the files that it came with.
pub const AS_GIVEN: &str = "game/course/stubs.toml";

/// A file that comes with the workspace, by its path from the top. In a handout it is read as it was given, so
/// that no accident changes a verdict. None is compiled in: cargo would miss one that has an old date, and in a
/// copy of a built kit it would watch the original's.
pub(crate) fn read_given(name: &str) -> Result<Vec<u8>, FileError> {
    let workspace = Workspace::find().ok_or(io::ErrorKind::NotFound.into());
    let bytes = workspace.and_then(|workspace| match as_given(&workspace, name) {
        Some(text) => Ok(text.into_bytes()),
        None => fs::read(workspace.root.join(name)),
    });
    bytes.map_err(|error| {
        let advice = tr!(
            "It cannot be read ({error}). Run this from the lab's folder, or take the file again from the handout.",
            "Il est illisible ({error}). Lancez ceci depuis le dossier du TP, ou reprenez le fichier dans le sujet."
        );
        FileError::new(name, advice)
    })
}

fn as_given(workspace: &Workspace, name: &str) -> Option<String> {
    let copies = text::decode(&fs::read(workspace.root.join(AS_GIVEN)).ok()?);
    let copies = toml::de::DeTable::parse(&copies).ok()?;
    let text = copies.get_ref().get("files")?.get_ref().get(name)?;
    text.get_ref().as_str().map(str::to_owned)
}
