//! How much the archives that are open may still unpack to.

use std::io;

use text::tr;

/// The most archives that may be open inside one another.
const MOST_NESTED_ARCHIVES: usize = 5;
/// An archive may unpack to so many times its size, and always to `LEAST_BYTES`. What lies under
/// `target/` in a zip is not unpacked, and does not count.
const EXPANSION: u64 = 20;
const LEAST_BYTES: u64 = 256 << 20;
/// What the outermost archive may always unpack to. It may be the whole class's, so it gets far
/// more than one student's archive can use up.
const OUTERMOST_LEAST_BYTES: u64 = 4 << 30;
/// What any entry counts for, which bounds their number.
const ENTRY_BYTES: u64 = 2 << 10;
/// What a byte that stays in memory counts for.
const KEPT_FACTOR: u64 = 64;

/// The bytes left to each archive that is open, outermost first.
#[derive(Default)]
pub(super) struct Allowances(Vec<u64>);

impl Allowances {
    /// Starts the allowance of an archive whose file has `size` bytes.
    pub fn open_archive(&mut self, size: u64) -> io::Result<()> {
        if self.0.len() == MOST_NESTED_ARCHIVES {
            return Err(io::Error::other(tr!(
                "archives are nested past the limit of {MOST_NESTED_ARCHIVES} levels",
                "les archives sont imbriquées au-delà de la limite de {MOST_NESTED_ARCHIVES} niveaux"
            )));
        }
        let least = if self.0.is_empty() {
            OUTERMOST_LEAST_BYTES
        } else {
            LEAST_BYTES
        };
        self.0.push(least.max(size.saturating_mul(EXPANSION)));
        Ok(())
    }

    pub fn close_archive(&mut self) {
        self.0.pop();
    }

    /// Charges for one entry. `unpacked_anyway` is the bytes that must be unpacked to reach the
    /// next one.
    pub fn charge_entry(&mut self, unpacked_anyway: u64) -> io::Result<()> {
        self.charge(unpacked_anyway.saturating_add(ENTRY_BYTES))
    }

    pub fn charge_kept(&mut self, bytes: usize) -> io::Result<()> {
        self.charge(KEPT_FACTOR * bytes as u64)
    }

    pub fn charge(&mut self, bytes: u64) -> io::Result<()> {
        if self.0.iter().any(|&left| left < bytes) {
            return Err(io::Error::other(tr!(
                "the archive unpacks to more than its limit, {EXPANSION} times its size",
                "l'archive dépasse sa limite une fois décompressée, soit {EXPANSION} fois sa taille"
            )));
        }
        for left in &mut self.0 {
            *left -= bytes;
        }
        Ok(())
    }
}
