//! Where nothing can be confined.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};

pub fn become_child_if_asked() {}

pub fn can_confine(_: &Path, _: &[PathBuf], _: &[&Path]) -> Result<(), String> {
    Err(text::tr!(
        "confinement needs Linux on x86-64 or Arm64.",
        "le confinement demande Linux sur x86-64 ou Arm64."
    ))
}

pub fn compiler(_: &Path, rustc: &Path, _: &[PathBuf]) -> Command {
    Command::new(rustc)
}

pub fn finish_library(_: &[OsString], _: &Path) -> io::Result<()> {
    Ok(())
}

pub fn answer(_: &Path, program: &Path, _: &[&Path]) -> Command {
    Command::new(program)
}

pub fn kill_all(compiler: &mut Child) -> io::Result<()> {
    compiler.kill()
}

pub fn hit_a_limit(_: ExitStatus) -> bool {
    false
}
