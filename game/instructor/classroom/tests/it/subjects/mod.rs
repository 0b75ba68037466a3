//! Subjects other than the default one. A process follows only one, so these tests run the commands.

mod answers;

use checks::{Exercise, Step, Subject};
use serde_json::Value;
use text::Language;

use self::answers::{right_for, wrong_for};
use crate::fixtures::{Desk, WEIGHTS, right_answers, summary, zip};
use crate::student::Student;

const ALL_AT_ONCE: &str = "title = 'TP 5 : <b>la vie</b>'\nnotice = '1. À rendre le *12* mars.'
edges = 'wrap'\nrule = 'B36/S23'\nalive = '#'\ndead = '.'\nodds = 0.3";

/// What the default handout says of one setting, in English and in French.
const OF_DEAD_EDGES: &[&str] = &[
    "edges are dead",
    "counts as dead",
    "not wrap",
    "outside the grid is dead",
    "outside the grid are dead",
    "Outside the grid, ",
    "1 by 1\n",
    "1 by 1.",
    "1 by 1 ",
    "2 by 2",
    "at least 1.",
    "one row, one column",
    "tout est mort",
    "comme mort",
    "ne se rejoignent pas",
    "grille sont mortes",
    "est morte et le reste",
    "1 sur 1.",
    "1 sur 1 ",
    "2 sur 2",
    "au moins 1.",
    "une ligne, une colonne",
];
const OF_CONWAY: &[&str] = &[
    "exactly 3,",
    "exactly 3.",
    "exactly 3 ",
    "loneliness",
    "lonely cell",
    "Still lifes",
    "blinks",
    "glides",
    "period 15",
    "**glider**",
    "Three neighbours",
    "exactement 3,",
    "exactement 3.",
    "exactement 3 ",
    "solitude",
    "isolée meurt",
    "stables",
    "clignot",
    "planeur avance",
    "période 15",
    "**planeur**",
    "Trois voisines",
];
const OF_STARS: &[&str] = &[
    "`*` for a",
    "is a star",
    "|* *    |",
    "`*`\npour une",
    "`*` pour une",
    "une étoile\n",
];
const OF_EVEN_ODDS: &[&str] = &["in two", "half", "sur deux", "moitié"];

fn read(file: &str) -> Subject {
    Subject::read("subject.toml", file.as_bytes()).unwrap()
}

fn grade(desk: &Desk, arguments: &str) -> (String, Vec<Value>) {
    let said = desk.classroom(&format!("grade class --out out --unconfined{arguments}"), 0);
    let mut grades: Value = desk.read("out/grades.json").parse().unwrap();
    (
        said,
        serde_json::from_value(grades["submissions"].take()).unwrap(),
    )
}

fn write_right_answers(desk: &Desk, folder: &str, subject: &Subject) {
    for (exercise, step) in checks::steps() {
        desk.write(
            &format!("{folder}/{}", exercise.file(step)),
            right_for(subject, exercise, step),
        );
    }
}

/// `differences` has, for each exercise that last year's answers fail, the words that they are told.
fn prove(file: &str, differences: &[(Exercise, &str)]) {
    let subject = read(file);
    let desk = Desk::new();
    desk.write("subject.toml", file);
    write_right_answers(&desk, "class/1-right", &subject);
    desk.write_right_answers("class/2-old");
    for exercise in Exercise::ALL {
        desk.write(
            &format!("class/3-wrong/{}", exercise.file(Step::Rust)),
            wrong_for(&subject, exercise).0,
        );
    }
    let (_, grades) = grade(&desk, " --subject subject.toml");
    assert_eq!(summary(&grades[0]), "1-right = 20.0: all passed");

    let feedback = |group: &str, exercise: Exercise, step: Step| {
        let text = desk.read(&format!("out/feedback/{group}.txt"));
        let title = format!("{exercise}, {}", step.title());
        text.split("\n== ")
            .find(|part| part.starts_with(&title))
            .unwrap()
            .to_owned()
    };
    for (exercise, step) in checks::steps() {
        let told = Language::English.apply(|| feedback("2-old", exercise, step));
        match differences.iter().find(|(changed, _)| *changed == exercise) {
            Some((_, words)) => assert!(told.contains(words), "{told}"),
            None => assert_eq!(
                grades[1]["exercises"][exercise.name()][step.name()]["status"],
                "passed",
                "{told}"
            ),
        }
    }
    for exercise in Exercise::ALL {
        let name = wrong_for(&subject, exercise).1;
        let row = exercise.mistakes().find(|row| row.name == name).unwrap();
        let told = feedback("3-wrong", exercise, Step::Rust);
        assert!(told.contains(row.question.0), "{told}");
        assert!(
            grades[2]["exercises"][exercise.name()]["rust"]["reason"].is_null(),
            "{told}"
        );
    }

    // The model stands in for all that is missing, so both games are the same.
    desk.write(
        "class/4-little/draw-game/src/lib.rs",
        right_for(&subject, Exercise::DrawGame, Step::Rust),
    );
    let flags = "--subject subject.toml --pattern glider --width 5 --height 5 --steps 9 --framerate 0 --unconfined";
    let [own, of_the_model] = ["1-right", "4-little"].map(|group| {
        crate::fixtures::stdout_of(&mut desk.command(&format!("play class/{group} {flags}")))
    });
    assert!(
        own.contains("Step : 9") && own.contains(subject.rules.alive),
        "{own}"
    );
    assert_eq!(own, of_the_model);

    desk.classroom("audit --subject subject.toml", 0);
    for language in Language::ALL {
        says_nothing_of_the_default(&desk, &subject, language.code());
    }
}

