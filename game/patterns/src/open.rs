use std::fs::File;
use std::io;
use std::path::Path;

use text::{printable, tr};

use crate::catalogue::{self, NamedPattern};
use crate::error::Cause;
use crate::read::{Label, Loaded, read};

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
        let title = catalogue::entry_named(&typed).map_or(&*typed, |entry| entry.title.get());
        let warnings = other_meaning(&typed).into_iter().collect();
        let label = Label::named(title);
        return Ok(Loaded {
            pattern,
            label,
            warnings,
        });
    }
    match File::open(name) {
        Ok(file) => {
            let loaded = read(file).map_err(named)?;
            let label = with_file_name(loaded.label, name);
            Ok(Loaded { label, ..loaded })
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(io::Error::new(error.kind(), unknown(&typed)))
        }
        Err(error) => Err(named(Cause::Unreadable(error.to_string()).into())),
    }
}

fn with_file_name(mut label: Label, path: &Path) -> Label {
    let file = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    label.name = if label.name.is_empty() || label.name == file {
        file
    } else {
        format!("{} ({file})", label.name)
    };
    label
}

/// Of a pattern's name that is also a family's.
fn other_meaning(name: &str) -> Option<String> {
    let family = names(catalogue::family_named(name));
    if family.is_empty() {
        return None;
    }
    Some(tr!(
        "{name} is also a word for these: {family}.",
        "Le mot {name} désigne aussi ceux-ci : {family}."
    ))
}

fn names(entries: impl IntoIterator<Item = &'static NamedPattern>) -> String {
    let names: Vec<&str> = entries.into_iter().map(|entry| entry.name).collect();
    names.join(", ")
}

fn unknown(name: &str) -> String {
    let advice = advice(name);
    tr!(
        "There is no file or built-in pattern named {name}.\n{advice}",
        "Aucun fichier ni motif intégré ne s'appelle {name}.\n{advice}"
    )
}

fn advice(name: &str) -> String {
    let near = names(catalogue::suggestions(name));
    if !near.is_empty() {
        return tr!("Did you mean {near}?", "Vouliez-vous écrire {near} ?");
    }
    let names = names(catalogue::ENTRIES);
    tr!(
        "Give a file, or one of: {names}",
        "Indiquez un fichier, ou l'un de ceux-ci : {names}"
    )
}
