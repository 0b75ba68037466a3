//! Knows a format by its content, never by the file's name.

mod drawn;
mod frame;
mod label;
mod letters;
mod life_1_0;
mod lines;
mod macrocell;
mod pen;
mod picture;
mod rle;
mod sheet;
mod spacing;

use std::io::{self, Read};

use flate2::read::MultiGzDecoder;
use text::tr;

pub use self::label::Label;
use crate::error::Cause;
use crate::{Error, Pattern};

/// Both as it is stored and once unzipped.
const MOST_MEGABYTES: u64 = 256;
const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];
/// What old systems leave at the end of a file.
const PADDING: [char; 2] = ['\u{1a}', '\0'];
/// The bytes of its first line that tell a file's format.
const SIGNATURE_BYTES: usize = 12;

#[derive(Default)]
pub struct Loaded {
    pub pattern: Pattern,
    pub label: Label,
    /// Of what was read, but may not be what was meant.
    pub warnings: Vec<String>,
}

pub fn read(source: impl Read) -> Result<Loaded, Error> {
    let bytes = unzipped(source)?;
    let text = text::decode_in_place(&bytes);
    let text = text.trim_end_matches(PADDING);
    let mut warnings = Vec::new();
    match read_text(text, &mut warnings) {
        Ok(pattern) => Ok(Loaded {
            pattern,
            label: Label::of(text),
            warnings,
        }),
        // Asked only now, since a stray byte in a comment does no harm.
        Err(error) => match text::why_not_text(text) {
            Some(advice) => Err(Cause::NotText(advice).into()),
            None => Err(error),
        },
    }
}

fn read_text(text: &str, warnings: &mut Vec<String>) -> Result<Pattern, Error> {
    let Some((_, first)) = lines::filled(text).next() else {
        return Err(Cause::EmptyFile.into());
    };
    let signature = first.get(..SIGNATURE_BYTES).unwrap_or(first).to_lowercase();
    if signature.starts_with("[m2]") {
        macrocell::read(text, warnings)
    } else if let Some(format) = foreign_format(text, &signature) {
        Err(Cause::UnsupportedFormat(format).into())
    } else if frame::is_step_line(&signature) {
        frame::read(text, warnings)
    } else if rle::is_rle(text) {
        rle::read(text, warnings)
    } else if let Some(version) = life_1_0::version(text) {
        life_1_0::read(text, version)
    } else {
        read_drawing(text, warnings)
    }
}

/// The name of a format that Golly reads, and this does not.
fn foreign_format(text: &str, signature: &str) -> Option<&'static str> {
    if signature.starts_with("#mcell") {
        return Some("MCell");
    }
    // It starts as a `.cells` file does, but has counts, as in `12.3O`, and commands, as in `5k@`.
    let is_of_dblife = |line: &str| {
        line.contains(|c: char| c.is_ascii_digit())
            && line.contains(['O', '@'])
            && line.chars().all(|c| "0123456789.Ohjkl@!".contains(c))
    };
    let mut rows = drawn::rows(text).map(|(_, line)| line.trim());
    (signature.starts_with('!') && rows.any(is_of_dblife)).then_some("dblife")
}

fn read_drawing(text: &str, warnings: &mut Vec<String>) -> Result<Pattern, Error> {
    drawn::check_comments(text, warnings)?;
    if life_1_0::may_be_pairs(text) {
        warnings.push(tr!(
            "This was read as a grid, two cells wide. If each line is a cell's x and y, start the \
             file with `#Life 1.06`.",
            "Ceci a été lu comme une grille de deux colonnes. Si chaque ligne donne le x et le y \
             d'une cellule, commencez le fichier par `#Life 1.06`."
        ));
    }
    match sheet::delimiter(text) {
        Some(delimiter) => sheet::read(text, delimiter),
        None => picture::read(text, warnings),
    }
}

fn unzipped(source: impl Read) -> Result<Vec<u8>, Error> {
    let bytes = read_all(source, |error| Cause::Unreadable(error.to_string()))?;
    if bytes.starts_with(&GZIP_MARK) {
        return read_all(MultiGzDecoder::new(&bytes[..]), |_| Cause::DamagedGzip);
    }
    Ok(bytes)
}

fn read_all(source: impl Read, cause: impl Fn(io::Error) -> Cause) -> Result<Vec<u8>, Error> {
    let most_bytes = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    source
        .take(most_bytes + 1)
        .read_to_end(&mut bytes)
        .map_err(cause)?;
    if bytes.len() as u64 > most_bytes {
        let megabytes = MOST_MEGABYTES;
        return Err(Cause::FileTooLarge { megabytes }.into());
    }
    Ok(bytes)
}
