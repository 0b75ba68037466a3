//! The instructor's tool.

mod audit;

use std::path::Path;

use clap::Command;
use text::tr;

fn main() {
    let audit = Command::new("audit").about(tr!("Check the course itself", "Vérifier le cours lui-même"));
    let about = tr!("The instructor's tool.", "L'outil de l'enseignant.");
    cli::parse(Command::new("classroom").about(about).subcommand_required(true).subcommand(audit));
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    match audit::samples::problems(&root) {
        Ok(problems) if problems.is_empty() => cli::print("ok\n"),
        Ok(problems) => cli::refuse(problems.join("\n")),
        Err(error) => cli::refuse(error),
    }
}
