//! What grading says in the terminal once it is done.

use std::path::Path;
use std::process::ExitCode;

use checks::Status;
use cli::show_path;
use text::{printable, tr};

use super::class::Class;
use super::graded::Graded;
use super::{feedback_zip, page, table, worksheet};

pub struct Summary {
    pub table: String,
    pub notes: Vec<String>,
    /// Whether the grader could not judge an answer.
    pub has_grader_error: bool,
}

impl Summary {
    /// `kept` tells of the instructor's files that had to make way.
    pub(super) fn new(out: &Path, class: &Class, graded: &Graded, kept: Option<String>) -> Self {
        let mut notes = Vec::from_iter(other_weights(graded));
        let of_worksheet = worksheet::remarks(graded);
        let remarks = class.remarks.iter().chain(&of_worksheet).chain(&kept);
        notes.extend(remarks.map(|remark| printable(remark)));
        notes.extend(feedback_zip::upload_advice(graded).map(|advice| format!("\n{advice}")));
        notes.push(what_comes_next(out));
        let mut steps = graded.grades.iter().flat_map(|grade| &grade.steps);
        Self {
            table: table::table(graded),
            notes,
            has_grader_error: steps.any(|step| step.status == Status::GraderError),
        }
    }

    pub(crate) fn show(&self) -> ExitCode {
        cli::print(&self.table);
        self.notes.iter().for_each(cli::note);
        ExitCode::from(u8::from(self.has_grader_error))
    }
}

/// Warns of submissions whose handout had other weights: their mark will differ from the one that
/// `cargo test` showed the students.
fn other_weights(graded: &Graded) -> Option<String> {
    let all = 0..graded.grades.len();
    let others: Vec<usize> = all
        .filter(|&index| graded.had_other_weights(index))
        .collect();
    if others.is_empty() {
        return None;
    }
    let names = graded.names_of(others);
    Some(tr!(
        "\nWarning: these were graded with other weights than their handout had: {names}\n\
         To use the handout's, give --weights its game/course/weights.toml.",
        "\nAttention : ces rendus sont notés avec un autre barème que celui de leur sujet : {names}\n\
         Pour garder celui du sujet, indiquez à --weights son fichier game/course/weights.toml."
    ))
}

fn what_comes_next(out: &Path) -> String {
    let page = show_path(&out.join(page::FILE));
    let out = show_path(out);
    tr!(
        "\nThe report is {page}. To go through the class and decide: cargo classroom review {out}",
        "\nLe rapport est {page}. Pour parcourir la classe et décider : cargo classroom review {out}"
    )
}
