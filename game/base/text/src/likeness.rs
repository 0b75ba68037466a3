//! Names that are the same, or nearly, to a person.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A name may have one slip for so many characters, and never more than `MOST_SLIPS`.
const CHARACTERS_PER_SLIP: usize = 3;
const MOST_SLIPS: usize = 3;
/// Names whose lengths differ by more bytes are not even compared, which would be slow for a huge one.
const LENGTH_GAP: usize = 12;

/// The text in lower case and without accents, whether those are composed or not.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.to_lowercase()
        .nfd()
        .filter(|&letter| !is_combining_mark(letter))
        .collect()
}

/// The name that `typed` is most likely a slip for, if any is near enough.
pub fn closest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(typed);
    let allowed_slips = (typed.chars().count() / CHARACTERS_PER_SLIP).min(MOST_SLIPS);
    let comparable = names
        .into_iter()
        .filter(|name| name.len().abs_diff(typed.len()) <= LENGTH_GAP);
    let (slips, nearest) = comparable
        .map(|name| (strsim::osa_distance(&typed, &fold(name)), name))
        .min_by_key(|&(slips, _)| slips)?;
    (slips <= allowed_slips).then_some(nearest)
}

/// Whether a [folded](fold) name is about chance, in French or in English.
pub fn speaks_of_chance(folded: &str) -> bool {
    let has = |word: &str| folded.contains(word);
    let starts = |word: &str| folded.starts_with(word);
    has("aleatoire") || has("hasard") || has("random") || starts("alea") || starts("rand")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_accents_do_not_matter() {
        assert_eq!(
            [fold("BOOLÉEN"), fold("Boole\u{301}en")],
            ["booleen", "booleen"]
        );
    }

    #[test]
    fn nor_do_the_accents_of_other_languages() {
        assert_eq!(fold("Žluťoučký Nguyễn"), "zlutoucky nguyen");
    }

    #[test]
    fn only_a_near_name_is_suggested() {
        let names = ["compte", "grille", "x"];
        assert_eq!(
            ["comtpe", "grile", "total", "y", "X"].map(|typed| closest(typed, names)),
            [Some("compte"), Some("grille"), None, None, Some("x")]
        );
    }
}
