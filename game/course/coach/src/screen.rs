//! What the coach says: the table, one failure, and the next thing to do.

use checks::{Exercise, Step, waits_for_neighbours};
use cli::Style;
use text::{Text, tr};

use crate::memory::Memory;
use crate::progress::{Progress, State};

pub fn overview(progress: &Progress, named: Option<Exercise>, memory: &Memory) -> String {
    let in_hand = progress.in_hand(named, memory);
    let advice = match in_hand.and_then(|exercise| Some((exercise, progress.step_in_hand(exercise)?))) {
        Some((exercise, step)) => failure(progress, exercise, step),
        None => what_is_left(progress),
    };
    format!("{}\n{advice}\n", table(progress, in_hand))
}

fn table(progress: &Progress, in_hand: Option<Exercise>) -> String {
    let mut table = format!("  {:16}{:22}2. Rust\n", "", "1. Pseudocode");
    for exercise in Exercise::ALL {
        let [pseudocode, rust] = Step::ALL.map(|step| {
            let (label, style) = label(progress, exercise, step);
            let padding = " ".repeat(22_usize.saturating_sub(label.chars().count()));
            style.map_or(label.clone(), |style| style.paint(&label)) + &padding
        });
        let pointer = if in_hand == Some(exercise) { '>' } else { ' ' };
        table += &format!("{pointer} {exercise:16}{pseudocode}{}\n", rust.trim_end());
    }
    table
}

pub fn label(progress: &Progress, exercise: Exercise, step: Step) -> (String, Option<Style>) {
    let total = exercise.checks().len();
    match (progress.finding(exercise, step).state, step) {
        (State::NotStarted, _) if exercise.is_optional(step) => (tr!("optional", "facultatif"), None),
        (State::NotStarted, _) => (tr!("not started", "pas commencé"), None),
        (State::Unreadable, Step::Pseudocode) => (tr!("not understood", "erreur d'écriture"), Some(Style::Red)),
        (State::Unreadable, Step::Rust) => (tr!("does not compile", "ne compile pas"), Some(Style::Red)),
        (State::Unknown, _) => (tr!("not checked", "non vérifié"), Some(Style::Red)),
        (State::Checked(passed), _) if passed == total => (tr!("done", "terminé"), Some(Style::Green)),
        _ if is_waiting(progress, exercise, step) => {
            (tr!("waits for neighbours", "attend neighbours"), Some(Style::Yellow))
        }
        (State::Checked(passed), _) => (tr!("{passed} of {total} checks", "{passed} sur {total}"), Some(Style::Yellow)),
    }
}

fn is_waiting(progress: &Progress, exercise: Exercise, step: Step) -> bool {
    exercise == Exercise::Grow
        && matches!(progress.finding(exercise, step).state, State::Checked(_))
        && !progress.passes(Exercise::Neighbours, step)
}

fn failure(progress: &Progress, exercise: Exercise, step: Step) -> String {
    if is_waiting(progress, exercise, step) {
        let is_not_started = progress.finding(Exercise::Neighbours, step).state == State::NotStarted;
        return waits_for_neighbours(step, is_not_started, "cargo coach neighbours");
    }
    let (finding, file) = (progress.finding(exercise, step), exercise.file(step));
    let mut parts = vec![finding.explanation.clone()];
    let rust = progress.finding(exercise, Step::Rust);
    if step == Step::Pseudocode && rust.state == State::Unreadable {
        parts.push(tr!(
            "The Rust does not compile either:\n{}",
            "Le Rust ne compile pas non plus :\n{}",
            rust.explanation
        ));
    }
    let mut next = match finding.state {
        State::Unknown => return parts.join("\n\n"),
        State::NotStarted => tr!("Then run: cargo coach", "Puis lancez : cargo coach"),
        _ => tr!("Next: fix {file}, then run: cargo coach", "Ensuite : corrigez {file}, puis lancez : cargo coach"),
    };
    next = Style::Bold.paint(&next);
    if finding.state != State::Unreadable {
        next += &tr!("\nFor a hint: cargo coach hint", "\nPour un indice : cargo coach hint");
    }
    if step == Step::Pseudocode && matches!(finding.state, State::Checked(_)) {
        next += &tr!(
            "\nTo follow this case line by line: cargo coach trace",
            "\nPour suivre ce cas ligne à ligne : cargo coach trace"
        );
    }
    parts.push(next);
    parts.join("\n\n")
}

