//! The tools of a release save their files, and today's tools open them.

use std::fs;
use std::path::Path;

use checks::{Exercise, Step};
use serde_json::Value;

use super::{Release, cargo_in};
use crate::fixtures::{Desk, kit_folder, right, sample, stdout_of};

const OVERRIDES: &str = r#"
["Groupe 1"]
neighbours.pseudocode = 1.5
neighbours.rust = 2.5
comment = "Only a typing slip."
students."Étudiant 2" = 14
"#;

#[test]
#[ignore = "builds each release"]
fn a_class_that_a_release_graded_gets_the_same_marks_today() {
    for release in Release::all() {
        let desk = Desk::new();
        hand_in_a_zip_and_a_whole_handout(&release, &desk);
        let weights = fs::read(release.folder().join("game/course/weights.toml")).unwrap();
        desk.write("weights.toml", weights);

        grade_with(&release, &desk);
        let overrides = desk.read("out/overrides.toml") + OVERRIDES;
        desk.write("out/overrides.toml", &overrides);
        grade_with(&release, &desk);
        let then: Value = serde_json::from_str(&desk.read("out/grades.json")).unwrap();
        let spreadsheet_then = desk.read("out/grades.csv");

        desk.grade("class");
        let today: Value = serde_json::from_str(&desk.read("out/grades.json")).unwrap();
        assert_eq!(today["submissions"][0]["students"][1]["mark"], 14.0);
        assert_holds(&today, &then, "grades.json");
        // Each row may have gained cells at its end.
        let spreadsheet = desk.read("out/grades.csv");
        assert_eq!(
            spreadsheet.lines().count(),
            spreadsheet_then.lines().count()
        );
        for (row, row_then) in spreadsheet.lines().zip(spreadsheet_then.lines()) {
            assert!(
                row.starts_with(&format!("{row_then},")),
                "{row}\n{row_then}"
            );
        }
        assert_eq!(desk.read("out/overrides.toml"), overrides);
    }
}

fn hand_in_a_zip_and_a_whole_handout(release: &Release, desk: &Desk) {
    let handout = desk.path("class/Groupe 2");
    fs::create_dir(desk.path("class")).unwrap();
    stdout_of(
        cargo_in(release.folder())
            .args(["classroom", "handout"])
            .arg(&handout),
    );
    let answer = |exercise: Exercise, step, bytes: &[u8]| {
        fs::write(handout.join(exercise.file(step)), bytes).unwrap();
    };
    for step in Step::ALL {
        let exercise = Exercise::GenerateGrid;
        answer(exercise, step, right(exercise, step).as_bytes());
    }
    // The points of a wrong answer may be corrected by a later release, unless they were decided.
    let wrong = sample("neighbours/wrong/stops-counting-at-four.rs");
    answer(Exercise::Neighbours, Step::Rust, &wrong);

    stdout_of(cargo_in(&handout).args([
        "coach",
        "submit",
        "--student=Étudiant 1=generate-grid",
        "--student=Étudiant 2=neighbours",
    ]));
    fs::rename(
        handout.join("submission.zip"),
        desk.path("class/Groupe 1.zip"),
    )
    .unwrap();
    let mended = right(Exercise::Neighbours, Step::Rust);
    answer(Exercise::Neighbours, Step::Rust, mended.as_bytes());
}

fn grade_with(release: &Release, desk: &Desk) {
    stdout_of(
        cargo_in(release.folder())
            .args(["classroom", "grade", "--unconfined", "--out"])
            .args([desk.path("out"), desk.path("class")]),
    );
}

/// `today` has every key of `then`, with the same value. It may have more keys.
#[track_caller]
fn assert_holds(today: &Value, then: &Value, place: &str) {
    match (today, then) {
        (Value::Object(today), Value::Object(then)) => {
            for (key, value) in then {
                assert!(today.contains_key(key), "{place} has lost {key}");
                assert_holds(&today[key], value, &format!("{place}.{key}"));
            }
        }
        (Value::Array(today), Value::Array(then)) => {
            assert_eq!(today.len(), then.len(), "{place}");
            for (index, (today, then)) in today.iter().zip(then).enumerate() {
                assert_holds(today, then, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(today, then, "{place}"),
    }
}

#[test]
#[ignore = "builds each release"]
fn the_patterns_that_a_release_saved_open_and_its_json_has_not_changed() {
    for release in Release::all() {
        let desk = Desk::new();
        let mut commands = vec![
            "identify die-hard --json".to_owned(),
            "fire --size 20x20 --seed 1 --json".to_owned(),
            "shell --random --rows 9 --seed 1 --json".to_owned(),
        ];
        for file in ["acorn.rle", "acorn.cells", "acorn.mc"] {
            let save = format!("run acorn --steps 300 --out {file}");
            lab(release.folder(), &desk, &save);
            commands.push(format!("run {file} --steps 100 --json"));
        }
        // Each release in turn, since they build to the same place.
        let answers = |workspace: &Path| -> Value {
            let answer =
                |command: &String| lab(workspace, &desk, command).parse::<Value>().unwrap();
            commands.iter().map(answer).collect()
        };
        let then = answers(release.folder());
        assert_holds(&answers(&kit_folder()), &then, "lab");
    }
}

/// Runs on the desk the `lab` of a workspace.
fn lab(workspace: &Path, desk: &Desk, arguments: &str) -> String {
    stdout_of(
        cargo_in(&desk.path(""))
            .args(["run", "--package", "lab", "--manifest-path"])
            .arg(workspace.join("Cargo.toml"))
            .arg("--")
            .args(arguments.split(' ')),
    )
}
