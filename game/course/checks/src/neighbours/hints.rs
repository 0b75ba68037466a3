//! What `cargo coach hint` says, one at a time.

use text::Text;

use crate::hints::Hints;

pub(crate) const HINTS: Hints = Hints {
    pseudocode: &[
        Text(
            "On paper, write the row and column of the eight cells around x = 2, y = 1. Then try x = 0, y = 0.",
            "Sur papier, notez la ligne et la colonne des huit cellules autour de x = 2, y = 1. Puis essayez x = 0, y = 0.",
        ),
        Text(
            "Two loops can visit the square of nine cells. <!-- if dead-edges -->Two kinds of position must be left \
             out: which?\nET stops at the first false condition, so the order of your tests matters.<!-- else One \
             must be left out: which?\nA column of -1 stands for the last one. And a column equal to the width? -->",
            "Deux boucles peuvent parcourir le carré de neuf cellules. <!-- if dead-edges -->Deux sortes de \
             positions sont à écarter : lesquelles ?\nET s'arrête à la première condition fausse : l'ordre de vos \
             tests compte.<!-- else Une seule est à écarter : laquelle ?\nLa colonne -1 désigne la dernière. Et la \
             colonne égale à la largeur ? -->",
        ),
        Text(
            "Start a count at zero. Visit the three rows, and in each the three columns. <!-- if dead-edges -->Add \
             one when the position is\ninside the grid, is not the cell itself, and is alive.<!-- else Bring the \
             position back into the grid,\nthen add one if it is not the cell itself, and is alive. --> After both \
             loops, return the count.",
            "Mettez un compteur à zéro. Parcourez les trois lignes, et dans chacune les trois colonnes. \
             <!-- if dead-edges -->Ajoutez 1 si la position est\ndans la grille, n'est pas la cellule elle-même, et \
             est vivante.<!-- else Ramenez la position dans la\ngrille, puis ajoutez 1 si ce n'est pas la cellule \
             elle-même, et qu'elle est vivante. --> Après les deux boucles, retournez le compteur.",
        ),
    ],
    rust: &[
        Text(
            "Write your plan line by line. Which of its numbers can be negative? A usize cannot.",
            "Reprenez votre plan ligne à ligne. Lesquels de ses nombres peuvent être négatifs ? Un usize ne le peut pas.",
        ),
        Text(
            "<!-- if dead-edges -->Either start the loops at 0 when the cell is in the first row or column, or \
             compute with a signed type\nand convert back after the test.<!-- else % gives the remainder of a \
             division, which brings a position back into the grid. Add the width before\nyou take 1 away, so that \
             nothing goes below zero. --> The grid's length is its height; a row's length is its width.",
            "<!-- if dead-edges -->Faites partir les boucles de 0 quand la cellule est sur la première ligne ou \
             colonne, ou bien calculez avec un type\nsigné et reconvertissez après le test.<!-- else % donne le \
             reste d'une division, ce qui ramène une position dans la grille. Ajoutez la largeur avant de retirer \
             1,\npour ne jamais passer sous zéro. --> La longueur de la grille est sa hauteur ; celle d'une ligne, \
             sa largeur.",
        ),
        Text(
            "<!-- if dead-edges -->Work out the first row and column to visit. Loop from there up to one past the \
             cell, that one included.\nCount a position that is inside, is not the cell itself, and is alive, \
             testing in that order.<!-- else Loop over three offsets for the row, and three for the column. Work \
             out each position inside the grid.\nCount it if it is not the cell itself, and is alive. -->",
            "<!-- if dead-edges -->Calculez la première ligne et la première colonne à visiter. Bouclez de là \
             jusqu'à un cran après la cellule, inclus.\nComptez une position qui est dedans, n'est pas la cellule \
             elle-même, et est vivante, en testant dans cet ordre.<!-- else Bouclez sur trois décalages pour la \
             ligne, et trois pour la colonne. Calculez chaque position dans la grille.\nComptez-la si ce n'est pas \
             la cellule elle-même, et qu'elle est vivante. -->",
        ),
    ],
};
