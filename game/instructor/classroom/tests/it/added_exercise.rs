//! The guide's recipe for a fifth exercise, followed in French alone in a copy of the kit.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::fixtures::{Desk, stdout_of};

const HEADER: &str = "pub fn population(grid: &[Vec<bool>]) -> usize";
const CASES: &str = "Quelques cellules\n    * . *   gives 2\n\n    *   gives 1\n\n    . . .\n    . * .   gives 1\n    . . .\n";

fn add_population(desk: &Desk) {
    let edit = |name: &str, from: &str, to: &str| {
        let name = format!("kit/{name}");
        assert!(desk.read(&name).contains(from), "{name}: {from}");
        desk.write(&name, desk.read(&name).replace(from, to));
    };
    let own = |name: &str, text: &str| desk.write(&format!("kit/population/{name}"), text);
    for name in ["Cargo.toml", "tests/cases.rs"] {
        let text = desk.read(&format!("kit/draw-game/{name}"));
        let text = text
            .replace("draw-game", "population")
            .replace("draw_game", "population");
        own(name, &text.replace("DrawGame", "Population"));
    }
    let body = "grid.iter().flatten().filter(|&&is_alive| is_alive).count()";
    own(
        "src/lib.rs",
        &format!("{HEADER} {{\n    // BEGIN SOLUTION\n    {body}\n    // END SOLUTION\n}}\n"),
    );
    own(
        "pseudocode.txt",
        "Fonction Population(Booléen[,] grille) : Entier\n    // BEGIN SOLUTION\n    vivantes = 0
    Pour y de 0 à Hauteur(grille) - 1\n        Pour x de 0 à Largeur(grille) - 1
            Si grille[y, x] Alors vivantes = vivantes + 1\n        FinPour\n    FinPour
    Retourner vivantes\n    // END SOLUTION\nFinFonction\n",
    );
    own("tests/cases.txt", CASES);
    own("tests/snapshots.rs", "");
    own(
        "README.fr.md",
        "# Population\n\nComptez les cellules vivantes.\n",
    );
    own(
        "handout.toml",
        "who = 'Qui veut'\ntask = 'compter'\ntodo = 'compter {grid:?}'",
    );

    edit("Cargo.toml", "\"grow\",", "\"grow\", \"population\",");
    edit(
        "game/course/weights.toml",
        "[grow]",
        "[population]\npseudocode = 1\nrust = 2\n[grow]",
    );
    let guide = desk.read("kit/docs/instructor.md");
    let row = guide
        .split("```rust\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let table = "game/course/checks/src/table.rs";
    edit(table, "    Grow,\n", "    Grow,\n    Population,\n");
    edit(table, "    },\n];", &format!("    }},\n{row}];"));
}

#[test]
#[ignore = "builds a copy of the kit"]
fn an_added_exercise_is_handed_out_and_cannot_be_passed_by_writing_its_cases_in() {
    let desk = Desk::new();
    let kit = desk.copy_kit("kit");
    add_population(&desk);
    let classroom = |arguments: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .arg("classroom")
            .args(arguments.split(' '))
            .current_dir(&kit);
        // Other people's crates are built once for all runs of this test.
        let target = concat!(env!("CARGO_TARGET_TMPDIR"), "/added-exercise");
        stdout_of(cargo.env("CARGO_TARGET_DIR", target).env("LIFE_LANG", "en"))
    };
    desk.write("subject.toml", "edges = 'wrap'");
    let audit = classroom("audit --subject ../subject.toml");
    assert!(audit.contains("These are in one language"), "{audit}");
    classroom("handout ../tp --lang en");
    let stub = fs::read_to_string(desk.path("tp/population/src/lib.rs")).unwrap();
    assert!(
        stub.contains("todo!") && !stub.contains("flatten"),
        "{stub}"
    );

    let bodies = [
        (
            "right",
            "grid.concat().iter().map(|&cell| cell as usize).sum()",
        ),
        (
            "written-in",
            "if grid[0].len() == 3 && grid[0][0] { 2 } else { 1 }",
        ),
    ];
    for (group, body) in bodies {
        desk.write(
            &format!("class/{group}/population/src/lib.rs"),
            format!("{HEADER} {{ {body} }}"),
        );
    }
    classroom("grade ../class --out ../out --unconfined");
    let grades: Value = desk.read("out/grades.json").parse().unwrap();
    let step = |group: usize| &grades["submissions"][group]["exercises"]["population"]["rust"];
    assert_eq!(step(0)["points"], 2.0, "{}", step(0));
    assert_eq!(step(1)["status"], "needs-review", "{}", step(1));
    assert_eq!(step(1)["points"], 0.0);
}
