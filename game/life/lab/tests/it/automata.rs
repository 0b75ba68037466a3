//! `fire` and `shell` without a screen, and the pictures of all three commands.

use std::fs;
use std::io::Cursor;

use crate::program::{REFUSED, WRONG_USAGE, complaint, json, said, words};

/// The file that a command writes with `--out`.
fn written(command: &str, name: &str) -> Vec<u8> {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join(name);
    let mut arguments = words(command);
    arguments.extend(["--out", path.to_str().unwrap()]);
    said(&arguments);
    fs::read(path).unwrap()
}

/// The pixels of each frame of the GIF that a command writes.
fn frames(command: &str) -> Vec<Vec<u8>> {
    let file = written(command, "a.gif");
    let decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
    decoder
        .into_iter()
        .map(|frame| frame.unwrap().buffer.into_owned())
        .collect()
}

#[test]
fn rule_30_has_its_known_centre_column() {
    assert_eq!(
        json(&["shell", "--rows", "32"])["centre"],
        "11011100110001011001001110101110"
    );
    assert_eq!(
        written("shell --rows 3", "a.cells"),
        b"!Name: rule 30\n..O..\n.OOO.\nOO..O\n"
    );
}

#[test]
fn a_rule_that_flips_the_background_shows_no_edge() {
    assert_eq!(
        written("shell --rule 1 --rows 3", "a.cells"),
        b"!Name: rule 1\n..O..\nO...O\n..O..\n"
    );
}

#[test]
fn the_same_seed_gives_the_same_result() {
    for command in [
        "fire --size 30x20 --wind-from so --wind-speed 4,5",
        "shell --random --rows 9",
    ] {
        let picture = |seed| written(&format!("{command} --seed {seed}"), "a.png");
        let first = picture(1);
        assert!(picture(1) == first, "{command}");
        assert!(picture(2) != first, "{command}");
    }
}

#[test]
fn in_a_soaked_forest_only_the_first_tree_burns() {
    assert_eq!(
        json(&words("fire --size 5x3 --density 1 --humidity 100")),
        serde_json::json!({ "trees": 15, "burnt": 1, "steps": 1 })
    );
}

#[test]
fn a_png_shows_the_cells() {
    const CELLS_ACROSS: usize = 7;
    let file = written("run glider --steps 0", "a.png");
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let side = reader.next_frame(&mut pixels).unwrap().width as usize;
    let scale = side / CELLS_ACROSS;
    let row = |y: usize| -> String {
        let corners = pixels[y * scale * side..][..side].iter().step_by(scale);
        corners
            .map(|&colour| ['.', '*'][usize::from(colour)])
            .collect()
    };
    assert_eq!(row(2), "...*...");
    assert_eq!(row(3), "....*..");
    assert_eq!(row(4), "..***..");
}

#[test]
fn a_gif_has_a_frame_for_each_step_up_to_its_limit() {
    let blinker = frames("run blinker --steps 2");
    assert_eq!(blinker.len(), 3);
    assert!(blinker[0] == blinker[2]);
    assert!(blinker[0] != blinker[1]);
    assert_eq!(frames("run block --steps 1000000").len(), 201);
    assert_eq!(frames("shell --rows 4").len(), 4);
    assert_eq!(frames("fire --size 3x3 --humidity 100").len(), 2);
}

#[test]
fn without_a_terminal_it_says_what_to_run_and_bad_values_are_refused() {
    for (command, code, advice) in [
        ("glider", REFUSED, "lab run glider"),
        ("fire", REFUSED, "lab fire --json"),
        ("shell --lang fr", REFUSED, "essayez"),
        ("fire --size 0x9", WRONG_USAGE, "such as 120x80"),
        ("fire --density NaN", WRONG_USAGE, "from 0 to 1"),
        ("shell --rule 256", WRONG_USAGE, "from 0 to 255"),
        ("shell --out absent/a.png", REFUSED, "not found"),
    ] {
        let message = complaint(&words(command), code);
        assert!(message.contains(advice), "{command}: {message}");
    }
}
