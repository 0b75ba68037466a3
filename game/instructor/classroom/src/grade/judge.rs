//! Has every different answer of a class judged and marked, once.

use std::collections::BTreeMap;

use anyhow::Result;
use checks::{Exercise, Source, Status, Step, Weights, Work};
use group::Cache;
use repair::{Known, Search};
use serde::{Deserialize, Serialize};
use text::tr;

use super::judgement::{ByQuestion, Judgement};
use crate::compiler::ClassCompiler;
use crate::digest::Digest;
use crate::intake::Submission;
use crate::interrupt;
use crate::mistakes::MistakeFile;

struct Question {
    exercise: Exercise,
    step: Step,
    answer: Source,
    /// The group's own answer to the exercise that this one may call, if it has one.
    needed: Option<Source>,
}

impl Question {
    /// The questions on every version of every answer, since the instructor may pick another one.
    fn all_of(submission: &Submission) -> Vec<Self> {
        let versions = |exercise, step| -> Vec<&Source> {
            let answer = submission.answers.get(&(exercise, step)).into_iter();
            let rivals = answer.clone().flat_map(|answer| &answer.rivals);
            rivals
                .map(|rival| &rival.source)
                .chain(answer.map(|answer| &answer.source))
                .collect()
        };
        let mut questions = Vec::new();
        for &(exercise, step) in submission.answers.keys() {
            let callees = exercise
                .needs()
                .into_iter()
                .flat_map(|needed| versions(needed, step));
            let mut callees = Vec::from_iter(callees.map(Some));
            if callees.is_empty() {
                callees.push(None);
            }
            for answer in versions(exercise, step) {
                questions.extend(callees.iter().map(|needed| Self {
                    exercise,
                    step,
                    answer: answer.clone(),
                    needed: needed.cloned(),
                }));
            }
        }
        questions
    }

    fn key(&self) -> String {
        let digest = Digest::of(self.exercise.file(self.step)).and_source(&self.answer);
        match &self.needed {
            Some(needed) => digest.and("with").and_source(needed).hex(),
            None => digest.hex(),
        }
    }

    fn work(&self, references: &Work) -> Work {
        let work = references
            .clone()
            .with(self.exercise, self.step, self.answer.clone());
        match self.exercise.needs().zip(self.needed.clone()) {
            Some((needed, source)) => work.with(needed, self.step, source),
            None => work,
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Judgements(pub ByQuestion);

impl Judgements {
    /// The judgement on a submission's answer to a step, if it has one.
    pub fn of(
        &self,
        submission: &Submission,
        exercise: Exercise,
        step: Step,
    ) -> Option<&Judgement> {
        let answer = submission.answers.get(&(exercise, step))?;
        self.of_version(submission, (exercise, step), &answer.source)
    }

    /// The judgement on any of the versions that it has of that answer.
    pub fn of_version(
        &self,
        submission: &Submission,
        (exercise, step): (Exercise, Step),
        answer: &Source,
    ) -> Option<&Judgement> {
        let source = |exercise| Some(submission.answers.get(&(exercise, step))?.source.clone());
        // A stored class may have been judged without the group's own function, or both ways.
        let asked = [exercise.needs().and_then(source), None].map(|needed| Question {
            exercise,
            step,
            answer: answer.clone(),
            needed,
        });
        let judged = asked
            .iter()
            .filter_map(|question| self.0.get(&question.key()));
        judged.reduce(|best, other| {
            if other.marking.share > best.marking.share {
                other
            } else {
                best
            }
        })
    }
}

/// Judges the answers that the cache does not have. The compiler is opened only if there are any.
pub fn judge_all(
    submissions: &[Submission],
    cache: &Cache,
    (mistakes, weights): (&[MistakeFile], &Weights),
    open_compiler: impl FnOnce() -> Result<ClassCompiler>,
) -> Result<Judgements> {
    let questions = submissions.iter().flat_map(Question::all_of);
    let questions: BTreeMap<String, Question> = questions
        .map(|question| (question.key(), question))
        .collect();
    let mut judgements = Judgements::default();
    let mut new = Vec::new();
    for (key, question) in questions {
        match cache.get(&key) {
            Some(judgement) => drop(judgements.0.insert(key, judgement)),
            None => new.push(question),
        }
    }
    if new.is_empty() {
        return Ok(judgements);
    }

    let class_compiler = open_compiler()?;
    let known: Vec<Known> = mistakes.iter().map(MistakeFile::known).collect();
    let judged = crate::progress::map(tr!("Grading", "Notation"), &new, |question| {
        let search = Search::new(&class_compiler.compiler, weights).knowing(&known);
        let work = question.work(&class_compiler.references);
        let (assessment, marking) = repair::mark(&search, &work, question.exercise, question.step);
        let mut judgement = Judgement::new(&assessment, marking);
        judgement.shape = Digest::of(repair::shape(&question.answer, question.step)).short();
        // Ctrl-C also kills the answers that are running, which then seem to fail.
        if judgement.status != Status::GraderError && !interrupt::has_come() {
            cache.keep(question.key(), &judgement);
        }
        (question.key(), judgement)
    });
    judgements.0.extend(judged);
    Ok(judgements)
}
