//! The explorer and the automata, through a real pseudo-terminal.

use std::time::Duration;
use std::{fs, thread};

use rustix::process::Signal;
use vt100::Color;

use crate::terminal::{COLUMNS, ROWS, Terminal};

const CTRL_C: &str = "\x03";
const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
/// The left button goes down in column 11 of row 5, is dragged to column 19, and is let go.
const DRAW_THREE_CELLS: &str = "\x1b[<0;11;5M\x1b[<32;19;5M\x1b[<0;19;5m";
/// A click of the right button where that began.
const ERASE_THE_FIRST: &str = "\x1b[<2;11;5M\x1b[<2;11;5m";

#[test]
fn a_drawing_is_stepped_taken_back_and_never_lost() {
    let mut terminal = Terminal::open(&[]);
    terminal.press(DRAW_THREE_CELLS, "population 3");
    terminal.press("w", "Oscillates with period 2.");
    terminal.press("v", "3+");
    terminal.wait_for("1<█ 2=█");
    terminal.press("vn", "Generation 1 | population 3");
    terminal.press("b", "Generation 0");
    terminal.press(ERASE_THE_FIRST, "population 2");
    terminal.press("w", "Dies out at generation 1.");
    terminal.press("u", "population 3");
    terminal.press(CTRL_C, "not saved. Quit anyway?");
    terminal.press("nsmine\r", "Saved mine.rle");
    terminal.press("csmine.rle\r", "exists. Replace it?");
    terminal.press("ngmine.rle\r", "population 3");
    let saved = fs::read_to_string(terminal.folder().join("mine.rle")).unwrap();
    assert!(saved.ends_with("\n3o!\n"));
    terminal.ends_as_it_was_after("q");
}

#[test]
fn a_pattern_is_picked_turned_and_stamped_under_other_rules_and_edges() {
    let mut terminal = Terminal::open(&[]);
    terminal.press("pg\rt\rw", "moves 1 left and 1 down every 4");
    terminal.press("rB0/S\r", "is not supported");
    terminal.press("\x15highlife\r", "B36/S23, plane");
    terminal.press("e", "dead edges");
    terminal.press("e", "edges wrap");
    terminal.ends_as_it_was_after(&CTRL_C.repeat(2));
}

#[test]
fn it_leaps_zooms_out_and_survives_any_size() {
    let mut terminal = Terminal::open(&["gosper-gun"]);
    terminal.press(&"+".repeat(42), "2^40");
    terminal.press(" ", "▶");
    terminal.wait_until_gone("Generation 0 ");
    terminal.press(" f", "zoom 1:");
    for (columns, rows) in [(1, 1), (2, 40), (300, 2), (7, 5), (0, 0)] {
        terminal.resize(columns, rows);
        for keys in [
            "vf",
            "p",
            "\r",
            "oooa",
            "iiiiiiiiv",
            "hjx",
            "r",
            "\r",
            "\t",
            "?",
            "?",
            "z",
            "z",
        ] {
            terminal.send(keys);
            thread::sleep(Duration::from_millis(15));
        }
    }
    terminal.resize(COLUMNS, ROWS);
    terminal.press("c", "population 0");
    terminal.signal(Signal::TERM);
    terminal.ends_as_it_was_after("");
}

#[test]
fn every_signal_that_ends_it_gives_the_terminal_back() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
        for arguments in [["glider"], ["fire"]] {
            let mut terminal = Terminal::open(&arguments);
            terminal.signal(signal);
            terminal.ends_as_it_was_after("");
        }
    }
}

#[test]
fn the_fires_status_fits_in_french() {
    Terminal::open(&[
        "fire",
        "--lang",
        "fr",
        "--wind-speed",
        "20",
        "--humidity",
        "100",
    ])
    .wait_for("densité 70 %");
}

#[test]
fn the_fire_and_the_shell_are_changed_while_they_run() {
    let mut fire = Terminal::open(&["fire"]);
    fire.press(
        &format!("{RIGHT}{UP}HD"),
        "wind NW ↘ 2 m/s | humidity 5% | density 72%",
    );
    fire.ends_as_it_was_after(CTRL_C);
    let mut shell = Terminal::open(&["shell"]);
    shell.press(UP, "Rule 40");
    shell.ends_as_it_was_after("q");
}

#[test]
fn colours_are_rgb_only_where_the_terminal_says_that_it_has_them() {
    let colour_of_a_tree = |variables| {
        let fire = Terminal::open_with(&["fire", "--density", "1", "--humidity", "100"], variables);
        fire.screen().cell(0, 0).unwrap().fgcolor()
    };
    assert_eq!(
        colour_of_a_tree(&[("COLORTERM", "truecolor")]),
        Color::Rgb(46, 125, 60)
    );
    assert_eq!(colour_of_a_tree(&[]), Color::Idx(22));
}
