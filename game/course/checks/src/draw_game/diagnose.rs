//! Recognises mistakes in `draw_game` by what was done to a known picture.

use text::shortened;

use super::drawing::{Drawing, drawn};
use crate::case::{Case, Trial, size_mistake};
use crate::failure::mistake;
use crate::picture::{Point, console_lines, points};
use crate::{Crash, Mistake, Outcome};

/// No symmetry, a dead row, a row that starts dead, and a live cell on every edge.
const PROBE: [&str; 5] = [".**.*", "..*..", ".....", "*..**", ".*..*"];

pub(super) fn diagnose(case: &Drawing, outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
    let probe = Drawing::of(&PROBE);
    let seen = trial.subject.call(&probe.call());
    let passes = |width, height| trial.passes(&Drawing::samples((width, height), trial.seed));
    drawn(outcome)
        .and_then(|got| wrong_characters(&got))
        .or_else(|| size_mistake(case.size, passes))
        .or_else(|| match (drawn(outcome), drawn(&seen)) {
            (Some(got), Some(seen_lines)) if got.is_empty() && seen_lines.is_empty() => empty(&seen),
            (Some(got), Some(seen)) => {
                // The same change must explain both the probe and the picture that is shown.
                let pairs = [(&probe, seen), (case, got)];
                misplaced(&pairs).or_else(|| badly_spaced(&pairs))
            }
            _ if outcome.crash() == Some(Crash::PastTheEnd) && seen.crash() == outcome.crash() => mistake!(
                "past-the-end",
                "You read a cell that is outside the grid.\nWhat is the last value of each loop, and the largest valid index?",
                "Vous lisez une cellule hors de la grille.\nQuelle est la dernière valeur de chaque boucle, et le plus grand indice valide ?"
            ),
            _ => None,
        })
}

fn wrong_characters(got: &[String]) -> Option<Mistake> {
    let stranger = got.iter().flat_map(|line| line.chars()).find(|character| !matches!(character, '*' | ' '))?;
    let (shown, code) = (shortened(&stranger.to_string(), 10), u32::from(stranger));
    let shown = if stranger.is_ascii() { format!("'{shown}'") } else { format!("'{shown}' (U+{code:04X})") };
    mistake!(
        "wrong-characters",
        "Your picture holds the character {shown}.\nWhich two characters does the sheet ask for?",
        "Votre dessin contient le caractère {shown}.\nQuels sont les deux caractères demandés par le sujet ?"
    )
}

fn empty(seen: &Outcome) -> Option<Mistake> {
    if seen.printed.contains('*') {
        mistake!(
            "prints-instead",
            "You print the picture, but return an empty text.\nThe game does the printing. What must the function return?",
            "Vous affichez le dessin, mais vous renvoyez un texte vide.\nC'est le jeu qui affiche. Que doit renvoyer la fonction ?"
        )
    } else {
        mistake!(
            "empty-picture",
            "Your picture is empty, even for a grid with live cells.\nAre the stars ever added to the text that comes out?",
            "Votre dessin est vide, même pour une grille qui a des cellules vivantes.\nLes étoiles sont-elles ajoutées au texte produit ?"
        )
    }
}

/// Cases, each with the lines that the answer drew for it.
type Pairs<'a> = [(&'a Drawing, Vec<String>); 2];

/// The right characters and spacing, but the wrong cells.
fn misplaced(pairs: &Pairs) -> Option<Mistake> {
    let moved = |to: fn(Point, Point) -> Option<Point>| {
        pairs.iter().all(|(case, got)| {
            let side = case.size.0.max(case.size.1);
            Drawing::new((side, side), case.stars.iter().filter_map(|&star| to(star, case.size))).expected() == *got
        })
    };
    let inverse = |case: &Drawing| Drawing::new(case.size, points(case.size).filter(|cell| !case.stars.contains(cell)));
    if moved(|(x, y), _| Some((y, x))) {
        mistake!(
            "swapped-axes",
            "Each line of your picture shows a column of the grid: x and y are swapped.\n\
             Which loop makes the lines, and which index of the grid comes first?",
            "Chaque ligne de votre dessin montre une colonne de la grille : x et y sont inversés.\n\
             Quelle boucle fait les lignes, et quel indice de la grille vient en premier ?"
        )
    } else if moved(|(x, y), (_, height)| Some((x, height - 1 - y)))
        || moved(|(x, y), (width, _)| Some((width - 1 - x, y)))
    {
        mistake!(
            "mirrored",
            "Your picture is the mirror image of the grid.\nWhere do row 0 and column 0 belong?",
            "Votre dessin est l'image de la grille dans un miroir.\nOù doivent se trouver la ligne 0 et la colonne 0 ?"
        )
    } else if moved(|(x, y), size| (x + 1 < size.0).then_some((x, y)))
        || moved(|(x, y), size| (y + 1 < size.1).then_some((x, y)))
        || moved(|(x, y), size| (x + 1 < size.0 && y + 1 < size.1).then_some((x, y)))
    {
        mistake!(
            "skips-last",
            "The last column or the last row is never drawn.\nWhat is the last value that each loop takes?",
            "La dernière colonne ou la dernière ligne n'est jamais dessinée.\nQuelle est la dernière valeur que prend chaque boucle ?"
        )
    } else if moved(|(x, y), _| Some((x.checked_sub(1)?, y)))
        || moved(|(x, y), _| Some((x, y.checked_sub(1)?)))
        || moved(|(x, y), _| Some((x.checked_sub(1)?, y.checked_sub(1)?)))
    {
        mistake!(
            "skips-first",
            "The first column or the first row is never drawn.\nFrom what number do indexes start?",
            "La première colonne ou la première ligne n'est jamais dessinée.\nÀ partir de quel nombre commencent les indices ?"
        )
    } else if pairs.iter().all(|(case, got)| inverse(case).expected() == *got) {
        mistake!(
            "inverted",
            "The dead cells have the stars, and the live ones have none.\nWhich value means alive?",
            "Les étoiles sont sur les cellules mortes, et pas sur les vivantes.\nQuelle valeur veut dire vivante ?"
        )
    } else {
        None
    }
}

