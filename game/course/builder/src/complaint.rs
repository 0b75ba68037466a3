//! Every error of one run of rustc, with the edits that it suggests.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;

/// The most bytes of messages that are read.
pub(crate) const MESSAGE_BYTES: u64 = 8 << 20;

/// An error that has a place.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Replacement {
    pub file: String,
    pub bytes: Range<usize>,
    pub text: String,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    code: Option<Code>,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    byte_start: usize,
    byte_end: usize,
    is_primary: bool,
    label: Option<String>,
    suggested_replacement: Option<String>,
    suggestion_applicability: Option<String>,
    expansion: Option<Box<Expansion>>,
}

/// The call of the macro that a span is in.
#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Complaint {
    /// Reads the file in which rustc wrote its JSON.
    pub(crate) fn read_all(log: &Path) -> io::Result<Vec<Self>> {
        let mut complaints = Vec::new();
        for line in BufReader::new(File::open(log)?.take(MESSAGE_BYTES)).split(b'\n') {
            let diagnostic = serde_json::from_slice::<Diagnostic>(&line?).ok();
            complaints.extend(diagnostic.and_then(Diagnostic::into_complaint));
        }
        Ok(complaints)
    }
}

impl Diagnostic {
    fn into_complaint(self) -> Option<Complaint> {
        if self.level != "error" {
            return None;
        }
        let primary = self.spans.iter().find(|span| span.is_primary)?;
        let label = primary.label.as_deref().unwrap_or_default();
        let place = primary.outside_libraries();
        Some(Complaint {
            message: format!("{} {label}", self.message),
            file: place.file(),
            bytes: place.byte_start..place.byte_end,
            suggestions: self.children.iter().flat_map(Self::suggestions).collect(),
            code: self.code.map(|code| code.code),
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
    fn file(&self) -> String {
        self.file_name.replace('\\', "/")
    }

    /// This span or, if it is in a macro, the place where that is called.
    fn outside_libraries(&self) -> &Self {
        match &self.expansion {
            Some(call) if Path::new(&self.file_name).has_root() => call.span.outside_libraries(),
            _ => self,
        }
    }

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
