//! `cargo coach merge`: takes a teammate's answers and signatures, from their zip, their folder or one file.

use std::path::Path;

use anyhow::{Result, bail};
use builder::Compiler;
use checks::{Exercise, Judge, Source, Step, Work, Workspace, steps};
use group::Record;
use text::{fold, printable, tr};

use crate::lost::defines;
use crate::nearby::Files;
use crate::replace::Replacement;
use crate::{signing, terminal};

pub fn merge(workspace: &Workspace, theirs: &Path) -> Result<()> {
    let files = read(theirs).map_err(cli::about(theirs))?;
    let answers: Vec<_> = steps()
        .filter_map(|(exercise, step)| Some((exercise, step, answer_in(&files, exercise, step)?)))
        .collect();
    if answers.is_empty() {
        bail!(tr!(
            "{} holds no answer that is started, so nothing was changed.\n\
             Ask for the submission.zip that `cargo coach submit` makes, or for the lab's whole folder.",
            "{} ne contient aucune réponse commencée : rien n'a été modifié.\n\
             Demandez le submission.zip que crée `cargo coach submit`, ou tout le dossier du TP.",
            cli::show_path(theirs)
        ));
    }
    let work = Work::open(&workspace.answers);
    let compiler = Compiler::unconfined(workspace);
    let mut replacement = Replacement::new(workspace);
    for (exercise, step, source) in answers {
        let file = exercise.file(step);
        let mine = work.source(exercise, step);
        let standings = || {
            let with_theirs = work.clone().with(exercise, step, source.clone());
            [&work, &with_theirs].map(|work| {
                Judge::new(&compiler)
                    .assess(work, exercise, step)
                    .standing()
                    .label()
            })
        };
        if mine.is_some_and(|mine| reads_the_same(mine, &source)) {
            replacement.say(&tr!("The same already: {file}", "Déjà identique : {file}"));
        } else if mine.is_some_and(|mine| !mine.is_untouched(exercise, step))
            && !may_replace(&file, standings())
        {
            replacement.say(&tr!("Yours is kept: {file}", "Le vôtre est gardé : {file}"));
        } else {
            replacement.say(&tr!("Taken: {file}", "Repris : {file}"));
            for (name, bytes) in source.files(exercise, step) {
                replacement.put(name, bytes)?;
            }
        }
    }
    if let Some(record) = joint_record(workspace, &files) {
        cli::write_whole(
            &workspace.answers.join(Record::FILE),
            record.to_toml().as_bytes(),
        )?;
        let signatures = signing::describe(&record);
        replacement.say(&tr!(
            "Signed so far:\n{}",
            "Signatures jusqu'ici :\n{}",
            signatures.trim_end()
        ));
    }
    let next = tr!("Next: cargo coach", "Ensuite : cargo coach");
    terminal::say(&format!("{}\n{next}\n", printable(&replacement.commit()?)));
    Ok(())
}

/// This lab's signatures and theirs, if they have any and all fit in one group.
fn joint_record(workspace: &Workspace, theirs: &Files) -> Option<Record> {
    let (_, bytes) = theirs
        .by_path
        .iter()
        .find(|(path, _)| path.ends_with(Record::FILE))?;
    let mut students =
        signing::earlier_record(workspace).map_or_else(Vec::new, |own| own.students().to_vec());
    for student in Record::read(bytes).ok()?.students() {
        students.retain(|own| fold(&own.name) != fold(&student.name));
        students.push(student.clone());
    }
    Record::new(students).ok()
}

/// Its files, under its own name: that may be the name of an exercise.
fn read(theirs: &Path) -> std::io::Result<Files> {
    let mut files = if theirs.is_dir() {
        Files::in_folder(theirs)?
    } else if let Some(file) = Files::alone(theirs)? {
        file
    } else {
        Files::in_zip(theirs)?
    };
    let whole_path = std::path::absolute(theirs)?;
    let name = whole_path.file_stem().unwrap_or_default().to_string_lossy();
    let paths = std::mem::take(&mut files.by_path).into_iter();
    files.by_path = paths
        .map(|(path, bytes)| (format!("/{name}/{path}"), bytes))
        .collect();
    Ok(files)
}

/// The answer that is started, and the least deep in folders.
fn answer_in(files: &Files, exercise: Exercise, step: Step) -> Option<Source> {
    let ending = format!("/{}", exercise.file(step));
    let with_its_modules = |path: &str, source: Source| {
        let Some(folder) = path.strip_suffix("lib.rs") else {
            return source;
        };
        let files = files.by_path.iter();
        let nearby = files.filter_map(|(path, bytes)| {
            Some((path.strip_prefix(folder)?.to_owned(), bytes.clone()))
        });
        source.with_modules(nearby.collect())
    };
    let (path, source) = (files.by_path.iter())
        .map(|(path, bytes)| (path, Source::new(bytes.clone())))
        .filter(|(path, source)| {
            path.ends_with(&ending) || (files.by_path.len() == 1 && defines(source, exercise, step))
        })
        .filter(|(_, source)| !source.is_untouched(exercise, step))
        .min_by_key(|(path, _)| path.matches('/').count())?;
    Some(with_its_modules(path, source))
}

/// Whether two answers differ only in how their editors saved them.
fn reads_the_same(one: &Source, other: &Source) -> bool {
    let texts = |source: &Source| -> Vec<String> {
        let modules = source.modules().map(|(_, bytes)| bytes);
        modules.chain([source.root()]).map(text::decode).collect()
    };
    texts(one) == texts(other)
}

fn may_replace(file: &str, [mine, theirs]: [String; 2]) -> bool {
    let reply = terminal::ask(&tr!(
        "You have worked on {file} too.\n    Yours: {mine}\n    Theirs: {theirs}\nReplace your version? [y/N]",
        "Vous avez aussi travaillé sur {file}.\n    Le vôtre : {mine}\n    L'autre : {theirs}\nRemplacer votre version ? [o/N]"
    ));
    reply.is_some_and(|reply| reply.starts_with(['y', 'Y', 'o', 'O']))
}
