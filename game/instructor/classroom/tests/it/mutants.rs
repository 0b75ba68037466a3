//! No small change to a reference answer may get past its exercise's checks.

use std::process::Command;

use checks::Exercise;

use crate::fixtures::{Desk, kit_folder, stdout_of};

#[test]
#[ignore = "needs cargo-mutants, and builds each mutant"]
fn no_mutant_of_a_reference_passes_its_checks() {
    let desk = Desk::new();
    let mut command = Command::new(env!("CARGO"));
    command
        .current_dir(kit_folder())
        .args(["mutants", "--timeout", "60", "--output"])
        .arg(desk.path(""));
    for exercise in Exercise::ALL {
        command.args(["--package", exercise.name()]);
    }
    // The snapshots carry no marks, so the checks must do without them.
    command.args(["--", "--test", "cases", "--", "rust"]);
    let summary = stdout_of(&mut command);
    assert!(summary.contains("caught"), "{summary}");
}
