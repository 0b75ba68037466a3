//! What a piece of pseudocode means where courses disagree. The cases tell which reading its author
//! had in mind.

use pseudocode::Convention;
use text::{Text, tr};

use crate::case::PUBLIC_SEED;
use crate::run::Run;
use crate::{Callee, Exercise, Probes, Readings};

/// Which index of a cell comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IndexOrder {
    RowFirst,
    ColumnFirst,
}

/// The order under which an answer comes nearer to being right, if there is one.
pub(crate) fn better_order(
    exercise: Exercise,
    row_first: &dyn Callee,
    column_first: &dyn Callee,
) -> Option<IndexOrder> {
    for probes in [Probes::short(exercise), Probes::all(exercise)] {
        let [rows, columns] = [row_first, column_first].map(|callee| read(probes, callee));
        if rows.nearness() > columns.nearness() {
            return Some(IndexOrder::RowFirst);
        } else if columns.nearness() > rows.nearness() {
            return Some(IndexOrder::ColumnFirst);
        } else if !rows.are_right() {
            break;
        }
    }
    None
}

/// The probes only spare a full run: they let a slight bias through, for one.
pub(crate) fn passes(exercise: Exercise, callee: &dyn Callee) -> bool {
    read(Probes::short(exercise), callee).are_right()
        && Run::new(exercise, callee, PUBLIC_SEED)
            .misses()
            .iter()
            .all(Option::is_none)
}

fn read(probes: &Probes, callee: &dyn Callee) -> Readings {
    probes.read(&callee.call_all(&probes.calls()))
}

/// Each convention of other courses, and what holds here in its place.
pub(crate) const OTHERS: [(Convention, Text); 3] = [
    (
        Convention::ColumnFirst,
        Text(
            "the column comes first, as in m[x, y].\n\
             Under this header the row does: m[y, x], in a Boolean[height, width].",
            "la colonne vient en premier : m[x, y].\n\
             Sous cet en-tête, c'est la ligne : m[y, x], dans un Booléen[hauteur, largeur].",
        ),
    ),
    (
        Convention::PrintStaysOnLine,
        Text(
            "displaying stays on the line.\n\
             Here Print and Write end it, and PrintNoNewline does not.",
            "l'affichage reste sur la ligne.\n\
             Ici, Afficher et Écrire la terminent, mais pas AfficherSansRetour.",
        ),
    ),
    (
        Convention::SizeIsLastIndex,
        Text(
            "a matrix is declared by its last indexes.\n\
             Here it is by its sizes: Boolean[3, 4] has 3 rows, numbered from 0 to 2.",
            "une matrice se déclare par ses derniers indices.\n\
             Ici, c'est par ses tailles : Booléen[3, 4] a 3 lignes, numérotées de 0 à 2.",
        ),
    ),
];

pub(crate) fn remark(difference: Text) -> String {
    tr!(
        "This would be right in a course where {difference}",
        "Ce serait juste dans un cours où {difference}"
    )
}

/// Whether a text that needs this convention is written in another course's words. Ours mean what the sheets
/// say: which index comes first, that `Afficher` ends the line, and that a matrix is made from its sizes.
pub(crate) fn is_another_courses(convention: Convention, source: &str) -> bool {
    let lexemes = pseudocode::lexemes::lines(source)
        .into_iter()
        .flat_map(|line| line.lexemes);
    let words: Vec<String> = lexemes
        .map(|lexeme| text::fold(&source[lexeme.bytes]))
        .collect();
    let has = |starts: &[&str]| {
        words
            .iter()
            .any(|word| starts.iter().any(|start| word.starts_with(start)))
    };
    match convention {
        Convention::ColumnFirst => false,
        Convention::PrintStaysOnLine => !has(&["afficher", "print"]),
        Convention::SizeIsLastIndex => has(&["tableau", "array"]),
    }
}
