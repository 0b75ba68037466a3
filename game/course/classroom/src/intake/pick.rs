//! Picks each answer, and the record, out of one submission's files.

use checks::{Exercise, Step};
use coach::Record;
use text::tr;

use super::recognise::is_untouched;
use super::scan::{Found, What};
use super::split::Heap;
use super::{Answer, Submission};

/// The most files that a reason names.
const LISTED: usize = 5;

pub(super) fn pick(Heap { name, sender, mut found }: Heap) -> Submission {
    // The order of an archive's entries must not change a mark. `lib.rs` comes before `lib (1).rs`.
    found.sort_by_cached_key(|found| (found.path.len(), found.path.last().map(String::len), found.path.clone()));
    let answers = checks::steps()
        .filter_map(|(exercise, step)| Some(((exercise, step), answer(&found, exercise, step)?)))
        .collect();
    let unread = found.iter().filter_map(|found| match &found.what {
        What::Unread(reason) => Some(tr!("{}: {reason}", "{} : {reason}", found.path.join("/"))),
        _ => None,
    });
    let (record, doubts) = record(&found).map_or_else(|doubt| (None, vec![doubt]), |record| (record, Vec::new()));
    Submission {
        name,
        senders: sender.into_iter().collect(),
        answers,
        record,
        doubts,
        unread: unread.take(LISTED).collect(),
    }
}

fn answer(found: &[Found], exercise: Exercise, step: Step) -> Option<Answer> {
    let mut ranked = Vec::new();
    for found in found {
        if let What::Candidate(candidate) = &found.what
            && candidate.step == step
            && candidate.exercises.contains(&exercise)
        {
            // Work comes before a stub, and a file of its own before a copy kept beside another function.
            let rank = (is_untouched(&candidate.text, exercise, step), candidate.exercises.last() != Some(&exercise));
            ranked.push((rank, !candidate.is_in_place, found.path.join("/"), candidate));
        }
    }
    ranked.sort_by_key(|&(rank, is_loose, ..)| (rank, is_loose));
    let (rank @ (is_untouched, is_lodger), _, file, best) = ranked.first()?;
    let words = |text: &'_ str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
    let rivals =
        ranked.iter().filter(|(other_rank, .., other)| other_rank == rank && words(&other.text) != words(&best.text));
    let rivals: Vec<&str> = rivals.map(|(_, _, file, _)| file.as_str()).take(LISTED).collect();
    let doubt = if *is_untouched {
        None
    } else if !rivals.is_empty() {
        Some(tr!(
            "Several files answer this. {file} was judged, and not: {}",
            "Plusieurs fichiers y répondent. {file} a été évalué, et pas : {}",
            rivals.join(", ")
        ))
    } else {
        is_lodger.then(|| {
            tr!(
                "{file} holds several exercises, and was judged as a whole for each.",
                "{file} contient plusieurs exercices, et a été évalué en entier pour chacun."
            )
        })
    };
    Some(Answer { file: file.clone(), text: best.text.clone(), is_untouched: *is_untouched, doubt })
}

/// An error is a doubt for the instructor.
fn record(found: &[Found]) -> Result<Option<Record>, String> {
    let mut kept = None;
    for found in found {
        let (What::Record(bytes), file) = (&found.what, found.path.join("/")) else { continue };
        let record = Record::read(bytes)
            .map_err(|cause| tr!("{file} cannot be read: {cause}", "{file} est illisible : {cause}"))?;
        if *kept.get_or_insert_with(|| record.clone()) != record {
            return Err(tr!(
                "{file} disagrees with another record of who did what.",
                "{file} contredit une autre fiche de répartition du travail."
            ));
        }
    }
    Ok(kept)
}
