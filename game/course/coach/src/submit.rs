//! Makes the zip to hand in: the answers, the record of who did what, and the handout's subject and weights.

use std::io::{Cursor, Write};

use anyhow::Result;
use checks::{Subject, Weights, Work, Workspace, steps};
use group::Record;
use text::{printable, tr};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::progress::Progress;
use crate::{signing, terminal};

const ZIP: &str = "submission.zip";

pub fn submit(workspace: &Workspace, record: &Record, progress: &Progress) -> Result<()> {
    let weights = Weights::of_workspace().map_err(Clone::clone)?;
    let folder = &workspace.answers;
    cli::write_whole(&folder.join(Record::FILE), record.to_toml().as_bytes())?;
    cli::write_whole(
        &folder.join(ZIP),
        &archive(&progress.work, record, weights)?,
    )?;

    let mut summary = signing::describe(record);
    for (exercise, step) in steps() {
        let standing = progress.standing(exercise, step);
        if !standing.is_done() {
            let file = exercise.file(step);
            let state = standing.label();
            summary += &tr!(
                "Unfinished: {file} ({state})\n",
                "Pas terminé : {file} ({state})\n"
            );
        }
    }
    let flaws = record.signing_flaws(weights);
    if !flaws.is_empty() {
        let flaws = flaws.join("\n    ");
        summary += &tr!(
            "\nAs it is signed, this would go to review: your instructor would decide on your own marks.\n    \
             {flaws}\nIf that is a slip, run this again.\n",
            "\nAvec ces signatures, le rendu serait à revoir : l'enseignant déciderait de vos notes individuelles.\n    \
             {flaws}\nSi c'est un oubli, relancez cette commande.\n"
        );
    }
    let path = cli::show_path(&workspace.answers.join(ZIP));
    summary += &tr!(
        "\nWritten: {path}\n\
         Next: upload this file where your instructor asks. After any change, run this again.\n",
        "\nFichier créé : {path}\n\
         Ensuite : déposez-le à l'endroit indiqué pour le TP. \
         Après toute modification, relancez cette commande.\n"
    );
    if !flaws.is_empty() {
        summary += &tr!(
            "If this is only your part, do not upload it. Bring it to the group's machine, and run there:\n    \
             cargo coach merge submission.zip\n",
            "Si ce n'est que votre part, ne le déposez pas. Apportez-le sur la machine du groupe, et lancez-y :\n    \
             cargo coach merge submission.zip\n"
        );
    }
    terminal::say(&printable(&summary));
    Ok(())
}

fn archive(work: &Work, record: &Record, weights: &Weights) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, bytes: &[u8]| {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)
    };
    for (exercise, step) in steps() {
        let Some(source) = work.source(exercise, step) else {
            continue;
        };
        for (name, bytes) in source.files(exercise, step) {
            add(&name, bytes)?;
        }
    }
    add(Record::FILE, record.to_toml().as_bytes())?;
    add(Weights::NAME, weights.to_toml().as_bytes())?;
    let subject = Subject::current().map_err(Clone::clone)?;
    add(Subject::NAME, subject.to_toml().as_bytes())?;
    Ok(zip.finish()?.into_inner())
}
