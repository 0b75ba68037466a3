//! Walks folders and archives alike, and keeps the few files that matter.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::Arc;

use walkdir::WalkDir;

use super::allowance::Allowances;
use super::archive::{Entry, Format, Visitor};
use super::found::{Candidate, FILE_BYTES, Found, Unread, What, part_name};
use super::recognise;

/// The most parts of a path in an archive that are kept. Any more are dropped.
const PATH_PARTS: usize = 64;

#[derive(Default)]
struct Scanner {
    found: Vec<Found>,
    allowances: Allowances,
    /// The texts read so far. Most files are in many submissions, and each is kept only once.
    texts: HashSet<Arc<str>>,
}

/// Lists what is found at `top`, which is a folder, an archive or a lone file.
pub(super) fn scan(top: &Path) -> io::Result<Vec<Found>> {
    let mut scanner = Scanner::default();
    let is_folder = top.metadata().map_err(cli::about(top))?.is_dir();
    let name = top.file_name().unwrap_or_default();
    if is_folder {
        scanner.folder(top)?;
    } else if let Some(format) = Format::of(&name.to_string_lossy()) {
        File::open(top)
            .and_then(|file| scanner.archive(&[], format, file))
            .map_err(cli::about(top))?;
    } else {
        scanner.file_on_disk(parts_of(Path::new(name)), top);
    }
    Ok(scanner.found)
}

fn parts_of(path: &Path) -> Vec<String> {
    path.iter()
        .map(|part| part_name(&text::decode(part.as_encoded_bytes())))
        .collect()
}

impl Scanner {
    fn folder(&mut self, top: &Path) -> io::Result<()> {
        let from_top = |place: &Path| parts_of(place.strip_prefix(top).unwrap_or(place));
        let mut walk = WalkDir::new(top)
            .sort_by_file_name()
            .min_depth(1)
            .into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = from_top(error.path().unwrap_or(top));
                    if path.is_empty() {
                        return Err(cli::about(top)(error.into()));
                    }
                    self.note(path, What::failed(error));
                    continue;
                }
            };
            let path = from_top(entry.path());
            let kind = entry.file_type();
            if kind.is_dir() && recognise::is_ignored(&path) {
                walk.skip_current_dir();
            } else if kind.is_dir() {
                self.entry(path, Entry::Folder);
            } else if kind.is_file() {
                self.file_on_disk(path, entry.path());
            } else {
                self.entry(path, Entry::Link);
            }
        }
        Ok(())
    }

    fn file_on_disk(&mut self, path: Vec<String>, place: &Path) {
        if recognise::is_ignored(&path) {
            return;
        }
        if let Err(error) = self.read_file_on_disk(&path, place) {
            self.note(path, What::failed(error));
        }
    }

    fn read_file_on_disk(&mut self, path: &[String], place: &Path) -> io::Result<()> {
        let mut file = File::open(place)?;
        if let Some(format) = recognise::archive_format(path) {
            return self.archive(path, format, file);
        }
        let claimed_size = file.metadata()?.len();
        self.entry(
            path.to_vec(),
            Entry::File {
                claimed_size,
                reader: &mut file,
            },
        );
        Ok(())
    }

    fn archive(&mut self, path: &[String], format: Format, file: File) -> io::Result<()> {
        self.allowances.open_archive(file.metadata()?.len())?;
        if !path.is_empty() {
            self.note(path.to_vec(), What::Folder);
        }
        let result = format.walk(
            file,
            &mut InArchive {
                scanner: self,
                top: path,
            },
        );
        self.allowances.close_archive();
        result
    }

    fn entry(&mut self, path: Vec<String>, entry: Entry) {
        if recognise::is_ignored(&path) {
            return;
        }
        let what = match entry {
            Entry::Folder => What::Folder,
            Entry::Link => What::Unread(Unread::Link),
            Entry::Unreadable(error) => What::failed(error),
            Entry::File {
                claimed_size,
                reader,
            } => self
                .file(&path, claimed_size, reader)
                .unwrap_or_else(What::failed),
        };
        self.note(path, what);
    }

    fn file(
        &mut self,
        path: &[String],
        claimed_size: u64,
        reader: &mut dyn Read,
    ) -> io::Result<What> {
        if let Some(what) = recognise::by_name(path) {
            return Ok(what);
        }
        if let Some(format) = recognise::archive_format(path) {
            // An inner archive may lie about its size. So charge the size that it claims, and copy
            // no more than that.
            self.allowances.charge(claimed_size)?;
            let mut copy = tempfile::tempfile()?;
            io::copy(&mut reader.take(claimed_size), &mut copy)?;
            copy.rewind()?;
            self.archive(path, format, copy)?;
            return Ok(What::Folder);
        }

        let mut bytes = Vec::new();
        reader.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
        self.allowances.charge(bytes.len() as u64)?;
        if bytes.len() as u64 > FILE_BYTES {
            return Ok(What::Unread(Unread::TooLarge));
        }
        let mut what = recognise::by_content(path, bytes);
        match &mut what {
            What::Record(bytes) => self.allowances.charge_kept(bytes.len())?,
            What::Candidate(Candidate { text, .. }) | What::Module(text) => {
                *text = self.keep(text)?
            }
            _ => {}
        }
        Ok(what)
    }

    /// The one copy of this text that stays in memory.
    fn keep(&mut self, text: &Arc<str>) -> io::Result<Arc<str>> {
        if let Some(known) = self.texts.get(text) {
            return Ok(known.clone());
        }
        self.allowances.charge_kept(text.len())?;
        self.texts.insert(text.clone());
        Ok(text.clone())
    }

    fn note(&mut self, path: Vec<String>, what: What) {
        self.found.push(Found { path, what });
    }
}

/// The scanner, while it is inside the archive at `top`.
struct InArchive<'a> {
    scanner: &'a mut Scanner,
    top: &'a [String],
}

impl Visitor for InArchive<'_> {
    fn expect_entry(&mut self, unpacked_anyway: u64) -> io::Result<()> {
        self.scanner.allowances.charge_entry(unpacked_anyway)
    }

    fn visit(&mut self, name: &str, entry: Entry) {
        let mut path = self.top.to_vec();
        for part in name
            .split(['/', '\\'])
            .filter(|part| !matches!(*part, "" | "."))
            .take(PATH_PARTS)
        {
            if part == ".." {
                // It is noted in the folder that it climbs from.
                path.push(part_name(name));
                self.scanner.note(path, What::Unread(Unread::ClimbsOut));
                return;
            }
            path.push(part_name(part));
        }
        if path.len() > self.top.len() {
            self.scanner.entry(path, entry);
        }
    }
}
