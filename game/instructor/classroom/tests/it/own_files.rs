//! Nothing of the instructor's is lost in the folder of results.

use std::fs;
use std::process::Command;

use checks::{Exercise, Step};

use crate::fixtures::{Desk, right, stdout_of, zip};

const SHEET: &str = "Identifier,Full name,Group,Grade,Maximum Grade
Participant 1,Étudiant 1,Groupe 1,,20
Participant 2,Étudiant 2,Groupe 2,,20\n";

fn class() -> Desk {
    let desk = Desk::new();
    let answer = right(Exercise::DrawGame, Step::Pseudocode);
    desk.write("class/Groupe 1/a.txt", &answer);
    desk.write("class/Groupe 2/a.txt", &answer);
    desk.write("class/Groupe 3/tp.zip", zip([("a.txt", answer)]));
    desk
}

#[test]
fn a_file_that_was_not_written_here_is_left_or_kept() {
    let desk = class();
    desk.write("out/grades.csv", "my own marks");
    desk.write("out/feedback.zip", "my own zip");
    desk.write("out/worksheet.csv", SHEET);
    for _ in 0..2 {
        desk.grade("class");
    }
    assert_eq!(desk.read("out/kept/1/grades.csv"), "my own marks");
    assert_eq!(desk.read("out/feedback.zip"), "my own zip");
    assert_eq!(desk.read("out/worksheet.csv"), SHEET);
    assert!(!desk.path("out/kept/2").exists());

    let date = |name| fs::metadata(desk.path(name)).unwrap().modified().unwrap();
    let downloaded = date("out/worksheet.csv");
    desk.grade("class --worksheet out/worksheet.csv");
    assert_eq!(desk.read("out/kept/2/worksheet.csv"), SHEET);
    assert_eq!(date("out/kept/2/worksheet.csv"), downloaded);
    let said = desk.read("said.txt").replace('\\', "/");
    assert!(said.contains("kept in out/kept/2: worksheet.csv"), "{said}");

    let said = desk.refusal("class --out out --worksheet out/worksheet.csv");
    assert!(said.contains("the worksheet that grading wrote"), "{said}");
}

#[test]
fn a_result_that_was_edited_is_kept_before_it_is_replaced_or_removed() {
    let desk = class();
    desk.write("class/Groupe 1/copie.pdf", "%PDF-1.4");
    desk.grade("class");
    let pdf = fs::read_dir(desk.path("out/attachments")).unwrap().next();
    let pdf = format!(
        "attachments/{}",
        pdf.unwrap().unwrap().file_name().display()
    );
    let edited = ["feedback/Groupe 1.txt", "feedback/Groupe 3.txt", &pdf];
    for name in edited {
        desk.write(&format!("out/{name}"), "edited");
    }
    fs::remove_dir_all(desk.path("class/Groupe 3")).unwrap();
    desk.grade("class");
    for name in edited {
        assert_eq!(desk.read(&format!("out/kept/1/{name}")), "edited");
    }
    assert!(desk.read("out/feedback/Groupe 1.txt").contains("Mark: "));
    assert!(!desk.path("out/feedback/Groupe 3.txt").exists());
}

#[test]
#[cfg_attr(windows, ignore = "needs git")]
fn git_sees_none_of_the_results_and_all_that_is_beside_them() {
    for own_lines in [None, Some("*.bak")] {
        let desk = class();
        desk.write("sheet.csv", SHEET);
        desk.write("out/notes.txt", "");
        let mut expected = "notes.txt\n".to_owned();
        if let Some(lines) = own_lines {
            desk.write("out/.gitignore", lines);
            desk.write("out/notes.bak", "");
            expected.insert_str(0, ".gitignore\n");
        }
        desk.grade("class --worksheet sheet.csv");
        let git = |arguments: &[&str]| {
            stdout_of(
                Command::new("git")
                    .args(arguments)
                    .current_dir(desk.path("out")),
            )
        };
        git(&["init", "--quiet"]);
        assert_eq!(
            git(&["ls-files", "--others", "--exclude-standard"]),
            expected
        );
    }
}

#[test]
#[cfg(unix)]
fn a_temporary_folder_that_takes_nothing_stops_the_grading() {
    let desk = class();
    desk.write(
        "moodle.zip",
        zip([("Groupe 1/tp.zip", zip([("a.txt", "")]))]),
    );
    let mut grade = desk.command("grade moodle.zip --out out --unconfined");
    let output = grade.env("TMPDIR", desk.path("absent")).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert!(said.contains("Nothing was graded"), "{said}");
    assert!(!desk.path("out").exists());
}
