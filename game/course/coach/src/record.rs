//! `group.toml`, the record of who did which exercise.

use checks::Exercise;
use text::{closest, fold, shortened, tr};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Table, value};

const FORMAT: i64 = 1;
const NAME_CHARACTERS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    pub name: String,
    /// Those that they sign. Grow is the whole group's, signed or not.
    pub exercises: Vec<Exercise>,
}

/// One to four students, with different names.
#[derive(Clone, Debug, PartialEq)]
pub struct Record(Vec<Student>);

impl Student {
    /// Exercises go by name or by number, from 1.
    pub fn new<'a>(name: &str, exercises: impl IntoIterator<Item = &'a str>) -> Result<Self, String> {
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
        let by_number =
            name.parse::<usize>().ok().and_then(|number| Exercise::ALL.get(number.wrapping_sub(1)).copied());
        by_number.or(Exercise::from_name(&name)).ok_or_else(|| {
            let names = Exercise::ALL.map(Exercise::name);
            match (shortened(typed, 40), closest(&name, names)) {
                (typed, Some(near)) => tr!(
                    "There is no exercise {typed}. Did you mean {near}?",
                    "Il n'y a pas d'exercice {typed}. Vouliez-vous écrire {near} ?"
                ),
                (typed, None) => tr!(
                    "There is no exercise {typed}. Choose among {}.",
                    "Il n'y a pas d'exercice {typed}. Choisissez parmi {}.",
                    names.join(", ")
                ),
            }
        })
    }
}

impl Record {
    pub const FILE: &str = "group.toml";
    pub const MOST_STUDENTS: usize = 4;

    pub fn new(students: Vec<Student>) -> Result<Self, String> {
        let most = Self::MOST_STUDENTS;
        if !(1..=most).contains(&students.len()) {
            return Err(tr!("A group has 1 to {most} students.", "Un groupe compte de 1 à {most} personnes."));
        }
        for (index, Student { name, .. }) in students.iter().enumerate() {
            if students[..index].iter().any(|earlier| fold(&earlier.name) == fold(name)) {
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

    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let document: DocumentMut =
            text::decode(bytes).parse().map_err(|error: toml_edit::TomlError| error.message().to_owned())?;
        if document.get("format").and_then(|format| format.as_integer()) != Some(FORMAT) {
            return Err(tr!("It needs the line `format = {FORMAT}`.", "Il lui faut la ligne `format = {FORMAT}`."));
        }
        let tables = document.get("students").and_then(|students| students.as_array_of_tables()).into_iter().flatten();
        let student = |table: &Table| {
            let exercises = table.get("exercises").and_then(|exercises| exercises.as_array()).into_iter().flatten();
            let name = table.get("name").and_then(|name| name.as_str()).unwrap_or_default();
            Student::new(name, exercises.map(|exercise| exercise.as_str().unwrap_or("?")))
        };
        Self::new(tables.map(student).collect::<Result<_, _>>()?)
    }

    pub fn to_toml(&self) -> String {
        let table = |student: &Student| {
            let exercises: Array = student.exercises.iter().map(|exercise| exercise.name()).collect();
            Table::from_iter([("name", value(&student.name)), ("exercises", value(exercises))])
        };
        let mut document = DocumentMut::new();
        document["format"] = value(FORMAT);
        document["students"] = self.0.iter().map(table).collect::<ArrayOfTables>().into();
        document.to_string()
    }
}
