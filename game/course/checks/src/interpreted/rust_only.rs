//! A lab with no interpreter, in which nobody has any pseudocode.

use std::io;
use std::path::Path;

use crate::{Assessment, Call, Callee, Exercise, Fault, Outcome, Work};

pub struct Pseudocode;

impl Pseudocode {
    pub fn of(_: &Work, _: Exercise) -> Self {
        Self
    }

    pub fn read(_: &Path) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    pub(crate) fn is_untouched(_: Exercise, _: &[u8]) -> bool {
        true
    }

    pub(crate) fn remark_on(&self, _: &mut Assessment) {}
}

impl Callee for Pseudocode {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        vec![Fault::Unfinished.into(); calls.len()]
    }
}
