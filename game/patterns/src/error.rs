//! What can go wrong with a pattern, and how it is worded.

use std::fmt;

use text::{Text, printable, shortened, tr};

/// How much of a file's text a message quotes, in characters.
const LONGEST_QUOTE: usize = 40;

/// Why a pattern cannot be read or written. It displays in the user's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// From 1.
    pub line: Option<usize>,
    /// Boxed, to keep the results of the readers' inner loops small.
    cause: Box<Cause>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// In the system's words.
    Unreadable(String),
    /// With the advice of [`text::why_not_text`].
    NotText(String),
    DamagedGzip,
    FileTooLarge {
        megabytes: u64,
    },
    EmptyFile,
    OnlyComments,
    NotAPattern {
        found: String,
    },
    Unexpected {
        found: String,
        expected: Text,
    },
    UnevenSpacing,
    /// By its name.
    UnsupportedFormat(&'static str),
    UnsupportedRule {
        rule: String,
        why: Text,
    },
    UnsupportedWorld {
        world: String,
    },
    WorldTooSmall {
        pattern: (i128, i128),
        world: (u32, u32),
    },
    CountTooLarge {
        bits: u32,
    },
    RunTooLong {
        count: u128,
        limit: u128,
    },
    CellOfManyStates(char),
    NodesOfManyStates,
    LevelTooHigh {
        level: u32,
        limit: u32,
    },
    ChildOfWrongLevel {
        child: u32,
        needed: u32,
    },
    ChildUndefined {
        parent: usize,
        child: u32,
    },
    TooManyTiles {
        limit: usize,
    },
    TooManyBlocks,
    TooLargeForFormat,
}

impl Error {
    pub(crate) fn unexpected(found: &str, expected: Text) -> Self {
        let found = shortened(found, LONGEST_QUOTE);
        Cause::Unexpected { found, expected }.into()
    }

    pub(crate) fn not_a_pattern(found: &str) -> Self {
        let found = shortened(found, LONGEST_QUOTE);
        Cause::NotAPattern { found }.into()
    }

    /// A line that is known already stays.
    pub(crate) fn at(mut self, line: usize) -> Self {
        self.line.get_or_insert(line);
        self
    }
}

impl From<Cause> for Error {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self {
            line: None,
            cause: Box::new(cause),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = printable(&self.cause.message());
        match self.line {
            Some(line) => f.write_str(&tr!("line {line}: {message}", "ligne {line} : {message}")),
            None => f.write_str(&message),
        }
    }
}

impl std::error::Error for Error {}

impl From<Error> for std::io::Error {
    fn from(error: Error) -> Self {
        Self::other(error)
    }
}

