//! The one way to write files: aside first, and under their own names only once all are whole.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::paths::{about, folder_of};

/// Files and folders that are being written. If it is dropped before it is committed, none appears.
pub struct Staging {
    destination: PathBuf,
    /// The folder where files are written first. It is inside the destination, and so on the same
    /// disk, where moving a file cannot fail halfway.
    aside: TempDir,
}

impl Staging {
    /// Starts staging files that are to appear in `folder`. It fails at once if that cannot be
    /// written to.
    pub fn new(folder: &Path) -> io::Result<Self> {
        let aside = tempfile::Builder::new()
            .prefix(".draft-")
            .tempdir_in(folder)
            .map_err(about(folder))?;
        Ok(Self {
            destination: folder.to_owned(),
            aside,
        })
    }

    /// Where to write what will have this name in the folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.aside.path().join(name)
    }

    /// Writes a file aside. `name` may have folders in it.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.path(&name);
        let written = fs::create_dir_all(folder_of(&path)).and_then(|()| fs::write(&path, bytes));
        written.map_err(about(&self.destination.join(name)))
    }

    /// Moves everything to the destination. A file replaces any of the same name. A folder that is
    /// there already keeps its other files.
    pub fn commit(self) -> io::Result<()> {
        move_contents(self.aside.path(), &self.destination)
    }
}

fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)?.collect::<io::Result<Vec<_>>>()? {
        let target = to.join(entry.file_name());
        if entry.file_type()?.is_dir() && target.is_dir() {
            move_contents(&entry.path(), &target)?;
        } else {
            fs::rename(entry.path(), &target).map_err(about(&target))?;
        }
    }
    Ok(())
}

/// Writes a file whole, or leaves it as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let staging = Staging::new(folder_of(path))?;
    staging.write(file_name(path)?, bytes)?;
    staging.commit()
}

pub(crate) fn file_name(path: &Path) -> io::Result<&Path> {
    let name = path
        .file_name()
        .ok_or_else(|| about(path)(io::ErrorKind::IsADirectory.into()))?;
    Ok(Path::new(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    #[test]
    fn nothing_changes_until_the_commit() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.txt");
        write_whole(&file, b"old").unwrap();
        let staging = Staging::new(folder.path()).unwrap();
        staging.write("a.txt", "new").unwrap();
        staging.write("more/b.txt", "new").unwrap();
        drop(staging);
        assert_eq!(names_in(folder.path()), ["a.txt"]);
        assert_eq!(fs::read(file).unwrap(), b"old");
    }

    #[test]
    fn a_folder_keeps_its_other_files() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["more/a.txt", "more/b.txt"] {
            let staging = Staging::new(folder.path()).unwrap();
            staging.write(name, "").unwrap();
            staging.commit().unwrap();
        }
        assert_eq!(names_in(folder.path()), ["more"]);
        assert_eq!(names_in(&folder.path().join("more")), ["a.txt", "b.txt"]);
    }
}
