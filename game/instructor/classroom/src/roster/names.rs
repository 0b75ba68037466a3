//! When two names are the same. Nothing else in the tool compares names.

use text::fold;

/// A name that has one of these words is a group's, unless something surer says otherwise.
const GROUP_WORDS: [&str; 7] = [
    "group", "groupe", "equipe", "team", "binome", "trinome", "gr",
];
const DEFAULT_GROUPS: [&str; 2] = ["groupe par defaut", "default group"];
/// What Moodle takes out of a name to make a file's name of it.
const NOT_IN_FILE_NAMES: &str = "&<>\"`|':\\/";

/// How alike two people's names are, from the surest down.
#[derive(Clone, Copy)]
pub enum Likeness {
    /// The same but for case, accents and punctuation.
    Same,
    /// The same words, in any order.
    Reordered,
    /// The first has only some words of the second, such as a first name.
    Part,
}

impl Likeness {
    pub fn holds(self, typed: &str, full: &str) -> bool {
        match self {
            Self::Same => !letters(typed).is_empty() && letters(typed) == letters(full),
            Self::Reordered => !words(typed).is_empty() && person_key(typed) == person_key(full),
            Self::Part => {
                let full = words(full);
                !words(typed).is_empty() && words(typed).iter().all(|word| full.contains(word))
            }
        }
    }
}

/// The index of the one name that `typed` stands for. A name that fits two stands for neither.
pub fn only_match<'a>(typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    for likeness in [Likeness::Same, Likeness::Reordered] {
        let fitting = names
            .clone()
            .enumerate()
            .filter(|(_, name)| likeness.holds(typed, name));
        match Vec::from_iter(fitting)[..] {
            [] => {}
            [(index, _)] => return Some(index),
            _ => return None,
        }
    }
    None
}

/// What a person's name is looked up by: its words, in any order.
pub fn person_key(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.sort();
    words
}

/// What a group's name is looked up by. It keeps all the punctuation that a file's name can, since
/// "Groupe 1.1" is not "Groupe 11".
pub fn group_key(name: &str) -> String {
    let kept = fold(name)
        .replace('_', " ")
        .replace(|character| NOT_IN_FILE_NAMES.contains(character), "");
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name without its case, accents and punctuation.
pub fn letters(name: &str) -> String {
    words(name).concat()
}

/// Whether a name has a word such as "Groupe", alone or before a number.
pub fn has_group_word(name: &str) -> bool {
    let is_group_word =
        |word: &String| GROUP_WORDS.contains(&word.trim_end_matches(char::is_numeric));
    words(name).iter().any(is_group_word)
}

/// Whether this names the group where Moodle puts every student who has none.
pub fn is_default_group(name: &str) -> bool {
    let name = group_key(name);
    DEFAULT_GROUPS
        .iter()
        .any(|default| name.starts_with(default))
}

fn words(name: &str) -> Vec<String> {
    let name = fold(name);
    let words = name.split(|character: char| !character.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_order_wins_and_a_name_that_fits_two_fits_neither() {
        let names = [
            "Prénom Nom",
            "Nom Prénom",
            "Étudiant Un",
            "Étudiant A",
            "Etudiant A",
        ];
        let found = ["nom prenom", "UN, étudiant", "Un", "Étudiant A"]
            .map(|typed| only_match(typed, names.into_iter()));
        assert_eq!(found, [Some(1), Some(2), None, None]);
    }

    #[test]
    fn a_group_is_known_by_its_whole_name() {
        assert_ne!(group_key("Groupe 1.1"), group_key("Groupe 11"));
        assert_eq!(group_key("TP_1 : l'équipe"), group_key("TP 1 lequipe"));
        assert!(has_group_word("groupe2") && !has_group_word("Étudiant Steamer"));
    }
}
