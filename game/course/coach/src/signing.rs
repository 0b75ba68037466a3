//! Asks who did which exercise.

use std::fs;

use anyhow::{Result, anyhow};
use checks::{Exercise, Weights, Workspace};
use group::{Record, Student};
use text::tr;

use crate::terminal::ask;

/// Parses `NAME=EXERCISE,EXERCISE`, the value of `--student`.
pub fn parse_student(typed: &str) -> Result<Student, String> {
    let (name, list) = typed.rsplit_once('=').unwrap_or((typed, ""));
    Student::new(name, exercises_in(list))
}

fn exercises_in(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ' ', ';', '+', '&'])
        .filter(|word| !["et", "and"].contains(word))
}

/// The record of the group. It holds the students `named` on the command line, if there are any.
/// Otherwise this offers to keep the last record, and failing that asks for each student.
pub fn ask_for_record(workspace: &Workspace, named: Vec<Student>) -> Result<Record> {
    let students = if !named.is_empty() {
        named
    } else if let Some(record) = ask_to_keep_earlier_record(workspace) {
        // After a merge, whoever is at the keyboard may be still to sign.
        if Weights::of_workspace().is_ok_and(|weights| record.signing_flaws(weights).is_empty()) {
            return Ok(record);
        }
        ask_for_students(record.students().to_vec())
    } else {
        ask_for_students(Vec::new())
    };
    Record::new(students).map_err(|cause| {
        anyhow!(tr!(
            "{cause}\nRun it again, or give the names at once:\n    \
             cargo coach submit --student \"NAME=neighbours\"",
            "{cause}\nRelancez la commande, ou donnez les noms d'un coup :\n    \
             cargo coach submit --student \"NOM=neighbours\""
        ))
    })
}

/// Describes the group: a line for each student, with their exercises.
pub fn describe(record: &Record) -> String {
    let mut lines = String::new();
    for Student { name, exercises } in record.students() {
        let exercises: Vec<&str> = exercises.iter().map(|exercise| exercise.name()).collect();
        let exercises = exercises.join(", ");
        lines += &tr!("{name}: {exercises}\n", "{name} : {exercises}\n");
    }
    lines
}

pub fn earlier_record(workspace: &Workspace) -> Option<Record> {
    Record::read(&fs::read(workspace.answers.join(Record::FILE)).ok()?).ok()
}

/// Shows the last record and asks whether it is still right. Any reply but a no keeps it.
fn ask_to_keep_earlier_record(workspace: &Workspace) -> Option<Record> {
    let record = earlier_record(workspace)?;
    let group = describe(&record);
    let reply = ask(&tr!(
        "{group}Is that still right? [Y/n]",
        "{group}Est-ce toujours exact ? [O/n]"
    ));
    let is_refused = reply.is_some_and(|reply| reply.starts_with(['n', 'N']));
    if is_refused { None } else { Some(record) }
}

/// Asks for each further student's name and exercises. If the input ends between a name and its exercises,
/// it returns no student, so that half a group is not recorded.
fn ask_for_students(mut students: Vec<Student>) -> Vec<Student> {
    for number in students.len() + 1..=Record::MOST_STUDENTS {
        let name = ask(&tr!(
            "Student {number}, first and last name (Enter if there is no other):",
            "Personne {number}, prénom et nom (Entrée s'il n'y en a plus) :"
        ));
        let name = name.unwrap_or_default();
        if name.is_empty() {
            break;
        }
        match ask_for_exercises(&name) {
            Some(student) => students.push(student),
            None => return Vec::new(),
        }
    }
    students
}

/// Asks for one student's exercises until the reply is understood, or the input ends.
fn ask_for_exercises(name: &str) -> Option<Student> {
    let choices: Vec<String> = (1..)
        .zip(Exercise::ALL)
        .map(|(number, exercise)| format!("{number} {exercise}"))
        .collect();
    let choices = choices.join(", ");
    loop {
        let reply = ask(&tr!(
            "  Which exercises ({choices})? For example 1, 3:",
            "  Quels exercices ({choices}) ? Par exemple 1, 3 :"
        ))?;
        match Student::new(name, exercises_in(&reply)) {
            Ok(student) => return Some(student),
            Err(cause) => cli::note(cause),
        }
    }
}
