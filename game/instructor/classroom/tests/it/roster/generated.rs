//! Classes made at random, in which it is known whose work each submission is.

use checks::{Exercise, generator};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use text::fold;
use unicode_normalization::UnicodeNormalization;

use super::{document, pseudocode, rows_of, uploaded};
use crate::fixtures::{Desk, record, zip};

const CLASSES: u64 = 32;
#[rustfmt::skip]
const NAMES: [&str; 10] = [
    "Étudiant A", "Etudiant A", "Étudiant B", "Prénom Nom", "Nom Prénom", "Prénom-Un Nom",
    "Prénom-Deux Nom", "Étudiant Steamer", "Étudiant D'Exemple", "Étudiant C",
];
const GROUPS: [&str; 6] = [
    "Groupe 1",
    "Groupe 11",
    "Groupe 1.1",
    "Groupe 1-1",
    "TP1-Groupe 1",
    "TP_2 : Groupe 1",
];
/// Each set of exercises has its own mark, and a student's own is that of the exercise that they sign.
const WEIGHTS: &str = "format = 1\nout_of = 15\nown_share = 1
generate-grid = { pseudocode = 1, rust = 0 }
neighbours = { pseudocode = 2, rust = 0 }
draw-game = { pseudocode = 4, rust = 0 }
grow = { pseudocode = 8, rust = 0 }\n";
/// The sets of two exercises or more, as their marks. Nobody is then marked on one alone.
const MARKS: [u8; 11] = [3, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Naming {
    Moodle,
    MoodleFlat,
    MoodleBlind,
    MoodleGroups,
    MoodleOldGroups,
    FoldersOfPeople,
    FoldersOfGroups,
    Canvas,
}

#[rustfmt::skip]
const NAMINGS: [Naming; 8] = [
    Naming::Moodle, Naming::MoodleFlat, Naming::MoodleBlind, Naming::MoodleGroups,
    Naming::MoodleOldGroups, Naming::FoldersOfPeople, Naming::FoldersOfGroups, Naming::Canvas,
];

/// A group, or one student.
struct Team {
    group: &'static str,
    /// The number and the name of each.
    people: Vec<(u64, &'static str)>,
    /// The mark of its work, or `None` if it handed in nothing.
    mark: Option<u8>,
    has_record: bool,
}

impl Team {
    /// The mark that its member at this position must get, if they get any.
    fn own_mark(&self, position: usize) -> Option<f64> {
        let mark = self.mark?;
        let has_done_their_part = mark & (1 << position) != 0;
        Some(match (self.has_record, has_done_their_part) {
            (false, _) => mark.into(),
            (true, true) => 15.0,
            (true, false) => 0.0,
        })
    }

    fn files(&self) -> Vec<(String, String)> {
        let done = (0..)
            .zip(Exercise::ALL)
            .filter(|(bit, _)| self.mark.unwrap_or(0) & (1 << bit) != 0);
        let mut files = Vec::from_iter(
            done.map(|(_, exercise)| (format!("{exercise}.txt"), pseudocode(exercise))),
        );
        if self.has_record {
            let signers = self.people.iter().zip(Exercise::ALL);
            let signers =
                Vec::from_iter(signers.map(|(&(_, name), exercise)| (name, exercise.name())));
            files.push(("group.toml".to_owned(), record(&signers)));
        }
        files
    }

    /// The names that its work has in the download.
    fn archives(&self, naming: Naming, group_id: usize) -> Vec<String> {
        let (number, name) = self.people[0];
        // Moodle takes some signs out of names, and macOS writes accents apart.
        let clean = |name: &str| {
            name.replace([':', '\''], "")
                .replace('_', " ")
                .nfd()
                .collect::<String>()
        };
        let group = clean(self.group);
        vec![match naming {
            Naming::Moodle => format!("{}_{number}_assignsubmission_file/tp.zip", clean(name)),
            Naming::MoodleFlat => format!("{}_{number}_assignsubmission_file_tp.zip", clean(name)),
            Naming::MoodleBlind => format!("Participant_{number}_assignsubmission_file/tp.zip"),
            Naming::MoodleGroups => format!("{group}_{group_id}_assignsubmission_file/tp.zip"),
            Naming::MoodleOldGroups => {
                let copy = |&(number, name): &(u64, &str)| {
                    format!(
                        "{group}-{}_{number}_assignsubmission_file_/tp.zip",
                        clean(name)
                    )
                };
                return self.people.iter().map(copy).collect();
            }
            Naming::FoldersOfPeople => format!("{name}.zip"),
            Naming::FoldersOfGroups => format!("{group}/tp.zip"),
            Naming::Canvas => {
                let squeezed = fold(name).replace([' ', '-', '\''], "");
                format!("{squeezed}_{}_5000{number}_tp.zip", 1000 + number)
            }
        }]
    }
}

fn teams(naming: Naming, rng: &mut impl Rng) -> Vec<Team> {
    let has_groups = matches!(
        naming,
        Naming::MoodleGroups | Naming::MoodleOldGroups | Naming::FoldersOfGroups
    );
    let mut marks = MARKS;
    marks.shuffle(rng);
    let mut numbers = 1..;
    let mut teams: Vec<Team> = Vec::new();
    for (group, mark) in GROUPS.into_iter().zip(marks) {
        let size = if has_groups {
            rng.random_range(2..=3)
        } else {
            1
        };
        let people: Vec<(u64, &str)> = numbers
            .by_ref()
            .take(size)
            .map(|number| (number, *NAMES.choose(rng).unwrap()))
            .collect();
        let is_namesake = |one: &(u64, &str), other: &(u64, &str)| {
            one.0 != other.0 && fold(one.1) == fold(other.1)
        };
        let has_namesakes = people
            .iter()
            .any(|one| people.iter().any(|other| is_namesake(one, other)));
        // Two files cannot have one name, so the second of two namesakes is absent.
        let is_shut_out = naming == Naming::FoldersOfPeople
            && teams.iter().any(|team| team.people[0].1 == people[0].1);
        let hands_in = teams.len() < 2 || rng.random_bool(0.75);
        teams.push(Team {
            group: if has_groups { group } else { "" },
            mark: (hands_in && !is_shut_out).then_some(mark),
            // Fewer could not sign one exercise each.
            has_record: size == 3 && !has_namesakes && rng.random_bool(0.7),
            people,
        });
    }
    teams
}

fn hand_in(desk: &Desk, teams: &[Team], naming: Naming) {
    let mut entries = Vec::new();
    for (group_id, team) in (1..).zip(teams).filter(|(_, team)| team.mark.is_some()) {
        let archives = team.archives(naming, group_id).into_iter();
        entries.extend(archives.map(|name| (name, zip(team.files()))));
    }
    // Something of the instructor's, so that a class of one is still a class.
    entries.push(("README.md".to_owned(), Vec::new()));
    desk.write("class.zip", zip(entries));
}

fn write_worksheet(desk: &Desk, teams: &[Team]) {
    let mut sheet = String::from("Identifier,Full name,Group,Grade,Maximum Grade\n");
    for team in teams {
        for (number, name) in &team.people {
            sheet += &format!("Participant {number},{name},{},,15\n", team.group);
        }
    }
    desk.write("sheet.csv", sheet);
}

/// Grades, and gives each participant's mark once every output is seen to agree on it.
fn agreed_marks(desk: &Desk) -> Vec<Option<f64>> {
    let submissions = desk.grade("class.zip --worksheet sheet.csv");
    let spreadsheet = rows_of(desk, "out/grades.csv");
    let document = document(desk);
    let participants = document["participants"].as_array().unwrap();
    let mut marks = Vec::new();
    for participant in participants {
        let mark = participant["mark"].as_f64();
        let cell = uploaded(desk, participant["id"].as_str().unwrap());
        assert_eq!(
            cell.map(|cell| cell.parse().unwrap()),
            mark,
            "{participant}"
        );
        assert_eq!(
            participant["reason"].is_string(),
            mark.is_none(),
            "{participant}"
        );
        let is_theirs = |row: &&Vec<String>| participant["id"] == *row[row.len() - 1];
        let [row] = Vec::from_iter(spreadsheet.iter().filter(is_theirs))[..] else {
            panic!("not one row for {participant}");
        };
        if let Some(mark) = mark {
            assert_eq!(row[2].parse(), Ok(mark), "{participant}");
            let submission = submissions
                .iter()
                .find(|submission| submission["id"] == participant["submission"])
                .unwrap();
            let mut students = submission["students"].as_array().unwrap().iter();
            let student = students
                .find(|student| student["id"] == participant["id"])
                .unwrap();
            assert_eq!(student["mark"], mark);
            let feedback = desk.read(&format!("out/{}", submission["feedback"].as_str().unwrap()));
            let of_submission = submission["mark"].as_f64().unwrap();
            let line = format!("Mark: {of_submission} / 15");
            assert!(feedback.contains(&line), "{feedback}");
        }
        marks.push(mark);
    }
    marks
}

#[test]
fn every_student_gets_their_own_works_mark_or_a_blank_with_a_reason() {
    let desk = Desk::new();
    desk.write("weights.toml", WEIGHTS);
    for (seed, naming) in (0..CLASSES).zip(NAMINGS.into_iter().cycle()) {
        let teams = teams(naming, &mut generator(seed));
        write_worksheet(&desk, &teams);
        let own_marks = |teams: &[Team]| -> Vec<Option<f64>> {
            let of_team = |team: &Team| {
                Vec::from_iter((0..team.people.len()).map(|position| team.own_mark(position)))
            };
            teams.iter().flat_map(of_team).collect()
        };
        let mut earlier_ids = Vec::new();
        // The last two arrive late.
        for on_time in [&teams[..4], &teams[..]] {
            hand_in(&desk, on_time, naming);
            let marks = agreed_marks(&desk);
            let mut expected = own_marks(on_time);
            expected.resize(marks.len(), None);
            // Where names are all there is to go by, a namesake leaves a blank.
            let goes_by_names = matches!(naming, Naming::FoldersOfPeople | Naming::Canvas);
            for (mark, expected) in marks.iter().zip(&expected) {
                let is_right = mark == expected || (goes_by_names && mark.is_none());
                assert!(
                    is_right,
                    "class {seed}, {naming:?}: {marks:?}\n{}",
                    desk.read("said.txt")
                );
            }
            let submissions = document(&desk)["submissions"].take();
            let ids = Vec::from_iter(
                submissions
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|submission| submission["id"].clone()),
            );
            assert!(
                earlier_ids.iter().all(|id| ids.contains(id)),
                "class {seed}: {earlier_ids:?} {ids:?}"
            );
            earlier_ids = ids;
        }
    }
}
