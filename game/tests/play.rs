//! The game as its users run it. Nothing here depends on how a right answer is written.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use assert_cmd::assert::Assert;

fn command(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_game"));
    command
        .args(flags.split_whitespace())
        .env("LIFE_LANG", "en");
    command
}

fn run(flags: &str, input: &str) -> Assert {
    assert_cmd::Command::from_std(command(flags))
        .write_stdin(input)
        .timeout(Duration::from_secs(10))
        .assert()
}

/// The text after each `Step : N` line, checking that the steps count up from 0.
fn frames(flags: &str, input: &str) -> Vec<String> {
    let played = run(flags, input);
    let output = played.get_output();
    assert!(
        output.status.success(),
        "the game stopped: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let text = String::from_utf8_lossy(&output.stdout);
    let mut frames = Vec::new();
    for (step, numbered) in text.split("Step : ").skip(1).enumerate() {
        let frame = numbered
            .strip_prefix(&format!("{step}\n"))
            .expect("the next step");
        frames.push(frame.to_owned());
    }
    frames
}

/// A row as `--counts` shows it: its cells, then how many neighbours of each are alive.
struct Row<'a> {
    cells: &'a str,
    counts: Vec<usize>,
}

impl Row<'_> {
    /// Each cell is drawn two characters wide.
    fn is_alive(&self, x: usize) -> bool {
        &self.cells[2 * x..=2 * x] == "*"
    }
}

fn rows(frame: &str, height: usize) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for line in frame.lines().take(height) {
        let (cells, counts) = line.split_once(" |").expect("counts beside the cells");
        let counts = counts
            .split(' ')
            .map(|count| count.parse().unwrap())
            .collect();
        rows.push(Row { cells, counts });
    }
    rows
}

/// The cells of a frame, between bars so that the dead ones at the edges show.
fn picture(frame: &str, height: usize) -> String {
    let mut picture = String::new();
    for row in rows(frame, height) {
        picture += &format!("|{}|\n", row.cells);
    }
    picture
}

/// The 20 rows that the game starts from with this seed.
fn first_grid(seed: u64) -> String {
    let frames = frames(&format!("--steps 0 --seed {seed}"), "");
    frames[0].lines().take(20).collect()
}

#[test]
fn steps_draws_from_zero_to_n() {
    assert_eq!(frames("--steps 0", "").len(), 1);
    assert_eq!(frames("--steps 3 --framerate 0", "").len(), 4);
}

#[test]
fn the_grid_is_20_by_20_unless_a_flag_says_otherwise() {
    for (flags, width, height) in [
        ("", 20, 20),
        ("--width 7 --height 3", 7, 3),
        ("--width 1 --height 1", 1, 1),
    ] {
        let frame = &frames(&format!("--steps 0 --counts {flags}"), "")[0];
        let widths: Vec<usize> = rows(frame, height)
            .iter()
            .map(|row| row.counts.len())
            .collect();
        assert_eq!(widths, vec![width; height]);
    }
}

#[test]
fn a_seed_chooses_the_grid() {
    assert_eq!(first_grid(7), first_grid(7));
    assert_ne!(first_grid(7), first_grid(8));
}

#[test]
fn each_frame_follows_from_the_counts_of_the_one_before() {
    let frames = frames(
        "--steps 3 --framerate 0 --counts --seed 1 --width 9 --height 6",
        "",
    );
    for pair in frames.windows(2) {
        let rows_before = rows(&pair[0], 6);
        let rows_after = rows(&pair[1], 6);
        for (before, after) in rows_before.iter().zip(&rows_after) {
            for (x, &count) in before.counts.iter().enumerate() {
                let was_alive = before.is_alive(x);
                let should_live = count == 3 || (was_alive && count == 2);
                assert_eq!(after.is_alive(x), should_live, "{pair:#?}");
            }
        }
    }
}

#[test]
fn pause_takes_one_step_for_each_enter() {
    // Step 0, and one more for each of the two line endings.
    assert_eq!(frames("--pause", "\n\r\n").len(), 3);
}

#[test]
fn a_pattern_is_centred_and_run_by_the_four_functions() {
    let frames = frames(
        "--pattern - --width 5 --height 3 --steps 1 --framerate 0 --counts",
        "3o!",
    );
    let pictures = [picture(&frames[0], 3), picture(&frames[1], 3)];
    insta::assert_snapshot!("blinker", pictures.join("\n"));
}

#[test]
fn a_pattern_that_cannot_be_played_says_what_it_needs() {
    for (flags, advice) in [
        ("--pattern gosper-gun", "--width 36 --height 20"),
        ("--pattern gilder", "Did you mean glider?"),
    ] {
        let refused = run(flags, "").code(1);
        let said = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(said.contains(advice), "{flags}: {said}");
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut game = command("--framerate 0")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let output = BufReader::new(game.stdout.take().unwrap());
    // On a thread, so that a game stuck in an answer is not waited for.
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let has_reached_step_2 = output
            .lines()
            .map_while(Result::ok)
            .any(|line| line.ends_with("Step : 2"));
        // The reader has been dropped, so the pipe is now closed.
        sender.send(has_reached_step_2)
    });
    let has_played = receiver.recv_timeout(Duration::from_secs(10)) == Ok(true);
    if !has_played {
        game.kill().unwrap();
    }
    let status = game.wait().unwrap();
    assert!(has_played);
    assert!(status.success(), "{status}");
}

#[test]
fn a_bad_size_is_refused() {
    let mut refusals = Vec::new();
    for flags in [
        "--width 0",
        "--height 99999999999999999999",
        "--width ten",
        "--height -3",
    ] {
        let refused = run(flags, "").code(2).stdout("");
        let said = String::from_utf8_lossy(&refused.get_output().stderr);
        let first_line = said.lines().next().unwrap();
        refusals.push(first_line.to_owned());
    }
    insta::assert_snapshot!("refusals", refusals.join("\n"));
}

#[test]
fn flags_are_explained_in_french_too() {
    let mut screens = Vec::new();
    for flags in ["--help", "--width 0", "--widht 3", "--seed"] {
        let output = command(flags).env("LIFE_LANG", "fr").output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        screens.push(said.replace("game.exe", "game"));
    }
    insta::assert_snapshot!("french", screens.join("\n"));
}
