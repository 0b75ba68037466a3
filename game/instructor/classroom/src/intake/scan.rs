//! Walks folders and archives alike, and keeps the few files that matter.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use group::archive::{self, Entry, Visitor};
use walkdir::WalkDir;

use super::allowance::{Allowances, Limits};
use super::archive::Format;
use super::contents::Contents;
use super::copy::is_machine_fault;
use super::fork::Fork;
use super::found::{Found, SkippedWork, Unread, What, name_of, part_name};
use super::ignore::{Spared, ignored_part, is_litter};
use super::paths::is_archive;
use super::skipped::is_worth_a_look;

/// Its paths start with the name of the top, so that `neighbours/` reads the same whether it is
/// the top or under it.
struct Scanner<'a> {
    found: Vec<Found>,
    contents: Contents<'a>,
    spared: &'a Spared,
    /// The index in `found` of each path that is ignored.
    ignored: HashMap<Vec<String>, usize>,
    machine_fault: Option<io::Error>,
}

/// Lists what is found at `top`, which is a folder, an archive or a lone file.
pub(super) fn scan(
    top: &Path,
    spared: &Spared,
    attachments: Option<&Path>,
    limits: Limits,
) -> io::Result<Vec<Found>> {
    let mut scanner = Scanner {
        found: Vec::new(),
        contents: Contents {
            allowances: Allowances::new(limits),
            attachments,
            ..Contents::default()
        },
        spared,
        ignored: HashMap::new(),
        machine_fault: None,
    };
    let is_folder = top.metadata().map_err(cli::about(top))?.is_dir();
    let name = name_of(top);
    if is_folder {
        scanner.folder(top)?;
    } else if let Some(format) = Format::of(&name) {
        File::open(top)
            .and_then(|file| scanner.archive(&[name], format, file))
            .map_err(cli::about(top))?;
    } else {
        scanner.file_on_disk(vec![String::new(), name], top);
    }
    scanner.machine_fault.map_or(Ok(scanner.found), Err)
}

