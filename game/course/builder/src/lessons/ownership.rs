//! What may be changed, and what has been given away.

use text::Text;

use super::Lesson;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        codes: &["E0384"],
        fits: |clue| clue.says(&["immutable argument"]) && clue.line_has(&["= &mut "]),
        says: Text(
            "This would point `{name}` elsewhere, and leave the caller's value as it was.\n\
             To replace what a `&mut` points to, put a star first: `*target = value;`.",
            "Ceci ferait désigner autre chose à `{name}`, sans toucher à la valeur de l'appelant.\n\
             Pour remplacer ce que désigne un `&mut`, mettez une étoile devant : `*cible = valeur;`.",
        ),
    },
    Lesson {
        codes: &["E0384"],
        fits: |clue| clue.says(&["immutable argument"]),
        says: Text(
            "`{name}` is a parameter, and cannot be changed.\n\
             Copy it into a variable of your own, declared with `let mut`.",
            "`{name}` est un paramètre, qui ne peut pas être modifié.\n\
             Copiez-le dans une variable à vous, déclarée avec `let mut`.",
        ),
    },
    Lesson {
        codes: &["E0384"],
        fits: |_| true,
        says: Text(
            "`{name}` is changed, but a variable never changes unless it says so.\n\
             Declare it with `let mut {name}`. The variable of a `for` moves on by itself.",
            "`{name}` est modifiée, mais une variable ne change que si elle l'annonce.\n\
             Déclarez-la avec `let mut {name}`. La variable d'un `for`, elle, avance toute seule.",
        ),
    },
    Lesson {
        codes: &["E0594", "E0596"],
        fits: |clue| clue.says(&["behind a `&` reference"]),
        says: Text(
            "This changes something that is reached through a `&`, which only lets you read.\n\
             Change a copy of your own, or reach it through `&mut` where the exercise allows that.",
            "Ceci modifie une valeur atteinte par un `&`, qui ne permet que de lire.\n\
             Modifiez une copie à vous, ou passez par `&mut` si l'exercice le permet.",
        ),
    },
    Lesson {
        codes: &["E0596"],
        fits: |clue| {
            clue.marked.starts_with("&mut ")
                && clue.says(&[
                    "try removing `&mut`",
                    "already a mutable borrow",
                    "already a mutable reference",
                ])
        },
        says: Text(
            "`{name}` is a `&mut` already.\n\
             Pass it as it is, with no `&mut` in front.",
            "`{name}` est déjà un `&mut`.\n\
             Passez-la telle quelle, sans `&mut` devant.",
        ),
    },
    Lesson {
        codes: &["E0594", "E0596"],
        fits: |clue| clue.says(&["not declared as mutable"]),
        says: Text(
            "This changes `{name}`, but a variable never changes unless it says so.\n\
             Declare it with `let mut`.",
            "Ceci modifie `{name}`, mais une variable ne change que si elle l'annonce.\n\
             Déclarez-la avec `let mut`.",
        ),
    },
    Lesson {
        codes: &["E0382"],
        fits: |clue| clue.says(&["in previous iteration of loop"]) && !clue.says(&["into_iter"]),
        says: Text(
            "`{name}` is given away during one turn of the loop, so the next turn no longer has it.\n\
             If each turn needs a new one, make it inside the loop. If it is only read, lend it with `&`.",
            "`{name}` est cédée pendant un tour de boucle : le tour suivant ne l'a plus.\n\
             S'il en faut une nouvelle à chaque tour, créez-la dans la boucle. Si elle est seulement lue, \
             prêtez-la avec `&`.",
        ),
    },
    Lesson {
        codes: &["E0382"],
        fits: |clue| clue.says(&["into_iter"]),
        says: Text(
            "A `for` loop has used `{name}` up.\n\
             To keep it, go through `{name}.iter()`, or through its indexes.",
            "Une boucle `for` a consommé `{name}`.\n\
             Pour la garder, parcourez `{name}.iter()`, ou ses indices.",
        ),
    },
    Lesson {
        codes: &["E0382"],
        fits: |_| true,
        says: Text(
            "`{name}` was given away above, and no longer holds anything: `a = b` moves a list or a text, and \
             does not copy it.\n\
             Use it before it is given away, lend it with `&`, or give a `.clone()`.",
            "`{name}` a été cédée plus haut, et ne contient plus rien : `a = b` déplace une liste ou un \
             texte, sans les copier.\n\
             Utilisez-la avant de la céder, prêtez-la avec `&`, ou donnez un `.clone()`.",
        ),
    },
    Lesson {
        codes: &["E0507", "E0508"],
        fits: |_| true,
        says: Text(
            "This would take `{it}` out of where it is, and leave a hole.\n\
             Lend it with `&`, or copy it with `.clone()`.",
            "Ceci sortirait `{it}` de sa place, en y laissant un trou.\n\
             Prêtez cette valeur avec `&`, ou copiez-la avec `.clone()`.",
        ),
    },
    Lesson {
        codes: &["E0499", "E0502", "E0503", "E0505", "E0506"],
        fits: |_| true,
        says: Text(
            "`{name}` is used here while it is still lent elsewhere, and one of the two changes it.\n\
             A `&` is not a copy, nor is the item of a `for`. Use indexes, or read from a real copy made with \
             `.clone()`.",
            "`{name}` sert ici alors qu'elle est encore prêtée ailleurs, et l'un des deux la modifie.\n\
             Un `&` n'est pas une copie, pas plus que l'élément d'un `for`. Passez par les indices, ou lisez \
             une vraie copie, faite avec `.clone()`.",
        ),
    },
    Lesson {
        codes: &["E0597", "E0716", "E0515"],
        fits: |_| true,
        says: Text(
            "A `&` would outlive the value that it points to.\n\
             Hand over the value itself. To replace what a `&mut` points to, write `*target = value;`.",
            "Un `&` vivrait plus longtemps que la valeur qu'il désigne.\n\
             Donnez la valeur elle-même. Pour remplacer ce que désigne un `&mut`, écrivez `*cible = valeur;`.",
        ),
    },
    Lesson {
        codes: &["E0381"],
        fits: |_| true,
        says: Text(
            "`{name}` may be used before it has a value.\n\
             Rust gives none by default: write one in its `let`.",
            "`{name}` peut servir avant d'avoir une valeur.\n\
             Rust n'en donne aucune par défaut : écrivez-en une dans son `let`.",
        ),
    },
    Lesson {
        codes: &["E0070", "E0067"],
        fits: |_| true,
        says: Text(
            "What stands left of this `=` cannot be given a value.\n\
             To compare, write `==`.",
            "Ce qui est à gauche de ce `=` ne peut pas recevoir de valeur.\n\
             Pour comparer, écrivez `==`.",
        ),
    },
];
