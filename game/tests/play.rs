//! The game as its users run it. Nothing here depends on how a right answer is written.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use assert_cmd::assert::Assert;

fn command(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_game"));
    command.args(flags.split_whitespace()).env("LIFE_LANG", "en");
    command
}

fn run(flags: &str, input: &str) -> Assert {
    assert_cmd::Command::from_std(command(flags)).write_stdin(input).timeout(Duration::from_secs(10)).assert()
}

/// The text after each `Step : N` line, checking that the steps count up from 0.
fn frames(flags: &str, input: &str) -> Vec<String> {
    let played = run(flags, input);
    let output = played.get_output();
    assert!(output.status.success(), "the game stopped: {}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8_lossy(&output.stdout);
    let frames = text.split("Step : ").skip(1).enumerate();
    frames.map(|(step, frame)| frame.strip_prefix(&format!("{step}\n")).expect("the next step").to_owned()).collect()
}

/// With `--counts`, the cells and the counts of each row.
fn rows(frame: &str, height: usize) -> Vec<(&str, Vec<usize>)> {
    let rows = frame.lines().take(height).map(|line| line.split_once(" |").expect("counts beside the cells"));
    rows.map(|(cells, counts)| (cells, counts.split(' ').map(|count| count.parse().unwrap()).collect())).collect()
}

#[test]
fn steps_draws_from_zero_to_n() {
    assert_eq!(frames("--steps 0", "").len(), 1);
    assert_eq!(frames("--steps 3 --framerate 0", "").len(), 4);
}

#[test]
fn the_grid_is_20_by_20_unless_a_flag_says_otherwise() {
    for (flags, width, height) in [("", 20, 20), ("--width 7 --height 3", 7, 3), ("--width 1 --height 1", 1, 1)] {
        let frame = &frames(&format!("--steps 0 --counts {flags}"), "")[0];
        let widths: Vec<usize> = rows(frame, height).iter().map(|(_, counts)| counts.len()).collect();
        assert_eq!(widths, vec![width; height]);
    }
}

#[test]
fn a_seed_chooses_the_grid() {
    let first = |seed: u64| frames(&format!("--steps 0 --seed {seed}"), "")[0].lines().take(20).collect::<String>();
    assert_eq!(first(7), first(7));
    assert_ne!(first(7), first(8));
}

#[test]
fn each_frame_follows_from_the_counts_of_the_one_before() {
    let frames = frames("--steps 3 --framerate 0 --counts --seed 1 --width 9 --height 6", "");
    for pair in frames.windows(2) {
        for ((before, counts), (after, _)) in rows(&pair[0], 6).iter().zip(rows(&pair[1], 6)) {
            for (x, count) in counts.iter().enumerate() {
                let fate = (&before[2 * x..=2 * x], count);
                assert_eq!(&after[2 * x..=2 * x] == "*", matches!(fate, ("*", 2) | (_, 3)), "{pair:#?}");
            }
        }
    }
}

#[test]
fn pause_takes_one_step_for_each_enter() {
    assert_eq!(frames("--pause", "\n\r\n").len(), 3);
}

#[test]
fn a_pattern_is_centred_and_run_by_the_four_functions() {
    let frames = frames("--pattern - --width 5 --height 3 --steps 1 --framerate 0 --counts", "3o!");
    let pictures =
        [0, 1].map(|step| rows(&frames[step], 3).iter().map(|(cells, _)| format!("|{cells}|\n")).collect::<String>());
    insta::assert_snapshot!("blinker", pictures.join("\n"));
}

#[test]
fn a_pattern_that_cannot_be_played_says_what_it_needs() {
    for (flags, advice) in
        [("--pattern gosper-gun", "--width 36 --height 20"), ("--pattern gilder", "Did you mean glider?")]
    {
        let refused = run(flags, "").code(1);
        assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains(advice), "{flags}");
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut game = command("--framerate 0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let output = BufReader::new(game.stdout.take().unwrap());
    // On a thread, so that a game stuck in an answer is not waited for.
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        sender.send(output.lines().map_while(Result::ok).any(|line| line.ends_with("Step : 2")))
    });
    let has_played = receiver.recv_timeout(Duration::from_secs(10)) == Ok(true);
    if !has_played {
        game.kill().unwrap();
    }
    assert!(game.wait().unwrap().success() && has_played);
}

#[test]
fn a_bad_size_is_refused() {
    let refusals = ["--width 0", "--height 99999999999999999999", "--width ten", "--height -3"].map(|flags| {
        let refused = run(flags, "").code(2).stdout("");
        String::from_utf8_lossy(&refused.get_output().stderr).lines().next().unwrap().to_owned()
    });
    insta::assert_snapshot!("refusals", refusals.join("\n"));
}

#[test]
fn flags_are_explained_in_french_too() {
    let said = |flags| {
        let output = command(flags).env("LIFE_LANG", "fr").output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap().replace("game.exe", "game")
    };
    insta::assert_snapshot!("french", ["--help", "--width 0", "--widht 3", "--seed"].map(said).join("\n"));
}
