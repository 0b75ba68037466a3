//! Running `lab` without a terminal.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

pub const REFUSED: i32 = 1;
pub const WRONG_USAGE: i32 = 2;

/// In English, among the sample files.
pub fn lab(arguments: &[&str]) -> Command {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../patterns/samples");
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    command
        .args(arguments)
        .env("LIFE_LANG", "en")
        .current_dir(samples);
    command
}

/// The standard output of a command that succeeds.
#[track_caller]
pub fn said(arguments: &[&str]) -> String {
    let done = lab(arguments).assert().success();
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

/// The standard error of a command that exits with `code`.
#[track_caller]
pub fn complaint(arguments: &[&str], code: i32) -> String {
    let done = lab(arguments).assert().code(code);
    String::from_utf8(done.get_output().stderr.clone()).unwrap()
}

#[track_caller]
pub fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&said(&[arguments, &["--json"]].concat())).unwrap()
}

pub fn words(command: &str) -> Vec<&str> {
    command.split_whitespace().collect()
}

/// The file that a command writes with `--out`.
#[track_caller]
pub fn written(command: &str, name: &str) -> Vec<u8> {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join(name);
    let mut arguments = words(command);
    arguments.extend(["--out", path.to_str().unwrap()]);
    said(&arguments);
    fs::read(path).unwrap()
}
