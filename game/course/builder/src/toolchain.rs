use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use text::tr;

/// The compiler, and the libraries that an answer is linked with.
pub struct Toolchain {
    sysroot: PathBuf,
    /// `harness` and all that it needs.
    libraries: Vec<(String, PathBuf)>,
}

impl Toolchain {
    /// Has cargo build the libraries in `workspace`, unless they are there already.
    pub fn prepare(workspace: &Path) -> io::Result<Self> {
        let tool = |variable: &str, name: &str| {
            let mut command = Command::new(env::var_os(variable).unwrap_or_else(|| name.into()));
            command.current_dir(workspace);
            command
        };
        let (sysroot, messages) = std::thread::scope(|scope| {
            let sysroot = scope.spawn(|| output_of(tool("RUSTC", "rustc").args(["--print", "sysroot"])));
            let build = ["build", "--quiet", "--package", "harness", "--message-format", "json-render-diagnostics"];
            let messages = output_of(tool("CARGO", "cargo").args(build));
            (sysroot.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), messages)
        });
        Ok(Self { sysroot: sysroot?.trim().into(), libraries: messages?.lines().filter_map(library).collect() })
    }

    /// Copies the libraries away from cargo's folder, which also holds the compiled references.
    pub fn move_to(&mut self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for (_, path) in &mut self.libraries {
            let copy = folder.join(path.file_name().unwrap_or_default());
            fs::copy(&path, &copy)?;
            *path = copy;
        }
        Ok(())
    }

    pub fn sysroot(&self) -> &Path {
        &self.sysroot
    }

    /// Not rustup's proxy, which would read the home folder and any `rust-toolchain.toml`.
    pub(crate) fn rustc(&self) -> PathBuf {
        self.sysroot.join("bin").join(format!("rustc{}", env::consts::EXE_SUFFIX))
    }

    /// The flags that let a crate use library `name`.
    pub(crate) fn flags_to_use(&self, name: &str) -> Vec<OsString> {
        let mut flags = Vec::new();
        for (library, path) in &self.libraries {
            flags.extend(crate::compile::search_flags(path));
            if library == name {
                flags.extend(crate::compile::extern_flags(name, path));
            }
        }
        flags
    }
}

fn library(message: &str) -> Option<(String, PathBuf)> {
    let message: serde_json::Value = serde_json::from_str(message).ok()?;
    let files = message["filenames"].as_array()?.iter().filter_map(|file| file.as_str());
    let rlib = files.map(PathBuf::from).find(|file| file.extension().is_some_and(|extension| extension == "rlib"))?;
    Some((message["target"]["name"].as_str()?.to_owned(), rlib))
}

/// What a command prints, or an error with what it complained of.
pub fn output_of(command: &mut Command) -> io::Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let failed = |cause: &str| io::Error::other(tr!("{program} failed: {cause}", "{program} a échoué : {cause}"));
    let output = command.output().map_err(|error| failed(&error.to_string()))?;
    if !output.status.success() {
        return Err(failed(String::from_utf8_lossy(&output.stderr).trim()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
