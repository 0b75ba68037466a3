//! Whose each file is, and which version counts.

use checks::{Exercise, Step};

use super::summaries;
use crate::fixtures::{Desk, record, right, zip};

fn answer() -> String {
    right(Exercise::DrawGame, Step::Pseudocode)
}

fn names(desk: &Desk, arguments: &str) -> Vec<String> {
    let grades = desk.grade(arguments);
    grades
        .iter()
        .map(|grade| grade["name"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn nothing_vanishes_from_the_top_of_a_class() {
    let students = ["Étudiant 1~", "Étudiant 2", "target", "vendor"];
    let mut files: Vec<(String, String)> = Vec::new();
    for student in students {
        files.push((format!("{student}/draw-game/pseudocode.txt"), answer()));
        files.push((format!("{student}/target/pseudocode.txt"), answer()));
    }
    let strays = ["group.toml", "Cargo.toml", "weights.toml", "notes.txt~"];
    for stray in strays {
        files.push((stray.to_owned(), record(&[("Étudiant 9", "grow")])));
    }
    let desk = Desk::for_lone_students();
    for (name, text) in &files {
        desk.write(&format!("class/{name}"), text);
    }
    let wrapped = files
        .iter()
        .rev()
        .map(|(name, text)| (format!("src/{name}"), text));
    desk.write(
        "wrapped.zip",
        zip([("class.zip", zip(wrapped)), ("notes.csv", Vec::new())]),
    );

    let expected = students.map(|name| format!("{name} = 8.0: draw-game.pseudocode passed"));
    for class in ["class", "wrapped.zip"] {
        assert_eq!(summaries(&desk, class), expected.join("\n"));
        for stray in strays {
            assert!(desk.read("said.txt").contains(stray), "{stray}");
        }
    }
}

#[test]
fn ordinary_names_are_not_taken_for_canvass() {
    let desk = Desk::new();
    let students = ["groupe_1_2026_tp", "groupe_2_2026_tp", "tp_20260115_1430_a"];
    for name in students {
        desk.write(&format!("class/{name}.txt"), answer());
    }
    assert_eq!(names(&desk, "class"), students);
}

#[test]
fn one_students_archives_leave_the_others_their_allowance() {
    // Each claims 500 MB, then 50 MB, and so on: together they would leave the class nothing.
    let sizes: Vec<u32> = (0..8)
        .flat_map(|power| [500_000_000 / 10_u32.pow(power); 10])
        .collect();
    let mut entries: Vec<_> = (0..sizes.len())
        .map(|number| (format!("Étudiant 1/{number}.zip"), String::new()))
        .collect();
    entries.push(("Étudiant 2/algo.txt".to_owned(), answer()));
    let mut class = zip(entries);
    let headers: Vec<usize> = (0..class.len())
        .filter(|&at| class[at..].starts_with(b"PK\x01\x02"))
        .collect();
    for (header, size) in headers.into_iter().zip(sizes) {
        class[header + 24..header + 28].copy_from_slice(&size.to_le_bytes());
    }
    let desk = Desk::for_lone_students();
    desk.write("class.zip", class);
    let summaries = summaries(&desk, "class.zip");
    assert!(
        summaries.ends_with("Étudiant 2 = 8.0: draw-game.pseudocode passed"),
        "{summaries}"
    );
}
