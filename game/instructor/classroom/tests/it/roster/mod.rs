//! Every mark reaches the right student.

mod generated;

use checks::{Exercise, Step};
use serde_json::Value;

use crate::fixtures::{Desk, record, right, sample, zip};

/// A file of Moodle's zip: who sent it, its name, and its text.
type Sent = (&'static str, &'static str, String);

fn pseudocode(exercise: Exercise) -> String {
    right(exercise, Step::Pseudocode)
}

fn neighbours(sender: &'static str) -> Sent {
    (sender, "a.txt", pseudocode(Exercise::Neighbours))
}

fn signed(sender: &'static str, students: &[(&str, &str)]) -> Sent {
    (sender, "group.toml", record(students))
}

/// Writes Moodle's zip, and a worksheet whose rows are each a number, a name and a group.
fn hand_in(desk: &Desk, files: &[Sent], rows: &[(u64, &str, &str)]) {
    let path = |(sender, file, _): &Sent| format!("{sender}_assignsubmission_file/{file}");
    desk.write(
        "moodle.zip",
        zip(files.iter().map(|sent| (path(sent), &sent.2))),
    );
    let mut sheet =
        String::from("Identifier,Full name,Group,Grade,Maximum Grade,Feedback comments\n");
    for (number, name, group) in rows {
        sheet += &format!("Participant {number},{name},{group},,20,\n");
    }
    desk.write("sheet.csv", sheet);
}

