//! Hints, from a nudge to the outline. None of them is code.

use checks::{Exercise, Step};
use text::Text;

pub fn hints(exercise: Exercise, step: Step) -> &'static [Text] {
    match (exercise, step) {
        (Exercise::GenerateGrid, Step::Pseudocode) => &[
            Text(
                "How would you fill a sheet of squared paper with a coin? How many tosses would it take?",
                "Comment rempliriez-vous une feuille à carreaux avec une pièce ? Combien de lancers faudrait-il ?",
            ),
            Text(
                "A new matrix takes its number of rows first. Aléatoire gives a number, and a cell holds a boolean:\ncompare the number with something, so that exactly half of its values give Vrai.",
                "Une nouvelle matrice prend d'abord son nombre de lignes. Aléatoire donne un nombre, et une case contient un booléen :\ncomparez ce nombre à quelque chose, pour que la moitié exacte de ses valeurs donne Vrai.",
            ),
            Text(
                "Make a matrix of the right size. For each row, and inside it for each column, draw once and store\nthe result in that cell. After both loops, return the matrix.",
                "Créez une matrice de la bonne taille. Pour chaque ligne, et dedans pour chaque colonne, faites un tirage\net rangez-le dans cette case. Après les deux boucles, retournez la matrice.",
            ),
        ],
        (Exercise::GenerateGrid, Step::Rust) => &[
            Text(
                "A grid is a list of rows, and a row is a list of booleans. Which list is as long as the height?",
                "Une grille est une liste de lignes, et une ligne une liste de booléens. Laquelle a pour longueur la hauteur ?",
            ),
            Text(
                "vec! repeats a value, so a draw inside it is made only once. A range with two dots stops before its end,\nunlike Pour. The sheet shows how to draw from rng.",
                "vec! répète une valeur : un tirage placé dedans n'est donc fait qu'une fois. Un intervalle à deux points s'arrête\navant sa fin, contrairement à Pour. Le sujet montre comment tirer avec rng.",
            ),
            Text(
                "Start from a mutable grid of dead cells. Loop over the rows, then over the columns, and give each cell\nits own draw from rng. End with the grid's name, without a semicolon.",
                "Partez d'une grille modifiable de cellules mortes. Parcourez les lignes, puis les colonnes, et donnez à chaque\ncellule son propre tirage avec rng. Terminez par le nom de la grille, sans point-virgule.",
            ),
        ],
        (Exercise::Neighbours, Step::Pseudocode) => &[
            Text(
                "On paper, write the row and column of the eight cells around x = 2, y = 1. Then try x = 0, y = 0.",
                "Sur papier, notez la ligne et la colonne des huit cellules autour de x = 2, y = 1. Puis essayez x = 0, y = 0.",
            ),
            Text(
                "Two loops can visit the square of nine cells. Two kinds of position must be left out: which?\nET stops at the first false condition, so the order of your tests matters.",
                "Deux boucles peuvent parcourir le carré de neuf cellules. Deux sortes de positions sont à écarter : lesquelles ?\nET s'arrête à la première condition fausse : l'ordre de vos tests compte.",
            ),
            Text(
                "Start a count at zero. Visit the three rows, and in each the three columns. Add one when the position is\ninside the grid, is not the cell itself, and is alive. After both loops, return the count.",
                "Mettez un compteur à zéro. Parcourez les trois lignes, et dans chacune les trois colonnes. Ajoutez un si la position est\ndans la grille, n'est pas la cellule elle-même, et est vivante. Après les deux boucles, retournez le compteur.",
            ),
        ],
        (Exercise::Neighbours, Step::Rust) => &[
            Text(
                "Translate your pseudocode line by line. Which of its numbers can be negative? A usize cannot.",
                "Traduisez votre pseudocode ligne à ligne. Lesquels de ses nombres peuvent être négatifs ? Un usize ne le peut pas.",
            ),
            Text(
                "Either start the loops at 0 when the cell is in the first row or column, or compute with a signed type\nand convert back after the test. The grid's length is its height; a row's length is its width.",
                "Faites partir les boucles de 0 quand la cellule est sur la première ligne ou colonne, ou bien calculez avec un type\nsigné et reconvertissez après le test. La longueur de la grille est sa hauteur ; celle d'une ligne, sa largeur.",
            ),
            Text(
                "Work out the first row and column to visit. Loop from there up to one past the cell, that one included.\nCount a position that is inside, is not the cell itself, and is alive, testing in that order.",
                "Calculez la première ligne et la première colonne à visiter. Bouclez de là jusqu'à un cran après la cellule, inclus.\nComptez une position qui est dedans, n'est pas la cellule elle-même, et est vivante, en testant dans cet ordre.",
            ),
        ],
        (Exercise::DrawGame, Step::Pseudocode) => &[
            Text(
                "Type the sheet's example yourself, key by key. When do you press Space, and when Enter?",
                "Tapez vous-même l'exemple du sujet, touche par touche. Quand appuyez-vous sur Espace, et quand sur Entrée ?",
            ),
            Text(
                "Afficher ends the line, and AfficherSansRetour does not. A dead cell takes as much room as a live one.",
                "Afficher termine la ligne, AfficherSansRetour non. Une cellule morte prend autant de place qu'une vivante.",
            ),
            Text(
                "For each row, go through its columns and display the cell's character, with a space between cells,\nstaying on the line. Once the row is done, end the line.",
                "Pour chaque ligne, parcourez ses colonnes et affichez le caractère de la cellule, avec une espace entre les\ncellules, sans aller à la ligne. Une fois la ligne finie, allez à la ligne.",
            ),
        ],
        (Exercise::DrawGame, Step::Rust) => &[
            Text(
                "Here nothing is printed: the function builds a text and returns it. What replaces each Afficher?",
                "Ici on n'affiche rien : la fonction construit un texte et le renvoie. Qu'est-ce qui remplace chaque Afficher ?",
            ),
            Text(
                "A String grows with push for one character, or push_str for several. A line end is a character too.",
                "Une String s'allonge avec push pour un caractère, ou push_str pour plusieurs. Le retour à la ligne est aussi un caractère.",
            ),
            Text(
                "Start from an empty, mutable String. For each row, add each cell's character and the space between cells,\nthen a line end. End with the String's name, without a semicolon.",
                "Partez d'une String vide et modifiable. Pour chaque ligne, ajoutez le caractère de chaque cellule et l'espace qui\nles sépare, puis un retour à la ligne. Terminez par le nom de la String, sans point-virgule.",
            ),
        ],
        (Exercise::Grow, Step::Pseudocode) => &[
            Text(
                "Play one generation of three cells in a row on paper, with an eraser. What goes wrong if you erase at once?",
                "Jouez sur papier une génération de trois cellules alignées, avec une gomme. Que se passe-t-il si vous effacez tout de suite ?",
            ),
            Text(
                "You need two matrices: one that you only read, and one that you only write. Assigning a matrix copies it.",
                "Il vous faut deux matrices : une que vous ne faites que lire, et une où vous ne faites qu'écrire. Affecter une matrice la copie.",
            ),
            Text(
                "Make a second matrix. For each cell, count its neighbours in the old one, and write its fate in the new one.\nOnly after both loops, assign the new one to the parameter.",
                "Créez une seconde matrice. Pour chaque cellule, comptez ses voisines dans l'ancienne, et écrivez son sort dans la nouvelle.\nAprès les deux boucles seulement, affectez la nouvelle au paramètre.",
            ),
        ],
        (Exercise::Grow, Step::Rust) => &[
            Text(
                "Every cell is decided from the old generation. Where is that kept once you start changing cells?",
                "Chaque cellule se décide d'après l'ancienne génération. Où la gardez-vous, une fois les changements commencés ?",
            ),
            Text(
                "clone makes a copy. The neighbours function takes x before y, while the grid takes y before x.\nA new `let` with the parameter's name does not change the caller's grid: the sheet shows what does.",
                "clone fait une copie. La fonction des voisines prend x avant y, alors que la grille prend y avant x.\nUn nouveau `let` du même nom que le paramètre ne change pas la grille reçue : le sujet montre comment faire.",
            ),
            Text(
                "Copy the grid. For each cell, count in the one that stays unchanged, and write the fate in the other:\none rule for a live cell, one for a dead one. The caller's grid must end up with the new generation.",
                "Copiez la grille. Pour chaque cellule, comptez dans celle qui ne change pas, et écrivez le sort dans l'autre :\nune règle pour une cellule vivante, une pour une morte. La grille reçue doit finir avec la nouvelle génération.",
            ),
        ],
    }
}
