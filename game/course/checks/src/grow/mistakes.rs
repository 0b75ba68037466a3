//! The catalogue's rows for `grow`. A sentence about a rule says that it is the student's, and not the game's.

crate::mistake::catalogue! {
    IN_PLACE, "in-place", Misunderstanding * 1.0,
        "you decide cells from neighbours that have already changed",
        "When you count around a cell, do the cells before it still belong to the old generation?",
        "vous décidez des cellules d'après des voisines qui ont déjà changé",
        "Quand vous comptez autour d'une cellule, les précédentes sont-elles encore de l'ancienne génération ?";
    IN_PLACE_BY_COLUMNS, "in-place-by-columns", Misunderstanding * 1.0,
        "you decide cells from neighbours that have already changed",
        "When you count around a cell, do the cells before it still belong to the old generation?",
        "vous décidez des cellules d'après des voisines qui ont déjà changé",
        "Quand vous comptez autour d'une cellule, les précédentes sont-elles encore de l'ancienne génération ?";
    LINE_BY_LINE, "line-by-line", Slip * 1.2,
        "you change each row, or column, of the grid before you have decided the next",
        "When does the new generation take the place of the old one?",
        "vous modifiez chaque ligne, ou colonne, de la grille avant d'avoir décidé de la suivante",
        "À quel moment la nouvelle génération prend-elle la place de l'ancienne ?";
    DEATHS_THEN_BIRTHS, "deaths-then-births", Misunderstanding * 1.0,
        "you decide the births after the deaths, on a grid that has already changed",
        "On which generation must every count be made?",
        "vous décidez des naissances après les morts, sur une grille déjà modifiée",
        "Sur quelle génération faut-il faire tous les comptes ?";
    TWO_GENERATIONS, "two-generations", Oversight * 1.0,
        "one call of your function moves forward by two generations",
        "How many times are the rules applied?",
        "un seul appel de votre fonction avance de deux générations",
        "Combien de fois les règles sont-elles appliquées ?";
    SWAPPED_AXES, "swapped-axes", Slip * 1.0,
        "your code swaps x and y somewhere",
        "Which comes first in the grid's indexes, and which in the call that counts neighbours?",
        "votre code inverse x et y quelque part",
        "Lequel vient en premier dans les indices de la grille, et dans l'appel qui compte les voisines ?";
    NEVER_CHANGES, "never-changes",
        "your function leaves the grid as it was",
        "Does the new generation end up in the grid that you were given? Nothing else is looked at.",
        "votre fonction laisse la grille telle qu'elle était",
        "La nouvelle génération finit-elle dans la grille que vous avez reçue ? Elle seule est regardée.";
    ALL_DEAD, "all-dead",
        "with your code, every cell ends dead",
        "In which grid do you count the neighbours, and when is a cell made alive?",
        "avec votre code, toutes les cellules finissent mortes",
        "Dans quelle grille comptez-vous les voisines, et quand rendez-vous une cellule vivante ?";
    INVERTS, "inverts", OffTrack * 1.0,
        "your code turns every cell over, whatever its neighbours",
        "What does the fate of a cell depend on?",
        "votre code inverse chaque cellule, quelles que soient ses voisines",
        "De quoi dépend le sort d'une cellule ?";
    RULES_EXCHANGED, "rules-exchanged", Oversight * 1.0,
        "your code gives live cells the rule of dead ones, and the reverse",
        "Which branch of your test is for a cell that is alive?",
        "votre code applique aux cellules vivantes la règle des mortes, et inversement",
        "Quelle branche de votre test concerne une cellule vivante ?";
    COUNTS_THE_CELL, "counts-the-cell", Oversight * 1.0,
        "your code treats a live cell as if it had one more live neighbour than it has",
        "Does the number that you test include the cell itself?",
        "votre code traite une cellule vivante comme si elle avait une voisine vivante de plus",
        "Le nombre que vous testez comprend-il la cellule elle-même ?";
    NO_SURVIVAL, "no-survival", Oversight * 1.0,
        "with your code, no live cell ever survives",
        "When a live cell should stay alive, where do you write that down?",
        "avec votre code, aucune cellule vivante ne survit",
        "Quand une cellule vivante doit le rester, où le notez-vous ?";
    NO_DEATH, "no-death", Misunderstanding * 1.0,
        "with your code, no cell ever dies",
        "With which numbers do the rules let a live cell survive?",
        "avec votre code, aucune cellule ne meurt",
        "Avec quels nombres les règles laissent-elles survivre une cellule vivante ?";
    NO_LONELINESS, "no-loneliness", Oversight * 1.0,
        "your code keeps alive a cell that has too few live neighbours",
        "With which numbers do the rules let it survive?",
        "votre code garde en vie une cellule qui a trop peu de voisines vivantes",
        "Avec quels nombres les règles la laissent-elles survivre ?";
    NO_CROWDING, "no-crowding", Oversight * 1.0,
        "your code keeps alive a cell that has too many live neighbours",
        "With which numbers do the rules let it survive?",
        "votre code garde en vie une cellule qui a trop de voisines vivantes",
        "Avec quels nombres les règles la laissent-elles survivre ?";
    ONLY_THREE, "only-three", Misunderstanding * 1.0,
        "your code gives live cells the rule of dead ones",
        "Does your test look at whether the cell is alive?",
        "votre code applique aux cellules vivantes la règle des mortes",
        "Votre test regarde-t-il si la cellule est vivante ?";
    SURVIVES_WRONGLY, "survives-wrongly", Oversight * 1.0,
        "your code keeps alive a cell whose number of live neighbours is {}",
        "With which numbers do the rules let it survive?",
        "votre code garde en vie une cellule dont le nombre de voisines vivantes est {}",
        "Avec quels nombres les règles la laissent-elles survivre ?";
    DIES_WRONGLY, "dies-wrongly", Oversight * 1.0,
        "your code kills a cell whose number of live neighbours is {}",
        "With which numbers do the rules let it survive?",
        "votre code fait mourir une cellule dont le nombre de voisines vivantes est {}",
        "Avec quels nombres les règles la laissent-elles survivre ?";
    NO_BIRTH, "no-birth", Misunderstanding * 1.0,
        "with your code, no cell is ever born",
        "What do the rules say of dead cells?",
        "avec votre code, aucune cellule ne naît",
        "Que disent les règles des cellules mortes ?";
    SAME_RULE_FOR_ALL, "same-rule-for-all", Misunderstanding * 1.0,
        "your code gives dead cells the rule of live ones",
        "Does your test look at whether the cell is alive? When do the rules give birth?",
        "votre code applique aux cellules mortes la règle des vivantes",
        "Votre test regarde-t-il si la cellule est vivante ? Quand les règles donnent-elles une naissance ?";
    BORN_WRONGLY, "born-wrongly", Oversight * 1.0,
        "your code brings to life a dead cell whose number of live neighbours is {}",
        "When do the rules give birth?",
        "votre code fait naître une cellule dont le nombre de voisines vivantes est {}",
        "Quand les règles donnent-elles une naissance ?";
    NEVER_BORN, "never-born", Oversight * 1.0,
        "your code leaves dead a cell whose number of live neighbours is {}",
        "When do the rules give birth?",
        "votre code laisse morte une cellule dont le nombre de voisines vivantes est {}",
        "Quand les règles donnent-elles une naissance ?";
    FROZEN_BORDER, "frozen-border", Oversight * 1.0,
        "your code never changes the cells of {}",
        "Do your loops reach the first and last rows, and the first and last columns?",
        "votre code ne change jamais les cellules de {}",
        "Vos boucles atteignent-elles la première et la dernière ligne, la première et la dernière colonne ?";
    DEAD_BORDER, "dead-border", Oversight * 1.2,
        "your code always leaves dead the cells of {}",
        "Do your loops reach the first and last rows, and the first and last columns?",
        "votre code laisse toujours mortes les cellules de {}",
        "Vos boucles atteignent-elles la première et la dernière ligne, la première et la dernière colonne ?";
    IGNORES_BORDER, "ignores-border", Slip * 1.0,
        "your code never counts the live cells of {}",
        "Do you count the neighbours yourself? What are the smallest and largest valid indexes?",
        "votre code ne compte jamais les cellules vivantes de {}",
        "Comptez-vous les voisines vous-même ? Quels sont le plus petit et le plus grand indice valides ?";
    MISSES_POSITIONS, "misses-positions", Oversight * 1.0,
        "your code never counts some neighbours: {}",
        "Do you count them yourself? List the positions that you visit. Are all eight there?",
        "votre code ne compte jamais certaines voisines : {}",
        "Les comptez-vous vous-même ? Faites la liste des positions visitées. Les huit y sont-elles ?";
    WRAPS_AROUND, "wraps-around", Oversight * 1.0,
        "on an edge your code counts cells from the opposite edge, as if the grid wrapped around",
        "What does the sheet say about cells outside the grid?",
        "au bord, votre code compte des cellules du bord opposé, comme si la grille bouclait",
        "Que dit le sujet des cellules hors de la grille ?";
    DEAD_EDGES, "dead-edges", Oversight * 1.0,
        "on an edge your code misses the cells of the opposite edge, though the grid wraps around",
        "Do you count the neighbours yourself? Which column comes after the last one?",
        "au bord, votre code oublie les cellules du bord opposé, alors que la grille boucle",
        "Comptez-vous les voisines vous-même ? Quelle colonne vient après la dernière ?";
    OUTSIDE_IS_ALIVE, "outside-is-alive", Oversight * 1.0,
        "your code counts positions outside the grid as alive",
        "What does the sheet say about the edges?",
        "votre code compte comme vivantes des positions hors de la grille",
        "Que dit le sujet des bords ?";
    CHANGES_SIZE, "changes-size",
        "your code changes the size of the grid: {}, going by its first row",
        "How many rows does the new generation get, and how many cells does each row get?",
        "votre code change la taille de la grille : {}, d'après sa première ligne",
        "Combien de lignes reçoit la nouvelle génération, et combien de cellules chaque ligne ?";
    OUTSIDE_THE_GRID, "outside-the-grid",
        "an index or a count leaves its range",
        "What are the first and last values that it takes, and do those cells exist?",
        "un indice ou un compte sort de ses limites",
        "Quelles sont sa première et sa dernière valeur, et ces cases existent-elles ?";
}
