//! Imitates another kernel, by tampering with the tool's own system calls.

use std::process::Command;

use crate::fixtures::Desk;

/// The tool under `strace`, with one `inject` expression. `None` if strace is not installed.
pub fn tampered(desk: &Desk, arguments: &str, calls: &str, effect: &str) -> Option<Command> {
    if Command::new("strace").arg("-V").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "CI must have strace");
        eprintln!("skipped: this test needs strace");
        return None;
    }
    let tool = desk.command(arguments);
    let variables = tool.get_envs();
    let mut command = Command::new("strace");
    command
        .args(["--follow-forks", "--output=strace.log"])
        .arg(format!("--trace={calls}"))
        .arg(format!("--inject={calls}:{effect}"))
        .arg(tool.get_program())
        .args(tool.get_args())
        .envs(variables.filter_map(|(name, value)| Some((name, value?))))
        .current_dir(desk.path(""));
    Some(command)
}
