//! The pieces of a text in either language, and which of them one needs.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

/// The most definitions of one exercise's function that are taken from one text.
pub(super) const MOST_DEFINITIONS: usize = 5;

/// A function, a constant, or the like.
#[derive(Default)]
pub(super) struct Piece {
    pub bytes: Range<usize>,
    pub defines: Vec<String>,
    /// The names that it goes with, though it does not define them, as an `impl` goes with its type.
    pub follows: Vec<String>,
    pub mentions: Vec<String>,
}

/// The pieces at `starts`, and all that they need. The one at `lent` is taken without what it needs.
pub(super) fn needed(
    pieces: &[&Piece],
    starts: Vec<usize>,
    lent: Option<usize>,
) -> BTreeSet<usize> {
    let root = starts[0];
    let mut definers: HashMap<&str, usize> = HashMap::new();
    let mut followers: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, piece) in pieces.iter().enumerate() {
        for name in &piece.defines {
            // A report may define a helper again for each exercise: the nearest is the one meant.
            let nearest = definers.entry(name).or_insert(index);
            if index.abs_diff(root) < nearest.abs_diff(root) || Some(index) == lent {
                *nearest = index;
            }
        }
        for name in &piece.follows {
            followers.entry(name).or_default().push(index);
        }
    }
    let mut taken = BTreeSet::new();
    let mut seen = HashSet::new();
    let mut waiting = starts;
    while let Some(index) = waiting.pop() {
        if !taken.insert(index) || Some(index) == lent {
            continue;
        }
        for name in &pieces[index].mentions {
            if seen.insert(name) {
                waiting.extend(definers.get(name.as_str()));
                waiting.extend(followers.get(name.as_str()).into_iter().flatten());
            }
        }
    }
    taken
}

/// Puts each part on the line where its bytes start in `text`, and leaves the other lines empty.
pub(super) fn lay_out(text: &str, parts: impl IntoIterator<Item = (usize, String)>) -> String {
    let mut laid = String::new();
    let mut counted = 0;
    let mut wanted_line = 0;
    let mut line = 0;
    for (start, part) in parts {
        wanted_line += text[counted..start].matches('\n').count();
        counted = start;
        laid += &"\n".repeat(wanted_line.saturating_sub(line));
        line = line.max(wanted_line) + part.matches('\n').count();
        laid += &part;
    }
    if !laid.ends_with('\n') {
        laid.push('\n');
    }
    laid
}
