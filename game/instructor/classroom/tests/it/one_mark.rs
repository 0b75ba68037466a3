//! The mark sheet of `cargo test --workspace` and the grader give one mark.

use checks::{Exercise, Step, Weights, Work, Workspace, round_points};

use crate::fixtures::{Desk, WEIGHTS, kit_folder, right, sample, sample_names};
use crate::student::step_of_sample;

/// Marks each folder of `class/` both ways, and gives its points for `grow` in Rust.
fn mark_both_ways(desk: &Desk) -> Vec<f64> {
    let weights = Weights::read("weights.toml", WEIGHTS.as_bytes()).unwrap();
    let workspace = Workspace {
        root: kit_folder(),
        answers: desk.path("references"),
    };
    let mut points_of_grow = Vec::new();
    for graded in desk.grade("class") {
        let name = graded["name"].as_str().unwrap();
        let work = Work::open(&desk.path("class").join(name));
        let sheet = repair::mark_every_step(&workspace, &work, &weights);
        for ((exercise, step), marked) in checks::steps().zip(sheet) {
            let graded = &graded["exercises"][exercise.name()][step.name()];
            let out_of = weights.points(exercise, step);
            let points = round_points(marked.share * out_of);
            assert_eq!(graded["points"], points, "{name}: {exercise} {step}");
            if out_of > 0.0 {
                assert_eq!(
                    graded["reason"].is_string(),
                    marked.is_provisional,
                    "{name}: {exercise} {step}"
                );
            }
            if (exercise, step) == (Exercise::Grow, Step::Rust) {
                points_of_grow.push(points);
            }
        }
    }
    points_of_grow
}

#[test]
#[ignore = "marks the whole corpus twice"]
fn the_corpus_gets_the_same_points_on_the_sheet_and_from_the_grader() {
    let desk = Desk::new();
    let names = sample_names();
    // Each group has one sample of each step, so that a grow also meets all kinds of neighbours.
    for (exercise, step) in checks::steps() {
        let of_step = names
            .iter()
            .filter(|name| step_of_sample(name) == (exercise, step));
        for (group, name) in of_step.enumerate() {
            desk.write(
                &format!("class/G{group}/{}", exercise.file(step)),
                sample(name),
            );
        }
    }
    assert!(mark_both_ways(&desk).len() >= names.len() / 8);
}

#[test]
fn a_right_grow_gets_its_points_whatever_its_neighbours() {
    let desk = Desk::new();
    let grow = right(Exercise::Grow, Step::Rust);
    let header = Exercise::Neighbours.rust_header();
    let with_a_helper = grow.replace("grid[0].len()", "neighbours::width(grid)");
    let helper = "pub fn width(grid: &[Vec<bool>]) -> usize { grid[0].len() }";
    let groups = [
        (format!("{header} {{ todo!() }}"), &grow),
        (format!("{header} {{ 7 }}"), &grow),
        ("pub fn".to_owned(), &grow),
        (format!("{helper}\n{header} {{ 7 }}"), &with_a_helper),
    ];
    for (group, (neighbours, grow)) in groups.iter().enumerate() {
        desk.write(&format!("class/G{group}/neighbours/src/lib.rs"), neighbours);
        desk.write(&format!("class/G{group}/grow/src/lib.rs"), grow);
    }
    assert_eq!(mark_both_ways(&desk), [5.0; 4]);
}

#[test]
fn an_abandoned_optional_step_fails_nothing() {
    let desk = Desk::new();
    desk.write_right_answers("G1");
    desk.write(
        "G1/grow/pseudocode.txt",
        "Procédure Grow(grille)\n  pour chaque, euh",
    );
    let graded = &desk.grade("G1")[0];
    assert_eq!(graded["mark"], 20.0);
    assert!(graded["to_review"][0].is_null(), "{graded}");

    let workspace = Workspace::find().unwrap();
    let weights = Weights::of_workspace().unwrap();
    let sheet = repair::mark_every_step(&workspace, &Work::open(&desk.path("G1")), weights);
    assert!(
        sheet
            .iter()
            .all(|step| step.assessment.standing().is_done())
    );
}
