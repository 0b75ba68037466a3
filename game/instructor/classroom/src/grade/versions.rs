//! Which file is judged, where several answer one step.

use checks::{Exercise, Step};
use text::tr;

use super::judge::Judgements;
use super::overrides::Mismatch;
use crate::intake::{Answer, Submission};

/// Whether `name` is this file, or a folder or an archive that holds it.
fn holds(name: &str, file: &str) -> bool {
    let rest = file.strip_prefix(name.trim_end_matches('/'));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The file of each version of an answer, if it has several.
pub fn files(answer: &Answer) -> Vec<&str> {
    let mut files: Vec<&str> = answer
        .rivals
        .iter()
        .map(|rival| rival.file.as_str())
        .collect();
    if !files.is_empty() {
        files.insert(0, &answer.file);
    }
    files
}

/// The shortest name by which `use` can pick this one among an answer's files.
pub fn name_to_pick<'a>(file: &'a str, files: &[&str]) -> &'a str {
    let folders = file.match_indices('/').map(|(end, _)| &file[..end]);
    let holds_only_it = |name: &&str| files.iter().filter(|other| holds(name, other)).count() == 1;
    folders.into_iter().find(holds_only_it).unwrap_or(file)
}

/// Why the judged version may not be the one that was meant: another earns more, and none has been picked.
pub fn better_one(
    submission: &Submission,
    step: (Exercise, Step),
    judgements: &Judgements,
    picked: &[String],
) -> Option<String> {
    let answer = submission.answers.get(&step)?;
    if picked.iter().any(|name| holds(name, &answer.file)) {
        return None;
    }
    let share = |source| {
        Some(
            judgements
                .of_version(submission, step, source)?
                .marking
                .share,
        )
    };
    let mut rivals = answer.rivals.iter();
    let better = &rivals
        .find(|rival| share(&rival.source) > share(&answer.source))?
        .file;
    let file = &answer.file;
    Some(tr!(
        "{file} was judged, but the version in {better} earns more.",
        "{file} a été évalué, mais la version de {better} obtient davantage."
    ))
}

/// Refuses a name that picks nothing.
pub fn check<'a>(submission: &'a Submission, names: &'a [String]) -> Result<(), Mismatch<'a>> {
    let choices: Vec<&str> = submission.answers.values().flat_map(files).collect();
    match names
        .iter()
        .find(|name| !choices.iter().any(|file| holds(name, file)))
    {
        Some(name) => Err(Mismatch::NoVersion { name, choices }),
        None => Ok(()),
    }
}

pub fn pick(submission: &mut Submission, names: &[String]) {
    for (&step, answer) in &mut submission.answers {
        for name in names {
            pick_in(answer, step, name);
        }
    }
}

fn pick_in(answer: &mut Answer, (exercise, step): (Exercise, Step), name: &str) {
    if answer.rivals.is_empty() {
        return;
    }
    if !holds(name, &answer.file) {
        let Some(rival) = answer
            .rivals
            .iter_mut()
            .find(|rival| holds(name, &rival.file))
        else {
            return;
        };
        std::mem::swap(&mut answer.file, &mut rival.file);
        std::mem::swap(&mut answer.source, &mut rival.source);
        answer.is_untouched = answer.source.is_untouched(exercise, step);
    }
    answer.doubt = None;
}
