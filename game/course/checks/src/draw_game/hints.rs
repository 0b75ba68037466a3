//! What `cargo coach hint` says, one at a time.

use text::Text;

use crate::hints::Hints;

pub(crate) const HINTS: Hints = Hints {
    pseudocode: &[
        Text(
            "Type the sheet's example yourself, key by key. When do you press Space, and when Enter?",
            "Tapez vous-même l'exemple du sujet, touche par touche. Quand appuyez-vous sur Espace, et quand sur Entrée ?",
        ),
        Text(
            "Afficher ends the line, and AfficherSansRetour does not. A dead cell takes as much room as a live one.",
            "Afficher termine la ligne, AfficherSansRetour non. Une cellule morte prend autant de place qu'une vivante.",
        ),
        Text(
            "For each row, go through its columns and display the cell's character, with a space between \
             cells,\nstaying on the line. Once the row is done, end the line.",
            "Pour chaque ligne, parcourez ses colonnes et affichez le caractère de la cellule, avec une espace \
             entre les\ncellules, sans aller à la ligne. Une fois la ligne finie, allez à la ligne.",
        ),
    ],
    rust: &[
        Text(
            "Here nothing is printed: the function builds a text and returns it. What replaces each Afficher?",
            "Ici on n'affiche rien : la fonction construit un texte et le renvoie. Qu'est-ce qui remplace chaque Afficher ?",
        ),
        Text(
            "A String grows with push for one character, or push_str for several. A line end is a character too.",
            "Une String s'allonge avec push pour un caractère, ou push_str pour plusieurs. Le retour à la ligne est \
             aussi un caractère.",
        ),
        Text(
            "Start from an empty, mutable String. For each row, add each cell's character and the space between \
             cells,\nthen a line end. End with the String's name, without a semicolon.",
            "Partez d'une String vide et modifiable. Pour chaque ligne, ajoutez le caractère de chaque cellule et \
             l'espace qui\nles sépare, puis un retour à la ligne. Terminez par le nom de la String, sans \
             point-virgule.",
        ),
    ],
};
