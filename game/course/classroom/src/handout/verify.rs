//! Looks at a handout as a student would get it: no answer in it, and every stub "not started".

use std::io;

use builder::{BuildError, Toolchain, Unconfined};
use checks::{Exercise, PUBLIC_SEED, Pseudocode, Report, Step};
use text::tr;

use super::{Handout, stubs};
use crate::course::Course;

/// Of characters other than spaces. Any less, such as a loop over the rows, is in every program.
const TELLING_LENGTH: usize = 30;

pub fn problems(course: &Course, handout: &Handout, toolchain: &Toolchain) -> io::Result<Vec<String>> {
    Ok([leaks(course, handout)?, bad_stubs(handout, toolchain)?].concat())
}

fn leaks(course: &Course, handout: &Handout) -> io::Result<Vec<String>> {
    let files: Vec<(&String, String)> = handout.files.iter().map(|(name, text)| (name, squeezed(text))).collect();
    let mut problems = Vec::new();
    for (exercise, step) in checks::steps() {
        let reference = exercise.file(step);
        let solutions = stubs::solutions(&reference, &course.reference(exercise, step)?)?;
        let passages: Vec<String> = solutions.iter().flat_map(|solution| passages(solution)).collect();
        for (name, text) in &files {
            if let Some(passage) = passages.iter().find(|passage| text.contains(&squeezed(passage))) {
                problems.push(tr!(
                    "{name} gives away part of {reference}. Reword it:\n{passage}",
                    "{name} dévoile une partie de {reference}. Reformulez :\n{passage}"
                ));
            }
        }
    }
    Ok(problems)
}

/// From each line, the fewest lines that are long enough to tell.
fn passages(solution: &str) -> Vec<String> {
    let lines: Vec<&str> = solution.lines().collect();
    let from = |first: usize| {
        (first..lines.len())
            .map(|last| lines[first..=last].join("\n"))
            .find(|passage| squeezed(passage).len() >= TELLING_LENGTH)
    };
    (0..lines.len()).filter_map(from).collect()
}

fn squeezed(text: &str) -> String {
    text.chars().filter(|character| character.is_alphanumeric() || "=<>[]().+-*!&|\"".contains(*character)).collect()
}

fn bad_stubs(handout: &Handout, toolchain: &Toolchain) -> io::Result<Vec<String>> {
    let scratch = tempfile::tempdir()?;
    let source = |exercise: Exercise, step| &handout.files[&exercise.file(step)];
    let strict = |exercise| format!("#![deny(warnings)] {}", source(exercise, Step::Rust)).into_bytes();
    let neighbours = toolchain
        .compile(Exercise::Neighbours, &strict(Exercise::Neighbours), None, &scratch.path().join("helper"), &Unconfined)
        .ok();
    let mut problems = Vec::new();
    for (exercise, step) in checks::steps() {
        let report = match step {
            Step::Pseudocode => {
                Ok(Pseudocode::new(exercise, source(exercise, step).as_bytes(), None).report(PUBLIC_SEED))
            }
            Step::Rust => toolchain
                .build(
                    exercise,
                    &strict(exercise),
                    neighbours.as_ref(),
                    &scratch.path().join(exercise.name()),
                    &Unconfined,
                )
                .map(|program| Report::new(exercise, step, &program.subject(&Unconfined), PUBLIC_SEED)),
        };
        let detail = match report {
            Ok(report) if report.is_not_started() => continue,
            Ok(report) => report.explain().unwrap_or_default(),
            Err(BuildError::DoesNotCompile(error)) => error,
            Err(BuildError::Tool(error)) => return Err(error),
        };
        problems.push(tr!(
            "The stub of {} must be \"not started\", with no warning. Is part of the answer outside the markers?\n{detail}",
            "Le squelette de {} doit être « pas commencé », sans avertissement. Une partie de la réponse est-elle hors des marqueurs ?\n{detail}",
            exercise.file(step)
        ));
    }
    Ok(problems)
}
