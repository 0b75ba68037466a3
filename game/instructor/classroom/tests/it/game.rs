//! `cargo run` in a handout, when an answer or `main` is not what it should be.

use checks::{Exercise, Step};
use text::Language;

use crate::fixtures::right;
use crate::student::Student;

const PLAY: &str = "run --quiet -- --steps 2 --framerate 0 --width 4 --height 3 --seed 1";
const HOG: &str = "let mut hoard = Vec::new(); loop { hoard.push(vec![1_u8; 1 << 16]); }";

#[test]
#[ignore = "builds a handout"]
fn the_game_says_why_it_stops_and_prints_in_order() {
    let student = Student::with_handout(Language::English);
    student
        .cargo(PLAY)
        .shows(1, &["generate-grid: generate_grid is not started"]);
    student.answer_all_rightly();
    a_fault_is_sent_to_the_coach(&student);
    what_is_added_to_main_is_mains_own(&student);
}

fn a_fault_is_sent_to_the_coach(student: &Student) {
    let ragged = "rows are not all of one length";
    let faults = [
        (
            Exercise::Grow,
            "grid[9].pop();",
            "grow: grow panics (grow/src/lib.rs",
        ),
        // It is in neighbours that this one panics.
        (
            Exercise::Grow,
            "around(grid, 9, 9);",
            "panics (neighbours/src/lib.rs",
        ),
        (Exercise::Grow, "grid[1].pop(); return;", ragged),
        (Exercise::Neighbours, HOG, "too much memory"),
        (Exercise::DrawGame, HOG, "too much memory"),
    ];
    for (exercise, code, trouble) in faults {
        student.write(
            &exercise.file(Step::Rust),
            right(exercise, Step::Rust).replace("// BEGIN SOLUTION", code),
        );
        student.cargo(PLAY).shows(1, &[trouble, "cargo coach"]);
        student.answer_rightly(exercise, Step::Rust);
    }
}

fn what_is_added_to_main_is_mains_own(student: &Student) {
    let main = student.read("game/src/main.rs");
    let with = |additions: &[(&str, &str)]| {
        let mut changed = main.clone();
        for (line, addition) in additions {
            assert!(changed.contains(line), "{line}");
            changed = changed.replace(line, &format!("{line} {addition}"));
        }
        student.write("game/src/main.rs", changed);
        student.cargo(PLAY)
    };

    let screen = with(&[
        ("fn main() {", r#"println!("first");"#),
        ("console.show(&picture, &grid);", r#"println!("drawn");"#),
        ("grow(&mut grid);", r#"println!("grown");"#),
    ]);
    let words: Vec<&str> = screen
        .text
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .collect();
    assert_eq!(
        words,
        [
            "first", "Step : 0", "drawn", "grown", "Step : 1", "drawn", "grown", "Step : 2",
            "drawn"
        ]
    );

    with(&[("grow(&mut grid);", "grid.push(vec![false; width]);")]).shows(0, &["Step : 2"]);
    let screen = with(&[("grow(&mut grid);", "grid[99][0] = true;")]);
    assert!(
        !screen.shows(101, &["main.rs"]).text.contains("cargo coach"),
        "{}",
        screen.text
    );
    with(&[("grow(&mut grid);", HOG)]).shows(1, &["too much memory"]);
}
