//! What the coach says: the table, one failure, and the next thing to do.

use std::fmt;

use checks::{Exercise, Standing, Status, Step};
use cli::Style;
use text::{Text, tr};

use crate::interpreted::{self, is_translated};
use crate::memory::Memory;
use crate::progress::Progress;

const NAME_WIDTH: usize = 16;
const STEP_WIDTH: usize = 22;

/// The parts of what the coach says.
pub struct Overview {
    pub table: String,
    pub news: Vec<String>,
    /// One failure, or else what is left to do.
    pub advice: String,
    /// What may be long, and matters less.
    pub asides: Vec<String>,
    commands: Option<String>,
}

/// The advice comes last, with its commands, so that they stay on a screen that scrolls.
impl fmt::Display for Overview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.table)?;
        let paragraphs = self
            .asides
            .iter()
            .chain(&self.news)
            .chain([&self.advice])
            .chain(&self.commands);
        paragraphs
            .into_iter()
            .try_for_each(|paragraph| writeln!(f, "\n{paragraph}"))
    }
}

pub fn overview(progress: &Progress, named: Option<Exercise>, memory: &Memory) -> Overview {
    let in_hand = progress.in_hand(named, memory);
    let mut overview = Overview {
        table: table(progress, in_hand),
        news: progress.news.clone(),
        advice: String::new(),
        asides: Vec::new(),
        commands: None,
    };
    let Some((exercise, step)) = step_in_hand(progress, in_hand) else {
        overview.asides.extend(disagreement(progress));
        let remarks = remarks_on_style(progress, named).unwrap_or_default();
        overview.advice = remarks + &what_is_left(progress);
        return overview;
    };
    let finding = progress.finding(exercise, step);
    overview.advice = finding.explanation.clone();
    if let Some(needed) = finding.standing.waits_for() {
        overview.advice += &format!("\n    cargo coach {needed}");
        return overview;
    }
    let has_its_plan = progress.standing(exercise, Step::Pseudocode).status == Status::Passed;
    if has_its_plan && finding.standing.status == Status::NotStarted {
        overview.asides.extend(disagreement(progress));
        overview.advice = tr!(
            "{exercise}: step 1 is done.\n\nNow translate your pseudocode into Rust, in {0}.\n\
             Read step 2 of {exercise}/README.md. docs/bridge.md shows how each line is written.",
            "{exercise} : l'étape 1 est terminée.\n\nTraduisez maintenant votre pseudocode en Rust, dans {0}.\n\
             Lisez l'étape 2 de {exercise}/README.md. docs/bridge.md montre comment écrire chaque ligne.",
            exercise.file(step)
        );
        let rust = progress.work.source(exercise, step);
        if rust.is_some_and(|rust| !is_translated(&text::decode(rust.root()))) {
            overview.advice += &tr!(
                "\nTo start from your own lines, as comments: cargo coach translate",
                "\nPour partir de vos propres lignes, en commentaires : cargo coach translate"
            );
        }
    }
    if exercise.is_optional(step) {
        overview.advice += &tr!(
            "\n\nThis step is optional. To drop it: cargo coach reset {exercise} {step}",
            "\n\nÉtape facultative. Pour y renoncer : cargo coach reset {exercise} {step}"
        );
    }
    let rust = progress.finding(exercise, Step::Rust);
    if step == Step::Pseudocode && rust.standing.status == Status::DoesNotCompile {
        overview.asides.push(tr!(
            "The Rust does not compile either:\n{}",
            "Le Rust ne compile pas non plus :\n{}",
            rust.explanation
        ));
    }
    overview.asides.extend(finding.prints.clone());
    overview.commands = next_commands(finding.standing, progress.can_follow(exercise, step));
    overview
}

/// A paragraph on the Rust that was named, or else last saved, if it passes and could read better.
fn remarks_on_style(progress: &Progress, named: Option<Exercise>) -> Option<String> {
    let finding = progress.finding(named.or(progress.last_saved_rust())?, Step::Rust);
    let remarks = &finding.explanation;
    let has_remarks = finding.standing.status == Status::Passed && !remarks.is_empty();
    has_remarks.then(|| {
        tr!(
            "It is right. To make it read better, at no cost in points:\n{remarks}\n\n",
            "C'est juste. Pour le rendre plus lisible, sans effet sur la note :\n{remarks}\n\n"
        )
    })
}

/// A paragraph for a group whose right answers do not all put the same index first, as long as some of
/// their Rust is left to write.
fn disagreement(progress: &Progress) -> Option<String> {
    let passes = |exercise, step| progress.standing(exercise, step).status == Status::Passed;
    if Exercise::ALL
        .into_iter()
        .all(|exercise| passes(exercise, Step::Rust))
    {
        return None;
    }
    let mut right = Vec::from(Exercise::ALL);
    right.retain(|&exercise| passes(exercise, Step::Pseudocode));
    interpreted::orders_that_differ(&progress.work, &right)
}

/// The step to work on, or `None` if there is no exercise in hand or if it is done.
pub fn step_in_hand(progress: &Progress, in_hand: Option<Exercise>) -> Option<(Exercise, Step)> {
    let exercise = in_hand?;
    Some((exercise, progress.step_in_hand(exercise)?))
}

