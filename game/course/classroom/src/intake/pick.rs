//! Picks each answer, and the record, out of one submission's files.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use checks::{Exercise, Source, Step};
use coach::Record;
use text::tr;

use super::found::{Candidate, Found, What};
use super::split::Heap;
use super::submission::{Answer, Submission};

/// The most files that a reason names.
const MOST_FILES_NAMED: usize = 5;
/// The most Rust files, in and under an answer's folder, among which its modules are looked for.
const NEARBY_FILES: usize = 200;

type Answers = BTreeMap<(Exercise, Step), Answer>;

pub(super) fn pick(
    Heap {
        name,
        sender,
        mut found,
    }: Heap,
) -> Submission {
    // The order of an archive's entries must not change a mark. `lib.rs` comes before `lib (1).rs`.
    found.sort_by_cached_key(|found| {
        (
            found.path.len(),
            found.path.last().map(String::len),
            found.path.clone(),
        )
    });
    // A module is part of its answer, whatever it defines. Which files are modules depends on the answers.
    let modules = module_files(&answers(&found, &BTreeSet::new()));
    let answers = answers(&found, &modules);

    let unread = found
        .iter()
        .filter(|found| !modules.contains(&found.name()))
        .filter_map(|found| {
            let reason = found.what.unread()?;
            Some(tr!("{}: {reason}", "{} : {reason}", found.name()))
        });
    let weights = found.iter().find_map(|found| match &found.what {
        What::Weights(weights) => Some(weights.clone()),
        _ => None,
    });
    let (record, doubts) = match record(&found) {
        Ok(record) => (record, Vec::new()),
        Err(doubt) => (None, vec![doubt]),
    };
    let senders = sender.into_iter().collect();
    Submission {
        name,
        senders,
        answers,
        record,
        weights,
        doubts,
        unread: unread.take(MOST_FILES_NAMED).collect(),
    }
}

fn answers(found: &[Found], modules: &BTreeSet<String>) -> Answers {
    let answer_to =
        |(exercise, step)| Some(((exercise, step), answer(found, modules, exercise, step)?));
    checks::steps().filter_map(answer_to).collect()
}

fn module_files(answers: &Answers) -> BTreeSet<String> {
    let mut files = BTreeSet::new();
    for answer in answers.values() {
        let folder = folder_of(&answer.file);
        files.extend(
            answer
                .source
                .modules()
                .map(|(path, _)| format!("{folder}{path}")),
        );
    }
    files
}

/// The folder of a file, with its final `/`, or nothing for a file at the top.
fn folder_of(file: &str) -> &str {
    file.trim_end_matches(|character| character != '/')
}

/// A file that may answer a step.
struct Contender<'a> {
    file: String,
    candidate: &'a Candidate,
    claim: Claim,
}

/// How weak a file's claim is: work comes before a stub, and a file of its own before a shared one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    is_untouched: bool,
    /// Whether the file is first of all another exercise's, and only holds this function as well.
    is_in_another_exercises_file: bool,
}

fn answer(
    found: &[Found],
    modules: &BTreeSet<String>,
    exercise: Exercise,
    step: Step,
) -> Option<Answer> {
    let mut contenders = Vec::new();
    for found in found {
        let What::Candidate(candidate) = &found.what else {
            continue;
        };
        if candidate.step == step
            && candidate.exercises.contains(&exercise)
            && !modules.contains(&found.name())
        {
            let claim = Claim {
                is_untouched: Source::new(candidate.text.clone()).is_untouched(exercise, step),
                is_in_another_exercises_file: candidate.exercises.last() != Some(&exercise),
            };
            contenders.push(Contender {
                file: found.name(),
                candidate,
                claim,
            });
        }
    }
    contenders.sort_by_key(|contender| (contender.claim, !contender.candidate.is_in_place));
    let best = contenders.first()?;
    let mut source = Source::new(best.candidate.text.clone());
    if step == Step::Rust {
        source = source.with_modules(rust_near(found, &best.file));
    }
    Some(Answer {
        file: best.file.clone(),
        source,
        is_untouched: best.claim.is_untouched,
        doubt: doubt(best, &contenders),
    })
}

/// The other Rust files in and under the folder of `root`, by their paths from there.
fn rust_near(found: &[Found], root: &str) -> BTreeMap<String, Arc<[u8]>> {
    let nearby = found
        .iter()
        .filter(|found| found.name() != root)
        .filter_map(|found| {
            let (What::Candidate(Candidate { text, .. }) | What::Module(text)) = &found.what else {
                return None;
            };
            Some((
                found.name().strip_prefix(folder_of(root))?.to_owned(),
                text.clone().into(),
            ))
        });
    nearby.take(NEARBY_FILES).collect()
}

/// Why `best` may not be the file that was meant.
fn doubt(best: &Contender, contenders: &[Contender]) -> Option<String> {
    if best.claim.is_untouched {
        return None;
    }
    let differs = |other: &Contender| {
        other
            .candidate
            .text
            .split_whitespace()
            .ne(best.candidate.text.split_whitespace())
    };
    let rivals = contenders
        .iter()
        .filter(|other| other.claim == best.claim && differs(other));
    let rivals: Vec<&str> = rivals
        .map(|rival| rival.file.as_str())
        .take(MOST_FILES_NAMED)
        .collect();
    let file = &best.file;
    if !rivals.is_empty() {
        let rivals = rivals.join(", ");
        Some(tr!(
            "Several files answer this. {file} was judged, and not: {rivals}",
            "Plusieurs fichiers y répondent. {file} a été évalué, et pas : {rivals}"
        ))
    } else if best.claim.is_in_another_exercises_file {
        Some(tr!(
            "{file} holds several exercises, and was judged as a whole for each.",
            "{file} contient plusieurs exercices, et a été évalué en entier pour chacun."
        ))
    } else {
        None
    }
}

/// The submission's record, if it has one. The error is a doubt to show to the instructor.
fn record(found: &[Found]) -> Result<Option<Record>, String> {
    let mut kept = None;
    for found in found {
        let What::Record(bytes) = &found.what else {
            continue;
        };
        let file = found.name();
        let record = Record::read(bytes).map_err(|cause| {
            tr!(
                "{file} cannot be read: {cause}",
                "{file} est illisible : {cause}"
            )
        })?;
        if *kept.get_or_insert_with(|| record.clone()) != record {
            return Err(tr!(
                "{file} disagrees with another record of who did what.",
                "{file} contredit une autre fiche de répartition du travail."
            ));
        }
    }
    Ok(kept)
}
