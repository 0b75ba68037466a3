use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use checks::{Child, Exercise, Step, Subject};
use text::{printable, tr};

use crate::Toolchain;

/// Enough of the compiler's messages to hold the first error.
const MESSAGE_BYTES: u64 = 16 << 10;

/// How the compiler and the answers are started: as they are, or confined.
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
}

/// For one's own code.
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

#[derive(Debug)]
pub enum BuildError {
    /// The compiler's first error, ready to show.
    DoesNotCompile(String),
    /// No fault of the answer.
    Tool(io::Error),
}

impl From<BuildError> for io::Error {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::DoesNotCompile(message) => Self::other(message),
            BuildError::Tool(error) => error,
        }
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Tool(error)
    }
}

/// An answer compiled as cargo would, but not yet linked.
#[derive(Clone)]
pub struct Library {
    exercise: Exercise,
    folder: PathBuf,
    /// What `grow` calls.
    neighbours: Option<Box<Library>>,
}

/// An answer linked with the harness.
#[derive(Clone)]
pub struct Program(PathBuf);

impl Program {
    pub fn subject<'a>(&'a self, launcher: &'a dyn Launcher) -> impl Subject + 'a {
        Child::new(move || launcher.answer(&self.0))
    }
}

impl Library {
    fn crate_name(&self) -> String {
        self.exercise.name().replace('-', "_")
    }

    fn rlib(&self) -> PathBuf {
        self.folder.join(format!("lib{}.rlib", self.crate_name()))
    }
}

impl Toolchain {
    /// Compiles `source` in `folder`, which it creates. `grow` needs a compiled `neighbours`.
    pub fn compile(
        &self,
        exercise: Exercise,
        source: &[u8],
        neighbours: Option<&Library>,
        folder: &Path,
        launcher: &dyn Launcher,
    ) -> Result<Library, BuildError> {
        let neighbours = neighbours.filter(|_| exercise == Exercise::Grow).cloned().map(Box::new);
        let library = Library { exercise, folder: folder.to_owned(), neighbours };
        // Under its usual name, so that errors and panics point where the student expects.
        let file = exercise.file(Step::Rust);
        fs::create_dir_all(folder.join(exercise.name()).join("src"))?;
        fs::write(folder.join(&file), source)?;

        let mut flags =
            Vec::from([&file, "--crate-type=rlib", "--crate-name", &library.crate_name()].map(OsString::from));
        if exercise == Exercise::GenerateGrid {
            flags.extend(self.flags_to_use("rand"));
        }
        flags.extend(library.neighbours.iter().flat_map(|neighbours| extern_flags("neighbours", &neighbours.rlib())));
        self.run_rustc(flags, folder, launcher)?;
        // A reference must not be there to read when `grow` is compiled against it.
        fs::remove_file(folder.join(&file))?;
        Ok(library)
    }

    /// Compiles and links, for an answer that no other calls.
    pub fn build(
        &self,
        exercise: Exercise,
        source: &[u8],
        neighbours: Option<&Library>,
        folder: &Path,
        launcher: &dyn Launcher,
    ) -> Result<Program, BuildError> {
        self.link(&self.compile(exercise, source, neighbours, folder, launcher)?, launcher)
    }

    pub fn link(&self, library: &Library, launcher: &dyn Launcher) -> Result<Program, BuildError> {
        let (name, function) = (library.crate_name(), library.exercise.function(Step::Rust));
        let variant = format!("{:?}", library.exercise);
        let main =
            format!("fn main() {{\n    harness::serve(&[harness::Function::{variant}({name}::{function})])\n}}\n");
        fs::write(library.folder.join("answer.rs"), main)?;

        let mut flags = vec!["answer.rs".into(), "-Cstrip=debuginfo".into()];
        flags.extend(self.flags_to_use("harness"));
        flags.extend(extern_flags(&name, &library.rlib()));
        flags.extend(library.neighbours.iter().flat_map(|neighbours| search_flags(&neighbours.rlib())));
        match self.run_rustc(flags, &library.folder, launcher) {
            Ok(()) => Ok(Program(library.folder.join(format!("answer{}", std::env::consts::EXE_SUFFIX)))),
            Err(BuildError::DoesNotCompile(error)) if error.contains("--> answer.rs") => {
                let file = library.exercise.file(Step::Rust);
                Err(BuildError::DoesNotCompile(tr!(
                    "{file} must define `pub fn {function}`, with the parameters and the result that it was given.\n\n{error}",
                    "{file} doit définir `pub fn {function}`, avec les paramètres et le résultat fournis au départ.\n\n{error}"
                )))
            }
            Err(error) => Err(error),
        }
    }

    fn run_rustc(&self, mut flags: Vec<OsString>, folder: &Path, launcher: &dyn Launcher) -> Result<(), BuildError> {
        flags.extend(
            ["--edition=2024", "--color=never", "-Awarnings", "-Ccodegen-units=1", "-Cembed-bitcode=no"]
                .map(OsString::from),
        );
        let log = folder.join("messages.txt");
        let status = launcher.compile(&self.rustc(), &flags, folder, File::create(&log)?)?;
        if status.is_some_and(|status| status.success()) {
            return Ok(());
        }
        let mut messages = Vec::new();
        File::open(&log)?.take(MESSAGE_BYTES).read_to_end(&mut messages)?;
        let messages = String::from_utf8_lossy(&messages).replace("\r\n", "\n");
        let first = printable(messages.split("\n\n").next().unwrap_or_default().trim_end());
        // An error in the answer has a place. One without comes from the linker, the disk or rustc itself.
        let is_about_source =
            first.starts_with("error") && ["--> ", "recursion limit"].iter().any(|sign| first.contains(sign));
        if first.contains("valid UTF-8") {
            Err(BuildError::DoesNotCompile(tr!(
                "{first}\nRust reads only UTF-8. In your editor, choose \"Save as\" and the encoding UTF-8.",
                "{first}\nRust ne lit que l'UTF-8. Dans votre éditeur, choisissez « Enregistrer sous » et l'encodage UTF-8."
            )))
        } else if is_about_source {
            Err(BuildError::DoesNotCompile(first))
        } else if status.is_none() || messages.contains("memory allocation of") || messages.contains("out of memory") {
            Err(BuildError::DoesNotCompile(tr!(
                "The compiler was stopped at its limit of time, memory or output.",
                "Le compilateur a été arrêté à sa limite de temps, de mémoire ou de sortie."
            )))
        } else {
            Err(io::Error::other(format!("rustc: {first}")).into())
        }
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
