//! Running pseudocode, with or without its trace table.

use std::io;
use std::path::Path;

use builder::Workspace;
use checks::{Call, Exercise, PUBLIC_SEED, Pseudocode, Step, grid};
use coach::Student;
use pseudocode::{Machine, Program, Run};
use text::{printable, tr};

/// Traces an exercise or a file, whichever `subject` names.
pub fn subject(workspace: &Workspace, subject: &Path) -> io::Result<bool> {
    if !subject.is_file() && subject.extension().is_none() {
        return exercise(workspace, Student::exercise(&subject.to_string_lossy()).map_err(io::Error::other)?);
    }
    let (program, bytes) = read(workspace, subject)?;
    let answered = Exercise::ALL.into_iter().rfind(|exercise| program.defines(exercise.function(Step::Pseudocode)));
    match answered.filter(|_| program.main().is_empty()) {
        Some(exercise) => answer(exercise, &Pseudocode::new(exercise, &bytes, Some(&neighbours(workspace)))),
        None => Ok(show(&run_main(&program, true)?)),
    }
}

pub fn exercise(workspace: &Workspace, exercise: Exercise) -> io::Result<bool> {
    answer(exercise, &Pseudocode::open(&workspace.answers, exercise))
}

pub fn run(workspace: &Workspace, file: &Path) -> io::Result<bool> {
    let run = run_main(&read(workspace, file)?.0, false)?;
    cli::print(&printable(&run.output));
    run.result.map(|_| true).map_err(io::Error::other)
}

/// Any file may call the group's own GetNumberOfNeighboursAlive.
fn read(workspace: &Workspace, file: &Path) -> io::Result<(Program, Vec<u8>)> {
    let bytes = Pseudocode::read(file).map_err(cli::about(file))?;
    Ok((
        Program::read(&file.to_string_lossy(), &bytes, Pseudocode::library(Some(&neighbours(workspace))))
            .map_err(io::Error::other)?,
        bytes,
    ))
}

fn neighbours(workspace: &Workspace) -> Pseudocode {
    Pseudocode::open(&workspace.answers, Exercise::Neighbours)
}

fn run_main(program: &Program, is_traced: bool) -> io::Result<Run> {
    if program.main().is_empty() {
        return Err(io::Error::other(tr!(
            "There is nothing to run: the file has no line outside a function.\nAdd one that calls yours. For an exercise, use: cargo coach trace EXERCISE",
            "Il n'y a rien à exécuter : le fichier n'a aucune ligne hors d'une fonction.\nAjoutez-en une qui appelle la vôtre. Pour un exercice : cargo coach trace EXERCICE"
        )));
    }
    Ok(Machine::lend(program, |machine| {
        if is_traced {
            machine.trace_next_run();
        }
        machine.run(program.main(), &[], None, rand::random)
    }))
}

/// Traces the smallest failing case, or a small example when there is none.
fn answer(exercise: Exercise, pseudocode: &Pseudocode) -> io::Result<bool> {
    let report = pseudocode.report(PUBLIC_SEED);
    let call = report.first_failure().map_or_else(|| example(exercise), |(_, failure)| failure.call.clone());
    let explanation = report.explain().unwrap_or_else(|| {
        tr!(
            "{exercise}: the pseudocode passes every check.",
            "{exercise} : le pseudocode passe toutes les vérifications."
        )
    });
    let Ok(run) = pseudocode.trace(&call) else { return Err(io::Error::other(explanation)) };
    cli::print(&format!("{}\n{explanation}\n", table(&run)));
    Ok(report.all_passed())
}

fn example(exercise: Exercise) -> Call {
    let grid = grid(&["**.", ".*."]);
    match exercise {
        Exercise::GenerateGrid => Call::GenerateGrid { width: 3, height: 2, seed: PUBLIC_SEED },
        Exercise::Neighbours => Call::Neighbours { grid, x: 0, y: 1 },
        Exercise::DrawGame => Call::DrawGame(grid),
        Exercise::Grow => Call::Grow(grid),
    }
}

fn table(run: &Run) -> String {
    let columns = cli::screen_size().map_or(120, |(columns, _)| columns);
    run.trace.as_ref().map(|trace| format!("{trace:columns$}")).unwrap_or_default()
}

fn show(run: &Run) -> bool {
    cli::print(&table(run));
    if !run.output.is_empty() {
        cli::print(&tr!("\nDisplayed:\n{}\n", "\nAffiché :\n{}\n", printable(run.output.trim_end())));
    }
    run.result.as_ref().inspect_err(|error| cli::note(format!("\n{error}"))).is_ok()
}
