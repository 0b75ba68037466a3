//! Work that lies in a folder that is skipped. It is not judged, but the instructor is told of it.

use std::collections::BTreeMap;

use checks::{Exercise, Source, Step};

use super::cut::essence;
use super::found::{Candidate, Found, SkippedWork, What};
use super::ignore::{is_given_code, is_litter};
use super::paths::is_archive;
use super::recognise::Reading;
use super::submission::Answer;

const ENDINGS: [&str; 5] = [".rs", ".txt", ".algo", ".docx", ".odt"];

/// Whether to look for work in the file at `path`, of which the start is `ignored`.
pub(super) fn is_worth_a_look(path: &[String], ignored: &[String]) -> bool {
    if path.iter().any(|part| is_litter(part)) {
        return false;
    }
    let is_deep = path.len() > ignored.len() + 1;
    if is_deep && is_given_code(ignored) {
        return matches!(Reading::of(path), Reading::InPlace(..));
    }
    let name = path[path.len() - 1].to_lowercase();
    is_archive(path) || ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// The skipped files that may have something that these answers do not.
pub(super) fn other_work(
    found: &[Found],
    answers: &BTreeMap<(Exercise, Step), Answer>,
) -> Vec<String> {
    let is_new = |candidate: &Candidate| {
        let &Candidate { exercise, step, .. } = candidate;
        let its_essence = essence(&candidate.text, exercise, step);
        let is_known = |source: &Source| {
            essence(&String::from_utf8_lossy(source.root()), exercise, step) == its_essence
        };
        let is_a_copy = answers.get(&(exercise, step)).is_some_and(|answer| {
            is_known(&answer.source) || answer.rivals.iter().any(|rival| is_known(&rival.source))
        });
        !is_a_copy && !Source::new(candidate.text.clone()).is_untouched(exercise, step)
    };
    let mut files = Vec::new();
    for found in found {
        let What::Ignored(works) = &found.what else {
            continue;
        };
        for SkippedWork { path, candidates } in works {
            if candidates.as_ref().is_none_or(|all| all.iter().any(is_new)) {
                files.push([&found.path[..], path].concat().join("/"));
            }
        }
    }
    files.sort();
    files
}
