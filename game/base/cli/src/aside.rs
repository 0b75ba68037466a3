//! The hidden folder in which files wait, and what becomes of it when its process is stopped.
//!
//! ```text
//! .draft-XXXXXX/
//!     draft.lock   locked for as long as its process lives
//!     new/         what is to appear
//!     earlier/     during a commit, the files that it has replaced or removed so far
//! ```

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use crate::paths::folder_of;

const PREFIX: &str = ".draft-";
const LOCK: &str = "draft.lock";
const NEW: &str = "new";
const EARLIER: &str = "earlier";
const OBSOLETE: &str = "obsolete";

/// This process's folders. It is held during each write and each commit, so that
/// [`abandon_drafts`] comes before or after them.
static LIVE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(crate) fn live() -> MutexGuard<'static, Vec<PathBuf>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a process that is about to end on a signal: waits for any commit under way, and removes all
/// that is staged. From then on, a thread that uses a [`Staging`](crate::Staging) waits for ever.
pub fn abandon_drafts() {
    let live = live();
    for folder in live.iter() {
        let _ = clear(folder);
    }
    std::mem::forget(live);
}

pub(crate) struct Aside {
    folder: PathBuf,
    lock: Option<File>,
}

impl Aside {
    /// Makes one in `destination`, and clears those that killed processes left there.
    pub fn new(destination: &Path) -> io::Result<Self> {
        let mut live = live();
        let mut made = create(destination);
        for _ in 0..3 {
            // Until it is locked, another process may take it for a leftover.
            if matches!(&made, Err(error) if error.kind() == io::ErrorKind::NotFound) {
                made = create(destination);
            }
        }
        let (folder, lock) = made?;
        live.push(folder.clone());
        for other in fs::read_dir(folder_of(&folder)).into_iter().flatten() {
            // A leftover that cannot be cleared is no reason to write nothing.
            let _ = other.and_then(|other| clear_if_abandoned(&other, &folder, &live));
        }
        Ok(Self {
            folder,
            lock: Some(lock),
        })
    }

    pub fn new_files(&self) -> PathBuf {
        self.folder.join(NEW)
    }

    pub fn earlier_files(&self) -> PathBuf {
        self.folder.join(EARLIER)
    }

    /// Ends a commit, in one step: the earlier files are no longer to be put back.
    pub fn give_up_earlier_files(&self) -> io::Result<()> {
        unless_absent(fs::rename(self.earlier_files(), self.folder.join(OBSOLETE)))
    }

    pub fn put_back_earlier_files(&self) -> io::Result<()> {
        put_back(&self.earlier_files(), folder_of(&self.folder), None)?;
        self.give_up_earlier_files()
    }
}

impl Drop for Aside {
    fn drop(&mut self) {
        let mut live = live();
        live.retain(|folder| *folder != self.folder);
        let _ = clear(&self.folder);
        // Some file systems keep a removed file, and so its folder, until it is closed.
        self.lock = None;
        let _ = fs::remove_dir(&self.folder);
    }
}

fn create(destination: &Path) -> io::Result<(PathBuf, File)> {
    let folder = tempfile::Builder::new()
        .prefix(PREFIX)
        .tempdir_in(destination)?;
    let lock = File::create(folder.path().join(LOCK))?;
    // On a disk without locks nobody else can take it either, so the folder is still safe.
    let _ = lock.lock();
    fs::metadata(folder.path().join(LOCK))?;
    fs::create_dir(folder.path().join(NEW))?;
    Ok((folder.keep(), lock))
}

fn clear_if_abandoned(entry: &fs::DirEntry, own: &Path, live: &[PathBuf]) -> io::Result<()> {
    let folder = entry.path();
    let is_draft = entry.file_name().to_string_lossy().starts_with(PREFIX);
    // Network disks may let a process take its own lock twice.
    if !is_draft || live.contains(&folder) || !entry.file_type()?.is_dir() {
        return Ok(());
    }
    if !have_same_owner(&folder, own)? {
        return Ok(());
    }
    if let Ok(lock) = File::options().write(true).open(folder.join(LOCK)) {
        lock.try_lock()?;
        // Where the folder cannot go until its lock is closed, it goes below.
        let _ = clear(&folder);
    }
    // Without the lock's file it may be somebody's own folder, which goes only if it is empty.
    unless_absent(fs::remove_dir(&folder))
}

/// In a shared folder, another user's "earlier files" must not replace ours.
#[cfg(unix)]
fn have_same_owner(one: &Path, other: &Path) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    Ok(fs::metadata(one)?.uid() == fs::metadata(other)?.uid())
}

#[cfg(not(unix))]
fn have_same_owner(_: &Path, _: &Path) -> io::Result<bool> {
    Ok(true)
}

/// Removes a folder, but only once the earlier files of an unfinished commit are back.
fn clear(folder: &Path) -> io::Result<()> {
    let earlier = folder.join(EARLIER);
    if earlier.try_exists()? {
        let stopped = fs::metadata(&earlier)?.modified()?;
        put_back(&earlier, folder_of(folder), Some(stopped))?;
    }
    for part in [EARLIER, OBSOLETE, NEW] {
        unless_absent(fs::remove_dir_all(folder.join(part)))?;
    }
    fs::remove_file(folder.join(LOCK))?;
    fs::remove_dir(folder)
}

/// Moves every file under `from` to the same place under `to`, except over one that someone has
/// changed since the commit `stopped`.
fn put_back(from: &Path, to: &Path, stopped: Option<SystemTime>) -> io::Result<()> {
    if !from.try_exists()? {
        return Ok(());
    }
    fs::create_dir_all(to)?;
    let mut outcome = Ok(());
    for entry in fs::read_dir(from)?.collect::<io::Result<Vec<_>>>()? {
        let target = to.join(entry.file_name());
        let changed = fs::symlink_metadata(&target).and_then(|file| file.modified());
        let is_newer = stopped.is_some_and(|stopped| changed.is_ok_and(|time| time > stopped));
        // One failure does not stop the others from going back.
        if entry.file_type()?.is_dir() {
            outcome = outcome.and(put_back(&entry.path(), &target, stopped));
        } else if !is_newer {
            outcome = outcome.and(fs::rename(entry.path(), &target));
        }
    }
    outcome
}

fn unless_absent(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
