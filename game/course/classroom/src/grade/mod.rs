//! Grades a class: every different answer is judged once, then the marks are added up and written.

mod feedback;
mod json;
mod judge;
mod marks;
mod overrides;
mod page;
mod spreadsheet;
mod table;
mod worksheet;

use std::path::Path;
use std::{fs, io};

use text::tr;

use self::judge::Status;
use self::marks::Grade;
use self::overrides::Overrides;
use self::worksheet::Worksheet;
use crate::course::Course;
use crate::intake;
use crate::weights::Weights;
use crate::workshop::Workshop;

pub struct Job<'a> {
    pub submissions: &'a Path,
    pub out: &'a Path,
    pub worksheet: Option<&'a Path>,
    pub may_be_unconfined: bool,
}

/// Whether everything could be judged. Nothing is written before all is known.
pub fn grade(course: &Course, weights: &Weights, job: &Job) -> io::Result<bool> {
    refuse_to_write_among_submissions(job)?;
    let worksheet = job.worksheet.map(Worksheet::open).transpose()?;
    let submissions = intake::read(job.submissions)?;
    let overrides_file = job.out.join(Overrides::FILE);
    let participants = worksheet.as_ref().map(Worksheet::names).unwrap_or_default();
    let overrides = Overrides::open(&overrides_file, &submissions, &participants, weights)?;
    let workshop = Workshop::open(course, job.submissions, job.may_be_unconfined)?;
    fs::create_dir_all(job.out.join(feedback::FOLDER)).map_err(cli::about(job.out))?;

    let judgements = judge::judge_all(course, &workshop, &submissions)?;
    let grade = |submission| {
        let is_group = worksheet.as_ref().is_some_and(|worksheet| worksheet.is_group(submission));
        Grade::new(submission, &judgements, weights, overrides.of(submission), is_group)
    };
    let grades: Vec<Grade> = submissions.iter().map(grade).collect();

    let mut files = feedback::files(&grades, weights);
    let json = json::document(&grades, weights, &files);
    let filled = worksheet.map(|worksheet| worksheet.fill(&grades, weights)).transpose()?;
    files.extend(
        [("grades.csv", spreadsheet::csv(&grades, weights)?), ("report.html", page::html(&grades, weights)?)]
            .map(|(name, text)| (name.to_owned(), text)),
    );
    files.extend(filled.as_ref().map(|filled| (Worksheet::FILE.to_owned(), filled.csv.clone())));
    files.extend((!overrides_file.exists()).then(|| (Overrides::FILE.to_owned(), Overrides::template())));
    files.push((json::FILE.to_owned(), json));
    replace_results(job.out, &files)?;

    cli::print(&table::table(&grades, weights));
    filled.iter().flat_map(|filled| &filled.remarks).for_each(cli::note);
    cli::note(tr!(
        "\nOpen {}. To change a mark, edit {} and grade again.",
        "\nOuvrez {}. Pour changer une note, modifiez {} et relancez.",
        job.out.join("report.html").display(),
        overrides_file.display()
    ));
    Ok(grades.iter().flat_map(|grade| &grade.steps).all(|step| step.status != Status::GraderError))
}

fn refuse_to_write_among_submissions(job: &Job) -> io::Result<()> {
    let submissions = job.submissions.canonicalize().map_err(cli::about(job.submissions))?;
    let existing = std::path::absolute(job.out)?.ancestors().find_map(|folder| folder.canonicalize().ok());
    if existing.is_some_and(|out| out.starts_with(submissions)) {
        return Err(io::Error::other(tr!(
            "--out is inside the submissions, which are never changed. Give a folder beside them.",
            "--out est dans le dossier des rendus, qui n'est jamais modifié. Indiquez un dossier à côté."
        )));
    }
    Ok(())
}

/// Writes every file aside first, so that a full disk or Ctrl-C leaves the earlier results as they were.
fn replace_results(out: &Path, files: &[(String, String)]) -> io::Result<()> {
    let earlier = json::feedback_files(&out.join(json::FILE));
    let drafts = tempfile::Builder::new().prefix(".draft-").tempdir_in(out).map_err(cli::about(out))?;
    let draft = |index: usize| drafts.path().join(index.to_string());
    files
        .iter()
        .enumerate()
        .try_for_each(|(index, (_, text))| fs::write(draft(index), text))
        .map_err(cli::about(out))?;
    for (index, (name, _)) in files.iter().enumerate() {
        fs::rename(draft(index), out.join(name)).map_err(cli::about(&out.join(name)))?;
    }
    for name in earlier.iter().filter(|name| files.iter().all(|(new, _)| new.to_lowercase() != name.to_lowercase())) {
        // The instructor may have moved it already.
        let _ = fs::remove_file(out.join(name));
    }
    Ok(())
}
