//! Results that a release wrote, with every kind of decision that it had. They are in `tests/stored`,
//! each under its commit, beside their class.

use std::fs;
use std::path::Path;

use checks::{Exercise, Step};

use crate::fixtures::{Desk, WEIGHTS, final_marks, right};

const GRADE: &str = "class --worksheet sheet.csv";

/// A desk with the class, and with the results of this release in `out`.
pub fn desk_of(release: &str) -> Desk {
    let desk = Desk::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored");
    for entry in walkdir::WalkDir::new(&stored) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let name = path.strip_prefix(&stored).unwrap().to_str().unwrap();
            desk.write(name, fs::read(&path).unwrap());
        }
    }
    fs::rename(desk.path(release), desk.path("out")).unwrap();
    desk
}

/// The marks that the release put in its worksheet.
pub fn marks_then(desk: &Desk) -> Vec<Option<f64>> {
    let worksheet = desk.read("out/worksheet.csv");
    let rows = worksheet.lines().skip(1);
    rows.map(|row| row.split(',').nth(3)?.parse().ok())
        .collect()
}

#[test]
fn a_class_that_a_release_graded_keeps_its_marks_and_its_comments() {
    for release in ["d62e091", "c6046c3"] {
        let desk = desk_of(release);
        let then = marks_then(&desk);
        let overrides = desk.read("out/overrides.toml");
        let worksheet = desk.read("out/worksheet.csv");
        for _ in 0..2 {
            desk.grade(GRADE);
            assert_eq!(final_marks(&desk), then, "{release}");
        }
        let feedback = desk.read("out/feedback/Groupe 1.txt");
        assert!(feedback.contains("Only a typing slip."), "{release}");
        assert_eq!(desk.read("out/overrides.toml"), overrides);
        assert_eq!(desk.read("out/kept/1/worksheet.csv"), worksheet);
    }
}

#[test]
fn decisions_of_a_release_are_tied_to_the_weights_and_the_work_of_its_time() {
    let desk = desk_of("c6046c3");
    desk.write(
        "weights.toml",
        WEIGHTS.replace("out_of = 20", "out_of = 100"),
    );
    let mended = right(Exercise::Neighbours, Step::Pseudocode);
    desk.write("class/Groupe 1/voisines.txt", mended);
    let grades = desk.grade(GRADE);
    let of_group_3 = grades[3]["to_review"].to_string();
    assert!(
        of_group_3.contains("The weights have changed"),
        "{of_group_3}"
    );
    let feedback = desk.read("out/feedback/Groupe 1.txt");
    assert!(!feedback.contains("typing slip") && !feedback.contains("always gives 0"));
}
