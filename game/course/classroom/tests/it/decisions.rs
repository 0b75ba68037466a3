//! A decision belongs to the work that it was made on.

use checks::{Exercise, Step};
use serde_json::Value;

use crate::fixtures::{Desk, right, sample, summary, zip};

const ANSWER: &str = "class/Groupe 1/neighbours/pseudocode.txt";

fn right_answer() -> String {
    right(Exercise::Neighbours, Step::Pseudocode)
}

fn wrong_answer() -> Vec<u8> {
    sample("neighbours/wrong/constant-zero.txt")
}

fn decide(desk: &Desk, decisions: &str) {
    desk.write(
        "out/overrides.toml",
        format!("format = 1\n['Groupe 1']\n{decisions}\n"),
    );
}

fn grade(desk: &Desk) -> Value {
    desk.grade("class").remove(0)
}

#[test]
fn points_go_back_to_review_when_their_answer_changes() {
    let desk = Desk::new();
    desk.write(ANSWER, wrong_answer());
    grade(&desk);
    decide(&desk, "neighbours.pseudocode = 0.5");
    // Another answer is not the one that was decided on.
    desk.write(
        "class/Groupe 1/draw-game/pseudocode.txt",
        right(Exercise::DrawGame, Step::Pseudocode),
    );
    assert!(summary(&grade(&desk)).starts_with("Groupe 1 = 2.5:"));

    desk.write(ANSWER, right_answer());
    let mut reason = String::new();
    // It stays set aside, however often the class is graded.
    for _ in 0..2 {
        let grade = grade(&desk);
        assert!(summary(&grade).starts_with("Groupe 1 = 4.0?:"), "{grade}");
        grade["to_review"][0]
            .as_str()
            .unwrap()
            .clone_into(&mut reason);
    }
    assert!(
        reason.contains("has changed since your decision (0.5)"),
        "{reason}"
    );

    let (_, stamp) = reason.split_once("overrides.toml: ").unwrap();
    decide(&desk, &format!("neighbours.pseudocode = 0.5\n{stamp}"));
    assert!(summary(&grade(&desk)).starts_with("Groupe 1 = 2.5:"));
}

#[test]
fn a_decision_is_about_the_work_that_the_last_results_showed() {
    let desk = Desk::new();
    desk.write("class/Groupe 1/tp.zip", zip([("a.txt", right_answer())]));
    desk.write("class/Groupe 2/a.txt", right_answer());
    grade(&desk);
    decide(&desk, "reviewed = true");
    desk.write("class/Groupe 1/tp.zip", "PK cut short");
    assert!(summary(&grade(&desk)).starts_with("Groupe 1 = 0.0?:"));

    // To decide otherwise is to decide on what is shown now.
    decide(&desk, "mark = 3");
    assert!(summary(&grade(&desk)).starts_with("Groupe 1 = 3.0:"));
}

#[test]
fn the_latest_version_is_judged_and_the_instructor_can_pick_another() {
    let desk = Desk::new();
    desk.write(
        "class/Groupe 1/submission.zip",
        zip([("a.txt", right_answer())]),
    );
    desk.write(
        "class/Groupe 1/submission_v2.zip",
        zip([("a.txt", wrong_answer())]),
    );
    desk.write("class/Groupe 2/a.txt", right_answer());
    assert!(summary(&grade(&desk)).starts_with("Groupe 1 = 0.0?:"));

    decide(&desk, "use = 'submission.zip'");
    assert_eq!(
        summary(&grade(&desk)),
        "Groupe 1 = 2.0: neighbours.pseudocode passed"
    );

    decide(&desk, "use = 'submision.zip'");
    let said = desk.classroom("grade class --out out", 1);
    assert!(
        said.contains("submission_v2.zip/a.txt, submission.zip/a.txt"),
        "{said}"
    );
}

#[test]
fn results_that_cannot_be_replaced_are_refused_before_the_work() {
    let desk = Desk::new();
    desk.write(ANSWER, right_answer());
    desk.write("out/grades.csv/in the way", "");
    let said = desk.classroom("grade class --out out --unconfined", 1);
    assert!(said.contains("grades.csv"), "{said}");
    let left = std::fs::read_dir(desk.path("out")).unwrap();
    assert_eq!(left.count(), 1, "not even the cache was written");
}
