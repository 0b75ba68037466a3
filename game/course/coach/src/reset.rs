//! `cargo coach reset`: brings back a stub, or another file that was given.

use anyhow::{Context, Error, Result};
use checks::{Step, Workspace};
use group::{Stubs, Student};
use text::tr;

use crate::replace::Replacement;
use crate::terminal;

/// `what` is an exercise, or a file's path. With no step, it resets both of an exercise.
pub fn reset(workspace: &Workspace, what: &str, step: Option<Step>) -> Result<()> {
    let stubs = Stubs::of(workspace).with_context(|| {
        tr!(
            "{} is missing or damaged, so nothing was changed. \
             It comes with the students' handout: take it, or the exercise's files, from a fresh copy.",
            "{} est absent ou abîmé : rien n'a été modifié. \
             Il est fourni avec le sujet : reprenez-le, ou les fichiers de l'exercice, dans une copie neuve.",
            Stubs::FILE
        )
    })?;
    let path = what.replace('\\', "/").trim_start_matches("./").to_owned();
    let (files, next) = if stubs.text_of(&path).is_some() {
        (vec![path], "cargo coach".to_owned())
    } else {
        let exercise = Student::exercise(what).map_err(Error::msg)?;
        let steps = step.map_or(Step::ALL.to_vec(), |only| vec![only]);
        (
            Vec::from_iter(steps.into_iter().map(|step| exercise.file(step))),
            format!("cargo coach {exercise}"),
        )
    };
    let mut replacement = Replacement::new(workspace);
    for file in files {
        if let Some(given) = stubs.text_of(&file) {
            replacement.say(&tr!(
                "Put back as it was given: {file}",
                "Remis à zéro : {file}"
            ));
            replacement.put(file, given.as_bytes())?;
        }
    }
    let next = tr!("Next: {next}", "Ensuite : {next}");
    terminal::say(&format!("{}\n{next}\n", replacement.commit()?));
    Ok(())
}

pub fn parse_step(typed: &str) -> Result<Step, String> {
    let named = Step::ALL
        .into_iter()
        .find(|step| step.name() == text::fold(typed));
    named.ok_or_else(|| {
        tr!(
            "Choose pseudocode or rust.",
            "Choisissez pseudocode ou rust."
        )
    })
}
