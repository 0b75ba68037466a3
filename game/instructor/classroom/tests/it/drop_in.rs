//! `cargo test` in a handout, with answers dropped in as a student would.

use checks::{Exercise, Step};
use text::Language;

use crate::fixtures::{right, sample, sample_names};
use crate::student::{Screen, Student, step_of_sample};

/// What `cargo test` made of one sample, to compare with what the grader makes of it.
struct Tested {
    submission: String,
    exercise: Exercise,
    step: Step,
    verdicts: Vec<bool>,
}

/// For each numbered test of a step, whether it is "ok".
fn verdicts(screen: &Screen, step: Step) -> Vec<bool> {
    let prefix = format!("test {step}_");
    let mut verdicts = Vec::new();
    for line in screen.text.lines() {
        if line.starts_with(&prefix) && !line.contains("snapshot") {
            verdicts.push(line.ends_with("... ok"));
        }
    }
    verdicts
}

#[test]
#[ignore = "builds a handout, and runs cargo on many samples"]
fn samples_get_the_same_verdicts_from_cargo_test_and_from_the_grader() {
    let student = Student::with_handout(Language::English);
    student.answer_all_rightly();
    let mut tested = Vec::new();
    // The audit judges them all. Running cargo on each would add minutes.
    for name in sample_names().into_iter().step_by(12) {
        let (exercise, step) = step_of_sample(&name);
        student.answer_with(&name);
        let screen = student.cargo(&format!("test -p {exercise} {step}"));
        let mut verdicts = verdicts(&screen, step);
        if screen.text.contains("error: could not compile") {
            verdicts = vec![false; exercise.checks().len()];
            assert!(name.contains("/wrong/"), "{name}\n{}", screen.text);
        } else if name.contains("/right/") {
            screen.shows(0, &["Checks that"]);
        } else {
            // The failure, from its first line, and then the points.
            let headings = [
                format!("{exercise}: "),
                format!("{exercise}/pseudocode.txt"),
            ];
            let ending = screen.last_lines().text;
            let is_heading = |line: &str| headings.iter().any(|start| line.starts_with(start));
            assert!(ending.lines().any(is_heading), "{name}\n{}", screen.text);
            // An optional step fails nothing.
            let is_optional = (exercise, step) == (Exercise::Grow, Step::Pseudocode);
            let code = if is_optional { 0 } else { 101 };
            screen.last_lines().shows(code, &["Checks that"]);
        }
        let submission = name.replace('/', "-");
        student.desk.write(
            &format!("class/{submission}/{}", exercise.file(step)),
            sample(&name),
        );
        tested.push(Tested {
            submission,
            exercise,
            step,
            verdicts,
        });
        student.answer_rightly(exercise, step);
    }
    assert!(tested.len() > 40);

    let grades = student.desk.grade("class");
    for Tested {
        submission,
        exercise,
        step,
        verdicts,
    } in tested
    {
        let grade = grades
            .iter()
            .find(|grade| grade["name"] == submission)
            .unwrap();
        let graded_step = &grade["exercises"][exercise.name()][step.name()];
        if graded_step["out_of"] != 0.0 {
            let has_full_points = graded_step["points"] == graded_step["out_of"];
            assert_eq!(
                has_full_points,
                submission.starts_with(&format!("{exercise}-right-")),
                "{submission}"
            );
        }
        let checks = graded_step["checks"].clone();
        let mut graded: Vec<bool> = serde_json::from_value(checks).unwrap();
        // A check that the grader does not list counts as failed.
        graded.resize(exercise.checks().len(), false);
        assert_eq!(graded, verdicts, "{submission}");
    }
}

#[test]
#[ignore = "builds a handout"]
fn cargo_test_serves_a_student_and_their_tools() {
    let student = Student::with_handout(Language::English);
    an_untouched_handout_passes_nothing(&student);
    student.answer_all_rightly();
    tests_are_chosen_by_their_names(&student);
    prints_are_shown_and_leave_the_failure_in_sight(&student);
    the_cases_as_given_are_what_is_judged(&student);
    an_answer_is_its_whole_module_tree(&student);
    grow_is_not_blamed_for_neighbours(&student);
    a_plain_test_does_not_hang(&student);
}

