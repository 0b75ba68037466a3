//! Grades a class: every different answer is judged once, then the marks are added up and written.
//!
//! ```text
//! submissions --judge, marking--> Class --roster, overrides--> Settled --marks--> Graded --> results
//! ```
//!
//! The results keep the `Class`, and a review starts again from there after each decision.

pub mod basis;
mod cache;
pub mod class;
mod feedback;
mod feedback_zip;
pub mod folder;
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
use self::folder::Edited;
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
    let open_workshop = || {
        let workshop = Workshop::open(course, &arguments.submissions, arguments.unconfined)?;
        results::hide_from_git(out)?;
        Ok(workshop)
    };
    class.judgements = judge::judge_all(
        &class.submissions,
        &cache,
        (&mistakes, &weights),
        open_workshop,
    )?;
    cache.keep_only(&class.judgements.0)?;

    // A review may have added decisions meanwhile.
    let lock = folder::lock(out)?;
    let settled = settle(&class)?;
    let graded = Graded::new(&class, &settled);
    staging.write(Class::FILE, serde_json::to_vec(&class)?)?;
    if !out.join(overrides::FILE).exists() {
        staging.write(overrides::FILE, overrides::template())?;
    }
    let kept = results::write(out, staging, &graded, Edited::IsWrittenAgain)?;
    drop(lock);

    cli::print(&table::table(&graded));
    warn_of_other_weights(&graded);
    let of_worksheet = worksheet::remarks(&graded);
    for remark in class.remarks.iter().chain(&of_worksheet).chain(&kept) {
        cli::note(text::printable(remark));
    }
    say_what_comes_next(out, &graded);

    let mut steps = graded.grades.iter().flat_map(|grade| &grade.steps);
    Ok(if steps.any(|step| step.status == Status::GraderError) {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

fn read_class(arguments: &GradeArguments, weights: String, staging: &Staging) -> Result<Class> {
    let given = arguments.worksheet.as_deref();
    let worksheet = given.map(Sheet::text_of).transpose()?;
    if let Some(path) = given {
        refuse_our_own_worksheet(path, &arguments.out)?;
    }
    let attachments = staging.path(results::ATTACHMENTS);
    fs::create_dir(&attachments).map_err(cli::about(&arguments.out))?;
    let intake = intake::read(&arguments.submissions, Some(&attachments))?;
    // The folder stays only if there is something in it.
    let _ = fs::remove_dir(&attachments);
    let mut class = Class::new(weights, worksheet, intake.submissions, intake.remarks);
    class.downloaded = given.map(worksheet::download_time).transpose()?;
    Ok(class)
}

/// It lacks some participants, and its date is not that of a download.
fn refuse_our_own_worksheet(path: &Path, out: &Path) -> Result<()> {
    if folder::is_as_written(out, worksheet::FILE, &read_bytes(path)?) {
        let path = show_path(path);
        let kept = show_path(&out.join(folder::KEPT));
        bail!(tr!(
            "{path} is the worksheet that grading wrote, to upload. Give --worksheet the one that you downloaded. \
             If it had this name, it is in {kept}.",
            "{path} est le formulaire que la notation a écrit, à déposer. Indiquez à --worksheet celui que vous avez téléchargé. \
             S'il portait ce nom, il est dans {kept}."
        ));
    }
    Ok(())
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

fn say_what_comes_next(out: &Path, graded: &Graded) {
    if let Some(advice) = upload_advice(graded) {
        cli::note(format!("\n{advice}"));
    }
    let page = show_path(&out.join(page::FILE));
    let out = show_path(out);
    cli::note(tr!(
        "\nThe report is {page}. To go through the class and decide: cargo classroom review {out}",
        "\nLe rapport est {page}. Pour parcourir la classe et décider : cargo classroom review {out}"
    ));
}

/// The order of the two uploads, if there is a worksheet.
pub fn upload_advice(graded: &Graded) -> Option<String> {
    graded.settled.sheet.as_ref().map(|_| {
        tr!(
            "In Moodle, upload worksheet.csv first, with no box ticked, and feedback.zip after it.\n\
             Before another upload, download the worksheet again and grade with it.",
            "Dans Moodle, déposez d'abord worksheet.csv, sans cocher aucune case, puis feedback.zip.\n\
             Avant un nouveau dépôt, téléchargez de nouveau le formulaire et relancez la notation avec lui."
        )
    })
}
