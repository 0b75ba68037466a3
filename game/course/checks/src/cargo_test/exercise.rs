//! `cargo test -p EXERCISE`: a line for each check, the first failure in full, then the points.

use std::env;
use std::process::{Command, ExitCode};

use harness::Linked;
use text::{Language, Style, Text, print, printable, tr};

use super::request::Request;
use super::{Tally, exit_code, ok_or_failed, stop, workspace};
use crate::{
    Assessment, BuildError, Callee, Check, Child, Exercise, Judge, Runner, Status, Step, Verdict,
    Weights, Work,
};

/// Names the exercise to call, when the test program is started again for that alone.
const CHILD_VARIABLE: &str = "LIFE_CHECKS_CHILD";
/// The environment variable that `cargo debug` sets.
const DEBUG_VARIABLE: &str = "LIFE_DEBUG";

/// One check on one step.
struct Test {
    step: Step,
    index: usize,
    check: &'static Check,
}

impl Test {
    fn name(&self) -> String {
        self.check.test_name(self.step, self.index + 1)
    }
}

/// The `main` of an exercise's `tests/cases.rs`. `linked` has its function, and any that it needs.
pub fn test_exercise(exercise: Exercise, linked: &[(Exercise, Linked)]) -> ExitCode {
    serve_if_asked(linked);
    let request = Request::from_command_line();
    let checks = exercise
        .cases()
        .unwrap_or_else(|error| stop(error))
        .checks();
    Weights::of_workspace().unwrap_or_else(|error| stop(error));
    let work = Work::open(&workspace().root);

    let tests = select(exercise, checks, &request, &work);
    if request.lists {
        for test in &tests {
            print(&format!("{}: test\n", test.name()));
        }
        return ExitCode::SUCCESS;
    }
    print(&format!("\nrunning {} tests\n", tests.len()));
    let runner = SelfRunner;
    let assessments = assess_steps(exercise, &tests, &work, &runner);

    let mut tally = Tally {
        filtered_out: Step::ALL.len() * checks.len() - tests.len(),
        ..Tally::default()
    };
    for assessment in &assessments {
        for test in tests.iter().filter(|test| test.step == assessment.step) {
            let verdict = assessment
                .verdicts
                .get(test.index)
                .unwrap_or(&Verdict::NotRun);
            let result = tally.count(verdict, assessment);
            if !request.is_quiet {
                print(&format!("test {} ... {result}\n", test.name()));
            }
            if request.shows_prints && *verdict != Verdict::NotRun {
                show_prints(exercise, test, &work, &runner);
            }
        }
    }
    let has_work_left = |assessment: &&Assessment| {
        let mut selected = tests.iter().filter(|test| test.step == assessment.step);
        let passes = selected.all(|test| {
            assessment
                .verdicts
                .get(test.index)
                .is_some_and(Verdict::is_passed)
        });
        (!passes || assessment.status == Status::NeedsReview) && !assessment.standing().is_skipped()
    };
    let unfinished = Vec::from_iter(assessments.iter().filter(has_work_left));
    let is_success = unfinished
        .iter()
        .all(|assessment| assessment.standing().is_done());
    print(&format!("\n{}", tally.line(is_success)));

    // A step that has a mistake helps more than one that is not started, and a required one comes first.
    let rank = |assessment: &&Assessment| {
        (
            assessment.status.is_blank(),
            assessment.standing().is_done(),
        )
    };
    if let Some(first) = unfinished.into_iter().min_by_key(rank) {
        print(&format!("\n{}\n", explain(first)));
    }
    if !assessments.is_empty() {
        print(&format!(
            "\n{}\n",
            Style::Bold.paint(&checks_passed(exercise, &assessments))
        ));
    }
    if env::var_os(DEBUG_VARIABLE).is_some() {
        call_here(exercise, &assessments, linked);
    }
    exit_code(is_success)
}

fn select(
    exercise: Exercise,
    checks: &'static [Check],
    request: &Request,
    work: &Work,
) -> Vec<Test> {
    let mut tests = Vec::new();
    for step in Step::ALL {
        // A lab that is only in Rust has no such step.
        if exercise.is_optional(step) && work.source(exercise, step).is_none() {
            continue;
        }
        let is_blank = || {
            work.source(exercise, step)
                .is_none_or(|source| source.is_untouched(exercise, step))
        };
        if request.only_ignored && !(exercise.is_optional(step) && is_blank()) {
            continue;
        }
        for (index, check) in checks.iter().enumerate() {
            let test = Test { step, index, check };
            let names = Language::ALL.map(|language| language.apply(|| test.name()));
            if request.selects(&names) {
                tests.push(test);
            }
        }
    }
    tests
}

