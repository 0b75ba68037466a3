use std::path::{Path, PathBuf};
use std::{env, fs, io};

use builder::{Toolchain, Workspace};
use checks::{Exercise, Step};
use text::tr;
use walkdir::WalkDir;

/// The instructor's copy.
pub struct Course(Workspace);

impl Course {
    pub fn find() -> io::Result<Self> {
        Workspace::find("classroom").map(Self).filter(Self::has_built_this_program).ok_or_else(|| {
            io::Error::other(tr!(
                "classroom works from your copy of the kit, so that it always has your current checks.\nGo to that folder and run: cargo classroom",
                "classroom s'utilise depuis votre copie du kit, pour avoir toujours vos vérifications à jour.\nAllez dans ce dossier et lancez : cargo classroom"
            ))
        })
    }

    /// The checks are compiled in, so a program older than they are would give old verdicts.
    fn has_built_this_program(&self) -> bool {
        let built = env::current_exe().and_then(fs::metadata).and_then(|program| program.modified()).ok();
        let mut changes = WalkDir::new(self.path("game/course/checks/src"))
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file());
        env::var_os("CARGO_MANIFEST_DIR").is_some()
            || changes.all(|file| file.metadata().ok().and_then(|file| file.modified().ok()) <= built)
    }

    pub fn root(&self) -> &Path {
        &self.0.root
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn read(&self, name: &str) -> io::Result<String> {
        read_text(&self.path(name))
    }

    pub fn reference(&self, exercise: Exercise, step: Step) -> io::Result<String> {
        read_text(&self.0.answer(exercise, step))
    }

    /// The files under a folder, sorted, by their names from the top of the copy.
    pub fn files_in(&self, folder: &str) -> io::Result<Vec<String>> {
        files_in(self.root(), &self.path(folder))
    }

    pub fn toolchain(&self) -> io::Result<Toolchain> {
        Toolchain::prepare(self.root())
    }
}

pub fn read_text(path: &Path) -> io::Result<String> {
    fs::read(path).map(|bytes| text::decode(&bytes)).map_err(cli::about(path))
}

/// The files under `folder`, sorted, by their names from `top` with `/` between the parts.
pub fn files_in(top: &Path, folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let parts =
                entry.path().strip_prefix(top).unwrap_or(entry.path()).iter().map(|part| part.to_string_lossy());
            names.push(parts.collect::<Vec<_>>().join("/"));
        }
    }
    Ok(names)
}
