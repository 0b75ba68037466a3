//! Patterns that a release saved, and what its commands answered. They are in `tests/stored`, under its commit.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::program::{lab, words};

#[test]
fn the_patterns_of_a_release_open_and_its_seeds_and_keys_hold() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/c6046c3");
    let answers = fs::read_to_string(folder.join("answers.tsv")).unwrap();
    assert_ne!(answers, "");
    for line in answers.lines() {
        let (command, then) = line.split_once('\t').unwrap();
        let done = lab(&words(command)).current_dir(&folder).assert().success();
        let now: Value = serde_json::from_slice(&done.get_output().stdout).unwrap();
        for (key, value) in then.parse::<Value>().unwrap().as_object().unwrap() {
            assert_eq!(now.get(key), Some(value), "{command}: {key}");
        }
    }
}
