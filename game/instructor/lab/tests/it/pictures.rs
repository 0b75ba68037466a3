//! The pictures of `run`, `fire` and `shell`.

use std::collections::BTreeSet;
use std::io::Cursor;

use crate::program::{REFUSED, complaint, words, written};

/// Of a Life pattern's picture.
const ALIVE: u8 = 1;
const LINE: u8 = 2;

/// The rows of the PNG that a command writes.
fn pixels(command: &str) -> Vec<Vec<u8>> {
    let file = written(command, "a.png");
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    pixels.chunks(width).map(<[u8]>::to_vec).collect()
}

/// Of the GIF that a command writes.
fn frames(command: &str) -> Vec<gif::Frame<'static>> {
    let file = written(command, "a.gif");
    let decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
    decoder.into_iter().map(Result::unwrap).collect()
}

/// How many stretches of this colour a row has.
fn stretches(row: &[u8], colour: u8) -> usize {
    let stretches = row.chunk_by(|one, next| one == next);
    stretches.filter(|stretch| stretch[0] == colour).count()
}

#[test]
fn a_png_shows_the_cells() {
    const CELLS_ACROSS: usize = 7;
    let rows = pixels("run glider --steps 0");
    let scale = rows.len() / CELLS_ACROSS;
    let row = |y: usize| -> String {
        let corners = rows[y * scale].iter().step_by(scale);
        corners
            .map(|&colour| ['.', '*'][usize::from(colour)])
            .collect()
    };
    assert_eq!(row(2), "...*...");
    assert_eq!(row(3), "....*..");
    assert_eq!(row(4), "..***..");
}

#[test]
fn a_picture_is_as_large_as_it_is_asked_to_be_and_no_larger() {
    for (command, side) in [
        ("run glider --steps 0 --pixels 700", 700),
        ("run glider --steps 0 --pixels 700 --grid", 694),
        ("fire --size 300x10 --pixels 100", 100),
        ("shell --rows 13 --pixels 1000", 1000),
    ] {
        assert_eq!(pixels(command)[0].len(), side, "{command}");
    }
    for command in [
        "acorn --steps 9000",
        "glider --steps 63 --strip",
        "glider --steps 0 --strip",
    ] {
        for most in [100, 333, 2000] {
            let rows = pixels(&format!("run {command} --pixels {most}"));
            assert!(rows.len().max(rows[0].len()) <= most, "{command}, {most}");
            assert!(rows.concat().contains(&ALIVE), "{command}, {most}");
        }
    }
}

#[test]
fn a_grid_has_a_line_on_each_side_of_every_cell() {
    let rows = pixels("run line-of-ten --steps 0 --grid");
    let middle = &rows[rows.len() / 2];
    assert_eq!(stretches(middle, ALIVE), 10);
    assert_eq!(stretches(middle, LINE), 15);
}

#[test]
fn a_strip_has_a_panel_for_each_generation() {
    let rows = pixels("run blinker --steps 4 --strip");
    let fullest = |colour| rows.iter().map(|row| stretches(row, colour)).max();
    // Through the middle: three cells, then one, and so on.
    assert_eq!(fullest(ALIVE), Some(3 + 1 + 3 + 1 + 3));
    assert_eq!(fullest(LINE), Some(2 * 5));
    let rows = pixels("run blinker --steps 40 --every 20");
    assert_eq!(
        rows.iter().map(|row| stretches(row, LINE)).max(),
        Some(2 * 3)
    );
}

#[test]
fn a_gif_has_a_frame_for_each_step_up_to_its_limit() {
    assert_eq!(frames("run blinker --steps 2").len(), 3);
    assert_eq!(frames("run glider --steps 1000000 --pixels 100").len(), 201);
    assert_eq!(frames("shell --rows 4").len(), 4);
    assert_eq!(frames("fire --size 3x3 --humidity 100").len(), 2);
}

#[test]
fn a_fires_film_ends_on_its_picture() {
    let command = "fire --size 30x20 --density 0.9 --seed 1 --pixels 100";
    let last = frames(command).pop().unwrap();
    assert!(last.buffer == pixels(command).concat());
}

#[test]
fn a_gif_goes_at_the_speed_asked_for() {
    assert_eq!(frames("run blinker --steps 1 --fps 2")[0].delay, 50);
    assert_eq!(frames("shell --rows 2 --fps 50")[0].delay, 2);
}

#[test]
fn a_gif_shows_every_phase_however_long_the_run() {
    let phases = |command: &str| {
        let mut frames = frames(&format!("run {command} --pixels 100"));
        // The last one ends the run, whatever the stride.
        frames.pop();
        BTreeSet::from_iter(frames.into_iter().map(|frame| frame.buffer)).len()
    };
    for steps in [400, 600, 6000, 1_200_000] {
        assert_eq!(phases(&format!("blinker --steps {steps}")), 2, "{steps}");
        assert_eq!(
            phases(&format!("pentadecathlon --steps {steps}")),
            15,
            "{steps}"
        );
    }
    // Round a torus of this side, a glider's period is 28, and the first stride is 7.
    assert!(phases("glider --rule B3/S23:T7,7 --steps 1400") >= 4);
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    for (command, advice) in [
        ("run glider --steps 1 --grid", ".png or .gif"),
        ("fire --pixels 300 --json", ".png or .gif"),
        ("shell --fps 3 --json", "ends with .gif"),
        ("run glider --steps 1 --strip", "ends with .png"),
    ] {
        let message = complaint(&words(command), REFUSED);
        assert!(message.contains(advice), "{command}: {message}");
    }
}
