//! Finds, from an archive's names alone, where its folders first part ways.

use std::io;

use group::archive::{self, Entry, Visitor};

use super::allowance::Allowances;
use super::archive::Format;
use super::ignore::is_litter;
use super::platform::Label;

/// Is shown an archive before it is read.
pub(super) struct Fork<'a> {
    allowances: &'a mut Allowances,
    /// What the folders seen so far have in common, or the longest while they all lie in one line.
    trunk: Vec<String>,
    is_found: bool,
}

impl<'a> Fork<'a> {
    pub fn new(allowances: &'a mut Allowances) -> Self {
        Self {
            allowances,
            trunk: Vec::new(),
            is_found: false,
        }
    }

    /// How many folders wrap the first level that has several, if there is such a level.
    pub fn depth(&self) -> Option<usize> {
        self.is_found.then_some(self.trunk.len())
    }
}

impl Visitor for Fork<'_> {
    fn expect_entry(&mut self, unpacked_anyway: u64) -> io::Result<()> {
        self.allowances.charge_entry(unpacked_anyway)
    }

    fn visit(&mut self, name: &str, _: Entry) {
        let mut parts: Vec<&str> = archive::parts(name).collect();
        if parts.iter().any(|part| is_litter(part)) {
            return;
        }
        // A stray file beside the class's folder makes no fork.
        parts.pop_if(|file| Format::of(file).is_none() && Label::read(file).is_none());
        let differs = |(known, part): (&String, &&str)| known != part;
        if let Some(at) = self.trunk.iter().zip(&parts).position(differs) {
            self.trunk.truncate(at);
            self.is_found = true;
        } else if !self.is_found && parts.len() > self.trunk.len() {
            self.trunk = parts.into_iter().map(str::to_owned).collect();
        }
    }
}
