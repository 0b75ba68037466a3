//! Picks each answer, the record and the attachments out of one submission's files.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

use checks::{Exercise, Step};
use group::Record;
use text::tr;

use super::found::{Found, Unread, What};
use super::recency::Recency;
use super::rivalry::{answer, folder_of};
use super::skipped;
use super::split::Heap;
use super::submission::{Answer, Attachment, Submission};

/// The most files that a reason names.
const MOST_FILES_NAMED: usize = 5;
const MOST_ATTACHMENTS: usize = 20;

type Answers = BTreeMap<(Exercise, Step), Answer>;

pub(super) fn pick(heap: Heap) -> io::Result<Submission> {
    let mut found = heap.found;
    // The order of an archive's entries must not change a mark, even if two have the same name.
    found.sort_by_cached_key(|found| {
        let text = found
            .what
            .candidates()
            .first()
            .map(|first| first.text.clone());
        (
            Reverse(Recency::of(&found.path)),
            found.path.len(),
            found.path.clone(),
            text,
        )
    });
    // A module is part of its answer, whatever it defines. Which files are modules depends on the answers.
    let modules = module_files(&answers(&found, &BTreeSet::new()));
    let answers = answers(&found, &modules);
    let weights = found.iter().find_map(|found| match &found.what {
        What::Weights(weights) => Some(weights.to_toml()),
        _ => None,
    });
    let subject = found.iter().find_map(|found| match &found.what {
        What::Subject(subject) => Some(subject.to_toml()),
        _ => None,
    });
    let (record, doubt) = record(&found);
    let mut unread = unread(&found, &modules);
    let skipped = skipped_work(&found, &answers);
    let doubts = [
        Vec::from_iter(doubt),
        lost_versions(&found),
        skipped.clone(),
    ]
    .concat();
    unread.extend(skipped);
    let documents = documents(&mut found, &answers)?;
    let attachments = attachments(found, &mut unread)?;
    Ok(Submission {
        name: heap.name,
        senders: heap.sender.into_iter().collect(),
        answers,
        record,
        weights,
        subject,
        doubts,
        unread,
        attachments,
        documents,
        is_late: heap.is_late,
    })
}

fn answers(found: &[Found], modules: &BTreeSet<String>) -> Answers {
    let answer_to =
        |(exercise, step)| Some(((exercise, step), answer(found, modules, exercise, step)?));
    checks::steps().filter_map(answer_to).collect()
}

fn module_files(answers: &Answers) -> BTreeSet<String> {
    let mut files = BTreeSet::new();
    for answer in answers.values() {
        let rivals = answer
            .rivals
            .iter()
            .map(|rival| (&rival.file, &rival.source));
        for (file, source) in rivals.chain([(&answer.file, &answer.source)]) {
            let folder = folder_of(file);
            files.extend(source.modules().map(|(path, _)| format!("{folder}{path}")));
        }
    }
    files
}

fn unread(found: &[Found], modules: &BTreeSet<String>) -> Vec<String> {
    let is_only_typed = found
        .iter()
        .all(|found| matches!(found.what, What::Message | What::Folder | What::Ignored(_)));
    // An identical copy of a version has the same modules, under other paths.
    let module_text = |found: &Found| match &found.what {
        What::Module(text) => Some(text.clone()),
        _ => None,
    };
    let used = found.iter().filter(|found| modules.contains(&found.name()));
    let used: BTreeSet<_> = used.filter_map(module_text).collect();
    let reasons = found.iter().filter_map(|found| {
        let reason = match &found.what {
            What::Module(text) if used.contains(text) => return None,
            What::Message if is_only_typed => Unread::DefinesNothing,
            what => what.unread()?,
        };
        Some(tr!("{}: {reason}", "{} : {reason}", found.name()))
    });
    reasons.take(MOST_FILES_NAMED).collect()
}

fn lost_versions(found: &[Found]) -> Vec<String> {
    let doubts = found.iter().filter_map(|found| {
        let reason = found.lost_version()?;
        let file = found.name();
        Some(tr!(
            "{file} may be another version of the work, and was not read: {reason}",
            "{file} est peut-être une autre version du travail, et n'a pas été lu : {reason}"
        ))
    });
    doubts.take(MOST_FILES_NAMED).collect()
}

fn skipped_work(found: &[Found], answers: &Answers) -> Vec<String> {
    let files = skipped::other_work(found, answers).into_iter();
    let doubt = |file| {
        tr!(
            "{file} looks like work, and was not judged: it is hidden, or in a folder that is not for answers.",
            "{file} ressemble à du travail, et n'a pas été évalué : il est caché, ou dans un dossier qui n'est pas \
             fait pour les réponses."
        )
    };
    files.take(MOST_FILES_NAMED).map(doubt).collect()
}

/// Keeps the documents that an answer, or another version of one, was taken from.
fn documents(found: &mut [Found], answers: &Answers) -> io::Result<Vec<Attachment>> {
    let mut documents = Vec::new();
    for found in found {
        let file = found.name();
        let is_used = answers.values().any(|answer| {
            answer.file == file || answer.rivals.iter().any(|rival| rival.file == file)
        });
        if let What::Answers { document, .. } = &mut found.what
            && let Some(copy) = document.take().filter(|_| is_used)
        {
            let stored = copy.keep()?;
            documents.push(Attachment { file, stored });
        }
    }
    Ok(documents)
}

/// Keeps the first PDFs and photos, and adds to `unread` that there are more, if there are.
fn attachments(found: Vec<Found>, unread: &mut Vec<String>) -> io::Result<Vec<Attachment>> {
    let mut attachments = Vec::new();
    for found in found {
        let file = found.name();
        let What::Attachment(Some(staged)) = found.what else {
            continue;
        };
        if attachments.len() == MOST_ATTACHMENTS {
            unread.push(tr!(
                "only the first {MOST_ATTACHMENTS} PDFs and photos are shown",
                "seuls les {MOST_ATTACHMENTS} premiers PDF et photos sont affichés"
            ));
            break;
        }
        let stored = staged.keep()?;
        attachments.push(Attachment { file, stored });
    }
    Ok(attachments)
}

/// The submission's record, if it has one, and any doubt on it. `found` has the latest first.
fn record(found: &[Found]) -> (Option<Record>, Option<String>) {
    let mut kept: Option<(Record, Recency)> = None;
    for found in found {
        let What::Record(bytes) = &found.what else {
            continue;
        };
        let file = found.name();
        let recency = Recency::of(&found.path);
        let doubt = match (Record::read(bytes), &kept) {
            (Ok(record), None) => {
                kept = Some((record, recency));
                continue;
            }
            (Ok(record), Some((first, _))) if record == *first => continue,
            (Ok(_), Some(_)) => tr!(
                "{file} disagrees with another record of who did what.",
                "{file} contredit une autre fiche de répartition du travail."
            ),
            (Err(cause), _) => tr!(
                "{file} cannot be read: {cause}",
                "{file} est illisible : {cause}"
            ),
        };
        let later = kept.filter(|(_, latest)| *latest > recency);
        return (later.map(|(record, _)| record), Some(doubt));
    }
    (kept.map(|(record, _)| record), None)
}
