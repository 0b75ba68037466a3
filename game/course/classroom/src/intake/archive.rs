//! Lists the entries of an archive. None is ever written under its own name, so none can escape.

use std::fs::File;
use std::io::{self, BufReader, Read};

use flate2::read::MultiGzDecoder;
use text::tr;

use super::recognise::is_ignored;
use super::scan::{Entry, Scanner, What, part_name};

/// The upper half of code page 850, in which western Windows writes names. It agrees with the
/// format's own 437 on every accented letter that 437 has.
const CP850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

#[derive(Clone, Copy)]
pub(super) enum Format {
    Zip,
    Tar,
    TarGz,
}

impl Format {
    pub fn of(name: &str) -> Option<Self> {
        let endings = [(".zip", Self::Zip), (".tar", Self::Tar), (".tar.gz", Self::TarGz), (".tgz", Self::TarGz)];
        endings.into_iter().find(|(ending, _)| name.to_lowercase().ends_with(ending)).map(|(_, format)| format)
    }
}

pub(super) fn walk(scanner: &mut Scanner, top: &[String], format: Format, file: File) -> io::Result<()> {
    match format {
        Format::Zip => walk_zip(scanner, top, file),
        Format::Tar => walk_tar(scanner, top, BufReader::new(file)),
        Format::TarGz => walk_tar(scanner, top, MultiGzDecoder::new(BufReader::new(file))),
    }
}

fn walk_zip(scanner: &mut Scanner, top: &[String], file: File) -> io::Result<()> {
    let mut zip = zip::ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    for index in 0..zip.len() {
        scanner.charge_entry(0)?;
        let name = zip.by_index_raw(index).map_err(damaged)?.name_raw().to_vec();
        let from_windows = |&byte: &u8| {
            CP850.chars().nth(usize::from(byte.wrapping_sub(0x80))).filter(|_| byte >= 0x80).unwrap_or(char::from(byte))
        };
        let name = String::from_utf8(name).unwrap_or_else(|error| error.as_bytes().iter().map(from_windows).collect());
        let Some(path) = path_of(scanner, top, &name) else { continue };
        match zip.by_index(index) {
            Ok(_) if name.ends_with(['/', '\\']) => scanner.entry(path, Entry::Folder),
            Ok(entry) if entry.is_symlink() => scanner.entry(path, Entry::Link),
            Ok(mut entry) => scanner.entry(path, Entry::File(entry.size(), &mut entry)),
            Err(error) => scanner.note(path, What::Unread(error.to_string())),
        }
    }
    Ok(())
}

fn walk_tar(scanner: &mut Scanner, top: &[String], reader: impl Read) -> io::Result<()> {
    // Raw, since the library would read a long name of any size into memory.
    let mut long_name = None;
    for entry in tar::Archive::new(reader).entries()?.raw(true) {
        let mut entry = entry.map_err(damaged)?;
        scanner.charge_entry(entry.size())?;
        let kind = entry.header().entry_type();
        if kind.is_gnu_longname() || kind.is_pax_local_extensions() {
            let mut bytes = Vec::new();
            entry.take(16 << 10).read_to_end(&mut bytes)?;
            let in_pax = || {
                tar::PaxExtensions::new(&bytes)
                    .flatten()
                    .find(|field| field.key_bytes() == b"path")
                    .map(|field| field.value_bytes())
            };
            long_name =
                if kind.is_gnu_longname() { bytes.split(|&byte| byte == 0).next() } else { in_pax() }.map(text::decode);
            continue;
        }
        let name = long_name.take().unwrap_or_else(|| text::decode(&entry.header().path_bytes()));
        let Some(path) = path_of(scanner, top, &name) else { continue };
        if kind.is_file() {
            scanner.entry(path, Entry::File(entry.size(), &mut entry));
        } else if kind.is_dir() {
            scanner.entry(path, Entry::Folder);
        } else if kind.is_symlink() || kind.is_hard_link() {
            scanner.entry(path, Entry::Link);
        }
    }
    Ok(())
}

/// `None` for an entry to pass over. One that climbs with `..` is noted where it starts.
fn path_of(scanner: &mut Scanner, top: &[String], name: &str) -> Option<Vec<String>> {
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).take(64).collect();
    let climb = parts.iter().position(|part| *part == "..");
    let path: Vec<String> =
        top.iter().cloned().chain(parts[..climb.unwrap_or(parts.len())].iter().map(|part| part_name(part))).collect();
    if climb.is_some() {
        let path = [path, vec![part_name(name)]].concat();
        scanner.note(path, What::Unread(tr!("its path climbs out of the archive", "son chemin sort de l'archive")));
        return None;
    }
    (!parts.is_empty() && !is_ignored(&path)).then_some(path)
}

fn damaged(error: impl std::fmt::Display) -> io::Error {
    io::Error::other(tr!(
        "the archive is damaged or cut short ({error}). Ask for it again.",
        "l'archive est abîmée ou incomplète ({error}). Redemandez-la."
    ))
}
