//! What is left when grading is stopped.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use checks::{Exercise, Step};
use rustix::process::{Pid, Signal, kill_process};

use crate::fixtures::{Desk, right, stdout_of};
use crate::strace::{only_on, tampered};

const GRADE: &str = "grade class --out out --unconfined";
const SLEEPS: &str = "std::thread::sleep(std::time::Duration::from_millis(200));";
const RENAMES: &str = "/^rename";

fn hand_in(desk: &Desk, group: &str, code: &str) {
    let answer = right(Exercise::DrawGame, Step::Rust).replace("// BEGIN SOLUTION", code);
    desk.write(&format!("class/{group}/draw-game/src/lib.rs"), answer);
}

fn has_draft(desk: &Desk) -> bool {
    let mut entries = fs::read_dir(desk.path("out")).into_iter().flatten();
    entries.any(|entry| {
        entry
            .unwrap()
            .file_name()
            .to_string_lossy()
            .starts_with(".draft-")
    })
}

/// Results for the group `before`, which is then renamed, so that the next run judges nothing.
fn graded_once() -> Desk {
    let desk = Desk::new();
    hand_in(&desk, "before", "");
    hand_in(&desk, "other", "");
    desk.classroom(GRADE, 0);
    fs::rename(desk.path("class/before"), desk.path("class/renamed")).unwrap();
    desk
}

fn files_with_the_new_name(desk: &Desk) -> [bool; 3] {
    ["grades.csv", "grades.json", "report.html"]
        .map(|file| desk.read(&format!("out/{file}")).contains("renamed"))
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
        assert!(!has_draft(&desk));
        assert!(!desk.path("out/grades.json").exists());
    }
}

#[test]
fn what_was_judged_before_a_signal_is_kept() {
    let desk = Desk::new();
    hand_in(&desk, "quick", "");
    hand_in(&desk, "slow", SLEEPS);
    let mut tool = desk.command(GRADE).stderr(Stdio::null()).spawn().unwrap();
    while !desk.path("out/.cache.json").exists() {
        assert!(tool.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&tool), Signal::INT).unwrap();
    tool.wait().unwrap();

    // With nothing left to judge, it needs no compiler.
    fs::remove_dir_all(desk.path("class/slow")).unwrap();
    let mut again = desk.command(GRADE);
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
fn a_signal_during_the_commit_lets_it_finish() {
    let desk = graded_once();
    // The delay gives a handler that did not wait the time to do harm.
    let effect = "signal=TERM:delay_exit=50ms:when=4+";
    let Some(mut command) = tampered(&desk, GRADE, RENAMES, effect) else {
        return;
    };
    let status = command.output().unwrap().status;
    assert_eq!(status.signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(files_with_the_new_name(&desk), [true; 3]);
    assert!(!has_draft(&desk));
}

#[test]
fn the_earlier_files_come_back_after_a_kill_during_the_commit() {
    let desk = graded_once();
    // The kill comes just as the report is to be replaced, after the files that sort before it.
    let Some(command) = tampered(&desk, GRADE, "linkat", "signal=KILL") else {
        return;
    };
    only_on(command, &desk, "out/report.html").output().unwrap();
    assert!(has_draft(&desk));
    assert_eq!(files_with_the_new_name(&desk), [true, true, false]);

    drop(cli::Staging::new(&desk.path("out")).unwrap());
    assert!(!has_draft(&desk));
    assert_eq!(files_with_the_new_name(&desk), [false; 3]);
}
