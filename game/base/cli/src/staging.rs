//! The one way to write files: aside first, and under their own names only once all are whole.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Component, Path, PathBuf};

use text::tr;

use crate::aside::{self, Aside};
use crate::paths::{about, folder_of, show_path};

/// Files and folders that are being written. If it is dropped before it is committed, none appears.
pub struct Staging {
    destination: PathBuf,
    /// Where files are written first. It is inside the destination, and so on the same disk, where
    /// moving a file cannot fail halfway.
    aside: Aside,
    stale: Vec<PathBuf>,
}

impl Staging {
    /// Starts staging files that are to appear in `folder`. It fails at once if that cannot be
    /// written to. What a killed process was staging there is removed, and if it was in the middle
    /// of a commit, the earlier files are put back.
    pub fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self {
            destination: folder.to_owned(),
            aside: Aside::new(folder).map_err(about(folder))?,
            stale: Vec::new(),
        })
    }

    /// Where to write what will have this name in the folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.aside.new_files().join(name)
    }

    /// Writes a file aside. `name` may have folders in it.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let _uninterrupted = aside::live();
        let path = self.path(&name);
        let written = fs::create_dir_all(folder_of(&path)).and_then(|()| fs::write(&path, bytes));
        written.map_err(about(&self.destination.join(name)))
    }

    /// Has the commit remove this file, if it is there. A name that is also written ends up
    /// written, and one that leads out of the folder is ignored.
    pub fn remove(&mut self, name: impl AsRef<Path>) {
        let name = name.as_ref();
        let is_plain = |part| matches!(part, Component::Normal(_));
        if name.file_name().is_some() && name.components().all(is_plain) {
            self.stale.push(name.to_owned());
        }
    }

    /// Fails if a file of this name is locked or read-only, or is a folder. It changes nothing.
    pub fn check_replaceable(&self, name: impl AsRef<Path>) -> io::Result<()> {
        let target = self.destination.join(name);
        check_writable(&target).map_err(cannot_replace(&target))
    }

    /// Moves everything to the destination, or else leaves that as it was. A file replaces any of
    /// the same name. A folder that is there already keeps its other files.
    pub fn commit(self) -> io::Result<()> {
        let _uninterrupted = aside::live();
        let mut added = Vec::new();
        let Err(error) = self.move_all(&mut added) else {
            return Ok(());
        };
        let mut undone = Ok(());
        for name in added {
            undone = undone.and(fs::rename(self.destination.join(&name), self.path(&name)));
        }
        let Err(cause) = undone.and(self.aside.put_back_earlier_files()) else {
            return Err(error);
        };
        let folder = show_path(&self.aside.earlier_files());
        let message = tr!(
            "{error}\nNot everything could be put back ({cause}). Any earlier file that is missing is in {folder}.",
            "{error}\nTout n'a pas pu être remis en place ({cause}). Les anciens fichiers qui manquent sont dans {folder}."
        );
        Err(io::Error::new(error.kind(), message))
    }

    /// `added` gets the names that had no earlier file.
    fn move_all(&self, added: &mut Vec<PathBuf>) -> io::Result<()> {
        let names = self.names_under(Path::new(""))?;
        // Removals come first: some systems take two names that differ by their case for one file.
        for name in &self.stale {
            let target = self.destination.join(name);
            if is_there(&target) {
                self.set_aside(name).map_err(cannot_replace(&target))?;
            }
        }
        let is_only_change = names.len() == 1 && self.stale.is_empty();
        for name in &names {
            let target = self.destination.join(name);
            let is_new = !is_there(&target);
            // A lone rename is already all or nothing, and one of a folder over a file fails.
            if !is_new && !is_only_change && !self.path(name).is_dir() {
                self.keep_earlier(name).map_err(cannot_replace(&target))?;
            }
            let moved = fs::rename(self.path(name), &target);
            if is_new {
                moved.map_err(about(&target))?;
                added.push(name.clone());
            } else {
                moved.map_err(cannot_replace(&target))?;
            }
        }
        self.aside.give_up_earlier_files()
    }

    /// What has to be moved, in order: files, and whole folders that the destination lacks.
    fn names_under(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.path(folder))? {
            let entry = entry?;
            let name = folder.join(entry.file_name());
            if entry.file_type()?.is_dir() && self.destination.join(&name).is_dir() {
                names.extend(self.names_under(&name)?);
            } else {
                names.push(name);
            }
        }
        names.sort();
        Ok(names)
    }

    /// Keeps a file that is about to be replaced. A second link leaves its name in place meanwhile,
    /// but Windows could not remove one to a file that is open.
    fn keep_earlier(&self, name: &Path) -> io::Result<()> {
        let kept = self.room_for_earlier(name)?;
        if cfg!(unix) && fs::hard_link(self.destination.join(name), kept).is_ok() {
            return Ok(());
        }
        self.set_aside(name)
    }

    fn set_aside(&self, name: &Path) -> io::Result<()> {
        fs::rename(self.destination.join(name), self.room_for_earlier(name)?)
    }

    fn room_for_earlier(&self, name: &Path) -> io::Result<PathBuf> {
        // A folder in a file's place is somebody's own, and must not be thrown away.
        if fs::symlink_metadata(self.destination.join(name))?.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let kept = self.aside.earlier_files().join(name);
        fs::create_dir_all(folder_of(&kept))?;
        Ok(kept)
    }
}

