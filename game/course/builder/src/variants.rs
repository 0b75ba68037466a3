//! Many variants of one answer, as the modules of one program.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use checks::{BuildError, Call, Callee, Child, Exercise, Fault, Outcome, Source, Step, clock};
use tempfile::TempDir;

use crate::compile::{LOG_FILE, write_under};
use crate::refusal::MAIN_FILE;
use crate::{Complaint, Launcher, Library, Toolchain, reads};

/// rustc reports some kinds of errors only once others are gone, so it may have to run again.
const MOST_BUILDS: usize = 5;
/// Ticks stop an endless loop at once, so a variant that only the clock stops is waiting: it sleeps,
/// or reads the keyboard. Then so do nearly all the others, and each would cost the whole limit.
const MOST_WAITS: usize = 3;

/// A program that runs each of the variants that compile.
///
/// Variant `n` is the module `crate::vn`. It may call `crate::tick()` to have its work counted.
pub struct Variants {
    /// The index of each variant that is in the program, among those that were given.
    built: Vec<usize>,
    program: PathBuf,
    launcher: Arc<dyn Launcher + Send>,
    folder: TempDir,
}

impl Variants {
    pub(crate) fn build(
        toolchain: &Toolchain,
        launcher: Arc<dyn Launcher + Send>,
        (exercise, needed): (Exercise, Option<&Library>),
        sources: &[Source],
        folder: TempDir,
    ) -> io::Result<Self> {
        for (index, source) in sources.iter().enumerate() {
            for (name, bytes) in source.files(exercise, Step::Rust) {
                let name = format!("v{index}/{name}");
                write_under(folder.path(), Path::new(&name), bytes)?;
            }
        }
        let main = folder.path().join(MAIN_FILE);
        let mut variants = Self {
            built: Vec::new(),
            program: main.with_extension(std::env::consts::EXE_EXTENSION),
            launcher,
            folder,
        };
        let mut left: Vec<usize> = (0..sources.len()).collect();
        for _ in (0..MOST_BUILDS).take_while(|_| !clock::is_spent()) {
            let main_source = main_source(exercise, &left);
            fs::write(&main, &main_source)?;
            let folder = variants.folder.path();
            match toolchain.link_modules(exercise, needed, folder, &*variants.launcher) {
                // rustc does not say which variant read it, so none runs.
                Ok(())
                    if variants.launcher.must_watch_reads()
                        && reads::went_outside(folder, sources, toolchain.sysroot())? =>
                {
                    break;
                }
                Ok(()) => {
                    variants.built = left;
                    break;
                }
                Err(BuildError::Tool(error)) => return Err(error),
                Err(_) => {}
            }
            let complaints = Complaint::read_all(&folder.join(LOG_FILE))?;
            let refused: Vec<usize> = complaints
                .iter()
                .filter_map(|complaint| variant_of(complaint, &main_source))
                .collect();
            left.retain(|index| !refused.contains(index));
            if refused.is_empty() || left.is_empty() {
                break;
            }
        }
        Ok(variants)
    }

    /// Makes the calls on every variant that compiles, and gives each one's index and outcomes to
    /// `read`. A call may tick at most `ticks` times. It gives up on variants that keep waiting, and
    /// says whether it went through them all.
    pub fn call_each(
        &self,
        calls: &[Call],
        ticks: usize,
        mut read: impl FnMut(usize, &[Outcome]),
    ) -> io::Result<bool> {
        /// The most variants in one run, whose outcomes are all in memory together.
        const AT_ONCE: usize = 24;
        let mut next = 0;
        let mut waits = 0;
        while next < self.built.len() && waits < MOST_WAITS && !clock::is_spent() {
            let count = AT_ONCE.min(self.built.len() - next);
            let repeated = vec![calls; count].concat();
            let outcomes = self.child(next, calls.len(), ticks).call_all(&repeated);
            let first = next;
            for its_outcomes in outcomes.chunks(calls.len()) {
                match its_outcomes.last().map(|last| &last.result) {
                    Some(Err(Fault::Tool(cause))) => return Err(io::Error::other(cause.clone())),
                    Some(Err(Fault::Endless)) => waits += 1,
                    // It may have met a limit only because of those before it, so it runs again.
                    Some(Err(fault)) if fault.is_fatal() && next > first => break,
                    _ => {}
                }
                read(self.built[next], its_outcomes);
                next += 1;
            }
        }
        Ok(next == self.built.len())
    }

    /// One variant alone, under the usual limits. `None` means that it does not compile.
    pub fn callee(&self, index: usize) -> Option<Box<dyn Callee>> {
        let position = self.built.iter().position(|&built| built == index)?;
        Some(Box::new(self.child(position, usize::MAX, usize::MAX)))
    }

    fn child(&self, first: usize, calls_each: usize, ticks: usize) -> impl Callee + use<> {
        let launcher = self.launcher.clone();
        let program = self.program.clone();
        Child::new(move || {
            let mut command = launcher.answer(&program)?;
            command.args([first, calls_each, ticks].map(|number| number.to_string()));
            Ok(command)
        })
    }
}

/// Each line that is about one variant ends with its folder's name, so that an error there is laid
/// at its door.
fn main_source(exercise: Exercise, indexes: &[usize]) -> String {
    let root = exercise.file(Step::Rust);
    let mut modules = String::new();
    let mut functions = String::new();
    for index in indexes {
        let name = format!("v{index}");
        modules += &format!("#[path = \"{name}/{root}\"] mod {name}; // {name}\n");
        functions += &format!("{}, // {name}\n", exercise.linked_source(&name));
    }
    format!(
        "use harness::tick;\n{modules}fn main() {{ harness::serve_variants(&[\n{functions}]) }}\n"
    )
}

fn variant_of(complaint: &Complaint, main_source: &str) -> Option<usize> {
    let folder = if complaint.file == MAIN_FILE {
        let line = main_source.get(complaint.bytes.start..)?.lines().next()?;
        line.rsplit(' ').next()?
    } else {
        complaint.file.split('/').next()?
    };
    folder.strip_prefix('v')?.parse().ok()
}