impl Cause {
    fn message(&self) -> String {
        match self {
            Self::Unreadable(words) | Self::NotText(words) => words.clone(),
            Self::DamagedGzip => tr!(
                "the gzip data is damaged or ends early. Download the file again.",
                "les données gzip sont abîmées ou incomplètes. Téléchargez de nouveau le fichier."
            ),
            Self::FileTooLarge { megabytes } => tr!(
                "the file is larger than the limit of {megabytes} MB. Use a macrocell (.mc) file.",
                "le fichier dépasse la limite de {megabytes} Mo. Utilisez un fichier macrocell \
                 (.mc)."
            ),
            Self::EmptyFile => tr!(
                "the file is empty. Save a pattern in it first.",
                "le fichier est vide. Enregistrez-y d'abord un motif."
            ),
            Self::OnlyComments => tr!(
                "the file has only comments, and no pattern.",
                "le fichier ne contient que des commentaires, et aucun motif."
            ),
            Self::NotAPattern { found } => tr!(
                "this is not a pattern: \"{found}\". Give RLE, .cells, Life 1.05 or 1.06, \
                 macrocell, a grid of 0 and 1, or a picture of * and dots.",
                "ceci n'est pas un motif : « {found} ». Donnez du RLE, du .cells, du Life 1.05 ou \
                 1.06, du macrocell, une grille de 0 et de 1, ou un dessin fait de * et de points."
            ),
            Self::Unexpected { found, expected } => tr!(
                "expected {expected}, but found \"{found}\".",
                "il faut {expected}, mais on trouve « {found} »."
            ),
            Self::UnevenSpacing => tr!(
                "the cells are unevenly spaced, so their places are unclear. Write every dead cell \
                 as a dot, with no spaces.",
                "les cellules sont inégalement espacées, et leur place est donc incertaine. Notez \
                 chaque cellule morte par un point, sans espaces."
            ),
            Self::UnsupportedFormat(format) => tr!(
                "the {format} format is not supported. Open the file in Golly, and save it as RLE.",
                "le format {format} n'est pas pris en charge. Ouvrez le fichier dans Golly, et \
                 enregistrez-le en RLE."
            ),
            Self::UnsupportedRule { rule, why } => tr!(
                "the rule {rule} is not supported: {why}. Use a rule such as B3/S23, or open the \
                 file in Golly.",
                "la règle {rule} n'est pas prise en charge : {why}. Utilisez une règle comme \
                 B3/S23, ou ouvrez le fichier dans Golly."
            ),
            Self::UnsupportedWorld { world } => tr!(
                "the grid :{world} is not supported. Use :Tw,h for edges that wrap, or :Pw,h for \
                 dead ones.",
                "la grille :{world} n'est pas prise en charge. Utilisez :Tl,h pour des bords \
                 reliés, ou :Pl,h pour des bords morts."
            ),
            Self::WorldTooSmall {
                pattern: (width, height),
                world: (columns, rows),
            } => tr!(
                "the pattern is {width}x{height}, and does not fit its {columns}x{rows} grid. \
                 Give the grid a larger size.",
                "le motif mesure {width}x{height}, et ne tient pas dans sa grille de \
                 {columns}x{rows}. Agrandissez la grille."
            ),
            Self::CountTooLarge { bits } => tr!(
                "a count is too large: the limit is 2^{bits}.",
                "un nombre est trop grand : la limite est de 2^{bits}."
            ),
            Self::RunTooLong { count, limit } => tr!(
                "a run of {count} live cells is past the limit of {limit}.",
                "une suite de {count} cellules vivantes dépasse la limite de {limit}."
            ),
            Self::CellOfManyStates(cell) => tr!(
                "the cell `{cell}` belongs to a rule with more than two states. Only b (dead) and \
                 o (alive) are read.",
                "la cellule `{cell}` appartient à une règle à plus de deux états. Seuls b (morte) \
                 et o (vivante) sont lus."
            ),
            Self::NodesOfManyStates => tr!(
                "these are the nodes of a rule with more than two states, which is not supported.",
                "ce sont les nœuds d'une règle à plus de deux états, qui n'est pas prise en charge."
            ),
            Self::LevelTooHigh { level, limit } => tr!(
                "level {level} is past the limit of {limit}.",
                "le niveau {level} dépasse la limite de {limit}."
            ),
            Self::ChildOfWrongLevel { child, needed } => tr!(
                "node {child} is not of level {needed}, as its parent needs.",
                "le nœud {child} n'est pas de niveau {needed}, comme l'exige son parent."
            ),
            Self::ChildUndefined { parent, child } => tr!(
                "node {parent} refers to node {child}, which is not defined yet.",
                "le nœud {parent} renvoie au nœud {child}, qui n'est pas encore défini."
            ),
            Self::TooManyTiles { limit } => tr!(
                "the pattern is too large: the limit is {limit} squares of 64x64 cells with \
                 something in them. Use a macrocell (.mc) file.",
                "le motif est trop grand : la limite est de {limit} carrés de 64x64 cellules non \
                 vides. Utilisez un fichier macrocell (.mc)."
            ),
            Self::TooManyBlocks => tr!(
                "the pattern is too large to list: the limit is 16 million blocks of 8x8 cells. \
                 Use a macrocell (.mc) file.",
                "le motif est trop grand pour être énuméré : la limite est de 16 millions de \
                 blocs de 8x8 cellules. Utilisez un fichier macrocell (.mc)."
            ),
            Self::TooLargeForFormat => tr!(
                "the pattern is too large for this format. Write a macrocell (.mc) file instead.",
                "le motif est trop grand pour ce format. Écrivez plutôt un fichier macrocell (.mc)."
            ),
        }
    }
}
