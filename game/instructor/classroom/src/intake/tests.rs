//! What the command's outputs do not show of a submission.

use std::fs;

use checks::{Exercise, Step};

use super::{Limits, Platform, Submission, read};

const GROW: (Exercise, Step) = (Exercise::Grow, Step::Pseudocode);

fn grow(number: u8) -> String {
    format!("Procédure Grow(g)\n    n = {number}\nFinProcédure\n")
}

/// The submissions in these files, and the number of attachments that were stored.
fn submissions(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> (Vec<Submission>, usize) {
    within(Limits::default(), files)
}

fn within(
    limits: Limits,
    files: &[(impl AsRef<str>, impl AsRef<[u8]>)],
) -> (Vec<Submission>, usize) {
    let class = tempfile::tempdir().unwrap();
    let store = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = class.path().join(name.as_ref());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let intake = read(class.path(), Some(store.path()), limits).unwrap();
    (intake.submissions, fs::read_dir(&store).unwrap().count())
}

#[test]
fn canvas_gives_one_submission_for_each_user() {
    let (class, _) = submissions(&[
        ("etudiant1_LATE_17_5001_algo-2.txt", grow(2)),
        ("etudiant1_LATE_17_5002_algo.txt", grow(1)),
        ("etudiant2_18_5003_algo.txt", grow(1)),
        ("etudiant2_18_text.html", "Bonjour".to_owned()),
    ]);
    let [late, on_time] = &class[..] else {
        panic!("{} submissions", class.len());
    };
    assert!(late.is_late && !on_time.is_late);
    assert_eq!(late.answers[&GROW].file, "algo-2.txt");
    assert_eq!(late.senders[0].number, Some(17));
    assert_eq!(late.senders[0].platform, Platform::Canvas);
    assert!(on_time.unread.is_empty());
}

#[test]
fn moodles_default_group_has_no_number() {
    let (class, _) = submissions(&[("Default group_assignsubmission_file/a.txt", grow(1))]);
    assert_eq!(class[0].name, "Default group");
    assert_eq!(class[0].senders[0].number, None);
}

#[test]
fn the_latest_version_is_judged_and_copies_raise_no_doubt() {
    let (class, _) = submissions(&[
        ("Groupe 1/tp/grow/pseudocode.txt", grow(1)),
        ("Groupe 1/tp (1)/grow/pseudocode.txt", grow(1)),
        ("Groupe 1/tp_v2/tp/grow/pseudocode.txt", grow(2)),
        ("Groupe 2/tp/grow/pseudocode.txt", grow(1)),
        ("Groupe 2/rapport final.md", format!("Voici.\n{}", grow(1))),
    ]);
    let answer = &class[0].answers[&GROW];
    assert!(answer.file.starts_with("tp_v2") && answer.doubt.is_some());
    assert_eq!(answer.rivals.len(), 1);
    let answer = &class[1].answers[&GROW];
    assert!(answer.doubt.is_none() && answer.rivals.is_empty());
}

#[test]
fn a_cut_answer_keeps_its_line_numbers() {
    let rust = "// Procédure Grow(g)\n//   n = 1\nfn get_number_of_neighbours_alive() {\n}\n\
                fn grow() { get_number_of_neighbours_alive() }\nfn main() {}";
    let (class, _) = submissions(&[("main.rs", format!("use rand::Rng;\n{rust}"))]);
    let text = |step| class[0].answers[&(Exercise::Grow, step)].source.root();
    assert_eq!(
        text(Step::Pseudocode),
        "\n Procédure Grow(g)\n   n = 1\n".as_bytes()
    );
    assert_eq!(
        text(Step::Rust),
        b"\n\n\nuse neighbours::get_number_of_neighbours_alive;\n\n\
          pub fn grow() { get_number_of_neighbours_alive() }\n"
    );
}

#[test]
fn any_start_of_a_file_can_be_cut() {
    let text = "#![a] #[b] pub(crate) const fn grow<'a>(é: &'a str) { r#\"}\"#; '{' } /* é\n\
                Constantes\n N : entier = 3\nProcédure Grow(g)\n Fin */ } impl use a::{self, *};\n```";
    let files: Vec<_> = text
        .char_indices()
        .flat_map(|(at, _)| {
            ["main.rs", "a.md", "a.html"].map(|name| (format!("{at}/{name}"), &text[..at]))
        })
        .collect();
    assert_eq!(submissions(&files).0.len(), text.chars().count());
}

#[test]
fn pictures_are_known_by_their_bytes_and_bounded() {
    let mut files: Vec<_> = (10..35)
        .map(|number| (format!("Groupe 1/{number}.txt"), format!("%PDF-{number}")))
        .collect();
    files.push(("Groupe 2/page.png".into(), "<script>".into()));
    files.push(("Groupe 2/big.gif".into(), "GIF89a".repeat(4 << 20)));
    let (class, stored) = submissions(&files);
    assert_eq!((class[0].attachments.len(), stored), (20, 20));
    assert_eq!(class[0].attachments[0].stored.len(), 64 + ".pdf".len());
    assert!(class[0].unread[0].contains("10.txt"));
    assert!(class[1].attachments.is_empty());
    assert!(class[1].unread[0].contains("20 M"));
}

#[test]
fn a_submission_comes_back_whole_from_json() {
    let (class, _) = submissions(&[
        ("grow/src/lib.rs", "mod rules; pub fn grow() {}"),
        ("grow/src/rules.rs", "// é"),
        (
            "group.toml",
            "format = 1\n[[students]]\nname = 'Étudiant 1'\nexercises = ['grow']",
        ),
    ]);
    let back: Submission =
        serde_json::from_str(&serde_json::to_string(&class[0]).unwrap()).unwrap();
    let step = (Exercise::Grow, Step::Rust);
    assert_eq!(back.answers[&step].source, class[0].answers[&step].source);
    assert_eq!(back.answers[&step].source.modules().count(), 1);
    assert_eq!(back.students()[0].name, "Étudiant 1");
}

fn zipped(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default())
        .unwrap();
    std::io::Write::write_all(&mut zip, bytes).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn an_archive_past_a_limit_is_named_and_spoils_no_other() {
    let limits = Limits {
        nested_archives: 2,
        expansion: 2,
        least_bytes: 1 << 20,
        outermost_least_bytes: 1 << 20,
    };
    let answer = zipped("a.txt", grow(1).as_bytes());
    let photo = [b"%PDF-", &[0; 2 << 20][..]].concat();
    let files = [
        (
            "Groupe 1/tp.zip",
            zipped("b.zip", &zipped("a.zip", &answer)),
        ),
        ("Groupe 2/tp.zip", zipped("copie.pdf", &photo)),
        ("Groupe 3/tp.zip", answer),
    ];
    let (class, _) = text::Language::English.apply(|| within(limits, &files));
    assert!(
        class[0].unread[0].contains("2 levels"),
        "{:?}",
        class[0].unread
    );
    assert!(
        class[1].unread[0].contains("2 times its size"),
        "{:?}",
        class[1].unread
    );
    assert!(class[2].unread.is_empty() && class[2].answers.contains_key(&GROW));

    let (class, _) = submissions(&files);
    assert!(class[0].answers.contains_key(&GROW) && class[1].attachments.len() == 1);
}
