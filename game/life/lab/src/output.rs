//! The files that commands write, whose kind is told by their names.

use std::fs::File;
use std::path::Path;

use anyhow::{Result, bail};
use cli::Staging;
use patterns::{Format, Pattern};
use text::tr;

/// The extensions that a command takes, each with the kind of file that it stands for.
pub struct Kinds<Kind: 'static>(pub &'static [(&'static str, Kind)]);

/// A file that is to be written.
#[derive(Clone, Copy)]
pub struct Output<'a, Kind> {
    pub path: &'a Path,
    pub kind: Kind,
}

impl<Kind: Copy> Kinds<Kind> {
    /// For `--out`.
    pub fn help(&self) -> String {
        let kinds = self.listed();
        tr!("Write the result: {kinds}", "Écrire le résultat : {kinds}")
    }

    /// Also makes sure, before a long run, that the file can be written.
    pub fn output<'a>(&self, path: &'a Path) -> Result<Output<'a, Kind>> {
        let (Some(kind), Some(name)) = (self.kind_of(path), path.file_name()) else {
            let file = cli::show_path(path);
            let kinds = self.listed();
            bail!(tr!(
                "{file}: end the name with one of: {kinds}",
                "{file} : terminez le nom par l'un de : {kinds}"
            ));
        };
        let trial = Staging::new(cli::folder_of(path))?;
        File::create(trial.path(name)).map_err(cli::about(path))?;
        Ok(Output { path, kind })
    }

    /// [`Self::output`], for a flag that may be absent.
    pub fn optional<'a>(&self, path: Option<&'a Path>) -> Result<Option<Output<'a, Kind>>> {
        path.map(|path| self.output(path)).transpose()
    }

    fn kind_of(&self, path: &Path) -> Option<Kind> {
        let extension = path.extension()?;
        let (_, kind) = self
            .0
            .iter()
            .find(|(known, _)| extension.eq_ignore_ascii_case(known))?;
        Some(*kind)
    }

    fn listed(&self) -> String {
        let dotted: Vec<String> = self
            .0
            .iter()
            .map(|(known, _)| format!(".{known}"))
            .collect();
        dotted.join(", ")
    }
}

/// Returns a warning if the file does not say all of the pattern.
pub fn save(pattern: &Pattern, format: Format, path: &Path) -> Result<Option<String>> {
    cli::write_whole(path, format.write(pattern)?.as_bytes())?;
    if format.keeps(pattern) {
        return Ok(None);
    }
    let rule = pattern.rule_text();
    Ok(Some(tr!(
        "A .cells file does not record the rule {rule}. A .rle file would.",
        "Un fichier .cells ne note pas la règle {rule}. Un fichier .rle le ferait."
    )))
}
