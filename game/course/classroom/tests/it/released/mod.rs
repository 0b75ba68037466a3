//! The two promises: programs written against a release still build, and files saved by it still open.
//!
//! Each release is taken from git and built, so these tests need a clone with its history.

mod files;
mod names;
mod programs;

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::fixtures::{kit_folder, stdout_of};

/// The commit of every release.
const RELEASES: [&str; 1] = ["d62e091"];

/// A copy of the kit as it was released.
struct Release(TempDir);

impl Release {
    fn all() -> impl Iterator<Item = Self> {
        RELEASES.into_iter().map(Self::check_out)
    }

    fn check_out(commit: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let archive = Command::new("git")
            .args(["archive", commit])
            .current_dir(kit_folder())
            .output()
            .unwrap();
        assert!(
            archive.status.success(),
            "this clone does not have {commit}: run `git fetch --unshallow`"
        );
        let mut archive = tar::Archive::new(&archive.stdout[..]);
        // With their old dates, cargo could take these files for ones that it has built already.
        archive.set_preserve_mtime(false);
        archive.unpack(&folder).unwrap();
        Self(folder)
    }

    fn folder(&self) -> &Path {
        self.0.path()
    }

    /// Runs cargo in this release, and gives what it printed. `arguments` are parted by spaces.
    #[track_caller]
    fn cargo(&self, arguments: &str) -> String {
        stdout_of(cargo_in(self.folder()).args(arguments.split(' ')))
    }
}

/// One for all these tests, so that other people's crates are built once.
fn target_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("released")
}

fn cargo_in(folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", target_folder())
        .env("LIFE_LANG", "en");
    cargo
}
