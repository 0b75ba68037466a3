//! What is kept of each file and folder that was handed in.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use checks::{Exercise, Step, Subject, Weights};
use text::tr;
use unicode_normalization::UnicodeNormalization;

use super::attachment::Staged;
use super::paths::is_archive;

/// The largest size of an answer's file, in Rust or in pseudocode.
pub(super) const FILE_BYTES: u64 = 256 << 10;

/// Something found, by its path from the top. An archive counts as a folder.
pub(super) struct Found {
    pub path: Vec<String>,
    pub what: What,
}

pub(super) enum What {
    Folder,
    /// A text with at least one possible answer in it.
    Answers {
        text: Arc<str>,
        candidates: Arc<[Candidate]>,
        /// Whether it is a document with pictures, which may show further answers.
        has_pictures: bool,
        /// A copy of the file, if it is a document and copies are wanted.
        document: Option<Staged>,
    },
    /// Rust that defines none of the functions, but that an answer may declare as a module.
    Module(Arc<str>),
    Record(Vec<u8>),
    Weights(Weights),
    Subject(Subject),
    /// A PDF or a photo, with its copy if copies are wanted.
    Attachment(Option<Staged>),
    /// What was typed into the platform's text box, when it holds no answer.
    Message,
    /// A file of no use, such as a `Cargo.toml`, which still shows that someone handed something
    /// in.
    Other,
    /// A file or a whole folder that is not judged, because of its name, and any work seen in it.
    Ignored(Vec<SkippedWork>),
    /// It may hold an answer, but was not read.
    Unread(Unread),
}

pub(super) struct SkippedWork {
    /// Its path from the folder that is skipped.
    pub path: Vec<String>,
    /// There are none for an archive, which is not opened.
    pub candidates: Option<Arc<[Candidate]>>,
}

/// A text that may be the answer to a step.
pub(super) struct Candidate {
    pub exercise: Exercise,
    pub step: Step,
    pub text: Arc<str>,
    pub origin: Origin,
    /// Whether it shares its file with other exercises, and could not be cut out of it.
    pub is_entangled: bool,
}

/// Where a candidate was found, from the likeliest place for an answer to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    /// Where the handout has it.
    InPlace,
    /// In a file of code.
    Code,
    Document,
    /// In comments, or in a file that is there for something else.
    Aside,
}

/// Why a file was not read.
#[derive(Clone)]
pub(super) enum Unread {
    OtherKind,
    DefinesNothing,
    TooLarge,
    Picture,
    HasPictures,
    Link,
    ClimbsOut,
    /// What the system, an archive's library or the decoder says of it.
    Failed(String),
}

impl Found {
    pub fn name(&self) -> String {
        self.path.join("/")
    }

    /// Why it was not read, if it may be another version of the work. A photo or a program that was
    /// left there is not.
    pub fn lost_version(&self) -> Option<Unread> {
        let What::Unread(reason) = &self.what else {
            return None;
        };
        let has_extension = self.path.last()?.contains('.');
        let may_be_a_version = match reason {
            Unread::Failed(_) | Unread::TooLarge | Unread::ClimbsOut => has_extension,
            _ => is_archive(&self.path),
        };
        may_be_a_version.then(|| reason.clone())
    }

    /// Whether it is a file that is nobody's work when it lies alone at the top of a class.
    pub fn is_note(&self) -> bool {
        let name = self.name().to_lowercase();
        let is_spreadsheet = [".csv", ".xlsx", ".ods"]
            .iter()
            .any(|ending| name.ends_with(ending));
        is_spreadsheet
            || matches!(
                self.what,
                What::Other | What::Record(_) | What::Weights(_) | What::Subject(_)
            )
    }
}

impl What {
    /// Why it is of no use by itself, though it may hold an answer.
    pub fn unread(&self) -> Option<Unread> {
        match self {
            Self::Unread(reason) => Some(reason.clone()),
            Self::Module(_) => Some(Unread::DefinesNothing),
            Self::Attachment(_) => Some(Unread::Picture),
            Self::Answers { has_pictures, .. } => has_pictures.then_some(Unread::HasPictures),
            _ => None,
        }
    }

    pub fn candidates(&self) -> &[Candidate] {
        match self {
            Self::Answers { candidates, .. } => candidates,
            _ => &[],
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
            Self::Picture => tr!(
                "a PDF or a photo has to be read by a person",
                "un PDF ou une photo doit être lu par une personne"
            ),
            Self::HasPictures => tr!(
                "the pictures in it are not read",
                "les images qu'il contient ne sont pas lues"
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

/// The last part of a path that the instructor gave, even if that is `.`.
pub(super) fn name_of(top: &Path) -> String {
    let absolute = std::path::absolute(top).unwrap_or_default();
    part_name(&absolute.file_name().unwrap_or_default().to_string_lossy())
}
