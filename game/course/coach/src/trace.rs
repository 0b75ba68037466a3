//! Running pseudocode, with or without its trace table.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Error, Result, bail};
use builder::Compiler;
use checks::{Assessment, Exercise, Judge, Pseudocode, Source, Status, Step, Work, Workspace};
use coach::Student;
use pseudocode::{Machine, Program, Run};
use text::{printable, tr};

/// The width of a trace table that does not go to a terminal.
const PIPED_COLUMNS: usize = 120;

#[derive(PartialEq)]
enum Tracing {
    On,
    Off,
}

/// Runs a pseudocode file, for `coach run`.
pub fn run(workspace: &Workspace, file: &Path) -> Result<ExitCode> {
    let bytes = Pseudocode::read(file).map_err(cli::about(file))?;
    let program = read_program(&Work::open(&workspace.answers), file, &bytes)?;
    let run = run_main(&program, Tracing::Off)?;
    cli::print(&printable(&run.output));
    run.result?;
    Ok(ExitCode::SUCCESS)
}

/// Traces an exercise or a file, whichever `subject` names.
pub fn trace_subject(workspace: &Workspace, subject: &Path) -> Result<ExitCode> {
    if !subject.is_file() && subject.extension().is_none() {
        let named = Student::exercise(&subject.to_string_lossy()).map_err(Error::msg)?;
        return trace_exercise(workspace, named);
    }
    let work = Work::open(&workspace.answers);
    let bytes = Pseudocode::read(subject).map_err(cli::about(subject))?;
    let program = read_program(&work, subject, &bytes)?;
    let answered = Exercise::ALL
        .into_iter()
        .rfind(|exercise| program.defines(exercise.function(Step::Pseudocode)));
    match answered {
        Some(exercise) if program.main().is_empty() => trace_answer(
            workspace,
            &work.with(exercise, Step::Pseudocode, Source::new(bytes)),
            exercise,
        ),
        _ => trace_main(&program),
    }
}

pub fn trace_exercise(workspace: &Workspace, exercise: Exercise) -> Result<ExitCode> {
    trace_answer(workspace, &Work::open(&workspace.answers), exercise)
}

/// Reads a pseudocode file. It may call the group's own answer to the exercise that others need.
fn read_program(work: &Work, file: &Path, bytes: &[u8]) -> Result<Program> {
    let needed = Exercise::ALL.into_iter().find_map(Exercise::needs);
    let library =
        needed.and_then(|needed| Pseudocode::lend(needed, Some(&work.pseudocode(needed))));
    Ok(Program::read(&cli::show_path(file), bytes, library)?)
}

fn run_main(program: &Program, tracing: Tracing) -> Result<Run> {
    if program.main().is_empty() {
        bail!(tr!(
            "There is nothing to run: the file has no line outside a function.\n\
             Add one that calls yours. For an exercise, use: cargo coach trace EXERCISE",
            "Il n'y a rien à exécuter : le fichier n'a aucune ligne hors d'une fonction.\n\
             Ajoutez-en une qui appelle la vôtre. Pour un exercice : cargo coach trace EXERCICE"
        ));
    }
    Ok(Machine::lend(program, |machine| {
        if tracing == Tracing::On {
            machine.trace_next_run();
        }
        machine.run(program.main(), &[], None, rand::random)
    }))
}

fn trace_main(program: &Program) -> Result<ExitCode> {
    let run = run_main(program, Tracing::On)?;
    cli::print(&table(&run));
    if !run.output.is_empty() {
        let output = printable(run.output.trim_end());
        cli::print(&tr!("\nDisplayed:\n{output}\n", "\nAffiché :\n{output}\n"));
    }
    if let Err(error) = run.result {
        bail!("\n{error}");
    }
    Ok(ExitCode::SUCCESS)
}

/// Traces the smallest failing case, or a small example when there is none.
fn trace_answer(workspace: &Workspace, work: &Work, exercise: Exercise) -> Result<ExitCode> {
    let assessment =
        Judge::new(&Compiler::unconfined(workspace)).assess(work, exercise, Step::Pseudocode);
    let call = match assessment.first_failure() {
        Some((_, failure)) => failure.call.clone(),
        None => exercise.example(),
    };
    let conclusion = conclusion(&assessment);
    let Ok(run) = work.pseudocode(exercise).trace(&call) else {
        bail!(conclusion)
    };
    cli::print(&format!("{}\n{conclusion}\n", table(&run)));
    Ok(if assessment.status == Status::Passed {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn conclusion(assessment: &Assessment) -> String {
    let exercise = assessment.exercise;
    if assessment.status == Status::Passed {
        return tr!(
            "{exercise}: the pseudocode passes every check.",
            "{exercise} : le pseudocode passe toutes les vérifications."
        );
    }
    match assessment.standing().waits_for() {
        Some(needed) => format!("{}\n    cargo coach trace {needed}", assessment.explain()),
        None => assessment.explain(),
    }
}

fn table(run: &Run) -> String {
    let columns = cli::screen_size().map_or(PIPED_COLUMNS, |(columns, _)| columns);
    match &run.trace {
        Some(trace) => format!("{trace:columns$}"),
        None => String::new(),
    }
}
