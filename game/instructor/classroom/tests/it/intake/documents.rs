//! Pseudocode that is not in a `pseudocode.txt`.

use checks::{Exercise, Step};

use crate::fixtures::{Desk, kit_folder, right, sample, summary, zip};

const PASSED: &str = "draw-game.pseudocode passed";

fn lines() -> Vec<String> {
    let text = right(Exercise::DrawGame, Step::Pseudocode);
    text.lines().map(str::to_owned).collect()
}

/// The answer between two sentences, each line through `wrap`.
fn report(wrap: impl Fn(&str) -> String) -> String {
    let before = ["Fonction qui dessine (exercice 3) : l'idée".to_owned()];
    let after = [
        "Pour finir, c'est testé.".to_owned(),
        "Fin de notre rapport".to_owned(),
    ];
    let lines = [&before[..], &lines(), &after].concat();
    lines.iter().map(|line| wrap(line)).collect()
}

fn docx() -> Vec<u8> {
    let body = report(|line| {
        let (start, end) = line.split_at(line.char_indices().nth(2).unwrap().0);
        let end = end.replace(" - ", " &#8211; ");
        format!(
            "<w:tr><w:tc><w:p><w:pPr><w:tabs><w:tab w:pos='1'/></w:tabs></w:pPr>\n<w:r><w:t>{start}</w:t></w:r>\
             <w:del><w:r><w:br/><w:delText>oups</w:delText></w:r></w:del>\
             <w:ins><w:r><w:t>{end}</w:t><w:tab/></w:r></w:ins></w:p></w:tc></w:tr>"
        )
    });
    zip([(
        "word/document.xml",
        format!("<w:document><w:tbl>{body}</w:tbl></w:document>"),
    )])
}

fn odt() -> Vec<u8> {
    let body = report(|line| {
        let line = line.replace("'  '", "&apos;<text:s text:c='2'/>&apos;");
        format!(
            "<text:tab/><text:span>{line}</text:span>\
             <office:annotation><text:p>à revoir</text:p></office:annotation><text:line-break/>"
        )
    });
    let deleted = "<text:tracked-changes><text:p>Procédure Grow(g)</text:p><text:p>x = 1</text:p>\
                   <text:p>Fin</text:p></text:tracked-changes>";
    zip([(
        "content.xml",
        format!("<office:text>{deleted}<text:p>{body}</text:p></office:text>"),
    )])
}

#[test]
fn pseudocode_is_read_wherever_it_was_typed() {
    let fenced = format!("# Rapport\n\n```\n{}\n```\nVoilà.", lines().join("\n"));
    let html = report(|line| {
        let line = line.replace("  ", "&nbsp; ").replace('é', "&eacute;");
        format!("<p dir=ltr><b>{line}</b><br></p>\n")
    });
    let starred = format!("/*\n{}*/", report(|line| format!(" * {line}\n")));
    let files: [(&str, Vec<u8>); 10] = [
        ("rapport.docx", docx()),
        ("rapport.odt", odt()),
        ("README.md", fenced.into()),
        ("notes.md", report(|line| format!("{line}  \n")).into()),
        ("notes.txt", report(|line| format!("{line}\n")).into()),
        ("onlinetext.html", html.into()),
        ("lib.rs", starred.into()),
        ("lib.rs", format!("/*\n{}\n*/", lines().join("\n")).into()),
        ("lib.rs", report(|line| format!("// {line}\n")).into()),
        ("lib.rs", report(|line| format!("/// {line}\n")).into()),
    ];
    let desk = Desk::for_lone_students();
    for (number, (name, bytes)) in files.iter().enumerate() {
        desk.write(&format!("class/Étudiant {number}/{name}"), bytes);
    }
    let grades = desk.grade("class");
    assert_eq!(grades.len(), files.len());
    for (number, grade) in grades.iter().enumerate() {
        assert_eq!(summary(grade), format!("Étudiant {number} = 8.0: {PASSED}"));
    }
}

#[test]
fn a_report_in_the_sheets_own_way_is_cut_with_its_globals() {
    let answers = [
        "generate-grid/right/sheet-global-x-first.txt",
        "neighbours/right/sheet-global-x-first.txt",
        "draw-game/right/sheet-global-y-first.txt",
        "grow/right/sheet-global-selon.txt",
    ];
    let mut report = Vec::new();
    for answer in answers {
        report.extend(b"\nVoici la fonction suivante.\n\n");
        report.extend(sample(answer));
    }
    let desk = Desk::new();
    desk.write("class/Groupe 1/rapport.txt", report);
    let grade = &desk.grade("class")[0];
    for exercise in &Exercise::ALL[..answers.len()] {
        let step = &grade["exercises"][exercise.name()]["pseudocode"];
        assert_eq!(step["status"], "passed", "{step}");
    }
}

#[test]
fn sheets_and_greetings_withhold_no_mark() {
    let desk = Desk::for_lone_students();
    let sent = |number: u8, rest: &str| {
        format!("class/Étudiant {number}_{number}_assignsubmission_{rest}")
    };
    for exercise in Exercise::ALL {
        for sheet in ["README.md", "README.fr.md"] {
            let sheet = format!("{exercise}/{sheet}");
            let bytes = std::fs::read(kit_folder().join(&sheet)).unwrap();
            desk.write(&sent(1, &format!("file/{sheet}")), bytes);
        }
    }
    for number in [1, 2] {
        desk.write(
            &sent(number, "onlinetext/onlinetext.html"),
            "<p>Bonjour</p>",
        );
    }
    desk.write(&sent(1, "file/algo.txt"), lines().join("\n"));
    desk.write(&sent(3, "file/algo.docx"), &docx()[..100]);
    let grades = desk.grade("class");
    assert_eq!(summary(&grades[0]), format!("Étudiant 1 = 8.0: {PASSED}"));
    assert!(
        grades[1]["to_review"]
            .to_string()
            .contains("onlinetext.html")
    );
    assert!(grades[2]["to_review"].to_string().contains("damaged"));
}

#[test]
fn a_version_in_a_report_is_asked_about_only_if_it_earns_more() {
    let wrong = sample("draw-game/wrong/missing-fin-pour.txt");
    let desk = Desk::for_lone_students();
    desk.write("class/A/draw-game/pseudocode.txt", &wrong);
    desk.write("class/A/rapport.docx", docx());
    desk.write("class/B/draw-game/pseudocode.txt", lines().join("\n"));
    desk.write(
        "class/B/rapport.md",
        [b"```\n", &wrong[..], b"```\n"].concat(),
    );
    let grades = desk.grade("class");
    let reason = grades[0]["to_review"][0].as_str().unwrap();
    assert!(reason.contains("rapport.docx earns more"), "{reason}");
    assert_eq!(summary(&grades[1]), format!("B = 8.0: {PASSED}"));

    desk.decide("alone = true\nA.use = 'draw-game'");
    assert!(desk.grade("class")[0]["to_review"][0].is_null());
}
