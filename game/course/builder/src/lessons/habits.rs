//! Pseudocode, C# and Python, written where Rust is expected.

use text::Text;

use super::{Clue, Lesson};

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        codes: &[""],
        fits: is_a_c_loop,
        says: Text(
            "This loop is written as in C#.\n\
             Rust's `for` goes through a range: `for i in 0..n { … }` takes 0 to n - 1.",
            "Cette boucle est écrite comme en C#.\n\
             En Rust, `for` parcourt un intervalle : `for i in 0..n { … }` va de 0 à n - 1.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.starts_with(&["foreach"]),
        says: Text(
            "Rust has no `foreach`.\n\
             Its `for` does that: `for item in list { … }`.",
            "Rust n'a pas de `foreach`.\n\
             C'est `for` qui s'en charge : `for element in liste { … }`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: starts_with_a_type,
        says: Text(
            "This variable is declared as in C# or in pseudocode, with its type first.\n\
             Rust starts with `let`, and most often finds the type: `let mut total = 0;`",
            "Cette variable est déclarée comme en C# ou en pseudocode, le type en premier.\n\
             Rust commence par `let`, et trouve le plus souvent le type seul : `let mut total = 0;`",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.before.ends_with("new"),
        says: Text(
            "Rust has no `new` keyword.\n\
             A list of 5 zeros is `vec![0; 5]`, a matrix is a list of lists, and an empty text is \
             `String::new()`.",
            "Rust n'a pas de mot-clé `new`.\n\
             Une liste de 5 zéros s'écrit `vec![0; 5]`, une matrice est une liste de listes, et un texte vide \
             s'écrit `String::new()`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: has_two_indexes_in_one_bracket,
        says: Text(
            "Two indexes cannot share one pair of brackets.\n\
             A matrix is a list of rows: `m[y]` is a row, and `m[y][x]` one of its cells.",
            "Deux indices ne peuvent pas partager les mêmes crochets.\n\
             Une matrice est une liste de lignes : `m[y]` est une ligne, et `m[y][x]` l'une de ses cases.",
        ),
    },
    Lesson {
        codes: &["", "E0600", "E0067"],
        fits: |clue| clue.line_has(&["++", "--;"]),
        says: Text(
            "Rust has neither `++` nor `--`.\n\
             Write `n += 1;` or `n -= 1;`.",
            "Rust n'a ni `++` ni `--`.\n\
             Écrivez `n += 1;` ou `n -= 1;`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| {
            clue.starts_with(&["elif", "elsif", "elseif", "sinonsi"])
                || clue.before.ends_with("elif")
        },
        says: Text(
            "Rust has no such word.\n\
             A second condition is written `} else if … {`.",
            "Ce mot n'existe pas en Rust.\n\
             Une deuxième condition s'écrit `} else if … {`.",
        ),
    },
    Lesson {
        codes: &["", "E0425"],
        fits: |clue| {
            let is_read_as_a_struct = clue
                .marked_lines()
                .any(|line| line.to_lowercase().ends_with("} sinon {"));
            (clue.starts_with(PSEUDOCODE_WORDS) && !clue.after.starts_with('='))
                || is_read_as_a_struct
        },
        says: Text(
            "Some of this is still pseudocode.\n\
             Rust's words are `if`, `else`, `for`, `while` and `return`, and a block goes between `{` and \
             `}`.",
            "Il reste ici du pseudocode.\n\
             En Rust, les mots sont `if`, `else`, `for`, `while` et `return`, et un bloc se met entre `{` et \
             `}`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: marks_a_word_of_logic,
        says: Text(
            "Rust writes its logic with signs, not words.\n\
             ET is `&&`, OU is `||`, and NON is `!`.",
            "Rust écrit la logique avec des signes, pas des mots.\n\
             ET s'écrit `&&`, OU s'écrit `||`, et NON s'écrit `!`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.marks(&["mod", "modulo"]) && !clue.before.is_empty(),
        says: Text(
            "Rust writes a remainder with `%`.\n\
             That of a negative number is negative: `-1 % 5` is -1, and `(-1 + 5) % 5` is 4.",
            "En Rust, le reste d'une division s'écrit avec `%`.\n\
             Celui d'un nombre négatif est négatif : `-1 % 5` vaut -1, et `(-1 + 5) % 5` vaut 4.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0382"],
        fits: keeps_a_sum_nowhere,
        says: Text(
            "A line such as `total + 1;` works out a value, and keeps it nowhere.\n\
             To add to a variable, write `+=`, as in `total += 1;`.",
            "Une ligne comme `total + 1;` calcule une valeur, et ne la range nulle part.\n\
             Pour ajouter à une variable, écrivez `+=`, comme dans `total += 1;`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.marks(&["alors", "then", "faire", "do"]),
        says: Text(
            "Rust has no word between a condition and its block.\n\
             The block goes between braces: `if n > 0 { … }`.",
            "Rust ne met aucun mot entre une condition et son bloc.\n\
             Le bloc se met entre accolades : `if n > 0 { … }`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.starts_with(&["if", "else", "for", "while"]) && clue.line.ends_with(':'),
        says: Text(
            "A block does not start with `:`, as it does in Python.\n\
             It goes between `{` and `}`, whatever its indentation.",
            "Un bloc ne commence pas par `:`, comme en Python.\n\
             Il se met entre `{` et `}`, quelle que soit son indentation.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| {
            clue.marks(&["to", "à", "de", "from"])
                || clue.says(&["missing `in`", "unexpected token: `...`"])
        },
        says: Text(
            "This is not how Rust writes a loop.\n\
             `for i in 0..n` stops before n, and `for i in 0..=n` includes it.",
            "Ce n'est pas ainsi que Rust écrit une boucle.\n\
             `for i in 0..n` s'arrête avant n, et `for i in 0..=n` l'inclut.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.line_has(&["←", " <- ", ":="]),
        says: Text(
            "Rust assigns with `=`, and compares with `==`.\n\
             A new variable also takes `let`: `let mut n = 0;`",
            "Rust affecte avec `=`, et compare avec `==`.\n\
             Une nouvelle variable prend aussi `let` : `let mut n = 0;`",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| {
            clue.marks(&["<>", "≠", "≤", "≥", "=>", "=<", "===", "!=="])
                && !clue.line_has(&["match"])
        },
        says: Text(
            "`{it}` is not one of Rust's comparisons.\n\
             They are `==`, `!=`, `<`, `<=`, `>` and `>=`.",
            "`{it}` n'est pas une comparaison de Rust.\n\
             Les comparaisons sont `==`, `!=`, `<`, `<=`, `>` et `>=`.",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.line_has(&[" ? "]) && clue.line_has(&[" : "]),
        says: Text(
            "Rust has no `… ? … : …`.\n\
             An `if` gives a value: `let sign = if n < 0 { -1 } else { 1 };`",
            "Rust n'a pas de `… ? … : …`.\n\
             Un `if` donne une valeur : `let signe = if n < 0 { -1 } else { 1 };`",
        ),
    },
    Lesson {
        codes: &[""],
        fits: |clue| clue.says(&["cannot be chained"]),
        says: Text(
            "Two comparisons cannot follow each other.\n\
             `1 <= n < 7` is written `1 <= n && n < 7`.",
            "Deux comparaisons ne peuvent pas s'enchaîner.\n\
             `1 <= n < 7` s'écrit `1 <= n && n < 7`.",
        ),
    },
    Lesson {
        codes: &["E0423", "E0425", "E0433"],
        fits: |clue| displays(clue) && clue.file.starts_with("draw-game"),
        says: Text(
            "`{it}` is not how Rust displays, and this function does not have to.\n\
             It builds a `String`, with `push` or `push_str`, and returns it. The game displays it.",
            "`{it}` ne sert pas à afficher en Rust, et cette fonction n'a pas à afficher.\n\
             Elle construit une `String`, avec `push` ou `push_str`, et la renvoie. C'est le jeu qui \
             l'affiche.",
        ),
    },
    Lesson {
        codes: &["E0423", "E0425", "E0433"],
        fits: displays,
        says: Text(
            "`{it}` is not how Rust displays.\n\
             Write `println!(\"n = {n}\");`, with its `!`.",
            "`{it}` ne sert pas à afficher en Rust.\n\
             Écrivez `println!(\"n = {n}\");`, avec son `!`.",
        ),
    },
    Lesson {
        codes: &["E0425"],
        fits: |clue| clue.marks(&["vrai", "faux", "true", "false"]),
        says: Text(
            "Rust does not know `{it}`.\n\
             Its booleans are `true` and `false`, in lower case.",
            "Rust ne connaît pas `{it}`.\n\
             Ses booléens sont `true` et `false`, en minuscules.",
        ),
    },
    Lesson {
        codes: &["E0425"],
        fits: |clue| clue.marks(&["range"]),
        says: Text(
            "Rust has no `range`.\n\
             `0..n` goes from 0 to n - 1, and `0..=n` includes n.",
            "Rust n'a pas de `range`.\n\
             `0..n` va de 0 à n - 1, et `0..=n` inclut n.",
        ),
    },
    Lesson {
        codes: &["E0425", "E0599", "E0609", "E0610", "E0615"],
        fits: asks_for_a_size,
        says: Text(
            "This is not how Rust asks for a size.\n\
             A list has `t.len()` items, with the brackets. A matrix has `m.len()` rows, and each row is a \
             list.",
            "Ce n'est pas ainsi que Rust demande une taille.\n\
             Une liste a `t.len()` éléments, avec les parenthèses. Une matrice a `m.len()` lignes, et chaque \
             ligne est une liste.",
        ),
    },
    Lesson {
        codes: &["E0618"],
        fits: |clue| clue.after.starts_with('('),
        says: Text(
            "`{it}` is a value, and round brackets call a function.\n\
             An index takes square brackets: `m[y][x]`. A product takes `*`.",
            "`{it}` est une valeur, et les parenthèses appellent une fonction.\n\
             Un indice se met entre crochets : `m[y][x]`. Un produit s'écrit avec `*`.",
        ),
    },
    Lesson {
        codes: &["E0412", "E0425"],
        fits: |clue| clue.says(&["cannot find type"]),
        says: Text(
            "Rust has no type named `{it}`.\n\
             The usual ones are `usize`, `i32`, `f64`, `bool`, `char`, `String` and `Vec<…>`.",
            "Rust n'a pas de type `{it}`.\n\
             Les types courants sont `usize`, `i32`, `f64`, `bool`, `char`, `String` et `Vec<…>`.",
        ),
    },
];

#[rustfmt::skip]
const PSEUDOCODE_WORDS: &[&str] = &[
    "si", "sinon", "pour", "tant", "tantque", "fin", "finsi", "finpour", "fintantque", "retourner",
    "retourne", "renvoyer", "fonction", "finfonction",
];
const LOGIC_WORDS: [&str; 6] = ["et", "ou", "non", "and", "or", "not"];

/// After `NON`, rustc marks the next word.
fn marks_a_word_of_logic(clue: &Clue) -> bool {
    let previous = clue.before.rsplit([' ', '(']).next().unwrap_or_default();
    clue.marks(&LOGIC_WORDS) || LOGIC_WORDS.contains(&previous.to_lowercase().as_str())
}

fn displays(clue: &Clue) -> bool {
    let name = text::fold(&clue.marked);
    let starts = ["console", "print", "afficher", "ecrire"];
    starts.iter().any(|start| name.starts_with(start)) && clue.after.starts_with(['(', '.'])
}

fn is_a_c_loop(clue: &Clue) -> bool {
    let heading = clue.line.split('{').next().unwrap_or_default();
    clue.starts_with(&["for"]) && heading.contains(';')
}

fn starts_with_a_type(clue: &Clue) -> bool {
    #[rustfmt::skip]
    const TYPES: &[&str] = &[
        "int", "bool", "string", "char", "var", "float", "double", "usize", "isize", "i32", "u32", "vec",
        "list", "random", "entier", "booléen", "booleen", "chaîne", "chaine",
    ];
    let declared = clue.line.split(['=', ';']).next().unwrap_or_default();
    let is_call = declared.contains(['.', '(', '!']);
    clue.starts_with(TYPES) && declared.trim().contains(' ') && !is_call
}

fn has_two_indexes_in_one_bracket(clue: &Clue) -> bool {
    let Some((indexed, inside)) = clue.before.rsplit_once('[') else {
        return false;
    };
    let is_index = indexed.ends_with(|last: char| last.is_alphanumeric() || last == '_');
    clue.marked == "," && is_index && !inside.contains(']')
}

fn keeps_a_sum_nowhere(clue: &Clue) -> bool {
    let is_a_sum = |line: &str| {
        let after_the_name = line.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        after_the_name.starts_with(" + ")
    };
    if clue.has_types(|expected, _| expected == "()") {
        return is_a_sum(&clue.line);
    }
    // A sum takes its text away, which shows at the next use of it.
    clue.code == "E0382"
        && clue
            .marked_lines()
            .any(|line| is_a_sum(&line) && line.ends_with(';'))
}

fn asks_for_a_size(clue: &Clue) -> bool {
    let is_call = clue.after.starts_with('(');
    let is_member = clue.before.ends_with('.');
    let names = [
        "len",
        "length",
        "getlength",
        "size",
        "longueur",
        "taille",
        "hauteur",
        "largeur",
    ];
    // A number has no size, however it is asked for.
    let is_of_a_list = !is_member || clue.says(&["Vec<", "[", "String"]);
    let is_named = clue.marks(&names) || (is_member && clue.marks(&["count", "width", "height"]));
    is_named && (is_call || is_member) && is_of_a_list
}
