//! `group.toml`, the record of who did which exercise.

use checks::{Exercise, Weights};
use serde::{Deserialize, Serialize};
use text::{closest, fold, shortened, tr};

const FORMAT: i64 = 1;
const NAME_CHARACTERS: usize = 100;
/// The most characters of an unknown exercise's name that an error repeats.
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    pub name: String,
    /// The exercises that the student signs. Grow is the whole group's, signed or not.
    pub exercises: Vec<Exercise>,
}

/// One to four students, with different names.
#[derive(Clone, Debug, PartialEq)]
pub struct Record(Vec<Student>);

/// The file as it is written. What is absent is refused later, in the user's language.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct File {
    format: i64,
    students: Vec<TypedStudent>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct TypedStudent {
    name: String,
    exercises: Vec<String>,
}

impl Student {
    /// A student and their exercises, each given by its name or by its number, counted from 1.
    pub fn new<'a>(
        name: &str,
        exercises: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, String> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if !(1..=NAME_CHARACTERS).contains(&name.chars().count()) {
            return Err(tr!(
                "A name has 1 to {NAME_CHARACTERS} characters.",
                "Un nom a de 1 à {NAME_CHARACTERS} caractères."
            ));
        }
        let typed = exercises.into_iter().filter(|typed| !typed.is_empty());
        let mut exercises = typed.map(Self::exercise).collect::<Result<Vec<_>, _>>()?;
        exercises.sort();
        exercises.dedup();
        if exercises.is_empty() {
            return Err(tr!(
                "{name} signs no exercise. Give at least one.",
                "Aucun exercice pour {name}. Indiquez-en au moins un."
            ));
        }
        Ok(Self { name, exercises })
    }

    /// An exercise as a student types it: `2`, `neighbours`, `Draw_Game/`.
    pub fn exercise(typed: &str) -> Result<Exercise, String> {
        let name = fold(typed.trim_matches(['.', '/', '\\', ' '])).replace('_', "-");
        for (number, exercise) in (1_usize..).zip(Exercise::ALL) {
            if name == exercise.name() || name.parse() == Ok(number) {
                return Ok(exercise);
            }
        }
        let typed = shortened(typed, QUOTED_CHARACTERS);
        let names = Exercise::ALL.map(Exercise::name);
        Err(match closest(&name, names) {
            Some(near) => tr!(
                "There is no exercise {typed}. Did you mean {near}?",
                "Il n'y a pas d'exercice {typed}. Vouliez-vous écrire {near} ?"
            ),
            None => tr!(
                "There is no exercise {typed}. Choose among {}.",
                "Il n'y a pas d'exercice {typed}. Choisissez parmi {}.",
                names.join(", ")
            ),
        })
    }
}

impl Record {
    pub const FILE: &str = "group.toml";
    pub const MOST_STUDENTS: usize = 4;

    pub fn new(students: Vec<Student>) -> Result<Self, String> {
        let most = Self::MOST_STUDENTS;
        if !(1..=most).contains(&students.len()) {
            return Err(tr!(
                "A group has 1 to {most} students.",
                "Un groupe compte de 1 à {most} personnes."
            ));
        }
        for (index, Student { name, .. }) in students.iter().enumerate() {
            if students[..index]
                .iter()
                .any(|earlier| fold(&earlier.name) == fold(name))
            {
                return Err(tr!(
                    "{name} is there twice. Give each name once, with all its exercises.",
                    "{name} figure deux fois. Donnez chaque nom une fois, avec tous ses exercices."
                ));
            }
        }
        Ok(Self(students))
    }

    pub fn students(&self) -> &[Student] {
        &self.0
    }

    /// Why own marks cannot rest on these signatures, since students would then choose what they are
    /// marked on. Each exercise to share out needs a signer, and each student such an exercise.
    pub fn signing_flaws(&self, weights: &Weights) -> Vec<String> {
        let mut to_share_out = weights.marked_exercises();
        to_share_out.retain(|exercise| !exercise.is_shared());
        if to_share_out.is_empty() {
            return Vec::new();
        }
        let mut flaws = Vec::new();
        for exercise in &to_share_out {
            let signs_it = |student: &Student| student.exercises.contains(exercise);
            if !self.0.iter().any(signs_it) {
                flaws.push(tr!(
                    "Nobody signed {exercise}.",
                    "Personne n'a signé {exercise}."
                ));
            }
        }
        let choices = Exercise::list(&to_share_out);
        for Student { name, exercises } in &self.0 {
            if !exercises.iter().any(|signed| to_share_out.contains(signed)) {
                flaws.push(tr!(
                    "{name} signed none of {choices}.",
                    "{name} n'a signé aucun exercice parmi {choices}."
                ));
            }
        }
        flaws
    }

    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let file: File =
            toml::from_str(&text::decode(bytes)).map_err(|error| error.message().to_owned())?;
        if file.format != FORMAT {
            return Err(tr!(
                "It needs the line `format = {FORMAT}`.",
                "Il lui faut la ligne `format = {FORMAT}`."
            ));
        }
        let mut students = Vec::new();
        for entry in &file.students {
            students.push(Student::new(
                &entry.name,
                entry.exercises.iter().map(String::as_str),
            )?);
        }
        Self::new(students)
    }

    pub fn to_toml(&self) -> String {
        let entry = |student: &Student| TypedStudent {
            name: student.name.clone(),
            exercises: student.exercises.iter().map(Exercise::to_string).collect(),
        };
        let file = File {
            format: FORMAT,
            students: self.0.iter().map(entry).collect(),
        };
        toml::to_string(&file).expect("TOML can hold any name")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exercise_is_known_by_its_number_or_however_its_name_is_typed() {
        for typed in ["3", "draw-game", "./Draw_Game/"] {
            assert_eq!(Student::exercise(typed), Ok(Exercise::DrawGame));
        }
        assert!(Student::exercise("0").is_err());
    }

    #[test]
    fn a_record_needs_its_format_and_different_names() {
        let student = "[[students]]\nname = 'É'\nexercises = ['grow']\n";
        assert!(Record::read(format!("format = 1\n{student}").as_bytes()).is_ok());
        for file in [
            student.to_owned(),
            format!("format = 2\n{student}"),
            format!("format = 1\n{student}{student}"),
        ] {
            assert!(Record::read(file.as_bytes()).is_err(), "{file}");
        }
    }
}
