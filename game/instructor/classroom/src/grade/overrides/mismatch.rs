//! What an overrides file may name that does not fit the class.

use text::{closest, fold, tr};

use crate::roster::Identified;

pub enum Mismatch<'a> {
    NoSubmission {
        name: &'a str,
        nearest: Option<&'a str>,
    },
    Namesakes(Vec<&'a str>),
    TwoSections(&'a str),
    NoStudent {
        name: &'a str,
        submission: &'a str,
        nearest: Option<&'a str>,
    },
    /// A student who belongs to another group or submission.
    Elsewhere {
        name: &'a str,
        place: &'a str,
    },
    SeveralStudents(&'a str),
    NoParticipant(u64),
    NoVersion {
        name: &'a str,
        choices: Vec<&'a str>,
    },
}

impl<'a> Mismatch<'a> {
    pub fn no_submission(name: &'a str, entries: &'a [Identified]) -> Self {
        let namesakes = entries
            .iter()
            .filter(|entry| fold(&entry.given_name) == fold(name));
        let namesakes: Vec<&str> = namesakes.map(Identified::name).collect();
        if namesakes.is_empty() {
            let nearest = closest(name, entries.iter().map(Identified::name));
            Self::NoSubmission { name, nearest }
        } else {
            Self::Namesakes(namesakes)
        }
    }

    pub fn advice(&self) -> String {
        let suggestion = |nearest: &Option<&str>| match nearest {
            Some(near) => tr!(
                " The nearest is \"{near}\".",
                " Le plus proche est \"{near}\"."
            ),
            None => String::new(),
        };
        match self {
            Self::NoSubmission { name, nearest } => tr!(
                "No submission is named \"{name}\". Correct or remove this section.{}",
                "Aucun rendu ne s'appelle \"{name}\". Corrigez ou retirez cette section.{}",
                suggestion(nearest)
            ),
            Self::Namesakes(names) => tr!(
                "Several submissions now have this name. Write the one that you mean: {}",
                "Plusieurs rendus portent désormais ce nom. Écrivez celui que vous visez : {}",
                names.join(", ")
            ),
            Self::TwoSections(name) => tr!(
                "\"{name}\" has two sections. Merge them.",
                "\"{name}\" a deux sections. Réunissez-les."
            ),
            Self::NoStudent {
                name,
                submission,
                nearest,
            } => tr!(
                "\"{name}\" is neither in the record of {submission} nor in the worksheet. \
                 Correct the name, or give --worksheet.{}",
                "\"{name}\" ne figure ni sur la fiche de {submission} ni dans le formulaire. \
                 Corrigez le nom, ou indiquez --worksheet.{}",
                suggestion(nearest)
            ),
            Self::Elsewhere { name, place } => tr!(
                "{name} is in {place}. Move this mark to that section, or say here that they changed groups, with \
                 `participants`.",
                "{name} est dans {place}. Déplacez cette note dans sa section, ou indiquez ici son changement de \
                 groupe, avec `participants`."
            ),
            Self::SeveralStudents(name) => tr!(
                "\"{name}\" fits several students. Write their identifier, as in students.\"Participant 12\".",
                "\"{name}\" désigne plusieurs étudiants. Écrivez son identifiant, comme dans students.\"Participant 12\"."
            ),
            Self::NoParticipant(number) => tr!(
                "The worksheet has no participant {number}. Correct or remove that line.",
                "Le formulaire n'a pas de participant {number}. Corrigez ou retirez cette ligne."
            ),
            Self::NoVersion { name, choices } => tr!(
                "\"{name}\" is not one of several versions here. `use` takes the start of one of these paths: {}",
                "\"{name}\" n'est pas l'une de plusieurs versions. `use` attend le début de l'un de ces chemins : {}",
                choices.join(", ")
            ),
        }
    }
}
