use std::fs::File;
use std::io;
use std::path::Path;

use text::tr;

use crate::catalogue;
use crate::error::Cause;
use crate::read::{Loaded, read};

/// Opens what a user names: a file, a pattern of the catalogue, or `-` for standard input.
pub fn open(name: &Path) -> io::Result<Loaded> {
    let typed = name.to_string_lossy();
    let named = |error| io::Error::other(tr!("{typed}: {error}", "{typed} : {error}"));
    if typed == "-" {
        return read(io::stdin().lock()).map_err(named);
    }
    if !name.is_file()
        && let Some(pattern) = catalogue::pattern(&typed)
    {
        let warnings = Vec::new();
        return Ok(Loaded { pattern, warnings });
    }
    match File::open(name) {
        Ok(file) => read(file).map_err(named),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(io::Error::new(error.kind(), unknown(&typed)))
        }
        Err(error) => Err(named(Cause::Unreadable(error.to_string()).into())),
    }
}

fn unknown(name: &str) -> String {
    let advice = advice(name);
    tr!(
        "There is no file or built-in pattern named {name}.\n{advice}",
        "Aucun fichier ni motif intégré ne s'appelle {name}.\n{advice}"
    )
}

fn advice(name: &str) -> String {
    if let Some(near) = catalogue::suggestion(name) {
        return tr!("Did you mean {near}?", "Vouliez-vous écrire {near} ?");
    }
    let names: Vec<&str> = catalogue::ENTRIES.iter().map(|entry| entry.name).collect();
    let names = names.join(", ");
    tr!(
        "Give a file, or one of: {names}",
        "Indiquez un fichier, ou l'un de ceux-ci : {names}"
    )
}
