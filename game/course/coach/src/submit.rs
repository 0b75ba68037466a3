//! Makes the zip to hand in: the eight answers, and the record of who did what.

use std::io::{self, Write};
use std::path::Path;

use builder::Workspace;
use checks::{Exercise, steps};
use coach::{Record, Student};
use text::{printable, tr};
use zip::write::SimpleFileOptions;

use crate::progress::Progress;

const ZIP: &str = "submission.zip";

/// Reads `NAME=EXERCISE,EXERCISE`.
pub fn student(typed: &str) -> Result<Student, String> {
    let (name, list) = typed.rsplit_once('=').unwrap_or((typed, ""));
    Student::new(name, exercises(list))
}

fn exercises(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ' ', ';', '+', '&']).filter(|word| !["et", "and"].contains(word))
}

pub fn submit(
    workspace: &Workspace,
    students: Option<Vec<Student>>,
    progress: impl FnOnce() -> Progress,
) -> io::Result<()> {
    let record_file = workspace.answers.join(Record::FILE);
    let record = match students.is_none().then(|| earlier_record(&record_file)).flatten() {
        Some(record) => record,
        None => Record::new(students.unwrap_or_else(ask_for_students)).map_err(|cause| {
            io::Error::other(tr!(
                "{cause}\nRun it again, or give the names at once:\n    cargo coach submit --student \"NAME=neighbours\"",
                "{cause}\nRelancez la commande, ou donnez les noms d'un coup :\n    cargo coach submit --student \"NOM=neighbours\""
            ))
        })?,
    };
    cli::write_whole(&record_file, record.to_toml().as_bytes())?;

    let (progress, path) = (progress(), workspace.answers.join(ZIP));
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    let answers = steps()
        .filter_map(|(exercise, step)| Some((exercise.file(step), progress.answers.bytes(exercise, step)?.to_vec())));
    for (name, bytes) in answers.chain([(Record::FILE.to_owned(), record.to_toml().into_bytes())]) {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    cli::write_whole(&path, zip.finish()?.get_ref())?;

    let mut summary = list(&record);
    for (exercise, step) in steps().filter(|&(exercise, step)| !progress.is_step_done(exercise, step)) {
        let (file, state) = (exercise.file(step), crate::screen::label(&progress, exercise, step).0);
        summary += &tr!("Unfinished: {file} ({state})\n", "Pas terminé : {file} ({state})\n");
    }
    summary += &tr!(
        "\nWritten: {}\nNext: upload this file where your instructor asks. After any change, run this again.\n",
        "\nFichier créé : {}\nEnsuite : déposez-le à l'endroit indiqué pour le TP. Après toute modification, relancez cette commande.\n",
        path.display()
    );
    cli::print(&printable(&summary));
    Ok(())
}

fn list(record: &Record) -> String {
    let line = |Student { name, exercises }: &Student| {
        let exercises: Vec<&str> = exercises.iter().map(|exercise| exercise.name()).collect();
        tr!("{name}: {}\n", "{name} : {}\n", exercises.join(", "))
    };
    record.students().iter().map(line).collect()
}

/// The group of the last time, if the students keep it.
fn earlier_record(file: &Path) -> Option<Record> {
    let record = Record::read(&std::fs::read(file).ok()?).ok()?;
    let reply = ask(&tr!("{}Is that still right? [Y/n]", "{}Est-ce toujours exact ? [O/n]", list(&record)));
    (!reply.unwrap_or_default().starts_with(['n', 'N'])).then_some(record)
}

fn ask_for_students() -> Vec<Student> {
    let choices: Vec<String> =
        (1..).zip(Exercise::ALL).map(|(number, exercise)| format!("{number} {exercise}")).collect();
    let mut students = Vec::new();
    while students.len() < Record::MOST_STUDENTS {
        let number = students.len() + 1;
        let name = ask(&tr!(
            "Student {number}, first and last name (Enter if there is no other):",
            "Personne {number}, prénom et nom (Entrée s'il n'y en a plus) :"
        ));
        let Some(name) = name.filter(|name| !name.is_empty()) else { break };
        let question = tr!(
            "  Which exercises ({})? For example 1, 3:",
            "  Quels exercices ({}) ? Par exemple 1, 3 :",
            choices.join(", ")
        );
        let mut replies = std::iter::from_fn(|| ask(&question));
        let student =
            replies.find_map(|reply| Student::new(&name, exercises(&reply)).inspect_err(|cause| cli::note(cause)).ok());
        let Some(student) = student else { return Vec::new() };
        students.push(student);
    }
    students
}

/// `None` when the input has ended.
fn ask(question: &str) -> Option<String> {
    eprint!("{} ", printable(question));
    let mut reply = Vec::new();
    let length = io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut reply).ok()?;
    if !io::IsTerminal::is_terminal(&io::stdin()) {
        eprintln!();
    }
    (length > 0).then(|| text::decode(&reply).trim().to_owned())
}
