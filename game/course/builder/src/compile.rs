//! The two calls of rustc that make a program of an answer.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use checks::{BuildError, Callee, Child, Exercise, Source, Step};

use crate::diagnostic::Diagnostic;
use crate::launcher::Launcher;
use crate::refusal::{MAIN_FILE, Refusal};
use crate::toolchain::{LINKER, Toolchain, extern_flags, search_flags};

const COMMON_FLAGS: [&str; 6] = [
    "--edition=2024",
    "--error-format=json",
    "--diagnostic-width=80",
    "-Awarnings",
    "-Ccodegen-units=1",
    "-Cembed-bitcode=no",
];

/// Where rustc's messages go, in the folder that it works in.
pub(crate) const LOG_FILE: &str = "messages.json";
/// Where rustc lists what it has read, for a launcher that watches that.
pub(crate) const READS_FILE: &str = "reads.d";

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Only the warnings of these lints are kept.
    Judged { lints: &'static [&'static str] },
    /// Another answer calls it. It may be a stand-in, which asks the model through `harness`.
    Lent,
}

/// An answer compiled as cargo would, but not yet linked.
#[derive(Clone)]
pub struct Library {
    exercise: Exercise,
    folder: PathBuf,
    /// The answer that it may call.
    needed: Option<Box<Library>>,
    pub(crate) warnings: Arc<[Diagnostic]>,
}

/// An answer linked with the harness.
#[derive(Clone)]
pub struct Program(PathBuf);

impl Program {
    pub fn callee<'a>(&'a self, launcher: &'a dyn Launcher) -> impl Callee + 'a {
        Child::new(move || launcher.answer(&self.0))
    }
}

impl Library {
    fn rlib(&self) -> PathBuf {
        self.folder
            .join(format!("lib{}.rlib", self.exercise.crate_name()))
    }

    /// The flags that let a crate use this one.
    fn flags_to_use(&self) -> Vec<OsString> {
        let mut flags = Vec::from(extern_flags(&self.exercise.crate_name(), &self.rlib()));
        let indirect =
            std::iter::successors(self.needed.as_deref(), |library| library.needed.as_deref());
        flags.extend(indirect.flat_map(|library| search_flags(&library.rlib())));
        flags
    }
}

impl Toolchain {
    /// Compiles `source` in `folder`. `needed` is the answer that it may call.
    pub(crate) fn compile_source(
        &self,
        exercise: Exercise,
        source: &Source,
        needed: Option<&Library>,
        purpose: Purpose,
        folder: &Path,
        launcher: &dyn Launcher,
    ) -> Result<Library, BuildError> {
        // The files keep their usual names, so that errors and panics point where the student
        // expects.
        for (name, bytes) in source.files(exercise, Step::Rust) {
            if str::from_utf8(bytes).is_err() {
                return Err(Refusal::NotUtf8 { file: name }.into_error(exercise));
            }
            write_under(folder, Path::new(&name), bytes)?;
        }
        let root = exercise.file(Step::Rust);
        let mut flags = Vec::from(
            [
                &root,
                "--crate-type=rlib",
                "--crate-name",
                &exercise.crate_name(),
            ]
            .map(OsString::from),
        );
        let needed = needed.filter(|library| exercise.needs() == Some(library.exercise));
        flags.extend(self.flags_for_answer(exercise, needed));
        match purpose {
            Purpose::Judged { lints } => flags.extend(
                lints
                    .iter()
                    .map(|lint| format!("--force-warn={lint}").into()),
            ),
            Purpose::Lent => flags.extend(self.extern_flags("harness")),
        }
        self.run_rustc(exercise, flags, folder, launcher)?;
        let warnings = Diagnostic::read_all(&folder.join(LOG_FILE))?;
        // Remove the source: it may be a reference, which an answer that is compiled against this
        // library could otherwise read with `include_str!`.
        fs::remove_dir_all(folder.join(exercise.name()).join("src"))?;
        Ok(Library {
            exercise,
            folder: folder.to_owned(),
            needed: needed.cloned().map(Box::new),
            warnings: warnings.into(),
        })
    }

