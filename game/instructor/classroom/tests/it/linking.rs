//! Whose fault it is when an answer does not link.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};

use builder::{Compiler, Launcher, Unconfined};
use checks::{Exercise, Judge, Source, Status, Step, Work, Workspace};

use crate::fixtures::{Desk, right};

const MISSING_FUNCTION: &str = "unsafe extern \"C\" { fn nope(); } unsafe { nope() }";

/// A right answer that starts with `code`.
fn after(exercise: Exercise, code: &str) -> String {
    right(exercise, Step::Rust).replace("// BEGIN SOLUTION", code)
}

fn work(neighbours_code: &str) -> Work {
    let neighbours = Source::new(after(Exercise::Neighbours, neighbours_code).into_bytes());
    let grow = Source::new(after(Exercise::Grow, "").into_bytes());
    Work::default()
        .with(Exercise::Neighbours, Step::Rust, neighbours)
        .with(Exercise::Grow, Step::Rust, grow)
}

/// A machine whose linker is this program.
struct WithLinker(&'static str);

impl Launcher for WithLinker {
    fn compile(
        &self,
        rustc: &Path,
        arguments: &[OsString],
        folder: &Path,
        messages: File,
    ) -> io::Result<Option<ExitStatus>> {
        let mut arguments = arguments.to_vec();
        arguments.push(format!("-Clinker={}", self.0).into());
        Unconfined.compile(rustc, &arguments, folder, messages)
    }

    fn answer(&self, program: &Path) -> io::Result<Command> {
        Unconfined.answer(program)
    }
}

fn status(linker: &'static str, work: &Work, exercise: Exercise) -> Status {
    let workspace = Workspace::find().unwrap();
    let compiler = Compiler::confined(&std::env::temp_dir(), &workspace, |_| {
        Ok(WithLinker(linker))
    })
    .unwrap();
    Judge::new(&compiler)
        .assess(work, exercise, Step::Rust)
        .status
}

#[test]
fn an_answer_that_does_not_link_does_not_compile() {
    let desk = Desk::new();
    let slips = [
        MISSING_FUNCTION,
        "#[link(name = \"nope\")] unsafe extern \"C\" {}",
        "#[link(name = \"nope\", kind = \"static\")] unsafe extern \"C\" {}",
        "#[unsafe(no_mangle)] extern \"C\" fn main() {}",
    ];
    for (index, slip) in slips.iter().enumerate() {
        desk.write(
            &format!("class/{index}/draw-game/src/lib.rs"),
            after(Exercise::DrawGame, slip),
        );
    }
    let grades = desk.grade("class");
    for (index, slip) in slips.iter().enumerate() {
        let result = &grades[index]["exercises"]["draw-game"]["rust"];
        assert_eq!(result["status"], "does-not-compile", "{slip}: {result}");
    }
    let feedback = desk.read("out/feedback/0.txt");
    assert!(feedback.contains("nope"), "{feedback}");
    assert!(!feedback.contains("libharness"), "{feedback}");
}

#[test]
fn a_missing_or_broken_linker_is_the_graders_error() {
    for linker in ["no-such-linker", "false"] {
        assert_eq!(
            status(linker, &work(""), Exercise::Neighbours),
            Status::GraderError,
            "{linker}"
        );
    }
}

#[test]
fn grow_passes_beside_a_neighbours_that_does_not_link() {
    assert_eq!(
        status("cc", &work(MISSING_FUNCTION), Exercise::Grow),
        Status::Passed
    );
}

/// A machine that confines nothing, and grades other people's answers.
struct Watched;

impl Launcher for Watched {
    fn compile(
        &self,
        rustc: &Path,
        arguments: &[OsString],
        folder: &Path,
        messages: File,
    ) -> io::Result<Option<ExitStatus>> {
        Unconfined.compile(rustc, arguments, folder, messages)
    }

    fn answer(&self, program: &Path) -> io::Result<Command> {
        Unconfined.answer(program)
    }

    fn must_watch_reads(&self) -> bool {
        true
    }
}

#[test]
fn no_repair_that_reads_outside_is_linked_or_quoted() {
    let desk = Desk::new();
    desk.write("notes.txt", "mine");
    let read = format!("include_str!({:?})", desk.path("notes.txt"));
    let workspace = Workspace::find().unwrap();
    let compiler = Compiler::confined(&std::env::temp_dir(), &workspace, |_| Ok(Watched)).unwrap();
    let exercise = Exercise::Neighbours;

    for code in [format!("{read};"), format!("compile_error!({read});")] {
        let started = compiler.start_or_complain(&work(&code), exercise).unwrap();
        assert!(started.is_err_and(|complaints| complaints.is_empty()));
    }
    let runs = |code: &str| {
        let sources = [Source::new(after(exercise, code).into_bytes())];
        let variants = compiler.start_variants(&work(""), exercise, &sources);
        variants.unwrap().callee(0).is_some()
    };
    assert!(runs(""));
    assert!(!runs(&format!("{read};")));

    // The model counts for it, so that this crate is not even compiled.
    let grow = Judge::new(&compiler).assess(&work(&format!("{read};")), Exercise::Grow, Step::Rust);
    assert_eq!(grow.status, Status::Passed);
}
