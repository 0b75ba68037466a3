//! Chooses among the files that answer one step, and says when the choice is in doubt.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use checks::{Exercise, Source, Step};
use text::tr;

use super::cut::essence;
use super::found::{Candidate, Found, Origin, What};
use super::recency::{Recency, numbers};
use super::submission::{Answer, Version};

const MOST_RIVALS: usize = 4;
/// The most files that are compared for one step.
const MOST_CONTENDERS: usize = 30;
/// The most Rust files, in and under an answer's folder, among which its modules are looked for.
const NEARBY_FILES: usize = 200;

/// A file that may answer a step.
struct Contender<'a> {
    file: String,
    candidate: &'a Candidate,
    recency: Recency,
    source: Source,
    is_untouched: bool,
}

/// The answer to a step, if there is one. The files in `modules` are parts of other answers.
pub(super) fn answer(
    found: &[Found],
    modules: &BTreeSet<String>,
    exercise: Exercise,
    step: Step,
) -> Option<Answer> {
    let mut contenders = contenders(found, modules, exercise, step).into_iter();
    let best = contenders.next()?;
    let others: Vec<Contender> = contenders
        .filter(|other| !other.is_untouched || other.recency > best.recency)
        .collect();
    let rivals = different_ones(&best, others);
    Some(Answer {
        doubt: doubt(&best, &rivals),
        file: best.file,
        source: best.source,
        is_untouched: best.is_untouched,
        rivals: rivals
            .into_iter()
            .map(|Contender { file, source, .. }| Version { file, source })
            .collect(),
    })
}

/// The best comes first: work before a stub, then the latest, then the one in the likeliest place.
fn contenders<'a>(
    found: &'a [Found],
    modules: &BTreeSet<String>,
    exercise: Exercise,
    step: Step,
) -> Vec<Contender<'a>> {
    let mut contenders = Vec::new();
    let mut untouched = BTreeMap::new();
    for found in found {
        for candidate in found.what.candidates() {
            let is_module = || step == Step::Rust && modules.contains(&found.name());
            if (candidate.exercise, candidate.step) != (exercise, step) || is_module() {
                continue;
            }
            let source = Source::new(candidate.text.clone());
            contenders.push(Contender {
                file: found.name(),
                candidate,
                recency: Recency::of(&found.path),
                is_untouched: *untouched
                    .entry(&candidate.text)
                    .or_insert_with(|| source.is_untouched(exercise, step)),
                source,
            });
        }
    }
    contenders.sort_by_cached_key(|contender| {
        (
            contender.is_untouched,
            Reverse(contender.recency.clone()),
            contender.candidate.origin,
            Reverse(numbers(&contender.file)),
            contender.file.clone(),
        )
    });
    contenders.truncate(MOST_CONTENDERS);
    if step == Step::Rust {
        for contender in &mut contenders {
            contender.source = contender
                .source
                .clone()
                .with_modules(rust_near(found, &contender.file));
        }
    }
    contenders
}

/// The folder of a file, with its final `/`, or nothing for a file at the top.
pub(super) fn folder_of(file: &str) -> &str {
    file.trim_end_matches(|character| character != '/')
}

/// The other Rust files in and under the folder of `root`, by their paths from there.
fn rust_near(found: &[Found], root: &str) -> BTreeMap<String, Arc<[u8]>> {
    let nearby = found.iter().filter_map(|found| {
        let (What::Answers { text, .. } | What::Module(text)) = &found.what else {
            return None;
        };
        let name = found.name();
        let path = name
            .strip_prefix(folder_of(root))
            .filter(|_| name != root)?;
        Some((path.to_owned(), text.clone().into()))
    });
    nearby.take(NEARBY_FILES).collect()
}

/// Those that are copies neither of `best` nor of one another.
fn different_ones<'a>(best: &Contender, mut others: Vec<Contender<'a>>) -> Vec<Contender<'a>> {
    others.retain(|other| other.source != best.source);
    if others.is_empty() || best.is_untouched {
        return Vec::new();
    }
    let mut seen = BTreeSet::from([best.essence()]);
    // Those that raise a doubt come first, so that none hides behind its copy in a comment.
    others.sort_by_key(|other| !other.challenges(best));
    others
        .into_iter()
        .filter(|other| seen.insert(other.essence()))
        .take(MOST_RIVALS)
        .collect()
}

impl Contender<'_> {
    fn essence(&self) -> Vec<Vec<String>> {
        let Candidate { exercise, step, .. } = *self.candidate;
        let modules = self.source.modules().map(|(_, bytes)| bytes);
        std::iter::once(self.source.root())
            .chain(modules)
            .map(|bytes| essence(&String::from_utf8_lossy(bytes), exercise, step))
            .collect()
    }

    /// Whether it may be the one that was meant. What a report or a comment quotes is not, when the
    /// same version has the answer in a file of code.
    fn challenges(&self, best: &Self) -> bool {
        self.recency != best.recency
            || self.candidate.origin <= best.candidate.origin.max(Origin::Code)
    }
}

/// Why `best` may not be the file that was meant.
fn doubt(best: &Contender, rivals: &[Contender]) -> Option<String> {
    let file = &best.file;
    let challengers = rivals.iter().filter(|rival| rival.challenges(best));
    let (own, others): (Vec<&str>, Vec<&str>) = challengers
        .map(|rival| rival.file.as_str())
        .partition(|name| name == file);
    if !others.is_empty() {
        let rivals = others.join(", ");
        Some(tr!(
            "Several files answer this. {file} was judged, and not: {rivals}",
            "Plusieurs fichiers y répondent. {file} a été évalué, et pas : {rivals}"
        ))
    } else if !own.is_empty() {
        Some(tr!(
            "{file} answers this several times. The last answer was judged.",
            "{file} y répond plusieurs fois. C'est la dernière réponse qui a été évaluée."
        ))
    } else if best.candidate.is_entangled && !best.is_untouched {
        Some(tr!(
            "The function could not be taken out of {file}, which was judged as a whole.",
            "La fonction n'a pas pu être isolée dans {file}, qui a été évalué en entier."
        ))
    } else {
        None
    }
}
