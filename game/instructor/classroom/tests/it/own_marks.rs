//! Nobody chooses their own mark.

use std::collections::BTreeMap;

use checks::{Exercise, Step, generator};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use serde_json::Value;

use crate::fixtures::{Desk, record, right, summary};

fn hand_in(desk: &Desk, name: &str, steps: &[(Exercise, Step)]) {
    for &(exercise, step) in steps {
        let file = format!("class/{name}/{}", exercise.file(step));
        desk.write(&file, right(exercise, step));
    }
}

/// Each student's own mark, or the submission's if it names none. Those that are provisional are left out.
fn final_marks(grades: &[Value]) -> BTreeMap<String, f64> {
    let mut marks = BTreeMap::new();
    for grade in grades.iter().filter(|it| it["to_review"][0].is_null()) {
        let students = grade["students"].as_array().unwrap();
        let owners = if students.is_empty() {
            std::slice::from_ref(grade)
        } else {
            students
        };
        for owner in owners {
            let id = owner["id"].as_str().unwrap().to_owned();
            marks.insert(id, owner["mark"].as_f64().unwrap());
        }
    }
    marks
}

fn marks_with(desk: &Desk, decisions: &str) -> Vec<f64> {
    desk.decide(decisions);
    final_marks(&desk.grade("class")).into_values().collect()
}

#[test]
fn own_marks_wait_until_every_exercise_and_every_student_is_signed_for() {
    let desk = Desk::new();
    hand_in(&desk, "Groupe 1", &[(Exercise::Grow, Step::Rust)]);
    let all = "generate-grid neighbours draw-game";
    for (signed, flaw) in [
        (["grow", "grow"], "Nobody signed neighbours."),
        ([all, "grow"], "B signed none of generate-grid,"),
        (["neighbours", "draw-game"], "Nobody signed generate-grid."),
    ] {
        let signed = record(&[("A", signed[0]), ("B", signed[1])]);
        desk.write("class/Groupe 1/group.toml", signed);
        assert!(marks_with(&desk, "").is_empty());
        let said = desk.read("said.txt");
        assert!(said.contains(flaw), "{said}");
    }

    desk.write(
        "class/Groupe 1/group.toml",
        record(&[("A", all), ("B", "grow")]),
    );
    desk.grade("class");
    assert!(desk.read("said.txt").contains("\n  B             20?\n"));
    for (decision, marks) in [
        ("same_mark = true", &[5.0, 5.0][..]),
        ("reviewed = true", &[5.0, 20.0]),
        ("students.A = 4", &[]),
        ("students = { A = 4, B = 6 }", &[4.0, 6.0]),
    ] {
        let decisions = format!("['Groupe 1']\n{decision}");
        assert_eq!(marks_with(&desk, &decisions), marks, "{decision}");
    }
}

#[test]
fn what_a_student_in_no_group_owes_is_asked_once_for_the_class() {
    let desk = Desk::new();
    let [first, second, third, _] = Exercise::ALL[..4].try_into().unwrap();
    let pseudocode = |exercise| (exercise, Step::Pseudocode);
    let two = [pseudocode(first), pseudocode(second), (second, Step::Rust)];
    hand_in(&desk, "Étudiant 2", &two);
    hand_in(&desk, "Groupe 1", &[pseudocode(first)]);
    // Nobody has yet raised the question.
    assert_eq!(marks_with(&desk, ""), [2.0, 7.0]);

    hand_in(&desk, "Étudiant 1", &[pseudocode(third)]);
    hand_in(&desk, "Étudiant 3", &two);
    let signed = record(&[("C", first.name())]);
    desk.write("class/Étudiant 3/group.toml", signed);
    assert_eq!(marks_with(&desk, ""), [2.0]);
    assert_eq!(desk.read("said.txt").matches("alone = true").count(), 1);

    assert_eq!(marks_with(&desk, "alone = true"), [2.0, 8.0, 20.0, 8.0]);
    assert_eq!(marks_with(&desk, "alone = false"), [2.0, 2.0, 7.0, 7.0]);
    let but_one = "alone = true\n['Étudiant 2']\nalone = false";
    assert_eq!(marks_with(&desk, but_one), [2.0, 8.0, 7.0, 8.0]);
}

#[test]
fn a_best_exercise_waits_for_another_that_may_overtake_it() {
    let desk = Desk::for_lone_students();
    hand_in(
        &desk,
        "Étudiant 1",
        &[(Exercise::DrawGame, Step::Pseudocode)],
    );
    let prose = format!("{}\n on compte\nFin", Exercise::Neighbours.header());
    desk.write("class/Étudiant 1/neighbours/pseudocode.txt", prose);
    assert!(summary(&desk.grade("class")[0]).starts_with("Étudiant 1 = 8.0?"));
    hand_in(&desk, "Étudiant 1", &[(Exercise::DrawGame, Step::Rust)]);
    assert!(summary(&desk.grade("class")[0]).starts_with("Étudiant 1 = 20.0:"));
}

/// A record of this many students, who sign anything.
fn any_record(size: usize, rng: &mut impl Rng) -> String {
    let mut signatures = Vec::new();
    for _ in 0..size {
        let count = rng.random_range(1..=3);
        let signed = Exercise::ALL.sample(rng, count);
        signatures.push(Vec::from_iter(signed.map(|exercise| exercise.name())).join(" "));
    }
    let students = ["A", "B", "C"].into_iter().zip(&signatures);
    record(&Vec::from_iter(
        students.map(|(name, signed)| (name, &signed[..])),
    ))
}

#[test]
fn adding_right_work_never_lowers_a_final_mark() {
    const SUBMISSIONS: usize = 24;
    let desk = Desk::new();
    for (seed, decisions) in (0..).zip(["", "alone = true", "alone = false"]) {
        let mut rng = generator(seed);
        let _ = std::fs::remove_dir_all(desk.path("class"));
        desk.decide(decisions);
        let mut plans = Vec::new();
        for number in 0..SUBMISSIONS {
            let (name, size) = match number % 2 {
                0 => (format!("Groupe {number}"), rng.random_range(0..=3)),
                _ => (format!("Étudiant {number}"), rng.random_range(0..=1)),
            };
            if size > 0 {
                let signed = any_record(size, &mut rng);
                desk.write(&format!("class/{name}/group.toml"), signed);
            }
            let mut steps = Vec::from_iter(checks::steps());
            steps.shuffle(&mut rng);
            plans.push((name, steps));
        }

        let mut highest: BTreeMap<String, f64> = BTreeMap::new();
        let mut rises = 0;
        for done in 0..checks::steps().count() {
            for (name, steps) in &plans {
                hand_in(&desk, name, &steps[done..=done]);
            }
            for (id, mark) in final_marks(&desk.grade("class")) {
                let before = highest.insert(id.clone(), mark).unwrap_or(0.0);
                assert!(mark >= before, "{decisions:?}, {id}: {before}, then {mark}");
                rises += usize::from(mark > before);
            }
        }
        assert!(rises > SUBMISSIONS, "too few marks were final: {rises}");
    }
}
