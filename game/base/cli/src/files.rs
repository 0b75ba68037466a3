//! The one way to write a file: beside its place first, and under its own name only once it is whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};
use text::tr;

use crate::paths::{about, folder_of, show_path};

/// Writes a file whole, or leaves it as it was. A file that is replaced keeps its permissions.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    draft.write_all(bytes).map_err(about(path))?;
    if let Ok(earlier) = fs::metadata(path) {
        // Some disks have no permissions to set.
        let _ = draft.as_file().set_permissions(earlier.permissions());
    }
    match draft.persist(path) {
        Ok(_) => Ok(()),
        Err(failure) => Err(cannot_replace(path)(failure.error)),
    }
}

/// The same, for a file whose folders may not exist yet.
pub fn write_with_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path)).map_err(about(path))?;
    write_whole(path, bytes)
}

/// Fails if the file is locked, read-only or a folder, or if its own folder takes no file. It changes
/// nothing.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    check_writable(path).map_err(cannot_replace(path))?;
    draft_beside(path).map(drop)
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Made as any new file is, and not as a private one.
    let create = |draft: &Path| File::create_new(draft);
    let draft = Builder::new()
        .prefix(".draft-")
        .make_in(folder_of(path), create);
    draft.map_err(about(path))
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
            "Impossible de remplacer {file} : {cause}. S'il est ouvert dans un programme, fermez-le ; sinon, \
             déplacez-le. Puis réessayez."
        );
        io::Error::new(error.kind(), message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_and_no_draft_is_left_even_on_a_failure() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("more/a.txt");
        for text in ["old", "new"] {
            write_with_folders(&file, text.as_bytes()).unwrap();
        }
        assert_eq!(fs::read(file).unwrap(), b"new");

        let error = write_whole(&folder.path().join("more"), b"").unwrap_err();
        assert!(error.to_string().contains("more"), "{error}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_locked_or_read_only_file_is_known_beforehand() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.txt");
        check_replaceable(&file).unwrap();
        check_replaceable(folder.path()).unwrap_err();
        check_replaceable(&folder.path().join("absent/a.txt")).unwrap_err();

        fs::write(&file, "old").unwrap();
        let open = File::open(&file).unwrap();
        open.lock().unwrap();
        check_replaceable(&file).unwrap_err();
        drop(open);
        check_replaceable(&file).unwrap();

        let mut permissions = fs::metadata(&file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&file, permissions).unwrap();
        check_replaceable(&file).unwrap_err();
    }
}