impl Scanner<'_> {
    fn folder(&mut self, top: &Path) -> io::Result<()> {
        let top_name = name_of(top);
        let from_top = |place: &Path| {
            let parts = place.strip_prefix(top).unwrap_or(place).iter();
            let mut path = vec![top_name.clone()];
            path.extend(parts.map(|part| part_name(&text::decode(part.as_encoded_bytes()))));
            path
        };
        let mut walk = WalkDir::new(top)
            .sort_by_file_name()
            .min_depth(1)
            .into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = from_top(error.path().unwrap_or(top));
                    if path.len() == 1 {
                        return Err(cli::about(top)(error.into()));
                    }
                    self.entry(&path, Entry::Unreadable(error.into()));
                    continue;
                }
            };
            let path = from_top(entry.path());
            let kind = entry.file_type();
            if kind.is_dir() && is_litter(&path[path.len() - 1]) {
                walk.skip_current_dir();
            } else if kind.is_dir() {
                self.entry(&path, Entry::Folder);
            } else if kind.is_file() {
                self.file_on_disk(path, entry.path());
            } else {
                self.entry(&path, Entry::Link);
            }
        }
        Ok(())
    }

    fn file_on_disk(&mut self, path: Vec<String>, place: &Path) {
        if self.passes_over(&path) {
            return self.look_for_work(&path, |contents| {
                let mut file = File::open(place)?;
                contents.read(&path, file.metadata()?.len(), &mut file)
            });
        }
        if let Err(error) = self.read_file_on_disk(&path, place) {
            let what = self.failed(error);
            self.note(&path, what);
        }
    }

    fn read_file_on_disk(&mut self, path: &[String], place: &Path) -> io::Result<()> {
        let mut file = File::open(place)?;
        let what = match archive_format(path) {
            Some(format) => self.archive(path, format, file).map(|()| What::Folder)?,
            None => self
                .contents
                .read(path, file.metadata()?.len(), &mut file)?,
        };
        self.note(path, what);
        Ok(())
    }

    fn archive(&mut self, path: &[String], format: Format, file: File) -> io::Result<()> {
        self.contents
            .allowances
            .open_archive(file.metadata()?.len())?;
        let result = self.walk_archive(path, format, &file);
        self.contents.allowances.close_archive();
        result
    }

    fn walk_archive(&mut self, path: &[String], format: Format, mut file: &File) -> io::Result<()> {
        if self.contents.allowances.is_above_the_class() {
            let mut listing = Allowances::new(self.contents.allowances.limits);
            listing.open_archive(file.metadata()?.len())?;
            let mut fork = Fork::new(&mut listing);
            // The walk below meets the same error, and keeps what comes before it.
            let _ = format.walk(file, &mut fork);
            if let Some(depth) = fork.depth() {
                self.contents.allowances.share_out(path.len() + depth);
            }
            file.rewind()?;
        }
        let mut visitor = InArchive {
            scanner: self,
            top: path,
        };
        format.walk(file, &mut visitor)
    }

    fn entry(&mut self, path: &[String], entry: Entry) {
        if self.passes_over(path) {
            if let Entry::File {
                claimed_size,
                reader,
            } = entry
            {
                self.look_for_work(path, |contents| contents.read(path, claimed_size, reader));
            }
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
                .file(path, claimed_size, reader)
                .unwrap_or_else(|error| self.failed(error)),
        };
        self.note(path, what);
    }

    fn file(
        &mut self,
        path: &[String],
        claimed_size: u64,
        reader: &mut dyn Read,
    ) -> io::Result<What> {
        let Some(format) = archive_format(path) else {
            return self.contents.read(path, claimed_size, reader);
        };
        let copy = self.contents.unpack(claimed_size, reader)?;
        self.archive(path, format, copy)?;
        Ok(What::Folder)
    }

    /// Whether `path` is ignored. What it lies in is then noted, once.
    fn passes_over(&mut self, path: &[String]) -> bool {
        let Some(ignored) = ignored_part(path, self.spared) else {
            return false;
        };
        if !is_litter(&ignored[ignored.len() - 1]) && !self.ignored.contains_key(ignored) {
            self.ignored.insert(ignored.to_vec(), self.found.len());
            self.note(ignored, What::Ignored(Vec::new()));
        }
        true
    }

    /// Notes any work in a file that is passed over, with what it lies in.
    fn look_for_work(
        &mut self,
        path: &[String],
        read: impl FnOnce(&mut Contents) -> io::Result<What>,
    ) {
        let ignored = ignored_part(path, self.spared);
        let Some(ignored) = ignored.filter(|ignored| is_worth_a_look(path, ignored)) else {
            return;
        };
        let mut candidates = None;
        if !is_archive(path) {
            match read(&mut self.contents).unwrap_or_else(|error| self.failed(error)) {
                What::Answers {
                    candidates: all, ..
                } => candidates = Some(all),
                _ => return,
            }
        }
        if let What::Ignored(works) = &mut self.found[self.ignored[ignored]].what {
            let path = path[ignored.len()..].to_vec();
            works.push(SkippedWork { path, candidates });
        }
    }

    fn failed(&mut self, error: io::Error) -> What {
        let what = What::failed(&error);
        if is_machine_fault(&error) {
            self.machine_fault = Some(error);
        }
        what
    }

    fn note(&mut self, path: &[String], what: What) {
        let path = path[1..].to_vec();
        self.found.push(Found { path, what });
    }
}

fn archive_format(path: &[String]) -> Option<Format> {
    Format::of(path.last()?)
}

/// The scanner, while it is inside the archive at `top`.
struct InArchive<'a, 'b> {
    scanner: &'a mut Scanner<'b>,
    top: &'a [String],
}

impl Visitor for InArchive<'_, '_> {
    fn expect_entry(&mut self, unpacked_anyway: u64) -> io::Result<()> {
        self.scanner
            .contents
            .allowances
            .charge_entry(unpacked_anyway)
    }

    fn visit(&mut self, name: &str, entry: Entry) {
        let mut path = self.top.to_vec();
        for part in archive::parts(name) {
            if part == ".." {
                // It is noted in the folder that it climbs from.
                path.push(part_name(name));
                self.scanner.note(&path, What::Unread(Unread::ClimbsOut));
                return;
            }
            path.push(part_name(part));
        }
        if path.len() > self.top.len() {
            self.scanner.contents.allowances.turn_to(&path);
            self.scanner.entry(&path, entry);
        }
    }
}
