//! The folder of results is the instructor's too. Nothing in it that came from them is ever lost.
//!
//! `.written.json` has the fingerprint of each file as it was written. A file that differs, or that is
//! not listed, goes to `kept/` before anything takes its place.
//!
//! The files that are to change all go before any is written. So a run that is cut short leaves files
//! missing, and never old marks beside new ones. The next run writes them.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cli::show_path;
use serde::{Deserialize, Serialize};
use text::tr;

use crate::digest::sha256;
use crate::interrupt;

pub const WRITTEN: &str = ".written.json";
pub const KEPT: &str = "kept";
pub const LOCK: &str = ".results.lock";
const FORMAT: u32 = 1;
/// The most files that a notice names.
const MOST_NAMED: usize = 8;

#[derive(Default, Serialize, Deserialize)]
struct Written {
    format: u32,
    /// The SHA-256 of each file, by its path in the folder.
    files: BTreeMap<String, String>,
}

impl Written {
    fn open(out: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(out.join(WRITTEN)).ok()?).ok()
    }
}

/// What becomes of a file that was edited by hand, when the results have nothing new for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Edited {
    Stays,
    IsWrittenAgain,
}

/// What a file is to hold.
pub enum Contents {
    Bytes(Vec<u8>),
    CopyOf(PathBuf),
}

/// The changes that are to be made to the results. Nothing is touched before the [commit](Self::commit).
pub struct Update<'a> {
    out: &'a Path,
    edited: Edited,
    earlier: Option<Written>,
    written: Written,
    /// Where files are kept this time, and their names.
    keep_in: String,
    kept: Vec<String>,
    to_remove: Vec<String>,
    to_write: Vec<(String, Contents)>,
}

impl<'a> Update<'a> {
    pub fn new(out: &'a Path, edited: Edited) -> Self {
        let mut folders = (1_u64..).map(|number| format!("{KEPT}/{number}"));
        let keep_in = folders.find(|folder| !out.join(folder).exists());
        Self {
            out,
            edited,
            earlier: Written::open(out),
            written: Written {
                format: FORMAT,
                files: BTreeMap::new(),
            },
            keep_in: keep_in.unwrap_or_default(),
            kept: Vec::new(),
            to_remove: Vec::new(),
            to_write: Vec::new(),
        }
    }

    /// Whether the folder says which of its files were written here.
    pub fn knows_its_files(&self) -> bool {
        self.earlier.is_some()
    }

    pub fn write(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> io::Result<()> {
        let bytes = bytes.into();
        let new = sha256(&bytes);
        let earlier = self.take_earlier(name);
        let has_nothing_new = earlier.as_ref() == Some(&new) && self.out.join(name).is_file();
        if !(has_nothing_new && self.edited == Edited::Stays) {
            self.remove(name, &[&new, &earlier.unwrap_or_default()])?;
            self.write_unlisted(name, Contents::Bytes(bytes));
        }
        self.written.files.insert(name.to_owned(), new);
        Ok(())
    }

    /// Writes a file that needs no line in the list. Files are written in the order of the calls.
    pub fn write_unlisted(&mut self, name: &str, contents: Contents) {
        self.to_write.push((name.to_owned(), contents));
    }

    /// Removes a file, if it is there. It goes to `kept/` unless it has one of these fingerprints.
    pub fn remove(&mut self, name: &str, fingerprints: &[&str]) -> io::Result<()> {
        let path = self.out.join(name);
        if !path.is_file() {
            return Ok(());
        }
        let bytes = fs::read(&path).map_err(cli::about(&path))?;
        if fingerprints.contains(&sha256(&bytes).as_str()) {
            self.to_remove.push(name.to_owned());
        } else {
            self.kept.push(name.to_owned());
        }
        Ok(())
    }

    /// Makes the changes, and removes the earlier results that were not written again. It gives what to
    /// say of the files that were kept.
    pub fn commit(mut self) -> Result<Option<String>> {
        for (name, fingerprint) in self.earlier.take().unwrap_or_default().files {
            self.remove(&name, &[&fingerprint])?;
        }
        let _signals = interrupt::hold_off();
        for name in self.kept.iter().chain(&self.to_remove) {
            cli::check_replaceable(&self.out.join(name))?;
        }
        for name in &self.kept {
            let place = self.out.join(&self.keep_in).join(name);
            fs::create_dir_all(cli::folder_of(&place)).map_err(cli::about(&place))?;
            fs::rename(self.out.join(name), &place).map_err(cli::about(&place))?;
        }
        for path in self.to_remove.iter().map(|name| self.out.join(name)) {
            fs::remove_file(&path).map_err(cli::about(&path))?;
        }
        cli::write_whole(&self.out.join(WRITTEN), &serde_json::to_vec(&self.written)?)?;
        for (name, contents) in &self.to_write {
            let path = self.out.join(name);
            match contents {
                Contents::Bytes(bytes) => cli::write_with_folders(&path, bytes)?,
                Contents::CopyOf(file) => cli::write_with_folders(&path, &fs::read(file)?)?,
            }
        }
        Ok(self.notice())
    }

    pub fn has_written(&self, name: &str) -> bool {
        self.written.files.contains_key(name)
    }

    fn take_earlier(&mut self, name: &str) -> Option<String> {
        self.earlier.as_mut()?.files.remove(name)
    }

    fn notice(&self) -> Option<String> {
        if self.kept.is_empty() {
            return None;
        }
        let mut names = self.kept[..self.kept.len().min(MOST_NAMED)].join(", ");
        if self.kept.len() > MOST_NAMED {
            names += ", …";
        }
        let folder = show_path(&self.out.join(&self.keep_in));
        Some(tr!(
            "These files may be yours, or hold your edits. They made way for the results, and are kept in {folder}: {names}",
            "Ces fichiers sont peut-être les vôtres, ou portent vos retouches. Ils ont laissé la place aux résultats, \
             et sont gardés dans {folder} : {names}"
        ))
    }
}

/// Whether these are the bytes that were last written under this name.
pub fn is_as_written(out: &Path, name: &str, bytes: &[u8]) -> bool {
    Written::open(out).is_some_and(|written| written.files.get(name) == Some(&sha256(bytes)))
}

/// Waits until no other process is reading the decisions in order to write here. It holds until the
/// file is dropped.
pub fn lock(out: &Path) -> io::Result<File> {
    let path = out.join(LOCK);
    let file = File::options()
        .append(true)
        .create(true)
        .read(true)
        .open(&path);
    let locked = file.and_then(|file| file.lock().map(|()| file));
    locked.map_err(cli::about(&path))
}

/// Has git ignore these names in the folder, which may be inside the kit's repository. The instructor's
/// own lines stay.
pub fn hide_from_git(out: &Path, names: &[&str]) -> io::Result<()> {
    const FILE: &str = ".gitignore";
    const HEADING: &str = "# cargo classroom grade";
    let path = out.join(FILE);
    let mut bytes = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => format!("/{FILE}\n").into_bytes(),
        read => read.map_err(cli::about(&path))?,
    };
    if text::decode(&bytes).contains(HEADING) {
        return Ok(());
    }
    bytes.extend(format!("\n{HEADING}\n").bytes());
    for name in names {
        bytes.extend(format!("/{name}\n").bytes());
    }
    cli::write_whole(&path, &bytes)
}
