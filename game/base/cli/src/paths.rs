//! Paths as people read them.

use std::io;
use std::path::{Path, PathBuf};

use text::tr;

/// A path for a message: with one kind of separator, and without the `\\?\` that Windows puts before some.
pub fn show_path(path: &Path) -> String {
    let tidy: PathBuf = dunce::simplified(path).components().collect();
    tidy.display().to_string()
}

/// Names the file in an error, which the standard library does not.
pub fn about(path: &Path) -> impl Fn(io::Error) -> io::Error + '_ {
    move |error| {
        let file = show_path(path);
        let cause = cause_and_remedy(&error);
        io::Error::new(error.kind(), tr!("{file}: {cause}", "{file} : {cause}"))
    }
}

fn cause_and_remedy(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!(
            "not found. Check the path.",
            "introuvable. Vérifiez le chemin."
        ),
        io::ErrorKind::PermissionDenied => tr!(
            "access is denied. Check its permissions, and close any program that has it open.",
            "accès refusé. Vérifiez ses droits, et fermez tout programme qui l'a ouvert."
        ),
        io::ErrorKind::IsADirectory => tr!(
            "this is a folder. Give a file.",
            "c'est un dossier. Indiquez un fichier."
        ),
        _ => error.to_string(),
    }
}

/// The folder that holds a file, which for a bare name is the current one.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_shown_with_the_systems_own_separator() {
        let shown = show_path(&Path::new("../marks/").join("report.html"));
        assert_eq!(
            shown,
            ["..", "marks", "report.html"].join(std::path::MAIN_SEPARATOR_STR)
        );
    }

    #[test]
    fn a_resolved_path_is_shown_as_people_write_it() {
        assert!(!show_path(&Path::new(".").canonicalize().unwrap()).contains('?'));
    }
}
