//! Finds what may be an answer in a text: the whole of it, or a part for each exercise.

use std::sync::Arc;

use checks::{Exercise, Pseudocode, Source, Step};

use super::cut::{Surroundings, comments, pseudocode, rust};
use super::document::with_plain_quotes;
use super::found::{Candidate, Origin};
use super::recognise::Reading;

pub(super) fn candidates(text: &Arc<str>, reading: Reading) -> Vec<Candidate> {
    match reading {
        Reading::InPlace(exercise, step) => in_place(text, exercise, step),
        Reading::Main { is_given: true } => in_program(text, Origin::Aside),
        Reading::Main { is_given: false } => in_program(text, Origin::Code),
        Reading::Code => in_code(text),
        Reading::Prose => in_prose(text, Origin::Document),
    }
}

/// The file is judged whole, as `cargo test` does. What else it holds counts for want of better.
fn in_place(text: &Arc<str>, exercise: Exercise, step: Step) -> Vec<Candidate> {
    let mut candidates = match step {
        Step::Rust => in_program(text, Origin::Aside),
        Step::Pseudocode => pseudocode_in(text, Origin::Aside),
    };
    candidates
        .retain(|other| (other.exercise, other.step) != (exercise, step) && !other.is_entangled);
    candidates.push(candidate(exercise, step, text.clone(), Origin::InPlace));
    candidates
}

fn in_code(text: &Arc<str>) -> Vec<Candidate> {
    let file = pseudocode::File::read(text);
    let headers: Vec<Exercise> = Exercise::ALL
        .into_iter()
        .filter(|&exercise| file.has_header(exercise))
        .collect();
    let commented = pseudocode_in(&comments::text(text), Origin::Aside);
    let has_bare_pseudocode = !headers.is_empty() && commented.is_empty();
    match (&rust_functions(text)[..], has_bare_pseudocode) {
        ([], true) => in_pseudocode_file(text, &file, &headers),
        (_, true) => in_prose(text, Origin::Code),
        (&[only], false) if !rust::File::read(text, Surroundings::Code).has_main() => {
            let mut candidates = commented;
            candidates.push(candidate(only, Step::Rust, text.clone(), Origin::Code));
            candidates
        }
        (_, false) => in_program(text, Origin::Code),
    }
}

fn in_pseudocode_file(
    text: &Arc<str>,
    file: &pseudocode::File,
    headers: &[Exercise],
) -> Vec<Candidate> {
    let step = Step::Pseudocode;
    if let [only] = *headers {
        let is_understood = Pseudocode::new(only, text.as_bytes(), None).is_understood();
        if is_understood || file.cuts(only).is_empty() {
            return vec![candidate(only, step, text.clone(), Origin::Code)];
        }
    }
    let mut candidates = Vec::new();
    for &exercise in headers {
        let mut cuts = file.cuts(exercise);
        if cuts.is_empty() {
            cuts.extend(file.stub(exercise));
        }
        candidates.extend(
            cuts.into_iter()
                .map(|cut| candidate(exercise, step, cut.into(), Origin::Code)),
        );
    }
    candidates
}

/// Each function of a Rust program, and the pseudocode in its comments.
fn in_program(text: &Arc<str>, origin: Origin) -> Vec<Candidate> {
    let file = rust::File::read(text, Surroundings::Code);
    let mut candidates = pseudocode_in(&comments::text(text), Origin::Aside);
    for exercise in rust_functions(text) {
        let cuts = file.cuts(exercise);
        // It is inside something else, such as an `impl`.
        if cuts.is_empty() {
            candidates.push(Candidate {
                is_entangled: true,
                ..candidate(exercise, Step::Rust, text.clone(), origin)
            });
        }
        candidates.extend(
            cuts.into_iter()
                .map(|cut| candidate(exercise, Step::Rust, cut.into(), origin)),
        );
    }
    candidates
}

fn in_prose(text: &str, origin: Origin) -> Vec<Candidate> {
    let plain = with_plain_quotes(text);
    let file = rust::File::read(&plain, Surroundings::Prose);
    let mut candidates = pseudocode_in(text, origin);
    candidates.extend(each_cut(Step::Rust, origin, |exercise| file.cuts(exercise)));
    candidates
}

fn pseudocode_in(text: &str, origin: Origin) -> Vec<Candidate> {
    let file = pseudocode::File::read(text);
    each_cut(Step::Pseudocode, origin, |exercise| file.cuts(exercise))
}

fn each_cut(step: Step, origin: Origin, cuts: impl Fn(Exercise) -> Vec<String>) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for exercise in Exercise::ALL {
        for cut in cuts(exercise) {
            candidates.push(candidate(exercise, step, cut.into(), origin));
        }
    }
    candidates
}

fn rust_functions(text: &Arc<str>) -> Vec<Exercise> {
    let source = Source::new(text.clone());
    Exercise::ALL
        .into_iter()
        .filter(|&exercise| source.defines_rust_function(exercise))
        .collect()
}

fn candidate(exercise: Exercise, step: Step, text: Arc<str>, origin: Origin) -> Candidate {
    Candidate {
        exercise,
        step,
        text,
        origin,
        is_entangled: false,
    }
}