fn says_nothing_of_the_default(desk: &Desk, subject: &Subject, language: &str) {
    desk.classroom(
        &format!("handout {language} --lang {language} --subject subject.toml"),
        0,
    );
    let mut files = Vec::from(
        [
            "README.md",
            "docs/rules.md",
            "docs/student.md",
            "docs/bridge.md",
        ]
        .map(String::from),
    );
    for exercise in Exercise::ALL {
        let own = [
            "README.md",
            "src/lib.rs",
            "pseudocode.txt",
            "tests/cases.txt",
            "tests/snapshots.rs",
        ];
        files.extend(own.map(|file| format!("{exercise}/{file}")));
    }
    let mut text = String::from_iter(
        files
            .iter()
            .map(|file| desk.read(&format!("{language}/{file}"))),
    );
    assert!(!text.contains("<!-- "));
    text += &desk.read(&format!("{language}/sheets.html"));

    let rules = subject.rules;
    let usual = Subject::DEFAULT.rules;
    for (holds, statements) in [
        (!rules.wraps, OF_DEAD_EDGES),
        (rules.fates == usual.fates, OF_CONWAY),
        (rules.alive == usual.alive, OF_STARS),
        (rules.odds == usual.odds, OF_EVEN_ODDS),
    ] {
        let found = Vec::from_iter(
            statements
                .iter()
                .filter(|statement| text.contains(**statement)),
        );
        assert_eq!(!found.is_empty(), holds, "{language}: {found:?}");
    }
}

#[test]
fn a_torus() {
    prove(
        "edges = 'wrap'",
        &[(
            Exercise::Neighbours,
            "you miss the cells of the opposite edge",
        )],
    );
}

#[test]
fn another_rule() {
    prove(
        "rule = 'B2/S'",
        &[(
            Exercise::Grow,
            "leaves dead a cell whose number of live neighbours is 2",
        )],
    );
}

#[test]
fn another_sign_for_live_cells() {
    prove(
        "alive = '█'",
        &[(Exercise::DrawGame, "holds the character '*'")],
    );
}

#[test]
fn another_sign_for_dead_cells() {
    prove(
        "dead = '.'",
        &[(Exercise::DrawGame, "do not draw dead cells as '.'")],
    );
}

#[test]
fn other_odds() {
    prove(
        "odds = 0.1",
        &[(Exercise::GenerateGrid, "exactly a 10% chance")],
    );
}

#[test]
fn a_crowded_torus() {
    let differences = [
        (Exercise::GenerateGrid, "exactly a 90% chance"),
        (Exercise::Neighbours, "opposite edge"),
        (
            Exercise::Grow,
            "kills a cell whose number of live neighbours is 4, 6, 7 or 8",
        ),
    ];
    prove(
        "edges = 'wrap'\nrule = 'B3678/S34678'\nodds = 0.9",
        &differences,
    );
}

#[test]
fn every_setting_at_once() {
    let differences = [
        (Exercise::GenerateGrid, "exactly a 30% chance"),
        (Exercise::Neighbours, "opposite edge"),
        (Exercise::DrawGame, "holds the character '*'"),
        (
            Exercise::Grow,
            "leaves dead a cell whose number of live neighbours is 6",
        ),
    ];
    prove(ALL_AT_ONCE, &differences);
}

