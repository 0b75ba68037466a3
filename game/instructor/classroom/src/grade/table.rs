//! The marks in the terminal.

use checks::{Exercise, Status, Step, Weights, show_points};
use cli::Style;
use text::{Text, printable, shortened, tr};

use super::basis::alone_question;
use super::graded::Graded;
use super::marks::Grade;
use super::step_grade::StepGrade;

const NARROWEST_NAME: usize = 10;
const WIDEST_NAME: usize = 28;
/// What sets a student apart from a submission.
const INDENT: &str = "  ";

pub fn table(graded: &Graded) -> String {
    let Graded {
        grades, weights, ..
    } = graded;
    let students = grades.iter().flat_map(|grade| {
        let students = grade.students.iter();
        students.filter(|student| student.mark != grade.mark)
    });
    let longest_name = grades
        .iter()
        .map(|grade| grade.submission.name.chars().count())
        .chain(students.map(|student| INDENT.len() + student.name.chars().count()))
        .max();
    let name_width = longest_name.unwrap_or(0).clamp(NARROWEST_NAME, WIDEST_NAME);
    let mut text = heading(weights, name_width);
    for grade in grades {
        text += row(grade, name_width).trim_end();
        text.push('\n');
        text += &own_marks(grade, name_width);
    }
    text += &tr!(
        "\n-  missing or not started    x  does not compile    ?  to review    !  grader error\n",
        "\n-  absent ou pas commencé    x  ne compile pas    ?  à revoir    !  erreur du correcteur\n"
    );
    let remarks = (0..grades.len()).map(|index| graded.remarks(index));
    text += &list(
        tr!(
            "Remarks, which change no mark:",
            "Remarques, sans effet sur les notes :"
        ),
        grades,
        remarks,
    );
    // A question about the whole class is put once, under the list.
    let question = alone_question();
    let reasons = grades.iter().map(|grade| {
        let own = grade.to_review.iter().filter(|reason| **reason != question);
        own.cloned().collect()
    });
    text += &list(
        tr!("Provisional, to review:", "Notes provisoires, à revoir :"),
        grades,
        reasons,
    );
    if grades.iter().any(|grade| grade.waits_on_alone) {
        text += &format!("\n{question}\n");
    }
    text
}

fn heading(weights: &Weights, name_width: usize) -> String {
    let out_of = format!("/ {}", show_points(weights.out_of()));
    let mut exercises = format!("{:name_width$}  {:>6}", "", Text("Mark", "Note"));
    let mut steps = format!("{:name_width$}  {out_of:>6}", "");
    for exercise in Exercise::ALL {
        exercises += &format!("  {exercise:>13}");
        steps += &format!("  {:>6} {:>6}", "pseudo", "Rust");
    }
    format!("{exercises}\n{steps}\n")
}

fn row(grade: &Grade, name_width: usize) -> String {
    let name = shortened(&grade.submission.name, name_width);
    let mark = mark_cell(grade.mark, grade.is_provisional());
    let mut cells = Vec::new();
    for steps in grade.steps.chunks(Step::ALL.len()) {
        cells.push(format!("{:>6} {:>6}", cell(&steps[0]), cell(&steps[1])));
    }
    format!(
        "{name:name_width$}  {mark} {}  {}",
        cells.join("  "),
        grade.remark().unwrap_or_default()
    )
}

/// A line for each student whose own mark is not the submission's.
fn own_marks(grade: &Grade, name_width: usize) -> String {
    let mut lines = String::new();
    for student in &grade.students {
        if student.mark != grade.mark {
            let name = shortened(&format!("{INDENT}{}", student.name), name_width);
            let mark = mark_cell(student.mark, grade.is_provisional() && !student.is_set);
            lines += format!("{name:name_width$}  {mark}").trim_end();
            lines.push('\n');
        }
    }
    lines
}

fn mark_cell(mark: f64, is_provisional: bool) -> String {
    let mark = format!("{:>6}", show_points(mark));
    if is_provisional {
        Style::Yellow.paint(&mark) + "?"
    } else {
        Style::Bold.paint(&mark) + " "
    }
}

fn cell(step: &StepGrade) -> String {
    match step.status {
        _ if step.is_overridden => show_points(step.points),
        _ if step.out_of == 0.0 => String::new(),
        Status::Passed => show_points(step.points),
        Status::Failed if step.reason.is_some() => show_points(step.points) + "?",
        Status::Failed => show_points(step.points),
        Status::Missing | Status::NotStarted => "-".to_owned(),
        Status::DoesNotCompile | Status::NotUnderstood => {
            let sign = if step.reason.is_some() { "?" } else { "x" };
            show_points(step.points) + sign
        }
        Status::GraderError => "!".to_owned(),
        _ => "?".to_owned(),
    }
}

/// A title, then the name and the items of each grade that has any.
fn list(title: String, grades: &[Grade], items: impl Iterator<Item = Vec<String>>) -> String {
    let mut list = String::new();
    for (grade, items) in grades
        .iter()
        .zip(items)
        .filter(|(_, items)| !items.is_empty())
    {
        list += &format!("{}\n", grade.submission.name);
        for line in items.iter().flat_map(|item| item.lines()) {
            list += &format!("    {line}\n");
        }
    }
    if list.is_empty() {
        return list;
    }
    format!("\n{}\n{}", Style::Bold.paint(&title), printable(&list))
}
