//! Makes the students' workspace from the instructor's copy.

mod answers;
mod columns;
mod contents;
mod edition;
mod examples;
mod manifests;
mod print;
mod stubs;
pub mod verify;
mod wording;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::{env, io};

use anyhow::{Result, bail};
use builder::Compiler;
use cli::show_path;
use text::{printable, tr};
use zip::write::SimpleFileOptions;

pub use self::contents::Handout;
pub use self::manifests::Dependencies;
use self::print::FILE as SHEETS;
use crate::arguments::HandoutArguments;
use crate::course::{Course, files_in};
use crate::{interrupt, lone};

/// Writes a handout in the current language. It is put together beside its folder, and moved there whole.
pub fn write(course: &Course, arguments: &HandoutArguments) -> Result<()> {
    let subject = course.follow_subject(arguments.subject.as_deref())?;
    let weights = course.weights(arguments.weights.as_deref())?;
    // Resolve the path, so that a folder given as `.` has a real name for the archive to take.
    let folder = dunce::canonicalize(&arguments.folder)
        .or_else(|_| std::path::absolute(&arguments.folder))?;
    let name = folder.file_name().unwrap_or_default();
    let archive_name = format!("{}.zip", name.display());
    let mut written = vec![folder.clone()];
    if arguments.zip {
        written.push(folder.with_file_name(&archive_name));
    }
    for path in &written {
        refuse_to_overwrite(path)?;
    }

    let read = |path| lone::submission(path, arguments.name.as_deref());
    let mut submission = arguments.answers.as_deref().map(read).transpose()?;
    if let Some(submission) = &mut submission {
        submission.doubt_other_subject(&subject);
    }

    let dependencies = if arguments.offline {
        Dependencies::Included
    } else {
        Dependencies::Downloaded
    };
    let mut handout = Handout::assemble(course, &subject, &weights, dependencies)?;
    let problems =
        verify::problems(course, &handout, &Compiler::unconfined(course.workspace()))?.join("\n");
    if !problems.is_empty() {
        bail!(tr!(
            "No handout was written.\n{problems}",
            "Aucun sujet n'a été écrit.\n{problems}"
        ));
    }
    for file in &handout.left_out {
        cli::note(printable(&tr!(
            "{file} was left out: it is no part of a handout.",
            "{file} a été laissé de côté : il ne fait pas partie d'un sujet."
        )));
    }
    if let Some(submission) = &submission {
        answers::put_in(&mut handout, submission);
    }

    let parent = cli::folder_of(&folder);
    fs::create_dir_all(parent).map_err(cli::about(parent))?;
    let scratch = interrupt::scratch_in(parent)?;
    let draft = scratch.path().join(name);
    for (file, text) in &handout.files {
        cli::write_with_folders(&draft.join(file), text.as_bytes())?;
    }
    finish_with_cargo(course, &draft, dependencies)?;
    if arguments.zip {
        pack(&draft, &scratch.path().join(&archive_name))?;
    }
    let signals = interrupt::hold_off();
    move_into(scratch.path(), parent)?;
    drop(signals);

    let written: Vec<String> = written.iter().map(|path| show_path(path)).collect();
    match &submission {
        Some(submission) => answers::announce(submission, &written.join(", ")),
        None => announce(&written.join(", ")),
    }
    Ok(())
}

/// Moves what `from` holds. A folder that is there already is filled, since a shell may be in it.
fn move_into(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let place = to.join(entry.file_name());
        if place.is_dir() && entry.path().is_dir() {
            move_into(&entry.path(), &place)?;
        } else {
            fs::rename(entry.path(), &place).map_err(cli::about(&place))?;
        }
    }
    Ok(())
}

fn announce(written: &str) {
    cli::print(&printable(&tr!(
        "Written: {written}\n\
         It holds no answer, and every exercise is \"not started\". Students begin with its README.md.\n\
         To print the sheets, open its {SHEETS} in a browser.\n",
        "Créé : {written}\n\
         Il ne contient aucune réponse, et chaque exercice est « pas commencé ». \
         Les étudiants commencent par son README.md.\n\
         Pour imprimer les sujets, ouvrez son {SHEETS} dans un navigateur.\n"
    )));
}

fn refuse_to_overwrite(path: &Path) -> Result<()> {
    let exists = path.symlink_metadata().is_ok();
    let is_empty_folder = fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none());
    if exists && !is_empty_folder {
        let taken = show_path(path);
        bail!(tr!(
            "{taken} already holds something, and was left as it is. Give a new name.",
            "{taken} contient déjà quelque chose, et n'a pas été modifié. Choisissez un autre nom."
        ));
    }
    Ok(())
}

/// Has cargo drop from the lock file what the handout does not use, and fetch the rest if asked.
fn finish_with_cargo(course: &Course, handout: &Path, dependencies: Dependencies) -> Result<()> {
    let cargo = |subcommand: &str| {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        // Run cargo from the instructor's copy, whose settings reach the registry: the handout's
        // may not.
        command.current_dir(course.root());
        command
            .arg(subcommand)
            .arg("--manifest-path")
            .arg(handout.join("Cargo.toml"));
        command
    };
    if builder::output_of(cargo("update").args(["--workspace", "--offline"])).is_err() {
        builder::output_of(cargo("update").arg("--workspace"))?;
    }
    if dependencies == Dependencies::Included {
        cli::note(tr!("Copying the dependencies…", "Copie des dépendances…"));
        let vendor = handout.join(manifests::VENDOR);
        builder::output_of(
            cargo("vendor")
                .args(["--locked", "--respect-source-config"])
                .arg(vendor),
        )?;
    }
    Ok(())
}

/// Zips `folder`. The archive holds the folder itself, under its name.
fn pack(folder: &Path, archive: &Path) -> Result<()> {
    let parent = cli::folder_of(folder);
    let mut zip = zip::ZipWriter::new(File::create(archive)?);
    for name in files_in(parent, folder)? {
        zip.start_file(&name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(parent.join(name))?, &mut zip)?;
    }
    zip.finish()?;
    Ok(())
}