#[test]
fn work_on_another_subject_is_provisional_and_said() {
    let desk = Desk::new();
    desk.write("subject.toml", "edges = 'wrap'");
    for (group, name, file) in [
        ("1", "subject.toml", "title = 'A'\nedges = 'wrap'"),
        ("2", "weights.toml", WEIGHTS),
    ] {
        let files = [right_answers(""), vec![(name.to_owned(), file.into())]].concat();
        desk.write(&format!("class/Groupe {group}.zip"), zip(files));
    }
    for (arguments, other) in [("", 0), (" --subject subject.toml", 1)] {
        let (said, grades) = grade(&desk, arguments);
        assert!(said.contains("and so provisional: 1 of 2"), "{said}");
        assert!(
            grades[other]["to_review"][0]
                .as_str()
                .unwrap()
                .contains("edges = \"wrap\"")
        );
        assert!(grades[1 - other]["to_review"][0].is_null());
    }
    let said = desk
        .command("play class --width 2 --unconfined --name")
        .arg("Groupe 1")
        .output()
        .unwrap()
        .stderr;
    assert!(String::from_utf8_lossy(&said).contains("at least 3 by 3"));
}

#[test]
fn a_bonus_adds_to_the_mark_and_released_marks_are_rounded() {
    let desk = Desk::new();
    let weights = WEIGHTS.replace(
        "draw-game = {",
        "round_to = 0.25\ndraw-game = { bonus = true,",
    );
    desk.write("weights.toml", &weights);
    for group in ["all", "no-bonus", "no-grow", "slip"] {
        desk.write_right_answers(&format!("class/{group}"));
    }
    for folder in ["no-bonus/draw-game", "no-grow/grow", "slip/draw-game"] {
        std::fs::remove_dir_all(desk.path(&format!("class/{folder}"))).unwrap();
    }
    desk.write("class/no-grow/draw-game/src/lib.rs", "");
    desk.write(
        "class/slip/grow/src/lib.rs",
        crate::fixtures::marked("grow/g07.rs"),
    );
    desk.decide("alone = false");
    let marks = Vec::from_iter(
        desk.grade("class")
            .iter()
            .map(|grade| grade["mark"].clone()),
    );
    // 15 points are owed: 10 and a bonus of 2 make 16, and 13.8 make 18.4.
    assert_eq!(marks, [20.0, 20.0, 16.0, 18.5]);
}

#[test]
#[ignore = "builds a handout"]
fn a_student_does_a_whole_lab_on_another_subject() {
    let subject = read(ALL_AT_ONCE);
    let weights = WEIGHTS.replace(
        "draw-game = {",
        "round_to = 0.25\ndraw-game = { bonus = true,",
    );
    let student = Student::with_files(Language::French, &weights, ALL_AT_ONCE);
    let sheets = student.read("sheets.html");
    assert!(sheets.contains("&lt;b&gt;la vie") && sheets.contains("<p>1. À rendre le *12* mars."));

    student.answer_all_rightly();
    // The hints are for the step that was saved last.
    student.answer_rightly(Exercise::Neighbours, Step::Pseudocode);
    student.cargo("coach neighbours").shows(1, &["bord opposé"]);
    student
        .cargo("coach hint neighbours")
        .shows(0, &["Indice 1"]);
    student
        .cargo("coach hint neighbours")
        .shows(0, &["La colonne -1 désigne la dernière"]);
    write_right_answers(&student.desk, "tp", &subject);
    let screen = student.cargo("test --workspace");
    screen.shows(
        0,
        &[
            "rust_snapshot_generations ... ok",
            "15 / 15 et un bonus de 5",
            "Note : 20 / 20",
        ],
    );
    student
        .cargo("run --quiet -- --steps 1 --framerate 0")
        .shows(0, &["Step : 1", "# ."]);
    student
        .cargo("run --quiet -- --width 2")
        .shows(1, &["au moins 3 sur 3"]);
    student
        .cargo("coach submit --student A=1,2,3,4")
        .shows(0, &[]);

    student.desk.write(
        "class/A.zip",
        std::fs::read(student.path("submission.zip")).unwrap(),
    );
    let (_, grades) = grade(
        &student.desk,
        " --subject subject.toml --weights weights.toml",
    );
    assert_eq!(summary(&grades[0]), "A = 20.0: all passed");
}