fn table(progress: &Progress, in_hand: Option<Exercise>) -> String {
    // A lab that is only in Rust does not speak of pseudocode, unless someone writes some.
    let has_pseudocode = (Exercise::ALL.into_iter())
        .any(|exercise| !progress.standing(exercise, Step::Pseudocode).is_skipped());
    let mut table = if has_pseudocode {
        format!(
            "  {:NAME_WIDTH$}{:STEP_WIDTH$}2. Rust\n",
            "", "1. Pseudocode"
        )
    } else {
        String::new()
    };
    for exercise in Exercise::ALL {
        let pointer = if in_hand == Some(exercise) { '>' } else { ' ' };
        table += &format!("{pointer} {exercise:NAME_WIDTH$}");
        if has_pseudocode {
            table += &cell(progress, exercise, Step::Pseudocode, STEP_WIDTH);
        }
        table += &(cell(progress, exercise, Step::Rust, 0) + "\n");
    }
    table
}

/// One cell of the table. It is padded before it is coloured, or the padding would count the
/// characters of the colour's escape code.
fn cell(progress: &Progress, exercise: Exercise, step: Step, width: usize) -> String {
    let label = format!("{:width$}", progress.label(exercise, step));
    match style(progress.standing(exercise, step)) {
        Some(style) => style.paint(&label),
        None => label,
    }
}

fn style(standing: Standing) -> Option<Style> {
    match standing.status {
        status if status.is_blank() => None,
        Status::Passed => Some(Style::Green),
        Status::Failed | Status::Waiting => Some(Style::Yellow),
        _ => Some(Style::Red),
    }
}

fn next_commands(standing: Standing, can_follow: bool) -> Option<String> {
    if matches!(standing.status, Status::GraderError | Status::Missing) {
        return None;
    }
    let file = standing.exercise.file(standing.step);
    let next = if standing.status.is_blank() {
        tr!("Then run: cargo coach", "Puis lancez : cargo coach")
    } else {
        tr!(
            "Next: fix {file}, then run: cargo coach",
            "Ensuite : corrigez {file}, puis lancez : cargo coach"
        )
    };
    let mut lines = vec![Style::Bold.paint(&next)];
    if matches!(standing.status, Status::NotStarted | Status::Failed) {
        lines.push(tr!(
            "For a hint: cargo coach hint",
            "Pour un indice : cargo coach hint"
        ));
    }
    if can_follow {
        lines.push(tr!(
            "To follow this case line by line: cargo coach step",
            "Pour suivre ce cas ligne à ligne : cargo coach step"
        ));
    }
    Some(lines.join("\n"))
}

/// What to do next, when no unfinished exercise is in hand.
fn what_is_left(progress: &Progress) -> String {
    let left: Vec<Exercise> = Exercise::ALL
        .into_iter()
        .filter(|&exercise| !progress.is_done(exercise))
        .collect();
    let Some(first) = left.first() else {
        let next = tr!(
            "All done. Watch your game: cargo run",
            "Tout est terminé. Regardez votre jeu : cargo run"
        );
        return format!(
            "{}\n{}",
            Style::Bold.paint(&next),
            checks::for_the_subject(ALL_DONE.get())
        );
    };
    let advice = if left.len() == Exercise::ALL.len() {
        NOTHING_DONE
    } else {
        SOME_DONE
    };
    if left.len() == 1 {
        let next = tr!("Next: cargo coach {first}", "Ensuite : cargo coach {first}");
        return format!("{advice}\n{}", Style::Bold.paint(&next));
    }
    let next = tr!(
        "Next: name your exercise, as in: cargo coach {first}",
        "Ensuite : indiquez votre exercice, par exemple : cargo coach {first}"
    );
    format!("{advice}\n{}", Style::Bold.paint(&next))
}

const NOTHING_DONE: Text = Text(
    "Share out the exercises, except grow, which is for the whole group.",
    "Répartissez-vous les exercices, sauf grow, qui se fait en groupe.",
);

const SOME_DONE: Text = Text(
    "To see what is done at work: cargo coach play\n\
     To take a teammate's answers: cargo coach merge ZIP",
    "Pour voir tourner ce qui est terminé : cargo coach play\n\
     Pour reprendre les réponses d'un membre du groupe : cargo coach merge ZIP",
);

const ALL_DONE: Text = Text(
    "Then hand in: cargo coach submit

Time left? These carry no marks. Hand in first, and work on a copy of the folder.
  - Find a seed that still moves at step 300: cargo run -- --seed 1
  - In game/src/main.rs, show the number of live cells beside the step.
  - Stop the game when the grid no longer changes. And when it only blinks?
  - <!-- if dead-edges -->Make the edges wrap around, so that a glider comes back on the other side.<!-- else Join only the left and right edges, as on a cylinder. What changes? -->
  - <!-- if conway -->Give birth on six neighbours as well as three. That rule is called HighLife.<!-- else Try other numbers for birth and for survival. Which ones keep the grid moving? -->",
    "Puis rendez votre travail : cargo coach submit

Il vous reste du temps ? Ceci n'est pas noté. Rendez d'abord, puis travaillez sur une copie du dossier.
  - Trouvez une graine qui bouge encore à l'étape 300 : cargo run -- --seed 1
  - Dans game/src/main.rs, affichez le nombre de cellules vivantes à côté de l'étape.
  - Arrêtez le jeu quand la grille ne change plus. Et quand elle ne fait que clignoter ?
  - <!-- if dead-edges -->Reliez les bords opposés, pour qu'un planeur revienne de l'autre côté.<!-- else Ne reliez que les bords gauche et droit, comme sur un cylindre. Qu'est-ce qui change ? -->
  - <!-- if conway -->Faites naître une cellule à six voisines, en plus de trois. Cette règle s'appelle HighLife.<!-- else Essayez d'autres nombres pour naître et pour survivre. Lesquels font vivre la grille ? -->",
);
