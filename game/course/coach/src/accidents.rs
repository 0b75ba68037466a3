//! Names the given files that have changed, and says how to get each back.

use checks::Workspace;
use group::Stubs;
use text::{Text, tr};

pub fn notice(workspace: &Workspace) -> Vec<String> {
    let changed = Stubs::of(workspace).map(|stubs| stubs.changed(workspace));
    let notice = |file: String| {
        let what = what_follows(&file);
        tr!(
            "{file} is not as it was given. {what}\n    To get it back: cargo coach reset {file}",
            "{file} n'est plus tel qu'il était fourni. {what}\n    Pour le retrouver : cargo coach reset {file}"
        )
    };
    changed.into_iter().flatten().map(notice).collect()
}

fn what_follows(file: &str) -> Text {
    match file.rsplit('/').next() {
        _ if file == "Cargo.toml" => Text(
            "After `cargo new`, get it back first, then move the new folder out of the lab.",
            "Après un `cargo new`, retrouvez-le d'abord, puis sortez le nouveau dossier du TP.",
        ),
        Some("Cargo.toml") => Text(
            "Added crates are not allowed: your work is marked without them.",
            "Il est interdit d'ajouter des crates : votre travail est noté sans elles.",
        ),
        Some("snapshots.rs") => Text(
            "Tests of your own are welcome, but an error in one stops `cargo test`.",
            "Vos propres tests sont les bienvenus, mais une erreur dans l'un d'eux bloque `cargo test`.",
        ),
        Some("cases.rs") => Text("`cargo test` needs it.", "`cargo test` en a besoin."),
        _ => Text(
            "You are judged on the original all the same.",
            "C'est quand même l'original qui sert à vous juger.",
        ),
    }
}
