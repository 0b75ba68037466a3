//! Looks at a handout as a student would get it: no answer in it, and every stub "not started".

use anyhow::{Result, bail};
use builder::Compiler;
use checks::{Judge, Source, Status, Step, Work};
use text::tr;

use super::contents::Handout;
use super::stubs::Reference;
use crate::course::Course;

/// The length, once [`squeezed`], from which a passage of a solution counts as a leak. A shorter
/// one, such as a loop over the rows, is in every program.
const SHORTEST_LEAK: usize = 30;
/// The lints that a stub is compiled with. Unused imports and parameters are allowed, as in its
/// manifest, since a stub has what its answer will need.
const LINTS: &str = "#![deny(warnings)] #![allow(unused_imports, unused_variables)] ";

pub fn problems(course: &Course, handout: &Handout, compiler: &Compiler) -> Result<Vec<String>> {
    Ok([leaks(course, handout)?, bad_stubs(handout, compiler)?].concat())
}

fn leaks(course: &Course, handout: &Handout) -> Result<Vec<String>> {
    let files: Vec<(&String, String)> = handout
        .files
        .iter()
        .map(|(name, text)| (name, squeezed(text)))
        .collect();
    let mut problems = Vec::new();
    for (exercise, step) in checks::steps() {
        let file = exercise.file(step);
        let reference = Reference::read(&file, &course.reference(exercise, step)?)?;
        let passages: Vec<String> = reference.solutions().flat_map(passages).collect();
        for (name, text) in &files {
            if let Some(passage) = passages
                .iter()
                .find(|passage| text.contains(&squeezed(passage)))
            {
                problems.push(tr!(
                    "{name} gives away part of {file}. Reword it:\n{passage}",
                    "{name} dévoile une partie de {file}. Reformulez :\n{passage}"
                ));
            }
        }
    }
    Ok(problems)
}

/// The passages to look for: starting at each line of the solution, the fewest lines that are long
/// enough to count as a leak.
fn passages(solution: &str) -> Vec<String> {
    let lines: Vec<&str> = solution.lines().collect();
    let mut passages = Vec::new();
    for first in 0..lines.len() {
        let mut longer_and_longer = (first..lines.len()).map(|last| lines[first..=last].join("\n"));
        if let Some(passage) =
            longer_and_longer.find(|passage| squeezed(passage).len() >= SHORTEST_LEAK)
        {
            passages.push(passage);
        }
    }
    passages
}

/// The text without its spaces, its comment markers and most punctuation, so that a passage is
/// found however it is laid out.
fn squeezed(text: &str) -> String {
    text.chars()
        .filter(|character| character.is_alphanumeric() || "=<>[]().+-*!&|\"".contains(*character))
        .collect()
}

fn bad_stubs(handout: &Handout, compiler: &Compiler) -> Result<Vec<String>> {
    let steps: Vec<_> = checks::steps()
        .filter(|(exercise, step)| handout.files.contains_key(&exercise.file(*step)))
        .collect();
    let mut stubs = Work::default();
    for &(exercise, step) in &steps {
        let mut stub = handout.files[&exercise.file(step)].clone();
        if step == Step::Rust {
            // In a private module, whatever the function does not use is dead code, `pub` or not.
            let function = exercise.function(step);
            stub = format!("{LINTS}pub use stub::{function}; mod stub {{ {stub}\n}}");
        }
        stubs = stubs.with(exercise, step, Source::new(stub.into_bytes()));
    }
    let mut problems = Vec::new();
    for (exercise, step) in steps {
        let assessment = Judge::new(compiler).assess(&stubs, exercise, step);
        let file = exercise.file(step);
        let detail = assessment.explain();
        match assessment.status {
            Status::NotStarted => {}
            Status::GraderError => bail!(detail),
            _ => problems.push(tr!(
                "The stub of {file} must be \"not started\", with no warning. \
                 Is part of the answer outside the markers?\n{detail}",
                "Le squelette de {file} doit être « pas commencé », sans avertissement. \
                 Une partie de la réponse est-elle hors des marqueurs ?\n{detail}"
            )),
        }
    }
    Ok(problems)
}