/// The rows of a file of results, each as its cells.
fn rows_of(desk: &Desk, file: &str) -> Vec<Vec<String>> {
    let text = desk.read(file);
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

fn document(desk: &Desk) -> Value {
    desk.read("out/grades.json").parse().unwrap()
}

/// What the worksheet to upload has for the participant of this identifier.
fn uploaded(desk: &Desk, identifier: &str) -> Option<String> {
    let rows = rows_of(desk, "out/worksheet.csv");
    let row = rows.iter().find(|row| row[0] == identifier)?;
    Some(row[3].clone())
}

/// Each participant's mark in the worksheet to upload. A blank is `?` if the instructor is asked about it.
fn marks(desk: &Desk) -> Vec<String> {
    desk.grade("moodle.zip --worksheet sheet.csv");
    let said = desk.read("said.txt");
    let mark = |row: Vec<String>| match uploaded(desk, &row[0]) {
        None if said.contains(&format!("no mark for {}:", row[1])) => "?".to_owned(),
        mark => mark.unwrap_or_default(),
    };
    rows_of(desk, "sheet.csv").into_iter().map(mark).collect()
}

#[test]
fn a_number_beats_a_name_and_a_group_is_matched_whole() {
    let desk = Desk::for_lone_students();
    let files = [
        neighbours("Étudiant A_1"),
        neighbours("Groupe 11_4"),
        neighbours("Prénom-Un Nom_6"),
        neighbours("Prénom-Deux Nom_7"),
        neighbours("Participant_8"),
        neighbours("Étudiant Steamer_9"),
        neighbours("Default group"),
    ];
    let rows = [
        (1, "Étudiant A", ""),
        (2, "Étudiant A", ""),
        (3, "Étudiant C", "Groupe 11"),
        // Groupe 11's id is this participant's number.
        (4, "Étudiant D", "Groupe 1.1"),
        (6, "Prénom-Un Nom", ""),
        (7, "Prénom-Deux Nom", ""),
        (8, "Étudiant H", ""),
        (9, "Étudiant Steamer", ""),
        (10, "Étudiant J", "Default group"),
    ];
    hand_in(&desk, &files, &rows);
    // Its pseudocode is 2 of the 5 points of one exercise, and 2 of a group's 20.
    let expected = [
        "8.00", "", "2.00", "", "8.00", "8.00", "8.00", "8.00", "8.00",
    ];
    assert_eq!(marks(&desk), expected);
    assert_eq!(
        document(&desk)["submissions"].as_array().unwrap().len(),
        files.len()
    );
}

#[test]
fn what_is_left_is_asked_and_the_answer_is_kept() {
    let desk = Desk::new();
    let files = [
        neighbours("Groupe 1_501"),
        signed(
            "Groupe 1_501",
            &[
                ("Prénom Nom", "neighbours"),
                ("Nom Prénom", "draw-game"),
                ("Moi", "generate-grid"),
            ],
        ),
    ];
    let rows = [
        (1, "Nom Prénom", "Groupe 1"),
        (2, "Prénom Nom", "Groupe 1"),
        (3, "Étudiant C", "Groupe 1"),
        (4, "Étudiant F", "Groupe 2"),
    ];
    hand_in(&desk, &files, &rows);
    assert_eq!(marks(&desk), ["0.00", "6.00", "?", ""]);

    desk.decide("['Groupe 1']\nparticipants.3 = 'Moi'\nstudents.'Prénom Nom' = 9");
    assert_eq!(marks(&desk), ["0.00", "9.00", "0.00", ""]);

    desk.decide("['Groupe 1']\nstudents.'Étudiant F' = 14");
    let said = desk.refusal("moodle.zip --out out --worksheet sheet.csv");
    assert!(said.contains("Étudiant F is in Groupe 2"), "{said}");
    desk.decide("['Groupe 1']\nstudents.'Étudiant F' = 14\nparticipants.4 = true");
    assert_eq!(marks(&desk)[3], "14.00");
}

#[test]
fn alone_goes_by_what_was_started_and_not_by_what_was_sent() {
    let desk = Desk::for_lone_students();
    let stub = Exercise::DrawGame.header().to_owned();
    let files = [
        neighbours("Étudiant A_1"),
        neighbours("Étudiant B_2"),
        ("Étudiant B_2", "draw-game/pseudocode.txt", stub),
    ];
    hand_in(
        &desk,
        &files,
        &[(1, "Étudiant A", ""), (2, "Étudiant B", "")],
    );
    assert_eq!(marks(&desk), ["8.00", "8.00"]);
}

#[test]
fn the_same_work_is_a_remark_and_never_a_penalty() {
    let desk = Desk::new();
    let wrong = String::from_utf8(sample("neighbours/wrong/counts-itself.txt")).unwrap();
    let mut files = vec![
        ("TP1-Groupe 3_3", "a.txt", wrong.clone()),
        (
            "TP1-Groupe 4_4",
            "a.txt",
            wrong.replace("grille", "plateau").replace("    ", "\t"),
        ),
        neighbours("TP1-Groupe 5_5"),
        neighbours("TP1-Groupe 6_6"),
    ];
    for twin in ["TP1-Groupe 1_1", "TP1-Groupe 2_2"] {
        let names = ["a.txt", "b.txt", "c.txt", "d.txt"].into_iter();
        files.extend(
            names
                .zip(Exercise::ALL)
                .map(|(name, exercise)| (twin, name, pseudocode(exercise))),
        );
    }
    hand_in(&desk, &files, &[]);
    let grades = desk.grade("moodle.zip");
    let remarks = Vec::from_iter(
        grades
            .iter()
            .map(|grade| grade["remarks"][0].as_str().unwrap_or_default()),
    );
    assert_eq!(remarks[0], "Its work is identical to that of: TP1-Groupe 2");
    assert!(
        remarks[3].ends_with("but for names and layout, as: TP1-Groupe 3"),
        "{remarks:?}"
    );
    assert_eq!(remarks[4], "");
    assert_eq!(grades[0]["mark"], 6.0);
    assert!(
        !desk
            .read("out/feedback/TP1-Groupe 1.txt")
            .contains("Groupe 2")
    );
}

#[test]
fn lateness_is_shown_and_a_penalty_comes_off_in_any_order_of_columns() {
    let desk = Desk::new();
    hand_in(&desk, &[neighbours("Étudiant A_1")], &[]);
    desk.write(
        "sheet.csv",
        "Feedback comments,Maximum Grade,Grade,Status,Full name,Identifier
Seen in class.,20,,Submitted for grading - 2 days late,Étudiant A,Participant 1\n",
    );
    desk.decide("alone = true\n['Étudiant A']\npenalty = 1.5\ncomment = '=1 < 2'");
    let grades = desk.grade("moodle.zip --worksheet sheet.csv");
    assert_eq!(grades[0]["late"], true);
    assert!(desk.read("said.txt").contains("Handed in: 2 days late"));
    let row = rows_of(&desk, "out/worksheet.csv").remove(0);
    assert_eq!(row[..4], ["20", "6.50", "Étudiant A", "Participant 1"]);
    assert!(!desk.read("out/worksheet.csv").contains("omments"));

    desk.grade("moodle.zip");
    assert!(!desk.path("out/worksheet.csv").exists());
}
