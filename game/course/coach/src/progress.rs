//! Checks the eight steps, each apart from the others.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::time::SystemTime;
use std::{fs, io};

use builder::{BuildError, Toolchain, Unconfined, Workspace};
use checks::{Exercise, Fault, PUBLIC_SEED, Pseudocode, Report, Step, steps};

use crate::memory::Memory;

/// Stands in for a `neighbours` that does not compile, so that `grow` shows its own errors.
const NO_NEIGHBOURS: &str =
    "pub fn get_number_of_neighbours_alive(_: &[Vec<bool>], _: usize, _: usize) -> usize { panic!() }";

/// The eight files as they are now, each with when it was saved. A missing one is left out.
#[derive(Clone, PartialEq)]
pub struct Answers(BTreeMap<(Exercise, Step), (Vec<u8>, Option<SystemTime>)>);

impl Answers {
    pub fn read(workspace: &Workspace) -> Self {
        let read = |(exercise, step)| {
            let path = workspace.answer(exercise, step);
            Some(((exercise, step), (fs::read(&path).ok()?, fs::metadata(&path).and_then(|file| file.modified()).ok())))
        };
        Self(steps().filter_map(read).collect())
    }

    pub fn bytes(&self, exercise: Exercise, step: Step) -> Option<&[u8]> {
        self.0.get(&(exercise, step)).map(|(bytes, _)| &bytes[..])
    }

    fn saved(&self, exercise: Exercise, step: Step) -> Option<SystemTime> {
        self.0.get(&(exercise, step))?.1
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    NotStarted,
    /// The compiler or the interpreter refuses it.
    Unreadable,
    /// So many checks pass.
    Checked(usize),
    /// The coach could not tell.
    Unknown,
}

#[derive(Clone)]
pub struct Finding {
    pub state: State,
    pub explanation: String,
}

impl Finding {
    fn of(report: &Report) -> Self {
        let state = match report {
            _ if report.tool_error().is_some() => State::Unknown,
            _ if report.is_not_started() => State::NotStarted,
            _ if report.is_unreadable() => State::Unreadable,
            _ => State::Checked(report.passed()),
        };
        Self { state, explanation: report.tool_error().map(Fault::describe).or(report.explain()).unwrap_or_default() }
    }

    fn encode(&self) -> Option<String> {
        let state = match self.state {
            State::NotStarted => "not-started".to_owned(),
            State::Unreadable => "unreadable".to_owned(),
            State::Checked(passed) => passed.to_string(),
            State::Unknown => return None,
        };
        Some(format!("{state}\n{}", self.explanation))
    }

    fn decode(text: &str) -> Option<Self> {
        let (state, explanation) = text.split_once('\n')?;
        let state = match state {
            "not-started" => State::NotStarted,
            "unreadable" => State::Unreadable,
            passed => State::Checked(passed.parse().ok()?),
        };
        Some(Self { state, explanation: explanation.to_owned() })
    }
}

pub struct Progress {
    pub answers: Answers,
    findings: BTreeMap<(Exercise, Step), Finding>,
}

impl Progress {
    pub fn assess(answers: Answers, workspace: &Workspace, memory: &Memory) -> Self {
        let assessor = Assessor { answers: &answers, workspace, memory, toolchain: OnceLock::new() };
        let findings = std::thread::scope(|scope| {
            let assessor = &assessor;
            let threads: Vec<_> =
                steps().map(|(exercise, step)| scope.spawn(move || assessor.finding(exercise, step))).collect();
            steps()
                .zip(
                    threads
                        .into_iter()
                        .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
                )
                .collect()
        });
        Self { answers, findings }
    }

    pub fn finding(&self, exercise: Exercise, step: Step) -> &Finding {
        &self.findings[&(exercise, step)]
    }

    pub fn passes(&self, exercise: Exercise, step: Step) -> bool {
        self.finding(exercise, step).state == State::Checked(exercise.checks().len())
    }

    pub fn is_step_done(&self, exercise: Exercise, step: Step) -> bool {
        self.passes(exercise, step)
            || (exercise.is_optional(step) && self.finding(exercise, step).state == State::NotStarted)
    }

