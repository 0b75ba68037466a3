//! What cargo's aliases go through. A workspace is given by its folder, from the top of the kit.
//!
//! ```text
//! launch tool WORKSPACE TOOL ARGUMENTS…            builds a tool, then runs it
//! launch cargo WORKSPACE,… COMMAND ARGUMENTS…      runs a command of cargo's on each workspace
//! ```
//!
//! An alias cannot name a manifest itself, since it may be typed in any folder. And on Windows, `cargo run`
//! follows every failure and every Ctrl-C with an error of its own, unless it is given `--quiet`. But that
//! also hides the build, and a first one then looks hung. So the aliases quietly run this, which builds in
//! a moment, and it has cargo work aloud.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, exit};
use std::{env, io};

fn main() -> io::Result<()> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let words: Vec<&str> = arguments.iter().map_while(|word| word.to_str()).collect();
    match words[..] {
        ["tool", workspace, tool, ..] => run_tool(workspace, tool, &arguments[3..]),
        ["cargo", workspaces, command, ..] => workspaces.split(',').try_for_each(|workspace| {
            run_or_exit(cargo(workspace, command)?.args(&arguments[3..]))
        }),
        _ => Err(io::ErrorKind::InvalidInput.into()),
    }
}

fn run_tool(workspace: &str, tool: &str, arguments: &[OsString]) -> io::Result<()> {
    let mut build = cargo(workspace, "build")?;
    build.args(["--package", tool]);
    // The same profile as this program's, so that the tool is built beside it.
    if !cfg!(debug_assertions) {
        build.arg("--release");
    }
    run_or_exit(&mut build)?;

    let program = env::current_exe()?
        .with_file_name(tool)
        .with_extension(env::consts::EXE_EXTENSION);
    hand_over(Command::new(program).args(arguments))
}

fn cargo(workspace: &str, command: &str) -> io::Result<Command> {
    /// How many folders down from the top of the kit this program's package is.
    const DEPTH: usize = 3;
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let top = package.ancestors().nth(DEPTH);
    let top = top.ok_or(io::ErrorKind::NotFound)?;

    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args([command, "--manifest-path"]);
    cargo.arg(top.join(workspace).join("Cargo.toml"));
    Ok(cargo)
}

fn run_or_exit(command: &mut Command) -> io::Result<()> {
    let status = command.status()?;
    if !status.success() {
        exit(status.code().unwrap_or(1));
    }
    Ok(())
}

#[cfg(unix)]
fn hand_over(tool: &mut Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(tool))
}

#[cfg(not(unix))]
fn hand_over(tool: &mut Command) -> io::Result<()> {
    exit(tool.status()?.code().unwrap_or(1))
}
