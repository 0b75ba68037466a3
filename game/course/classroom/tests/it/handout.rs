//! What a handout holds. Building one and doing the lab in it is slow, and is left to `.ci/term`.

use checks::{Exercise, Step};

use crate::fixtures::{Desk, WEIGHTS, right};

#[test]
fn a_french_handout_has_stubs_and_only_the_students_crates() {
    let desk = Desk::new();
    desk.write("weights.toml", WEIGHTS.replace("pseudocode = 2", "pseudocode = 0"));
    desk.classroom("handout tp --lang fr --zip --weights weights.toml", 0);

    assert!(desk.read("tp/draw-game/src/lib.rs").contains("todo!(\"renvoyer le dessin de {grid:?}\")"));
    assert!(desk.read("tp/grow/pseudocode.txt").starts_with(Exercise::Grow.header()));
    assert!(desk.read("tp/neighbours/tests/checks.rs").contains("fn rust_02_les_quatre_côtés_comptent()"));
    assert_eq!(desk.read("tp/game/course/checks/optional-steps.txt").lines().count(), 4);

    let zip = zip::ZipArchive::new(std::fs::File::open(desk.path("tp.zip")).unwrap()).unwrap();
    for name in (0..zip.len()).map(|index| zip.name_for_index(index).unwrap().unwrap().into_owned()) {
        let text = desk.read(&name);
        assert!(!text.contains("secret") && !text.contains("BEGIN SOLUTION") && !text.contains(".fr.md"), "{name}");
        let is_cargos = name.ends_with(".toml") || name.ends_with(".lock");
        assert!(
            !is_cargos || ["classroom", "engine", "/lab", "\"lab\""].iter().all(|absent| !text.contains(absent)),
            "{name}"
        );
    }
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::new();
    desk.write("full/.hidden", "mine");
    desk.write("new.zip", "mine");
    for arguments in ["handout full", "handout new --zip", "handout new.zip"] {
        assert!(desk.classroom(arguments, 1).contains("already holds something"));
    }
    assert_eq!([desk.read("full/.hidden"), desk.read("new.zip")], ["mine", "mine"]);
    assert!(!desk.path("new").exists());
}

#[test]
fn an_answer_outside_its_markers_stops_the_handout() {
    let answer = right(Exercise::DrawGame, Step::Rust);
    let body = answer.lines().nth(2).unwrap();
    let slips = [
        (format!("// {body}\n{answer}"), "gives away part of draw-game/src/lib.rs"),
        (format!("fn helper() {{}}\n{answer}"), "outside the markers"),
        (answer.replace("END SOLUTION", ""), "in pairs"),
    ];
    for (reference, complaint) in slips {
        let desk = Desk::new();
        desk.write("references/draw-game/src/lib.rs", reference);
        assert!(desk.classroom("handout tp", 1).contains(complaint), "{complaint}");
        assert!(!desk.path("tp").exists());
    }
}

#[test]
fn a_slip_in_the_weights_is_shown_with_its_line() {
    let desk = Desk::new();
    for (from, to, complaint) in [
        ("0.75", "0,75", "line 3"),
        ("neighbours", "neighbors", "Did you mean neighbours?"),
        ("rust = 5", "rust = -5", "from 0 to"),
    ] {
        desk.write("weights.toml", WEIGHTS.replace(from, to));
        assert!(desk.classroom("handout tp --weights weights.toml", 1).contains(complaint), "{complaint}");
    }
}

#[test]
fn away_from_the_kit_it_says_where_to_go() {
    let refusal = Desk::new().command("audit").env_remove("CARGO_MANIFEST_DIR").output().unwrap();
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("works from your copy of the kit"));
}