fn is_there(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

fn check_writable(path: &Path) -> io::Result<()> {
    let file = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        found => found?,
    };
    if file.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if file.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // Opening a pipe would wait for its reader.
    if !file.is_file() {
        return Ok(());
    }
    match File::options().write(true).open(path)?.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::ErrorKind::ResourceBusy.into()),
        _ => Ok(()),
    }
}

fn cannot_replace(path: &Path) -> impl Fn(io::Error) -> io::Error + '_ {
    move |error| {
        let file = show_path(path);
        let cause = match error.kind() {
            io::ErrorKind::IsADirectory => tr!("this is a folder", "c'est un dossier"),
            io::ErrorKind::ResourceBusy => tr!("it is locked", "il est verrouillé"),
            io::ErrorKind::PermissionDenied => tr!(
                "it is read-only, or in use",
                "il est en lecture seule, ou en cours d'utilisation"
            ),
            _ => error.to_string(),
        };
        let message = tr!(
            "{file} cannot be replaced: {cause}. If a program has it open, close it; otherwise move it away. Then try again.",
            "Impossible de remplacer {file} : {cause}. S'il est ouvert dans un programme, fermez-le ; sinon, déplacez-le. Puis réessayez."
        );
        io::Error::new(error.kind(), message)
    }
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

    /// A folder with earlier results, and a commit that replaces, adds and removes.
    fn second_run() -> (tempfile::TempDir, Staging) {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("more")).unwrap();
        for name in ["a.txt", "more/stale.txt"] {
            fs::write(folder.path().join(name), "old").unwrap();
        }
        let mut staging = Staging::new(folder.path()).unwrap();
        for name in ["a.txt", "b/c.txt", "more/d.txt", "z.csv"] {
            staging.write(name, "new").unwrap();
        }
        staging.remove("more/stale.txt");
        staging.remove("absent.txt");
        (folder, staging)
    }

    fn read(folder: &tempfile::TempDir, name: &str) -> String {
        fs::read_to_string(folder.path().join(name)).unwrap()
    }

    #[test]
    fn a_commit_replaces_adds_and_removes() {
        let (folder, mut staging) = second_run();
        staging.remove("a.txt");
        staging.commit().unwrap();
        assert_eq!(names_in(folder.path()), ["a.txt", "b", "more", "z.csv"]);
        assert_eq!(names_in(&folder.path().join("more")), ["d.txt"]);
        assert_eq!(read(&folder, "a.txt"), "new");
    }

    #[test]
    fn one_file_that_cannot_be_replaced_undoes_the_others() {
        let (folder, staging) = second_run();
        fs::create_dir_all(folder.path().join("z.csv/mine")).unwrap();
        let error = staging.commit().unwrap_err().to_string();
        assert!(error.contains("z.csv"), "{error}");
        assert_eq!(names_in(folder.path()), ["a.txt", "more", "z.csv"]);
        assert_eq!(names_in(&folder.path().join("more")), ["stale.txt"]);
        assert_eq!(names_in(&folder.path().join("z.csv")), ["mine"]);
        assert_eq!(read(&folder, "a.txt"), "old");
    }

    #[test]
    fn nothing_is_removed_outside_the_folder() {
        let (folder, _) = second_run();
        let mut staging = Staging::new(&folder.path().join("more")).unwrap();
        staging.remove("../a.txt");
        staging.remove(folder.path().join("a.txt"));
        staging.commit().unwrap();
        assert_eq!(read(&folder, "a.txt"), "old");
    }

    #[test]
    fn a_locked_or_read_only_file_is_known_beforehand() {
        let (folder, staging) = second_run();
        staging.check_replaceable("absent.txt").unwrap();
        staging.check_replaceable("a.txt").unwrap();
        staging.check_replaceable("more").unwrap_err();

        let open = File::open(folder.path().join("a.txt")).unwrap();
        open.lock().unwrap();
        staging.check_replaceable("a.txt").unwrap_err();
        drop(open);
        assert_eq!(read(&folder, "a.txt"), "old");

        let file = folder.path().join("more/stale.txt");
        let mut permissions = fs::metadata(&file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(file, permissions).unwrap();
        staging.check_replaceable("more/stale.txt").unwrap_err();
    }

    #[test]
    fn only_the_drafts_of_dead_processes_are_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let lock = |name: &str| {
            fs::create_dir_all(folder.path().join(name).join("new")).unwrap();
            let lock = File::create(folder.path().join(name).join("draft.lock")).unwrap();
            lock.lock().unwrap();
            lock
        };
        drop(lock(".draft-killed"));
        let _held = lock(".draft-living");
        fs::create_dir_all(folder.path().join(".draft-thesis/new")).unwrap();
        drop(Staging::new(folder.path()).unwrap());
        assert_eq!(names_in(folder.path()), [".draft-living", ".draft-thesis"]);
    }
}
