//! `cargo coach translate`: the student's own pseudocode, as comments to write the Rust under.

use anyhow::{Result, bail};
use checks::{Exercise, Step, Work, Workspace, rust_tokens};
use text::{Language, Text, printable, tr};

use super::names;
use crate::terminal;

const HEADING: Text = Text("In the pseudocode", "Dans le pseudocode");
const INDENT: &str = "    ";

pub fn translate(workspace: &Workspace, exercise: Exercise) -> Result<()> {
    let work = Work::open(&workspace.answers);
    let source = |step| work.source(exercise, step);
    let Some(pseudocode) =
        source(Step::Pseudocode).filter(|own| !own.is_untouched(exercise, Step::Pseudocode))
    else {
        let file = exercise.file(Step::Pseudocode);
        bail!(tr!(
            "{file} has nothing to translate yet.\nNext: cargo coach {exercise}",
            "{file} ne contient encore rien à traduire.\nEnsuite : cargo coach {exercise}"
        ));
    };
    let comments = names_in_comments(&work, exercise)
        + &lines_in_comments(&text::decode(pseudocode.root()), exercise);
    let file = exercise.file(Step::Rust);
    let stub = source(Step::Rust).filter(|own| own.is_untouched(exercise, Step::Rust));
    let stub = stub
        .map(|stub| text::decode(stub.root()))
        .filter(|stub| !is_translated(stub));
    match stub.and_then(|stub| with_comments(&stub, exercise, &comments)) {
        Some(text) => {
            cli::write_whole(&workspace.answers.join(&file), text.as_bytes())?;
            terminal::say(&tr!(
                "Your pseudocode is now in {file}, as comments.\n\
                 Write the Rust under each line, and remove the `todo!`. docs/bridge.md shows how each is written.\n\
                 Then run: cargo coach\n",
                "Votre pseudocode est maintenant dans {file}, en commentaires.\n\
                 Écrivez le Rust sous chaque ligne, et retirez le `todo!`. docs/bridge.md montre comment s'écrit chacune.\n\
                 Puis lancez : cargo coach\n"
            ));
        }
        None => cli::print(&tr!(
            "You have already worked on {file}, so the coach leaves it alone. Copy what you need:\n\n{comments}",
            "Vous avez déjà travaillé sur {file} : le coach n'y touche pas. Copiez ce qui vous sert :\n\n{comments}"
        )),
    }
    Ok(())
}

/// Whether this Rust has been given its comments already.
pub fn is_translated(rust: &str) -> bool {
    Language::ALL
        .iter()
        .any(|language| rust.contains(language.apply(|| HEADING.get())))
}

fn names_in_comments(work: &Work, exercise: Exercise) -> String {
    let mut names = vec![(HEADING.to_string(), tr!("In Rust", "En Rust"))];
    names.extend(
        names::parameters(work, exercise)
            .into_iter()
            .filter(|(own, rust)| own != rust),
    );
    names.extend(names::functions(work, exercise));
    let width = names
        .iter()
        .map(|(name, _)| name.chars().count())
        .max()
        .unwrap_or(0);
    let lines = names
        .iter()
        .map(|(name, rust)| format!("{INDENT}// {name:width$}   {rust}\n"));
    printable(&lines.collect::<String>()) + "\n"
}

/// Each line keeps its indent, and has room under it. The function's own first and last lines are left out.
fn lines_in_comments(pseudocode: &str, exercise: Exercise) -> String {
    let text = pseudocode.replace('\t', INDENT);
    let lexed = pseudocode::lexemes::lines(&text).into_iter();
    let mut lines = Vec::from_iter(
        lexed
            .filter(|line| !line.lexemes.is_empty())
            .map(|line| text[line.bytes].trim_end()),
    );
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let name = text::fold(exercise.function(Step::Pseudocode));
    if let Some(header) = lines
        .iter()
        .position(|line| text::fold(line).contains(&name))
    {
        let is_its_end = |line: &&str| {
            let letters = text::fold(line).replace(' ', "");
            ["finfonction", "finprocedure", "endfunction", "endprocedure"].contains(&&*letters)
        };
        if let Some(end) = lines[header..].iter().position(is_its_end) {
            lines.remove(header + end);
        }
        lines.remove(header);
    }
    let least = lines.iter().map(|line| indent(line)).min().unwrap_or(0);
    let comment = |line: &&str| {
        format!(
            "{INDENT}{}// {}\n\n",
            " ".repeat(indent(line) - least),
            printable(line.trim())
        )
    };
    lines.iter().map(comment).collect()
}

/// The stub, with the comments at the start of its function, in place of the one that says where to write.
fn with_comments(stub: &str, exercise: Exercise, comments: &str) -> Option<String> {
    let code = rust_tokens::code(stub, 0);
    let mut from_the_name = code
        .iter()
        .skip_while(|token| token.text != exercise.function(Step::Rust));
    let opening = from_the_name.find(|token| token.text == "{")?;
    let header = &stub[..=opening.start];
    let first = from_the_name.next()?;
    Some(format!(
        "{header}\n{comments}{INDENT}{}",
        &stub[first.start..]
    ))
}
