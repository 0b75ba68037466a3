//! Walks folders and archives alike, and keeps the few files that matter.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::Arc;

use coach::Record;
use text::tr;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::archive::{self, Format};
use super::recognise::{self, Candidate};

/// For an answer, in either language.
const FILE_BYTES: u64 = 256 << 10;
/// Archives inside archives.
const DEPTH: usize = 5;
/// An archive may unpack to so many times its size, and always to `LEAST_BYTES`. What lies under
/// `target/` in a zip is not unpacked, and does not count.
const EXPANSION: u64 = 20;
const LEAST_BYTES: u64 = 256 << 20;
/// The outermost archive may be the whole class's, which one student's must not be able to use up.
const OUTERMOST_LEAST_BYTES: u64 = 4 << 30;
/// What any entry counts for, which bounds their number.
const ENTRY_BYTES: u64 = 2 << 10;
/// What a byte that stays in memory counts for.
const KEPT_FACTOR: u64 = 64;

/// Something found, by its path from the top. An archive counts as a folder.
pub(super) struct Found {
    pub path: Vec<String>,
    pub what: What,
}

pub(super) enum What {
    Folder,
    Candidate(Candidate),
    Record(Vec<u8>),
    /// Of no use, such as a `Cargo.toml`, but it tells that someone handed something in.
    Other,
    /// It may hold an answer, which cannot be read for this reason.
    Unread(String),
}

/// What a folder or an archive says of one of its entries.
pub(super) enum Entry<'a> {
    Folder,
    /// With the size that it claims.
    File(u64, &'a mut dyn Read),
    Link,
}

#[derive(Default)]
pub(super) struct Scanner {
    found: Vec<Found>,
    /// The bytes left to each archive that is open, outermost first.
    allowances: Vec<u64>,
    /// Most files are in many submissions.
    texts: HashSet<Arc<str>>,
}

pub(super) fn scan(top: &Path) -> io::Result<Vec<Found>> {
    let mut scanner = Scanner::default();
    let name = top.file_name().unwrap_or_default().to_string_lossy();
    if let (true, Some(format)) = (top.metadata().map_err(cli::about(top))?.is_file(), Format::of(&name)) {
        File::open(top).and_then(|file| scanner.archive(&[], format, file)).map_err(cli::about(top))?;
        return Ok(scanner.found);
    }
    let base = if top.is_dir() { top } else { cli::folder_of(top) };
    let mut walk = WalkDir::new(top).sort_by_file_name().min_depth(usize::from(top.is_dir())).into_iter();
    while let Some(entry) = walk.next() {
        let place = entry.as_ref().map_or_else(|error| error.path().unwrap_or(top), |entry| entry.path());
        let path: Vec<String> = place
            .strip_prefix(base)
            .unwrap_or(place)
            .iter()
            .map(|part| part_name(&text::decode(part.as_encoded_bytes())))
            .collect();
        match entry {
            Err(error) if path.is_empty() => return Err(cli::about(top)(error.into())),
            Err(error) => scanner.note(path, What::Unread(error.to_string())),
            Ok(entry) if entry.file_type().is_dir() && recognise::is_ignored(&path) => walk.skip_current_dir(),
            Ok(entry) if entry.file_type().is_dir() => scanner.entry(path, Entry::Folder),
            Ok(entry) if entry.file_type().is_file() || (entry.depth() == 0 && top.is_file()) => {
                scanner.file_on_disk(path, entry.path())
            }
            Ok(_) => scanner.entry(path, Entry::Link),
        }
    }
    Ok(scanner.found)
}

/// Printable, and with its accents composed.
pub(super) fn part_name(part: &str) -> String {
    text::shortened(&part.nfc().collect::<String>(), 255)
}

