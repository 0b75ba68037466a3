//! What was not read, or may have been misread, is never passed over.

use checks::{Exercise, Step};

use crate::fixtures::{Desk, right, summary, zip};

fn answer() -> String {
    right(Exercise::DrawGame, Step::Pseudocode)
}

/// A `.docx` as Word on the web saves it, with a paragraph for each line.
fn docx(text: &str) -> Vec<u8> {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    let paragraph = |line| format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>");
    let body: String = text.lines().map(paragraph).collect();
    let relationships = "<Relationships><Relationship Type='a/core-properties' Target='core.xml'/>\
                         <Relationship Type='a/officeDocument' Target='/word/document2.xml'/></Relationships>";
    zip([
        ("_rels/.rels", relationships.to_owned()),
        (
            "word/document2.xml",
            format!("<w:document>{body}</w:document>"),
        ),
    ])
}

#[test]
fn what_may_be_another_version_sends_whole_work_to_review_by_name() {
    let other = answer().replace('*', "#").into_bytes();
    let beside: [(&str, &[u8], bool); 11] = [
        ("submission_final.zip", b"PK cut short", true),
        ("tp.7z", b"7z", true),
        ("tp.RAR", b"Rar!", true),
        ("tp.zip.crdownload", b"PK", true),
        ("target/final/dessin.txt", &other, true),
        ("target/tp.zip", b"PK", true),
        (".sauvegarde/tp/draw-game/pseudocode.txt", &other, true),
        ("vendor/tp/draw-game/pseudocode.txt", &other, true),
        ("draw-game/tests/dessin.txt", &other, true),
        ("target/debug/game", b"\x7fELF\0\0", false),
        ("draw-game/pseudocode.txt.1~", &other, false),
    ];
    let desk = Desk::new();
    let mut entries = Vec::new();
    for (number, (name, bytes, _)) in beside.iter().enumerate() {
        let mut files = crate::fixtures::right_answers(&format!("Groupe {number}/"));
        files.push((format!("Groupe {number}/{name}"), bytes.to_vec()));
        for (name, bytes) in &files {
            desk.write(&format!("class/{name}"), bytes);
        }
        entries.extend(files);
    }
    desk.write("class.zip", zip(entries));
    for class in ["class", "class.zip"] {
        let grades = desk.grade(class);
        assert_eq!(grades.len(), beside.len());
        for (grade, (name, _, is_doubted)) in grades.iter().zip(beside) {
            let reasons = grade["to_review"].to_string();
            assert_eq!(reasons.contains(name), is_doubted, "{name}: {reasons}");
            assert_eq!(reasons != "[]", is_doubted, "{name}: {reasons}");
        }
    }
}

#[test]
fn text_from_a_document_is_final_only_if_it_passes() {
    let desk = Desk::new();
    let rust = right(Exercise::DrawGame, Step::Rust);
    let curled = |opening: &str, closing: &str| {
        let parts = rust.split('"').enumerate();
        let curl = |(index, part): (usize, &str)| match index % 2 {
            0 => part.to_owned(),
            _ => format!("{opening}{part}{closing}"),
        };
        parts.map(curl).collect::<String>()
    };
    let wrong = docx(&answer().replace('*', "#"));
    desk.write("class/Groupe 1/tp.docx", docx(&curled("“", "”")));
    desk.write(
        "class/Groupe 2/tp.docx",
        docx(&curled("«\u{a0}", "\u{a0}»")),
    );
    desk.write("class/Groupe 3/tp.docx", &wrong);
    let grades = desk.grade("class");
    assert_eq!(summary(&grades[0]), "Groupe 1 = 3.0: draw-game.rust passed");
    assert_eq!(summary(&grades[1]), "Groupe 2 = 3.0: draw-game.rust passed");
    assert!(summary(&grades[2]).ends_with("?: draw-game.pseudocode needs-review"));

    let report = desk.read("out/report.html");
    let (_, last_link) = report.rsplit_once("href=\"attachments/").unwrap();
    let (stored, _) = last_link.split_once('"').unwrap();
    let copy = std::fs::read(desk.path(&format!("out/attachments/{stored}")));
    assert_eq!(copy.unwrap(), wrong);
}
