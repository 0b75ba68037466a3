//! `fire` and `shell` without a screen, and the pictures of all three commands.

use std::fs;
use std::io::Cursor;

use crate::commands::{json, said};

/// The file that a command writes with `--out`.
fn written(arguments: &str, name: &str) -> Vec<u8> {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join(name);
    said(&arguments.split(' ').chain(["--out", path.to_str().unwrap()]).collect::<Vec<_>>(), 0);
    fs::read(path).unwrap()
}

fn gif_frames(bytes: &[u8]) -> Vec<Vec<u8>> {
    gif::DecodeOptions::new()
        .read_info(bytes)
        .unwrap()
        .into_iter()
        .map(|frame| frame.unwrap().buffer.into_owned())
        .collect()
}

#[test]
fn rule_30_has_its_known_centre_column() {
    assert_eq!(json(&["shell", "--rows", "32"])["centre"], "11011100110001011001001110101110");
    assert_eq!(written("shell --rows 3", "a.cells"), b"!Name: rule 30\n..O..\n.OOO.\nOO..O\n");
}

#[test]
fn a_rule_that_flips_the_background_shows_no_edge() {
    assert_eq!(written("shell --rule 1 --rows 3", "a.cells"), b"!Name: rule 1\n..O..\nO...O\n..O..\n");
}

#[test]
fn the_same_seed_gives_the_same_result() {
    for command in ["fire --size 30x20 --wind-from so --wind-speed 4,5", "shell --random --rows 9"] {
        let [one, same, other] = [1, 1, 2].map(|seed| written(&format!("{command} --seed {seed}"), "a.png"));
        assert!(one == same && one != other, "{command}");
    }
    let wet = json(&["fire", "--size", "5x3", "--density", "1", "--humidity", "100"]);
    assert_eq!(wet, serde_json::json!({ "trees": 15, "burnt": 1, "steps": 1 }));
}

#[test]
fn a_png_shows_the_cells() {
    let mut reader = png::Decoder::new(Cursor::new(written("run glider --steps 0", "a.png"))).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let side = reader.next_frame(&mut pixels).unwrap().width as usize;
    let cell = |x: usize, y: usize| ['.', '*'][usize::from(pixels[(y * side + x) * side / 7])];
    assert_eq!([2, 3, 4].map(|y| (0..7).map(|x| cell(x, y)).collect::<String>()), ["...*...", "....*..", "..***.."]);
}

#[test]
fn a_gif_has_a_frame_for_each_step_up_to_its_limit() {
    let blinker = gif_frames(&written("run blinker --steps 2", "a.gif"));
    assert!(blinker.len() == 3 && blinker[0] == blinker[2] && blinker[0] != blinker[1]);
    assert_eq!(gif_frames(&written("run block --steps 1000000", "a.gif")).len(), 201);
    assert_eq!(gif_frames(&written("shell --rows 4", "a.gif")).len(), 4);
    assert_eq!(gif_frames(&written("fire --size 3x3 --humidity 100", "a.gif")).len(), 2);
}

#[test]
fn without_a_terminal_it_says_what_to_run_and_bad_values_are_refused() {
    for (arguments, code, advice) in [
        (&["glider"][..], 1, "lab run glider"),
        (&["fire"], 1, "lab fire --json"),
        (&["shell", "--lang", "fr"], 1, "essayez"),
        (&["fire", "--size", "0x9"], 2, "such as 120x80"),
        (&["fire", "--density", "NaN"], 2, "from 0 to 1"),
        (&["shell", "--rule", "256"], 2, "from 0 to 255"),
        (&["shell", "--out", "absent/a.png"], 1, "not found"),
    ] {
        assert!(said(arguments, code).contains(advice), "{arguments:?}");
    }
}
