//! Kept for programs written against an earlier release, such as an exercise's `tests/checks.rs`.
//! New code uses [`test_exercise`](crate::test_exercise) and [`Judge`].

use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use harness::{Function, Generator};
use text::tr;

use crate::assessment::waiting_advice;
use crate::cargo_test::{SelfRunner, serve_if_asked, workspace};
use crate::picture::{frame_cells, frame_grid, side_by_side};
use crate::{Assessment, Exercise, Grid, Judge, Pseudocode, Status, Step, Verdict, Work};

type Neighbours = fn(&[Vec<bool>], usize, usize) -> usize;

/// A student's answer to one exercise, for libtest's `#[test]` functions.
pub struct Answer {
    exercise: Exercise,
    functions: [Option<(Exercise, Function)>; 2],
    assessments: [OnceLock<Assessment>; 2],
}

impl Answer {
    pub const fn generate_grid(function: fn(usize, usize, &mut Generator) -> Grid) -> Self {
        Self::new(
            Exercise::GenerateGrid,
            Function::GenerateGrid(function),
            None,
        )
    }

    pub const fn neighbours(function: Neighbours) -> Self {
        Self::new(Exercise::Neighbours, Function::Neighbours(function), None)
    }

    pub const fn draw_game(function: fn(&[Vec<bool>]) -> String) -> Self {
        Self::new(Exercise::DrawGame, Function::DrawGame(function), None)
    }

    pub const fn grow(function: fn(&mut Grid), neighbours: Neighbours) -> Self {
        let needed = (Exercise::Neighbours, Function::Neighbours(neighbours));
        Self::new(Exercise::Grow, Function::Grow(function), Some(needed))
    }

    const fn new(
        exercise: Exercise,
        function: Function,
        needed: Option<(Exercise, Function)>,
    ) -> Self {
        Self {
            exercise,
            functions: [Some((exercise, function)), needed],
            assessments: [const { OnceLock::new() }; 2],
        }
    }

    /// The verdict of check `number` on `pseudocode.txt`.
    pub fn pseudocode(&'static self, number: usize) -> ExitCode {
        report_check(self.assessment(Step::Pseudocode), number)
    }

    /// The verdict of check `number` on `src/lib.rs`.
    pub fn rust(&self, number: usize) -> ExitCode {
        report_check(self.assessment(Step::Rust), number)
    }

    /// Runs a snapshot test once the checks pass.
    pub fn snapshot(&self, test: impl FnOnce()) -> ExitCode {
        let assessment = self.assessment(Step::Rust);
        if assessment.status != Status::Passed {
            return fail(&assessment.standing().label());
        }
        test();
        ExitCode::SUCCESS
    }

    fn assessment(&self, step: Step) -> &Assessment {
        let linked: Vec<_> = self
            .functions
            .iter()
            .flatten()
            .map(|&(exercise, function)| (exercise, function.into()))
            .collect();
        serve_if_asked(&linked);
        self.assessments[step as usize].get_or_init(|| {
            let runner = SelfRunner {
                arguments: &["rust_01", "--nocapture", "--test-threads=1"],
            };
            Judge::new(&runner).assess(&Work::open(&workspace().root), self.exercise, step)
        })
    }
}

/// Gives the verdict of check `number`. Only the first check that does not pass prints the full
/// explanation.
fn report_check(assessment: &Assessment, number: usize) -> ExitCode {
    if !(1..=assessment.exercise.checks().len()).contains(&number) {
        return fail(&tr!(
            "There is no check {number}.",
            "Il n'y a pas de vérification {number}."
        ));
    }
    let index = number - 1;
    let standing = assessment.standing();
    let verdicts = &assessment.verdicts;
    if standing.is_skipped() || verdicts.get(index).is_some_and(Verdict::is_passed) {
        return ExitCode::SUCCESS;
    }
    let first_unpassed = verdicts.iter().position(|verdict| !verdict.is_passed());
    if index != first_unpassed.unwrap_or(0) {
        return fail(&standing.label());
    }
    let mut explanation = assessment.explain();
    if let Some(needed) = standing.waits_for() {
        explanation += &format!("\n    cargo test -p {needed} {}", standing.step);
    }
    fail(&format!("\n{explanation}\n"))
}

fn fail(message: &str) -> ExitCode {
    println!("{message}");
    ExitCode::FAILURE
}

/// What a failing Grow says while the same step of `neighbours` fails too.
pub fn waits_for_neighbours(step: Step, is_not_started: bool, command: &str) -> String {
    let status = if is_not_started {
        Status::NotStarted
    } else {
        Status::Failed
    };
    let advice = waiting_advice(Exercise::Grow, Exercise::Neighbours, step, status);
    format!("{advice}\n    {command}")
}

impl Pseudocode {
    /// What lets a program call GetNumberOfNeighboursAlive.
    pub fn library(neighbours: Option<&Self>) -> Option<(&'static str, pseudocode::Program)> {
        Self::lend(Exercise::Neighbours, neighbours)
    }

    /// The answer in a workspace.
    pub fn open(workspace: &Path, exercise: Exercise) -> Self {
        Work::open(workspace).pseudocode(exercise)
    }
}

/// The grid, and beside it what `count` gives for each cell.
pub fn frame_counts(
    grid: &[Vec<bool>],
    count: impl Fn(&[Vec<bool>], usize, usize) -> usize,
) -> String {
    in_a_row(&[
        frame_grid(grid),
        frame_cells(grid, |x, y| count(grid, x, y).to_string()),
    ])
}

/// The grid, and beside it what `grow` makes of it, so many times in a row.
pub fn frame_generations(mut grid: Grid, steps: usize, grow: impl Fn(&mut Grid)) -> String {
    let mut frames = vec![frame_grid(&grid)];
    for _ in 0..steps {
        grow(&mut grid);
        frames.push(frame_grid(&grid));
    }
    in_a_row(&frames)
}

fn in_a_row(frames: &[String]) -> String {
    let panels: Vec<Vec<String>> = frames
        .iter()
        .map(|frame| frame.lines().map(String::from).collect())
        .collect();
    side_by_side(&panels, 0)
}
