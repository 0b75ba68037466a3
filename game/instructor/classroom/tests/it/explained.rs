//! A wrong answer is marked by what is wrong with it.

use builder::Compiler;
use checks::{Exercise, Source, Step, Work, Workspace};
use serde_json::Value;

use crate::fixtures::{Desk, WEIGHTS, kit_folder, marked, right, sample};
use crate::student::step_of_sample;

/// Hands in each answer alone, under its own name.
fn hand_in(desk: &Desk, answers: &[&str]) {
    for name in answers {
        let (exercise, step) = step_of_sample(name);
        let group = name.replace(['/', '.'], " ");
        desk.write(
            &format!("class/{group}/{}", exercise.file(step)),
            marked(name),
        );
    }
}

/// A step on one line: its status, its points, and each mistake. A `?` follows proposed points.
fn account(step: &Value) -> String {
    let doubt = if step["reason"].is_null() { "" } else { "?" };
    let mut text = format!(
        "{} {}{doubt}",
        step["status"].as_str().unwrap(),
        step["points"]
    );
    for mistake in step["mistakes"].as_array().unwrap() {
        text += &format!(
            ", {} {:?}",
            mistake["name"].as_str().unwrap(),
            -mistake["cost"].as_f64().unwrap()
        );
        if let Some(line) = mistake.get("line") {
            text += &format!(" at {line}");
        }
    }
    text
}

#[test]
fn each_kind_of_wrong_answer_gets_its_account() {
    let expected = [
        (
            "draw-game/a06.rs",
            "does-not-compile 0.74, wrong-type -0.39 at 2, skips-dead-cells -1.5, one-line -1.05, several-mistakes 0.68",
        ),
        (
            "draw-game/sum-kept-nowhere.rs",
            "does-not-compile 2.42, other-notation -0.58 at 7",
        ),
        (
            "generate-grid/fifty-in-101.txt",
            "failed 1.52, wrong-odds -0.48",
        ),
        (
            "generate-grid/p05.txt",
            "does-not-compile 1.74, block-end -0.26 at 6",
        ),
        (
            "generate-grid/p06.txt",
            "failed 0.98, result-lost -0.6 at 16, misplaced-line -0.58 at 3, several-mistakes 0.16",
        ),
        ("grow/g06.rs", "failed 2.5, in-place -2.5"),
        ("grow/g07.rs", "failed 3.8, loop-too-far -1.2 at 4"),
        ("grow/g10.rs", "failed 0.0, barely-started -5.0"),
        (
            "neighbours/n02.rs",
            "does-not-compile 2.61, punctuation -0.39 at 4",
        ),
        ("neighbours/n07.rs", "failed 1.5, no-edges -1.5"),
    ];
    let desk = Desk::for_lone_students();
    hand_in(&desk, &expected.map(|(name, _)| name));
    let grades = desk.grade("class");
    let mut accounts = Vec::new();
    for ((name, _), grade) in expected.iter().zip(&grades) {
        let (exercise, step) = step_of_sample(name);
        let step = &grade["exercises"][exercise.name()][step.name()];
        assert_eq!(
            step["reason"].is_null(),
            grade["to_review"][0].is_null(),
            "{name}"
        );
        accounts.push(account(step));
    }
    assert_eq!(accounts, expected.map(|(_, account)| account));
    assert!(
        desk.read("out/report.html")
            .contains("line 4: the loop goes one too far, -1.2")
    );
}

#[test]
fn prices_come_from_the_weights_and_a_misspelt_one_is_refused() {
    let desk = Desk::new();
    hand_in(&desk, &["draw-game/p03.txt"]);
    for (prices, points) in [
        ("", 1.52),
        ("slip = 0.1", 1.8),
        ("slip = 0.1\nwidth-for-height = 0.05", 1.9),
    ] {
        desk.write("weights.toml", format!("{WEIGHTS}[prices]\n{prices}"));
        let grades = desk.grade("class");
        assert_eq!(
            grades[0]["exercises"]["draw-game"]["pseudocode"]["points"], points,
            "{prices}"
        );
    }
    desk.write("weights.toml", format!("{WEIGHTS}[prices]\nin-plaec = 0.5"));
    let said = desk.refusal("class --out out --weights weights.toml");
    assert!(said.contains("Did you mean in-place?"), "{said}");
}

#[test]
fn grading_again_judges_only_what_has_changed() {
    let desk = Desk::new();
    hand_in(&desk, &["draw-game/p03.txt"]);
    desk.grade("class");
    // The doctored sentence can reach the results only through the cache.
    let workspace = checks::Workspace {
        root: kit_folder(),
        answers: desk.path("references"),
    };
    let doctor = |from: &str, to: &str| {
        for file in walkdir::WalkDir::new(workspace.target()) {
            let file = file.unwrap().into_path();
            if let Ok(verdict) = std::fs::read_to_string(&file) {
                std::fs::write(file, verdict.replace(from, to)).unwrap();
            }
        }
    };
    let is_cached = || {
        desk.grade("class");
        desk.read("out/grades.json").contains("cached")
    };
    doctor("mixed up", "cached");
    assert!(is_cached());

    for file in [
        "class/draw-game p03 txt/draw-game/pseudocode.txt",
        "references/grow/src/lib.rs",
    ] {
        doctor("mixed up", "cached");
        desk.write(file, desk.read(file) + "// changed\n");
        assert!(!is_cached(), "{file}");
    }
    doctor("mixed up", "cached\"");
    assert!(!is_cached());
}

