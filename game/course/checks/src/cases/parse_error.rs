//! Why a file of cases cannot be read, and what to write instead.

use text::{Text, tr};

use crate::words::FRENCH_PREFIX;

/// The largest width or height that a case may ask for, as in `width 3, height 2`.
pub(super) const LARGEST_SIDE: usize = 300;

pub(super) enum ParseError {
    NoTitle,
    NoCase,
    StrayFrench,
    NoSuchSweep { known: Vec<Text> },
    NoResult,
    SeveralResults,
    NotASize,
    NotACell(char),
    UnevenRows,
    NotOneMarkedCell,
    UnexpectedMarkedCell,
    NotANumber,
    NoBars,
}

pub(super) struct ParseErrorOnLine {
    pub error: ParseError,
    /// The index in the file of the line at fault, counted from 0.
    pub line_index: usize,
}

impl ParseError {
    pub fn on_line(self, line_index: usize) -> ParseErrorOnLine {
        ParseErrorOnLine {
            error: self,
            line_index,
        }
    }

    pub fn advice(&self) -> String {
        match self {
            Self::NoTitle => tr!(
                "This case is under no title. Write one above it, at the margin.",
                "Ce cas n'est sous aucun titre. Écrivez-en un au-dessus, à la marge."
            ),
            Self::NoCase => tr!(
                "This title has no case. Draw one under it, indented; or start the line with # if it is a comment.",
                "Ce titre n'a aucun cas. Dessinez-en un en dessous, indenté ; ou commencez la ligne par # si c'est \
                 un commentaire."
            ),
            Self::StrayFrench => tr!(
                "A line that starts with `{FRENCH_PREFIX}:` goes under the title, sweep or comment that it translates.",
                "Une ligne qui commence par `{FRENCH_PREFIX}:` se place sous le titre, la série ou le commentaire \
                 qu'elle traduit."
            ),
            Self::NoSuchSweep { known } => no_such_sweep(known),
            Self::NoResult => tr!(
                "This picture has no result. To its right, write `gives` and the result.",
                "Ce dessin n'a pas de résultat. À sa droite, écrivez `donne` et le résultat."
            ),
            Self::SeveralResults => tr!(
                "This picture has several results. Leave a blank line between two cases.",
                "Ce dessin a plusieurs résultats. Laissez une ligne vide entre deux cas."
            ),
            Self::NotASize => tr!(
                "Give the size as in `width 3, height 2`, each from 1 to {LARGEST_SIDE}.",
                "Donnez la taille comme dans `largeur 3, hauteur 2`, chacune de 1 à {LARGEST_SIDE}."
            ),
            Self::NotACell(character) => tr!(
                "{character:?} is not a cell: write * or a dot. A title starts at the margin, and a comment with #.",
                "{character:?} n'est pas une cellule : écrivez * ou un point. Un titre commence à la marge, et un \
                 commentaire par #."
            ),
            Self::UnevenRows => tr!(
                "In the picture that starts here, the rows of a grid must have the same number of cells,\nand all \
                 stand on the same side of `gives`.",
                "Dans le dessin qui commence ici, les lignes d'une grille doivent avoir autant de cellules,\net \
                 être toutes du même côté de `donne`."
            ),
            Self::NotOneMarkedCell => tr!(
                "Put exactly one cell between brackets, as in [*] or [.].",
                "Mettez exactement une cellule entre crochets, comme [*] ou [.]."
            ),
            Self::UnexpectedMarkedCell => {
                tr!(
                    "No cell takes brackets here. Remove them.",
                    "Aucune cellule ne prend de crochets ici. Retirez-les."
                )
            }
            Self::NotANumber => {
                tr!(
                    "After `gives`, write a whole number.",
                    "Après `donne`, écrivez un nombre entier."
                )
            }
            Self::NoBars => tr!(
                "Put each line of the text between two bars, as in |* *|.",
                "Mettez chaque ligne du texte entre deux barres, comme |* *|."
            ),
        }
    }
}

fn no_such_sweep(known: &[Text]) -> String {
    let names: Vec<&str> = known.iter().map(|name| name.get()).collect();
    let names = if names.is_empty() {
        tr!("none", "aucune")
    } else {
        names.join(", ")
    };
    tr!(
        "This exercise has no such sweep. It has: {names}.\nA new sweep is written in Rust; a picture needs none.",
        "Cet exercice n'a pas cette série. Il a : {names}.\nUne nouvelle série s'écrit en Rust ; un dessin n'en demande pas."
    )
}
