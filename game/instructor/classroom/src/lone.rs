//! The one submission that a command is about.

use std::path::Path;

use anyhow::{Result, bail};
use text::{closest, fold, tr};

use crate::intake::{self, Limits, Submission};
use crate::roster::{self, Directory};

/// The submission at `path` or, if a whole class is there, the one that has this name.
pub fn submission(path: &Path, name: Option<&str>) -> Result<Submission> {
    let submissions = intake::read(path, None, Limits::default())?.submissions;
    let entries = roster::entries(submissions, &Directory::default());
    let named = entries.into_iter().map(|entry| entry.submission);
    choose(named.collect(), name)
}

fn choose(mut submissions: Vec<Submission>, name: Option<&str>) -> Result<Submission> {
    let names: Vec<&str> = submissions
        .iter()
        .map(|submission| submission.name.as_str())
        .collect();
    let chosen = match name {
        Some(name) => names.iter().position(|known| fold(known) == fold(name)),
        None if names.len() == 1 => Some(0),
        None => None,
    };
    if let Some(index) = chosen {
        return Ok(submissions.swap_remove(index));
    }
    let choices = match name.and_then(|name| closest(name, names.iter().copied())) {
        Some(nearest) => nearest.to_owned(),
        None => names.join("\n    "),
    };
    bail!(tr!(
        "Choose a submission with --name:\n    {choices}",
        "Choisissez un rendu avec --name :\n    {choices}"
    ))
}
