//! When two names are the same.

use text::fold;

/// Whether two names are one person's, whatever their case, accents, punctuation and order.
pub fn is_same_person(one: &str, other: &str) -> bool {
    words(one) == words(other)
}

/// Whether every word of `part`, such as a first name, is in `name`.
pub fn is_part_of(part: &str, name: &str) -> bool {
    let name = words(name);
    words(part).iter().all(|word| name.contains(word))
}

/// A name without its case, accents and punctuation, which Moodle changes to make a file's name of it.
pub fn letters(name: &str) -> String {
    fold(name)
        .chars()
        .filter(|character| character.is_alphanumeric())
        .collect()
}

fn words(name: &str) -> Vec<String> {
    let name = fold(name);
    let words = name
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let mut words: Vec<String> = words.map(str::to_owned).collect();
    words.sort();
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_known_in_any_order_and_by_a_part() {
        assert!(is_same_person("UN, étudiant", "Etudiant Un"));
        assert!(!is_same_person("Un", "Étudiant Un"));
        assert!(is_part_of("Un", "Étudiant Un") && !is_part_of("Un", "Étudiant Unique"));
    }
}
