//! What an exercise's `tests/checks.rs` calls.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::sync::OnceLock;

use harness::{Function, Generator};
use text::tr;

use crate::{Child, Exercise, Grid, PUBLIC_SEED, Pseudocode, Report, Step, Verdict};

/// Set when the test binary is started again, to call the function and nothing else.
const CHILD_VARIABLE: &str = "LIFE_CHECKS_CHILD";

type Neighbours = fn(&[Vec<bool>], usize, usize) -> usize;

/// A student's answer to one exercise. The first test to ask runs all the checks of its step, so
/// that only the first failure is explained in full.
pub struct Answer {
    exercise: Exercise,
    function: Function,
    /// The `neighbours` that `grow` calls.
    helper: Option<Function>,
    pseudocode: OnceLock<Findings>,
    rust: OnceLock<Findings>,
}

struct Findings {
    report: Report,
    /// The failure of `neighbours` that `grow` has to wait for.
    blocked_by: Option<Report>,
}

impl Answer {
    pub const fn generate_grid(function: fn(usize, usize, &mut Generator) -> Grid) -> Self {
        Self::new(Exercise::GenerateGrid, Function::GenerateGrid(function), None)
    }

    pub const fn neighbours(function: Neighbours) -> Self {
        Self::new(Exercise::Neighbours, Function::Neighbours(function), None)
    }

    pub const fn draw_game(function: fn(&[Vec<bool>]) -> String) -> Self {
        Self::new(Exercise::DrawGame, Function::DrawGame(function), None)
    }

    pub const fn grow(function: fn(&mut Grid), neighbours: Neighbours) -> Self {
        Self::new(Exercise::Grow, Function::Grow(function), Some(Function::Neighbours(neighbours)))
    }

    const fn new(exercise: Exercise, function: Function, helper: Option<Function>) -> Self {
        Self { exercise, function, helper, pseudocode: OnceLock::new(), rust: OnceLock::new() }
    }

    /// The verdict of check `number` on `pseudocode.txt`.
    pub fn pseudocode(&'static self, number: usize) -> ExitCode {
        // With no filter the Rust comes next, and another core can start on it now.
        if number == 1 && std::env::args().len() == 1 {
            std::thread::spawn(|| _ = self.rust_findings());
        }
        // Cargo runs a test in its crate's folder.
        let check = |exercise| Pseudocode::open(Path::new(".."), exercise).report(PUBLIC_SEED);
        self.pseudocode.get_or_init(|| Findings::new(self.exercise, check)).tell(number)
    }

    /// The verdict of check `number` on `src/lib.rs`.
    pub fn rust(&self, number: usize) -> ExitCode {
        self.rust_findings().tell(number)
    }

    /// Runs a snapshot test once the checks pass: their failures teach more, and only they can stop
    /// an endless loop.
    pub fn snapshot(&self, test: impl FnOnce()) -> ExitCode {
        let findings = self.rust_findings();
        match findings.report.first_failure() {
            Some((first, _)) => fail(&findings.refer_to(first)),
            None => {
                test();
                ExitCode::SUCCESS
            }
        }
    }

    fn rust_findings(&self) -> &Findings {
        if std::env::var_os(CHILD_VARIABLE).is_some() {
            harness::serve(&[self.function].into_iter().chain(self.helper).collect::<Vec<_>>());
        }
        self.rust.get_or_init(|| {
            let child = Child::new(|| {
                let mut command = Command::new(std::env::current_exe()?);
                command.args(["rust_01", "--nocapture", "--test-threads=1"]).env(CHILD_VARIABLE, "1");
                Ok(command)
            });
            Findings::new(self.exercise, |exercise| Report::new(exercise, Step::Rust, &child, PUBLIC_SEED))
        })
    }
}

impl Findings {
    fn new(exercise: Exercise, check: impl Fn(Exercise) -> Report) -> Self {
        let report = check(exercise);
        let helper = (exercise == Exercise::Grow && !report.all_passed() && !report.is_unreadable())
            .then(|| check(Exercise::Neighbours));
        Self { report, blocked_by: helper.filter(|helper| !helper.all_passed()) }
    }

    fn tell(&self, number: usize) -> ExitCode {
        let verdict = self.report.verdicts.get(number.wrapping_sub(1));
        match (verdict, self.report.first_failure()) {
            (None, _) => fail(&tr!("There is no check {number}.", "Il n'y a pas de vérification {number}.")),
            _ if self.report.is_not_started() && self.report.exercise.is_optional(self.report.step) => {
                ExitCode::SUCCESS
            }
            (Some(Verdict::Passed), _) | (_, None) => ExitCode::SUCCESS,
            (_, Some((first, _))) if first + 1 == number => fail(&format!("\n{}\n", self.explain())),
            (_, Some((first, _))) => fail(&self.refer_to(first)),
        }
    }

    fn explain(&self) -> String {
        let own = self.report.explain().unwrap_or_default();
        let Some(helper) = &self.blocked_by else { return own };
        let advice = crate::report::waits_for_neighbours(
            self.report.step,
            helper.is_not_started(),
            &format!("cargo test -p neighbours {}", self.report.step),
        );
        if self.report.is_not_started() { format!("{own}\n{advice}") } else { advice }
    }

    fn refer_to(&self, first: usize) -> String {
        let Report { exercise, step, .. } = self.report;
        if self.report.is_not_started() {
            tr!("not started", "pas commencé")
        } else if self.blocked_by.is_some() {
            tr!("fix neighbours first", "corrigez d'abord neighbours")
        } else {
            let test = exercise.checks()[first].test_name(step, first + 1);
            tr!("first fix {test}", "corrigez d'abord {test}")
        }
    }
}

/// Fails without a panic, whose location and backtrace would only distract.
fn fail(message: &str) -> ExitCode {
    println!("{message}");
    ExitCode::FAILURE
}