/// Assesses the steps that have a test among `tests`, each on a thread of its own.
fn assess_steps(
    exercise: Exercise,
    tests: &[Test],
    work: &Work,
    runner: &SelfRunner,
) -> Vec<Assessment> {
    let is_wanted = |step: &Step| tests.iter().any(|test| test.step == *step);
    let steps: Vec<_> = Step::ALL
        .into_iter()
        .filter(is_wanted)
        .map(|step| (exercise, step))
        .collect();
    crate::in_parallel(&steps, |&(exercise, step)| {
        Judge::new(runner).assess(work, exercise, step)
    })
}

impl Tally {
    /// Counts one verdict, and returns the end of its test's line.
    fn count(&mut self, verdict: &Verdict, assessment: &Assessment) -> String {
        match verdict {
            Verdict::Passed => {
                self.passed += 1;
                ok_or_failed(true)
            }
            Verdict::Failed if !assessment.standing().is_done() => {
                self.failed += 1;
                ok_or_failed(false)
            }
            Verdict::Failed | Verdict::NotRun => {
                self.skipped += 1;
                let reason = match assessment.status {
                    _ if assessment.standing().is_done() => tr!("optional", "facultatif"),
                    Status::Failed => tr!("see below", "voir plus bas"),
                    _ => assessment.standing().label(),
                };
                format!("{}, {reason}", Style::Yellow.paint("ignored"))
            }
        }
    }
}

/// Shows what the answer prints on the drawn cases of a check. Sweeps are left out, since their
/// prints would be thousands of lines.
fn show_prints(exercise: Exercise, test: &Test, work: &Work, runner: &SelfRunner) {
    let calls = test.check.drawn_calls();
    let outcomes = match test.step {
        Step::Pseudocode => crate::Pseudocode::of(work, exercise).call_all(&calls),
        Step::Rust => runner.child(exercise).call_all(&calls),
    };
    for outcome in outcomes
        .iter()
        .filter(|outcome| !outcome.printed.is_empty())
    {
        print(&format!("{}\n", printable(outcome.printed.trim_end())));
    }
}

/// The failure as `cargo test` shows it. The student's own prints come first, so that they cannot
/// push the failure off the screen.
fn explain(assessment: &Assessment) -> String {
    if let Some(needed) = assessment.standing().waits_for() {
        return format!(
            "{}\n    cargo test -p {needed} {}",
            assessment.explanation, assessment.step
        );
    }
    let heading = Text(
        "Printed during the call below:",
        "Affiché pendant l'appel ci-dessous :",
    );
    let prints = assessment
        .first_failure()
        .and_then(|(_, failure)| failure.show_printed(heading));
    match prints {
        Some(prints) => format!("{prints}\n\n{}", assessment.explanation),
        None => assessment.explanation.clone(),
    }
}

fn checks_passed(exercise: Exercise, assessments: &[Assessment]) -> String {
    let of_step = |assessment: &Assessment| {
        let step = assessment.step.title();
        let passed = assessment.passed();
        let total = exercise.checks().len();
        if assessment.standing().is_skipped() {
            return tr!("{step} optional", "{step} facultatif");
        }
        tr!("{step} {passed} of {total}", "{step} {passed} sur {total}")
    };
    let steps: Vec<String> = assessments.iter().map(of_step).collect();
    tr!(
        "Checks that {exercise} passes: {}",
        "Vérifications réussies pour {exercise} : {}",
        steps.join(Text(", ", " ; ").get())
    )
}

/// The checks call the function in other processes, where a debugger does not follow. So this calls
/// it once more in the debugger's own, on the case that was just shown.
fn call_here(exercise: Exercise, assessments: &[Assessment], linked: &[(Exercise, Linked)]) {
    let rust = assessments
        .iter()
        .find(|assessment| assessment.step == Step::Rust);
    let call = match rust.and_then(Assessment::first_failure) {
        Some((_, failure)) => failure.call.clone(),
        None => exercise.example(),
    };
    if let Some((_, function)) = linked.iter().find(|(owner, _)| *owner == exercise) {
        function.call(call);
    }
}

/// Runs a linked function by starting the test program again, as a child under limits.
struct SelfRunner;

impl SelfRunner {
    fn child(&self, exercise: Exercise) -> impl Callee + use<> {
        Child::new(move || {
            let mut command = Command::new(env::current_exe()?);
            command.env(CHILD_VARIABLE, exercise.name());
            Ok(command)
        })
    }
}

impl Runner for SelfRunner {
    fn start(&self, _: &Work, exercise: Exercise) -> Result<Box<dyn Callee>, BuildError> {
        Ok(Box::new(self.child(exercise)))
    }

    fn compiles(&self) -> bool {
        false
    }
}

/// In a child that [`SelfRunner`] started, serves the calls and never returns. Elsewhere it does
/// nothing.
fn serve_if_asked(linked: &[(Exercise, Linked)]) {
    let Ok(name) = env::var(CHILD_VARIABLE) else {
        return;
    };
    match linked.iter().find(|(exercise, _)| exercise.name() == name) {
        Some((_, function)) => function.serve(),
        None => stop(tr!(
            "tests/cases.rs does not link {name}.",
            "tests/cases.rs ne lie pas {name}."
        )),
    }
}
