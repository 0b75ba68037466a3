/// In lower case and without accents, whether those are composed or not.
pub fn fold(text: &str) -> String {
    let plain = |letter| match letter {
        'à'..='å' => Some('a'),
        'ç' => Some('c'),
        'è'..='ë' => Some('e'),
        'ì'..='ï' => Some('i'),
        'ñ' => Some('n'),
        'ò'..='ö' => Some('o'),
        'ù'..='ü' => Some('u'),
        'ý' | 'ÿ' => Some('y'),
        '\u{300}'..='\u{36f}' => None,
        other => Some(other),
    };
    text.to_lowercase().chars().filter_map(plain).collect()
}

/// The name that `typed` is most likely a slip for, if any is near enough.
pub fn closest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(typed);
    let slips = (typed.chars().count() / 3).min(3);
    let near = names.into_iter().filter(|name| name.len().abs_diff(typed.len()) <= 12);
    let distances = near.map(|name| (strsim::osa_distance(&typed, &fold(name)), name));
    distances.filter(|&(distance, _)| distance <= slips).min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_accents_do_not_matter() {
        assert_eq!([fold("BOOLÉEN"), fold("Boole\u{301}en")], ["booleen", "booleen"]);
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
