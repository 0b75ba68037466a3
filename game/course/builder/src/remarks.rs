//! What there is to say of an answer that compiles.

use checks::{Exercise, Source, Step};
use text::{Text, tr};

use crate::diagnostic::Diagnostic;
use crate::lessons::{self, Clue, bare};

/// What rustc's warnings, and the text itself, say of an answer.
#[derive(Default)]
pub struct Remarks {
    /// The first warning that is a bug in itself, explained.
    pub bug: Option<String>,
    /// At most one remark of each kind on its style, each on one line. The most useful come first.
    pub style: Vec<String>,
}

/// What rustc has no warning for: pieces of a line, without its spaces, and the remark on any of them.
const HABITS: [(&[&str], Text); 4] = [
    (
        &["println!", "print!", "dbg!"],
        Text(
            "This display was for debugging. Remove it, or it will clutter the game.",
            "Cet affichage servait à déboguer. Retirez-le, sinon il encombrera le jeu.",
        ),
    ),
    (
        &["==true", "!=false"],
        Text(
            "A boolean is a condition already: `if b == true` is just `if b`.",
            "Un booléen est déjà une condition : `if b == true` s'écrit `if b`.",
        ),
    ),
    (
        &["==false", "!=true"],
        Text(
            "`if b == false` is written `if !b`.",
            "`if b == false` s'écrit `if !b`.",
        ),
    ),
    (
        &[".clone()+\""],
        Text(
            "This copies the whole text each time. `push_str` adds to it in place.",
            "Ceci recopie tout le texte à chaque fois. `push_str` l'allonge sur place.",
        ),
    ),
];

impl Remarks {
    pub(crate) fn of(exercise: Exercise, source: &Source, warnings: &[Diagnostic]) -> Self {
        let mut remarks = Self::default();
        let root = String::from_utf8_lossy(source.root());
        // The student's own tests and `main` may display what they like.
        let is_answer = |line: &&str| !line.contains("#[cfg(test)]") && !line.contains("fn main");
        let lines = root.lines().take_while(is_answer);
        let lines: Vec<String> = lines.map(|line| bare(line).replace(' ', "")).collect();
        for (pieces, remark) in HABITS {
            let has_it = |line: &String| pieces.iter().any(|piece| line.contains(piece));
            if let Some(index) = lines.iter().position(has_it) {
                remarks
                    .style
                    .push(placed(&exercise.file(Step::Rust), index + 1, remark.get()));
            }
        }

        let mut seen = Vec::new();
        for warning in warnings {
            let Some(clue) = Clue::of(warning).filter(|clue| !seen.contains(&clue.code)) else {
                continue;
            };
            if let Some(lesson) = clue.lesson_in(lessons::BUGS) {
                let explained = || format!("{lesson}\n\n{}", lessons::quoted(warning));
                remarks.bug.get_or_insert_with(explained);
            }
            if let Some(lesson) = clue.lesson_in(lessons::STYLE) {
                remarks.style.push(placed(&clue.file, clue.number, &lesson));
                seen.push(clue.code);
            }
        }
        remarks
    }
}

fn placed(file: &str, line: usize, remark: &str) -> String {
    tr!(
        "{file}, line {line}: {remark}",
        "{file}, ligne {line} : {remark}"
    )
}
