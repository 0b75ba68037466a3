//! One text for each submission. It shows only the cases that students already have, and their own code.

use std::collections::HashSet;

use checks::{Status, Weights, show_points};
use text::{Text, printable, tr};

use super::marking::Mistake;
use super::marks::{Grade, StudentGrade};
use super::step_grade::StepGrade;

pub const FOLDER: &str = "feedback";
const NAME_CHARACTERS: usize = 60;
/// The names that Windows takes for devices, with or without a digit after them.
const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"];

/// The file of each grade, from the folder of results. No two differ only by their case.
pub fn file_names(grades: &[Grade]) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut names = Vec::new();
    for grade in grades {
        let stem = file_stem(&grade.submission.name);
        let mut name = stem.clone();
        let mut rank = 1;
        while !taken.insert(name.to_lowercase()) {
            rank += 1;
            name = format!("{stem} {rank}");
        }
        names.push(format!("{FOLDER}/{name}.txt"));
    }
    names
}

/// A name that every system accepts, and that no command takes for a flag.
fn file_stem(name: &str) -> String {
    let is_safe = |character: char| character.is_alphanumeric() || " -()".contains(character);
    let start: String = name.chars().take(NAME_CHARACTERS).collect();
    let safe = start.replace(|character| !is_safe(character), "_");
    let safe = safe.trim_matches([' ', '-']);
    let without_digits = safe
        .trim_end_matches(|character: char| character.is_ascii_digit())
        .to_uppercase();
    if safe.is_empty() || DEVICES.contains(&without_digits.as_str()) {
        format!("_{safe}")
    } else {
        safe.to_owned()
    }
}

pub fn text(grade: &Grade, weights: &Weights) -> String {
    let mut text = heading(grade, weights);
    if let Some(comment) = &grade.decided.comment {
        text += &format!("\n{comment}\n");
    }
    for step in &grade.steps {
        let is_marked = grade.alone.is_none_or(|only| only == step.exercise);
        if is_marked && step.is_worth_showing() {
            text += &step_text(step);
        }
    }
    printable(&text)
}

/// The feedback in a few lines, for one student's row of the worksheet.
pub fn summary(grade: &Grade, student: &StudentGrade, weights: &Weights) -> String {
    let mark = show_points(student.mark);
    let out_of = show_points(weights.out_of());
    let mut text = tr!("Mark: {mark} / {out_of}", "Note : {mark} / {out_of}");
    // What is said of the submission's mark is not true of one that the instructor has set.
    let mut remarks = Vec::from_iter(grade.own_remark(student, weights));
    if !student.is_set {
        remarks.extend(grade.remark());
    }
    if !remarks.is_empty() {
        text += &format!(" ({})", remarks.join(" ; "));
    }
    text.extend(
        grade
            .decided
            .comment
            .as_ref()
            .map(|comment| format!("\n{comment}")),
    );
    for step in grade.steps.iter().filter(|step| grade.counts(step)) {
        let points = format!(
            "{} / {}",
            show_points(step.points),
            show_points(step.out_of)
        );
        text += &tr!("\n{}: {points}", "\n{} : {points}", step.title());
        let mistakes = step.mistakes();
        let mut details = Vec::from_iter(
            mistakes
                .iter()
                .map(|(mistake, cost)| describe(step, mistake, *cost)),
        );
        details.extend(step.comment.map(str::to_owned));
        if !details.is_empty() {
            text += &format!(" ({})", details.join(" ; "));
        }
    }
    text
}

fn heading(grade: &Grade, weights: &Weights) -> String {
    let name = &grade.submission.name;
    let mark = show_points(grade.mark);
    let out_of = show_points(weights.out_of());
    let mut text = tr!(
        "{name}\nMark: {mark} / {out_of}",
        "{name}\nNote : {mark} / {out_of}"
    );
    if let Some(remark) = grade.remark() {
        text += &format!(" ({remark})");
    }
    if grade.is_provisional() {
        text += &tr!(" (provisional)", " (provisoire)");
    }
    text.push('\n');
    for student in &grade.students {
        let name = &student.name;
        let mark = show_points(student.mark);
        text += &tr!(
            "  {name}: {mark} / {out_of}",
            "  {name} : {mark} / {out_of}"
        );
        text.extend(
            grade
                .own_remark(student, weights)
                .map(|remark| format!(" ({remark})")),
        );
        text.push('\n');
    }
    text
}

fn step_text(step: &StepGrade) -> String {
    let title = step.title();
    let points = show_points(step.points);
    let out_of = show_points(step.out_of);
    let label = if step.is_overridden {
        Text("set by the instructor", "fixé par l'enseignant")
    } else {
        step.status.label()
    };
    let mut text = tr!(
        "\n== {title}: {points} / {out_of} ({label})\n",
        "\n== {title} : {points} / {out_of} ({label})\n"
    );
    if let Some(comment) = step.comment {
        text += &format!("{comment}\n\n");
    }
    if step.status == Status::Passed {
        return text;
    }

    text += &mistakes_text(step);
    for (title, passes) in step.checks() {
        text += &format!("  {} {title}\n", if passes { "[x]" } else { "[ ]" });
    }
    let explanation = step
        .judged
        .map_or("", |judged| &judged.judgement.explanation);
    let reason = step.reason.as_ref().filter(|reason| *reason != explanation);
    if let Some(reason) = reason
        && !step.is_overridden
    {
        text += &format!("\n{reason}\n");
    }
    if !explanation.is_empty() {
        text += &format!("\n{explanation}\n");
    }
    text
}

/// A mistake, without its cost if the instructor has set other points, to which it would not add up.
fn describe(step: &StepGrade, mistake: &Mistake, cost: f64) -> String {
    mistake.describe(if step.keeps_its_points() { cost } else { 0.0 })
}

fn mistakes_text(step: &StepGrade) -> String {
    let mut text = String::new();
    for (mistake, cost) in step.mistakes() {
        text += &format!("  {}\n", describe(step, mistake, cost));
        for line in mistake.mended_lines() {
            text += &tr!("    mended: {line}\n", "    corrigée : {line}\n");
        }
    }
    if !text.is_empty() {
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_a_safe_file_name() {
        assert_eq!(
            ["-rf ../é", "com1", ""].map(file_stem),
            ["rf ___é", "_com1", "_"]
        );
    }
}
