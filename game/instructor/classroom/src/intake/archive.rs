//! The kinds of archives that are read, and how the entries of a tar are listed.

use std::fs::File;
use std::io::{self, BufReader, Read};

use flate2::read::MultiGzDecoder;
use group::archive::{Entry, Visitor, damaged, walk_zip};

const LONG_NAME_BYTES: u64 = 16 << 10;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Zip,
    Tar,
    TarGz,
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