    pub fn link(&self, library: &Library, launcher: &dyn Launcher) -> Result<Program, BuildError> {
        let main = library.folder.join(MAIN_FILE);
        fs::write(&main, library.exercise.harness_source())?;
        let mut flags = vec![MAIN_FILE.into(), "-Cstrip=debuginfo".into()];
        flags.extend(self.search_flags());
        flags.extend(self.extern_flags("harness"));
        flags.extend(library.flags_to_use());
        self.run_rustc(library.exercise, flags, &library.folder, launcher)?;
        Ok(Program(
            main.with_extension(std::env::consts::EXE_EXTENSION),
        ))
    }

    /// Makes a program of the main file in `folder`, whose modules are answers.
    pub(crate) fn link_modules(
        &self,
        exercise: Exercise,
        needed: Option<&Library>,
        folder: &Path,
        launcher: &dyn Launcher,
    ) -> Result<(), BuildError> {
        let mut flags =
            Vec::from([MAIN_FILE, "-Cstrip=debuginfo", "--cap-lints=allow"].map(OsString::from));
        flags.extend(self.extern_flags("harness"));
        flags.extend(self.flags_for_answer(exercise, needed));
        self.run_rustc(exercise, flags, folder, launcher)
    }

    /// The flags that let an answer name the crates that it may use.
    fn flags_for_answer(&self, exercise: Exercise, needed: Option<&Library>) -> Vec<OsString> {
        let mut flags = self.search_flags();
        if exercise.is_random() {
            flags.extend(self.extern_flags("rand"));
        }
        flags.extend(needed.into_iter().flat_map(Library::flags_to_use));
        flags
    }

    fn run_rustc(
        &self,
        exercise: Exercise,
        mut flags: Vec<OsString>,
        folder: &Path,
        launcher: &dyn Launcher,
    ) -> Result<(), BuildError> {
        flags.extend(common_flags());
        if launcher.must_watch_reads() {
            flags.push(format!("--emit=link,dep-info={READS_FILE}").into());
        }
        let log = folder.join(LOG_FILE);
        let refusal = match launcher.compile(&self.rustc(), &flags, folder, File::create(&log)?)? {
            Some(status) if status.success() => return Ok(()),
            Some(_) => Refusal::read(File::open(&log)?)?,
            None => Refusal::Limit,
        };
        let refusal = refusal.settle(|| self.can_link(folder, launcher))?;
        Err(refusal.into_error(exercise))
    }

    /// Whether the harness links here with no answer at all.
    fn can_link(&self, folder: &Path, launcher: &dyn Launcher) -> io::Result<bool> {
        const FILE: &str = "control.rs";
        fs::write(folder.join(FILE), "extern crate harness; fn main() {}")?;
        let mut flags = vec![FILE.into(), "-Cstrip=debuginfo".into()];
        flags.extend(self.search_flags());
        flags.extend(self.extern_flags("harness"));
        flags.extend(common_flags());
        let log = File::create(folder.join("control.log"))?;
        let status = launcher.compile(&self.rustc(), &flags, folder, log)?;
        Ok(status.is_some_and(|status| status.success()))
    }
}

fn common_flags() -> impl Iterator<Item = OsString> {
    let linker = LINKER.map(|linker| format!("-Clinker={linker}").into());
    COMMON_FLAGS.map(OsString::from).into_iter().chain(linker)
}

/// Writes a file and its folders, but never `folder` itself: an interrupted tool removes that while
/// other threads still work, and it must not come back.
pub(crate) fn write_under(folder: &Path, name: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut parent = folder.to_owned();
    for part in name.parent().into_iter().flatten() {
        parent.push(part);
        if !parent.is_dir() {
            fs::create_dir(&parent)?;
        }
    }
    fs::write(folder.join(name), bytes)
}
