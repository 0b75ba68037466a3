//! Where each step stands, and which one the student is working on.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use builder::Compiler;
use checks::{Exercise, Judge, Standing, Status, Step, Work, Workspace, in_parallel, steps};

use crate::memory::{Finding, Memory};

/// How recent the date of a file that was just saved is. A changed file with an older date was
/// copied in.
const JUST_SAVED: Duration = Duration::from_secs(5);

pub struct Progress {
    pub work: Work,
    findings: BTreeMap<(Exercise, Step), Finding>,
    /// When each answer that is there was last saved.
    saved: BTreeMap<(Exercise, Step), SystemTime>,
}

impl Progress {
    /// Judges the steps that have changed since the last time.
    pub fn assess(work: Work, workspace: &Workspace, memory: &Memory) -> Self {
        let saved = steps()
            .filter_map(|key| Some((key, last_saved(&work, workspace, memory, key)?)))
            .collect();
        let compiler = Compiler::unconfined(workspace);
        let all_steps: Vec<_> = steps().collect();
        let findings = in_parallel(&all_steps, |&(exercise, step)| {
            memory.recall(&work, exercise, step).unwrap_or_else(|| {
                if step == Step::Rust {
                    touch_if_old(workspace, memory, exercise);
                }
                let assessment = Judge::new(&compiler).assess(&work, exercise, step);
                let finding = Finding {
                    standing: assessment.standing(),
                    explanation: assessment.explain(),
                };
                memory.keep(&work, &finding);
                finding
            })
        });
        Self {
            work,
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

    pub fn is_done(&self, exercise: Exercise) -> bool {
        Step::ALL
            .into_iter()
            .all(|step| self.standing(exercise, step).is_done())
    }

    /// The exercise that was named, or else the unfinished one that was last worked on or asked for.
    pub fn in_hand(&self, named: Option<Exercise>, memory: &Memory) -> Option<Exercise> {
        let worked_on = steps()
            .filter_map(|(exercise, step)| Some((self.worked_on(exercise, step)?, exercise)));
        let unfinished = worked_on
            .chain(memory.chosen())
            .filter(|&(_, exercise)| !self.is_done(exercise));
        let latest = unfinished.max_by_key(|&(time, exercise)| (time, Reverse(exercise)));
        named.or(latest.map(|(_, exercise)| exercise))
    }

    /// The unfinished step that was last worked on, or else the first unfinished one.
    pub fn step_in_hand(&self, exercise: Exercise) -> Option<Step> {
        let unfinished = Step::ALL
            .into_iter()
            .filter(|&step| !self.standing(exercise, step).is_done());
        unfinished.max_by_key(|&step| (self.worked_on(exercise, step), Reverse(step)))
    }

    fn worked_on(&self, exercise: Exercise, step: Step) -> Option<SystemTime> {
        if self.standing(exercise, step).status == Status::NotStarted {
            return None;
        }
        self.saved.get(&(exercise, step)).copied()
    }
}

fn last_saved(
    work: &Work,
    workspace: &Workspace,
    memory: &Memory,
    (exercise, step): (Exercise, Step),
) -> Option<SystemTime> {
    let files = work.source(exercise, step)?.files(exercise, step);
    files
        .iter()
        .filter_map(|(name, _)| date_of(&workspace.answers.join(name)))
        .map(|date| memory.when_saved(exercise, date))
        .max()
}

/// Sets the date of an answer's `lib.rs` to now, if it is old. A teammate's file may come with an
/// old date, and cargo would then keep what it built before. Dating the root again is enough to
/// have its modules built too.
fn touch_if_old(workspace: &Workspace, memory: &Memory, exercise: Exercise) {
    let path = workspace.answer(exercise, Step::Rust);
    let Some(old) = date_of(&path) else {
        return;
    };
    if !old.elapsed().is_ok_and(|age| age > JUST_SAVED) {
        return;
    }
    // A failure is ignored: only cargo goes by the date, and the coach compiles from the text.
    let _ = fs::File::options()
        .write(true)
        .open(&path)
        .and_then(|file| file.set_modified(SystemTime::now()));
    if let Some(new) = date_of(&path) {
        memory.note_new_date(exercise, old, new);
    }
}

fn date_of(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).ok()?.modified().ok()
}
