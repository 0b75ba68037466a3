//! Where each step stands, and which one the student is working on.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use builder::Compiler;
use checks::{
    Assessment, Exercise, Fault, Judge, Mistake, Standing, Status, Step, Work, Workspace,
    in_parallel, steps,
};
use text::tr;

use crate::finished::{cheer, finished_function};
use crate::memory::{Change, Finding, Memory};
use crate::{accidents, interpreted, lost};

pub struct Progress {
    pub work: Work,
    findings: BTreeMap<(Exercise, Step), Finding>,
    changes: BTreeMap<(Exercise, Step), Change>,
    /// What there is to say before any advice: a step that has just been finished, or an accident.
    pub news: Vec<String>,
    /// When each answer that is there was last saved.
    saved: BTreeMap<(Exercise, Step), SystemTime>,
}

impl Progress {
    /// Judges the steps that have changed since the last time.
    pub fn assess(work: Work, workspace: &Workspace, memory: &Memory) -> Self {
        let saved = steps()
            .filter_map(|key| Some((key, last_saved(&work, workspace, key)?)))
            .collect();
        let compiler = Compiler::unconfined(workspace);
        let all_steps: Vec<_> = steps().collect();
        let findings = in_parallel(&all_steps, |&(exercise, step)| {
            let mut finding = memory.recall(&work, exercise, step).unwrap_or_else(|| {
                let finding = find(&compiler, &work, exercise, step);
                memory.keep(&work, &finding);
                finding
            });
            // This is never kept, since it depends on other files than the answers.
            let status = finding.standing.status;
            if let Some(story) = lost::what_happened(workspace, &work, exercise, step, status) {
                finding.explanation = story;
            }
            finding
        });
        let change = |(key, finding): (&(Exercise, Step), &Finding)| {
            (*key, memory.change(&work, finding.standing))
        };
        let changes: BTreeMap<_, _> = all_steps.iter().zip(&findings).map(change).collect();
        let mut news = accidents::notice(workspace);
        if let Some((&(exercise, step), _)) = changes.iter().rfind(|(_, change)| change.finishes) {
            let function = finished_function(&compiler, &work, exercise, step).ok();
            news.insert(0, cheer(exercise, step, function.as_deref()));
        }
        Self {
            work,
            changes,
            news,
            findings: all_steps.into_iter().zip(findings).collect(),
            saved,
        }
    }

    pub fn finding(&self, exercise: Exercise, step: Step) -> &Finding {
        &self.findings[&(exercise, step)]
    }

    pub fn standing(&self, exercise: Exercise, step: Step) -> Standing {
        self.finding(exercise, step).standing
    }

    /// Where a step stands, and how many checks passed before its last change if that was another number.
    pub fn label(&self, exercise: Exercise, step: Step) -> String {
        let standing = self.standing(exercise, step);
        let passed = standing.passed;
        let total = exercise.checks().len();
        match self.changes[&(exercise, step)].passed_before {
            Some(before) if standing.status == Status::Failed && before != passed => {
                tr!(
                    "{passed} of {total}, was {before}",
                    "{passed} sur {total}, avant : {before}"
                )
            }
            _ => standing.label(),
        }
    }

    /// Whether `coach step` has a failing case to follow.
    pub fn can_follow(&self, exercise: Exercise, step: Step) -> bool {
        let has = |step, status| self.standing(exercise, step).status == status;
        has(step, Status::Failed)
            && (step == Step::Pseudocode || has(Step::Pseudocode, Status::Passed))
    }

    pub fn is_done(&self, exercise: Exercise) -> bool {
        self.step_in_hand(exercise).is_none()
    }

    /// The exercise that was named, or else the unfinished one that was last worked on or asked for.
    pub fn in_hand(&self, named: Option<Exercise>, memory: &Memory) -> Option<Exercise> {
        let worked_on = steps()
            .filter_map(|(exercise, step)| Some((self.worked_on(exercise, step)?, exercise)));
        let unfinished = worked_on
            .chain(memory.chosen())
            .filter(|&(_, exercise)| !self.is_done(exercise));
        let latest = unfinished.max_by_key(|&(time, exercise)| (time, Reverse(exercise)));
        let lost = steps().find(|&(exercise, step)| self.is_lost(exercise, step));
        named
            .or(lost.map(|(exercise, _)| exercise))
            .or(latest.map(|(_, exercise)| exercise))
    }

