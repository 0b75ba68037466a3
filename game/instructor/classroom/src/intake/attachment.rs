//! PDFs, photos and documents, which are copied for a person to read.

use std::io::{self, Read, Write};
use std::path::Path;

use sha2::{Digest, Sha256};
use tempfile::{NamedTempFile, TempPath};
use text::tr;

use super::copy::{self, cannot_write_in};

const MOST_BYTES: u64 = 20 << 20;
/// How many of a file's first bytes tell its kind.
pub(super) const SIGNATURE_BYTES: u64 = 12;

/// The extension for a file that starts so, if it is a PDF or a photo. Its name is not trusted,
/// since a browser will open the copy.
pub(super) fn extension(start: &[u8]) -> Option<&'static str> {
    let signatures: [(&[u8], _); 5] = [
        (b"%PDF-", "pdf"),
        (b"\x89PNG\r\n\x1a\n", "png"),
        (b"\xff\xd8\xff", "jpg"),
        (b"GIF87a", "gif"),
        (b"GIF89a", "gif"),
    ];
    if start.starts_with(b"RIFF") && start.get(8..12) == Some(b"WEBP") {
        return Some("webp");
    }
    let (_, extension) = signatures
        .iter()
        .find(|(bytes, _)| start.starts_with(bytes))?;
    Some(extension)
}

pub(super) fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > MOST_BYTES {
        let limit = MOST_BYTES >> 20;
        return Err(io::Error::other(tr!(
            "it is larger than the limit of {limit} MB for a PDF or a photo",
            "il dépasse la limite de {limit} Mo pour un PDF ou une photo"
        )));
    }
    Ok(())
}

/// A copy in the attachments' folder, which is removed unless it is kept.
pub(super) struct Staged {
    copy: TempPath,
    name: String,
}

impl Staged {
    pub fn copy(reader: impl Read, extension: &str, folder: &Path) -> io::Result<Self> {
        let mut copy = Hashing {
            file: NamedTempFile::new_in(folder).map_err(cannot_write_in(folder))?,
            hash: Sha256::new(),
        };
        copy::copy(reader, &mut copy, folder)?;
        let digest = copy.hash.finalize();
        let hex: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(Self {
            copy: copy.file.into_temp_path(),
            name: format!("{hex}.{extension}"),
        })
    }

    /// Gives the copy its final name, and returns that.
    pub fn keep(self) -> io::Result<String> {
        let place = self.copy.with_file_name(&self.name);
        self.copy
            .persist(&place)
            .map_err(|failure| cli::about(&place)(failure.error))?;
        Ok(self.name)
    }
}

struct Hashing {
    file: NamedTempFile,
    hash: Sha256,
}

impl Write for Hashing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        self.hash.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
