//! The files that commands write, whose kind is told by their names.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use patterns::{Format, Pattern};
use text::tr;

/// The extensions that a command takes, each with the kind of file that it stands for.
pub struct Kinds<Kind: 'static>(pub &'static [(&'static str, Kind)]);

/// One to the next, before they are taken to go round in a circle.
const MOST_LINKS: usize = 40;

/// A file that is to be written.
pub struct Output<'a, Kind> {
    /// As the user gave it.
    pub path: &'a Path,
    /// Where that leads, if it is a link.
    target: PathBuf,
    pub kind: Kind,
}

impl<Kind> Output<'_, Kind> {
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.check()?;
        Ok(cli::write_whole(&self.target, bytes)?)
    }

    /// Fails unless the file may be written.
    fn check(&self) -> Result<()> {
        let is_special =
            fs::metadata(&self.target).is_ok_and(|found| !found.is_file() && !found.is_dir());
        if is_special || self.target.is_symlink() || self.target.file_name().is_none() {
            let file = cli::show_path(self.path);
            bail!(tr!(
                "{file} does not lead to an ordinary file. Give another name.",
                "{file} ne mène pas à un fichier ordinaire. Indiquez un autre nom."
            ));
        }
        Ok(cli::check_replaceable(&self.target)?)
    }
}

/// The last one may lead to a file that is yet to be made.
fn through_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else {
            break;
        };
        path = cli::folder_of(&path).join(next);
    }
    path
}

impl<Kind: Copy> Kinds<Kind> {
    /// For `--out`.
    pub fn help(&self) -> String {
        let kinds = self.listed();
        tr!("Write the result: {kinds}", "Écrire le résultat : {kinds}")
    }

    /// Also makes sure, before a long run, that the file can be written.
    pub fn output<'a>(&self, path: &'a Path) -> Result<Output<'a, Kind>> {
        let Some(kind) = self.kind_of(path) else {
            let file = cli::show_path(path);
            let kinds = self.listed();
            bail!(tr!(
                "{file}: end the name with one of: {kinds}",
                "{file} : le nom doit finir par l'une de ces extensions : {kinds}"
            ));
        };
        let target = through_links(path);
        let output = Output { path, target, kind };
        output.check()?;
        Ok(output)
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
pub fn save<Kind>(
    pattern: &Pattern,
    format: Format,
    output: &Output<Kind>,
) -> Result<Option<String>> {
    output.write(format.write(pattern)?.as_bytes())?;
    if format.keeps(pattern) {
        return Ok(None);
    }
    let rule = pattern.rule_text();
    Ok(Some(tr!(
        "A .cells file does not record the rule {rule}. A .rle file would.",
        "Un fichier .cells ne note pas la règle {rule}. Un fichier .rle le ferait."
    )))
}
