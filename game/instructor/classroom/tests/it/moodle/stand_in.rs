//! Just enough of a French Moodle to download a class from, and to upload its marks to.
//!
//! It follows the rules of import that "Back to Moodle", in `docs/grading.md`, relies on.

use std::io::{Cursor, Read};

use crate::fixtures::{Desk, set_date, zip};

const HEADING: &str = "Identifiant,\"Nom complet\",Groupe,Note,\"Note maximale\",\"La note peut être modifiée\",\
\"Dernière modification (travail remis)\",\"Dernière modification (note)\",\"Feedback par commentaires\"";

/// The name and the bytes of each.
pub type Files = Vec<(String, Vec<u8>)>;

pub struct Moodle {
    pub students: Vec<Student>,
    /// The id and the name of each group. With none, each student hands in alone.
    groups: Vec<(u64, &'static str)>,
    /// The time, in seconds since 1970. Each action takes a minute.
    now: u64,
}

#[derive(Default)]
pub struct Student {
    number: u64,
    group: Option<u64>,
    pub grade: Option<f64>,
    pub comment: String,
    pub files: Vec<String>,
    graded_at: u64,
}

impl Moodle {
    /// Each student is their number, and the id of their group.
    pub fn new(groups: &[(u64, &'static str)], students: &[(u64, Option<u64>)]) -> Self {
        let student = |&(number, group)| Student {
            number,
            group,
            ..Student::default()
        };
        Self {
            students: students.iter().map(student).collect(),
            groups: groups.to_vec(),
            now: 1_790_000_000,
        }
    }

    fn tick(&mut self) -> u64 {
        self.now += 60;
        self.now
    }

    fn group_name(&self, id: Option<u64>) -> &'static str {
        let group = self.groups.iter().find(|(known, _)| Some(*known) == id);
        group.map_or("", |(_, name)| name)
    }

    /// Writes `moodle.zip`. Each work is the id of a group or of a student, and their files.
    pub fn download_work(&self, desk: &Desk, works: &[(u64, Files)], flat: bool) {
        let entries = works.iter().map(|(id, files)| {
            let name = match self.group_name(Some(*id)) {
                "" => format!("Étudiant {id}"),
                group => group.replace('_', " ").replace(['/', ':'], ""),
            };
            let joint = if flat { '_' } else { '/' };
            let path = format!("{name}_{id}_assignsubmission_file{joint}submission.zip");
            (path, zip(files.clone()))
        });
        desk.write("moodle.zip", zip(entries));
    }

    /// Writes `sheet.csv`.
    pub fn download_worksheet(&mut self, desk: &Desk) {
        let mut sheet = format!("\u{feff}{HEADING}\n");
        for student in &self.students {
            let Student {
                number, comment, ..
            } = student;
            let group = self.group_name(student.group);
            let grade = student.grade.map(|grade| format!("{grade:.2}"));
            let grade = grade.unwrap_or_default().replace('.', ",");
            let date = "\"lundi 21 septembre 2026, 14:13\"";
            sheet += &format!(
                "Participant{number},\"Étudiant {number}\",\"{group}\",\"{grade}\",\"20,00\",Oui,{date},{date},\"{comment}\"\n"
            );
        }
        desk.write("sheet.csv", sheet);
        set_date(&desk.path("sheet.csv"), self.tick());
    }

    pub fn grade_by_hand(&mut self, position: usize, grade: f64) {
        self.students[position].grade = Some(grade);
        self.students[position].graded_at = self.tick();
    }

    /// Imports with no box ticked.
    pub fn upload_worksheet(&mut self, desk: &Desk) {
        let now = self.tick();
        let text = desk.read("out/worksheet.csv");
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let heading = reader.headers().unwrap().clone();
        let column = |title| heading.iter().position(|known| known == title);
        let needed = ["Identifiant", "Note", "Dernière modification (note)"];
        let [identifier, grade, modified] = needed.map(|title| column(title).unwrap());
        for row in reader.records() {
            // Uneven rows are refused.
            let row = row.unwrap();
            let mut students = self.students.iter_mut();
            let is_theirs = |number| row[identifier] == format!("Participant{number}");
            let student = students.find(|student| is_theirs(student.number)).unwrap();
            // A French date is not understood, and so is older than any grade.
            let date = humantime::parse_rfc3339(&row[modified]);
            let date = date.map_or(0, |date| {
                let age = date.duration_since(std::time::UNIX_EPOCH);
                age.unwrap().as_secs()
            });
            if student.graded_at > date {
                continue;
            }
            if let Some(comments) = column("Feedback par commentaires") {
                row[comments].clone_into(&mut student.comment);
            }
            student.grade = Some(row[grade].parse().unwrap());
            student.graded_at = now;
        }
    }

    pub fn upload_feedback(&mut self, desk: &Desk) {
        let now = self.tick();
        let bytes = std::fs::read(desk.path("out/feedback.zip")).unwrap();
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        for index in 0..archive.len() {
            let mut file = archive.by_index(index).unwrap();
            let path = file.name().unwrap().into_owned();
            let (folder, _) = path.split_once('/').unwrap();
            let [_name, id, "assignsubmission", "file"] = Vec::from_iter(folder.split('_'))[..]
            else {
                panic!("Moodle would pass over {path}");
            };
            let id: u64 = id.parse().unwrap();
            let mut text = String::new();
            file.read_to_string(&mut text).unwrap();
            for student in &mut self.students {
                let is_theirs = if self.groups.is_empty() {
                    student.number == id
                } else {
                    student.group == Some(id)
                };
                if is_theirs {
                    student.files.push(text.clone());
                    student.graded_at = now;
                }
            }
        }
    }

    pub fn grades(&self) -> Vec<Option<f64>> {
        self.students.iter().map(|student| student.grade).collect()
    }
}