/// The right cells, but the wrong spaces or line ends.
fn badly_spaced(pairs: &Pairs) -> Option<Mistake> {
    let each_line = |change: &dyn Fn(&str) -> String| {
        pairs.iter().all(|(case, got)| {
            console_lines(&case.expected().iter().map(|line| change(line)).collect::<String>()) == *got
        })
    };
    let cells =
        |line: &str, after: &str| line.chars().step_by(2).map(|cell| format!("{cell}{after}")).collect::<String>();
    let stars = |lines: &[String]| lines.iter().map(|line| line.matches('*').count()).collect::<Vec<_>>();
    let (probe, seen) = &pairs[0];
    let has_every_star = stars(seen).iter().sum::<usize>() == probe.stars.len();
    if each_line(&|line| cells(line, "") + "\n") {
        mistake!(
            "no-spaces",
            "Your cells touch each other.\nWhat goes between two cells of a row?",
            "Vos cellules se touchent.\nQue faut-il entre deux cellules d'une ligne ?"
        )
    } else if (1..=4).any(|indent| each_line(&|line| format!("{:indent$}{line}\n", ""))) {
        mistake!(
            "indented",
            "Your whole picture is too far to the right.\nDoes a space come before the first cell of a row?",
            "Tout votre dessin est décalé vers la droite.\nY a-t-il une espace avant la première cellule d'une ligne ?"
        )
    } else if each_line(&|line| format!("{}\n", line.trim_start()))
        || pairs.iter().all(|(case, got)| console_lines(case.expected().join("\n").trim_start()) == *got)
    {
        mistake!(
            "trimmed",
            "A row that starts with dead cells slides to the left.\nWhat happens to the spaces at the start of a line?",
            "Une ligne qui commence par des cellules mortes glisse vers la gauche.\nQue deviennent les espaces en début de ligne ?"
        )
    } else if each_line(&|line| if line.is_empty() { String::new() } else { format!("{line}\n") }) {
        mistake!(
            "skips-dead-rows",
            "A row with no live cell is left out, so the rows below move up.\nDoes every row get its line?",
            "Une ligne sans cellule vivante est omise, et les suivantes remontent.\nChaque ligne de la grille a-t-elle sa ligne de texte ?"
        )
    } else if pairs
        .iter()
        .all(|(case, got)| got.split_first().is_some_and(|(first, rest)| first.is_empty() && rest == case.expected()))
    {
        mistake!(
            "blank-first-line",
            "Your picture starts with a blank line.\nDoes the line end come before each row, or after it?",
            "Votre dessin commence par une ligne vide.\nLe retour à la ligne vient-il avant chaque ligne, ou après ?"
        )
    } else if each_line(&|line| format!("{line}\n\n")) {
        mistake!(
            "blank-lines",
            "There is a blank line after each row.\nHow many line ends does a row get?",
            "Il y a une ligne vide après chaque ligne.\nCombien de retours à la ligne chacune reçoit-elle ?"
        )
    } else if seen.len() == probe.size.1
        && seen[0] == probe.expected()[0]
        && seen.windows(2).all(|pair| pair[1].starts_with(&pair[0]))
    {
        mistake!(
            "line-not-emptied",
            "Each line starts with a copy of the line above.\nIs the text of a row emptied before the next row is added to it?",
            "Chaque ligne commence par une copie de la précédente.\nLe texte d'une ligne est-il vidé avant de passer à la suivante ?"
        )
    } else if has_every_star && seen.len() == 1 {
        mistake!(
            "one-line",
            "All the rows are on one line.\nWhat must come at the end of each row?",
            "Toute la grille tient sur une seule ligne.\nQue faut-il à la fin de chaque ligne de la grille ?"
        )
    } else if has_every_star && seen.len() >= probe.size.0 * probe.size.1 {
        mistake!(
            "line-per-cell",
            "Each cell is on a line of its own.\nIs the line ended after each cell, or after each row? In pseudocode, Afficher always ends it.",
            "Chaque cellule est seule sur sa ligne.\nLe retour à la ligne vient-il après chaque cellule, ou après chaque ligne ? En pseudocode, Afficher en fait toujours un."
        )
    } else if stars(seen) == stars(&probe.expected()) && *seen != probe.expected() {
        mistake!(
            "uneven-spaces",
            "Each line has the right number of stars, but not in the right places.\n\
             Does every cell, dead or alive, take one character, with one space before the next?",
            "Chaque ligne a le bon nombre d'étoiles, mais pas aux bons endroits.\n\
             Chaque cellule, morte ou vivante, prend-elle un caractère, puis une espace avant la suivante ?"
        )
    } else {
        None
    }
}
