//! Whether compiling an answer read more than its own files.
//!
//! rustc lists what it has read, even when the build fails, unless a file does not parse: then it
//! stops first. In that case its messages and the answer's words are all that is left to go by.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path};

use checks::{BuildError, Exercise, Source, Step, rust_tokens};
use serde::Deserialize;
use text::tr;

use crate::compile::{LOG_FILE, READS_FILE};
use crate::diagnostic::MESSAGE_BYTES;

/// Work from earlier handouts has this under `cfg(doc)`. The file is never beside a compiled answer.
const IN_THE_STUBS: &str = r#"include_str!("../pseudocode.txt")"#;
/// What can put outside text in a message that points only at the answer.
const QUOTING: [&str; 4] = ["include_str", "include_bytes", "include!", "env!"];
/// The assembler has its own ways to include a file, which rustc does not list.
const ASSEMBLY: [&str; 3] = ["asm!", "global_asm", "naked_asm"];

/// Tells it of the last run of rustc in `folder`, where `sources` were written.
pub(crate) fn went_outside(folder: &Path, sources: &[Source], sysroot: &Path) -> io::Result<bool> {
    let any_mentions = |words: &[&str]| sources.iter().any(|source| mentions(source, words));
    if any_mentions(&ASSEMBLY) {
        return Ok(true);
    }
    match fs::read(folder.join(READS_FILE)) {
        Ok(list) => Ok(lists_outside(&String::from_utf8_lossy(&list))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Ok(any_mentions(&QUOTING) || messages_point_outside(folder, sysroot)?)
        }
        Err(error) => Err(error),
    }
}

pub(crate) fn refusal(exercise: Exercise) -> BuildError {
    let root = exercise.file(Step::Rust);
    BuildError::ReadsOutside(tr!(
        "{root} reaches outside its own files when it is compiled, so it was not run.\n\
         Look for `include!`, `include_str!`, `include_bytes!`, `#[path]`, `env!` or `asm!`: \
         the exercise needs none.",
        "La compilation de {root} fait appel à autre chose que ses propres fichiers : \
         la réponse n'a donc pas été exécutée.\n\
         Cherchez `include!`, `include_str!`, `include_bytes!`, `#[path]`, `env!` ou `asm!` : \
         l'exercice n'en demande aucun."
    ))
}

/// The list is a makefile, with a line `FILE:` for each file and `# env-dep:NAME=VALUE` for each
/// variable that was set.
fn lists_outside(list: &str) -> bool {
    list.lines()
        .any(|line| match line.strip_prefix("# env-dep:") {
            Some(variable) => variable.contains('='),
            None => line
                .strip_suffix(':')
                .is_some_and(|file| !stays_inside(Path::new(file))),
        })
}

fn messages_point_outside(folder: &Path, sysroot: &Path) -> io::Result<bool> {
    let mut log = Vec::new();
    match File::open(folder.join(LOG_FILE)) {
        // The answer was refused before rustc ran.
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(false),
        file => file?.take(MESSAGE_BYTES).read_to_end(&mut log)?,
    };
    let sysroot = sysroot.canonicalize()?;
    // Places nest in notes and in macros, deeper than a JSON parser accepts.
    let log = String::from_utf8_lossy(&log);
    let mut files = log
        .split(r#""file_name":"#)
        .skip(1)
        .filter_map(|rest| String::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok());
    // A macro of the standard library is in the sysroot, or in a file that is not on this machine.
    Ok(files.any(|file| {
        let real = folder.join(&file).canonicalize();
        !stays_inside(Path::new(&file)) && real.is_ok_and(|real| !real.starts_with(&sysroot))
    }))
}

/// Whether a path never leaves the folder that it starts from, which holds no link.
fn stays_inside(path: &Path) -> bool {
    let depth = path
        .components()
        .try_fold(0_usize, |depth, part| match part {
            Component::Normal(_) => Some(depth + 1),
            Component::CurDir => Some(depth),
            Component::ParentDir => depth.checked_sub(1),
            Component::RootDir | Component::Prefix(_) => None,
        });
    depth.is_some()
}

fn mentions(source: &Source, words: &[&str]) -> bool {
    let modules = source.modules().map(|(_, bytes)| bytes);
    modules.chain([source.root()]).any(|bytes| {
        let text = String::from_utf8_lossy(bytes);
        let text: String = rust_tokens::code(&text, 0)
            .iter()
            .map(|token| token.text)
            .collect();
        let text = text.replace(IN_THE_STUBS, "");
        words.iter().any(|word| text.contains(word))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn own_files_and_unset_variables_are_not_outside() {
        assert!(!lists_outside("grow/src/lib.rs:\ngrow/src/a/../b.rs:\n"));
        assert!(!lists_outside("# env-dep:UNSET\n"));
        assert!(lists_outside("# env-dep:HOME=/home/a\n"));
        assert!(lists_outside("grow/src/../../../other/lib.rs:\n"));
        assert!(lists_outside("/home/my\\ course/lib.rs:\n"));
    }
}
