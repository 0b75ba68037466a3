//! Starts the compiler and the submitted answers with as few rights as they need.
//!
//! Each starts as this same program, which gives up its rights and then becomes the real one. That
//! needs no `unsafe`, and nothing can give the rights back.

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
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use builder::Launcher;
use text::tr;
use wait_timeout::ChildExt;

pub use self::platform::become_child_if_asked;

/// The most wall-clock time that the compiler may take. Where its processor time is limited, only a
/// stuck machine reaches this.
const COMPILE_TIME: Duration = Duration::from_secs(120);

pub struct Sandbox {
    /// What the compiler may read besides the system's programs. `None` when nothing is confined.
    readable: Option<Vec<PathBuf>>,
}

impl Sandbox {
    /// Makes a sandbox, if this machine allows it. `secrets` are folders that submitted code must
    /// not be able to read.
    pub fn new(
        readable: Vec<PathBuf>,
        secrets: &[&Path],
        may_be_unconfined: bool,
    ) -> io::Result<Self> {
        let Err(cause) = platform::can_confine(&readable, secrets) else {
            return Ok(Self {
                readable: Some(readable),
            });
        };
        if !may_be_unconfined {
            return Err(io::Error::other(refusal(&cause)));
        }
        cli::note(tr!(
            "Submitted code runs UNCONFINED, with all your rights: {cause}",
            "Le code rendu s'exécute SANS CONFINEMENT, avec tous vos droits : {cause}"
        ));
        Ok(Self { readable: None })
    }

    fn is_confined(&self) -> bool {
        self.readable.is_some()
    }
}

fn refusal(cause: &str) -> String {
    tr!(
        "Submitted code cannot be confined here: {cause}\n\
         It could read and change your files, and use the network. Use Linux 5.13 or later (WSL 2 will do),\n\
         or add --unconfined if you accept that, in a spare account or a virtual machine.",
        "Le code rendu ne peut pas être confiné ici : {cause}\n\
         Il pourrait lire et modifier vos fichiers, et utiliser le réseau. \
         Utilisez Linux 5.13 ou plus récent (WSL 2 convient),\n\
         ou ajoutez --unconfined si vous l'acceptez, dans un compte à part ou une machine virtuelle."
    )
}

impl Launcher for Sandbox {
    fn compile(
        &self,
        rustc: &Path,
        arguments: &[OsString],
        folder: &Path,
        messages: File,
    ) -> io::Result<Option<ExitStatus>> {
        let mut command = match &self.readable {
            Some(readable) => platform::compiler(rustc, readable, folder),
            None => Command::new(rustc),
        };
        command.args(arguments).current_dir(folder);
        let mut compiler = command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(messages)
            .spawn()?;
        match compiler.wait_timeout(COMPILE_TIME)? {
            Some(status) if platform::hit_a_limit(status) => Ok(None),
            Some(status) => Ok(Some(status)),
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
        let mut command = if self.is_confined() {
            platform::answer(program)
        } else {
            Command::new(program)
        };
        command.current_dir(cli::folder_of(program));
        Ok(command)
    }
}
