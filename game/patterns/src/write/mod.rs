//! The formats that can be written.

mod listed;
mod macrocell;

use std::path::Path;

use crate::{Error, Pattern, Rule};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Cells,
    Macrocell,
}

impl Format {
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_lowercase().as_str() {
            "rle" => Some(Self::Rle),
            "cells" => Some(Self::Cells),
            "mc" => Some(Self::Macrocell),
            _ => None,
        }
    }

    /// Whether a file in this format says all of the pattern. `.cells` has no rule and no edges.
    pub fn keeps(self, pattern: &Pattern) -> bool {
        self != Self::Cells || (pattern.rule == Rule::LIFE && pattern.world.is_plane())
    }

    pub fn write(self, pattern: &Pattern) -> Result<String, Error> {
        match self {
            Self::Rle => listed::rle(pattern),
            Self::Cells => listed::picture(&pattern.cells),
            Self::Macrocell => Ok(macrocell::write(pattern)),
        }
    }
}
