//! What a handout holds. `term.rs` builds one, and does the lab in it.

use std::fs;

use checks::{Exercise, Step};
use text::Language;
use walkdir::WalkDir;

use crate::fixtures::{Desk, WEIGHTS, kit_folder, right};

#[test]
fn a_french_handout_has_stubs_and_only_the_students_crates() {
    let desk = Desk::new();
    desk.write(
        "weights.toml",
        WEIGHTS.replacen("pseudocode = 2", "pseudocode = 0", 2),
    );
    desk.classroom("handout tp --lang fr --zip --weights weights.toml", 0);

    let stub = desk.read("tp/draw-game/src/lib.rs");
    assert!(stub.contains("todo!(\"renvoyer le dessin\")"));
    let pseudocode = desk.read("tp/grow/pseudocode.txt");
    assert!(pseudocode.starts_with(Exercise::Grow.header()));
    let readme = desk.read("tp/README.md");
    assert!(readme.contains("| Le groupe | [grow](grow/README.md) |"));
    let cases = desk.read("tp/neighbours/tests/cases.txt");
    assert!(cases.contains("Les quatre côtés comptent"));
    assert!(cases.contains("donne 4"));
    assert!(!cases.contains("gives"));
    // Two were set to 0 above, and grow's already was.
    let weights = desk.read("tp/game/course/weights.toml");
    assert_eq!(weights.matches("pseudocode = 0").count(), 3);

    let file = fs::File::open(desk.path("tp.zip")).unwrap();
    let zip = zip::ZipArchive::new(file).unwrap();
    for index in 0..zip.len() {
        let name = zip.name_for_index(index).unwrap().unwrap().into_owned();
        let text = desk.read(&name);
        // `secret` is a variable in the reference for neighbours.
        for absent in ["secret", "BEGIN SOLUTION", ".fr.md"] {
            assert!(!text.contains(absent), "{name} holds {absent}");
        }
        // The tools apply the markers of their own messages as they run.
        let is_a_tool = name.contains("/checks/src/") || name.contains("/coach/src/");
        assert!(is_a_tool || !text.contains("<!--"), "{name} holds a marker");
        if name.ends_with(".toml") || name.ends_with(".lock") {
            for absent in ["classroom", "engine", "/lab", "\"lab\""] {
                assert!(!text.contains(absent), "{name} holds {absent}");
            }
        }
    }
}

#[test]
fn a_rust_only_handout_does_not_speak_of_pseudocode() {
    for language in Language::ALL {
        let desk = Desk::new();
        // The kit's own references, for the comments that their stubs keep.
        for file in Exercise::ALL.map(|exercise| exercise.file(Step::Rust)) {
            desk.write(
                &format!("references/{file}"),
                fs::read(kit_folder().join(&file)).unwrap(),
            );
        }
        desk.write(
            "weights.toml",
            WEIGHTS.replace("pseudocode = 2", "pseudocode = 0"),
        );
        let code = language.code();
        desk.classroom(
            &format!("handout tp --lang {code} --weights weights.toml"),
            0,
        );

        let files = files_for_students(&desk);
        assert!(files.contains(&"grow/src/lib.rs".to_owned()), "{files:?}");
        for file in files {
            let text = format!("{file}\n{}", desk.read(&format!("tp/{file}")));
            for absent in [
                "seudocode",
                "Entier",
                "Afficher",
                "`ET`",
                "Step 2",
                "Étape 2",
                "<!--",
                "\n\n\n",
            ] {
                assert!(!text.contains(absent), "{absent:?} in {text}");
            }
        }
    }
}

/// The files of the handout in `tp`, less its machinery.
fn files_for_students(desk: &Desk) -> Vec<String> {
    let top = desk.path("tp");
    let mut files = Vec::new();
    for entry in WalkDir::new(&top) {
        let path = entry.unwrap().into_path();
        let name = path
            .strip_prefix(&top)
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/");
        if path.is_file() && !name.starts_with("game/") && !name.starts_with("Cargo.") {
            files.push(name);
        }
    }
    files
}

