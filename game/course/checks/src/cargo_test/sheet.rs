//! `cargo test --workspace`: the points of every step, and the mark.

use std::process::ExitCode;

use text::{Style, print, tr};

use super::request::Request;
use super::{Tally, exit_code, ok_or_failed, stop, workspace};
use crate::{Assessment, Exercise, Status, Step, Weights, Work, Workspace, show_points};

const TEST: &str = "mark_sheet";

/// One step, with the share of its points that it earns.
pub struct Marked {
    pub assessment: Assessment,
    pub share: f64,
    /// Whether that share is only proposed.
    pub is_provisional: bool,
}

/// The `main` of the test that marks a whole workspace. It fails unless every required step passes.
pub fn test_workspace(mark_every_step: fn(&Workspace, &Work, &Weights) -> Vec<Marked>) -> ExitCode {
    let request = Request::from_command_line();
    let is_selected = request.selects(&[TEST.to_owned()]) && !request.only_ignored;
    if request.lists {
        if is_selected {
            print(&format!("{TEST}: test\n"));
        }
        return ExitCode::SUCCESS;
    }
    if !is_selected {
        let tally = Tally {
            filtered_out: 1,
            ..Tally::default()
        };
        print(&format!("\nrunning 0 tests\n\n{}\n", tally.line(true)));
        return ExitCode::SUCCESS;
    }

    print("\nrunning 1 test\n");
    let weights = Weights::of_workspace().unwrap_or_else(|error| stop(error));
    let workspace = workspace();
    let work = Work::open(&workspace.answers);
    let marked = mark_every_step(&workspace, &work, weights);
    let assessments = Vec::from_iter(marked.iter().map(|step| &step.assessment));
    // If the grader itself failed, stop without a mark: any mark would be too low, through no fault
    // of the students.
    if let Some(broken) = assessments
        .iter()
        .find(|assessment| assessment.status == Status::GraderError)
    {
        stop(&broken.explanation);
    }

    let is_success = assessments
        .iter()
        .all(|assessment| assessment.standing().is_done());
    let tally = Tally {
        passed: is_success.into(),
        failed: (!is_success).into(),
        ..Tally::default()
    };
    let result = ok_or_failed(is_success);
    print(&format!(
        "test {TEST} ... {result}\n\n{}\n",
        tally.line(is_success)
    ));
    print(&format!(
        "{}{}\n{}\n\n",
        what_fails(&assessments),
        table(&marked, weights),
        mark(&marked, weights)
    ));
    exit_code(is_success)
}

/// The first check that each step fails, and where to read more.
fn what_fails(assessments: &[&Assessment]) -> String {
    let mut text = String::new();
    for assessment in assessments {
        if let Some((index, _)) = assessment.first_failure()
            && !assessment.standing().is_done()
        {
            let exercise = assessment.exercise;
            let step = assessment.step.title();
            let title = exercise.checks()[index].title;
            text += &tr!(
                "{exercise}, {step}: fails \"{title}\"\n",
                "{exercise}, {step} : échoue sur « {title} »\n"
            );
        }
    }
    let unfinished = assessments
        .iter()
        .filter(|assessment| !assessment.standing().is_done());
    if let Some(first) = unfinished.min_by_key(|assessment| assessment.status.is_blank()) {
        let exercise = first.standing().waits_for().unwrap_or(first.exercise);
        text += &tr!(
            "For the details: cargo coach {exercise}\n\n",
            "Pour le détail : cargo coach {exercise}\n\n"
        );
    }
    text
}

fn table(marked: &[Marked], weights: &Weights) -> String {
    let mut rows = vec![[
        String::new(),
        "1. Pseudocode".to_owned(),
        "2. Rust".to_owned(),
    ]];
    for (exercise, its_steps) in Exercise::ALL
        .into_iter()
        .zip(marked.chunks(Step::ALL.len()))
    {
        rows.push([
            exercise.to_string(),
            cell(&its_steps[0], weights),
            cell(&its_steps[1], weights),
        ]);
    }
    // A lab that is only in Rust has no other column.
    let assessments = marked.iter().map(|step| &step.assessment);
    let mut pseudocode = assessments.filter(|it| it.step == Step::Pseudocode);
    if pseudocode.all(|it| it.status == Status::Missing && it.standing().is_skipped()) {
        rows.remove(0);
        rows.iter_mut()
            .for_each(|[_, pseudocode, _]| pseudocode.clear());
    }
    const COLUMN_GAP: usize = 3;
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].chars().count() + COLUMN_GAP)
            .max()
            .unwrap_or(0)
    };
    let name_width = width(0);
    let step_width = width(1);
    rows.iter()
        .map(|[name, pseudocode, rust]| {
            format!("{name:name_width$}{pseudocode:step_width$}{rust}\n")
        })
        .collect()
}

fn cell(marked: &Marked, weights: &Weights) -> String {
    let out_of = marked.out_of(weights);
    let doubt = if marked.is_provisional { "?" } else { "" };
    let points = format!(
        "{}{doubt} / {}",
        show_points(out_of * marked.share),
        show_points(out_of)
    );
    format!("{points:9}  {}", marked.assessment.standing().label())
}

impl Marked {
    fn out_of(&self, weights: &Weights) -> f64 {
        weights.points(self.assessment.exercise, self.assessment.step)
    }
}

fn mark(marked: &[Marked], weights: &Weights) -> String {
    let earned_where = |is_bonus: bool| -> f64 {
        let steps = marked
            .iter()
            .filter(|step| weights.is_bonus(step.assessment.exercise) == is_bonus);
        steps.map(|step| step.out_of(weights) * step.share).sum()
    };
    let earned = earned_where(false);
    let bonus = earned_where(true);
    let possible = weights.possible();
    let mark = show_points(weights.rounded(weights.mark(earned / possible, bonus)));
    let out_of = show_points(weights.out_of());
    let mut mark = Style::Bold.paint(&tr!("Mark: {mark} / {out_of}", "Note : {mark} / {out_of}"));
    if marked.iter().any(|step| step.is_provisional) {
        mark += &tr!(" (provisional)", " (provisoire)");
    }
    let mut points = format!("{} / {}", show_points(earned), show_points(possible));
    if bonus > 0.0 {
        points += &tr!(
            " and a bonus of {}",
            " et un bonus de {}",
            show_points(bonus)
        );
    }
    if possible != weights.out_of() {
        points += &tr!(", scaled to {out_of}", ", ramenés sur {out_of}");
    } else if bonus == 0.0 && weights.round_to().is_none() {
        return mark;
    }
    tr!("Points: {points}\n{mark}", "Points : {points}\n{mark}")
}