    pub fn is_done(&self, exercise: Exercise) -> bool {
        Step::ALL.into_iter().all(|step| self.is_step_done(exercise, step))
    }

    /// The exercise that was named, or else the unfinished one that was last worked on or asked for.
    pub fn in_hand(&self, named: Option<Exercise>, memory: &Memory) -> Option<Exercise> {
        let started = steps().filter(|&(exercise, step)| self.finding(exercise, step).state != State::NotStarted);
        let activity = started
            .filter_map(|(exercise, step)| Some((self.answers.saved(exercise, step)?, exercise)))
            .chain(memory.chosen());
        let latest = activity
            .filter(|&(_, exercise)| !self.is_done(exercise))
            .max_by_key(|&(time, exercise)| (time, std::cmp::Reverse(exercise)));
        named.or(latest.map(|(_, exercise)| exercise))
    }

    /// Of the unfinished steps, the one that was last worked on, or else the first.
    pub fn step_in_hand(&self, exercise: Exercise) -> Option<Step> {
        let worked_on = |step| {
            self.answers.saved(exercise, step).filter(|_| self.finding(exercise, step).state != State::NotStarted)
        };
        let unfinished = Step::ALL.into_iter().filter(|&step| !self.is_step_done(exercise, step));
        unfinished.max_by_key(|&step| (worked_on(step), std::cmp::Reverse(step)))
    }
}

struct Assessor<'a> {
    answers: &'a Answers,
    workspace: &'a Workspace,
    memory: &'a Memory,
    /// Prepared only if some Rust has changed.
    toolchain: OnceLock<io::Result<Toolchain>>,
}

impl Assessor<'_> {
    fn finding(&self, exercise: Exercise, step: Step) -> Finding {
        let source = self.answers.bytes(exercise, step).unwrap_or_default();
        let helper =
            self.answers.bytes(Exercise::Neighbours, step).filter(|_| exercise == Exercise::Grow).unwrap_or_default();
        if let Some(finding) = self.memory.recall(exercise, step, (source, helper)).as_deref().and_then(Finding::decode)
        {
            return finding;
        }
        let report = match step {
            Step::Pseudocode => {
                Ok(Pseudocode::new(exercise, source, Some(&Pseudocode::new(Exercise::Neighbours, helper, None)))
                    .report(PUBLIC_SEED))
            }
            Step::Rust => self.rust(exercise, source, helper),
        };
        let finding = match report {
            Ok(report) => Finding::of(&report),
            Err(BuildError::DoesNotCompile(explanation)) => Finding { state: State::Unreadable, explanation },
            Err(BuildError::Tool(error)) => {
                Finding { state: State::Unknown, explanation: Fault::Tool(error.to_string()).describe() }
            }
        };
        if let Some(text) = finding.encode() {
            self.memory.keep(exercise, step, (source, helper), &text);
        }
        finding
    }

    /// A teammate's file may come with an old date, and cargo would then keep what it built before.
    fn redate(&self, exercise: Exercise) {
        let age = self.answers.saved(exercise, Step::Rust).and_then(|saved| saved.elapsed().ok());
        if age.is_some_and(|age| age.as_secs() > 5) {
            let file = fs::File::options().write(true).open(self.workspace.answer(exercise, Step::Rust));
            // The coach's own verdict does not depend on it.
            let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        }
    }

    fn rust(&self, exercise: Exercise, source: &[u8], helper: &[u8]) -> Result<Report, BuildError> {
        self.redate(exercise);
        let toolchain = self.toolchain.get_or_init(|| Toolchain::prepare(&self.workspace.root));
        let toolchain = toolchain.as_ref().map_err(|error| io::Error::other(error.to_string()))?;
        let scratch = self.memory.scratch()?;
        let neighbours = |source| toolchain.compile(Exercise::Neighbours, source, None, scratch.path(), &Unconfined);
        let callable = || neighbours(helper).or_else(|_| neighbours(NO_NEIGHBOURS.as_bytes()));
        let neighbours = (exercise == Exercise::Grow).then(callable).transpose()?;
        let program = toolchain.build(exercise, source, neighbours.as_ref(), scratch.path(), &Unconfined)?;
        Ok(Report::new(exercise, Step::Rust, &program.subject(&Unconfined), PUBLIC_SEED))
    }
}
