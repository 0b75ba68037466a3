//! The names that courses give to the functions that every program may call.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::BuiltIn;
use crate::callee::Callee;
use crate::names::letters;
use crate::vocabulary::keyword;
use crate::words;

/// What a name calls, when it is given one of these numbers of arguments.
#[derive(Clone, Copy)]
pub(crate) struct Meaning {
    pub callee: Callee,
    /// The usual one comes first.
    pub argument_counts: &'static [usize],
}

const fn built_in(built_in: BuiltIn, argument_counts: &'static [usize]) -> Meaning {
    Meaning {
        callee: Callee::BuiltIn(built_in),
        argument_counts,
    }
}

/// The names that the manual teaches, spelt as an error suggests them. The order matters: of two that are
/// equally close to a misspelling, the earlier one is suggested.
#[rustfmt::skip]
pub(crate) const TAUGHT: [(&[&str], Meaning); 9] = [
    (&["Hauteur", "Height"], built_in(BuiltIn::Height, &[1])),
    (&["Largeur", "Width"], built_in(BuiltIn::Width, &[1])),
    (&["Longueur", "Taille", "Length"], built_in(BuiltIn::Length, &[1])),
    (&["Aléatoire", "Aléa", "Hasard", "Random"], built_in(BuiltIn::Random, &[2, 0])),
    (&["Min", "Minimum"], built_in(BuiltIn::Min, &[2])),
    (&["Max", "Maximum"], built_in(BuiltIn::Max, &[2])),
    (&["Copie", "Copier", "Copy"], built_in(BuiltIn::Copy, &[1])),
    (&["Abs"], built_in(BuiltIn::Abs, &[1])),
    (&["Ent", "PartieEntière", "Floor"], built_in(BuiltIn::Floor, &[1])),
];

pub(crate) const MODEL_COUNT: Meaning = built_in(BuiltIn::ModelCount, &[4]);

/// The methods of a random generator.
#[rustfmt::skip]
const DRAWS: [(&[&str], Meaning); 4] = [
    (&["next", "nextint", "randrange"], built_in(BuiltIn::Below, &[1, 2])),
    (&["nextbool", "nextboolean", "pileouface"], built_in(BuiltIn::Coin, &[0])),
    (&["choice"], built_in(BuiltIn::Pick, &[1])),
    (&["nextdouble", "nextfloat"], built_in(BuiltIn::Random, &[0])),
];

/// What other courses write.
#[rustfmt::skip]
const OTHERS: [(&[&str], Meaning); 16] = [
    (&["nblignes", "nombrelignes", "nombredelignes", "lignes", "rows"], built_in(BuiltIn::Height, &[1])),
    (&["nbcolonnes", "nombrecolonnes", "nombredecolonnes", "colonnes", "columns", "cols"], built_in(BuiltIn::Width, &[1])),
    (&["len", "long", "size", "count"], built_in(BuiltIn::Length, &[1])),
    (&["clone", "dupliquer"], built_in(BuiltIn::Copy, &[1])),
    (&["valeurabsolue"], built_in(BuiltIn::Abs, &[1])),
    (&["plancher"], built_in(BuiltIn::Floor, &[1])),
    (&["getlength"], built_in(BuiltIn::SizeAlong, &[2])),
    (&["readline", "readkey"], built_in(BuiltIn::ReadText, &[0])),
    (&["clear"], built_in(BuiltIn::Clear, &[0])),
    (&["sleep"], built_in(BuiltIn::Wait, &[1])),
    (&["pow", "power", "puissance"], built_in(BuiltIn::Power, &[2])),
    (&["round", "arrondi", "arrondir"], built_in(BuiltIn::Round, &[1])),
    (&["int", "trunc", "tronquer", "toint32"], built_in(BuiltIn::Truncate, &[1])),
    (&["concat", "concatener", "concatenation", "concatenate"], built_in(BuiltIn::Joined, &[2, 3, 4])),
    (&["chr"], built_in(BuiltIn::Character, &[1])),
    (&["str", "tostring", "convch"], built_in(BuiltIn::ToText, &[1])),
];

/// What a function's name means, if no file defines it. It is without case, accents or underscores.
pub(crate) fn named(folded: &str) -> Option<Meaning> {
    static BY_NAME: LazyLock<HashMap<String, Meaning>> = LazyLock::new(|| {
        let mut by_name = HashMap::new();
        for (names, meaning) in TAUGHT.iter().chain(&DRAWS).chain(&OTHERS) {
            by_name.extend(names.iter().map(|name| (letters(name), *meaning)));
        }
        by_name
    });
    let listed = BY_NAME.get(folded).copied();
    listed
        .or_else(|| random(folded))
        .or_else(|| maker(folded))
        .or_else(|| reader(folded))
}

/// Whether this is a method such as `Next`, whose generator does not matter.
pub(crate) fn draws(folded: &str) -> bool {
    DRAWS.iter().any(|(names, _)| names.contains(&folded))
}

/// Any name that speaks of chance draws what the rest of it says.
fn random(folded: &str) -> Option<Meaning> {
    let says = |words: &[&str]| words.iter().any(|word| folded.contains(word));
    let argument_counts: &[usize] = if !text::speaks_of_chance(folded) {
        return None;
    } else if says(&["bool"]) {
        return Some(built_in(BuiltIn::Coin, &[0]));
    } else if says(&["reel", "real", "float", "double"]) {
        &[0]
    } else if says(&["entier", "int", "entre", "between"]) {
        &[2]
    } else {
        &[2, 0]
    };
    Some(built_in(BuiltIn::Random, argument_counts))
}

/// A name such as `CréerMatrice` makes one.
fn maker(folded: &str) -> Option<Meaning> {
    let verbs = ["creer", "nouvelle", "nouveau", "create", "make", "new"];
    match verbs.iter().find_map(|verb| folded.strip_prefix(verb))? {
        "matrice" | "matrix" => Some(built_in(BuiltIn::Filled, &[3, 2])),
        "tableau" | "array" => Some(built_in(BuiltIn::Filled, &[3, 1])),
        _ => None,
    }
}

/// A name such as `Lire` or `SaisirEntier` reads a line.
fn reader(folded: &str) -> Option<Meaning> {
    let verbs = ["lire", "saisir", "saisie", "demander", "read", "input"];
    let what = verbs.iter().find_map(|verb| folded.strip_prefix(verb))?;
    let is_value = ["", "nombre", "number", "valeur", "clavier"].contains(&what);
    (is_value || keyword(what) == Some("type")).then_some(built_in(BuiltIn::Read, &[0, 1]))
}

/// The keywords and the built-in functions, as the manual spells them.
pub fn usual_spellings() -> impl Iterator<Item = &'static str> {
    let built_ins = TAUGHT.iter().flat_map(|(names, _)| names.iter());
    words::SUGGESTED.iter().chain(built_ins).copied()
}
