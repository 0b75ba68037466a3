//! `coach hint`: the exercise's own hints, one more each time, and then the line to look at.

use std::io::{self, Write};

use builder::Compiler;
use checks::{Exercise, Judge, Status, Step, Weights, Work, Workspace};
use cli::Style;
use repair::{Explanation, Search};
use text::{Text, printable, shortened, tr};

use crate::memory::Memory;
use crate::progress::Progress;
use crate::screen::{overview, step_in_hand};

const LONGEST_LINE: usize = 70;

/// The hints given so far for the step in hand, and one more. `more` says how to get the next.
pub fn hint(
    workspace: &Workspace,
    progress: &Progress,
    named: Option<Exercise>,
    memory: &Memory,
    more: Text,
) -> String {
    let Some((exercise, step)) = step_in_hand(progress, progress.in_hand(named, memory)) else {
        let overview = overview(progress, named, memory);
        return tr!(
            "A hint is about one unfinished exercise.\n\n{overview}",
            "Un indice porte sur un exercice à finir.\n\n{overview}"
        );
    };
    let mut hints = exercise.hints(step);
    let mistake = progress.finding(exercise, step).mistake.as_deref();
    // The first hint is on how to begin, which is behind them.
    if let Some((first, mistake)) = hints.first_mut().zip(mistake) {
        *first = tr!(
            "Start from this, and find the lines of yours that it is about.\n{mistake}",
            "Partez de ceci, et cherchez de quelles lignes il s'agit chez vous.\n{mistake}"
        );
    }
    let is_wrong = matches!(
        progress.standing(exercise, step).status,
        Status::Failed | Status::DoesNotCompile | Status::NotUnderstood
    );
    let total = hints.len() + usize::from(is_wrong);
    let shown = memory.one_more_hint(exercise, step, mistake).min(total);
    if shown > hints.len() {
        hints.push(where_to_look(workspace, &progress.work, exercise, step));
    }
    let mut text = Style::Bold.paint(&exercise.file(step)) + "\n";
    for (number, hint) in (1..).zip(&hints[..shown]) {
        text += &tr!(
            "\nHint {number} of {total}:\n{hint}\n",
            "\nIndice {number} sur {total} :\n{hint}\n"
        );
    }
    let ending = if shown < total {
        tr!("Try it first. {more}", "Essayez d'abord. {more}")
    } else {
        NO_MORE_HINTS.to_string()
    };
    format!("{text}\n{ending}\n")
}

const NO_MORE_HINTS: Text = Text(
    "That was the last hint. Ask your group, or whoever runs the lab.",
    "C'était le dernier indice. Demandez à votre groupe, ou à la personne qui encadre le TP.",
);

/// The first line that a repair would change. The edit itself is for the student to find.
fn where_to_look(workspace: &Workspace, work: &Work, exercise: Exercise, step: Step) -> String {
    let explanation = match search(workspace, work, exercise, step) {
        Ok(explanation) => explanation,
        Err(error) => return checks::Fault::Tool(error.to_string()).describe(),
    };
    let changes: Vec<_> = explanation
        .findings
        .iter()
        .flat_map(|finding| &finding.changes)
        .collect();
    let Some(first) = changes.first() else {
        return tr!(
            "I found no small change that makes it pass. Something may be missing, or need another plan.\n\
             Follow the failing case by hand, and compare your plan with the hints above.",
            "Je n'ai trouvé aucune petite retouche qui rende votre fonction juste. Il manque peut-être quelque chose, ou le \
             plan est à revoir.\n\
             Suivez à la main le cas qui échoue, et comparez votre plan aux indices ci-dessus."
        );
    };
    let number = first.line;
    let file = first.module.clone().unwrap_or_else(|| exercise.file(step));
    let line = line_of(work, (exercise, step), &file, number).unwrap_or_default();
    let outlook = if explanation.is_whole && changes.len() == 1 {
        Text(
            "One small change at that place is enough.",
            "Une seule petite retouche à cet endroit suffit.",
        )
    } else {
        Text(
            "It needs a small change, and it is not the only line that does.",
            "Elle demande une petite retouche, et ce n'est pas la seule.",
        )
    };
    tr!(
        "Look at line {number} of {file}:\n    {number} | {line}\n{outlook}",
        "Regardez la ligne {number} de {file} :\n    {number} | {line}\n{outlook}"
    )
}

fn search(
    workspace: &Workspace,
    work: &Work,
    exercise: Exercise,
    step: Step,
) -> io::Result<Explanation> {
    let weights = Weights::of_workspace().map_err(|error| io::Error::other(error.to_string()))?;
    let compiler = Compiler::unconfined(workspace);
    let show = |progress: &str| {
        // Progress that cannot be shown is no reason to stop.
        let _ = io::stderr().write_all(progress.as_bytes());
    };
    show(
        Text(
            "Trying small changes to your code",
            "J'essaie de petites retouches sur votre code",
        )
        .get(),
    );
    let on_progress = || show(".");
    let explanation = Search::new(&compiler, weights)
        .showing_progress(&on_progress)
        .explain(&Judge::new(&compiler).assess(work, exercise, step));
    show("\n\n");
    explanation
}

fn line_of(
    work: &Work,
    (exercise, step): (Exercise, Step),
    file: &str,
    number: usize,
) -> Option<String> {
    let files = work.source(exercise, step)?.files(exercise, step);
    let (_, bytes) = files.iter().find(|(path, _)| path == file)?;
    let text = text::decode(bytes);
    let line = text.lines().nth(number - 1)?;
    Some(printable(&shortened(line.trim(), LONGEST_LINE)))
}
