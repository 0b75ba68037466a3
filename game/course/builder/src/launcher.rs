//! How the compiler and the answers are started.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

/// Starts them as they are, or confined.
pub trait Launcher: Sync {
    /// Runs the compiler to its end, working in `folder`. `None` means that it hit a limit.
    fn compile(
        &self,
        rustc: &Path,
        arguments: &[OsString],
        folder: &Path,
        messages: File,
    ) -> io::Result<Option<ExitStatus>>;
    fn answer(&self, program: &Path) -> io::Result<Command>;

    /// Whether an answer must be refused if its compilation read more than its own files. That is
    /// for other people's answers, when nothing stops the compiler.
    fn must_watch_reads(&self) -> bool {
        false
    }
}

/// A launcher that confines nothing, for one's own code.
pub struct Unconfined;

impl Launcher for Unconfined {
    fn compile(
        &self,
        rustc: &Path,
        arguments: &[OsString],
        folder: &Path,
        messages: File,
    ) -> io::Result<Option<ExitStatus>> {
        Command::new(rustc)
            .args(arguments)
            .current_dir(folder)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(messages)
            .status()
            .map(Some)
    }

    fn answer(&self, program: &Path) -> io::Result<Command> {
        Ok(Command::new(program))
    }
}
