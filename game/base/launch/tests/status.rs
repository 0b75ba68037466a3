//! Scripts read the exit status of `cargo coach` and the others, so the launcher must pass it on.

use std::process::{Command, Output};

fn launch(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_launch"))
        .args(arguments)
        .output()
        .unwrap()
}

#[test]
fn a_build_that_fails_gives_the_words_and_the_status_of_cargo() {
    let output = launch(&["tool", ".", "no-such-tool"]);
    assert_eq!(output.status.code(), Some(101));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no-such-tool"));
}

#[test]
fn a_tool_gets_its_arguments_and_gives_its_status() {
    // The launcher stands in for a tool, since it is the only one that is sure to be built.
    let itself = ["tool", ".", "launch"];
    assert_eq!(launch(&itself).status.code(), Some(1));
    let output = launch(&[&itself[..], &["cargo", ".", "pkgid", "launch"]].concat());
    assert!(String::from_utf8_lossy(&output.stdout).contains("base/launch"));
}

#[test]
fn the_first_workspace_that_fails_ends_the_command() {
    let output = launch(&["cargo", ".,absent,.", "pkgid", "launch"]);
    assert_eq!(output.status.code(), Some(101));
    assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), 1);
}
