//! The spellings of each keyword.
//!
//! They are in lower case and without accents. Where one has a space, its words may also be joined,
//! with or without `_`.

pub(crate) type Spellings = &'static [&'static str];

pub(crate) const FUNCTION: Spellings = &["fonction", "function"];
pub(crate) const PROCEDURE: Spellings = &["procedure"];
pub(crate) const ALGORITHM: Spellings = &["algorithme", "algorithm", "programme", "program"];
pub(crate) const BEGIN: Spellings = &[
    "debut fonction",
    "debut procedure",
    "debut algorithme",
    "debut si",
    "debut sinon",
    "debut pour",
    "debut tant que",
    "debut",
    "begin",
];
pub(crate) const VARIABLES: Spellings = &[
    "variables locales",
    "variable locale",
    "variables",
    "variable",
    "var",
    "declare",
];
pub(crate) const CONSTANT: Spellings = &["constantes", "constante", "constant", "const"];
pub(crate) const PASSING_MODE: Spellings = &["var", "ref", "es", "e", "s", "entree", "sortie"];
pub(crate) const OUTPUT_MODE: Spellings = &["var", "ref", "es", "s", "sortie"];
pub(crate) const OF_TYPE: Spellings = &["en", "as", "est du type", "de type"];
pub(crate) const RETURNS: Spellings = &["en", "as", "retourne", "renvoie", "returns"];
pub(crate) const BECOMES: Spellings = &[
    "prend la valeur de",
    "prend la valeur",
    "prend pour valeur",
    "recoit",
    "takes the value",
    "becomes",
];
pub(crate) const RETURN: Spellings = &["retourner", "retourne", "renvoyer", "renvoie", "return"];

pub(crate) const IF: Spellings = &["si", "if"];
pub(crate) const THEN: Spellings = &["alors", "then"];
pub(crate) const ELSE_IF: Spellings = &["sinon si", "else if", "elif", "elsif"];
pub(crate) const ELSE: Spellings = &["sinon", "else"];

pub(crate) const FOR: Spellings = &["pour", "for"];
pub(crate) const EACH: Spellings = &["chaque", "tout", "toute", "each"];
pub(crate) const FROM: Spellings = &["allant de", "variant de", "de", "from"];
pub(crate) const TO: Spellings = &["a", "jusqu a", "to"];
pub(crate) const DOWN_TO: Spellings = &["down to"];
pub(crate) const STEP: Spellings = &[
    "par pas de",
    "avec un pas de",
    "pas de",
    "pas",
    "step",
    "by",
];
pub(crate) const DO: Spellings = &["faire", "do"];
pub(crate) const NEXT: Spellings = &["suivant", "next"];
pub(crate) const WHILE: Spellings = &["tant que", "while"];
pub(crate) const REPEAT: Spellings = &["repeter", "repeat"];
pub(crate) const UNTIL: Spellings = &["jusqu a ce que", "jusqu a", "until"];
pub(crate) const BREAK: Spellings = &["sortir", "break"];
pub(crate) const CONTINUE: Spellings = &["continuer", "continue"];

pub(crate) const END_IF: Spellings = &["fin si", "fsi", "end if"];
pub(crate) const END_FOR: Spellings = &["fin pour", "fpour", "end for"];
pub(crate) const END_WHILE: Spellings =
    &["fin tant que", "ftq", "fin tq", "ftant que", "end while"];
pub(crate) const END_FUNCTION: Spellings = &[
    "fin fonction",
    "fin procedure",
    "fin algorithme",
    "end function",
    "end procedure",
    "end algorithm",
];
pub(crate) const END: Spellings = &["fin", "end"];

pub(crate) const PRINT_IN_LINE: Spellings = &[
    "afficher sans retour a la ligne",
    "afficher sans retour",
    "ecrire sans retour",
    "print without new line",
    "print no new line",
    "print in line",
];
pub(crate) const PRINT: Spellings = &[
    "afficher", "affiche", "ecrire", "print", "display", "write", "output",
];

pub(crate) const NEW_LINE: Spellings = &[
    "retour a la ligne",
    "retourner a la ligne",
    "aller a la ligne",
    "saut de ligne",
    "new line",
];

pub(crate) const IS: Spellings = &["est egal a", "est egale a", "est", "vaut", "is"];
pub(crate) const TRUE: Spellings = &["vrai", "true"];
pub(crate) const FALSE: Spellings = &["faux", "false"];
pub(crate) const AND: Spellings = &["et", "and"];
pub(crate) const OR: Spellings = &["ou", "or"];
pub(crate) const NOT: Spellings = &["non", "not"];
pub(crate) const MOD: Spellings = &["mod", "modulo"];
pub(crate) const DIV: Spellings = &["div"];

pub(crate) const NEW: Spellings = &["nouveau", "nouvelle", "new"];
pub(crate) const INTEGER: Spellings = &["entier", "entiers", "integer", "integers", "int"];
pub(crate) const REAL: Spellings = &["reel", "reels", "real", "reals", "float"];
pub(crate) const BOOLEAN: Spellings = &["booleen", "booleens", "boolean", "booleans", "bool"];
pub(crate) const TEXT: Spellings = &[
    "chaine de caracteres",
    "chaines de caracteres",
    "chaine",
    "chaines",
    "texte",
    "textes",
    "caractere",
    "caracteres",
    "string",
    "strings",
    "text",
    "char",
];
pub(crate) const ARRAY: Spellings = &[
    "tableau", "tableaux", "matrice", "matrices", "array", "matrix",
];
pub(crate) const OF: Spellings = &["de", "of"];

/// The keywords that are suggested in place of a word that starts no statement.
pub(crate) const SUGGESTED: &[&str] = &[
    "Si",
    "Sinon",
    "SinonSi",
    "Alors",
    "FinSi",
    "Pour",
    "FinPour",
    "TantQue",
    "FinTantQue",
    "Répéter",
    "Retourner",
    "Renvoyer",
    "Afficher",
    "AfficherSansRetour",
    "Écrire",
    "Fonction",
    "FinFonction",
    "Procédure",
    "FinProcédure",
    "Début",
    "Variables",
    "Entier",
    "Réel",
    "Booléen",
    "Chaîne",
    "Texte",
    "If",
    "Else",
    "EndIf",
    "For",
    "EndFor",
    "While",
    "EndWhile",
    "Repeat",
    "Return",
    "Print",
    "PrintNoNewline",
    "Function",
    "EndFunction",
    "EndProcedure",
    "Integer",
    "Boolean",
];
