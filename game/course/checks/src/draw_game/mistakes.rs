//! The catalogue's rows for `draw-game`.

crate::mistake::catalogue! {
    WRONG_CHARACTERS, "wrong-characters", Slip * 1.0,
        "your picture holds the character {}",
        "Which two characters does the sheet ask for?",
        "votre dessin contient le caractère {}",
        "Quels sont les deux caractères demandés par le sujet ?";
    SLASH, "slash-n", Slip * 1.0,
        "your picture holds the two characters `/n`",
        "A line ends with `\\n`: which way does the slash lean?",
        "votre dessin contient les deux caractères `/n`",
        "Une fin de ligne s'écrit `\\n` : de quel côté penche la barre ?";
    DOTS_FOR_DEAD_CELLS, "dots-for-dead-cells", Oversight * 1.0,
        "you draw dead cells as dots",
        "Which two characters does the sheet ask for?",
        "vous dessinez les cellules mortes par des points",
        "Quels sont les deux caractères demandés par le sujet ?";
    BLANK_DEAD_CELLS, "blank-dead-cells", Slip * 1.0,
        "you do not draw dead cells as '{}'",
        "Which two characters does the sheet ask for?",
        "vous ne dessinez pas les cellules mortes par '{}'",
        "Quels sont les deux caractères demandés par le sujet ?";
    BARS, "bars", Oversight * 1.0,
        "you draw each row between bars",
        "The sheet draws them only to show the spaces. What is inside them?",
        "vous dessinez chaque ligne entre des barres",
        "Elles ne servent dans le sujet qu'à montrer les espaces. Qu'y a-t-il entre elles ?";
    INVERTED, "inverted", Slip * 1.0,
        "you draw the dead cells as live ones, and the reverse",
        "Which value means alive?",
        "vous dessinez les cellules mortes comme des vivantes, et inversement",
        "Quelle valeur veut dire vivante ?";
    NO_SPACES, "no-spaces", Slip * 1.0,
        "your cells touch each other",
        "What goes between two cells of a row?",
        "vos cellules se touchent",
        "Que faut-il entre deux cellules d'une ligne ?";
    NARROW_DEAD_CELLS, "narrow-dead-cells", Slip * 1.0,
        "you draw a dead cell narrower than a live one",
        "Does every cell, dead or alive, take one character, with one space before the next?",
        "vous dessinez une cellule morte moins large qu'une vivante",
        "Chaque cellule, morte ou vivante, prend-elle un caractère, puis une espace avant la suivante ?";
    UNEVEN_SPACES, "uneven-spaces", Slip * 1.0,
        "your cells do not each take two columns",
        "Does every cell, dead or alive, take one character, with one space before the next?",
        "vos cellules ne prennent pas chacune deux colonnes",
        "Chaque cellule, morte ou vivante, prend-elle un caractère, puis une espace avant la suivante ?";
    SKIPS_DEAD_CELLS, "skips-dead-cells", Misunderstanding * 1.0,
        "you give a dead cell no room, so the live ones lose their places",
        "What do you draw for a cell that is dead?",
        "vous ne laissez pas de place à une cellule morte, et les vivantes perdent donc la leur",
        "Que dessinez-vous pour une cellule morte ?";
    SPACE_BEFORE_EACH_CELL, "space-before-each-cell", Slip * 1.0,
        "your whole picture is too far to the right",
        "Does a space come before the first cell of a row?",
        "tout votre dessin est décalé vers la droite",
        "Y a-t-il une espace avant la première cellule d'une ligne ?";
    TRIMS_EACH_LINE, "trims-each-line", Oversight * 1.0,
        "in your picture, a row that starts with dead cells slides to the left",
        "What happens to the spaces at the start of a line?",
        "dans votre dessin, une ligne qui commence par des cellules mortes glisse vers la gauche",
        "Que deviennent les espaces en début de ligne ?";
    TRIMS_THE_PICTURE, "trims-the-picture", Slip * 1.0,
        "the dead cells at the start of your picture are trimmed away",
        "What happens to the spaces at the start of the text?",
        "les cellules mortes au début de votre dessin sont supprimées",
        "Que deviennent les espaces au début du texte ?";
    ONE_LINE, "one-line", Oversight * 1.0,
        "you draw all the rows on one line",
        "What must come at the end of each row?",
        "vous dessinez toute la grille sur une seule ligne",
        "Que faut-il à la fin de chaque ligne de la grille ?";
    LINE_PER_CELL, "line-per-cell", Oversight * 1.0,
        "you draw each cell on a line of its own",
        "Is the line ended after each cell, or after each row?",
        "vous dessinez chaque cellule seule sur sa ligne",
        "Le retour à la ligne vient-il après chaque cellule, ou après chaque ligne ?";
    LINE_PER_CELL_AND_ROW, "line-per-cell-and-row", Oversight * 1.0,
        "you end the line after each cell, and again after each row",
        "Which of your instructions end the line?",
        "vous allez à la ligne après chaque cellule, et de nouveau après chaque ligne",
        "Lesquelles de vos instructions terminent la ligne ?";
    BLANK_LINES, "blank-lines", Slip * 1.0,
        "you leave a blank line after each row",
        "How many line ends does a row get?",
        "vous laissez une ligne vide après chaque ligne",
        "Combien de retours à la ligne chacune reçoit-elle ?";
    BLANK_FIRST_LINE, "blank-first-line", Slip * 0.8,
        "your picture starts with a blank line",
        "Does the line end come before each row, or after it?",
        "votre dessin commence par une ligne vide",
        "Le retour à la ligne vient-il avant chaque ligne, ou après ?";
    SKIPS_DEAD_ROWS, "skips-dead-rows", Oversight * 1.0,
        "you leave out a row that has no live cell, so the rows below move up",
        "Does every row get its line?",
        "vous omettez une ligne sans cellule vivante, et les suivantes remontent",
        "Chaque ligne de la grille a-t-elle sa ligne de texte ?";
    LINE_NOT_EMPTIED, "line-not-emptied", Slip * 1.2,
        "each of your lines starts with a copy of the line above",
        "Is the text of a row emptied before the next row is added to it?",
        "chacune de vos lignes commence par une copie de la précédente",
        "Le texte d'une ligne est-il vidé avant de passer à la suivante ?";
    TURNED, "turned", Oversight * 1.0,
        "each line of your picture shows a column of the grid: x and y are swapped",
        "Which loop makes the lines, and which index of the grid comes first?",
        "chaque ligne de votre dessin montre une colonne de la grille : x et y sont inversés",
        "Quelle boucle fait les lignes, et quel indice de la grille vient en premier ?";
    UPSIDE_DOWN, "upside-down", Oversight * 1.0,
        "you draw the last row first",
        "Where does row 0 belong?",
        "vous dessinez la dernière ligne en premier",
        "Où doit se trouver la ligne 0 ?";
    MIRRORED, "mirrored", Oversight * 1.0,
        "you draw each row from right to left",
        "Where does column 0 belong?",
        "vous dessinez chaque ligne de droite à gauche",
        "Où doit se trouver la colonne 0 ?";
    SKIPS_BORDER, "skips-border", Slip * 1.0,
        "you never draw {}",
        "What are the first and last values that each loop takes?",
        "vous ne dessinez jamais {}",
        "Quelles sont la première et la dernière valeur de chaque boucle ?";
    PAST_THE_END, "past-the-end",
        "you read a cell that is outside the grid",
        "What is the last value of each loop, and the largest valid index?",
        "vous lisez une cellule hors de la grille",
        "Quelle est la dernière valeur de chaque boucle, et le plus grand indice valide ?";
    PRINTS_INSTEAD, "prints-instead",
        "you print the picture, but return an empty text",
        "The game does the printing. What must the function return?",
        "vous affichez le dessin, mais vous renvoyez un texte vide",
        "C'est le jeu qui affiche. Que doit renvoyer la fonction ?";
    EMPTY_PICTURE, "empty-picture",
        "your picture is empty, even for a grid with live cells",
        "Are the cells ever added to the text that comes out?",
        "votre dessin est vide, même pour une grille qui a des cellules vivantes",
        "Les cellules sont-elles ajoutées au texte produit ?";
}
