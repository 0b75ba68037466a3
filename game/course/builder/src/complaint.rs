//! Every error of one run of rustc, with the edits that it suggests.

use std::io;
use std::ops::Range;
use std::path::Path;

use crate::diagnostic::{Diagnostic, Span};

/// An error that has a place.
#[derive(Clone, Debug)]
pub struct Complaint {
    /// Such as `E0308`. An error of syntax has none.
    pub code: Option<String>,
    /// Its words, which are the same for two errors of the same kind.
    pub message: String,
    /// The file's path from where the compiler ran, with `/` between its parts.
    pub file: String,
    pub bytes: Range<usize>,
    /// The ways to mend it that rustc suggests.
    pub suggestions: Vec<Vec<Replacement>>,
}

#[derive(Clone, Debug)]
pub struct Replacement {
    pub file: String,
    pub bytes: Range<usize>,
    pub text: String,
}

impl Complaint {
    /// Reads the file in which rustc wrote its JSON.
    pub(crate) fn read_all(log: &Path) -> io::Result<Vec<Self>> {
        let diagnostics = Diagnostic::read_all(log)?.into_iter();
        Ok(diagnostics.filter_map(Diagnostic::into_complaint).collect())
    }
}

impl Diagnostic {
    fn into_complaint(self) -> Option<Complaint> {
        if self.level != "error" {
            return None;
        }
        let primary = self.primary_span()?;
        let label = primary.label.as_deref().unwrap_or_default();
        let place = primary.outside_libraries();
        Some(Complaint {
            message: format!("{} {label}", self.message),
            file: place.file(),
            bytes: place.byte_start..place.byte_end,
            suggestions: self.children.iter().flat_map(Self::suggestions).collect(),
            code: self.code().map(str::to_owned),
        })
    }

    /// A help lists either the parts of one edit, or other texts for the same place.
    fn suggestions(&self) -> Vec<Vec<Replacement>> {
        let parts: Vec<Replacement> = self.spans.iter().filter_map(Span::replacement).collect();
        match &parts[..] {
            [] => Vec::new(),
            [first, second, ..] if first.bytes == second.bytes => {
                parts.into_iter().map(|part| vec![part]).collect()
            }
            _ => vec![parts],
        }
    }
}

impl Span {
    fn replacement(&self) -> Option<Replacement> {
        if self.suggestion_applicability.as_deref() == Some("HasPlaceholders") {
            return None;
        }
        Some(Replacement {
            file: self.file(),
            bytes: self.byte_start..self.byte_end,
            text: self.suggested_replacement.clone()?,
        })
    }
}
