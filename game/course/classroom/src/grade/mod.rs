//! Grades a class: every different answer is judged once, then the marks are added up and written.
//!
//! ```text
//! submissions --judge, marking--> judgements --step_grade, marks--> grades --> feedback, json, page,
//!               cache --^                    overrides --^                     spreadsheet, table, worksheet
//! ```

mod cache;
mod feedback;
mod json;
mod judge;
mod judgement;
mod marking;
mod marks;
mod names;
mod overrides;
mod page;
mod spreadsheet;
mod step_grade;
mod table;
mod worksheet;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use checks::{Status, Weights};
use cli::{Staging, show_path};
use text::tr;

use self::cache::Cache;
use self::marks::Grade;
use self::overrides::Overrides;
use self::worksheet::{Filled, Worksheet};
use crate::arguments::GradeArguments;
use crate::course::Course;
use crate::intake::{self, Submission};
use crate::mistakes::{self, MistakeFile};
use crate::workshop::Workshop;

/// Grades the submissions and writes the results, only once all are known. The exit code is a
/// failure if the grader could not judge an answer.
pub fn grade(course: &Course, arguments: &GradeArguments) -> Result<ExitCode> {
    let out = &arguments.out;
    let weights = course.weights(arguments.weights.as_deref())?;
    let mistakes = MistakeFile::read_all(course)?;
    mistakes::check_prices(&weights, &mistakes)?;
    refuse_to_write_among_submissions(arguments)?;
    let worksheet = arguments
        .worksheet
        .as_deref()
        .map(Worksheet::open)
        .transpose()?;
    let intake = intake::read(&arguments.submissions, None)?;
    intake.remarks.iter().for_each(text::note);
    let submissions = crate::roster::settle(intake.submissions);
    let participants = worksheet.as_ref().map(Worksheet::names).unwrap_or_default();
    let overrides = Overrides::open(
        &out.join(overrides::FILE),
        &submissions,
        &participants,
        &weights,
    )?;
    let cache = Cache::open(out, &course.references()?, &mistakes, &weights);
    let judgements = judge::judge_all(&submissions, &cache, (&mistakes, &weights), || {
        let workshop = Workshop::open(course, &arguments.submissions, arguments.unconfined)?;
        // A folder that cannot be made is better known before the class is judged.
        fs::create_dir_all(out).map_err(cli::about(out))?;
        Ok(workshop)
    })?;
    fs::create_dir_all(out).map_err(cli::about(out))?;
    let cache_file = out.join(cache::FILE);
    cli::write_whole(&cache_file, judgements.cache_text(&cache)?.as_bytes())?;

    let mut grades = Vec::new();
    for submission in &submissions {
        let is_group = worksheet
            .as_ref()
            .is_some_and(|worksheet| worksheet.is_group(submission));
        grades.push(Grade::new(
            submission,
            &judgements,
            &weights,
            overrides.of(submission),
            is_group,
        ));
    }
    let filled = worksheet
        .map(|worksheet| worksheet.fill(&grades, &weights))
        .transpose()?;
    write_results(out, &grades, &weights, filled.as_ref())?;

    cli::print(&table::table(&grades, &weights));
    warn_of_other_weights(&submissions, &weights);
    for remark in filled.iter().flat_map(|filled| &filled.remarks) {
        cli::note(remark);
    }
    say_what_comes_next(out);

    let mut steps = grades.iter().flat_map(|grade| &grade.steps);
    Ok(if steps.any(|step| step.status == Status::GraderError) {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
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

/// Writes every file aside first, so that a full disk or Ctrl-C leaves the earlier results as they were.
fn write_results(
    out: &Path,
    grades: &[Grade],
    weights: &Weights,
    filled: Option<&Filled>,
) -> Result<()> {
    let earlier_feedback = json::feedback_files(&out.join(json::FILE));
    let feedback_names = feedback::file_names(grades);

    let staging = Staging::new(out)?;
    for (grade, name) in grades.iter().zip(&feedback_names) {
        staging.write(name, feedback::text(grade, weights))?;
    }
    staging.write(
        json::FILE,
        json::document(grades, weights, &feedback_names)?,
    )?;
    staging.write(spreadsheet::FILE, spreadsheet::csv(grades, weights)?)?;
    staging.write(page::FILE, page::html(grades, weights)?)?;
    if let Some(filled) = filled {
        staging.write(worksheet::FILE, &filled.csv)?;
    }
    if !out.join(overrides::FILE).exists() {
        staging.write(overrides::FILE, overrides::template())?;
    }
    staging.commit()?;

    // Some systems take two names that differ by their case for one file.
    let is_current = |name: &String| {
        feedback_names
            .iter()
            .any(|new| new.to_lowercase() == name.to_lowercase())
    };
    for stale in earlier_feedback.iter().filter(|name| !is_current(name)) {
        // A failure is ignored, since the instructor may have moved the file already.
        let _ = fs::remove_file(out.join(stale));
    }
    Ok(())
}

/// Warns of submissions whose handout had other weights: their mark will differ from the one that
/// `cargo test` showed the students.
fn warn_of_other_weights(submissions: &[Submission], weights: &Weights) {
    const MOST_NAMED: usize = 5;
    let has_others = |submission: &&Submission| {
        submission
            .weights
            .as_ref()
            .is_some_and(|own| *own != weights.to_toml())
    };
    let mut names: Vec<&str> = submissions
        .iter()
        .filter(has_others)
        .map(|submission| submission.name.as_str())
        .collect();
    if names.is_empty() {
        return;
    }
    if names.len() > MOST_NAMED {
        names.truncate(MOST_NAMED);
        names.push("…");
    }
    let names = names.join(", ");
    cli::note(tr!(
        "\nWarning: these were graded with other weights than their handout had: {names}\n\
         To use the handout's, give --weights its game/course/weights.toml.",
        "\nAttention : ces rendus sont notés avec un autre barème que celui de leur sujet : {names}\n\
         Pour garder celui du sujet, indiquez à --weights son fichier game/course/weights.toml."
    ));
}

fn say_what_comes_next(out: &Path) {
    let page = show_path(&out.join(page::FILE));
    let overrides = show_path(&out.join(overrides::FILE));
    cli::note(tr!(
        "\nOpen {page}. To change a mark, edit {overrides} and grade again.",
        "\nOuvrez {page}. Pour changer une note, modifiez {overrides} et relancez."
    ));
}
