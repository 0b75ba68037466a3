//! Which of several versions looks latest, going by their names. Dates are lost in a download.

use std::cmp::Ordering;

use text::fold;

const OLD_WORDS: &[&str] = &[
    "old",
    "ancien",
    "ancienne",
    "backup",
    "bak",
    "sauvegarde",
    "draft",
    "brouillon",
];
const NEWER_WORDS: &[&str] = &[
    "new",
    "nouveau",
    "nouvelle",
    "fixed",
    "corrected",
    "corrige",
    "corrigee",
    "bis",
];
const FINAL_WORDS: &[&str] = &[
    "final",
    "finale",
    "definitif",
    "definitive",
    "last",
    "latest",
    "dernier",
    "derniere",
];

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Old,
    #[default]
    Plain,
    Newer,
    Final,
}

/// What one name says of its version. The greater is the later.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Mark {
    stage: Stage,
    /// The 2 of `v2`.
    version: u32,
    /// The 2 of `lib (2)` or `lib-2`, which a browser or a platform adds.
    copy: u32,
}

/// The marks along a path, outermost first, so that all the files of one version rank alike.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Recency(Vec<Mark>);

impl Recency {
    pub fn of(path: &[String]) -> Self {
        let marks = path.iter().map(|part| {
            let is_extension = |ending: &str| ending.chars().all(char::is_alphabetic);
            let mut name = part.as_str();
            while let Some((start, ending)) = name.rsplit_once('.')
                && is_extension(ending)
                && stage(&fold(ending)).is_none()
            {
                name = start;
            }
            read(name).0
        });
        Self(marks.filter(|&mark| mark != Mark::default()).collect())
    }
}

impl Ord for Recency {
    fn cmp(&self, other: &Self) -> Ordering {
        // A missing mark is a plain one, which comes after `old`.
        let at = |marks: &[Mark], index| marks.get(index).copied().unwrap_or_default();
        (0..self.0.len().max(other.0.len()))
            .map(|index| Mark::cmp(&at(&self.0, index), &at(&other.0, index)))
            .fold(Ordering::Equal, Ordering::then)
    }
}

impl PartialOrd for Recency {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The folded words of a name that say nothing of its version, joined by dashes.
pub(super) fn without_marks(stem: &str) -> String {
    read(stem).1.join("-")
}

fn read(stem: &str) -> (Mark, Vec<String>) {
    let stem = fold(stem).replace("version ", "v").replace("version", "v");
    let mut mark = Mark::default();
    let mut name = stem.as_str();
    if let Some((start, end)) = name.rsplit_once(['(', '-'])
        && let Ok(copy) = end.trim_end_matches(')').parse::<u8>()
    {
        mark.copy = copy.into();
        name = start;
    }
    let mut others = Vec::new();
    for word in name.split(|c: char| !c.is_alphanumeric()) {
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = word[letters.len()..].parse().unwrap_or(0);
        if let Some(stage) = stage(letters) {
            mark.stage = stage;
            mark.version = mark.version.max(number);
        } else if letters == "v" {
            mark.version = number;
        } else if !matches!(word, "" | "copy" | "copie") {
            others.push(word.to_owned());
        }
    }
    (mark, others)
}

fn stage(word: &str) -> Option<Stage> {
    let stages = [
        (OLD_WORDS, Stage::Old),
        (NEWER_WORDS, Stage::Newer),
        (FINAL_WORDS, Stage::Final),
    ];
    let (_, stage) = stages.iter().find(|(words, _)| words.contains(&word))?;
    Some(*stage)
}

/// All the numbers in a path, which part `tp2` from `tp1` and one date from another.
pub(super) fn numbers(path: &str) -> Vec<u64> {
    path.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_from_the_earliest_to_the_latest() {
        let names = [
            "tp_old.zip",
            "tp.zip",
            "tp (1).zip",
            "tp-2.tar.gz",
            "tp_v2.zip",
            "tp V10.zip",
            "tp corrigé.zip",
            "tp_FINAL.zip",
            "tp_final2.zip",
        ];
        let ranks = names.map(|name| Recency::of(&[name.to_owned()]));
        assert!(ranks.is_sorted_by(|earlier, later| earlier < later));
    }
}
