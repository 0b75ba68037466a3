//! Lists the entries of a zip. None is ever written under its own name, so none can escape.

use std::fs::File;
use std::io::{self, BufReader, Read};

use text::tr;

/// The most parts of a path that are kept. Any more are dropped.
const PATH_PARTS: usize = 64;

/// What a folder or an archive says of one of its entries.
pub enum Entry<'a> {
    Folder,
    File {
        claimed_size: u64,
        reader: &'a mut dyn Read,
    },
    Link,
    Unreadable(io::Error),
}

/// Is shown each entry of an archive.
pub trait Visitor {
    /// Is called before each entry, with the bytes that must be unpacked to get past it. An error
    /// ends the walk.
    fn expect_entry(&mut self, unpacked_anyway: u64) -> io::Result<()>;
    /// Is called with each entry. `name` is as the archive has it, and may be anything.
    fn visit(&mut self, name: &str, entry: Entry);
}

/// The parts of an entry's name, whichever system wrote it.
pub fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."))
        .take(PATH_PARTS)
}

pub fn walk_zip(file: BufReader<&File>, visitor: &mut dyn Visitor) -> io::Result<()> {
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

pub fn damaged(error: impl std::fmt::Display) -> io::Error {
    io::Error::other(tr!(
        "the archive is damaged or cut short ({error}). Ask for it again.",
        "l'archive est abîmée ou incomplète ({error}). Redemandez-la."
    ))
}
