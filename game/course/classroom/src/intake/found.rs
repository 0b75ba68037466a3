//! What is kept of each file and folder that was handed in.

use std::fmt;
use std::sync::Arc;

use checks::{Exercise, Step, Weights};
use text::tr;
use unicode_normalization::UnicodeNormalization;

/// The largest size of an answer's file, in Rust or in pseudocode.
pub(super) const FILE_BYTES: u64 = 256 << 10;

/// Something found, by its path from the top. An archive counts as a folder.
pub(super) struct Found {
    pub path: Vec<String>,
    pub what: What,
}

pub(super) enum What {
    Folder,
    Candidate(Candidate),
    /// Rust that defines none of the functions, but that an answer may declare as a module.
    Module(Arc<str>),
    Record(Vec<u8>),
    Weights(Weights),
    /// A file of no use, such as a `Cargo.toml`, which still shows that someone handed something
    /// in.
    Other,
    /// It may hold an answer, but was not read.
    Unread(Unread),
}

/// A file that may be an answer.
pub(super) struct Candidate {
    pub step: Step,
    pub text: Arc<str>,
    /// Whether it is where the handout has it.
    pub is_in_place: bool,
    /// The exercises that it may answer. With several, the file is first of all the last one's.
    pub exercises: Vec<Exercise>,
}

/// Why a file was not read.
#[derive(Clone)]
pub(super) enum Unread {
    OtherKind,
    DefinesNothing,
    TooLarge,
    Link,
    ClimbsOut,
    /// What the system, an archive's library or the decoder says of it.
    Failed(String),
}

impl Found {
    pub fn name(&self) -> String {
        self.path.join("/")
    }
}

impl What {
    /// Why it is of no use by itself, though it may hold an answer.
    pub fn unread(&self) -> Option<Unread> {
        match self {
            Self::Unread(reason) => Some(reason.clone()),
            Self::Module(_) => Some(Unread::DefinesNothing),
            _ => None,
        }
    }

    pub fn failed(error: impl fmt::Display) -> Self {
        Self::Unread(Unread::Failed(error.to_string()))
    }
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = FILE_BYTES >> 10;
        f.write_str(&match self {
            Self::OtherKind => tr!(
                "this kind of file is not read",
                "ce type de fichier n'est pas lu"
            ),
            Self::DefinesNothing => {
                tr!(
                    "it defines none of the exercises' functions",
                    "il ne définit la fonction d'aucun exercice"
                )
            }
            Self::TooLarge => tr!(
                "it is larger than the limit of {limit} kB",
                "il dépasse la limite de {limit} ko"
            ),
            Self::Link => tr!("a link is not followed", "un lien n'est pas suivi"),
            Self::ClimbsOut => tr!(
                "its path climbs out of the archive",
                "son chemin sort de l'archive"
            ),
            Self::Failed(cause) => cause.clone(),
        })
    }
}

/// One part of a path: printable, and with its accents composed.
pub(super) fn part_name(part: &str) -> String {
    const LONGEST_PART: usize = 255;
    text::shortened(&part.nfc().collect::<String>(), LONGEST_PART)
}
