//! Leaves no temporary file behind when the tool is stopped.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use tempfile::TempDir;

/// The scratch folders made so far. Once a signal has come, this stays locked.
static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether a signal has come. It is known before the clean-up begins.
pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

fn folders() -> MutexGuard<'static, Vec<PathBuf>> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A folder in `parent` that goes when it is dropped, and also on a signal.
pub fn scratch_in(parent: &Path) -> io::Result<TempDir> {
    let mut folders = folders();
    let scratch = tempfile::Builder::new()
        .prefix("classroom-")
        .tempdir_in(parent)
        .map_err(cli::about(parent))?;
    folders.push(scratch.path().to_owned());
    Ok(scratch)
}

/// From now on, Ctrl-C or `SIGTERM` lets the writing of results finish, removes the scratch
/// folders, and ends the process. Call it once.
#[cfg(unix)]
pub fn clean_up_on_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, HAS_COME.clone())?;
    }
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            clean_up();
            // Dying of the signal is what tells a shell to stop its script too.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    })?;
    Ok(())
}

/// From now on, Ctrl-C lets the writing of results finish, removes the scratch folders,
/// and ends the process. Call it once.
#[cfg(windows)]
pub fn clean_up_on_signal() -> io::Result<()> {
    const INTERRUPTED: i32 = 130;
    ctrlc::set_handler(|| {
        HAS_COME.store(true, Ordering::SeqCst);
        clean_up();
        std::process::exit(INTERRUPTED);
    })
    .map_err(io::Error::other)
}

/// Keeps a signal waiting until the guard is dropped. It never returns if one has come already: that also
/// kills the answers that are running, which then seem to fail.
pub fn hold_off() -> impl Drop {
    while has_come() {
        thread::park();
    }
    folders()
}

fn clean_up() {
    let folders = folders();
    for folder in folders.iter() {
        // A compiler may still be adding files.
        for _ in 0..100 {
            if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
                break;
            }
            thread::sleep(Duration::from_millis(20));
        }
    }
    std::mem::forget(folders);
}
