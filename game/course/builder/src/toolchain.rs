//! Finds the compiler, and has cargo build what every answer is linked with.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io, thread};

use serde::Deserialize;
use text::tr;

/// The linker that cargo is set to use, unless it is rustc's own choice.
pub const LINKER: Option<&str> = option_env!("CARGOS_LINKER");

/// The compiler, and the libraries that an answer is linked with.
pub struct Toolchain {
    sysroot: PathBuf,
    /// `harness` and all that it needs: a name with each of their files. Newer cargo keeps a library's
    /// metadata beside it.
    libraries: Vec<(String, PathBuf)>,
}

/// What cargo says, in JSON, of each crate that it has built.
#[derive(Deserialize)]
struct Artifact {
    target: Target,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

impl Toolchain {
    /// Has cargo build the libraries in `workspace`, unless they are there already.
    pub fn prepare(workspace: &Path) -> io::Result<Self> {
        // Ask rustc for its sysroot while cargo runs: cargo is the slower, even with nothing to
        // build, so the question adds no time.
        thread::scope(|scope| {
            let sysroot =
                scope.spawn(|| output_of(tool("RUSTC", workspace).args(["--print", "sysroot"])));
            let build = [
                "build",
                "--quiet",
                "--package",
                "harness",
                "--message-format",
                "json-render-diagnostics",
            ];
            let messages = output_of(tool("CARGO", workspace).args(build))?;
            let sysroot = sysroot
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            Ok(Self {
                sysroot: sysroot.trim().into(),
                libraries: messages.lines().flat_map(library_files).collect(),
            })
        })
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

    /// The path of the real rustc. Rustup's proxy would read the home folder and any
    /// `rust-toolchain.toml`.
    pub(crate) fn rustc(&self) -> PathBuf {
        self.sysroot
            .join("bin")
            .join(format!("rustc{}", env::consts::EXE_SUFFIX))
    }

    /// The flags that let the compiler find the libraries, though no crate can name them.
    pub(crate) fn search_flags(&self) -> Vec<OsString> {
        let mut flags: Vec<_> = self
            .libraries
            .iter()
            .map(|(_, path)| search_flags(path))
            .collect();
        flags.sort();
        flags.dedup();
        flags.concat()
    }

    /// The flags that let a crate name this library.
    pub(crate) fn extern_flags(&self, name: &str) -> Vec<OsString> {
        let named = self.libraries.iter().filter(|(library, _)| library == name);
        named
            .flat_map(|(_, path)| extern_flags(name, path))
            .collect()
    }
}

pub(crate) fn extern_flags(name: &str, rlib: &Path) -> [OsString; 2] {
    let mut value = OsString::from(format!("{name}="));
    value.push(rlib);
    ["--extern".into(), value]
}

/// Lets the compiler find `rlib` for another library's sake, without letting the answer name it.
pub(crate) fn search_flags(rlib: &Path) -> [OsString; 2] {
    let mut value = OsString::from("dependency=");
    value.push(rlib.parent().unwrap_or(rlib));
    ["-L".into(), value]
}

/// The tool that a variable such as `CARGO` names, or else the one of that name.
fn tool(variable: &str, workspace: &Path) -> Command {
    let mut command =
        Command::new(env::var_os(variable).unwrap_or_else(|| variable.to_lowercase().into()));
    command.current_dir(workspace);
    command
}

/// The files of the library that a message of cargo's reports, each with its name.
fn library_files(message: &str) -> Vec<(String, PathBuf)> {
    let Ok(Artifact {
        target,
        mut filenames,
    }) = serde_json::from_str(message)
    else {
        return Vec::new();
    };
    filenames.retain(|file| {
        file.extension()
            .is_some_and(|end| end == "rlib" || end == "rmeta")
    });
    let named = |file| (target.name.clone(), file);
    filenames.into_iter().map(named).collect()
}

/// What a command prints, or an error with what it complained of.
pub fn output_of(command: &mut Command) -> io::Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let failed = |cause: &str| {
        io::Error::other(tr!(
            "{program} failed: {cause}",
            "{program} a échoué : {cause}"
        ))
    };
    let output = command
        .output()
        .map_err(|error| failed(&error.to_string()))?;
    if !output.status.success() {
        return Err(failed(String::from_utf8_lossy(&output.stderr).trim()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