impl Scanner {
    fn file_on_disk(&mut self, path: Vec<String>, file: &Path) {
        let format = path.last().and_then(|name| Format::of(name)).filter(|_| !recognise::is_ignored(&path));
        let result = File::open(file).and_then(|mut file| match format {
            Some(format) => self.archive(&path, format, file),
            None => file.metadata().map(|about| self.entry(path.clone(), Entry::File(about.len(), &mut file))),
        });
        if let Err(error) = result {
            self.note(path, What::Unread(error.to_string()));
        }
    }

    pub fn entry(&mut self, path: Vec<String>, entry: Entry) {
        if recognise::is_ignored(&path) {
            return;
        }
        let what = match entry {
            Entry::Folder => Ok(What::Folder),
            Entry::Link => Ok(What::Unread(tr!("a link is not followed", "un lien n'est pas suivi"))),
            Entry::File(size, reader) => recognise::by_name(&path).map_or_else(|| self.file(&path, size, reader), Ok),
        };
        self.note(path, what.unwrap_or_else(|error| What::Unread(error.to_string())));
    }

    pub fn note(&mut self, path: Vec<String>, what: What) {
        self.found.push(Found { path, what });
    }

    /// A file that has to be read to be known.
    fn file(&mut self, path: &[String], size: u64, reader: &mut dyn Read) -> io::Result<What> {
        let name = path.last().map_or("", String::as_str);
        if let Some(format) = Format::of(name) {
            // No more than it claims, which is charged first.
            self.charge(size)?;
            let mut copy = tempfile::tempfile()?;
            io::copy(&mut reader.take(size), &mut copy)?;
            copy.rewind()?;
            return self.archive(path, format, copy).map(|()| What::Folder);
        }
        let mut bytes = Vec::new();
        reader.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
        self.charge(bytes.len() as u64)?;
        if bytes.len() as u64 > FILE_BYTES {
            let limit = FILE_BYTES >> 10;
            return Ok(What::Unread(tr!(
                "it is larger than the limit of {limit} kB",
                "il dépasse la limite de {limit} ko"
            )));
        }
        if name.to_lowercase().ends_with(Record::FILE) {
            self.charge(KEPT_FACTOR * bytes.len() as u64)?;
            return Ok(What::Record(bytes));
        }
        let mut what = recognise::by_content(path, text::decode(&bytes).into());
        if let What::Candidate(candidate) = &mut what {
            match self.texts.get(&candidate.text) {
                Some(known) => candidate.text = known.clone(),
                None => {
                    self.charge(KEPT_FACTOR * bytes.len() as u64)?;
                    self.texts.insert(candidate.text.clone());
                }
            }
        }
        Ok(what)
    }

    fn archive(&mut self, path: &[String], format: Format, file: File) -> io::Result<()> {
        if self.allowances.len() == DEPTH {
            return Err(io::Error::other(tr!(
                "archives are nested past the limit of {DEPTH} levels",
                "les archives sont imbriquées au-delà de la limite de {DEPTH} niveaux"
            )));
        }
        if !path.is_empty() {
            self.note(path.to_vec(), What::Folder);
        }
        let least = if self.allowances.is_empty() { OUTERMOST_LEAST_BYTES } else { LEAST_BYTES };
        self.allowances.push(least.max(file.metadata()?.len().saturating_mul(EXPANSION)));
        let result = archive::walk(self, path, format, file);
        self.allowances.pop();
        result
    }

    pub fn charge_entry(&mut self, unpacked_anyway: u64) -> io::Result<()> {
        self.charge(unpacked_anyway.saturating_add(ENTRY_BYTES))
    }

    fn charge(&mut self, bytes: u64) -> io::Result<()> {
        if self.allowances.iter().any(|&left| left < bytes) {
            return Err(io::Error::other(tr!(
                "the archive unpacks to more than its limit, {EXPANSION} times its size",
                "l'archive dépasse sa limite une fois décompressée, soit {EXPANSION} fois sa taille"
            )));
        }
        self.allowances.iter_mut().for_each(|left| *left -= bytes);
        Ok(())
    }
}
