//! A class with the instructor's decisions applied, and with who is who settled. Nothing is marked yet.

use anyhow::Result;
use checks::{TomlFile, Weights};
use text::{closest, tr};

use super::class::Class;
use super::decisions::{Decisions, Person};
use super::overrides::{self, ByMistake, Ledger, Mismatch, Override, Overrides, Scope, Section};
use super::worksheet::Sheet;
use super::{basis, versions};
use crate::roster::{
    Directory, Identified, Place, Roster, Ruling, Rulings, entries, is_default_group, letters,
    only_match, teams,
};

pub struct Settled {
    pub weights: Weights,
    pub sheet: Option<Sheet>,
    /// When the worksheet was downloaded.
    pub downloaded: Option<String>,
    pub directory: Directory,
    pub entries: Vec<Identified>,
    pub roster: Roster,
    /// For each entry, its section as it is written.
    pub sections: Vec<Section>,
    /// For each entry, what is in force.
    pub decisions: Vec<Decisions>,
    /// Whether a student in no group owes only one exercise, once the instructor has said.
    pub alone: Option<bool>,
    /// Whether that has to be said, in this class.
    pub raises_alone: bool,
    pub mistakes: ByMistake,
    pub ledger: Ledger,
}

impl Settled {
    pub fn new(class: &Class, overrides: &TomlFile, mut ledger: Ledger) -> Result<Self> {
        let weights = class.weights()?;
        let directory = class.directory()?;
        let mut entries = entries(class.submissions.clone(), &directory);
        let Overrides {
            alone,
            mistakes,
            sections,
        } = overrides::read(overrides, &entries, &weights)?;
        refuse_unknown_mistakes(class, overrides, &mistakes)?;
        ledger.meet(&entries, teams(&entries, &directory));

        let mut decisions = Vec::new();
        let mut rulings = Vec::new();
        for (entry, section) in entries.iter_mut().zip(&sections) {
            let mut decided = section.decided.clone();
            let history = ledger.history(&entry.id);
            let mut stale = Vec::new();
            for scope in Scope::all() {
                stale.extend(history.check(scope, (&entry.submission, &weights), &mut decided));
                if scope == Scope::Versions {
                    versions::check(&entry.submission, &decided.versions)
                        .map_err(|mismatch| section.refuse(overrides, &mismatch))?;
                    versions::pick(&mut entry.submission, &decided.versions);
                }
            }
            if let Some((_, slip)) = decided.too_high.first() {
                return Err(slip.clone().into());
            }
            rulings.push(
                rulings_of(&decided, &directory).map_err(|number| {
                    section.refuse(overrides, &Mismatch::NoParticipant(number))
                })?,
            );
            decisions.push(Decisions {
                decided,
                stale,
                own_marks: Vec::new(),
            });
        }

        let mut settled = Self {
            roster: Roster::settle(&entries, &directory, &rulings),
            weights,
            sheet: class.sheet()?,
            downloaded: class.downloaded.clone(),
            directory,
            entries,
            sections,
            decisions,
            alone,
            mistakes,
            raises_alone: false,
            ledger,
        };
        settled.name_students(overrides, rulings)?;
        settled.doubt_the_default_group();
        settled.raises_alone =
            (0..settled.entries.len()).any(|index| settled.may_owe_one_exercise(index));
        Ok(settled)
    }

    fn may_owe_one_exercise(&self, index: usize) -> bool {
        let decided = &self.decisions[index].decided;
        let has_taken_on_one = basis::has_taken_on_one(&self.entries[index].submission, decided);
        has_taken_on_one && !self.roster.is_group[index] && decided.alone.is_none()
    }

    /// Finds whom each `students."NAME"` means. A participant who had no submission gets this one.
    fn name_students(&mut self, overrides: &TomlFile, mut rulings: Vec<Rulings>) -> Result<()> {
        let mut has_new_rulings = false;
        for (index, rulings) in rulings.iter_mut().enumerate() {
            let mut own_marks = Vec::new();
            for (name, &mark) in &self.decisions[index].decided.students {
                let person = self
                    .person_named(name, index)
                    .map_err(|mismatch| self.sections[index].refuse(overrides, &mismatch))?;
                if let Person::Participant(participant) = person
                    && self.roster.places[participant] != Place::In(index)
                {
                    rulings.insert(participant, Ruling::Theirs);
                    has_new_rulings = true;
                }
                own_marks.push((person, mark));
            }
            self.decisions[index].own_marks = own_marks;
        }
        if has_new_rulings {
            self.roster = Roster::settle(&self.entries, &self.directory, &rulings);
        }
        Ok(())
    }

