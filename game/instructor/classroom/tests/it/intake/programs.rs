//! Several exercises in one file.

use checks::{Exercise, Step};

use crate::fixtures::{Desk, right, summary};

/// The whole game as one would write it with no handout.
fn whole_game() -> String {
    let functions = Exercise::ALL
        .map(|exercise| right(exercise, Step::Rust))
        .concat();
    let functions = functions
        .replace("pub fn", "fn")
        .replace(
            "use neighbours::get_number_of_neighbours_alive as around;",
            "",
        )
        .replace("around(", "get_number_of_neighbours_alive(")
        .replace(r#"if cell { "* " } else { "  " }"#, "symbol(cell)");
    format!(
        "#![allow(unused)]\nuse crossterm::style::*;\nuse std::{{thread, time::Duration}};
const SYMBOLS: [&str; 2] = [\"  \", \"* \"];\n{functions}
#[inline]\nfn symbol(cell: bool) -> &'static str {{ SYMBOLS[usize::from(cell)] }}
fn main() {{ grow(&mut generate_grid(3, 3, &mut rand::rng())); no_such_function('}}'); }}\n"
    )
}

#[test]
fn each_function_of_one_file_is_judged_apart() {
    let pseudocode = Exercise::ALL
        .map(|exercise| right(exercise, Step::Pseudocode))
        .join("\nEnsuite :\n");
    let pseudocode = format!(
        "Constante FACES = 2\n{}\nFonction Pile() : Booléen\nRenvoyer Hasard(1, FACES) = 1\nFin\nGrow(g)",
        pseudocode.replace("Hasard(1, 2) = 1", "Pile()")
    );
    let desk = Desk::new();
    desk.write("class/Groupe 1/main.rs", whole_game());
    desk.write("class/Groupe 1/tout.txt", &pseudocode);
    let unclosed = whole_game().replace(".count() -", ".count( -");
    desk.write("class/Groupe 2/game/src/main.rs", unclosed);
    desk.write(
        "class/Groupe 2/tout.txt",
        pseudocode.replace("n++\nFinSi", "n++ )\nFinSi"),
    );

    let grades = desk.grade("class");
    assert_eq!(summary(&grades[0]), "Groupe 1 = 20.0: all passed");
    for (exercise, step) in checks::steps() {
        let status = &grades[1]["exercises"][exercise.name()][step.name()]["status"];
        assert_eq!(
            status == "passed",
            exercise != Exercise::Neighbours,
            "{exercise}.{step}"
        );
    }
}
