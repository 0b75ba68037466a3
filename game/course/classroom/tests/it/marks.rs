//! From answers to marks.

use serde_json::json;

use crate::fixtures::{Desk, WEIGHTS, record, sample, summary};

#[test]
fn exercises_are_independent_and_students_get_their_own_marks() {
    let desk = Desk::new();
    desk.write_right_answers("G1");
    desk.write("G1/neighbours/src/lib.rs", "pub fn");
    desk.write("G1/draw-game/pseudocode.txt", checks::Exercise::DrawGame.header());
    desk.write(
        "G1/group.toml",
        record(&[("A", "generate-grid"), ("B", "neighbours"), ("C", "draw-game"), ("D", "grow")]),
    );
    let grade = &desk.grade("G1")[0];
    assert_eq!(grade["mark"], 15.0);
    let statuses = ["/neighbours/rust", "/draw-game/pseudocode", "/grow/rust"]
        .map(|step| &grade["exercises"].pointer(step).unwrap()["status"]);
    assert_eq!(statuses, ["does-not-compile", "not-started", "passed"]);
    assert_eq!([0, 1, 2, 3].map(|student| &grade["students"][student]["mark"]), [20.0, 11.0, 14.0, 20.0]);

    desk.write("out/overrides.toml", "format = 1\n[G1]\nstudents.E = 14");
    assert!(desk.classroom("grade G1 --out out", 1).contains("\"E\" is neither in the record"));
    desk.write("out/overrides.toml", "format = 1");

    desk.write(
        "weights.toml",
        WEIGHTS.replace("pseudocode = 2", "pseudocode = 0").replace("out_of = 20", "out_of = 140"),
    );
    assert_eq!(desk.grade("G1")[0]["mark"], 110.0);
}

#[test]
fn a_constant_earns_at_most_a_fifth_and_a_slip_at_an_edge_clearly_more() {
    let desk = Desk::new();
    let answers = [
        ("generate-grid", "constant-checkerboard", "last-column-always-dead"),
        ("neighbours", "constant-zero", "usize-underflow"),
        ("draw-game", "constant-glider", "skips-last-column"),
        ("grow", "never-writes-back", "border-frozen"),
    ];
    for (exercise, constant, slip) in answers {
        desk.write(&format!("class/constant/{exercise}.rs"), sample(&format!("{exercise}/wrong/{constant}.rs")));
        desk.write(&format!("class/slip/{exercise}.rs"), sample(&format!("{exercise}/wrong/{slip}.rs")));
    }
    let grades = desk.grade("class");
    for (exercise, ..) in answers {
        let [constant, slip] = [0, 1]
            .map(|row| &grades[row]["exercises"][exercise]["rust"])
            .map(|step| step["points"].as_f64().unwrap() / step["out_of"].as_f64().unwrap());
        assert!(constant < 0.201 && slip >= 0.5, "{exercise}: {constant}, {slip}");
    }
}

#[test]
fn overrides_survive_grading_again() {
    let desk = Desk::new();
    desk.write("class/G1/neighbours/pseudocode.txt", sample("neighbours/wrong/missing-finsi.txt"));
    desk.write("class/G2/photo.jpg", "");
    let before = desk.grade("class");
    assert_eq!(summary(&before[0]), "G1 = 0.0?: neighbours.pseudocode needs-review");
    assert!(desk.read("out/report.html").contains("has no `FinSi`"));

    let decisions = desk.read("out/overrides.toml")
        + "[G1]\nneighbours.pseudocode = 1.5\nalone = false\ncomment = 'Presque.'\n[g2]\nmark = 7\n";
    desk.write("out/overrides.toml", &decisions);
    let after = desk.grade("class");
    assert_eq!([&after[0]["mark"], &after[1]["mark"], &after[0]["to_review"]], [&json!(1.5), &json!(7.0), &json!([])]);
    assert!(desk.read("out/feedback/G1.txt").contains("Presque."));
    assert_eq!(desk.read("out/overrides.toml"), decisions);

    let results = desk.read("out/grades.json");
    for (slip, complaint) in [
        ("[G3]\nmark = 1", "No submission is named \"G3\""),
        ("[G1]\nmark = 21", "from 0 to 20"),
        ("[G1]\ncoment = ''", "Did you mean comment?"),
    ] {
        desk.write("out/overrides.toml", format!("format = 1\n{slip}"));
        assert!(desk.classroom("grade class --out out --weights weights.toml", 1).contains(complaint), "{complaint}");
    }
    assert_eq!(desk.read("out/grades.json"), results);
}

#[test]
fn a_broken_reference_grades_nobody() {
    let desk = Desk::new();
    desk.write_right_answers("G1");
    desk.write("references/neighbours/pseudocode.txt", sample("neighbours/wrong/counts-itself.txt"));
    desk.classroom("grade G1 --out out --unconfined", 1);
    assert!(desk.read("out/grades.json").contains("grader-error"));

    desk.write("references/neighbours/src/lib.rs", sample("neighbours/wrong/counts-itself.rs"));
    assert!(desk.classroom("grade G1 --out other --unconfined", 1).contains("nothing was judged"));
}