    fn person_named<'a>(&'a self, name: &'a str, index: usize) -> Result<Person, Mismatch<'a>> {
        let entry = &self.entries[index];
        let participants = &self.directory.participants;
        let members = self.roster.members[index]
            .iter()
            .map(|member| member.participant);
        let members: Vec<usize> = members.collect();
        let full_names = members
            .iter()
            .map(|&member| participants[member].name.as_str());
        let recorded = entry
            .submission
            .students()
            .iter()
            .map(|student| student.name.as_str());

        let has_identifier =
            |&&member: &&usize| letters(&participants[member].identifier) == letters(name);
        if let Some(&member) = members.iter().find(has_identifier) {
            return Ok(Person::Participant(member));
        }
        if let Some(found) = only_match(name, full_names.clone()) {
            return Ok(Person::Participant(members[found]));
        }
        let namesakes = self.directory.named(name);
        if namesakes.iter().any(|namesake| members.contains(namesake)) {
            return Err(Mismatch::SeveralStudents(name));
        }
        if let Some(student) = only_match(name, recorded.clone()) {
            return Ok(Person::Student(student));
        }
        match namesakes {
            [] if participants.is_empty() && entry.submission.record.is_none() => {
                Ok(Person::Named(name.to_owned()))
            }
            [] => Err(Mismatch::NoStudent {
                name,
                submission: entry.name(),
                nearest: closest(name, recorded.chain(full_names)),
            }),
            &[outsider] => match self.other_place(outsider, index) {
                Some(place) => Err(Mismatch::Elsewhere { name, place }),
                None => Ok(Person::Participant(outsider)),
            },
            _ => Err(Mismatch::SeveralStudents(name)),
        }
    }

    /// The submission or the group that a participant is in, unless it may be the entry at `index`.
    fn other_place(&self, participant: usize, index: usize) -> Option<&str> {
        let group = self.directory.participants[participant].group.as_str();
        match &self.roster.places[participant] {
            Place::In(other) => Some(self.entries[*other].name()),
            Place::Unsure(choices) if choices.contains(&index) => None,
            _ => Some(group).filter(|group| !group.is_empty() && !is_default_group(group)),
        }
    }

    /// The work of the default group is doubtful until someone is known to be behind it.
    fn doubt_the_default_group(&mut self) {
        for (entry, members) in self.entries.iter_mut().zip(&self.roster.members) {
            if is_default_group(&entry.given_name) && members.is_empty() {
                entry.submission.doubts.push(default_group_remark());
            }
        }
    }
}

/// One that nobody makes any more may stay, if the catalogue has it.
fn refuse_unknown_mistakes(
    class: &Class,
    overrides: &TomlFile,
    mistakes: &ByMistake,
) -> Result<()> {
    let judgements = class.judgements.0.values();
    for ((exercise, key), decision) in mistakes {
        let name = key.split(':').next().unwrap_or_default();
        let is_made = judgements
            .clone()
            .any(|judgement| judgement.marking.known.contains_key(key));
        // Before a first grading, the instructor's own mistakes are not known yet.
        if judgements.len() > 0 && !is_made && !exercise.mistakes().any(|row| row.name == name) {
            let advice = tr!(
                "No mistake of {exercise} has this name. Remove this section, and set it in the review.",
                "Aucune erreur de {exercise} ne porte ce nom. Retirez cette section, et passez par la relecture."
            );
            return Err(overrides.error_at(decision.span.clone(), advice).into());
        }
    }
    Ok(())
}

pub fn default_group_remark() -> String {
    tr!(
        "Moodle's default group is shared by all the students who have none: this may not be everyone's work.",
        "Le groupe par défaut de Moodle réunit tous les étudiants sans groupe : \
         ce travail n'est peut-être pas celui de tous."
    )
}

/// A section's rulings, by the index of the participant. The error is a number that is nobody's.
/// Without a worksheet there is nobody to rule on, and they are left for the next run that has one.
fn rulings_of(decided: &Override, directory: &Directory) -> Result<Rulings, u64> {
    if directory.participants.is_empty() {
        return Ok(Rulings::new());
    }
    let indexed = |(&number, ruling): (&u64, &Ruling)| {
        Ok((directory.numbered(number).ok_or(number)?, ruling.clone()))
    };
    decided.participants.iter().map(indexed).collect()
}
