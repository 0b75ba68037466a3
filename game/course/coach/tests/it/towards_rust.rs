//! From pseudocode that passes to Rust that passes.

use std::fs;

use crate::{Lab, RIGHT_DRAWING, RIGHT_RUST_DRAWING};

const RUST: &str = "draw-game/src/lib.rs";
const HEADER: &str = "pub fn draw_game(grid: &[Vec<bool>]) -> String";

fn with_right_pseudocode() -> Lab {
    let lab = Lab::untouched();
    lab.coach(&["draw-game"], "", 1);
    lab.write(
        "draw-game/pseudocode.txt",
        &format!("{RIGHT_DRAWING}\nFinProcédure"),
    );
    lab
}

#[test]
fn pseudocode_becomes_comments_once_and_never_replaces_work() {
    let lab = with_right_pseudocode();
    let screen = lab.coach(&[], "", 1);
    assert!(
        screen.contains("Well done!") && screen.contains("|  * * *    |"),
        "{screen}"
    );
    assert!(screen.contains("cargo coach translate"), "{screen}");

    lab.coach(&["translate"], "", 0);
    let read = || fs::read_to_string(lab.path(RUST)).unwrap();
    let translated = read();
    insta::assert_snapshot!("translated", translated);
    let screen = lab.coach(&[], "", 1);
    assert!(screen.contains("step 1 is done"), "{screen}");
    assert!(
        !screen.contains("coach translate") && !screen.contains("Well done"),
        "{screen}"
    );

    for text in [&translated, RIGHT_RUST_DRAWING] {
        lab.write(RUST, text);
        assert!(
            lab.coach(&["translate", "draw-game"], "", 0)
                .contains("// Afficher t")
        );
        assert_eq!(read(), text);
    }
}

#[test]
fn a_name_of_the_pseudocode_is_answered_with_its_rust_name() {
    let lab = with_right_pseudocode();
    for (body, says) in [
        (
            "g.len(); t",
            "`g` is a name of the pseudocode.\nIn Rust, here, it is written `grid`.",
        ),
        ("g.len(); t", "Errors found so far: 2."),
        ("grille", "it is written `grid`"),
        ("Hauteur(grid)", "it is written `grid.len()`"),
        ("String::new() }\nfn main() { grid", "never runs"),
    ] {
        lab.write(RUST, &format!("{HEADER} {{ {body} }}"));
        let screen = lab.coach(&["draw-game"], "", 1);
        assert!(screen.contains(says), "{screen}");
    }
    lab.write(RUST, &format!("fn main() {{\n{RIGHT_RUST_DRAWING}\n}}"));
    assert!(
        lab.coach(&["draw-game"], "", 1)
            .contains("inside `fn main`")
    );
    lab.write("draw-game/pseudocode.txt", RIGHT_RUST_DRAWING);
    assert!(lab.coach(&["draw-game"], "", 1).contains("holds Rust"));
}

#[test]
fn progress_shows_and_help_starts_from_the_failure() {
    let lab = with_right_pseudocode();
    lab.write(RUST, &RIGHT_RUST_DRAWING.replace(".chain([\"\\n\"])", ""));
    let screen = lab.coach(&[], "", 1);
    assert!(screen.contains("cargo coach step"), "{screen}");
    let hint = lab.coach(&["hint"], "", 0);
    assert!(
        hint.contains("Hint 1 of 4") && hint.contains("all the rows on one line"),
        "{hint}"
    );
    let steps = lab.coach(&["step"], "", 0);
    assert!(
        steps.contains("on the case that your Rust fails"),
        "{steps}"
    );

    lab.write(
        RUST,
        &RIGHT_RUST_DRAWING.replace("grid.iter()", "grid.iter().take(20)"),
    );
    for _ in 0..2 {
        let screen = lab.coach(&[], "", 1);
        assert!(screen.contains("10 of 11, was "), "{screen}");
    }
    assert!(lab.coach(&["hint"], "", 0).contains("Hint 1 of 4"));
    assert!(lab.coach(&["help"], "", 0).contains("translate"));
}
