//! A change to one file.

use std::ops::Range;

use crate::kind::Kind;

/// The most places among which a slip is also tried in pairs.
const MOST_PAIRED: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Splice {
    pub bytes: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: &'static Kind,
    /// The first one is where the mistake is said to be.
    pub splices: Vec<Splice>,
}

impl Edit {
    pub fn new(kind: &'static Kind, bytes: Range<usize>, text: impl Into<String>) -> Self {
        let edit = Self {
            kind,
            splices: Vec::new(),
        };
        edit.and(bytes, text)
    }

    pub fn and(mut self, bytes: Range<usize>, text: impl Into<String>) -> Self {
        self.splices.push(Splice {
            bytes,
            text: text.into(),
        });
        self
    }

    /// The edits as one, if there are any.
    pub fn together<'e>(edits: impl IntoIterator<Item = &'e Self>) -> Option<Self> {
        let mut edits = edits.into_iter();
        let mut whole = edits.next()?.clone();
        for splice in edits.flat_map(|edit| &edit.splices) {
            if !whole.splices.contains(splice) {
                whole.splices.push(splice.clone());
            }
        }
        Some(whole)
    }

    /// Each of these edits, which mend the same slip in different places, then all at once, then
    /// pairs of neighbours: a slip is often made twice, once for each axis.
    pub fn with_repeats(alike: Vec<Self>) -> Vec<Self> {
        let mut repeats = Vec::from_iter(Self::together(&alike));
        if alike.len() <= MOST_PAIRED {
            for (index, first) in alike.iter().enumerate() {
                for second in alike[index + 1..].iter().take(2) {
                    repeats.extend(Self::together([first, second]));
                }
            }
        }
        [alike, repeats].concat()
    }
}
