//! A decision belongs to the work that it was made on.

use checks::{Exercise, Step};
use serde_json::Value;

use crate::fixtures::{Desk, WEIGHTS, record, right, sample, summary, zip};

const ANSWER: &str = "class/Groupe 1/neighbours/pseudocode.txt";

fn right_answer() -> String {
    right(Exercise::Neighbours, Step::Pseudocode)
}

fn wrong_answer() -> Vec<u8> {
    sample("neighbours/wrong/constant-zero.txt")
}

fn decide(desk: &Desk, decisions: &str) {
    desk.decide(&format!("['Groupe 1']\n{decisions}"));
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

    decide(&desk, "neighbours.pseudocode = 1");
    assert!(summary(&grade(&desk)).starts_with("Groupe 1 = 3.0:"));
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
    let said = desk.refusal("class --out out");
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
    let said = desk.refusal("class --out out --unconfined");
    assert!(said.contains("grades.csv"), "{said}");
    let left = std::fs::read_dir(desk.path("out")).unwrap();
    assert_eq!(left.count(), 1, "nothing was written");
}

#[test]
fn a_number_goes_back_to_review_when_what_it_is_out_of_changes() {
    for (decision, from, to) in [
        ("mark = 18", "out_of = 20", "out_of = 100"),
        ("mark = 18", "out_of = 20", "out_of = 10"),
        ("penalty = 1", "out_of = 20", "out_of = 100"),
        (
            "neighbours.pseudocode = 1.5",
            "pseudocode = 2",
            "pseudocode = 6",
        ),
        (
            "neighbours.pseudocode = 1.5",
            "pseudocode = 2",
            "pseudocode = 1",
        ),
    ] {
        let desk = Desk::new();
        desk.write(ANSWER, right_answer());
        grade(&desk);
        decide(&desk, decision);
        desk.write("weights.toml", WEIGHTS.replace(from, to));
        let reasons = grade(&desk)["to_review"].to_string();
        assert!(
            reasons.contains("The weights have changed"),
            "{decision}, {to}"
        );

        desk.write("weights.toml", WEIGHTS);
        assert!(grade(&desk)["to_review"][0].is_null(), "{decision}, {to}");
    }
}

#[test]
fn a_comment_on_other_work_is_not_sent_and_a_penalty_follows_its_students() {
    let desk = Desk::new();
    let signed = record(&[("A", "generate-grid neighbours"), ("B", "draw-game")]);
    desk.write("class/Groupe 1/group.toml", signed);
    desk.write(ANSWER, wrong_answer());
    grade(&desk);
    let comments = "comment = 'Copied.'\ncomments.neighbours.pseudocode = 'Always 0.'";
    decide(&desk, &format!("penalty = 0.5\n{comments}"));
    grade(&desk);
    assert!(desk.read("out/feedback/Groupe 1.txt").contains("Always 0."));

    desk.write(ANSWER, right_answer());
    for _ in 0..2 {
        let grade = grade(&desk);
        assert!(summary(&grade).starts_with("Groupe 1 = 1.5?"), "{grade}");
        assert_eq!(grade["to_review"].as_array().unwrap().len(), 2);
        let feedback = desk.read("out/feedback/Groupe 1.txt");
        assert!(!feedback.contains("Always 0.") && !feedback.contains("Copied."));
    }
}

#[test]
fn another_class_in_the_same_folder_inherits_nothing_though_its_work_is_the_same() {
    // The two differ by their students, by the platform's number, or by both.
    for (number, student) in [(51, "Étudiant 2"), (99, "Étudiant 1"), (99, "Étudiant 2")] {
        let desk = Desk::new();
        let grade_class = |number: u64, student: &str| {
            let file = format!("Groupe 1_{number}_assignsubmission_file/a.txt");
            desk.write("moodle.zip", zip([(file, right_answer())]));
            let heading = "Identifier,Full name,Group,Grade,Maximum Grade";
            desk.write(
                "sheet.csv",
                format!("{heading}\nParticipant 1,{student},Groupe 1,,20"),
            );
            desk.grade("moodle.zip --worksheet sheet.csv").remove(0)
        };
        grade_class(51, "Étudiant 1");
        decide(&desk, "penalty = 1\ncomment = 'Étudiant 1 was late.'");
        for _ in 0..2 {
            let other = grade_class(number, student);
            assert!(summary(&other).starts_with("Groupe 1 = 2.0?"), "{other}");
            assert!(!other.to_string().contains("was late"), "{other}");
        }
        let first = grade_class(51, "Étudiant 1");
        assert!(summary(&first).starts_with("Groupe 1 = 1.0:"), "{first}");
    }
}
