//! Grades a class: every different answer is judged once, then the marks are added up and written.
//!
//! ```text
//! submissions --judge, marking--> Class --roster, overrides--> Settled --marks--> Graded --> results
//! ```
//!
//! The results keep the `Class`, and a review starts again from there after each decision.

pub mod account;
pub mod basis;
mod cells;
pub mod class;
pub mod decisions;
pub mod feedback;
pub mod feedback_zip;
pub mod folder;
pub mod graded;
mod json;
pub mod judge;
mod judgement;
pub mod known_mistakes;
mod likeness;
pub mod marks;
pub mod overrides;
pub mod page;
pub mod participants;
pub mod results;
pub mod settled;
pub mod spreadsheet;
pub mod step_grade;
mod summary;
mod table;
pub mod versions;
pub mod worksheet;

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, bail};
use checks::{TomlFile, Weights};
use cli::show_path;
use group::Cache;
use text::tr;

use self::class::Class;
use self::graded::Graded;
use self::overrides::Ledger;
use self::results::Origin;
use self::settled::Settled;
pub use self::summary::Summary;
use self::worksheet::Sheet;
use crate::arguments::GradeArguments;
use crate::compiler::ClassCompiler;
use crate::course::{Course, read_bytes};
use crate::intake::{self, Limits};
use crate::interrupt;
use crate::mistakes::{self, MistakeFile};

/// Grades the submissions and writes the results, only once all are known.
pub fn grade(course: &Course, arguments: &GradeArguments) -> Result<Summary> {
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

fn grade_into(course: &Course, arguments: &GradeArguments) -> Result<Summary> {
    let out = &arguments.out;
    results::check_writable(out)?;
    let subject = course.follow_subject(arguments.subject.as_deref())?;
    let weights = course.weights(arguments.weights.as_deref())?;
    let mistakes = MistakeFile::read_all(course)?;
    mistakes::check_prices(&weights, &mistakes)?;
    let temporary = env::temp_dir();
    let attachments =
        interrupt::scratch_in(&temporary).map_err(intake::cannot_write_in(&temporary))?;
    let mut class = read_class(arguments, weights.to_toml(), attachments.path())?;
    class.set_subject(&subject);
    let settle = |class: &Class| {
        Settled::new(
            class,
            &overrides_file(out, &overrides_bytes(out)?),
            Ledger::open(out),
        )
    };
    // A slip in the overrides is refused before the work.
    settle(&class)?;

    class.judgements = judge::judge_all(
        &class.submissions,
        &open_cache(course, out, &mistakes, &weights)?,
        (&mistakes, &weights),
        || ClassCompiler::open(course, &arguments.submissions, arguments.unconfined),
    )?;

    // A review may have added decisions meanwhile.
    let _lock = folder::lock(out)?;
    let settled = settle(&class)?;
    let graded = Graded::new(&class, &settled);
    let origin = Origin::Grading {
        class: &class,
        attachments: attachments.path(),
    };
    let kept = results::write(out, &graded, origin)?;
    Ok(Summary::new(out, &class, &graded, kept))
}

/// Each folder of results has its own verdicts, so that another one has everything judged afresh.
fn open_cache(
    course: &Course,
    out: &Path,
    mistakes: &[MistakeFile],
    weights: &Weights,
) -> Result<Cache> {
    let references = course.references()?;
    let references: Vec<_> = checks::steps()
        .map(|(exercise, step)| references.source(exercise, step))
        .collect();
    let price = |name| (name, weights.price(name).map(f64::to_bits));
    let prices: Vec<_> = weights.priced_names().map(price).collect();
    let settings = (out.canonicalize()?, references, mistakes, prices);
    Ok(Cache::open(course.workspace(), "classroom", settings))
}

fn read_class(arguments: &GradeArguments, weights: String, attachments: &Path) -> Result<Class> {
    let given = arguments.worksheet.as_deref();
    let worksheet = given.map(Sheet::text_of).transpose()?;
    if let Some(path) = given {
        refuse_our_own_worksheet(path, &arguments.out)?;
    }
    let intake = intake::read(&arguments.submissions, Some(attachments), Limits::default())?;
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