/// With no unfinished exercise in hand.
fn what_is_left(progress: &Progress) -> String {
    let left: Vec<Exercise> = Exercise::ALL.into_iter().filter(|&exercise| !progress.is_done(exercise)).collect();
    match left[..] {
        [] => format!(
            "{}\n{ALL_DONE}",
            Style::Bold.paint(&tr!(
                "All done. Watch your game: cargo run",
                "Tout est terminé. Regardez votre jeu : cargo run"
            ))
        ),
        [only] => Style::Bold.paint(&tr!("Next: cargo coach {only}", "Ensuite : cargo coach {only}")),
        [first, ..] => {
            let advice = if left.len() == Exercise::ALL.len() {
                tr!(
                    "Share out the first three exercises; grow is for the whole group.",
                    "Répartissez-vous les trois premiers exercices ; grow se fait en groupe."
                )
            } else {
                tr!(
                    "If the others work on their own machines, copy their pseudocode.txt and src/lib.rs here.",
                    "Si les autres travaillent sur leur propre machine, copiez ici leurs pseudocode.txt et src/lib.rs."
                )
            };
            format!(
                "{advice}\n{}",
                Style::Bold.paint(&tr!(
                    "Next: name your exercise, as in: cargo coach {first}",
                    "Ensuite : indiquez votre exercice, par exemple : cargo coach {first}"
                ))
            )
        }
    }
}

const ALL_DONE: Text = Text(
    "Then hand in: cargo coach submit

Time left? These carry no marks. Hand in first, and work on a copy of the folder.
  - Find a seed whose grid is still moving at step 300: cargo run -- --seed 1
  - In game/src/main.rs, show the number of live cells beside the step.
  - Stop the game when the grid no longer changes. And when it only blinks?
  - Make the edges wrap around, so that a glider comes back on the other side.
  - Give birth on six neighbours as well as three. That rule is called HighLife.",
    "Puis rendez votre travail : cargo coach submit

Il vous reste du temps ? Ceci n'est pas noté. Rendez d'abord, puis travaillez sur une copie du dossier.
  - Trouvez une graine dont la grille bouge encore à l'étape 300 : cargo run -- --seed 1
  - Dans game/src/main.rs, affichez le nombre de cellules vivantes à côté de l'étape.
  - Arrêtez le jeu quand la grille ne change plus. Et quand elle ne fait que clignoter ?
  - Reliez les bords opposés, pour qu'un planeur revienne de l'autre côté.
  - Faites naître une cellule à six voisines, en plus de trois. Cette règle s'appelle HighLife.",
);

/// The hints given so far for the step in hand, and one more.
pub fn hint(progress: &Progress, named: Option<Exercise>, memory: &Memory) -> String {
    let Some((exercise, step)) =
        progress.in_hand(named, memory).and_then(|exercise| Some((exercise, progress.step_in_hand(exercise)?)))
    else {
        return tr!(
            "A hint is about one unfinished exercise.\n\n{}",
            "Un indice porte sur un exercice à finir.\n\n{}",
            overview(progress, named, memory)
        );
    };
    let hints = coach::hints(exercise, step);
    let (shown, total) = (memory.one_more_hint(exercise, step).min(hints.len()), hints.len());
    let mut text = Style::Bold.paint(&exercise.file(step)) + "\n";
    for (number, hint) in (1..).zip(&hints[..shown]) {
        text += &tr!("\nHint {number} of {total}:\n{hint}\n", "\nIndice {number} sur {total} :\n{hint}\n");
    }
    text + &if shown < total {
        tr!(
            "\nTry it first. For the next one: cargo coach hint\n",
            "\nEssayez d'abord. Pour le suivant : cargo coach hint\n"
        )
    } else {
        tr!(
            "\nThat was the last hint. Ask your group, or whoever runs the lab.\n",
            "\nC'était le dernier indice. Demandez à votre groupe, ou à la personne qui encadre le TP.\n"
        )
    }
}