#[test]
fn the_sheets_to_print_stand_alone_and_have_the_handouts_weights() {
    let desk = Desk::new();
    let weights = WEIGHTS
        .replace("rust = 5", "rust = 7.5")
        .replace("out_of = 20", "out_of = 40");
    desk.write("weights.toml", weights.replace("0.75", "0.6"));
    desk.classroom("handout tp --lang fr --weights weights.toml", 0);

    let html = desk.read("tp/sheets.html");
    for part in [
        "<h1>Les règles du jeu de la vie</h1>",
        "<h1>Exercice 4\u{a0}: passer à la génération suivante</h1>",
        "grid: &amp;mut Vec&lt;Vec&lt;bool&gt;&gt;",
        "<figcaption>Pseudocode</figcaption>",
        r#"<td>grow</td><td class="points">facultatif</td><td class="points">7,5</td>"#,
        "Total des points : 22,5.",
        "est sur 40.",
        "comptent pour 60",
    ] {
        assert!(html.contains(part), "no {part:?} in:\n{html}");
    }
    for absent in ["<script", "src=", "url(", "@import", "```"] {
        assert!(!html.contains(absent), "{absent}");
    }
    for link in html.split("href=\"").skip(1) {
        let (target, _) = link.split_once('"').unwrap();
        let id = format!("id=\"{}\"", target.trim_start_matches('#'));
        assert!(html.contains(&id), "{target} is not in the file");
    }
}

#[test]
fn the_pages_of_a_handout_that_is_sent_back_are_not_taken_for_work() {
    let desk = Desk::new();
    desk.classroom("handout class/group --lang fr", 0);
    desk.write_right_answers("class/group");
    let grades = desk.grade("class");
    assert_eq!(grades[0]["mark"], 20.0);
    assert!(grades[0]["to_review"][0].is_null(), "{}", grades[0]);
    assert!(
        !grades[0].to_string().contains("sheets.html"),
        "{}",
        grades[0]
    );
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::new();
    desk.write("full/.hidden", "mine");
    desk.write("new.zip", "mine");
    for arguments in ["handout full", "handout new --zip", "handout new.zip"] {
        let said = desk.classroom(arguments, 1);
        assert!(said.contains("already holds something"), "{said}");
    }
    assert_eq!(desk.read("full/.hidden"), "mine");
    assert_eq!(desk.read("new.zip"), "mine");
    assert!(!desk.path("new").exists());
}

#[test]
fn an_answer_outside_its_markers_stops_the_handout() {
    let answer = right(Exercise::DrawGame, Step::Rust);
    let body = answer.lines().nth(2).unwrap();
    let slips = [
        (
            format!("// {body}\n{answer}"),
            "gives away part of draw-game/src/lib.rs",
        ),
        (format!("fn helper() {{}}\n{answer}"), "outside the markers"),
        (
            format!("pub fn help() {{}}\n{answer}"),
            "outside the markers",
        ),
        (
            format!("{answer}pub mod table {{ pub const ROW: &str = \"* \"; }}"),
            "outside the markers",
        ),
        (answer.replace("END SOLUTION", ""), "in pairs"),
    ];
    for (reference, complaint) in slips {
        let desk = Desk::new();
        desk.write("references/draw-game/src/lib.rs", reference);
        let said = desk.classroom("handout tp", 1);
        assert!(said.contains(complaint), "{complaint}: {said}");
        assert!(!desk.path("tp").exists());
    }
}

#[test]
#[ignore = "builds the harness in a copy of the kit"]
fn a_stray_file_among_the_given_ones_is_left_out_and_named() {
    let desk = Desk::new();
    let kit = desk.copy_kit("kit");
    let strays = [
        "neighbours/tests/other_solution.rs",
        "game/course/checks/src/other_solution.rs",
        "game/course/coach/src/answers.txt",
    ];
    for stray in strays {
        desk.write(&format!("kit/{stray}"), "pub fn other() {}");
    }
    let mut handout = desk.command("handout tp");
    let output = handout.env("CARGO_MANIFEST_DIR", kit).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{said}");
    for stray in strays {
        assert!(!desk.path(&format!("tp/{stray}")).exists(), "{stray}");
    }
    assert_eq!(said.matches("was left out").count(), strays.len(), "{said}");
    assert!(desk.path("tp/neighbours/tests/snapshots.rs").exists());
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
        let said = desk.classroom("handout tp --weights weights.toml", 1);
        assert!(said.contains(complaint), "{complaint}: {said}");
    }
}

#[test]
fn away_from_the_kit_it_says_where_to_go() {
    let refusal = Desk::new()
        .command("audit")
        .env_remove("CARGO_MANIFEST_DIR")
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&refusal.stderr);
    assert!(said.contains("works from your copy of the kit"), "{said}");
}
