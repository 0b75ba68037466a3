//! Makes the students' workspace from the instructor's copy.

mod contents;
mod manifests;
mod stubs;
pub mod verify;
mod wording;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use text::tr;
use zip::write::SimpleFileOptions;

pub use self::contents::Handout;
use crate::course::{Course, files_in};
use crate::weights::Weights;

#[derive(Clone, Copy)]
pub struct Extras {
    pub offline: bool,
    pub zip: bool,
}

/// Writes a handout in the current language. It is put together beside `folder`, and moved there whole.
pub fn write(course: &Course, weights: &Weights, folder: &Path, extras: Extras) -> io::Result<()> {
    let folder = fs::canonicalize(folder).or_else(|_| std::path::absolute(folder))?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let archive = extras.zip.then(|| folder.with_file_name(format!("{name}.zip")));
    refuse_to_overwrite(&folder, archive.as_deref())?;

    let mut handout = Handout::assemble(course, weights, extras.offline)?;
    let problems = verify::problems(course, &handout, &course.toolchain()?)?;
    if !problems.is_empty() {
        return Err(io::Error::other(tr!(
            "No handout was written.\n{}",
            "Aucun sujet n'a été écrit.\n{}",
            problems.join("\n")
        )));
    }
    handout.untranslated.drain(..).for_each(cli::note);

    let parent = cli::folder_of(&folder);
    fs::create_dir_all(parent).map_err(cli::about(parent))?;
    let scratch = tempfile::Builder::new().prefix(".draft-").tempdir_in(parent).map_err(cli::about(parent))?;
    let draft = scratch.path().join("handout");
    handout.write_to(&draft)?;
    finish_with_cargo(course, &draft, extras.offline)?;
    if let Some(archive) = &archive {
        pack(&draft, &name, archive)?;
    }
    move_into_place(&draft, &folder).map_err(cli::about(&folder))?;

    let written: Vec<String> = [&folder].into_iter().chain(&archive).map(|path| path.display().to_string()).collect();
    cli::print(&text::printable(&tr!(
        "Written: {}\nIt holds no answer, and every exercise is \"not started\". Students begin with its README.md.\n",
        "Créé : {}\nIl ne contient aucune réponse, et chaque exercice est « pas commencé ». Les étudiants commencent par son README.md.\n",
        written.join(", ")
    )));
    Ok(())
}

fn refuse_to_overwrite(folder: &Path, archive: Option<&Path>) -> io::Result<()> {
    let is_taken =
        folder.symlink_metadata().is_ok() && !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    match is_taken.then_some(folder).or(archive.filter(|archive| archive.exists())) {
        None => Ok(()),
        Some(taken) => Err(io::Error::other(tr!(
            "{} already holds something, and was left as it is. Give a new name.",
            "{} contient déjà quelque chose, et n'a pas été modifié. Choisissez un autre nom.",
            taken.display()
        ))),
    }
}

/// Has cargo drop from the lock file what the handout does not use, and fetch the rest if asked.
fn finish_with_cargo(course: &Course, draft: &Path, is_offline: bool) -> io::Result<()> {
    // From the instructor's copy, whose settings reach the registry: the handout's may not.
    let cargo = |arguments: &[&str], folder: Option<PathBuf>| {
        let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| OsString::from("cargo")));
        builder::output_of(
            command
                .current_dir(course.root())
                .args(arguments)
                .args(folder)
                .arg("--manifest-path")
                .arg(draft.join("Cargo.toml")),
        )
    };
    cargo(&["update", "--workspace", "--offline"], None).or_else(|_| cargo(&["update", "--workspace"], None))?;
    if is_offline {
        cli::note(tr!("Copying the dependencies…", "Copie des dépendances…"));
        cargo(&["vendor", "--locked", "--respect-source-config"], Some(draft.join(manifests::VENDOR)))?;
    }
    Ok(())
}

fn pack(folder: &Path, name: &str, archive: &Path) -> io::Result<()> {
    let mut draft = cli::Draft::new(archive)?;
    let mut zip = zip::ZipWriter::new(draft.file());
    for file in files_in(folder, folder)? {
        zip.start_file(format!("{name}/{file}"), SimpleFileOptions::default())?;
        io::copy(&mut File::open(folder.join(file))?, &mut zip)?;
    }
    zip.finish()?;
    draft.finish()
}

fn move_into_place(draft: &Path, folder: &Path) -> io::Result<()> {
    if !folder.exists() {
        return fs::rename(draft, folder);
    }
    // The empty folder stays: it may be where someone's terminal is.
    fs::read_dir(draft)?
        .try_for_each(|entry| entry.and_then(|entry| fs::rename(entry.path(), folder.join(entry.file_name()))))
}
