//! The kinds of edits: what each one says to the student, and how grave it is.

use text::Text;

use crate::finding::{Finding, Gravity};

#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    gravity: Gravity,
    sentence: Text,
}

impl Kind {
    pub fn finding(&self) -> Finding {
        Finding {
            name: self.name.to_owned(),
            sentence: self.sentence.to_string(),
            gravity: self.gravity,
            changes: Vec::new(),
        }
    }
}

/// Defines a constant for each kind, and the list of their names.
macro_rules! kinds {
    ($($constant:ident, $name:literal, $gravity:ident, $english:literal, $french:literal;)*) => {
        $(pub const $constant: &Kind = &Kind {
            name: $name,
            gravity: Gravity::$gravity,
            sentence: Text($english, $french),
        };)*

        /// The name of each mistake that a repair can find.
        pub fn slip_names() -> &'static [&'static str] {
            &[$($name),*]
        }
    };
}

kinds! {
    SIGN, "punctuation", Notation,
        "a sign is missing or out of place",
        "un signe manque, ou n'est pas à sa place";
    BLOCK, "block-end", Notation,
        "a block is not closed where it should be",
        "un bloc n'est pas fermé là où il faut";
    HABIT, "other-notation", Notation,
        "this is not how it is written in this language",
        "cela ne s'écrit pas ainsi dans ce langage";
    NAME, "unknown-name", Notation,
        "a name is misspelt, or not declared",
        "un nom est mal écrit, ou n'est pas déclaré";
    TYPE, "wrong-type", Notation,
        "a value does not have the type that is needed",
        "une valeur n'a pas le type attendu";
    MUT, "missing-mut", Notation,
        "a variable that changes needs `mut`",
        "une variable qui change a besoin de `mut`";
    BORROW, "moved-or-borrowed", Notation,
        "a value is used while it is moved or borrowed",
        "une valeur sert alors qu'elle est déplacée ou empruntée";
    HEADER, "changed-header", Notation,
        "the header is not the one that was given",
        "l'en-tête n'est pas celui qui était fourni";
    LEFTOVER, "leftover-todo", Notation,
        "the `todo!` is still there",
        "le `todo!` est toujours là";
    TOO_FAR, "loop-too-far", Slip,
        "the loop goes one too far",
        "la boucle va un cran trop loin";
    STOPS_EARLY, "loop-stops-early", Slip,
        "the loop stops one too early",
        "la boucle s'arrête un cran trop tôt";
    START, "loop-start", Slip,
        "the loop does not start at the right value",
        "la boucle ne commence pas à la bonne valeur";
    FROM_ONE, "counts-from-one", Slip,
        "the loop counts from 1, but indexes start at 0",
        "la boucle compte à partir de 1, mais les indices commencent à 0";
    COMPARISON, "comparison", Slip,
        "the comparison is not the right one",
        "la comparaison n'est pas la bonne";
    LOGIC, "and-or", Slip,
        "\"and\" and \"or\" are mixed up",
        "« et » et « ou » sont confondus";
    NEGATION, "opposite", Slip,
        "true and false are mixed up",
        "vrai et faux sont inversés";
    NUMBER, "off-by-one", Slip,
        "a value is off by one, or has the wrong sign",
        "une valeur est décalée de un, ou n'a pas le bon signe";
    SWAP, "exchanged", Slip,
        "two names or two values have changed places",
        "deux noms ou deux valeurs sont intervertis";
    AXES, "width-for-height", Slip,
        "width and height are mixed up",
        "la largeur et la hauteur sont confondues";
    VARIABLE, "wrong-variable", Slip,
        "a variable is used in place of another",
        "une variable est utilisée à la place d'une autre";
    ASSIGNMENT, "assignment", Slip,
        "the variable does not get the value that was meant",
        "la variable ne reçoit pas la valeur voulue";
    ORDER, "test-order", Slip,
        "the parts of the test are not in the right order, or need brackets",
        "les parties du test ne sont pas dans le bon ordre, ou demandent des parenthèses";
    JUMP, "jump", Slip,
        "this does not leave the loop, or the turn, when it should",
        "ceci ne quitte pas la boucle, ou le tour, quand il le faut";
    PLACE, "misplaced-line", Slip,
        "this statement is not in the right place",
        "cette instruction n'est pas au bon endroit";
    EXTRA, "extra-line", Slip,
        "this statement is one too many",
        "cette instruction est de trop";
    FIRST_VALUE, "no-first-value", Slip,
        "a variable has no first value",
        "une variable n'a pas de valeur de départ";
    TEXT, "wrong-text", Slip,
        "a text does not have the right characters",
        "un texte n'a pas les bons caractères";
    LINE_END, "line-end", Slip,
        "the displayed line does not end where it should",
        "la ligne affichée ne se termine pas là où il faut";
    RESULT, "result-lost", Slip,
        "the result is worked out, but never handed back",
        "le résultat est calculé, mais jamais transmis";
    UNSIGNED, "unsigned-subtraction", Oversight,
        "a `usize` would go below zero",
        "un `usize` passerait sous zéro";
    DELIVERY, "result-elsewhere", Oversight,
        "the result is not handed back in the way that the header says",
        "le résultat n'est pas transmis comme le demande l'en-tête";
}
