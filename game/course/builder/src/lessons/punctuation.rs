//! Signs that are missing, or that are not the right ones.

use text::Text;

use super::Lesson;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        codes: &["E0762", ""],
        fits: |clue| {
            clue.marked.starts_with('\'')
                && format!("{}{}", clue.marked, clue.after).starts_with("'/n'")
        },
        says: Text(
            "`/n` is two characters, and single quotes hold one.\n\
             A line end is `'\\n'`, with the slash leaning the other way.",
            "`/n` fait deux caractères, alors que les apostrophes n'en contiennent qu'un.\n\
             Un retour à la ligne s'écrit `'\\n'`, avec la barre penchée dans l'autre sens.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.says(&["may only contain one codepoint", "empty character literal"]),
        says: Text(
            "Single quotes hold exactly one character: `'a'` is a `char`.\n\
             A text of any length takes double quotes, and is added with `push_str(\"ab\")`.",
            "Des apostrophes entourent exactement un caractère : `'a'` est un `char`.\n\
             Un texte, de n'importe quelle longueur, prend des guillemets droits, et s'ajoute avec \
             `push_str(\"ab\")`.",
        ),
    },
    Lesson {
        codes: &["E0765", "E0762"],
        fits: |_| true,
        says: Text(
            "A quote is opened, and never closed.\n\
             Look here and on the lines above for a missing `\"` or `'`.",
            "Un guillemet est ouvert, et jamais refermé.\n\
             Cherchez ici et dans les lignes au-dessus un `\"` ou un `'` qui manque.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.says(&["unknown start of token"]),
        says: Text(
            "`{it}` is not one of Rust's signs.\n\
             If it was pasted from a document, type it again. Quotes are straight, and a line ends with `\\n` \
             inside a text.",
            "`{it}` n'est pas un signe de Rust.\n\
             S'il a été collé depuis un document, retapez-le. Les guillemets sont droits, et `\\n` ne s'écrit \
             que dans un texte.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.says(&["unclosed delimiter", "closing delimiter"]),
        says: Text(
            "The braces or the brackets do not pair up.\n\
             Each `{`, `(` and `[` needs its own closing sign. Indent each block to see where one is missing \
             or extra.",
            "Les accolades, les parenthèses ou les crochets ne vont pas par paires.\n\
             Chaque `{`, `(` et `[` doit être refermé. Indentez chaque bloc pour voir où il en manque un, ou \
             en reste un de trop.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.says(&["found `todo`"]),
        says: Text(
            "The `todo!` is still there, after your code.\n\
             Remove it: nothing may follow the last value of a function.",
            "Le `todo!` est toujours là, après votre code.\n\
             Retirez-le : rien ne doit suivre la valeur finale d'une fonction.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.message.starts_with("expected `;`"),
        says: Text(
            "A `;` is missing at the end of this statement.\n\
             Each statement ends with one, except the last value of a function.",
            "Il manque un `;` à la fin de cette instruction.\n\
             Chaque instruction en prend un, sauf la valeur finale d'une fonction.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.message.starts_with("expected `{`") && clue.before.ends_with("else"),
        says: Text(
            "`else` is followed by its block, between braces, and takes no condition.\n\
             For another condition, write `else if`.",
            "`else` est suivi de son bloc, entre accolades, et ne prend pas de condition.\n\
             Pour une autre condition, écrivez `else if`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.message.starts_with("expected `{`"),
        says: Text(
            "Rust expects a `{` here.\n\
             The block of an `if`, an `else` or a loop always has braces, even for one line, and comes right \
             after a whole condition.",
            "Rust attend ici un `{`.\n\
             Le bloc d'un `if`, d'un `else` ou d'une boucle a toujours des accolades, même pour une seule \
             ligne, et suit directement une condition complète.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.marks(&["else"]),
        says: Text(
            "This `else` does not follow the `}` of an `if`.\n\
             Nothing may stand between the two, not even a `;`.",
            "Ce `else` ne suit pas le `}` d'un `if`.\n\
             Rien ne doit les séparer, pas même un `;`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.marks(&["<", "<<"]) && clue.says(&["start of generic arguments"]),
        says: Text(
            "After `as` and a type, Rust takes `<` for a part of that type.\n\
             Put the conversion between brackets: `(n as usize) < size`.",
            "Après `as` et un type, Rust prend `<` pour une partie de ce type.\n\
             Mettez la conversion entre parenthèses : `(n as usize) < taille`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.says(&["expected item"]),
        says: Text(
            "This line is outside any function.\n\
             Your code goes between the braces of the function. Is there a `}` too many above?",
            "Cette ligne est hors de toute fonction.\n\
             Votre code se place entre les accolades de la fonction. Y a-t-il un `}` de trop plus haut ?",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| {
            clue.says(&[
                "expected identifier, found keyword",
                "found reserved keyword",
            ])
        },
        says: Text(
            "`{it}` is a word of Rust, and cannot be used here.\n\
             If it is meant as a name, choose another.",
            "`{it}` est un mot de Rust, qui ne peut pas servir ici.\n\
             S'il s'agit d'un nom, choisissez-en un autre.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.starts_with(&["mut"]),
        says: Text(
            "`mut` alone declares nothing.\n\
             A variable that will change starts with `let mut`.",
            "`mut` seul ne déclare rien.\n\
             Une variable qui va changer commence par `let mut`.",
        ),
    },
];
