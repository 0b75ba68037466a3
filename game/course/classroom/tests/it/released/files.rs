//! The tools of a release save their files, and today's tools open them.

use std::path::Path;

use serde_json::Value;

use super::{Release, cargo_in};
use crate::fixtures::{Desk, kit_folder, stdout_of};

/// `today` has every key of `then`, with the same value. It may have more keys.
#[track_caller]
fn assert_holds(today: &Value, then: &Value, place: &str) {
    match (today, then) {
        (Value::Object(today), Value::Object(then)) => {
            for (key, value) in then {
                assert!(today.contains_key(key), "{place} has lost {key}");
                assert_holds(&today[key], value, &format!("{place}.{key}"));
            }
        }
        (Value::Array(today), Value::Array(then)) => {
            assert_eq!(today.len(), then.len(), "{place}");
            for (index, (today, then)) in today.iter().zip(then).enumerate() {
                assert_holds(today, then, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(today, then, "{place}"),
    }
}

#[test]
#[ignore = "builds each release"]
fn the_patterns_that_a_release_saved_open_and_its_json_has_not_changed() {
    for release in Release::all() {
        let desk = Desk::new();
        let mut commands = vec![
            "identify die-hard --json".to_owned(),
            "fire --size 20x20 --seed 1 --json".to_owned(),
            "shell --random --rows 9 --seed 1 --json".to_owned(),
        ];
        for file in ["acorn.rle", "acorn.cells", "acorn.mc"] {
            let save = format!("run acorn --steps 300 --out {file}");
            lab(release.folder(), &desk, &save);
            commands.push(format!("run {file} --steps 100 --json"));
        }
        // Each release in turn, since they build to the same place.
        let answers = |workspace: &Path| -> Value {
            let answer =
                |command: &String| lab(workspace, &desk, command).parse::<Value>().unwrap();
            commands.iter().map(answer).collect()
        };
        let then = answers(release.folder());
        assert_holds(&answers(&kit_folder()), &then, "lab");
    }
}

/// Runs on the desk the `lab` of a workspace.
fn lab(workspace: &Path, desk: &Desk, arguments: &str) -> String {
    stdout_of(
        cargo_in(&desk.path(""))
            .args(["run", "--package", "lab", "--manifest-path"])
            .arg(workspace.join("Cargo.toml"))
            .arg("--")
            .args(arguments.split(' ')),
    )
}
