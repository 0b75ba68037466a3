//! The catalogue's rows for `generate-grid`.

use crate::mistake::{Mistake, catalogue};
use crate::rules::subject;

pub(super) fn wrong_odds() -> Mistake {
    WRONG_ODDS.with(|| subject().percentage())
}

catalogue! {
    TURNED, "turned", Slip * 1.0,
        "your grid has its width and its height swapped",
        "A grid is a list of rows. Which of the two says how many rows there are?",
        "votre grille a sa largeur et sa hauteur inversées",
        "Une grille est une liste de lignes. Laquelle des deux donne le nombre de lignes ?";
    ONE_MORE_OR_LESS, "one-more-or-less", Slip * 1.0,
        "your grid has one row or one column too many or too few",
        "How many turns does each loop make? Count its first and last values.",
        "votre grille a une ligne ou une colonne de trop ou de moins",
        "Combien de tours fait chaque boucle ? Comptez sa première et sa dernière valeur.";
    FIXED_SIZE, "fixed-size", Oversight * 1.0,
        "your grid has the same size whatever is asked for",
        "Do you use the two parameters that give the size?",
        "votre grille a la même taille quelle que soit la demande",
        "Utilisez-vous les deux paramètres qui donnent la taille ?";
    UNEVEN_ROWS, "uneven-rows", Oversight * 1.0,
        "your rows are not all of the same length",
        "Does each row start empty, and get one cell at each turn, alive or not?",
        "vos lignes n'ont pas toutes la même longueur",
        "Chaque ligne part-elle de zéro, et reçoit-elle une cellule à chaque tour, vivante ou non ?";
    NO_CELLS, "no-cells",
        "your grid has no cells",
        "Are the cells added to a row, and the rows to the grid that you return?",
        "votre grille n'a aucune cellule",
        "Les cellules sont-elles ajoutées à une ligne, et les lignes à la grille que vous renvoyez ?";
    PAST_THE_END, "past-the-end",
        "you use a cell that does not exist, or not yet",
        "How large is the grid at that moment, and what is the last value of each loop?",
        "vous utilisez une cellule qui n'existe pas, ou pas encore",
        "Quelle est la taille de la grille à ce moment, et la dernière valeur de chaque boucle ?";
    ONE_VALUE, "one-value",
        "all your cells always have the same value",
        "Can your draw give both results, and is it stored in the grid?",
        "toutes vos cellules ont toujours la même valeur",
        "Votre tirage peut-il donner les deux résultats, et est-il rangé dans la grille ?";
    SAME_GRID, "same-grid",
        "your function gives the same grid every time",
        "Are the cells drawn from the generator that you are given?",
        "votre fonction donne la même grille à chaque fois",
        "Les cellules sont-elles tirées avec le générateur qui vous est fourni ?";
    CHECKERBOARD, "checkerboard", OffTrack * 1.0,
        "you make every other cell alive, and draw nothing at random",
        "Where does chance come in?",
        "vous rendez vivante une cellule sur deux, sans rien tirer au sort",
        "Où le hasard intervient-il ?";
    CHECKERBOARD_FROM_DEAD, "checkerboard-from-dead", OffTrack * 1.0,
        "you make every other cell alive, and draw nothing at random",
        "Where does chance come in?",
        "vous rendez vivante une cellule sur deux, sans rien tirer au sort",
        "Où le hasard intervient-il ?";
    DEAD_BORDER, "dead-border", Oversight * 1.2,
        "you never draw the cells on the edge",
        "Do your loops reach every row and every column?",
        "vous ne tirez jamais au sort les cellules du bord",
        "Vos boucles atteignent-elles chaque ligne et chaque colonne ?";
    SKIPS_CELLS, "skips-cells", Oversight * 1.0,
        "you never draw some cells: they have the same value in every grid",
        "Do your loops reach every row and every column?",
        "vous ne tirez jamais certaines cellules : elles ont la même valeur dans toutes les grilles",
        "Vos boucles atteignent-elles chaque ligne et chaque colonne ?";
    ONE_DRAW, "one-draw", Misunderstanding * 1.2,
        "you make one draw serve for the whole grid",
        "How many draws do you make for a grid, and how many cells does it have?",
        "un seul de vos tirages sert pour toute la grille",
        "Combien de tirages faites-vous pour une grille, et combien a-t-elle de cellules ?";
    ONE_DRAW_PER_ROW, "one-draw-per-row", Misunderstanding * 1.0,
        "you make one draw serve for a whole row",
        "How many draws do you make for a grid, and how many cells does it have?",
        "un seul de vos tirages sert pour toute une ligne",
        "Combien de tirages faites-vous pour une grille, et combien a-t-elle de cellules ?";
    ONE_ROW_COPIED, "one-row-copied", Misunderstanding * 1.0,
        "you draw one row, and the others are copies of it",
        "How many draws do you make for a grid, and how many cells does it have?",
        "vous tirez une seule ligne, et les autres en sont des copies",
        "Combien de tirages faites-vous pour une grille, et combien a-t-elle de cellules ?";
    SHARED_DRAW, "shared-draw", Misunderstanding * 1.0,
        "some of your cells depend on one another",
        "How many draws do you make for a grid, and how many cells does it have?",
        "certaines de vos cellules dépendent les unes des autres",
        "Combien de tirages faites-vous pour une grille, et combien a-t-elle de cellules ?";
    EXACTLY_HALF, "exactly-half", Misunderstanding * 1.0,
        "you set the number of live cells, instead of drawing each cell",
        "Is each cell drawn on its own, whatever the others are?",
        "vous fixez le nombre de cellules vivantes, au lieu de tirer chaque cellule au sort",
        "Chaque cellule est-elle tirée seule, sans tenir compte des autres ?";
    SCATTERED, "scattered", Misunderstanding * 1.2,
        "you drop live cells at random places, instead of drawing each cell",
        "Is each cell drawn on its own, whatever the others are?",
        "vous semez des cellules vivantes au hasard, au lieu de tirer chaque cellule au sort",
        "Chaque cellule est-elle tirée seule, sans tenir compte des autres ?";
    SOME_GRIDS_NEVER, "some-grids-never", Oversight * 1.0,
        "some grids never come out of your function",
        "Is each cell drawn on its own, whatever the others are?",
        "certaines grilles ne sortent jamais de votre fonction",
        "Chaque cellule est-elle tirée seule, sans tenir compte des autres ?";
    WRONG_ODDS, "wrong-odds", Slip * 1.0,
        "with your draw, a cell does not have exactly a {}% chance of being alive",
        "How many values can your draw give, and how many of them make a live cell?",
        "avec votre tirage, une cellule n'a pas exactement {} % de chances d'être vivante",
        "Combien de valeurs votre tirage peut-il donner, et combien donnent une cellule vivante ?";
    OWN_GENERATOR, "own-generator", Slip * 0.5,
        "your draws do not all come from the generator that is given",
        "With the same seed, the grid must be the same. Does every draw come from the parameter rng?",
        "vos tirages ne viennent pas tous du générateur fourni",
        "Avec la même graine, la grille doit être la même. Chaque tirage vient-il du paramètre rng ?";
}
