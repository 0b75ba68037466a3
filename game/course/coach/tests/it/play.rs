//! Playing with whatever is finished.

use crate::{Lab, RIGHT_DRAWING, RIGHT_RUST_DRAWING};

const NEIGHBOURS: &str = "Fonction GetNumberOfNeighboursAlive(g, x, y)
  n = g[y, x] ? -1 : 0
  Pour k de 0 à 8
    l, c = y + k div 3 - 1, x + k mod 3 - 1
    Si 0 <= l < Hauteur(g) ET 0 <= c < Largeur(g) ET g[l, c] Alors n++
  Afficher 'debug 7'
  Retourner n";
const GROW: &str = "pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let old = grid.clone();
    for (y, row) in grid.iter_mut().enumerate() {
        for (x, cell) in row.iter_mut().enumerate() {
            *cell = neighbours::get_number_of_neighbours_alive(&old, x, y) | usize::from(*cell) == 3;
        }
    }
}";
const BLINKER: [&str; 9] = [
    "play",
    "--pattern",
    "blinker",
    "--width",
    "3",
    "--height",
    "3",
    "--steps",
    "1",
];

#[test]
fn each_student_sees_their_own_function_alone() {
    let lab = Lab::untouched();
    assert!(lab.coach(&["play"], "", 1).contains("nothing to play yet"));

    lab.write("neighbours/pseudocode.txt", NEIGHBOURS);
    let said = lab.coach(&BLINKER, "", 0);
    assert!(
        said.starts_with("Step : 0\n. . . |2 3 2\n* * * |1 2 1\n. . . |2 3 2\ngenerate"),
        "{said}"
    );
    assert!(said.contains("neighbours: your pseudocode"), "{said}");

    let lab = Lab::untouched();
    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    lab.write("draw-game/src/lib.rs", RIGHT_RUST_DRAWING);
    let said = lab.coach(&["play"], "", 0);
    assert_eq!(said.matches('*').count(), 5, "{said}");
    assert!(said.contains("draw-game: your Rust"), "{said}");
    assert!(
        lab.coach(&["play", "--pseudocode"], "", 0)
            .contains("draw-game: your pseudocode")
    );
}

#[test]
fn a_grow_in_rust_plays_on_neighbours_in_pseudocode() {
    let lab = Lab::untouched();
    lab.write("neighbours/pseudocode.txt", NEIGHBOURS);
    lab.write("grow/src/lib.rs", GROW);
    lab.coach(&["grow"], "", 0);
    let said = lab.coach(&BLINKER, "", 0);
    assert!(said.contains("Step : 1\n. * .\n. * .\n. * .\n"), "{said}");
}

#[test]
fn a_warning_that_is_the_bug_comes_first_and_style_comes_after_success() {
    let lab = Lab::untouched();
    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    let with = |lines: &str| RIGHT_RUST_DRAWING.replacen('{', &format!("{{\n{lines}\n"), 1);
    let mut said = Vec::new();
    for (lines, code) in [
        (
            "grid[0][0] == true; if grid.len() > 0 { return String::new(); }",
            1,
        ),
        ("todo!();", 1),
        ("loop { println!(\"encore\"); }", 1),
        ("let A = 1; let mut b = (2); dbg!(b);", 0),
    ] {
        lab.write("draw-game/src/lib.rs", &with(lines));
        said.push(lab.coach(&["draw-game"], "", code));
    }
    let first_advice = said[0].split("\n\n").nth(1).unwrap();
    assert!(
        first_advice.starts_with("This line compares"),
        "{}",
        said[0]
    );
    assert!(
        said[1].contains("line 2: the `todo!` is still there"),
        "{}",
        said[1]
    );
    assert!(said[2].contains("    encore\n"), "{}", said[2]);
    assert_eq!(
        said[3].matches("lib.rs, line 2: ").count(),
        2,
        "{}",
        said[3]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn watching_has_a_key_for_each_command() {
    let lab = Lab::untouched();
    let mut terminal = crate::terminal::Terminal::open(&lab, &["--watch"]);
    terminal.wait_for("q: quit");
    terminal.press("3", "> draw-game");
    terminal.press("h", "Hint 1 of");
    terminal.press(" ", "q: quit");

    lab.write("draw-game/pseudocode.txt", crate::STARS_AT_ONCE);
    terminal.wait_for("Row 3 is outside");
    terminal.wait_for("q: quit");
    let screen = terminal.screen();
    assert!(
        screen.contains("draw-game: a live cell is a star"),
        "{screen}"
    );
    assert!(screen.contains("\nincludes both bounds."), "{screen}");
    terminal.press("s", "e: to the error");
    terminal.press("q", "n: next exercise");

    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    terminal.wait_for("done");
    terminal.press("p", "Press a key to go back");
    assert!(terminal.screen().contains("Step : 0"));
    terminal.press(" ", "n: next exercise");
    terminal.press("n", "> grow");
    assert_eq!(terminal.quit(), Some(0));
}
