//! What is left when grading is stopped.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use checks::{Exercise, Step};
use rustix::process::{Pid, Signal, kill_process};

use crate::fixtures::{Desk, right, stdout_of};

const GRADE: &str = "grade class --out out --unconfined";
const SLEEPS: &str = "std::thread::sleep(std::time::Duration::from_millis(200));";

/// The tool, with its verdicts in `references/target`.
fn grading(desk: &Desk) -> Command {
    let mut command = desk.command(GRADE);
    command.env_remove("CARGO_TARGET_DIR");
    command
}

fn hand_in(desk: &Desk, group: &str, code: &str) {
    let answer = right(Exercise::DrawGame, Step::Rust).replace("// BEGIN SOLUTION", code);
    desk.write(&format!("class/{group}/draw-game/src/lib.rs"), answer);
}

#[test]
fn a_signal_while_judging_leaves_no_temporary_file() {
    for signal in [Signal::INT, Signal::TERM] {
        let desk = Desk::new();
        hand_in(
            &desk,
            "slow",
            "std::thread::sleep(std::time::Duration::from_secs(1));",
        );
        fs::create_dir(desk.path("tmp")).unwrap();
        let mut command = desk.command(GRADE);
        command.env("TMPDIR", desk.path("tmp"));
        let mut tool = command.stderr(Stdio::null()).spawn().unwrap();
        let scratch = || walkdir::WalkDir::new(desk.path("")).into_iter().flatten();
        while !scratch().any(|entry| entry.file_name() == "libdraw_game.rlib") {
            assert!(tool.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_millis(5));
        }
        kill_process(Pid::from_child(&tool), signal).unwrap();
        assert_eq!(tool.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
        assert!(!desk.path("out/grades.json").exists());
    }
}

#[test]
fn what_was_judged_before_a_signal_is_kept() {
    let desk = Desk::new();
    hand_in(&desk, "quick", "");
    hand_in(&desk, "slow", SLEEPS);
    let mut tool = grading(&desk).stderr(Stdio::null()).spawn().unwrap();
    let verdicts = || {
        walkdir::WalkDir::new(desk.path("references/target"))
            .into_iter()
            .flatten()
    };
    while !verdicts().any(|file| file.path().extension() == Some("json".as_ref())) {
        assert!(tool.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&tool), Signal::INT).unwrap();
    tool.wait().unwrap();

    // With nothing left to judge, it needs no compiler.
    fs::remove_dir_all(desk.path("class/slow")).unwrap();
    let mut again = grading(&desk);
    stdout_of(
        again
            .env("CARGO", "absent")
            .env("RUSTC", "absent")
            .env("PATH", ""),
    );
    assert!(desk.read("out/feedback/quick.txt").contains("3 / 3"));
}

#[test]
#[ignore = "waits for the time that one answer may take"]
fn an_answer_that_sleeps_at_each_call_is_stopped_and_not_accused() {
    let desk = Desk::new();
    hand_in(&desk, "Groupe 1", SLEEPS);
    let step = desk.grade("class")[0]["exercises"]["draw-game"]["rust"].take();
    assert_eq!(step["status"], "failed");
    assert!(step["reason"].as_str().unwrap().contains("only proposed"));
    assert!(
        desk.read("out/feedback/Groupe 1.txt")
            .contains("Does it sleep")
    );
}

#[test]
fn a_run_that_is_cut_short_leaves_no_old_mark_beside_a_new_one() {
    let desk = Desk::new();
    hand_in(&desk, "before", "");
    hand_in(&desk, "other", "");
    desk.grade("class");
    fs::rename(desk.path("class/before"), desk.path("class/renamed")).unwrap();
    // The writing stops at this file, after the feedback of `other`.
    desk.write("out/feedback/renamed.txt/in the way", "");
    let said = desk.refusal("class --out out --unconfined");
    assert!(said.contains("renamed.txt"), "{said}");
    for file in [
        "grades.csv",
        "grades.json",
        "report.html",
        "feedback/before.txt",
    ] {
        assert!(!desk.path("out").join(file).exists(), "{file}");
    }

    fs::remove_dir_all(desk.path("out/feedback/renamed.txt")).unwrap();
    assert_eq!(desk.grade("class")[1]["name"], "renamed");
    assert!(!desk.path("out/kept").exists());
}
