//! The files that grading writes.

use checks::{Exercise, Step};

use crate::fixtures::{Desk, record, right, right_answers, sample, set_date, zip};

fn pseudocode(folder: &str) -> Vec<(String, Vec<u8>)> {
    right_answers(folder)
        .into_iter()
        .filter(|(name, _)| name.ends_with(".txt"))
        .collect()
}

/// The text of the files that grading has written for the class.
fn results(desk: &Desk) -> Vec<String> {
    let mut texts = Vec::new();
    for file in [
        "grades.json",
        "grades.csv",
        "report.html",
        "feedback/G2.txt",
    ] {
        texts.push(desk.read(&format!("out/{file}")));
    }
    texts
}

/// Whether a compiled `grow` lies anywhere under `scratch`.
/// Looks all over the desk, since the place of the scratch folder depends on the system.
fn has_built_grow(desk: &Desk) -> bool {
    walkdir::WalkDir::new(desk.path(""))
        .into_iter()
        .flatten()
        .any(|file| file.file_name() == "libgrow.rlib")
}

#[test]
fn the_worksheet_is_filled_by_number_by_group_and_by_name() {
    let mut entries = pseudocode("Groupe 1_13_assignsubmission_file/");
    entries.retain(|(name, _)| !name.contains("draw-game"));
    entries.extend([
        (
            "Groupe 1_13_assignsubmission_file/group.toml".into(),
            record(&[
                ("UN étudiant", "neighbours"),
                ("Deux", "draw-game generate-grid"),
            ])
            .into(),
        ),
        (
            "Étudiant Trois_13_assignsubmission_file/lib.rs".into(),
            right(Exercise::DrawGame, Step::Rust).into(),
        ),
        (
            "Étudiant Quatre_14_assignsubmission_file/photo.jpg".into(),
            Vec::new(),
        ),
    ]);
    let desk = Desk::for_lone_students();
    desk.write("moodle.zip", zip(entries));
    let french = "Identifiant,\"Nom complet\",Groupe,Note,\"Note maximale\",\"La note peut être modifiée\",\"Feedback par commentaires\"
Participant11,\"Étudiant Un\",\"Groupe 1\",,\"100,00\",Oui,
Participant12,\"Étudiant Deux\",\"Groupe 1\",,\"100,00\",Oui,\"a, \"\"b\"\"\"
Participant13,\"Étudiant Trois\",,,\"100,00\",Oui,
Participant14,\"Étudiant Quatre\",,,\"100,00\",Oui,
Participant15,\"Étudiant Cinq\",\"Groupe 1\",,\"100,00\",Oui,
Participant16,\"Étudiant Six\",,\"9,50\",\"100,00\",Oui,\n";
    desk.write("sheet.csv", format!("\u{feff}{french}"));
    set_date(&desk.path("sheet.csv"), 1_798_610_597);
    desk.grade("moodle.zip --worksheet sheet.csv");
    let said = desk.read("said.txt");
    let remarks: Vec<&str> = said
        .lines()
        .filter(|line| line.starts_with("Worksheet"))
        .collect();
    let filled = desk.read("out/worksheet.csv").replace('\u{feff}', "");
    insta::assert_snapshot!("worksheet", filled + &remarks.join("\n"));

    // In English, as Excel saves it again: semicolons, Windows-1252, and no empty cell at the end.
    desk.write("sheet.csv", b"Identifier;Full name;Grade;Maximum Grade;Feedback comments\r\nParticipant 13;\xc9tudiant Trois;;10\r\n;;;\r\n");
    desk.grade("moodle.zip --worksheet sheet.csv");
    // Étudiant Trois is marked on draw-game alone, whose Rust is 3 of its 5 points: 6 out of 10.
    let filled = desk.read("out/worksheet.csv");
    let row = "Maximum Grade;Last modified (grade)\r\nParticipant 13;Étudiant Trois;6.00;10;20";
    assert!(filled.contains(row), "{filled}");

    desk.write(
        "sheet.csv",
        "Identifier,Full name,Grade,Maximum Grade\n,,points,points\nParticipant 13,Étudiant Trois,,10\n",
    );
    desk.grade("moodle.zip --worksheet sheet.csv");
    let filled = desk.read("out/worksheet.csv");
    let row = "(grade)\nParticipant 13,Étudiant Trois,6.00,10,20";
    assert!(filled.contains(row), "{filled}");

    desk.write("sheet.csv", "Name,Mark\nA,1\n");
    let said = desk.refusal("moodle.zip --out out --worksheet sheet.csv");
    assert!(said.contains("not a Moodle worksheet"), "{said}");
}