fn an_untouched_handout_passes_nothing(student: &Student) {
    let screen = student.cargo("test --workspace --no-fail-fast");
    screen.last_lines().shows(101, &["Mark: 0 / 20"]);
    assert!(!screen.text.contains("... ok"), "{}", screen.text);
    assert!(!screen.text.contains("warning"), "{}", screen.text);
    student
        .cargo("test -p grow pseudocode")
        .shows(0, &["ignored, optional", "0 passed"]);
}

fn tests_are_chosen_by_their_names(student: &Student) {
    let name = "rust_04_a_cell_is_not_its_own_neighbour";
    student
        .cargo(&format!("test -p neighbours -- --exact {name}"))
        .shows(0, &["1 passed", "23 filtered out"]);
    student
        .cargo("test -p neighbours -- --list")
        .shows(0, &[&format!("{name}: test"), "rust_snapshot_counts: test"]);
    student
        .cargo("test --workspace rust_01")
        .shows(0, &["rust_01_a_lonely_cell_dies ... ok"]);
    student
        .cargo("test --workspace")
        .last_lines()
        .shows(0, &["Mark: 20 / 20"]);
}

fn prints_are_shown_and_leave_the_failure_in_sight(student: &Student) {
    let chatty = "for _ in 0..30 { println!(\"here\"); }";
    student.write(
        "grow/src/lib.rs",
        right(Exercise::Grow, Step::Rust).replace("// BEGIN SOLUTION", chatty),
    );
    student
        .cargo("test -p grow --test cases rust_05 -- --nocapture")
        .shows(0, &["here\nhere"]);
    student.write(
        "grow/src/lib.rs",
        format!("pub fn grow(_: &mut Vec<Vec<bool>>) {{ {chatty} }}"),
    );
    let screen = student.cargo("test -p grow rust");
    screen.shows(101, &["here\n    here"]);
    screen
        .last_lines()
        .shows(101, &["grow: a lonely cell dies", "Rust 0 of 12"]);
    student.answer_rightly(Exercise::Grow, Step::Rust);
}

fn the_cases_as_given_are_what_is_judged(student: &Student) {
    let file = "neighbours/tests/cases.txt";
    let cases = student.read(file);
    student.write(file, format!("{cases}\nA wrong one\n    *[*]   gives 7\n"));
    student.cargo("test -p neighbours").shows(0, &["12 of 12"]);
    student.write("grow/tests/snapshots.rs", "fn broken(");
    let reset = format!("cargo coach reset {file}");
    student
        .cargo("coach")
        .shows(0, &[&reset, "grow/tests/snapshots.rs"]);
    student.cargo(&format!("coach reset {file}")).shows(0, &[]);
    student
        .cargo("coach reset grow/tests/snapshots.rs")
        .shows(0, &[]);
    assert_eq!(student.read(file), cases);
}

fn an_answer_is_its_whole_module_tree(student: &Student) {
    student.write("grow/src/lib.rs", "mod rules;\npub use rules::next::grow;");
    student.write("grow/src/rules/mod.rs", "pub mod next;");
    student.write("grow/src/rules/next.rs", right(Exercise::Grow, Step::Rust));
    student.write("grow/src/draft.rs", "not Rust");
    student
        .cargo("test --workspace")
        .shows(0, &["Mark: 20 / 20"]);
    student.cargo("coach").shows(0, &["All done"]);
    student
        .cargo("coach submit --student A=1,2,3,4")
        .shows(0, &["submission.zip"]);
    let grade = &student.desk.grade("tp/submission.zip")[0];
    assert_eq!(grade["mark"], 20.0, "{grade}");
    assert!(grade["to_review"][0].is_null(), "{grade}");
    assert!(student.desk.read("out/report.html").contains("next.rs"));
    student.answer_rightly(Exercise::Grow, Step::Rust);
}

fn grow_is_not_blamed_for_neighbours(student: &Student) {
    let signature =
        "pub fn get_number_of_neighbours_alive(_: &[Vec<bool>], _: usize, _: usize) -> usize";
    for (body, state) in [
        ("todo!()", "is not started"),
        ("loop {}", "is not right yet"),
    ] {
        student.write("neighbours/src/lib.rs", format!("{signature} {{ {body} }}"));
        let screen = student.cargo("test -p grow rust");
        screen.shows(
            101,
            &[
                "0 failed",
                "ignored, waits for neighbours",
                state,
                "cargo test -p neighbours rust",
            ],
        );
    }
}

/// `neighbours` is still an endless loop.
fn a_plain_test_does_not_hang(student: &Student) {
    student
        .cargo("test -p neighbours snapshot")
        .shows(101, &["The function never ends"]);
}
