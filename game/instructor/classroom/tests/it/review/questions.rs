//! Where the tool would have to guess, the page asks.

use checks::{Exercise, Step};
use serde_json::json;

use super::Review;
use crate::fixtures::{Desk, final_marks, record, right};

const GRADE: &str = "class --worksheet sheet.csv";
const HEADING: &str = "Identifier,Full name,Group,Grade,Maximum Grade";

fn answer() -> String {
    right(Exercise::DrawGame, Step::Pseudocode)
}

#[test]
fn what_is_owed_comes_first_and_then_the_marks_that_moodle_has() {
    let desk = Desk::new();
    let mut sheet = HEADING.to_owned();
    for number in [1, 2] {
        desk.write(&format!("class/Étudiant {number}/a.txt"), answer());
        sheet += &format!("\nParticipant {number},Étudiant {number},,33.33,100");
    }
    desk.write("sheet.csv", sheet);
    desk.grade(GRADE);
    let review = Review::start(&desk);
    assert!(
        review
            .page("")
            .contains("8 for one exercise, 2 for the whole lab")
    );
    review.decide_first(json!({ "choice": 0 }));

    assert!(review.page("").contains("Replace it by 40"));
    review.decide_first(json!({ "choice": 0 }));
    review.decide_first(json!({ "choice": 1 }));
    assert!(review.page("").contains("Nothing is left to decide"));
    desk.grade(GRADE);
    let worksheet = desk.read("out/worksheet.csv");
    let marks = worksheet.lines().skip(1).map(|row| row.split(',').nth(3));
    assert_eq!(Vec::from_iter(marks.flatten()), ["33.33", "40.00"]);
}

#[test]
fn doubtful_signatures_are_offered_the_groups_mark_and_an_old_comment_is_shown() {
    let desk = Desk::new();
    desk.write("class/Groupe 1/a.txt", answer());
    let signed = record(&[("Étudiant 1", "draw-game")]);
    desk.write("class/Groupe 1/group.toml", signed);
    desk.write(
        "sheet.csv",
        format!("{HEADING}\nParticipant 1,Étudiant 1,Groupe 1,,20"),
    );
    desk.grade(GRADE);
    let review = Review::start(&desk);
    assert!(review.page("").contains("name=\"same_mark\" checked"));
    review.decide_first(json!({ "same_mark": true, "penalty": "0.5", "comment": "Only one" }));
    assert_eq!(final_marks(&desk), [Some(1.5)]);

    let more = right(Exercise::Neighbours, Step::Pseudocode);
    desk.write("class/Groupe 1/b.txt", more);
    desk.grade(GRADE);
    assert!(
        review
            .page("")
            .contains("unless you write it again: Only one")
    );
    review.decide_first(json!({ "same_mark": true, "penalty": "0.5" }));
    assert_eq!(final_marks(&desk), [Some(3.5)]);
    assert!(!desk.read("out/feedback/Groupe 1.txt").contains("Only one"));
    let kept = "# Set aside, then replaced: Groupe 1, comment: Only one";
    assert!(desk.read("out/overrides.toml").contains(kept));
}
