//! `--answers`: one group's work in place of the stubs, to mark it with `cargo test --workspace`.

use checks::Step;
use group::Record;
use text::{printable, tr};

use super::contents::Handout;
use crate::intake::Submission;

/// Only the answers and the record are taken, so that the checks are the instructor's.
pub(super) fn put_in(handout: &mut Handout, submission: &Submission) {
    for (&(exercise, step), answer) in &submission.answers {
        // A lab that is only in Rust has no place for pseudocode.
        if step == Step::Pseudocode && !handout.files.contains_key(&exercise.file(step)) {
            continue;
        }
        for (file, bytes) in answer.source.files(exercise, step) {
            handout.files.insert(file, text::decode(bytes));
        }
    }
    if let Some(record) = &submission.record {
        handout
            .files
            .insert(Record::FILE.to_owned(), record.to_toml());
    }
}

/// Says where each answer comes from, and all that grading would have asked about.
pub(super) fn announce(submission: &Submission, written: &str) {
    let name = &submission.name;
    let mut text = tr!(
        "Written: {written}\nIt holds the work of {name}:\n",
        "Créé : {written}\nIl contient le travail de {name} :\n"
    );
    let mut doubts = [&submission.doubts[..], &submission.unread].concat();
    for (&(exercise, step), answer) in &submission.answers {
        text += &format!("    {:30} <- {}\n", exercise.file(step), answer.file);
        doubts.extend(answer.doubt.clone());
    }
    for doubt in doubts {
        text += &tr!("To look at: {doubt}\n", "À regarder : {doubt}\n");
    }
    text += &tr!(
        "Read that code, which will run with your rights. Then run in that folder: cargo test --workspace\n",
        "Lisez ce code, qui s'exécutera avec vos droits. Puis lancez dans ce dossier : cargo test --workspace\n"
    );
    cli::print(&printable(&text));
}
