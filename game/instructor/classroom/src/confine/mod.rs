//! Starts the compiler and the submitted answers with as few rights as they need.
//!
//! Each starts as `classroom` itself, which gives up its rights and then becomes the real one. That
//! needs no `unsafe`, and nothing can give the rights back.

mod linker;
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
#[path = "linux.rs"]
mod platform;
#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
#[path = "elsewhere.rs"]
mod platform;

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use builder::Launcher;
use checks::{Stopwatch, clock};
use wait_timeout::ChildExt;

pub use self::linker::Linker;
pub use self::platform::become_child_if_asked;

/// The most wall-clock time that the compiler may take. Where its processor time is limited, only a
/// stuck machine reaches this.
const COMPILE_TIME: Duration = Duration::from_secs(120);

pub enum Sandbox {
    Confined {
        classroom: PathBuf,
        /// What the compiler may read besides the system's programs.
        readable: Vec<PathBuf>,
        linker: Linker,
    },
    Unconfined,
}

impl Sandbox {
    /// Makes a sandbox, if this machine allows it. `secrets` are folders that submitted code must
    /// not be able to read.
    pub fn confined(
        classroom: &Path,
        mut readable: Vec<PathBuf>,
        linker: Linker,
        secrets: &[&Path],
    ) -> io::Result<Self> {
        readable.extend_from_slice(&linker.readable);
        platform::can_confine(classroom, &readable, secrets).map_err(io::Error::other)?;
        Ok(Self::Confined {
            classroom: classroom.to_owned(),
            readable,
            linker,
        })
    }

    fn is_confined(&self) -> bool {
        matches!(self, Self::Confined { .. })
    }
}

impl Launcher for Sandbox {
    fn compile(
        &self,
        rustc: &Path,
        arguments: &[OsString],
        folder: &Path,
        messages: File,
    ) -> io::Result<Option<ExitStatus>> {
        let mut command = match self {
            Self::Confined {
                classroom,
                readable,
                linker,
            } => {
                let mut command = platform::compiler(classroom, rustc, readable);
                command.env("PATH", &linker.path);
                command
            }
            Self::Unconfined => Command::new(rustc),
        };
        command
            .args(arguments)
            .current_dir(folder)
            .env("TMPDIR", folder);
        // The last one counts, and the system's may have to stand in for cargo's.
        if let (Self::Confined { linker, .. }, Some(_)) = (self, builder::LINKER) {
            command.arg(format!("-Clinker={}", linker.program));
        }
        let mut compiler = command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(messages)
            .spawn()?;
        match wait_on_the_clock(&mut compiler)? {
            Some(status) if platform::hit_a_limit(status) => Ok(None),
            Some(status) => {
                if status.success() && self.is_confined() {
                    platform::finish_library(arguments, folder)?;
                }
                Ok(Some(status))
            }
            None => {
                platform::kill_all(&mut compiler)?;
                compiler.wait()?;
                // Under a limit of processor time, it is the machine that is stuck, and not the answer.
                if self.is_confined() {
                    Err(io::ErrorKind::TimedOut.into())
                } else {
                    Ok(None)
                }
            }
        }
    }

    fn answer(&self, program: &Path) -> io::Result<Command> {
        let mut command = match self {
            Self::Confined {
                classroom, linker, ..
            } => platform::answer(classroom, program, &linker.libraries()),
            Self::Unconfined => Command::new(program),
        };
        command.current_dir(cli::folder_of(program));
        Ok(command)
    }

    fn must_watch_reads(&self) -> bool {
        !self.is_confined()
    }
}

/// Waits for the compiler, up to [`COMPILE_TIME`], and counts its time as the answer's.
fn wait_on_the_clock(compiler: &mut Child) -> io::Result<Option<ExitStatus>> {
    const POLL_INTERVAL: Duration = Duration::from_millis(40);
    let start = Instant::now();
    let mut stopwatch = Stopwatch::start(compiler);
    let mut spent = Duration::ZERO;
    let mut status = None;
    while status.is_none() && start.elapsed() < COMPILE_TIME {
        spent = stopwatch.read();
        status = compiler.wait_timeout(POLL_INTERVAL)?;
    }
    clock::charge(spent);
    Ok(status)
}
