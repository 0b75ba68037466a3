//! `cargo coach reset`: brings a stub back.

use anyhow::{Context, Result};
use checks::{Exercise, Source, Step, Workspace};
use group::Stubs;
use text::tr;

use crate::replace::Replacement;
use crate::terminal;

/// With no step, it resets both.
pub fn reset(workspace: &Workspace, exercise: Exercise, step: Option<Step>) -> Result<()> {
    let stubs = Stubs::of(workspace).with_context(|| {
        tr!(
            "{} is missing or damaged, so nothing was changed. \
             It comes with the students' handout: take it, or the exercise's files, from a fresh copy.",
            "{} est absent ou abîmé : rien n'a été modifié. \
             Il est fourni avec le sujet : reprenez-le, ou les fichiers de l'exercice, dans une copie neuve.",
            Stubs::FILE
        )
    })?;
    let mut replacement = Replacement::new(workspace);
    for step in Step::ALL
        .into_iter()
        .filter(|&each| step.is_none_or(|step| step == each))
    {
        if let Some(stub) = stubs.get(exercise, step) {
            let file = exercise.file(step);
            replacement.say(&tr!(
                "Put back as it was given: {file}",
                "Remis à zéro : {file}"
            ));
            replacement.put(exercise, step, &Source::new(stub.as_bytes()))?;
        }
    }
    let next = tr!(
        "Next: cargo coach {exercise}",
        "Ensuite : cargo coach {exercise}"
    );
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
