//! When two spellings are one name.

use text::fold;

/// Names whose lengths in bytes are this far apart are not worth comparing.
const LENGTH_GAP_BYTES: usize = 20;

/// The name without case, accents or underscores.
pub(crate) fn letters(name: &str) -> String {
    fold(name).replace('_', "")
}

/// Whether two spellings name the same function or constant. Case, accents and underscores do not
/// matter.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    if one == other {
        return true;
    }
    one.len().abs_diff(other.len()) < LENGTH_GAP_BYTES && letters(one) == letters(other)
}
