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
