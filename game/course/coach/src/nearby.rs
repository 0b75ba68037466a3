//! The small text files of a folder or of a zip, where an answer may be.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use group::archive::{self, Entry, Visitor};
use text::tr;

/// No answer is larger, so a larger file is passed over.
const FILE_BYTES: u64 = 1 << 20;
const TOTAL_BYTES: usize = 32 << 20;
const MOST_ENTRIES: usize = 20_000;
const MOST_LEVELS: usize = 12;
/// What holds no student's answer.
const SKIPPED: [&str; 6] = ["target", "vendor", "game", "tests", "docs", "__MACOSX"];

/// Each file by its path, with `/` between the parts.
#[derive(Default)]
pub struct Files {
    pub by_path: BTreeMap<String, Arc<[u8]>>,
    bytes: usize,
    entries: usize,
    /// Why a file of a zip could not be taken.
    failure: Option<io::Error>,
}

impl Files {
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        let mut files = Self::default();
        files.add_folder(folder, "")?;
        Ok(files)
    }

    /// One file of text, under its own name.
    pub fn alone(path: &Path) -> io::Result<Option<Self>> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !is_text(&name) {
            return Ok(None);
        }
        let mut files = Self::default();
        files.add(name.into_owned(), File::open(path)?)?;
        Ok(Some(files))
    }

    pub fn in_zip(path: &Path) -> io::Result<Self> {
        let mut files = Self::default();
        archive::walk_zip(BufReader::new(&File::open(path)?), &mut files)?;
        files.failure.take().map_or(Ok(files), Err)
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let (path, kind) = (format!("{prefix}{name}"), entry.file_type()?);
            self.count_entry()?;
            if is_skipped(&name) {
                continue;
            }
            if kind.is_dir() && prefix.matches('/').count() < MOST_LEVELS {
                self.add_folder(&entry.path(), &format!("{path}/"))?;
            } else if is_text(&name) && entry.path().is_file() {
                self.add(path, File::open(entry.path())?)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, path: String, content: impl Read) -> io::Result<()> {
        if !is_text(&path) {
            return Ok(());
        }
        let mut bytes = Vec::new();
        self.bytes += content.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 <= FILE_BYTES {
            self.by_path.insert(path, bytes.into());
        }
        self.count_entry()
    }

    fn count_entry(&mut self) -> io::Result<()> {
        self.entries += 1;
        if self.entries > MOST_ENTRIES || self.bytes > TOTAL_BYTES {
            return Err(io::Error::other(tr!(
                "It holds far more than a lab. Give the lab's own folder, or its submission.zip.",
                "Il contient bien plus qu'un TP. Donnez le dossier du TP lui-même, ou son submission.zip."
            )));
        }
        Ok(())
    }
}

impl Visitor for Files {
    fn expect_entry(&mut self, _: u64) -> io::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn visit(&mut self, name: &str, entry: Entry) {
        let parts: Vec<&str> = archive::parts(name).collect();
        if parts.iter().copied().any(is_skipped) {
            return;
        }
        self.failure = match entry {
            Entry::File { reader, .. } => self.add(parts.join("/"), reader).err(),
            Entry::Unreadable(error) => Some(error),
            Entry::Folder | Entry::Link => None,
        };
    }
}

fn is_skipped(name: &str) -> bool {
    SKIPPED.contains(&name) || (name.starts_with('.') && name != ".")
}

fn is_text(name: &str) -> bool {
    [".rs", ".txt", group::Record::FILE]
        .iter()
        .any(|ending| name.to_lowercase().ends_with(ending))
}
