//! One text for each submission. It shows only the cases that students already have, and their own code.

use std::collections::HashSet;

use checks::{Exercise, Status, Weights, show_points};
use repair::Deduction;
use text::{printable, tr};

use super::basis::bonus;
use super::marks::{Grade, set_by_the_instructor};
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
    let is_marked =
        |step: &&StepGrade| step.is_bonus || grade.basis.exercises().contains(&step.exercise);
    let steps: Vec<&StepGrade> = grade
        .steps
        .iter()
        .filter(is_marked)
        .filter(|step| step.is_worth_showing())
        .collect();
    let lead = String::from_iter(
        [what_went_well(&steps), thing_to_learn(&steps)]
            .into_iter()
            .flatten(),
    );
    if !lead.is_empty() {
        text += &format!("\n{lead}");
    }
    if let Some(comment) = &grade.decided.comment {
        text += &format!("\n{comment}\n");
    }
    text.extend(steps.into_iter().map(step_text));
    printable(&text)
}

fn what_went_well(steps: &[&StepGrade]) -> Option<String> {
    let is_right = |step: &&&StepGrade| step.status == Status::Passed && step.keeps_its_points();
    let mut names = Vec::new();
    for of_exercise in steps.chunk_by(|one, next| one.exercise == next.exercise) {
        match Vec::from_iter(of_exercise.iter().filter(is_right))[..] {
            [] => {}
            [only] if of_exercise.len() > 1 => {
                names.push(format!("{} ({})", only.exercise, only.step.title()))
            }
            [first, ..] => names.push(first.exercise.to_string()),
        }
    }
    if !names.is_empty() {
        let names = names.join(", ");
        return Some(tr!("Well done: {names}.\n", "Bravo pour {names}.\n"));
    }
    let nearly = steps
        .iter()
        .find(|step| !step.is_proposed() && step.points > step.out_of / 2.0)?;
    Some(tr!(
        "You were close in {}.\n",
        "Vous y étiez presque dans {}.\n",
        nearly.title()
    ))
}

/// The mistake that costs the most points, among those that have a name.
fn thing_to_learn(steps: &[&StepGrade]) -> Option<String> {
    let mut named = Vec::new();
    for step in steps.iter().filter(|step| step.points < step.out_of) {
        let mistakes = step.mistakes().into_iter();
        let is_named =
            |mistake: &Deduction| !mistake.keys.is_empty() || !mistake.changes.is_empty();
        named.extend(
            mistakes
                .filter(|(mistake, cost)| *cost > 0.0 && is_named(mistake))
                .map(|(mistake, cost)| (step, mistake, cost)),
        );
    }
    let (step, mistake, _) = named
        .into_iter()
        .rev()
        .max_by(|one, other| one.2.total_cmp(&other.2))?;
    let exercise = step.exercise;
    let sentence = &mistake.sentence;
    Some(tr!(
        "The one thing to learn, from {exercise}: {sentence}.\n",
        "À retenir en premier, dans {exercise} : {sentence}.\n"
    ))
}

/// All the members of a group read this, so it has nobody's own mark.
fn heading(grade: &Grade, weights: &Weights) -> String {
    let (mark, remark) = match &grade.students[..] {
        [only] if only.is_set && !grade.is_group => (only.mark, Some(set_by_the_instructor())),
        _ => (grade.mark, grade.remark()),
    };
    let name = &grade.submission.name;
    let mark = show_points(mark);
    let out_of = show_points(weights.out_of());
    let mut text = tr!(
        "{name}\nMark: {mark} / {out_of}",
        "{name}\nNote : {mark} / {out_of}"
    );
    if let Some(remark) = remark {
        text += &format!(" ({remark})");
    }
    if grade.is_provisional() {
        text += &tr!(" (provisional)", " (provisoire)");
    }
    text.push('\n');
    if grade.goes_by_signatures() {
        text += &own_mark_rule(weights);
    }
    if bonus(&grade.steps) > 0.0 {
        text += &tr!(
            "The points of bonus add to every mark, up to {out_of}.\n",
            "Les points de bonus s'ajoutent à chaque note, dans la limite de {out_of}.\n"
        );
    }
    if let Some(step) = weights.round_to().map(show_points) {
        text += &tr!(
            "Marks are rounded to the nearest {step}.\n",
            "Les notes sont arrondies au multiple de {step} le plus proche.\n"
        );
    }
    if grade.is_group && grade.students.iter().any(|student| student.is_set) {
        text += &tr!(
            "The instructor has set one or more own marks: see yours in the gradebook.\n",
            "L'enseignant a fixé une ou plusieurs notes individuelles : la vôtre est dans le carnet de notes.\n"
        );
    }
    text
}

fn own_mark_rule(weights: &Weights) -> String {
    let mut shared = weights.marked_exercises();
    shared.retain(|exercise| exercise.is_shared());
    let out_of = show_points(weights.out_of());
    if shared.is_empty() {
        return tr!(
            "That is the group's. Your own is the mean of the exercises that you signed, each out of {out_of}, less \
             any penalty.\n",
            "C'est celle du groupe. La vôtre est la moyenne des exercices que vous avez signés, chacun ramené sur {out_of}, \
             moins une éventuelle pénalité.\n"
        );
    }
    let shared = Exercise::list(&shared);
    let own = show_points(100.0 * weights.own_share());
    let rest = show_points(100.0 * (1.0 - weights.own_share()));
    tr!(
        "That is the group's. For your own, bring each exercise to {out_of}. Take {rest}% of {shared},\n\
         and {own}% of the mean of the others that you signed, less any penalty.\n",
        "C'est celle du groupe. Pour la vôtre, ramenez chaque exercice sur {out_of}. Prenez {rest} % de {shared},\n\
         et {own} % de la moyenne des autres exercices que vous avez signés, moins une éventuelle pénalité.\n"
    )
}

fn step_text(step: &StepGrade) -> String {
    let title = step.title();
    let points = show_points(step.points);
    let out_of = show_points(step.out_of);
    let label = step.label();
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
    for comment in &step.class_comments {
        text += &format!("{comment}\n\n");
    }
    if step.is_proposed() {
        text += &tr!(
            "These points are provisional: your instructor will look at this step.\n",
            "Ces points sont provisoires : l'enseignant regardera cette étape.\n"
        );
    }
    let checks = step.checks();
    let passed = checks.iter().filter(|(_, passes)| *passes).count();
    if (1..checks.len()).contains(&passed) {
        let all = checks.len();
        text += &tr!(
            "Checks passed: {passed} of {all}. The first that fails:\n",
            "Vérifications réussies : {passed} sur {all}. La première qui échoue :\n"
        );
    }
    // What is said of an answer that was not judged is for the instructor.
    let judgement = step.judged.map(|judged| judged.judgement);
    let judgement = judgement
        .filter(|judgement| !matches!(judgement.status, Status::NeedsReview | Status::GraderError));
    let explanation = judgement.map_or("", |judgement| &judgement.explanation);
    text = text.trim_end().to_owned() + "\n";
    if !explanation.is_empty() {
        text += &format!("\n{explanation}\n");
    }
    text
}

fn mistakes_text(step: &StepGrade) -> String {
    let mut text = String::new();
    for (mistake, cost) in step.mistakes() {
        text += &format!("  {}\n", mistake.describe(cost));
        for line in mistake.mended_lines() {
            text += &tr!("    mended: {line}\n", "    corrigée : {line}\n");
        }
    }
    if !text.is_empty() {
        text.extend(step.last_line().map(|line| format!("  {line}\n")));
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
