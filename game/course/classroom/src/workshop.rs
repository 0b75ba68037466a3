//! Where submitted answers are built and run: under confinement, beside the references.

use std::path::Path;

use anyhow::{Result, bail};
use builder::Compiler;
use checks::{Exercise, Judge, Status, Step, Work};
use text::tr;

use crate::confine::Sandbox;
use crate::course::Course;

pub struct Workshop {
    pub compiler: Compiler,
    /// What an answer calls in place of its own group's work.
    pub references: Work,
}

impl Workshop {
    /// Opens the workshop, and tries it on the references that answers call, so that a broken
    /// machine is not taken for a class of wrong answers.
    pub fn open(course: &Course, submissions: &Path, may_be_unconfined: bool) -> Result<Self> {
        let home = std::env::home_dir().unwrap_or_default();
        let secrets = [course.root(), submissions, &home];
        let compiler = Compiler::confined(course.workspace(), |readable| {
            Sandbox::new(readable, &secrets, may_be_unconfined)
        })?;
        let references = course.references()?;

        for exercise in Exercise::ALL.into_iter().filter_map(Exercise::needs) {
            let assessment = Judge::new(&compiler).assess(&references, exercise, Step::Rust);
            if assessment.status != Status::Passed {
                let cause = assessment.explain();
                bail!(tr!(
                    "The reference answer to {exercise} does not pass here, so nothing was judged. Run: cargo classroom audit\n{cause}",
                    "Le corrigé de {exercise} ne passe pas ici : rien n'a donc été évalué. Lancez : cargo classroom audit\n{cause}"
                ));
            }
        }
        Ok(Self {
            compiler,
            references,
        })
    }
}
