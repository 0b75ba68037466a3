//! What `cargo coach hint` says, one at a time.

use text::Text;

use crate::hints::Hints;

pub(crate) const HINTS: Hints = Hints {
    pseudocode: &[
        Text(
            "Play one generation of three cells in a row on paper, with an eraser. What goes wrong if you erase at once?",
            "Jouez sur papier une génération de trois cellules alignées, avec une gomme. Que se passe-t-il si vous \
             effacez tout de suite ?",
        ),
        Text(
            "You need two matrices: one that you only read, and one that you only write. Assigning a matrix copies it.",
            "Il vous faut deux matrices : une que vous ne faites que lire, et une où vous ne faites qu'écrire. \
             Affecter une matrice la copie.",
        ),
        Text(
            "Make a second matrix. For each cell, count its neighbours in the old one, and write its fate in the \
             new one.\nOnly after both loops, assign the new one to the parameter.",
            "Créez une seconde matrice. Pour chaque cellule, comptez ses voisines dans l'ancienne, et écrivez son \
             sort dans la nouvelle.\nAprès les deux boucles seulement, affectez la nouvelle au paramètre.",
        ),
    ],
    rust: &[
        Text(
            "Every cell is decided from the old generation. Where is that kept once you start changing cells?",
            "Chaque cellule se décide d'après l'ancienne génération. Où la gardez-vous, une fois les changements commencés ?",
        ),
        Text(
            "clone makes a copy. The neighbours function takes x before y, while the grid takes y before x.\nA new \
             `let` with the parameter's name does not change the caller's grid: the sheet shows what does.",
            "clone fait une copie. La fonction des voisines prend x avant y, alors que la grille prend y avant \
             x.\nUn nouveau `let` du même nom que le paramètre ne change pas la grille reçue : le sujet montre \
             comment faire.",
        ),
        Text(
            "Copy the grid. For each cell, count in the one that stays unchanged, and write the fate in the \
             other:\none rule for a live cell, one for a dead one. The caller's grid must end up with the new \
             generation.",
            "Copiez la grille. Pour chaque cellule, comptez dans celle qui ne change pas, et écrivez le sort dans \
             l'autre :\nune règle pour une cellule vivante, une pour une morte. La grille reçue doit finir avec la \
             nouvelle génération.",
        ),
    ],
};
