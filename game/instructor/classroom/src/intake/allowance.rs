//! How much the archives that are open may still unpack to.

use std::collections::HashMap;
use std::io;

use text::tr;

use super::platform::Label;

#[derive(Clone, Copy)]
pub struct Limits {
    /// The most archives that may be open inside one another.
    pub nested_archives: usize,
    /// An archive may unpack to so many times its size, and always to `least_bytes`. What lies under
    /// `target/` in a zip is not unpacked, and does not count.
    pub expansion: u64,
    pub least_bytes: u64,
    /// What the outermost archive may always unpack to. It may be the whole class's, so it gets far
    /// more than one student's archive can use up.
    pub outermost_least_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            nested_archives: 5,
            expansion: 20,
            least_bytes: 256 << 20,
            outermost_least_bytes: 4 << 30,
        }
    }
}

/// What any entry counts for, which bounds their number.
const ENTRY_BYTES: u64 = 2 << 10;
/// What a byte that stays in memory counts for.
const KEPT_FACTOR: u64 = 64;
/// One student may use one part in so many of the class's allowance.
const SHARES: u64 = 8;

#[derive(Default)]
pub(super) struct Allowances {
    pub limits: Limits,
    /// The archives that are open, outermost first.
    open: Vec<Allowance>,
}

struct Allowance {
    left: u64,
    /// Set for the one archive that may be the class's.
    shares: Option<Shares>,
}

/// What is left to each of the files and folders at the top of a class.
struct Shares {
    /// The index, in a path, of the part that says whose it is.
    depth: usize,
    each: u64,
    left: HashMap<String, u64>,
    /// Whose entry is being read.
    owner: Option<String>,
}

impl Allowances {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            open: Vec::new(),
        }
    }

    /// Whether every open archive only wraps the next one, which may then be the class's.
    pub fn is_above_the_class(&self) -> bool {
        self.open.iter().all(|archive| archive.shares.is_none())
    }

    /// Starts the allowance of an archive whose file has `size` bytes.
    pub fn open_archive(&mut self, size: u64) -> io::Result<()> {
        let most = self.limits.nested_archives;
        if self.open.len() == most {
            return Err(io::Error::other(tr!(
                "archives are nested past the limit of {most} levels",
                "les archives sont imbriquées au-delà de la limite de {most} niveaux"
            )));
        }
        let least = if self.is_above_the_class() {
            self.limits.outermost_least_bytes
        } else {
            self.limits.least_bytes
        };
        self.open.push(Allowance {
            left: least.max(size.saturating_mul(self.limits.expansion)),
            shares: None,
        });
        Ok(())
    }

    /// Shares out the innermost archive's allowance, by the part of a path at `depth`.
    pub fn share_out(&mut self, depth: usize) {
        if let Some(archive) = self.open.last_mut() {
            archive.shares = Some(Shares {
                depth,
                each: archive.left / SHARES,
                left: HashMap::new(),
                owner: None,
            });
        }
    }

    /// Charges what follows to the owner of `path`, an entry of the innermost archive. An empty
    /// path is nobody's.
    pub fn turn_to(&mut self, path: &[String]) {
        if let Some(shares) = self.open.last_mut().and_then(|last| last.shares.as_mut()) {
            shares.owner = path.get(shares.depth).map(|part| sender_key(part));
        }
    }

    pub fn close_archive(&mut self) {
        self.open.pop();
    }

    /// Charges for one entry. `unpacked_anyway` is the bytes that must be unpacked to reach the
    /// next one.
    pub fn charge_entry(&mut self, unpacked_anyway: u64) -> io::Result<()> {
        // An error here ends the walk, so it must not come from the last owner's share.
        self.turn_to(&[]);
        self.charge(unpacked_anyway.saturating_add(ENTRY_BYTES))
    }

    pub fn charge_kept(&mut self, bytes: usize) -> io::Result<()> {
        self.charge(KEPT_FACTOR * bytes as u64)
    }

    pub fn charge(&mut self, bytes: u64) -> io::Result<()> {
        self.afford(bytes)?;
        for left in self.accounts() {
            *left -= bytes;
        }
        Ok(())
    }

    /// Gives back a part of what was just charged.
    pub fn refund(&mut self, bytes: u64) {
        for left in self.accounts() {
            *left += bytes;
        }
    }

    /// Fails if so many bytes could not be charged.
    pub fn afford(&mut self, bytes: u64) -> io::Result<()> {
        if self.accounts().iter().any(|left| **left < bytes) {
            let expansion = self.limits.expansion;
            return Err(io::Error::other(tr!(
                "the archive unpacks to more than its limit, {expansion} times its size",
                "l'archive dépasse sa limite une fois décompressée, soit {expansion} fois sa taille"
            )));
        }
        Ok(())
    }

    fn accounts(&mut self) -> Vec<&mut u64> {
        let mut accounts = Vec::new();
        for archive in &mut self.open {
            accounts.push(&mut archive.left);
            if let Some(shares) = &mut archive.shares
                && let Some(owner) = &shares.owner
            {
                accounts.push(shares.left.entry(owner.clone()).or_insert(shares.each));
            }
        }
        accounts
    }
}

/// What the files of one sender have in common, where a platform gives them no folder.
fn sender_key(part: &str) -> String {
    Label::read(part).map_or_else(|| part.to_owned(), |label| label.key())
}
