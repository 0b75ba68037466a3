//! The kinds of edits: what each one says to the student, and how grave it is.

use checks::Gravity;
use text::Text;

use crate::finding::Finding;

#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    gravity: Gravity,
    /// What the price of its gravity is multiplied by: a line in the wrong block says more than a sign.
    factor: f64,
    sentence: Text,
}

impl Kind {
    pub fn finding(&self) -> Finding {
        Finding {
            name: self.name.to_owned(),
            sentence: self.sentence.to_string(),
            key: None,
            gravity: self.gravity,
            factor: self.factor,
            changes: Vec::new(),
        }
    }
}

/// Defines a constant for each kind, and the list of their names.
macro_rules! kinds {
    ($($constant:ident, $name:literal, $gravity:ident * $factor:literal, $english:literal, $french:literal;)*) => {
        $(pub const $constant: &Kind = &Kind {
            name: $name,
            gravity: Gravity::$gravity,
            factor: $factor,
            sentence: Text($english, $french),
        };)*

        /// The name of each mistake that a repair can find.
        pub fn slip_names() -> &'static [&'static str] {
            &[$($name),*]
        }
    };
}

kinds! {
    SIGN, "punctuation", Notation * 1.0,
        "the punctuation needs mending",
        "la ponctuation est à corriger";
    BLOCK, "block-end", Notation * 1.0,
        "a block is not closed where it should be",
        "un bloc n'est pas fermé là où il faut";
    HABIT, "other-notation", Notation * 1.5,
        "this is not how it is written in this language",
        "cela ne s'écrit pas ainsi dans ce langage";
    SPELLING, "other-spelling", Notation * 0.0,
        "this is written in another way here, which costs nothing",
        "cela s'écrit autrement ici, ce qui ne coûte rien";
    NAME, "unknown-name", Notation * 1.0,
        "a name is misspelt, or not declared",
        "un nom est mal écrit, ou n'est pas déclaré";
    OLD_NAMES, "old-names", Notation * 1.0,
        "these names are those of an older version of rand",
        "ces noms sont ceux d'une ancienne version de rand";
    TYPE, "wrong-type", Notation * 1.0,
        "a value does not have the type that is needed",
        "une valeur n'a pas le type attendu";
    MUT, "missing-mut", Notation * 1.0,
        "a variable that changes needs `mut`",
        "une variable qui change a besoin de `mut`";
    BORROW, "moved-or-borrowed", Notation * 1.0,
        "a value is used while it is moved or borrowed",
        "une valeur sert alors qu'elle est déplacée ou empruntée";
    HEADER, "changed-header", Notation * 1.0,
        "the header is not the one that was given",
        "l'en-tête n'est pas celui qui était fourni";
    LEFTOVER, "leftover-todo", Notation * 1.0,
        "the `todo!` is still there",
        "le `todo!` est toujours là";
    TOO_FAR, "loop-too-far", Slip * 1.0,
        "the loop goes one too far",
        "la boucle va un cran trop loin";
    STOPS_EARLY, "loop-stops-early", Slip * 1.0,
        "the loop stops one too early",
        "la boucle s'arrête un cran trop tôt";
    RANGE, "range-end", Slip * 1.0,
        "this range does not end at the right value",
        "cet intervalle ne s'arrête pas à la bonne valeur";
    START, "loop-start", Slip * 1.0,
        "the loop does not start at the right value",
        "la boucle ne commence pas à la bonne valeur";
    FROM_ONE, "counts-from-one", Slip * 1.15,
        "the loop counts from 1, but indexes start at 0",
        "la boucle compte à partir de 1, mais les indices commencent à 0";
    COMPARISON, "comparison", Slip * 0.9,
        "the comparison is not the right one",
        "la comparaison n'est pas la bonne";
    LOGIC, "and-or", Slip * 1.15,
        "\"and\" and \"or\" are mixed up",
        "« et » et « ou » sont confondus";
    NEGATION, "opposite", Slip * 1.0,
        "true and false are mixed up",
        "vrai et faux sont inversés";
    NUMBER, "off-by-one", Slip * 0.9,
        "a value is off by one, or has the wrong sign",
        "une valeur est décalée de un, ou n'a pas le bon signe";
    SWAP, "exchanged", Slip * 1.0,
        "two names or two values have changed places",
        "deux noms ou deux valeurs sont intervertis";
    AXES, "width-for-height", Slip * 1.0,
        "width and height are mixed up",
        "la largeur et la hauteur sont confondues";
    VARIABLE, "wrong-variable", Slip * 1.0,
        "a variable is used in place of another",
        "une variable est utilisée à la place d'une autre";
    ASSIGNMENT, "assignment", Slip * 1.0,
        "the variable does not get the value that was meant",
        "la variable ne reçoit pas la valeur voulue";
    ORDER, "test-order", Slip * 1.0,
        "the parts of the test are not in the right order, or need brackets",
        "les parties du test ne sont pas dans le bon ordre, ou demandent des parenthèses";
    JUMP, "jump", Slip * 1.0,
        "this does not leave the loop, or the turn, when it should",
        "ceci ne quitte pas la boucle, ou le tour, quand il le faut";
    PLACE, "misplaced-line", Slip * 1.2,
        "this statement is not in the right place",
        "cette instruction n'est pas au bon endroit";
    EXTRA, "extra-line", Slip * 1.0,
        "this statement is one too many",
        "cette instruction est de trop";
    FIRST_VALUE, "no-first-value", Slip * 1.0,
        "a variable has no first value",
        "une variable n'a pas de valeur de départ";
    TEXT, "wrong-text", Slip * 1.0,
        "a text does not have the right characters",
        "un texte n'a pas les bons caractères";
    LINE_END, "line-end", Oversight * 1.0,
        "the displayed line does not end where it should",
        "la ligne affichée ne se termine pas là où il faut";
    RESULT, "result-lost", Slip * 1.25,
        "the result is worked out, but never handed back",
        "le résultat est calculé, mais jamais transmis";
    UNSIGNED, "unsigned-subtraction", Oversight * 1.0,
        "a `usize` would go below zero",
        "un `usize` passerait sous zéro";
    DELIVERY, "result-elsewhere", Oversight * 1.2,
        "the result is not handed back in the way that the header says",
        "le résultat n'est pas transmis comme le demande l'en-tête";
    PERCENT, "percentage", Slip * 0.9,
        "a probability goes from 0 to 1, not from 0 to 100",
        "une probabilité va de 0 à 1, pas de 0 à 100";
    COUNTER, "counter-stands-still", Slip * 1.2,
        "nothing in the loop moves its counter on",
        "rien dans la boucle ne fait avancer son compteur";
    NO_CELLS, "no-cells-yet", Misunderstanding * 1.0,
        "the list is empty, and writing to a cell does not create it",
        "la liste est vide, et écrire dans une case ne la crée pas";
}
