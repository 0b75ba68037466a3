//! Fingerprints that stay the same from one release to the next, since files keep them.

use checks::Source;
use sha2::{Digest as _, Sha256};

/// The plain SHA-256 of a file, as other tools would give it.
pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Digest(Sha256::new_with_prefix(bytes)).hex()
}

#[derive(Default)]
pub struct Digest(Sha256);

impl Digest {
    pub fn of(part: impl AsRef<[u8]>) -> Self {
        Self::default().and(part)
    }

    /// Adds a part. Its length goes with it, so that where one part ends counts too.
    pub fn and(mut self, part: impl AsRef<[u8]>) -> Self {
        self.0.update((part.as_ref().len() as u64).to_le_bytes());
        self.0.update(part);
        self
    }

    pub fn and_source(self, source: &Source) -> Self {
        let with_root = self.and(source.root());
        source.modules().fold(with_root, |digest, (path, bytes)| {
            digest.and(path).and(bytes)
        })
    }

    pub fn hex(self) -> String {
        self.0
            .finalize()
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }

    /// The start of it, short enough to type.
    pub fn short(self) -> String {
        self.hex()[..12].to_owned()
    }
}
