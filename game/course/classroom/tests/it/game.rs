//! `cargo run` in a handout, when an answer or `main` is not what it should be.

use checks::{Exercise, Step};
use text::Language;

use crate::fixtures::right;
use crate::student::Student;

const PLAY: &str = "run --quiet -- --steps 2 --framerate 0 --width 4 --height 3 --seed 1";
const HOG: &str = "let mut hoard = Vec::new(); loop { hoard.push(vec![1_u8; 1 << 16]); }";

#[test]
#[ignore = "builds a handout"]
fn the_game_names_the_right_exercise_and_prints_in_order() {
    let student = Student::with_handout(Language::English);
    student
        .cargo(PLAY)
        .shows(1, &["generate-grid: generate_grid is not started"]);
    student.answer_all_rightly();
    the_exercise_at_fault_is_named(&student);
    what_is_added_to_main_is_mains_own(&student);
}

fn the_exercise_at_fault_is_named(student: &Student) {
    let faults = [
        (Exercise::Neighbours, "while x == 3 {}", "never ends"),
        (
            Exercise::Neighbours,
            "get_number_of_neighbours_alive(grid, x, y);",
            "crashes",
        ),
        (Exercise::Neighbours, HOG, "too much memory"),
        (
            Exercise::Grow,
            "loop { println!(); std::thread::sleep(std::time::Duration::from_millis(50)); }",
            "never ends",
        ),
        (Exercise::Grow, "eprint!(\"\"); grow(grid);", "crashes"),
        // It is in neighbours that this one panics.
        (
            Exercise::Grow,
            "around(grid, 9, 9);",
            "panics (neighbours/src/lib.rs",
        ),
        // And this one in draw_game, if at all.
        (Exercise::Grow, "grid[1].pop(); return;", "wrong shape"),
        (Exercise::DrawGame, HOG, "too much memory"),
        (Exercise::GenerateGrid, "loop {}", "never ends"),
        (
            Exercise::GenerateGrid,
            "let (width, height) = (height, width);",
            "wrong shape",
        ),
    ];
    for (exercise, code, trouble) in faults {
        student.write(
            &exercise.file(Step::Rust),
            right(exercise, Step::Rust).replace("// BEGIN SOLUTION", code),
        );
        let accusation = format!("{exercise}: {}", exercise.function(Step::Rust));
        student.cargo(PLAY).shows(
            1,
            &[&accusation, trouble, &format!("cargo test -p {exercise}")],
        );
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
        !screen.shows(101, &["main.rs"]).text.contains("cargo test"),
        "{}",
        screen.text
    );
    with(&[("grow(&mut grid);", HOG)]).shows(1, &["look at game/src/main.rs"]);
}
