//! What `cargo coach hint` says, one at a time.

use text::Text;

use crate::hints::Hints;

pub(crate) const HINTS: Hints = Hints {
    pseudocode: &[
        Text(
            "How would you fill a sheet of squared paper <!-- if even-odds -->with a coin? How many \
             tosses<!-- else by drawing lots? How many draws --> would it take?",
            "Comment rempliriez-vous une feuille à carreaux <!-- if even-odds -->à pile ou face ? Combien de \
             lancers<!-- else par tirage au sort ? Combien de tirages --> faudrait-il ?",
        ),
        Text(
            "A new matrix takes its number of rows first. Aléatoire gives a number, and a cell holds a \
             boolean:\ncompare the number with something, so that exactly <!-- if even-odds -->half of its \
             values<!-- else {percentage}% of its values --> give Vrai.",
            "Une nouvelle matrice prend d'abord son nombre de lignes. Aléatoire donne un nombre, et une case \
             contient un booléen :\ncomparez ce nombre à quelque chose, pour <!-- if even-odds -->que la moitié \
             exacte de ses valeurs donne<!-- else qu'exactement {percentage} % de ses valeurs donnent --> Vrai.",
        ),
        Text(
            "Make a matrix of the right size. For each row, and inside it for each column, draw once and store\nthe \
             result in that cell. After both loops, return the matrix.",
            "Créez une matrice de la bonne taille. Pour chaque ligne, et dedans pour chaque colonne, faites un \
             tirage\net rangez-le dans cette case. Après les deux boucles, retournez la matrice.",
        ),
    ],
    rust: &[
        Text(
            "A grid is a list of rows, and a row is a list of booleans. Which list is as long as the height?",
            "Une grille est une liste de lignes, et une ligne une liste de booléens. Laquelle a pour longueur la hauteur ?",
        ),
        Text(
            "vec! repeats a value, so a draw inside it is made only once. A range with two dots stops before its \
             end,\nunlike Pour. The sheet shows how to draw from rng.",
            "vec! répète une valeur : un tirage placé dedans n'est donc fait qu'une fois. Un intervalle à deux \
             points s'arrête\navant sa fin, contrairement à Pour. Le sujet montre comment tirer avec rng.",
        ),
        Text(
            "Start from a mutable grid of dead cells. Loop over the rows, then over the columns, and give each \
             cell\nits own draw from rng. End with the grid's name, without a semicolon.",
            "Partez d'une grille modifiable de cellules mortes. Parcourez les lignes, puis les colonnes, et donnez \
             à chaque\ncellule son propre tirage avec rng. Terminez par le nom de la grille, sans point-virgule.",
        ),
    ],
};
