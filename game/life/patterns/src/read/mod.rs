//! Knows a format by its content, never by the file's name.

mod life_1_0;
mod macrocell;
mod pictures;
mod rle;

use std::io::{self, Read};

use flate2::read::MultiGzDecoder;
use text::shortened;

use crate::error::error;
use crate::{Error, Pattern};

/// Both as it is stored and once unzipped.
const FILE_BYTES: u64 = 256 << 20;

pub struct Loaded {
    pub pattern: Pattern,
    /// Of what was read, but may not be what was meant.
    pub warnings: Vec<String>,
}

pub fn read(source: impl Read) -> Result<Loaded, Error> {
    let mut bytes = read_all(source, |error| Error::new(error.to_string()))?;
    if bytes.starts_with(&[0x1f, 0x8b]) {
        let cut_off = |_| {
            error!(
                "the gzip data is damaged or ends early. Download the file again.",
                "les données gzip sont abîmées ou incomplètes. Téléchargez de nouveau le fichier."
            )
        };
        bytes = read_all(MultiGzDecoder::new(&bytes[..]), cut_off)?;
    }
    let text = text::decode(&bytes);
    drop(bytes);
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    let Some((_, first)) = lines(text).find(|(_, line)| !line.is_empty()) else {
        return Err(error!(
            "the file is empty. Save a pattern in it first.",
            "le fichier est vide. Enregistrez-y d'abord un motif."
        ));
    };
    let mut warnings = Vec::new();
    let first = first.get(..12).unwrap_or(first).to_lowercase();
    let pattern = if first.starts_with("[m2]") {
        macrocell::read(text)
    } else if first.starts_with("#life 1.05") {
        life_1_0::read_blocks(text)
    } else if first.starts_with("#life 1.06") {
        life_1_0::read_pairs(text)
    } else if pictures::is_step_line(&first) {
        pictures::read_frame(text, &mut warnings)
    } else if rle::is_rle(text) {
        rle::read(text, &mut warnings)
    } else {
        pictures::read(text, &mut warnings)
    };
    Ok(Loaded { pattern: pattern?, warnings })
}

fn read_all(source: impl Read, failure: impl Fn(io::Error) -> Error) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    source.take(FILE_BYTES + 1).read_to_end(&mut bytes).map_err(failure)?;
    if bytes.len() as u64 > FILE_BYTES {
        let limit = FILE_BYTES >> 20;
        return Err(error!(
            "the file is larger than the limit of {limit} MB. Use a macrocell (.mc) file.",
            "le fichier dépasse la limite de {limit} Mo. Utilisez un fichier macrocell (.mc)."
        ));
    }
    Ok(bytes)
}

/// Trimmed, each with its number from 1.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim))
}

/// A coordinate, small enough that sums of them stay in range.
fn coordinate(text: &str) -> Option<i128> {
    text.trim().replace('−', "-").parse::<i128>().ok().filter(|number| number.unsigned_abs() >> 90 == 0)
}

/// Two numbers, apart by spaces or a comma.
fn pair(text: &str) -> Option<(i128, i128)> {
    let mut numbers =
        text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|number| !number.is_empty());
    Some((coordinate(numbers.next()?)?, coordinate(numbers.next()?)?)).filter(|_| numbers.next().is_none())
}

fn unexpected(line: &str, expected: text::Text) -> Error {
    error!("expected {expected}, but found \"{}\".", "il faut {expected}, mais on trouve « {} ».", shortened(line, 40))
}
