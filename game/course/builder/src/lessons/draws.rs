//! Random draws that rand does not take.

use text::Text;

use super::{Clue, Lesson};

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        codes: &["E0061", "E0308"],
        fits: has_a_decimal_comma,
        says: Text(
            "The comma makes two arguments out of one number.\n\
             A decimal number takes a dot: `2.5`.",
            "La virgule coupe un nombre en deux arguments.\n\
             Un nombre décimal s'écrit avec un point : `2.5`.",
        ),
    },
    Lesson {
        codes: &[],
        fits: draws_another_way,
        says: Text(
            "This way to draw is from another language, or from an older version of rand.\n\
             Use the parameter `rng`. Its methods start with `random`: `random_bool`, `random_range`.",
            "Cette façon de tirer au hasard vient d'un autre langage, ou d'une ancienne version de rand.\n\
             Utilisez le paramètre `rng`. Ses méthodes commencent par `random` : `random_bool`, \
             `random_range`.",
        ),
    },
    Lesson {
        codes: &["E0599"],
        fits: |clue| clue.marked.starts_with("random") && clue.says(&["not in scope"]),
        says: Text(
            "`{it}` comes with a line that is missing.\n\
             Put `use rand::RngExt;` back at the top of the file.",
            "`{it}` dépend d'une ligne qui manque.\n\
             Remettez `use rand::RngExt;` en haut du fichier.",
        ),
    },
    Lesson {
        codes: &["E0282", "E0283", "E0284"],
        fits: |clue| clue.line_has(&[".random()"]),
        says: Text(
            "`random()` can draw a value of many types, and nothing here says which.\n\
             `random::<f64>()` draws a number between 0 and 1, and `random::<bool>()` a boolean.",
            "`random()` peut tirer une valeur de bien des types, et rien ici ne dit lequel.\n\
             `random::<f64>()` tire un nombre entre 0 et 1, et `random::<bool>()` un booléen.",
        ),
    },
    Lesson {
        codes: &["E0061", "E0277"],
        fits: |clue| {
            clue.says(&["SampleRange"]) || (clue.code == "E0061" && clue.marks(&["random_range"]))
        },
        says: Text(
            "`random_range` takes one range, whose ends are numbers of one type.\n\
             `random_range(1..=6)` draws from 1 to 6, both included.",
            "`random_range` prend un seul intervalle, dont les bornes sont des nombres du même type.\n\
             `random_range(1..=6)` tire de 1 à 6, bornes comprises.",
        ),
    },
];

fn has_a_decimal_comma(clue: &Clue) -> bool {
    let is_split = |four: &[u8]| matches!(four, [b'(', b'0', b',', b'0'..=b'9']);
    clue.line
        .replace(' ', "")
        .as_bytes()
        .windows(4)
        .any(is_split)
        && clue.line_has(&["_bool"])
}

fn draws_another_way(clue: &Clue) -> bool {
    #[rustfmt::skip]
    const NAMES: &[&str] = &[
        "gen", "gen_bool", "gen_range", "gen_ratio", "thread_rng", "rand::thread_rng", "next", "nextdouble",
        "next_bool", "randint", "rand_bool", "aléatoire", "aleatoire", "hasard",
    ];
    let is_unknown = matches!(clue.code, "E0423" | "E0425" | "E0433");
    let is_missing = is_unknown || matches!(clue.code, "" | "E0432" | "E0599");
    let is_named = clue.marks(NAMES) || (is_unknown && clue.marks(&["random", "rand"]));
    clue.file.starts_with("generate-grid") && is_missing && is_named
}
