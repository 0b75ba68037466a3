//! One term from end to end: a French offline handout, a group that errs and mends, Moodle, marks,
//! and the projector.

use std::fs::{self, File};

use checks::{Exercise, Step};
use text::Language;

use crate::fixtures::{Desk, WEIGHTS, zip};
use crate::student::Student;

#[test]
#[ignore = "builds a handout"]
fn a_french_term_from_the_handout_to_the_worksheet() {
    let student = hand_out();
    err_and_mend(&student);
    student.answer_with("draw-game/wrong/skips-last-column.rs");
    let names = [
        "Étudiant 1=generate-grid",
        "Étudiant 2=neighbours",
        "Étudiant 3=draw-game",
    ];
    let submit = [
        vec!["coach", "submit"],
        names.iter().flat_map(|name| ["--student", name]).collect(),
    ]
    .concat();
    student
        .cargo_with(&submit)
        .shows(0, &["Pas terminé : draw-game/src/lib.rs"]);
    student
        .cargo("test --workspace")
        .last_lines()
        .shows(101, &["Note : 19,28 / 20"]);
    grade(
        &student.desk,
        fs::read(student.path("submission.zip")).unwrap(),
    );
}

#[test]
#[ignore = "builds a handout"]
fn a_short_term_for_slow_systems() {
    let student = Student::with_handout(Language::French);
    student.answer_all_rightly();
    student.answer_with("draw-game/wrong/skips-last-column.rs");

    let coach = student.cargo("coach draw-game");
    coach.shows(1, &["8 sur 11"]);
    // On Windows, cargo would follow a tool's failure with an error of its own.
    assert!(!coach.text.contains("error:"), "{}", coach.text);

    let submit = student.cargo_with(&[
        "coach",
        "submit",
        "--student=Étudiant 1=generate-grid,neighbours",
        "--student=Étudiant 2=draw-game",
    ]);
    submit.shows(0, &["submission.zip"]);
    assert!(!submit.text.contains(r"\\?\"), "{}", submit.text);

    let grades = student.desk.grade("tp/submission.zip");
    assert_eq!(grades[0]["mark"], 19.28);
    assert_eq!(grades[0]["students"][1]["name"], "Étudiant 2");
}

#[test]
#[ignore = "builds a handout"]
fn a_rust_only_term_needs_no_pseudocode_file_and_no_interpreter() {
    let weights = WEIGHTS.replace("pseudocode = 2", "pseudocode = 0");
    let student = Student::with_weights(Language::English, &weights);
    assert!(!student.path("game/course/pseudocode").exists());
    let first = student.cargo("coach neighbours");
    first.shows(1, &["neighbours/src/lib.rs"]);
    assert!(!first.text.contains("warning"), "{}", first.text);
    let help = student.cargo("coach help");
    assert!(!help.shows(0, &["hint"]).text.contains("trace"));

    for exercise in Exercise::ALL {
        student.answer_rightly(exercise, Step::Rust);
    }
    student.cargo("test -p neighbours").shows(0, &["12 of 12"]);
    student.cargo("coach").shows(0, &[]);
    student.answer_with("draw-game/wrong/skips-last-column.rs");
    student
        .cargo("test --workspace")
        .last_lines()
        .shows(101, &["Mark: 18.97 / 20"]);
    student
        .cargo_with(&[
            "coach",
            "submit",
            "--student=Étudiant 1=generate-grid,neighbours,draw-game,grow",
        ])
        .shows(0, &["submission.zip"]);
    assert_eq!(student.desk.grade("tp/submission.zip")[0]["mark"], 18.97);
}

fn hand_out() -> Student {
    let desk = Desk::new();
    desk.write("weights.toml", WEIGHTS);
    assert!(
        desk.classroom(
            "handout tp --lang fr --offline --zip --weights weights.toml",
            0
        )
        .contains("aucune réponse")
    );
    zip::ZipArchive::new(File::open(desk.path("tp.zip")).unwrap())
        .unwrap()
        .extract(desk.path("student"))
        .unwrap();
    Student::offline(desk, "student/tp")
}

fn err_and_mend(student: &Student) {
    student
        .cargo("test --workspace")
        .last_lines()
        .shows(101, &["pas commencé", "Note : 0 / 20"]);
    student
        .cargo("run --quiet")
        .shows(1, &["generate-grid : la fonction generate_grid"]);

    student.answer_with("neighbours/wrong/counts-itself.rs");
    student
        .cargo("coach")
        .shows(1, &["une cellule n'est pas sa propre voisine"]);
    student.answer_with("grow/right/match-on-count.rs");
    student
        .cargo("test -p grow rust")
        .shows(101, &["Corrigez d'abord neighbours"]);
    student.answer_with("draw-game/wrong/missing-fin-pour.txt");
    student.cargo("coach").shows(1, &["FinPour"]);
    student.cargo("coach hint").shows(0, &["Indice 1 sur 4"]);

    for step in Step::ALL {
        student.answer_rightly(Exercise::GenerateGrid, step);
        student.answer_rightly(Exercise::Neighbours, step);
    }
    student
        .cargo("test --workspace")
        .last_lines()
        .shows(101, &["erreur d'écriture", "Note : 16,74 / 20"]);
    for step in Step::ALL {
        student.answer_rightly(Exercise::DrawGame, step);
    }
    student.cargo("coach").shows(0, &["Tout est terminé"]);
    student
        .cargo("test --workspace")
        .last_lines()
        .shows(0, &["facultatif", "Note : 20 / 20"]);
    student
        .cargo("run --quiet -- --steps 2 --framerate 0")
        .shows(0, &["Step : 2"]);
}

fn grade(desk: &Desk, submission: Vec<u8>) {
    let entries = [
        (
            "Groupe 1_45_assignsubmission_file/submission.zip",
            submission,
        ),
        (
            "Étudiant 4_14_assignsubmission_file/algo.txt",
            format!(
                "{}\n    on compte les voisines\nFin",
                Exercise::Neighbours.header()
            )
            .into_bytes(),
        ),
    ];
    desk.write("moodle.zip", zip(entries));
    desk.write(
        "sheet.csv",
        "Identifiant,Nom complet,Groupe,Note,Note maximale
Participant11,Étudiant 1,Groupe 1,,20
Participant12,Étudiant 2,Groupe 1,,20
Participant13,Étudiant 3,Groupe 1,,20
Participant14,Étudiant 4,,,20\n",
    );
    let grades = desk.grade("moodle.zip --worksheet sheet.csv --lang fr");
    assert_eq!(grades[1]["mark"], 19.28, "as cargo test showed");
    let said = desk.read("said.txt");
    assert!(
        said.contains("Étudiant 4 est encore à revoir") && !said.contains("barème"),
        "{said}"
    );

    desk.write(
        "out/overrides.toml",
        desk.read("out/overrides.toml")
            + "alone = true\n[\"Étudiant 4\"]\nneighbours.pseudocode = 1.5\n",
    );
    desk.grade("moodle.zip --worksheet sheet.csv --lang fr");
    let worksheet = desk.read("out/worksheet.csv");
    let marks: Vec<&str> = worksheet
        .lines()
        .skip(1)
        .filter_map(|row| row.split(',').nth(3))
        .collect();
    // Étudiant 3 has one slip, which costs 24% of a step that is worth 3 of 5 points.
    assert_eq!(marks, ["20.00", "20.00", "17.84", "6.00"]);

    let play = [
        "moodle.zip",
        "--name",
        "Groupe 1",
        "--steps",
        "1",
        "--framerate",
        "0",
        "--unconfined",
    ];
    let played = desk.command("play").args(play).output().unwrap();
    assert!(String::from_utf8_lossy(&played.stdout).contains("Step : 1"));
}
