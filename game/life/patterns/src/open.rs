use std::fs::File;
use std::io;
use std::path::Path;

use text::tr;

use crate::{Loaded, catalogue, read};

/// Opens what a user names: a file, a pattern of the catalogue, or `-` for standard input.
pub fn open(name: &Path) -> io::Result<Loaded> {
    let shown = name.to_string_lossy();
    let loaded = match catalogue::pattern(&shown) {
        _ if shown == "-" => read(io::stdin().lock()),
        Some(pattern) if !name.is_file() => Ok(Loaded { pattern, warnings: Vec::new() }),
        _ => match File::open(name) {
            Ok(file) => read(file),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(io::Error::new(error.kind(), unknown(&shown)));
            }
            Err(error) => Err(crate::Error::new(error.to_string())),
        },
    };
    loaded.map_err(|error| io::Error::other(tr!("{shown}: {error}", "{shown} : {error}")))
}

fn unknown(name: &str) -> String {
    let advice = match catalogue::suggestion(name) {
        Some(near) => tr!("Did you mean {near}?", "Vouliez-vous écrire {near} ?"),
        None => tr!(
            "Give a file, or one of: {}",
            "Indiquez un fichier, ou l'un de ceux-ci : {}",
            catalogue::ENTRIES.iter().map(|entry| entry.name).collect::<Vec<_>>().join(", ")
        ),
    };
    tr!(
        "There is no file or built-in pattern named {name}.\n{advice}",
        "Aucun fichier ni motif intégré ne s'appelle {name}.\n{advice}"
    )
}
