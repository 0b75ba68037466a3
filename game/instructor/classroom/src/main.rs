use std::process::ExitCode;

use classroom::Arguments;

fn main() -> ExitCode {
    classroom::become_child_if_asked();
    let Arguments { command } = cli::arguments();
    classroom::run(command)
}
