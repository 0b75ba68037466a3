//! Lost files, stubs, and teammates' answers.

use std::collections::BTreeMap;
use std::fs;

use checks::Exercise;
use group::Stubs;

use crate::{Lab, RIGHT_DRAWING, RIGHT_RUST_DRAWING, STARS_AT_ONCE};

const RUST: &str = "draw-game/src/lib.rs";
const PSEUDOCODE: &str = "draw-game/pseudocode.txt";

impl Lab {
    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn with_stubs() -> Self {
        let lab = Self::untouched();
        let files = checks::steps().map(|(exercise, step)| exercise.file(step));
        let files: BTreeMap<_, _> = files.map(|file| (file.clone(), lab.read(&file))).collect();
        fs::create_dir_all(lab.path("game/course")).unwrap();
        lab.write(Stubs::FILE, &Stubs::to_toml(&files));
        lab
    }
}

#[test]
fn reset_brings_a_stub_back_and_keeps_each_thing_that_it_replaces() {
    let lab = Lab::with_stubs();
    let stub = lab.read(RUST);
    lab.write(PSEUDOCODE, RIGHT_DRAWING);
    for attempt in ["first", "second"] {
        lab.write(RUST, attempt);
        lab.coach(&["reset", "draw-game", "rust"], "", 0);
    }
    assert_eq!(lab.read(RUST), stub);
    assert_eq!(lab.read("draw-game/src/lib.rs.1~"), "first");
    assert_eq!(lab.read("draw-game/src/lib.rs.2~"), "second");
    assert_eq!(lab.read(PSEUDOCODE), RIGHT_DRAWING);

    fs::remove_dir_all(lab.path("draw-game/src")).unwrap();
    lab.coach(&["reset", "3"], "", 0);
    assert_eq!(lab.read(RUST), stub);
    assert_eq!(lab.read(PSEUDOCODE), Exercise::DrawGame.header());
}

#[test]
fn reset_changes_nothing_where_there_are_no_stubs() {
    let lab = Lab::untouched();
    lab.write(RUST, RIGHT_RUST_DRAWING);
    assert!(
        lab.coach(&["reset", "draw-game"], "", 1)
            .contains("nothing was changed")
    );
    assert_eq!(lab.read(RUST), RIGHT_RUST_DRAWING);
}

#[test]
fn the_coach_says_what_became_of_a_file() {
    let lab = Lab::untouched();
    fs::remove_file(lab.path(RUST)).unwrap();
    assert!(
        lab.coach(&[], "", 1)
            .contains("cargo coach reset draw-game rust")
    );

    for place in ["draw-game/lib.rs", "draw-game/src/lib.rs.txt", "main.rs"] {
        lab.write(place, RIGHT_RUST_DRAWING);
        let said = lab.coach(&[], "", 1);
        assert!(
            said.contains(&format!("Its function is in {place}.")),
            "{said}"
        );
        fs::remove_file(lab.path(place)).unwrap();
    }

    lab.write("neighbours/src/lib.rs", RIGHT_RUST_DRAWING);
    let said = lab.coach(&["neighbours"], "", 1);
    assert!(said.contains("holds the function of draw-game"), "{said}");
}

