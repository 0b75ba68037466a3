//! A group's own game.

use crate::fixtures::{Desk, sample};

#[test]
fn the_groups_functions_play_and_the_reference_stands_in() {
    let desk = Desk::new();
    desk.write("class/G1/generate-grid/src/lib.rs", "pub fn");
    desk.write(
        "class/G1/draw.rs",
        sample("draw-game/wrong/dot-for-dead.rs"),
    );
    desk.write(
        "class/G1/count.rs",
        sample("neighbours/wrong/constant-zero.rs"),
    );
    desk.write("class/G2/lib.rs", sample("grow/wrong/endless-recursion.rs"));
    let said = desk.classroom("play class", 1);
    assert!(said.contains("--name"), "{said}");

    let shown = desk.classroom(
        "play class --name g1 --steps 1 --framerate 0 --width 3 --height 1 --counts --unconfined",
        0,
    );
    assert!(shown.contains("Step : 1\n. . . |0 0 0\n"), "{shown}");
    let stand_ins = "generate-grid does not compile: the reference stands in\n\
                     grow is missing: the reference stands in";
    assert!(shown.contains(stand_ins), "{shown}");

    let said = desk.classroom("play class/G2 --unconfined", 1);
    assert!(said.contains("grow stops the game"), "{said}");
}
