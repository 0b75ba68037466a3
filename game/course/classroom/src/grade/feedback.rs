//! One text for each submission. It shows only the cases that students already have, and their own code.

use std::collections::HashSet;

use text::{Text, printable, tr};

use super::judge::Status;
use super::marks::{Grade, StepGrade, shown};
use crate::weights::Weights;

pub const FOLDER: &str = "feedback";

/// The name and the text of each grade's file.
pub fn files(grades: &[Grade], weights: &Weights) -> Vec<(String, String)> {
    let mut taken = HashSet::new();
    let file = |grade: &Grade| {
        let stem = file_stem(&grade.submission.name);
        let name = (1..)
            .map(|rank| if rank == 1 { stem.clone() } else { format!("{stem} {rank}") })
            .find(|name| taken.insert(name.to_lowercase()));
        (format!("{FOLDER}/{}.txt", name.unwrap_or_default()), printable(&text(grade, weights)))
    };
    grades.iter().map(file).collect()
}

/// A name that every system accepts, and that no command takes for a flag.
fn file_stem(name: &str) -> String {
    let safe: String =
        name.chars().take(60).map(|c| if c.is_alphanumeric() || " -()".contains(c) { c } else { '_' }).collect();
    let safe = safe.trim_matches([' ', '-']);
    let device = safe.trim_end_matches(|c: char| c.is_ascii_digit()).to_uppercase();
    if safe.is_empty() || ["CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&device.as_str()) {
        format!("_{safe}")
    } else {
        safe.to_owned()
    }
}

fn text(grade: &Grade, weights: &Weights) -> String {
    let (name, mark, out_of) = (&grade.submission.name, shown(grade.mark), shown(weights.out_of));
    let provisional = (!grade.to_review.is_empty()).then(|| tr!("provisional", "provisoire"));
    let remarks: String = grade.remark().into_iter().chain(provisional).map(|remark| format!(" ({remark})")).collect();
    let mut text = tr!("{name}\nMark: {mark} / {out_of}{remarks}\n", "{name}\nNote : {mark} / {out_of}{remarks}\n");
    for student in &grade.students {
        text += &tr!("  {}: {} / {out_of}\n", "  {} : {} / {out_of}\n", student.name, shown(student.mark));
    }
    text.extend(grade.decided.comment.iter().map(|comment| format!("\n{comment}\n")));
    let steps = grade
        .steps
        .iter()
        .filter(|step| step.is_worth_showing() && grade.alone.is_none_or(|only| only == step.exercise));
    text.extend(steps.map(step_text));
    text
}

fn step_text(step: &StepGrade) -> String {
    let label =
        if step.is_overridden { Text("set by the instructor", "fixé par l'enseignant") } else { step.status.label() };
    let mut text = tr!(
        "\n== {}: {} / {} ({label})\n",
        "\n== {} : {} / {} ({label})\n",
        step.title(),
        shown(step.points),
        shown(step.out_of)
    );
    let explanation = step.answer.filter(|_| step.status != Status::Passed).map(|(_, judgement)| {
        for (check, &passes) in step.exercise.checks().iter().zip(&judgement.checks) {
            text += &format!("  {} {}\n", if passes { "[x]" } else { "[ ]" }, check.title);
        }
        &judgement.explanation
    });
    let reason = step.reason.as_ref().filter(|&reason| Some(reason) != explanation);
    text.extend(
        reason.into_iter().chain(explanation).filter(|part| !part.is_empty()).map(|part| format!("\n{part}\n")),
    );
    text
}
