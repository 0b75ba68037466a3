//! A value of one type, where another is needed.

use text::Text;

use super::Lesson;
use super::kinds::*;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        codes: &["E0308"],
        fits: is_second_of_a_list,
        says: Text(
            "With a comma, `vec![a, b]` is a list of two items, which must have one type.\n\
             To repeat a value, write a semicolon: `vec![value; size]`.",
            "Avec une virgule, `vec![a, b]` est une liste de deux éléments, qui doivent avoir le même type.\n\
             Pour répéter une valeur, mettez un point-virgule : `vec![valeur; taille]`.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: |clue| {
            clue.before.replace(' ', "").ends_with("]=")
                && clue.has_types(|expected, found| is_whole(expected) && found == "bool")
        },
        says: Text(
            "This puts a boolean into a list of numbers. A list takes its type where it is made, as in `vec![0; n]`.\n\
             For a list of booleans, make it with `false` in place of the number.",
            "Ceci range un booléen dans une liste de nombres. Une liste prend son type là où elle est créée, comme \
             dans `vec![0; n]`.\n\
             Pour une liste de booléens, créez-la avec `false` à la place du nombre.",
        ),
    },
    Lesson {
        codes: &["E0600", "E0277"],
        fits: |clue| clue.says(&[": Neg`", "cannot be negated", "operator `-` to type `u"]),
        says: Text(
            "Rust has found that this number is a `usize`, like an index, and a `usize` is never negative.\n\
             Compute in a signed type (`n as i32`), and come back with `as usize` once the result is checked.",
            "Rust a déduit que ce nombre est un `usize`, comme un indice, et un `usize` n'est jamais négatif.\n\
             Calculez dans un type signé (`n as i32`), puis revenez avec `as usize` une fois le résultat \
             vérifié.",
        ),
    },
    Lesson {
        codes: &["E0277"],
        fits: |clue| {
            clue.says(&["cannot be indexed by"]) && clue.message.starts_with("the type `str`")
        },
        says: Text(
            "A text cannot be indexed by a number.\n\
             Add to its end instead, with `push`.",
            "Un texte ne s'indexe pas par un nombre.\n\
             Ajoutez plutôt à sa fin, avec `push`.",
        ),
    },
    Lesson {
        codes: &["E0277"],
        fits: |clue| clue.says(&["cannot be indexed by"]) && clue.quoted(1).contains("bool"),
        says: Text(
            "An index is a number, and `{it}` is a row or a cell already.\n\
             A `for` over a list gives its items. To have their numbers, go through `0..list.len()`.",
            "Un indice est un nombre, et `{it}` est déjà une ligne ou une cellule.\n\
             Un `for` sur une liste donne ses éléments. Pour avoir leurs numéros, parcourez `0..liste.len()`.",
        ),
    },
    Lesson {
        codes: &["E0277"],
        fits: |clue| clue.says(&["cannot be indexed by"]) && is_whole(clue.quoted(1)),
        says: Text(
            "An index must be a `usize`, and this one is of type `{other}`.\n\
             A whole number converts with `as usize`, once you know that it is not negative.",
            "Un indice doit être un `usize`, et celui-ci est de type `{other}`.\n\
             Un entier se convertit avec `as usize`, une fois vérifié qu'il n'est pas négatif.",
        ),
    },
    Lesson {
        codes: &["E0608"],
        fits: |_| true,
        says: Text(
            "This puts an index on a value of type `{name}`, which is not a list.\n\
             Count the pairs of brackets: a matrix is a list of lists, and takes two.",
            "Ceci met un indice sur une valeur de type `{name}`, qui n'est pas une liste.\n\
             Comptez les paires de crochets : une matrice est une liste de listes, et en prend deux.",
        ),
    },
    Lesson {
        codes: &["E0277"],
        fits: |clue| clue.says(&["is not an iterator"]),
        says: Text(
            "A `for` cannot go through `{it}`.\n\
             It needs a range, such as `0..n`, or a list.",
            "Un `for` ne peut pas parcourir `{it}`.\n\
             Il lui faut un intervalle, comme `0..n`, ou une liste.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: assigns_in_a_condition,
        says: Text(
            "`=` gives a value to a variable, so it cannot be a condition.\n\
             To compare, write `==`.",
            "`=` donne une valeur à une variable : ce n'est pas une condition.\n\
             Pour comparer, écrivez `==`.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: |clue| clue.says(&["remove this semicolon"]),
        says: Text(
            "A `;` throws away the value that comes before it, so nothing is given back.\n\
             The result of a function or of a block is its last line, written without `;`.",
            "Un `;` jette la valeur qui le précède : rien n'est donc renvoyé.\n\
             Le résultat d'une fonction ou d'un bloc est sa dernière ligne, écrite sans `;`.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0069"],
        fits: |clue| gives_no_result(clue) && clue.covers("print"),
        says: Text(
            "The function can end without giving its result, a `String`. `print!` adds nothing to that.\n\
             Build the text in a variable, and put it on the last line, after the loops, without `;`.",
            "La fonction peut se terminer sans donner son résultat, une `String`. `print!` n'y ajoute rien.\n\
             Construisez le texte dans une variable, et mettez-la sur la dernière ligne, après les boucles, sans `;`.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0069"],
        fits: gives_no_result,
        says: Text(
            "The function can end without giving its result.\n\
             Put the result on its last line, after any loop, and without `;`.",
            "La fonction peut se terminer sans donner son résultat.\n\
             Mettez le résultat sur sa dernière ligne, après les boucles, et sans `;`.",
        ),
    },
    Lesson {
        codes: &["E0317"],
        fits: |_| true,
        says: Text(
            "This `if` has to give a value, but gives none when its condition is false.\n\
             Add an `else`, or put the result on a line after the `if`.",
            "Ce `if` doit donner une valeur, mais n'en donne aucune si sa condition est fausse.\n\
             Ajoutez un `else`, ou mettez le résultat sur une ligne après le `if`.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: |clue| {
            clue.has_types(|expected, found| expected == "()" && found.contains("Vec<Vec<"))
                && clue.file.starts_with("grow")
        },
        says: Text(
            "This function returns nothing: it changes the grid that it is given.\n\
             To replace what a `&mut` points to, write `*target = value;`.",
            "Cette fonction ne renvoie rien : elle modifie la grille qu'elle reçoit.\n\
             Pour remplacer ce que désigne un `&mut`, écrivez `*cible = valeur;`.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: |clue| clue.has_types(|expected, _| expected == "()"),
        says: Text(
            "This gives a value where nothing is waiting for one.\n\
             A statement ends with `;`. To leave the function with a result from inside a block, write \
             `return`.",
            "Ceci donne une valeur là où personne n'en attend.\n\
             Une instruction se termine par `;`. Pour quitter la fonction avec un résultat depuis un bloc, \
             écrivez `return`.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: |clue| clue.has_types(|_, found| found == "()"),
        says: Text(
            "A value of type `{expected}` is needed here, but this gives nothing.\n\
             A statement, a `print!` and a `push` have no value.",
            "Il faut ici une valeur de type `{expected}`, mais ceci ne donne rien.\n\
             Une instruction, un `print!` ou un `push` n'ont pas de valeur.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: |clue| {
            let follows_logic = clue.before.ends_with("||") || clue.before.ends_with("&&");
            follows_logic && clue.types() == Some(("bool", "integer"))
        },
        says: Text(
            "`{it}` alone is a number, not a condition.\n\
             Each side of `||` and `&&` is a whole comparison: `n == 5 || n == 7`.",
            "`{it}` seul est un nombre, pas une condition.\n\
             Chaque côté de `||` et de `&&` est une comparaison complète : `n == 5 || n == 7`.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0277", "E0368", "E0369", "E0054"],
        fits: |clue| mixes(clue, |kind| kind == "bool", is_a_number) || clue.code == "E0054",
        says: Text(
            "A boolean is not a number: `true` is not 1, and 0 is not `false`.\n\
             Test a boolean with `if`, and turn a number into a boolean by comparing it, as in `n == 1`.",
            "Un booléen n'est pas un nombre : `true` n'est pas 1, et 0 n'est pas `false`.\n\
             Testez un booléen avec `if`, et changez un nombre en booléen en le comparant, comme dans `n == \
             1`.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0277"],
        fits: |clue| mixes(clue, is_whole, is_whole),
        says: Text(
            "This mixes two types of whole numbers, which Rust never converts by itself. Sizes and indexes \
             are `usize`, which is never negative, and `i32` may be.\n\
             Give both the same type, or convert one with `as`.",
            "Ceci mélange deux types d'entiers, que Rust ne convertit jamais de lui-même. Tailles et indices \
             sont des `usize`, jamais négatifs, alors qu'un `i32` peut l'être.\n\
             Donnez-leur le même type, ou convertissez l'un avec `as`.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0277"],
        fits: |clue| mixes(clue, is_whole, is_real),
        says: Text(
            "This mixes a whole number and a decimal one.\n\
             `2` is whole and `2.0` is decimal, and `1 / 2` is 0. Write the type that is needed.",
            "Ceci mélange un entier et un nombre décimal.\n\
             `2` est entier, `2.0` est décimal, et `1 / 2` vaut 0. Écrivez le type attendu.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0277"],
        fits: |clue| mixes(clue, |kind| kind == "char", is_a_text),
        says: Text(
            "This mixes a character and a text: `'a'` is a `char`, and `\"a\"` is a `&str`.\n\
             `push` adds a character. `push_str` and `+=` add a text.",
            "Ceci mélange un caractère et un texte : `'a'` est un `char`, et `\"a\"` un `&str`.\n\
             `push` ajoute un caractère. `push_str` et `+=` ajoutent un texte.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0277"],
        fits: |clue| mixes(clue, |kind| kind == "String", |kind| kind == "&str"),
        says: Text(
            "This mixes a `String`, which can grow, and a `&str`, which cannot.\n\
             `String::from(\"a\")` makes a `String` of a `&str`, and `&text` lends a `String` as a `&str`.",
            "Ceci mélange une `String`, qui peut grandir, et un `&str`, qui ne le peut pas.\n\
             `String::from(\"a\")` fait une `String` d'un `&str`, et `&texte` prête une `String` comme \
             `&str`.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0277"],
        fits: |clue| {
            mixes(
                clue,
                |kind| kind == "bool",
                |kind| kind == "char" || is_a_text(kind),
            )
        },
        says: Text(
            "This mixes a boolean and a text. A cell is `true` or `false`, with no quotes.\n\
             Test it with `if` to choose what to write.",
            "Ceci mélange un booléen et un texte. Une cellule vaut `true` ou `false`, sans guillemets.\n\
             Testez-la avec `if` pour choisir quoi écrire.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: |clue| {
            clue.before.ends_with('=')
                && clue.has_types(|expected, found| {
                    expected.starts_with("&mut Vec") && found.starts_with("Vec")
                })
        },
        says: Text(
            "Left of the `=` is a `&mut`, which points to a list, and right of it is a list.\n\
             To replace what it points to, put a star first: `*target = value;`.",
            "À gauche du `=`, un `&mut` désigne une liste ; à droite, c'est une liste.\n\
             Pour remplacer ce qu'il désigne, mettez une étoile devant : `*cible = valeur;`.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: |clue| clue.says(&["consider borrowing here", "consider mutably borrowing"]),
        says: Text(
            "This must be lent, not given.\n\
             Put `&` in front of it, or `&mut` if it is to be changed.",
            "Cette valeur doit être prêtée, pas donnée.\n\
             Mettez `&` devant, ou `&mut` si elle doit être modifiée.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0277", "E0368", "E0606"],
        fits: differs_by_a_reference,
        says: Text(
            "This mixes a value and a reference to one (`&`). A `for` over a list gives references.\n\
             `*r` is the value that `r` points to, and `&v` is a reference to `v`.",
            "Ceci mélange une valeur et une référence (`&`). Un `for` sur une liste donne des références.\n\
             `*r` est la valeur que désigne `r`, et `&v` une référence vers `v`.",
        ),
    },
    Lesson {
        codes: &["E0614"],
        fits: |_| true,
        says: Text(
            "A star reaches what a reference points to, and this is no reference.\n\
             Remove the star.",
            "Une étoile atteint ce que désigne une référence, et ceci n'en est pas une.\n\
             Retirez l'étoile.",
        ),
    },
    Lesson {
        codes: &["E0435"],
        fits: |_| true,
        says: Text(
            "The size in `[value; size]` must be known before the program runs, and `{it}` is not.\n\
             A list of any size is `vec![value; size]`.",
            "Dans `[valeur; taille]`, la taille doit être connue avant l'exécution, et `{it}` ne l'est pas.\n\
             Une liste de taille quelconque s'écrit `vec![valeur; taille]`.",
        ),
    },
    Lesson {
        codes: &["E0308", "E0277"],
        fits: differs_by_a_level,
        says: Text(
            "This mixes up two of: a cell, a row and a whole grid.\n\
             A `Vec<Vec<bool>>` is a list of rows, and a `Vec<bool>` is one row. Each `[…]` goes down one \
             level.",
            "Ceci confond deux niveaux parmi : une cellule, une ligne, une grille entière.\n\
             Un `Vec<Vec<bool>>` est une liste de lignes, et un `Vec<bool>` une seule ligne. Chaque `[…]` \
             descend d'un niveau.",
        ),
    },
    Lesson {
        codes: &["E0282", "E0283", "E0284", "E0689", "E0790"],
        fits: |clue| {
            clue.starts_with(&["let"]) || clue.says(&["consider giving", "ambiguous numeric"])
        },
        says: Text(
            "Rust cannot work out a type here.\n\
             Write it where the variable is declared, as in `let n: i32 = 0;` or `let t: Vec<bool> = \
             Vec::new();`.",
            "Rust n'arrive pas à déduire un type ici.\n\
             Écrivez-le à la déclaration de la variable, comme dans `let n: i32 = 0;` ou `let t: Vec<bool> = \
             Vec::new();`.",
        ),
    },
    Lesson {
        codes: &["E0004"],
        fits: |_| true,
        says: Text(
            "This `match` leaves some values out.\n\
             End it with a case for all the others: `_ => …`.",
            "Ce `match` oublie certaines valeurs.\n\
             Terminez-le par un cas pour toutes les autres : `_ => …`.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: |clue| {
            clue.says(&["arguments to this function are incorrect"]) && clue.types().is_none()
        },
        says: Text(
            "The arguments of this call do not have the types that the function takes.\n\
             Compare them with its parameters, one by one and in order.",
            "Les arguments de cet appel n'ont pas les types qu'attend la fonction.\n\
             Comparez-les à ses paramètres, un par un et dans l'ordre.",
        ),
    },
    Lesson {
        codes: &["E0308"],
        fits: |clue| clue.types().is_some(),
        says: Text(
            "A value of type `{expected}` is needed here, but this one is of type `{found}`.\n\
             Rust converts nothing by itself: look at where each of the two comes from.",
            "Il faut ici une valeur de type `{expected}`, mais celle-ci est de type `{found}`.\n\
             Rust ne convertit rien de lui-même : regardez d'où vient chacun des deux types.",
        ),
    },
    Lesson {
        codes: &["E0368", "E0369", "E0600"],
        fits: |_| true,
        says: Text(
            "This operator does not work on values of these types.\n\
             Look at the type of each side: is it a number, a boolean, a list or a text?",
            "Cet opérateur ne s'applique pas à des valeurs de ces types.\n\
             Regardez le type de chaque côté : un nombre, un booléen, une liste ou un texte ?",
        ),
    },
];