#[test]
fn a_slip_is_found_in_a_module_and_among_endless_variants() {
    let desk = Desk::new();
    desk.write(
        "G1/draw-game/src/lib.rs",
        "mod drawing;\npub use crate::drawing::draw_game;",
    );
    // Its loops are `while`, so that many of its variants never end.
    desk.write("G1/draw-game/src/drawing.rs", marked("draw-game/a04.rs"));
    desk.grade("G1");
    let feedback = desk.read("out/feedback/G1.txt");
    assert!(
        feedback.contains("draw-game/src/drawing.rs, line 6: "),
        "{feedback}"
    );
}

#[test]
fn variants_that_all_sleep_are_not_all_waited_for() {
    let exercise = Exercise::DrawGame;
    let sleeper = exercise.rust_header() + "{ loop { std::thread::park() } }";
    let sources = vec![Source::new(sleeper.into_bytes()); 20];
    let compiler = Compiler::unconfined(&Workspace::find().unwrap());
    let variants = compiler.start_variants(&Work::default(), exercise, &sources);
    let mut waited_for = 0;
    let is_whole = variants
        .unwrap()
        .call_each(&[exercise.example()], 100, |_, _| waited_for += 1);
    assert!(!is_whole.unwrap());
    assert_eq!(waited_for, 3);
}

#[test]
fn a_loop_that_never_ends_is_a_slip_when_only_its_increment_is_missing() {
    let desk = Desk::new();
    let answer = String::from_utf8(marked("generate-grid/p06.txt")).unwrap();
    let answer = answer
        .replace("Afficher", "Retourner")
        .replace("y++", "x = 0");
    desk.write("G1/generate-grid/pseudocode.txt", answer);
    let step = &desk.grade("G1")[0]["exercises"]["generate-grid"]["pseudocode"];
    assert_eq!(
        account(step),
        "failed 1.42, counter-stands-still -0.58 at 5"
    );
}

#[test]
fn a_rule_with_no_loop_is_proposed_little_and_a_shadowed_grid_is_one_slip() {
    let desk = Desk::new();
    desk.write(
        "weights.toml",
        WEIGHTS.replace("pseudocode = 0", "pseudocode = 1"),
    );
    let one_cell = "Procédure Grow(grille)\n n = GetNumberOfNeighboursAlive(grille, x, y)
 Si n < 2 OU n > 3 Alors grille[y, x] = Faux\n Si n = 3 Alors grille[y, x] = Vrai\nFin";
    desk.write("G1/grow/pseudocode.txt", one_cell);
    let shadowed = right(Exercise::Grow, Step::Rust)
        .replace("*grid =", "let next: Vec<Vec<bool>> =")
        .replace(
            "// END SOLUTION",
            "let grid = next;\nprintln!(\"{grid:?}\");",
        );
    desk.write("G1/grow/src/lib.rs", shadowed);
    let grow = &desk.grade("G1")[0]["exercises"]["grow"];
    assert!(
        grow["pseudocode"]["points"].as_f64().unwrap() <= 0.35,
        "{grow}"
    );
    assert_eq!(account(&grow["rust"]), "failed 3.5, result-lost -1.5 at 6");
}

#[test]
fn work_beside_a_todo_is_marked_and_a_stub_is_not() {
    let desk = Desk::new();
    let answer = right(Exercise::Grow, Step::Rust).replace("// END SOLUTION", "todo!()");
    desk.write("G1/grow/src/lib.rs", answer);
    let stub = format!(
        "#![cfg_attr(doc, doc = concat!(\"a\", \"b\"))]\n#[allow(unused)]\n{} {{ todo!(\"{{grid:?}}\") }}",
        Exercise::DrawGame.rust_header()
    );
    desk.write("G1/draw-game/src/lib.rs", stub);
    let exercises = &desk.grade("G1")[0]["exercises"];
    assert_eq!(account(&exercises["draw-game"]["rust"]), "not-started 0.0");
    let step = &exercises["grow"]["rust"];
    assert_eq!(account(step), "failed 4.35, leftover-todo -0.65 at 6");
}

#[test]
fn a_grow_that_fits_its_own_wrong_neighbours_keeps_what_cargo_test_showed() {
    let desk = Desk::new();
    desk.write(
        "weights.toml",
        WEIGHTS.replace("pseudocode = 0", "pseudocode = 1"),
    );
    let neighbours =
        right(Exercise::Neighbours, Step::Pseudocode).replace("Renvoyer n", "Renvoyer n + 1");
    let grow =
        right(Exercise::Grow, Step::Pseudocode).replace("(avant, i, j)", "(avant, i, j) - 1");
    desk.write("class/G1/neighbours/pseudocode.txt", neighbours);
    desk.write("class/G1/grow/pseudocode.txt", &grow);
    desk.write(
        "class/G2/neighbours/pseudocode.txt",
        sample("neighbours/wrong/constant-zero.txt"),
    );
    desk.write("class/G2/grow/pseudocode.txt", &grow);
    let grades = desk.grade("class");
    let grow_of = |group: usize| account(&grades[group]["exercises"]["grow"]["pseudocode"]);
    assert_eq!(grow_of(0), "passed 1.0");
    assert_eq!(grow_of(1), "failed 0.78, off-by-one -0.22 at 6");
}