    fn is_lost(&self, exercise: Exercise, step: Step) -> bool {
        let standing = self.standing(exercise, step);
        standing.status == Status::Missing && !standing.is_skipped()
    }

    /// The exercise whose Rust was saved last.
    pub fn last_saved_rust(&self) -> Option<Exercise> {
        let saved = |exercise: &Exercise| self.worked_on(*exercise, Step::Rust);
        Exercise::ALL.into_iter().max_by_key(saved)
    }

    /// The unfinished step that was last worked on, or else the first unfinished one.
    pub fn step_in_hand(&self, exercise: Exercise) -> Option<Step> {
        let last_worked_on = Step::ALL
            .into_iter()
            .max_by_key(|&step| self.worked_on(exercise, step));
        let unfinished = Step::ALL.into_iter().filter(|&step| {
            let standing = self.standing(exercise, step);
            // An optional step is abandoned once the other has been worked on.
            let is_pursued = last_worked_on == Some(step)
                && standing.status != Status::Passed
                && !standing.is_skipped();
            !standing.is_done() || is_pursued
        });
        unfinished.max_by_key(|&step| {
            (
                self.is_lost(exercise, step),
                self.worked_on(exercise, step),
                Reverse(step),
            )
        })
    }

    fn worked_on(&self, exercise: Exercise, step: Step) -> Option<SystemTime> {
        if self.standing(exercise, step).status == Status::NotStarted {
            return None;
        }
        self.saved.get(&(exercise, step)).copied()
    }
}

/// Judges one step. Its explanation is its first failure or, once it passes, any remarks on its style.
fn find(compiler: &Compiler, work: &Work, exercise: Exercise, step: Step) -> Finding {
    const MOST_REMARKS: usize = 2;
    let assessment = Judge::new(compiler).assess(work, exercise, step);
    let (explanation, prints) = assessment.explain_apart();
    let mut explanation = explanation.to_owned();
    if step == Step::Rust && matches!(assessment.status, Status::Passed | Status::Failed) {
        let mut remarks = compiler.remarks(&assessment.work, exercise);
        let reaches_a_todo = (assessment.first_failure())
            .is_some_and(|(_, failure)| failure.fault == Some(Fault::Unfinished));
        if assessment.status == Status::Passed {
            remarks.style.truncate(MOST_REMARKS);
            explanation = remarks.style.join("\n");
        } else if let Some(bug) = remarks.bug.filter(|_| !reaches_a_todo) {
            explanation = with_bug_first(&bug, &assessment);
        }
    }
    if assessment.status == Status::DoesNotCompile {
        explanation =
            interpreted::with_rust_name(&explanation, work, exercise).unwrap_or(explanation);
        if work
            .source(exercise, step)
            .and_then(lost::main_function)
            .is_some()
        {
            explanation += &tr!(
                "\n\nA `fn main` in this file never runs: remove it. To try your function: cargo coach",
                "\n\nUn `fn main` dans ce fichier ne s'exécute jamais : retirez-le. Pour essayer votre fonction : cargo coach"
            );
        }
    }
    let failure = assessment.first_failure().map(|(_, failure)| failure);
    Finding {
        mistake: failure
            .and_then(|failure| failure.mistakes.first())
            .map(Mistake::advice),
        standing: assessment.standing(),
        explanation,
        prints,
    }
}

/// The warning, and the failure under it without its diagnosis, which would point elsewhere.
fn with_bug_first(bug: &str, assessment: &Assessment) -> String {
    let Some((index, failure)) = assessment.first_failure() else {
        return bug.to_owned();
    };
    let title = assessment.exercise.checks()[index].title;
    let picture = failure.picture.trim_end();
    tr!(
        "{bug}\n\nThe check that fails: {title}\n{picture}",
        "{bug}\n\nLa vérification qui échoue : {title}\n{picture}"
    )
}

fn last_saved(
    work: &Work,
    workspace: &Workspace,
    (exercise, step): (Exercise, Step),
) -> Option<SystemTime> {
    let files = work.source(exercise, step)?.files(exercise, step);
    files
        .iter()
        .filter_map(|(name, _)| date_of(&workspace.answers.join(name)))
        .max()
}

fn date_of(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).ok()?.modified().ok()
}
