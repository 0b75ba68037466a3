//! Grades a class: every different answer is judged once, then the marks are added up and written.
//!
//! ```text
//! submissions --judge, marking--> Class --roster, overrides--> Settled --marks--> Graded --> results
//! ```
//!
//! The results keep the `Class`, and a review starts again from there after each decision.

mod cache;
pub mod class;
mod feedback;
mod feedback_zip;
pub mod graded;
mod json;
mod judge;
mod judgement;
mod likeness;
mod marking;
pub mod marks;
pub mod overrides;
pub mod page;
pub mod participants;
pub mod results;
pub mod settled;
mod spreadsheet;
pub mod step_grade;
mod table;
pub mod versions;
mod worksheet;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use checks::{Status, TomlFile};
use cli::{Staging, show_path};
use text::tr;

use self::cache::Cache;
use self::class::Class;
use self::graded::Graded;
use self::overrides::Ledger;
use self::settled::Settled;
use self::worksheet::Sheet;
use crate::arguments::GradeArguments;
use crate::course::{Course, read_bytes};
use crate::intake;
use crate::mistakes::{self, MistakeFile};
use crate::workshop::Workshop;

/// Grades the submissions and writes the results, only once all are known. The exit code is a
/// failure if the grader could not judge an answer.
pub fn grade(course: &Course, arguments: &GradeArguments) -> Result<ExitCode> {
    let out = &arguments.out;
    refuse_to_write_among_submissions(arguments)?;
    let is_new = !out.exists();
    fs::create_dir_all(out).map_err(cli::about(out))?;
    let outcome = grade_into(course, arguments);
    if outcome.is_err() && is_new {
        // It goes only if it is still empty.
        let _ = fs::remove_dir(out);
    }
    outcome
}

fn grade_into(course: &Course, arguments: &GradeArguments) -> Result<ExitCode> {
    let out = &arguments.out;
    let staging = Staging::new(out)?;
    results::check_writable(&staging)?;
    let weights = course.weights(arguments.weights.as_deref())?;
    let mistakes = MistakeFile::read_all(course)?;
    mistakes::check_prices(&weights, &mistakes)?;
    let mut class = read_class(arguments, weights.to_toml(), &staging)?;
    let settle = |class: &Class| {
        Settled::new(
            class,
            &overrides_file(out, &overrides_bytes(out)?),
            Ledger::open(out),
        )
    };
    // A slip in the overrides is refused before the work.
    settle(&class)?;

    let cache = Cache::open(out, &course.references()?, &mistakes, &weights);
    let open_workshop = || Workshop::open(course, &arguments.submissions, arguments.unconfined);
    class.judgements = judge::judge_all(
        &class.submissions,
        &cache.judgements,
        (&mistakes, &weights),
        open_workshop,
    )?;
    cache.save(out, &class.judgements)?;

    // A review may have added decisions meanwhile.
    let settled = settle(&class)?;
    let graded = Graded::new(&class, &settled);
    staging.write(Class::FILE, serde_json::to_vec(&class)?)?;
    if !out.join(overrides::FILE).exists() {
        staging.write(overrides::FILE, overrides::template())?;
    }
    let worksheet_remarks = results::write(out, staging, &graded)?;

    cli::print(&table::table(&graded));
    warn_of_other_weights(&graded);
    for remark in class.remarks.iter().chain(&worksheet_remarks) {
        cli::note(text::printable(remark));
    }
    say_what_comes_next(out, settled.sheet.is_some());

    let mut steps = graded.grades.iter().flat_map(|grade| &grade.steps);
    Ok(if steps.any(|step| step.status == Status::GraderError) {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

fn read_class(arguments: &GradeArguments, weights: String, staging: &Staging) -> Result<Class> {
    let worksheet = arguments
        .worksheet
        .as_deref()
        .map(Sheet::text_of)
        .transpose()?;
    let attachments = staging.path(results::ATTACHMENTS);
    fs::create_dir(&attachments).map_err(cli::about(&arguments.out))?;
    let intake = intake::read(&arguments.submissions, Some(&attachments))?;
    // The folder stays only if there is something in it.
    let _ = fs::remove_dir(&attachments);
    Ok(Class::new(
        weights,
        worksheet,
        intake.submissions,
        intake.remarks,
    ))
}

/// The instructor's decisions in a folder of results, or else the file as it would first be written.
pub fn overrides_bytes(out: &Path) -> Result<Vec<u8>> {
    let path = out.join(overrides::FILE);
    if path.exists() {
        read_bytes(&path)
    } else {
        Ok(overrides::template().into_bytes())
    }
}

pub fn overrides_file(out: &Path, bytes: &[u8]) -> TomlFile {
    TomlFile::new(&show_path(&out.join(overrides::FILE)), bytes)
}

fn refuse_to_write_among_submissions(arguments: &GradeArguments) -> Result<()> {
    let submissions = arguments
        .submissions
        .canonicalize()
        .map_err(cli::about(&arguments.submissions))?;
    let out = std::path::absolute(&arguments.out)?;
    let existing_part = out
        .ancestors()
        .find_map(|folder| folder.canonicalize().ok());
    if existing_part.is_some_and(|folder| folder.starts_with(submissions)) {
        bail!(tr!(
            "--out is inside the submissions, which are never changed. Give a folder beside them.",
            "--out est dans le dossier des rendus, qui n'est jamais modifié. Indiquez un dossier à côté."
        ));
    }
    Ok(())
}

/// Warns of submissions whose handout had other weights: their mark will differ from the one that
/// `cargo test` showed the students.
fn warn_of_other_weights(graded: &Graded) {
    let all = 0..graded.grades.len();
    let others: Vec<usize> = all
        .filter(|&index| graded.had_other_weights(index))
        .collect();
    if others.is_empty() {
        return;
    }
    let names = graded.names_of(others);
    cli::note(tr!(
        "\nWarning: these were graded with other weights than their handout had: {names}\n\
         To use the handout's, give --weights its game/course/weights.toml.",
        "\nAttention : ces rendus sont notés avec un autre barème que celui de leur sujet : {names}\n\
         Pour garder celui du sujet, indiquez à --weights son fichier game/course/weights.toml."
    ));
}

fn say_what_comes_next(out: &Path, has_worksheet: bool) {
    if has_worksheet {
        cli::note(upload_advice());
    }
    let page = show_path(&out.join(page::FILE));
    let out = show_path(out);
    cli::note(tr!(
        "\nThe report is {page}. To go through the class and decide: cargo classroom review {out}",
        "\nLe rapport est {page}. Pour parcourir la classe et décider : cargo classroom review {out}"
    ));
}

pub fn upload_advice() -> String {
    tr!(
        "\nTo upload worksheet.csv a second time, or to a Moodle in French, tick\n\
         \"Allow updating records that have been modified more recently in Moodle than in the spreadsheet\".",
        "\nPour déposer worksheet.csv dans un Moodle en français, ou une seconde fois, cochez la case qui autorise\n\
         la mise à jour des enregistrements modifiés plus récemment dans Moodle que dans le formulaire."
    )
}
