//! Submissions as they really arrive.

mod classes;
mod documents;
mod programs;
mod unread;

use checks::{Exercise, Step};

use crate::fixtures::{Desk, right, right_answers, sample, summary, zip};

const STUB: &str =
    "pub fn draw_game(grid: &[Vec<bool>]) -> String {\n    // Step 2\n    todo!(\"{grid:?}\")\n}";

fn drawing() -> Vec<u8> {
    right(Exercise::DrawGame, Step::Rust).into_bytes()
}

fn summaries(desk: &Desk, arguments: &str) -> String {
    let grades = desk.grade(arguments);
    let lines: Vec<String> = grades.iter().map(summary).collect();
    lines.join("\n")
}

fn tar_gz(entries: Vec<(String, Vec<u8>)>) -> Vec<u8> {
    let gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut tar = tar::Builder::new(gzip);
    for (name, bytes) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

#[test]
fn moodles_zip_with_all_its_mess() {
    let text = format!("\u{feff}// é\r\n{}", right(Exercise::DrawGame, Step::Rust));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = [b"// \xe9t\xe9\n", &drawing()[..]].concat();
    let truncated_zip = zip(right_answers(""))[..300].to_vec();
    let wrong = sample("draw-game/wrong/dot-for-dead.rs");
    let junk = [
        "tp/.git/lib.rs",
        "__MACOSX/tp/lib.rs",
        "tp/draw-game/src/._lib.rs",
        "tp/game/console/src/lib.rs",
    ];
    let mut workspace = right_answers("Bureau/tp/");
    for name in junk {
        workspace.push((name.to_owned(), wrong.clone()));
    }
    let entries = [
        (
            "Groupe 1_45_assignsubmission_file/tp.zip",
            zip([("inner.zip", zip(workspace))]),
        ),
        (
            "Groupe 2-E\u{301}tudiant 1_101_assignsubmission_file_/tp.zip",
            zip(right_answers("")),
        ),
        (
            "Groupe 2-Étudiant 2_102_assignsubmission_file_/tp.zip",
            zip(right_answers("")),
        ),
        (
            "Groupe par défaut_0_assignsubmission_file/tp.zip",
            zip(right_answers("")),
        ),
        (
            "E\u{301}tudiant 3_103_assignsubmission_file_lib.rs.txt",
            utf16,
        ),
        (
            "Étudiant 3_103_assignsubmission_file_algo.txt",
            right(Exercise::DrawGame, Step::Pseudocode).into_bytes(),
        ),
        ("Étudiant 4_104_assignsubmission_file/lib.rs", windows_1252),
        ("Étudiant 5_105_assignsubmission_file/lib.rs", drawing()),
        ("Étudiant 5_105_assignsubmission_file/lib (1).rs", wrong),
        (
            "Étudiant 6_106_assignsubmission_file/draw-game/src/lib.rs",
            STUB.into(),
        ),
        (
            "Étudiant 6_106_assignsubmission_file/ma réponse.rs",
            drawing(),
        ),
        ("Étudiant 7_107_assignsubmission_file/lib.rs", drawing()),
        (
            "Étudiant 7_107_assignsubmission_file/pseudocode.docx",
            b"PK".to_vec(),
        ),
        ("Étudiant 8_108_assignsubmission_file/tp.zip", truncated_zip),
        (
            "Étudiant 8_109_assignsubmission_file/draw-game/src/lib.rs",
            STUB.into(),
        ),
        (
            "Étudiant 10_110_assignsubmission_onlinetext/onlinetext.html",
            b"<p>fn draw_game</p>".to_vec(),
        ),
    ];
    let desk = Desk::for_lone_students();
    desk.write("moodle.zip", zip(entries));
    insta::assert_snapshot!("moodle", summaries(&desk, "moodle.zip"));
}

#[test]
fn a_folder_of_folders_archives_and_files() {
    let desk = Desk::for_lone_students();
    desk.write_right_answers("class/Groupe 1/tp");
    std::fs::create_dir(desk.path("class/Groupe 2")).unwrap();
    let long_folder = format!("{}/", "long".repeat(40));
    desk.write("class/Groupe 3.tar.gz", tar_gz(right_answers(&long_folder)));
    desk.write("class/Groupe 4.rar", "Rar!");
    desk.write("class/Étudiant 1.rs", drawing());
    desk.write(
        "class/Étudiant 1.txt",
        right(Exercise::DrawGame, Step::Pseudocode),
    );
    desk.write("class/README.md", "the instructor's notes");
    insta::assert_snapshot!("folder", summaries(&desk, "class"));
}

#[test]
fn one_submission_in_any_wrapping() {
    let desk = Desk::for_lone_students();
    desk.write("G1.zip", zip([("tp/draw-game/src/lib.rs", drawing())]));
    desk.write(
        "G2/submission.zip",
        zip([("draw-game/src/lib.rs", drawing())]),
    );
    desk.write("class/G3/lib.rs", drawing());
    desk.write("G4.rs", drawing());
    // Each is marked on draw-game alone, whose Rust is 3 of its 5 points: 12 out of 20.
    for (path, name) in [
        ("G1.zip", "G1"),
        ("G2", "G2"),
        ("class", "G3"),
        ("G4.rs", "G4"),
    ] {
        assert_eq!(
            summaries(&desk, path),
            format!("{name} = 12.0: draw-game.rust passed")
        );
    }
}

#[test]
fn names_from_windows_keep_their_accents() {
    let desk = Desk::new();
    let mut bytes = zip([("?tudiant ?_1_assignsubmission_file\\lib.rs", STUB)]);
    // In code page 437, 0x90 is É and 0x82 is é. They replace the two question marks.
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"?tudiant ?") {
            bytes[at] = 0x90;
            bytes[at + 9] = 0x82;
        }
    }
    desk.write("moodle.zip", bytes);
    assert_eq!(desk.grade("moodle.zip")[0]["name"], "Étudiant é");
}

#[test]
fn what_is_no_submission_is_refused() {
    let desk = Desk::new();
    desk.write("cut.zip", "PK");
    desk.write("class/G1/lib.rs", drawing());
    std::fs::create_dir(desk.path("empty")).unwrap();
    let refusals = [
        ("cut.zip --out o", "damaged"),
        ("empty --out o", "holds no submission"),
        ("absent --out o", "not found"),
        ("class --out class/o", "never changed"),
    ];
    for (arguments, complaint) in refusals {
        let said = desk.refusal(arguments);
        assert!(said.contains(complaint), "{arguments}: {said}");
    }
    assert!(!desk.path("o").exists());
    assert!(!desk.path("class/o").exists());
}

#[test]
fn a_module_belongs_to_its_answer_whatever_it_defines() {
    let desk = Desk::new();
    desk.write(
        "G1/neighbours/src/lib.rs",
        right(Exercise::Neighbours, Step::Rust),
    );
    let grow = right(Exercise::Grow, Step::Rust)
        .replace("use neighbours::", "mod count; mod nothing; use count::");
    desk.write("G1/grow/src/lib.rs", grow);
    desk.write(
        "G1/grow/src/count.rs",
        right(Exercise::Neighbours, Step::Rust).replace("secret", "copied"),
    );
    desk.write("G1/grow/src/nothing.rs", "");
    // 3 points for the Rust of neighbours, and 5 for that of grow.
    assert_eq!(
        summaries(&desk, "G1"),
        "G1 = 8.0: neighbours.rust passed, grow.rust passed"
    );
}