#[test]
fn merge_takes_what_is_started_and_asks_before_it_replaces_work() {
    let theirs = Lab::untouched();
    theirs.write(PSEUDOCODE, RIGHT_DRAWING);
    theirs.write(RUST, &format!("mod aide;\n{RIGHT_RUST_DRAWING}"));
    theirs.write("draw-game/src/aide.rs", "// rien");
    let said = theirs.coach(&["submit", "--student", "Étudiant 3=draw-game"], "", 0);
    assert_eq!(
        said.matches("Nobody signed").count(),
        Exercise::ALL.len() - 2,
        "{said}"
    );
    assert!(said.contains("this would go to review"), "{said}");

    for source in ["submission.zip", "", "draw-game"] {
        let source = theirs.path(source);
        let merge = ["merge", source.to_str().unwrap()];
        let lab = Lab::with_stubs();
        lab.write(PSEUDOCODE, STARS_AT_ONCE);
        lab.write("grow/src/lib.rs", "mine");

        lab.coach(&merge, "", 0);
        assert_eq!(lab.read(RUST), theirs.read(RUST));
        assert_eq!(lab.read("draw-game/src/aide.rs"), "// rien");
        assert!(!lab.path("draw-game/src/lib.rs.1~").exists());
        assert_eq!(lab.read(PSEUDOCODE), STARS_AT_ONCE);
        assert_eq!(lab.read("grow/src/lib.rs"), "mine");

        lab.coach(&merge, "oui\n", 0);
        assert_eq!(lab.read(PSEUDOCODE), RIGHT_DRAWING);
        assert_eq!(lab.read("draw-game/pseudocode.txt.1~"), STARS_AT_ONCE);
    }
}

#[test]
fn merge_refuses_what_holds_no_answer() {
    let lab = Lab::untouched();
    lab.write("notes.zip", "not a zip");
    assert!(
        lab.coach(&["merge", "notes.zip"], "", 1)
            .contains("the archive is damaged")
    );
    assert!(
        lab.coach(&["merge", "grow"], "", 1)
            .contains("no answer that is started")
    );
    assert!(lab.coach(&["merge", "absent"], "", 1).contains("not found"));
}

#[test]
fn a_given_file_that_has_changed_is_named_and_can_be_got_back() {
    let lab = Lab::untouched();
    let given = [
        ("grow/Cargo.toml", "[package]\n"),
        ("Cargo.toml", "[workspace]\n"),
    ];
    fs::create_dir_all(lab.path("game/course")).unwrap();
    let files = given.map(|(file, text)| (file.to_owned(), text.to_owned()));
    lab.write(Stubs::FILE, &Stubs::to_toml(&files.into()));
    lab.write("Cargo.toml", "[workspace]\r\n");
    lab.write(
        "grow/Cargo.toml",
        "[package]\n[dependencies]\nitertools = '1'",
    );
    let screen = lab.coach(&[], "", 1);
    assert_eq!(screen.matches("cargo coach reset").count(), 1, "{screen}");
    assert!(screen.contains("Added crates are not allowed"), "{screen}");

    lab.coach(&["reset", "grow\\Cargo.toml"], "", 0);
    assert!(lab.read("grow/Cargo.toml.1~").contains("itertools"));
    assert!(!lab.coach(&[], "", 1).contains("as it was given"));
}

#[test]
fn merging_takes_a_lone_file_and_signatures_and_says_which_version_passes() {
    let [lab, theirs] = [Lab::untouched(), Lab::untouched()];
    theirs.write("dessin.rs", crate::RIGHT_RUST_DRAWING);
    lab.write("draw-game/src/lib.rs", "pub fn draw_game(");
    let said = lab.coach(
        &["merge", theirs.path("dessin.rs").to_str().unwrap()],
        "y\n",
        0,
    );
    assert!(
        said.contains("Yours: does not compile\n    Theirs: done"),
        "{said}"
    );
    assert_eq!(lab.read("draw-game/src/lib.rs"), crate::RIGHT_RUST_DRAWING);

    theirs.write("draw-game/pseudocode.txt", crate::RIGHT_DRAWING);
    theirs.coach(&["submit", "--student", "Étudiant 3=draw-game"], "", 0);
    lab.coach(
        &["merge", theirs.path("submission.zip").to_str().unwrap()],
        "",
        0,
    );
    let said = lab.coach(&["submit"], "y\nÉtudiant 1\n1, 2\n\n", 0);
    assert!(
        said.contains("Étudiant 3: draw-game\nÉtudiant 1: generate-grid, neighbours"),
        "{said}"
    );
}
