//! The marks in the terminal.

use cli::Style;
use text::{Text, printable, shortened, tr};

use super::judge::Status;
use super::marks::{Grade, StepGrade, shown};
use crate::weights::Weights;

pub fn table(grades: &[Grade], weights: &Weights) -> String {
    let width = grades.iter().map(|grade| grade.submission.name.chars().count()).max().unwrap_or(0).clamp(10, 28);
    let exercises: String = checks::Exercise::ALL.map(|exercise| format!("  {exercise:>13}")).concat();
    let mut text = format!("{:width$}  {:>6}{exercises}\n", "", Text("Mark", "Note"));
    text += &format!(
        "{:width$}  {:>6}{}\n",
        "",
        format!("/ {}", shown(weights.out_of)),
        format!("  {:>6} {:>6}", "pseudo", "Rust").repeat(4)
    );
    for grade in grades {
        let mark = format!("{:>6}", shown(grade.mark));
        let (mark, flag) = if grade.to_review.is_empty() {
            (Style::Bold.paint(&mark), ' ')
        } else {
            (Style::Yellow.paint(&mark), '?')
        };
        let cells: Vec<String> =
            grade.steps.chunks(2).map(|pair| format!("{:>6} {:>6}", cell(&pair[0]), cell(&pair[1]))).collect();
        let remark = grade.remark().unwrap_or_default();
        text +=
            format!("{:width$}  {mark}{flag} {}  {remark}", shortened(&grade.submission.name, width), cells.join("  "))
                .trim_end();
        text.push('\n');
    }
    text += &tr!(
        "\n-  missing or not started    x  does not compile    ?  to review    !  grader error\n",
        "\n-  absent ou pas commencé    x  ne compile pas    ?  à revoir    !  erreur du correcteur\n"
    );
    let provisional = grades.iter().filter(|grade| !grade.to_review.is_empty());
    if provisional.clone().next().is_some() {
        text += &format!("\n{}\n", Style::Bold.paint(&tr!("Provisional, to review:", "Notes provisoires, à revoir :")));
    }
    for grade in provisional {
        let reasons: String =
            grade.to_review.iter().map(|reason| format!("    {}\n", reason.replace('\n', "\n    "))).collect();
        text += &printable(&format!("{}\n{reasons}", grade.submission.name));
    }
    text
}

fn cell(step: &StepGrade) -> String {
    match step.status {
        _ if step.is_overridden => shown(step.points),
        _ if step.out_of == 0.0 => String::new(),
        Status::Passed | Status::Failed => shown(step.points),
        Status::Missing | Status::NotStarted => "-".to_owned(),
        Status::DoesNotCompile => "x".to_owned(),
        Status::NeedsReview => "?".to_owned(),
        Status::GraderError => "!".to_owned(),
    }
}