#[test]
fn names_and_output_stay_text() {
    let desk = Desk::new();
    let answer = "pub fn draw_game(_: &[Vec<bool>]) -> String { println!(\"\\x1b[2J<script>\"); \"<script>\".into() }";
    let folder = "=1+1<script>\x1b[31m_1_assignsubmission_file";
    desk.write(
        "moodle.zip",
        zip([
            (format!("{folder}/lib.rs"), answer.to_owned()),
            (
                format!("{folder}/group.toml"),
                record(&[("@SUM(A1)", "draw-game")]),
            ),
        ]),
    );
    let grades = desk.grade("moodle.zip");
    let feedback = grades[0]["feedback"].as_str().unwrap();
    for file in [
        "said.txt",
        "out/report.html",
        "out/grades.csv",
        &format!("out/{feedback}"),
    ] {
        let text = desk.read(file);
        assert!(!text.contains('\x1b'), "{file}");
        assert!(text.contains("script"), "{file}");
    }
    assert!(!desk.read("out/report.html").contains("<script"));
    // A leading apostrophe keeps a spreadsheet from reading a name as a formula.
    let csv = desk.read("out/grades.csv");
    assert!(
        csv.contains("\r\n'=1+1<script>\\u{1b}[31m,'@SUM(A1),"),
        "{csv}"
    );
}

#[test]
fn french_results_suit_french_excel_and_leak_nothing() {
    let desk = Desk::new();
    desk.write(
        "G1/neighbours.rs",
        sample("neighbours/wrong/ignores-last-row.rs"),
    );
    desk.write(
        "G1/grow.txt",
        "Procédure Grow(g)\n  n = GetNumberOfNeighboursAlive(Entier[1, 1], 'a', 0)",
    );
    let reference = right(Exercise::Neighbours, Step::Pseudocode).replace(
        Exercise::Neighbours.header(),
        "Fonction GetNumberOfNeighboursAlive(grille, x, y)",
    );
    desk.write("references/neighbours/pseudocode.txt", reference);
    desk.grade("G1 --lang fr");
    let csv = desk.read("out/grades.csv");
    assert!(csv.starts_with("\u{feff}Rendu;Étudiant;"), "{csv}");
    // The Rust of neighbours has one wrong comparison, which costs 0.65 of its 3 points.
    assert!(csv.contains("\r\nG1;;2,35;2,35;0;0;0;2,35;"), "{csv}");
    insta::assert_snapshot!("feedback", desk.read("out/feedback/G1.txt"));
}

#[test]
fn an_interrupted_run_leaves_the_earlier_results() {
    let desk = Desk::new();
    desk.write(
        "class/G1/a.txt",
        right(Exercise::DrawGame, Step::Pseudocode),
    );
    desk.write(
        "class/G2/a.txt",
        right(Exercise::DrawGame, Step::Pseudocode),
    );
    desk.grade("class");
    let before = results(&desk);
    desk.grade("class");
    assert_eq!(
        results(&desk),
        before,
        "the same input gives the same files"
    );

    // The scratch folder appears once grading has begun, and an endless loop then keeps it going.
    desk.write(
        "class/G2/lib.rs",
        sample("grow/wrong/main-loop-inside-sleeps.rs"),
    );
    let scratch = desk.path("scratch");
    std::fs::create_dir(&scratch).unwrap();
    assert!(!has_built_grow(&desk));
    let mut grading = desk
        .command("grade class --out out --unconfined")
        .env("TMPDIR", &scratch)
        .env("TMP", &scratch)
        .env_remove("CARGO_TARGET_DIR")
        .spawn()
        .unwrap();
    while !has_built_grow(&desk) && grading.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    grading.kill().unwrap();
    grading.wait().unwrap();
    assert_eq!(results(&desk), before);

    std::fs::remove_dir_all(desk.path("class/G2")).unwrap();
    desk.write("out/feedback/mine.txt", "");
    desk.grade("class");
    assert!(!desk.path("out/feedback/G2.txt").exists());
    assert!(desk.path("out/feedback/mine.txt").exists());
}
