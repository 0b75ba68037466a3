//! Has every different answer of a class judged and marked, once.

use std::collections::BTreeMap;

use anyhow::Result;
use checks::{Assessment, Exercise, Fault, Judge, Source, Status, Step, Weights, Work, clock};
use group::Cache;
use repair::{Known, Search, amount_written};
use serde::{Deserialize, Serialize};
use text::tr;

use super::judgement::{ByQuestion, Judgement};
use super::marking::Marking;
use crate::compiler::ClassCompiler;
use crate::digest::Digest;
use crate::intake::Submission;
use crate::interrupt;
use crate::mistakes::MistakeFile;

#[derive(Clone)]
struct Question {
    exercise: Exercise,
    step: Step,
    answer: Source,
    /// The group's own answer to the exercise that this one may call. With none, it calls the reference.
    needed: Option<Source>,
}

impl Question {
    fn of(submission: &Submission, exercise: Exercise, step: Step) -> Option<Self> {
        Some(Self {
            exercise,
            step,
            answer: submission.answers.get(&(exercise, step))?.source.clone(),
            needed: None,
        })
    }

    /// The questions on every version of every answer, since the instructor may pick another one.
    fn all_of(submission: &Submission) -> Vec<Self> {
        let mut questions = Vec::new();
        for (&(exercise, step), answer) in &submission.answers {
            let rivals = answer.rivals.iter().map(|rival| &rival.source);
            questions.extend(rivals.chain([&answer.source]).map(|source| Self {
                exercise,
                step,
                answer: source.clone(),
                needed: None,
            }));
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
        let usual = self
            .0
            .get(&Question::of(submission, exercise, step)?.key())?;
        let second = self.second_question(submission, exercise, step);
        match second.and_then(|question| self.0.get(&question.key())) {
            Some(own) if own.marking.share > usual.marking.share => Some(own),
            _ => Some(usual),
        }
    }

    /// An answer that fails with the reference may be fitted to its group's own wrong function, as
    /// `cargo test` would show. It is then also judged with that one, and gets the better of the two.
    fn second_question(
        &self,
        submission: &Submission,
        exercise: Exercise,
        step: Step,
    ) -> Option<Question> {
        let usual = Question::of(submission, exercise, step)?;
        let needed = Question::of(submission, exercise.needs()?, step)?;
        let is_wrong = |question: &Question| {
            self.0
                .get(&question.key())
                .is_some_and(|judgement: &Judgement| judgement.status == Status::Failed)
        };
        if !is_wrong(&usual) || !is_wrong(&needed) {
            return None;
        }
        Some(Question {
            needed: Some(needed.answer.clone()),
            ..usual.clone()
        })
    }

    fn second_questions(&self, submission: &Submission) -> Vec<Question> {
        let question = |(exercise, step)| self.second_question(submission, exercise, step);
        checks::steps().filter_map(question).collect()
    }
}

/// Judges the answers that the cache does not have. The compiler is opened only if there are any.
pub fn judge_all(
    submissions: &[Submission],
    cache: &Cache,
    (mistakes, weights): (&[MistakeFile], &Weights),
    open_compiler: impl Fn() -> Result<ClassCompiler>,
) -> Result<Judgements> {
    type Ask = fn(&Judgements, &Submission) -> Vec<Question>;
    let first_questions: Ask = |_, submission| Question::all_of(submission);
    let mut judgements = Judgements::default();
    let mut grader = None;
    for ask in [first_questions, Judgements::second_questions] {
        let questions = submissions
            .iter()
            .flat_map(|submission| ask(&judgements, submission));
        let questions: BTreeMap<String, Question> = questions
            .map(|question| (question.key(), question))
            .collect();
        let mut new = Vec::new();
        for (key, question) in questions {
            match cache.get(&key) {
                Some(judgement) => drop(judgements.0.insert(key, judgement)),
                None => new.push(question),
            }
        }
        if new.is_empty() {
            continue;
        }
        let grader = match &grader {
            Some(grader) => grader,
            None => grader.insert(Grader::new(open_compiler()?, mistakes, weights)),
        };
        let judged = crate::progress::map(tr!("Grading", "Notation"), &new, |question| {
            let mut judgement = clock::for_one_answer(|| grader.judge(question));
            judgement.shape = Digest::of(repair::shape(&question.answer, question.step)).short();
            // Ctrl-C also kills the answers that are running, which then seem to fail.
            if judgement.status != Status::GraderError && !interrupt::has_come() {
                cache.keep(question.key(), &judgement);
            }
            (question.key(), judgement)
        });
        judgements.0.extend(judged);
    }
    Ok(judgements)
}

struct Grader<'a> {
    building: ClassCompiler,
    known: Vec<Known>,
    weights: &'a Weights,
    /// The exercises that others call and whose reference pseudocode fails. The compiler has tried
    /// their Rust already.
    broken: Vec<Exercise>,
}

impl<'a> Grader<'a> {
    fn new(building: ClassCompiler, mistakes: &[MistakeFile], weights: &'a Weights) -> Self {
        let judge = Judge::new(&building.compiler);
        let fails = |&exercise: &Exercise| {
            judge
                .assess(&building.references, exercise, Step::Pseudocode)
                .status
                != Status::Passed
        };
        let needed = Exercise::ALL.into_iter().filter_map(Exercise::needs);
        Self {
            broken: needed.filter(fails).collect(),
            known: mistakes.iter().map(MistakeFile::known).collect(),
            weights,
            building,
        }
    }

    fn judge(&self, question: &Question) -> Judgement {
        let Question { exercise, step, .. } = *question;
        let is_broken =
            |needed: &Exercise| step == Step::Pseudocode && self.broken.contains(needed);
        if let Some(needed) = exercise.needs().filter(is_broken) {
            let cause = tr!(
                "the reference pseudocode of {needed} fails",
                "le pseudocode corrigé de {needed} échoue"
            );
            return grader_error(question, cause);
        }
        let work = question.work(&self.building.references);
        let judge = Judge::new(&self.building.compiler).with_fresh_cases();
        let mut assessment = judge.assess(&work, exercise, step);
        if question.needed.is_some() {
            if assessment.status == Status::Waiting {
                assessment.status = Status::Failed;
            }
            return Judgement::by_checks(&assessment);
        }
        let reference = self.building.references.source(exercise, step);
        let amount = reference.map_or(1.0, |whole| amount_written(&question.answer, whole, step));
        match assessment.status {
            Status::Failed | Status::DoesNotCompile | Status::NotUnderstood => {}
            Status::NotStarted if amount > 0.0 => {}
            _ => return Judgement::by_checks(&assessment),
        }

        let search = Search::new(&self.building.compiler, self.weights).knowing(&self.known);
        match search.explain(&work, exercise, step) {
            Ok(explanation) => {
                let marking = Marking::of_wrong(
                    &assessment,
                    &question.answer,
                    amount,
                    &explanation,
                    self.weights,
                );
                Judgement::new(&assessment, marking)
            }
            Err(error) => grader_error(question, error.to_string()),
        }
    }
}

fn grader_error(question: &Question, cause: String) -> Judgement {
    Judgement::by_checks(&Assessment::unchecked(
        question.exercise,
        question.step,
        Status::GraderError,
        Fault::Tool(cause).describe(),
    ))
}
