//! The catalogue's rows for `neighbours`.

crate::mistake::catalogue! {
    COUNTS_ITSELF, "counts-itself", Oversight * 1.0,
        "you get one too many whenever the cell itself is alive",
        "Which of the positions that you visit is not a neighbour?",
        "vous comptez une voisine de trop chaque fois que la cellule elle-même est vivante",
        "Parmi les positions que vous visitez, laquelle n'est pas une voisine ?";
    ALWAYS_SUBTRACTS_ITSELF, "always-subtracts-itself", Slip * 1.0,
        "you get one too few whenever the cell itself is dead",
        "Do you take it off the count even when it was never counted?",
        "il vous manque une voisine chaque fois que la cellule elle-même est morte",
        "La retirez-vous du compte même quand elle n'a pas été comptée ?";
    MISSES_POSITIONS, "misses-positions", Oversight * 1.0,
        "you never count some neighbours: {}",
        "List the positions that you visit. Are all eight there?",
        "vous ne comptez jamais certaines voisines : {}",
        "Faites la liste des positions que vous visitez. Les huit y sont-elles ?";
    ONLY_SIDES, "only-sides", Misunderstanding * 1.0,
        "you count the four cells at the sides, and not the diagonals",
        "How many cells touch a cell, even by a corner?",
        "vous comptez les quatre cellules des côtés, et pas les diagonales",
        "Combien de cellules touchent une cellule, même par un coin ?";
    ONLY_DIAGONALS, "only-diagonals", Oversight * 1.0,
        "you count only the diagonals: nothing in the cell's own row or column",
        "Does the test that skips the cell itself skip more than that?",
        "vous ne comptez que les diagonales : rien sur la ligne ni la colonne de la cellule",
        "Le test qui écarte la cellule elle-même en écarte-t-il d'autres ?";
    ONLY_ITSELF, "only-itself", OffTrack * 1.1,
        "you look only at the cell itself",
        "Which cell do you read at each turn of your loops?",
        "vous ne regardez que la cellule elle-même",
        "Quelle cellule lisez-vous à chaque tour de vos boucles ?";
    ALWAYS_ZERO, "always-zero",
        "you get 0 even when neighbours are alive",
        "Does the count ever go up, and is it what you return?",
        "vous obtenez 0 même quand des voisines sont vivantes",
        "Le compte augmente-t-il parfois, et est-ce bien lui que vous renvoyez ?";
    NEVER_ZERO, "never-zero", Slip * 1.0,
        "you get {} when no cell at all is alive",
        "Where does your count start, and when does it go up?",
        "vous obtenez {} alors qu'aucune cellule n'est vivante",
        "À combien commence votre compte, et quand augmente-t-il ?";
    COUNTS_TWICE, "counts-twice", Slip * 1.0,
        "you count some neighbours more than once: {}",
        "Do you visit a position twice?",
        "vous comptez certaines voisines plusieurs fois : {}",
        "Visitez-vous une position deux fois ?";
    TOO_FAR, "too-far", Slip * 1.0,
        "you count cells that are two steps away",
        "What are the first and last values of each loop?",
        "vous comptez des cellules situées à deux cases",
        "Quelles sont la première et la dernière valeur de chaque boucle ?";
    WHOLE_GRID, "whole-grid", OffTrack * 1.0,
        "you count every live cell of the grid, near or far",
        "Which cells are next to the one at x, y?",
        "vous comptez toutes les cellules vivantes de la grille, proches ou non",
        "Quelles cellules touchent celle en x, y ?";
    WHOLE_GRID_BUT_ITSELF, "whole-grid-but-itself", OffTrack * 1.0,
        "you count every other live cell of the grid, near or far",
        "Which cells are next to the one at x, y?",
        "vous comptez toutes les autres cellules vivantes de la grille, proches ou non",
        "Quelles cellules touchent celle en x, y ?";
    COUNTS_THE_DEAD, "counts-the-dead", Oversight * 1.0,
        "you count the dead cells instead of the live ones",
        "Which value means alive?",
        "vous comptez les cellules mortes au lieu des vivantes",
        "Quelle valeur veut dire vivante ?";
    COUNTS_ANY_CELL, "counts-any-cell", Misunderstanding * 1.0,
        "you count the neighbours whether they are alive or not",
        "Where do you read a cell of the grid?",
        "vous comptez les voisines, qu'elles soient vivantes ou non",
        "Où lisez-vous une cellule de la grille ?";
    STOPS_AT_ONE, "stops-at-one", Oversight * 1.0,
        "your count never goes past 1, however many neighbours are alive",
        "Does finding one stop the search, or replace the count instead of adding to it?",
        "votre compte ne dépasse jamais 1, quel que soit le nombre de voisines vivantes",
        "En trouver une arrête-t-il la recherche, ou remplace-t-il le compte au lieu de l'augmenter ?";
    STOPS_EARLY, "stops-early", Oversight * 1.0,
        "your count goes wrong only when several of the nine cells are alive",
        "Does finding one stop the search, or keep you from looking at another?",
        "votre compte ne se trompe que lorsque plusieurs des neuf cellules sont vivantes",
        "En trouver une arrête-t-il la recherche, ou empêche-t-il d'en regarder une autre ?";
    SWAPPED_AXES, "swapped-axes", Slip * 1.0,
        "you count around the cell in column y and row x: the two are swapped",
        "Which index of the grid comes first, the row or the column?",
        "vous comptez autour de la cellule de la colonne y et de la ligne x : les deux sont inversés",
        "Quel indice de la grille vient en premier, la ligne ou la colonne ?";
    NO_EDGES, "no-edges", Misunderstanding * 1.0,
        "on every edge, your code steps outside the grid and stops on an error",
        "Which positions around a cell of the edge do not exist? <!-- if dead-edges -->Is that tested before they \
         are used?<!-- else Which cells do they stand for? -->",
        "sur chaque bord, votre code sort de la grille et s'arrête sur une erreur",
        "Autour d'une cellule du bord, quelles positions n'existent pas ? <!-- if dead-edges -->Est-ce testé avant \
         de s'en servir ?<!-- else Quelles cellules désignent-elles ? -->";
    BELOW_ZERO, "below-zero", Oversight * 1.15,
        "in {} you step to index -1, which does not exist",
        "What is x - 1 when x is 0? <!-- if dead-edges -->Is that tested before it is used, reading from left to \
         right?<!-- else Which column does that stand for? -->",
        "sur {}, vous passez à l'indice -1, qui n'existe pas",
        "Que vaut x - 1 quand x vaut 0 ? <!-- if dead-edges -->Ce cas est-il testé avant de s'en servir, en lisant \
         de gauche à droite ?<!-- else Quelle colonne cela désigne-t-il ? -->";
    PAST_THE_END, "past-the-end", Oversight * 1.15,
        "in {} you read a cell that is outside the grid",
        "What is the largest valid index? <!-- if dead-edges -->Is that tested before the cell is \
         read?<!-- else Which one comes after it? -->",
        "sur {}, vous lisez une cellule hors de la grille",
        "Quel est le plus grand indice valide ? <!-- if dead-edges -->Est-il testé avant de lire la \
         cellule ?<!-- else Lequel vient juste après ? -->";
    IGNORES_BORDER, "ignores-border", Slip * 1.0,
        "you never count the live cells of {}",
        "What are the smallest and largest valid indexes? Does your test let them through?",
        "vous ne comptez jamais les cellules vivantes de {}",
        "Quels sont le plus petit et le plus grand indice valides ? Votre test les laisse-t-il passer ?";
    ZERO_ON_THE_EDGE, "zero-on-the-edge", Misunderstanding * 1.0,
        "you give 0 to a cell on the edge, without counting",
        "A cell on the edge has neighbours too. Which ones?",
        "vous donnez 0 à une cellule du bord, sans rien compter",
        "Une cellule du bord a aussi des voisines. Lesquelles ?";
    OUTSIDE_IS_ALIVE, "outside-is-alive", Oversight * 1.0,
        "you count positions outside the grid as alive",
        "What does the sheet say about the edges?",
        "vous comptez comme vivantes des positions hors de la grille",
        "Que dit le sujet des bords ?";
    WRAPS_AROUND, "wraps-around", Misunderstanding * 1.0,
        "on an edge you count cells from the opposite edge, as if the grid wrapped around",
        "What does the sheet say about cells outside the grid?",
        "au bord, vous comptez des cellules du bord opposé, comme si la grille bouclait",
        "Que dit le sujet des cellules hors de la grille ?";
    DEAD_EDGES, "dead-edges", Misunderstanding * 1.0,
        "on an edge you miss the cells of the opposite edge, though the grid wraps around",
        "Which column comes after the last one, and which before the first?",
        "au bord, vous oubliez les cellules du bord opposé, alors que la grille boucle",
        "Quelle colonne vient après la dernière, et laquelle avant la première ?";
    SPILLS, "spills", Oversight * 1.0,
        "at the end of a row you count cells from the other end of the grid, one row further",
        "When the cells are numbered in one line, which comes after the last of a row?",
        "au bout d'une ligne, vous comptez des cellules de l'autre côté de la grille, une ligne plus loin",
        "Quand les cellules sont numérotées à la suite, laquelle suit la dernière d'une ligne ?";
    CLAMPS, "clamps", Misunderstanding * 1.0,
        "you bring a position outside the grid back onto the edge, and count that cell again",
        "When a position is outside the grid, what does the sheet say to do with it?",
        "vous ramenez sur le bord une position hors de la grille, et comptez de nouveau cette cellule",
        "Quand une position est hors de la grille, que dit le sujet d'en faire ?";
    CLAMPS_BUT_ITSELF, "clamps-but-itself", Oversight * 1.0,
        "on an edge you count some neighbours twice",
        "When a position is outside the grid, <!-- if dead-edges -->do you visit another in its \
         place?<!-- else which one must you visit in its place? -->",
        "au bord, vous comptez certaines voisines deux fois",
        "Quand une position est hors de la grille, <!-- if dead-edges -->en visitez-vous une autre à sa \
         place ?<!-- else laquelle faut-il visiter à sa place ? -->";
    CLAMPS_AT_ZERO, "clamps-at-zero", Oversight * 1.0,
        "in the first row or column your -1 becomes 0, and you count some cells twice",
        "When a position is outside the grid, <!-- if dead-edges -->do you visit another in its \
         place?<!-- else which one must you visit in its place? -->",
        "sur la première ligne ou colonne, votre -1 devient 0, et vous comptez des cellules deux fois",
        "Quand une position est hors de la grille, <!-- if dead-edges -->en visitez-vous une autre à sa \
         place ?<!-- else laquelle faut-il visiter à sa place ? -->";
    WRONG_IN_CORNERS, "wrong-in-corners", Slip * 1.0,
        "your count goes wrong in a corner, or on a grid that is one cell wide or high",
        "Does that corner have code of its own? Which cells does that code read?",
        "votre compte se trompe dans un coin, ou sur une grille qui n'a qu'une cellule de large ou de haut",
        "Ce coin est-il traité à part ? Quelles cellules y sont lues ?";
    WRONG_ON_EDGE, "wrong-on-edge", Oversight * 1.15,
        "your count goes wrong on an edge, and not inside the grid",
        "When one position is outside, <!-- if dead-edges -->do you still look at the others? Which cells do you \
         read there?<!-- else which cell do you read in its place? Follow your calculation for -1. -->",
        "votre compte se trompe au bord, et pas à l'intérieur de la grille",
        "Quand une position est dehors, <!-- if dead-edges -->regardez-vous quand même les autres ? Quelles \
         cellules y lisez-vous ?<!-- else quelle cellule lisez-vous à sa place ? Suivez votre calcul pour -1. -->";
    WRONG_NEAR_EDGE, "wrong-near-edge", Oversight * 1.15,
        "your count goes wrong on an edge or next to one, and not further inside",
        "<!-- if dead-edges -->Is one of your tests too strict?<!-- else Does your calculation reach every row and column? --> \
         Follow it for each of the eight positions.",
        "votre compte se trompe au bord ou juste à côté, et pas plus à l'intérieur",
        "<!-- if dead-edges -->Un de vos tests est-il trop strict ?<!-- else Votre calcul atteint-il chaque ligne et chaque \
         colonne ? --> Suivez-le pour chacune des huit positions.";
}
