//! From answers to marks.

use serde_json::{Value, json};

use crate::fixtures::{Desk, WEIGHTS, record, sample, summary};

/// The share of its points, from 0 to 1, that an exercise's Rust step earned.
fn rust_share(submission: &Value, exercise: &str) -> f64 {
    let step = &submission["exercises"][exercise]["rust"];
    let points = step["points"].as_f64().unwrap();
    let out_of = step["out_of"].as_f64().unwrap();
    points / out_of
}

#[test]
fn exercises_are_independent_and_students_get_their_own_marks() {
    let desk = Desk::new();
    desk.write_right_answers("G1");
    desk.write("G1/neighbours/src/lib.rs", "pub fn");
    desk.write(
        "G1/draw-game/pseudocode.txt",
        checks::Exercise::DrawGame.header(),
    );
    desk.write(
        "G1/group.toml",
        record(&[
            ("A", "generate-grid"),
            ("B", "neighbours"),
            ("C", "draw-game"),
            ("D", "grow"),
        ]),
    );
    let grade = &desk.grade("G1")[0];
    // 20, less 3 for the Rust of neighbours and 2 for the pseudocode of draw-game.
    assert_eq!(grade["mark"], 15.0);
    let exercises = &grade["exercises"];
    assert_eq!(
        exercises["neighbours"]["rust"]["status"],
        "does-not-compile"
    );
    assert_eq!(
        exercises["draw-game"]["pseudocode"]["status"],
        "not-started"
    );
    assert_eq!(exercises["grow"]["rust"]["status"], "passed");

    // A student's own exercise counts for 15 of the 20, and grow, which is right, for the other 5.
    let students = &grade["students"];
    assert_eq!(students[0]["mark"], 20.0); // A: 15 * 5/5 + 5
    assert_eq!(students[1]["mark"], 11.0); // B: 15 * 2/5 + 5
    assert_eq!(students[2]["mark"], 14.0); // C: 15 * 3/5 + 5
    assert_eq!(students[3]["mark"], 20.0); // D signed only grow, so it counts for all 20.

    desk.write("out/overrides.toml", "format = 1\n[G1]\nstudents.E = 14");
    let said = desk.refusal("G1 --out out");
    assert!(said.contains("\"E\" is neither in the record"), "{said}");
    desk.write("out/overrides.toml", "format = 1");

    let rust_only = WEIGHTS
        .replace("pseudocode = 2", "pseudocode = 0")
        .replace("out_of = 20", "out_of = 140");
    desk.write("weights.toml", rust_only);
    // The Rust is worth 3 + 3 + 3 + 5 = 14 points, and neighbours loses its 3: 140 * 11/14.
    assert_eq!(desk.grade("G1")[0]["mark"], 110.0);
}

#[test]
fn a_constant_earns_next_to_nothing_and_a_slip_at_an_edge_at_least_half() {
    let desk = Desk::new();
    let answers = [
        (
            "generate-grid",
            "constant-checkerboard",
            "last-column-always-dead",
        ),
        ("neighbours", "constant-zero", "usize-underflow"),
        ("draw-game", "constant-glider", "skips-last-column"),
        ("grow", "constant-all-dead", "border-frozen"),
    ];
    for (exercise, constant, slip) in answers {
        desk.write(
            &format!("class/constant/{exercise}.rs"),
            sample(&format!("{exercise}/wrong/{constant}.rs")),
        );
        desk.write(
            &format!("class/slip/{exercise}.rs"),
            sample(&format!("{exercise}/wrong/{slip}.rs")),
        );
    }
    let grades = desk.grade("class");
    for (exercise, ..) in answers {
        let constant = rust_share(&grades[0], exercise);
        let slip = rust_share(&grades[1], exercise);
        assert_eq!(
            grades[0]["exercises"][exercise]["rust"]["check_points"], 0.0,
            "{exercise}"
        );
        assert!(constant <= 0.2, "{exercise}: {constant}");
        assert!(slip >= 0.5, "{exercise}: {slip}");
    }
}

