//! Starts the compiler and the submitted answers with as few rights as they need.
//!
//! Each starts as this same program, which gives up its rights and then becomes the real one. That
//! needs no `unsafe`, and nothing can give the rights back.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux.rs"]
mod platform;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
#[path = "elsewhere.rs"]
mod platform;

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use builder::Launcher;
use text::tr;
use wait_timeout::ChildExt;

pub use self::platform::become_child_if_asked;

/// By the clock on the wall. Where the processor time is limited, only a stuck machine gets here.
const COMPILE_TIME: Duration = Duration::from_secs(120);

pub struct Sandbox {
    /// What the compiler may read besides the system's programs. `None` when nothing is confined.
    readable: Option<Vec<PathBuf>>,
}

impl Sandbox {
    /// `secrets` are folders that submitted code must not be able to read.
    pub fn new(readable: Vec<PathBuf>, secrets: &[&Path], may_be_unconfined: bool) -> io::Result<Self> {
        match platform::can_confine(&readable, secrets) {
            Ok(()) => Ok(Self { readable: Some(readable) }),
            Err(cause) if may_be_unconfined => {
                cli::note(tr!(
                    "Submitted code runs UNCONFINED, with all your rights: {cause}",
                    "Le code rendu s'exécute SANS CONFINEMENT, avec tous vos droits : {cause}"
                ));
                Ok(Self { readable: None })
            }
            Err(cause) => Err(io::Error::other(tr!(
                "Submitted code cannot be confined here: {cause}\nIt could read and change your files, and use the network. Use Linux 5.13 or later (WSL 2 will do),\nor add --unconfined if you accept that, in a spare account or a virtual machine.",
                "Le code rendu ne peut pas être confiné ici : {cause}\nIl pourrait lire et modifier vos fichiers, et utiliser le réseau. Utilisez Linux 5.13 ou plus récent (WSL 2 convient),\nou ajoutez --unconfined si vous l'acceptez, dans un compte à part ou une machine virtuelle."
            ))),
        }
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
        let mut command = self
            .readable
            .as_ref()
            .map_or_else(|| Command::new(rustc), |readable| platform::compiler(rustc, readable, folder));
        let mut compiler = command
            .args(arguments)
            .current_dir(folder)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(messages)
            .spawn()?;
        let Some(status) = compiler.wait_timeout(COMPILE_TIME)? else {
            platform::kill_all(&mut compiler)?;
            compiler.wait()?;
            return if self.readable.is_some() { Err(io::ErrorKind::TimedOut.into()) } else { Ok(None) };
        };
        Ok((!platform::hit_a_limit(status)).then_some(status))
    }

    fn answer(&self, program: &Path) -> io::Result<Command> {
        let mut command = if self.readable.is_some() { platform::answer(program) } else { Command::new(program) };
        command.current_dir(cli::folder_of(program));
        Ok(command)
    }
}
