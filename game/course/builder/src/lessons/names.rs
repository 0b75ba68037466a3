//! Names that stand for nothing, and calls that do not fit.

use text::Text;

use super::Lesson;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        codes: &["E0425"],
        fits: |clue| clue.says(&["available in a different scope"]),
        says: Text(
            "`{it}` was declared in another block, and ended with that block's `}`.\n\
             Declare it before the block if it is needed after.",
            "`{it}` a été déclarée dans un autre bloc, et a disparu avec le `}` de ce bloc.\n\
             Déclarez-la avant le bloc si elle sert après.",
        ),
    },
    Lesson {
        codes: &["E0425"],
        fits: |clue| clue.before.is_empty() && clue.after.starts_with("= "),
        says: Text(
            "`{it}` is given a value, but no variable of this name is declared here.\n\
             The first time, write `let {it} = …;`, or `let mut` if it will change. Check its spelling too.",
            "`{it}` reçoit une valeur, mais aucune variable de ce nom n'est déclarée ici.\n\
             La première fois, écrivez `let {it} = …;`, ou `let mut` si elle doit changer. Vérifiez aussi son \
             orthographe.",
        ),
    },
    Lesson {
        codes: &["E0425"],
        fits: |clue| clue.says(&["cannot find function"]) && clue.marks(&["min", "max", "abs"]),
        says: Text(
            "In Rust this is a method of numbers, not a function.\n\
             Write `a.min(b)`, `a.max(b)` or `a.abs()`.",
            "En Rust, c'est une méthode des nombres, pas une fonction.\n\
             Écrivez `a.min(b)`, `a.max(b)` ou `a.abs()`.",
        ),
    },
    Lesson {
        codes: &["E0425"],
        fits: |clue| {
            clue.says(&["cannot find function"])
                && clue.marks(&["push", "push_str", "clone", "random_bool", "random_range"])
        },
        says: Text(
            "`{it}` is a method: it comes after the value that it works on, and a dot.\n\
             Write `name.{it}(…)`, with the name of that value.",
            "`{it}` est une méthode : elle vient après la valeur sur laquelle elle agit, et un point.\n\
             Écrivez `nom.{it}(…)`, avec le nom de cette valeur.",
        ),
    },
    Lesson {
        codes: &["E0425"],
        fits: |clue| {
            clue.says(&["cannot find function"]) && clue.marked == "get_number_of_neighbours_alive"
        },
        says: Text(
            "`{it}` is not known in this file.\n\
             In grow it comes with the line `use neighbours::{it};`, at the top.",
            "`{it}` n'est pas connue dans ce fichier.\n\
             Dans grow, elle dépend de la ligne `use neighbours::{it};`, tout en haut.",
        ),
    },
    Lesson {
        codes: &["E0425"],
        fits: |clue| clue.says(&["cannot find function"]),
        says: Text(
            "No function named `{it}` is known here.\n\
             Check its spelling, capitals included.",
            "Aucune fonction `{it}` n'est connue ici.\n\
             Vérifiez son orthographe, majuscules comprises.",
        ),
    },
    Lesson {
        codes: &["E0425"],
        fits: |clue| {
            clue.marks(&["width", "height", "largeur", "hauteur"])
                && !clue.file.starts_with("generate-grid")
        },
        says: Text(
            "No variable named `{it}` exists here: a function sees only its parameters and its own variables.\n\
             A matrix knows its size: `m.len()` is its number of rows, and each row has its own `len()`.",
            "Aucune variable `{it}` n'existe ici : une fonction ne voit que ses paramètres et ses propres \
             variables.\n\
             Une matrice connaît sa taille : `m.len()` est son nombre de lignes, et chaque ligne a son propre \
             `len()`.",
        ),
    },
    Lesson {
        codes: &["E0425"],
        fits: |clue| clue.says(&["cannot find value"]),
        says: Text(
            "No variable named `{it}` exists here.\n\
             Check its spelling, capitals included. It must be a parameter, or have a `let` above, in a block \
             that is still open.",
            "Aucune variable `{it}` n'existe ici.\n\
             Vérifiez son orthographe, majuscules comprises. Il faut un paramètre de ce nom, ou un `let` plus \
             haut, dans un bloc encore ouvert.",
        ),
    },
    Lesson {
        codes: &["E0423"],
        fits: |clue| clue.says(&["found macro"]),
        says: Text(
            "`{it}` is a macro, and takes a `!`.\n\
             Write `{it}!`, as in `vec![0; 5]` or `format!(\"{n}\")`.",
            "`{it}` est une macro, et prend un `!`.\n\
             Écrivez `{it}!`, comme dans `vec![0; 5]` ou `format!(\"{n}\")`.",
        ),
    },
    Lesson {
        codes: &["E0423"],
        fits: |clue| clue.after.starts_with('.'),
        says: Text(
            "`{it}` is a type, not a value.\n\
             What belongs to a type is reached with `::`, as in `String::new()`.",
            "`{it}` est un type, pas une valeur.\n\
             Ce qui appartient à un type s'atteint avec `::`, comme dans `String::new()`.",
        ),
    },
    Lesson {
        codes: &["E0432"],
        fits: |clue| {
            clue.says(&["unlinked crate", "missing crate"]) && !clue.says(&["similar name"])
        },
        says: Text(
            "`{it}` is not one of the lab's crates, and no other may be added: your work is marked without it.\n\
             The `use` lines that were given are all that this exercise needs.",
            "`{it}` ne fait pas partie des crates du TP, et on ne peut pas en ajouter : votre travail est noté sans elle.\n\
             Les lignes `use` fournies suffisent pour cet exercice.",
        ),
    },
    Lesson {
        codes: &["E0432", "E0433"],
        fits: |_| true,
        says: Text(
            "Rust does not know `{it}`.\n\
             Check its spelling. The `use` lines that were given are all that this exercise needs.",
            "Rust ne connaît pas `{it}`.\n\
             Vérifiez son orthographe. Les lignes `use` fournies suffisent pour cet exercice.",
        ),
    },
    Lesson {
        codes: &["E0599", "E0308"],
        fits: |clue| {
            clue.marks(&["add", "append", "push_back", "ajouter"])
                || (clue.code == "E0308" && clue.before.ends_with(".append("))
        },
        says: Text(
            "This is not how Rust adds one item.\n\
             A list takes `push(item)`. A `String` takes `push('a')` or `push_str(\"ab\")`.",
            "Ce n'est pas ainsi que Rust ajoute un élément.\n\
             Une liste prend `push(element)`. Une `String` prend `push('a')` ou `push_str(\"ab\")`.",
        ),
    },
    Lesson {
        codes: &["E0599", "E0368", "E0369"],
        fits: |clue| {
            clue.says(&[
                "for reference `&str`",
                "on type `&str`",
                "`&str` to `&str`",
                "`&'static str`",
            ])
        },
        says: Text(
            "A text between quotes is a `&str`, which cannot grow.\n\
             To build a text, start from `String::new()`.",
            "Un texte entre guillemets est un `&str`, qui ne peut pas grandir.\n\
             Pour construire un texte, partez de `String::new()`.",
        ),
    },
    Lesson {
        codes: &["E0599"],
        fits: |clue| clue.marks(&["copy", "copie", "deepcopy"]),
        says: Text(
            "Rust has no method `{it}`.\n\
             `.clone()` makes a copy.",
            "Rust n'a pas de méthode `{it}`.\n\
             C'est `.clone()` qui fait une copie.",
        ),
    },
    Lesson {
        codes: &["E0599"],
        fits: |clue| clue.message.starts_with("no "),
        says: Text(
            "A value of type `{other}` has no `{name}`.\n\
             Check the spelling, and that the value has the type that you think.",
            "Une valeur de type `{other}` n'a pas de `{name}`.\n\
             Vérifiez l'orthographe, et que la valeur a bien le type que vous pensez.",
        ),
    },
    Lesson {
        codes: &["E0615"],
        fits: |_| true,
        says: Text(
            "`{it}` is a method, so it has to be called.\n\
             Add the brackets: `.{it}()`.",
            "`{it}` est une méthode : il faut l'appeler.\n\
             Ajoutez les parenthèses : `.{it}()`.",
        ),
    },
    Lesson {
        codes: &["E0609", "E0610"],
        fits: |_| true,
        says: Text(
            "This value has no part named `{it}`.\n\
             Check the spelling. A method takes brackets, as in `t.len()`.",
            "Cette valeur n'a pas de partie nommée `{it}`.\n\
             Vérifiez l'orthographe. Une méthode prend des parenthèses, comme dans `t.len()`.",
        ),
    },
    Lesson {
        codes: &["E0061"],
        fits: |_| true,
        says: Text(
            "`{it}` is not given the right number of arguments.\n\
             Read its parameters, and give a value for each, in the same order.",
            "`{it}` ne reçoit pas le bon nombre d'arguments.\n\
             Relisez ses paramètres, et donnez une valeur à chacun, dans le même ordre.",
        ),
    },
    Lesson {
        codes: &["E0428"],
        fits: |_| true,
        says: Text(
            "`{name}` is defined twice.\n\
             Keep one: your code goes inside the function that was given.",
            "`{name}` est définie deux fois.\n\
             N'en gardez qu'une : votre code va dans la fonction fournie.",
        ),
    },
    Lesson {
        codes: &["E0434"],
        fits: |_| true,
        says: Text(
            "A function that is written inside another does not see its variables.\n\
             Give `{it}` to it as a parameter.",
            "Une fonction écrite dans une autre ne voit pas ses variables.\n\
             Passez-lui `{it}` en paramètre.",
        ),
    },
    Lesson {
        codes: &["E0268"],
        fits: |_| true,
        says: Text(
            "`{it}` has a meaning only inside a loop.\n\
             To leave a function, write `return`.",
            "`{it}` n'a de sens que dans une boucle.\n\
             Pour quitter une fonction, écrivez `return`.",
        ),
    },
];
