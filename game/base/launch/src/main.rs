//! `launch TOOL ARGUMENTS…` builds a tool of the workspace, then runs it. Cargo's aliases go through it.
//!
//! On Windows, `cargo run` follows every failure and every Ctrl-C with an error of its own, unless it is
//! given `--quiet`. But that also hides the build, and a first one then looks hung. So the aliases quietly
//! run this, which builds in a moment, and it has cargo build the tool aloud.

use std::process::{Command, exit};
use std::{env, io};

fn main() -> io::Result<()> {
    let mut arguments = env::args_os().skip(1);
    let tool = arguments.next().ok_or(io::ErrorKind::InvalidInput)?;

    let mut build = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    build.args(["build", "--package"]).arg(&tool);
    // The same profile as this program's, so that the tool is built beside it.
    if !cfg!(debug_assertions) {
        build.arg("--release");
    }
    let built = build.status()?;
    if !built.success() {
        exit(built.code().unwrap_or(1));
    }

    let program = env::current_exe()?
        .with_file_name(tool)
        .with_extension(env::consts::EXE_EXTENSION);
    hand_over(Command::new(program).args(arguments))
}

#[cfg(unix)]
fn hand_over(tool: &mut Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(tool))
}

#[cfg(not(unix))]
fn hand_over(tool: &mut Command) -> io::Result<()> {
    exit(tool.status()?.code().unwrap_or(1))
}