#[test]
fn overrides_survive_grading_again() {
    let desk = Desk::new();
    desk.write(
        "class/G1/neighbours/pseudocode.txt",
        format!(
            "{}\n    on compte les voisines\nFin",
            checks::Exercise::Neighbours.header()
        ),
    );
    desk.write("class/G2/photo.jpg", "");
    let before = desk.grade("class");
    assert_eq!(
        summary(&before[0]),
        "G1 = 0.0?: neighbours.pseudocode needs-review"
    );
    assert!(
        desk.read("out/report.html")
            .contains("2 | on compte les voisines")
    );

    let decisions = desk.read("out/overrides.toml")
        + "[G1]\nneighbours.pseudocode = 1.5\nalone = false\ncomment = 'Presque.'\n[g2]\nmark = 7\n";
    desk.write("out/overrides.toml", &decisions);
    let after = desk.grade("class");
    // G1 is marked on all 20 points, and has only the 1.5 given above. G2's mark is set outright.
    assert_eq!(after[0]["mark"], json!(1.5));
    assert_eq!(after[0]["to_review"], json!([]));
    assert_eq!(after[1]["mark"], json!(7.0));
    assert!(desk.read("out/feedback/G1.txt").contains("Presque."));
    assert_eq!(desk.read("out/overrides.toml"), decisions);

    let results = desk.read("out/grades.json");
    for (slip, complaint) in [
        ("[G3]\nmark = 1", "No submission is named \"G3\""),
        ("[G1]\nmark = 21", "from 0 to 20"),
        ("[G1]\ncoment = ''", "Did you mean comment?"),
    ] {
        desk.write("out/overrides.toml", format!("format = 1\n{slip}"));
        let said = desk.refusal("class --out out --weights weights.toml");
        assert!(said.contains(complaint), "{complaint}: {said}");
    }
    assert_eq!(desk.read("out/grades.json"), results);
}

#[test]
fn a_broken_reference_grades_nobody() {
    let desk = Desk::new();
    desk.write_right_answers("G1");
    desk.write(
        "references/neighbours/src/lib.rs",
        sample("neighbours/wrong/counts-itself.rs"),
    );
    let said = desk.refusal("G1 --out other --unconfined");
    assert!(said.contains("nothing was judged"), "{said}");
}

#[test]
fn other_weights_than_the_handouts_get_a_warning() {
    let desk = Desk::new();
    let pseudocode = sample("draw-game/wrong/x-y-swapped.txt");
    for group in ["G1", "G2", "G3"] {
        desk.write(
            &format!("class/{group}/draw-game/pseudocode.txt"),
            &pseudocode,
        );
    }
    let others = WEIGHTS.replace("rust = 5", "rust = 4");
    desk.write("class/G1/weights.toml", &others);
    desk.write("class/G2/weights.toml", WEIGHTS);
    desk.write("class/G3/game/course/weights.toml", &others);
    desk.write("class/weights.toml", WEIGHTS);
    assert_eq!(desk.grade("class").len(), 3);
    let said = desk.read("said.txt");
    let warning = "other weights than their handout had: G1, G3\n";
    assert!(said.contains(warning), "{said}");
}

#[test]
fn notation_alone_never_earns_a_final_zero() {
    let right = String::from_utf8(sample("generate-grid/right/sheet-global-x-first.txt")).unwrap();
    let notations = [
        ("dice.Next(2) == 0", "vrai ou faux au hasard"),
        ("dice.Next(2)", "Aléatoire(2)"),
        ("grid[column, row]", "bool[column, row]"),
        ("bool[x, y]", "bool[x - 1, y - 1]"),
        ("(int x, int y)", "()"),
    ];
    let desk = Desk::new();
    for (number, (usual, other)) in notations.iter().enumerate() {
        let file = format!("class/Groupe {number}/generate-grid/pseudocode.txt");
        desk.write(&file, right.replace(usual, other));
    }
    for grade in desk.grade("class") {
        let step = &grade["exercises"]["generate-grid"]["pseudocode"];
        let points = step["points"].as_f64().unwrap();
        assert!(0.0 < points && points < 2.0, "{step}");
    }
}
