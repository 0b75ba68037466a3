//! No verdict is about other bytes than those on the disk, whatever their dates.

use checks::{Exercise, Step};
use text::Language;

use crate::fixtures::{Desk, right, right_answers, sample, set_date, zip};
use crate::student::Student;

const LONG_AGO: u64 = 400_000_000;

#[test]
#[ignore = "builds a handout"]
fn cargo_and_the_coach_see_a_file_that_is_put_back_with_an_old_date() {
    let student = Student::with_handout(Language::English);
    let put_back = |name: &str, text: &str| {
        student.write(name, text);
        set_date(&student.path(name), LONG_AGO);
    };
    student.answer_all_rightly();
    student.cargo("coach reset draw-game rust").shows(0, &[]);
    let play = "run --quiet -- --steps 1 --framerate 0";
    student.cargo(play).shows(1, &["draw_game"]);
    student
        .cargo("test -p draw-game")
        .shows(101, &["not started"]);

    let answer = right(Exercise::DrawGame, Step::Rust);
    put_back("draw-game/src/lib.rs", &answer);
    student.cargo(play).shows(0, &["Step : 1"]);
    student.cargo("test -p draw-game").shows(0, &["11 of 11"]);
    student.cargo("coach").shows(0, &[]);
}

#[test]
fn a_handout_takes_one_groups_answers_and_nothing_else_of_theirs() {
    let desk = Desk::new();
    let wrong = sample("neighbours/wrong/counts-itself.rs");
    let mut files = right_answers("Groupe 1/");
    files.extend([
        ("Groupe 2/voisines.rs".to_owned(), wrong.clone()),
        ("Groupe 2/neighbours/tests/cases.txt".to_owned(), Vec::new()),
        ("Groupe 2/final.rar".to_owned(), Vec::new()),
    ]);
    desk.write("class.zip", zip(files));
    let said = desk.classroom("handout tp --answers class.zip", 1);
    assert!(said.contains("Choose a submission with --name"), "{said}");

    let mut handout = desk.command("handout tp --answers class.zip --name");
    let said = crate::fixtures::stdout_of(handout.arg("Groupe 2"));
    assert!(
        said.contains("final.rar") && !said.contains("no answer"),
        "{said}"
    );
    assert_eq!(desk.read("tp/neighbours/src/lib.rs").as_bytes(), wrong);
    assert!(desk.read("tp/grow/src/lib.rs").contains("todo!"));
    assert!(desk.read("tp/neighbours/tests/cases.txt").contains("gives"));
}
