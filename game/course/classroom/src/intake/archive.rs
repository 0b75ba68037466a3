//! Lists the entries of an archive. None is ever written under its own name, so none can escape.

use std::fs::File;
use std::io::{self, BufReader, Read};

use flate2::read::MultiGzDecoder;
use text::tr;

const LONG_NAME_BYTES: u64 = 16 << 10;
/// The most parts of a path that are kept. Any more are dropped.
const PATH_PARTS: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Zip,
    Tar,
    TarGz,
}

/// What a folder or an archive says of one of its entries.
pub(super) enum Entry<'a> {
    Folder,
    File {
        claimed_size: u64,
        reader: &'a mut dyn Read,
    },
    Link,
    Unreadable(io::Error),
}

/// Is shown each entry of an archive.
pub(super) trait Visitor {
    /// Is called before each entry, with the bytes that must be unpacked to get past it. An error
    /// ends the walk.
    fn expect_entry(&mut self, unpacked_anyway: u64) -> io::Result<()>;
    /// Is called with each entry. `name` is as the archive has it, and may be anything.
    fn visit(&mut self, name: &str, entry: Entry);
}

impl Format {
    pub fn of(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        if name.ends_with(".zip") {
            Some(Self::Zip)
        } else if name.ends_with(".tar") {
            Some(Self::Tar)
        } else if name.ends_with(".tar.gz") || name.ends_with(".tgz") {
            Some(Self::TarGz)
        } else {
            None
        }
    }

    pub fn walk(self, file: &File, visitor: &mut dyn Visitor) -> io::Result<()> {
        let file = BufReader::new(file);
        match self {
            Self::Zip => walk_zip(file, visitor),
            Self::Tar => walk_tar(file, visitor),
            Self::TarGz => walk_tar(MultiGzDecoder::new(file), visitor),
        }
    }
}

/// The parts of an entry's name, whichever system wrote it.
pub(super) fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."))
        .take(PATH_PARTS)
}

fn walk_zip(file: BufReader<&File>, visitor: &mut dyn Visitor) -> io::Result<()> {
    let mut zip = zip::ZipArchive::new(file).map_err(damaged)?;
    for index in 0..zip.len() {
        visitor.expect_entry(0)?;
        let name = zip
            .by_index_raw(index)
            .map_err(damaged)?
            .name()
            .map_err(damaged)?
            .into_owned();
        match zip.by_index(index) {
            Ok(_) if name.ends_with(['/', '\\']) => visitor.visit(&name, Entry::Folder),
            Ok(entry) if entry.is_symlink() => visitor.visit(&name, Entry::Link),
            Ok(mut entry) => visitor.visit(
                &name,
                Entry::File {
                    claimed_size: entry.size(),
                    reader: &mut entry,
                },
            ),
            Err(error) => visitor.visit(&name, Entry::Unreadable(io::Error::other(error))),
        }
    }
    Ok(())
}

fn walk_tar(reader: impl Read, visitor: &mut dyn Visitor) -> io::Result<()> {
    // A name too long for its header comes in an entry of its own, just before.
    let mut long_name = None;
    // Read the entries raw, since the library would otherwise load a long name of any size into
    // memory.
    for entry in tar::Archive::new(reader).entries()?.raw(true) {
        let mut entry = entry.map_err(damaged)?;
        visitor.expect_entry(entry.size())?;
        let kind = entry.header().entry_type();
        if kind.is_gnu_longname() || kind.is_pax_local_extensions() {
            long_name = read_long_name(entry, kind)?;
            continue;
        }
        let name = long_name
            .take()
            .unwrap_or_else(|| text::decode(&entry.header().path_bytes()));
        if kind.is_file() {
            visitor.visit(
                &name,
                Entry::File {
                    claimed_size: entry.size(),
                    reader: &mut entry,
                },
            );
        } else if kind.is_dir() {
            visitor.visit(&name, Entry::Folder);
        } else if kind.is_symlink() || kind.is_hard_link() {
            visitor.visit(&name, Entry::Link);
        }
    }
    Ok(())
}

fn read_long_name(entry: impl Read, kind: tar::EntryType) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    entry.take(LONG_NAME_BYTES).read_to_end(&mut bytes)?;
    let name = if kind.is_gnu_longname() {
        bytes.split(|&byte| byte == 0).next()
    } else {
        let mut fields = tar::PaxExtensions::new(&bytes).flatten();
        fields
            .find(|field| field.key_bytes() == b"path")
            .map(|field| field.value_bytes())
    };
    Ok(name.map(text::decode))
}

fn damaged(error: impl std::fmt::Display) -> io::Error {
    io::Error::other(tr!(
        "the archive is damaged or cut short ({error}). Ask for it again.",
        "l'archive est abîmée ou incomplète ({error}). Redemandez-la."
    ))
}
