//! Says what became of an answer that is not where it should be.

use checks::{Exercise, Source, Status, Step, Work, Workspace, rust_tokens, steps};
use text::{printable, tr};

use crate::interpreted;
use crate::nearby::Files;

/// What happened to this step's file, if it is missing or holds another exercise's function.
pub fn what_happened(
    workspace: &Workspace,
    work: &Work,
    exercise: Exercise,
    step: Step,
    status: Status,
) -> Option<String> {
    let file = exercise.file(step);
    let reset = format!("    cargo coach reset {exercise} {step}");
    let what = match (status, work.source(exercise, step)) {
        (Status::Missing, _) => tr!("{file} is missing.", "{file} a disparu."),
        (Status::NotUnderstood, Some(source)) if source.defines_rust_function(exercise) => {
            let its_place = exercise.file(Step::Rust);
            return Some(tr!(
                "{file} holds Rust, whose place is {its_place}.\n\
                 Copy it there. Then bring this file back as it was given:\n{reset}",
                "{file} contient du Rust, dont la place est {its_place}.\n\
                 Copiez-le là-bas. Remettez ensuite ce fichier tel qu'il était fourni :\n{reset}"
            ));
        }
        (Status::DoesNotCompile, Some(source)) if is_inside_main(source, exercise) => {
            return Some(tr!(
                "In {file}, your function is inside `fn main`, where the game cannot call it.\n\
                 Remove the line `fn main() {{` and its closing `}}`: the game has a `main` of its own.",
                "Dans {file}, votre fonction est à l'intérieur de `fn main`, où le jeu ne peut pas l'appeler.\n\
                 Retirez la ligne `fn main() {{` et son `}}` : le jeu a déjà son `main`."
            ));
        }
        (Status::DoesNotCompile | Status::NotUnderstood, Some(source))
            if !defines(source, exercise, step) =>
        {
            let other = Exercise::ALL
                .into_iter()
                .find(|&other| defines(source, other, step))?;
            let its_place = other.file(step);
            return Some(tr!(
                "{file} holds the function of {other}, whose place is {its_place}.\n\
                 Copy it there. Then bring this file back as it was given:\n{reset}",
                "{file} contient la fonction de {other}, dont la place est {its_place}.\n\
                 Copiez-la là-bas. Remettez ensuite ce fichier tel qu'il était fourni :\n{reset}"
            ));
        }
        _ => return None,
    };
    Some(printable(&match stray_file(workspace, exercise, step) {
        Some(found) => tr!(
            "{what} Its function is in {found}.\nMove or rename that file, so that it is {file} again.",
            "{what} Sa fonction se trouve dans {found}.\nDéplacez ou renommez ce fichier, pour qu'il redevienne {file}."
        ),
        None => tr!(
            "{what} If it was deleted, look in the recycle bin. To start it again:\n{reset}",
            "{what} S'il a été supprimé, regardez dans la corbeille. Pour le recommencer :\n{reset}"
        ),
    }))
}

/// A file of the workspace that has this step's function. One that is no other step's comes first.
fn stray_file(workspace: &Workspace, exercise: Exercise, step: Step) -> Option<String> {
    let files = Files::in_folder(&workspace.answers)
        .ok()?
        .by_path
        .into_iter();
    let holders = files.filter(|(_, bytes)| defines(&Source::new(bytes.clone()), exercise, step));
    let is_an_answer = |path: &String| steps().any(|(exercise, step)| exercise.file(step) == *path);
    holders.map(|(path, _)| path).min_by_key(is_an_answer)
}

pub fn defines(source: &Source, exercise: Exercise, step: Step) -> bool {
    match step {
        Step::Rust => source.defines_rust_function(exercise),
        Step::Pseudocode => interpreted::defines(source, exercise),
    }
}

/// The text of an answer's `fn main`, if it has one.
pub fn main_function(source: &Source) -> Option<String> {
    let text = text::decode(source.root());
    let code = rust_tokens::code(&text, 0);
    let start = code
        .windows(2)
        .position(|pair| pair[0].text == "fn" && pair[1].text == "main")?;
    let mut depth = 0;
    let end = code[start..].iter().find(|token| {
        depth += token.nesting();
        depth == 0 && token.text == "}"
    })?;
    Some(text[code[start].start..end.start].to_owned())
}

fn is_inside_main(source: &Source, exercise: Exercise) -> bool {
    main_function(source)
        .is_some_and(|main| Source::new(main.into_bytes()).defines_rust_function(exercise))
}
