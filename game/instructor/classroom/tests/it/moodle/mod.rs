//! Marks and feedback on their way back to the platform.

mod stand_in;

use checks::{Exercise, Step};

use self::stand_in::{Files, Moodle};
use crate::fixtures::{Desk, final_marks, record, right, zip};

const GRADE: &str = "moodle.zip --worksheet sheet.csv";
const GROUPS: [(u64, &str); 3] = [
    (1, "TP 1/A"),
    (2, "Équipe_2 : les gliders"),
    (3, "Groupe 3"),
];

/// Right pseudocode for the first `count` exercises, at 2 points each.
fn work(count: usize) -> Files {
    let step = Step::Pseudocode;
    let file = |&exercise: &Exercise| (exercise.file(step), right(exercise, step).into_bytes());
    Exercise::ALL[..count].iter().map(file).collect()
}

/// Three groups that earn 2, 4 and 6. Each one's id is the number of a student of another.
fn group_assignment(desk: &Desk, flat: bool) -> Moodle {
    let students = [(1, Some(2)), (2, Some(3)), (3, Some(1)), (4, Some(1))];
    let mut moodle = Moodle::new(&GROUPS, &students);
    moodle.download_work(desk, &[(1, work(1)), (2, work(2)), (3, work(3))], flat);
    moodle.download_worksheet(desk);
    moodle
}

#[test]
fn each_student_gets_their_own_groups_file_once_with_or_without_a_worksheet() {
    for (flat, arguments) in [(false, GRADE), (true, GRADE), (false, "moodle.zip")] {
        let desk = Desk::new();
        desk.decide("alone = false");
        let mut moodle = group_assignment(&desk, flat);
        desk.grade(arguments);
        moodle.upload_feedback(&desk);
        for (student, mark) in moodle.students.iter().zip([4, 6, 2, 2]) {
            let [file] = &student.files[..] else {
                panic!("{arguments}: {:?}", student.files);
            };
            assert!(file.contains(&format!("Mark: {mark} / 20")), "{file}");
        }
    }
}

#[test]
fn a_groups_file_has_the_rule_and_nobodys_own_mark() {
    let desk = Desk::new();
    let mut moodle = Moodle::new(&GROUPS, &[(1, Some(3)), (2, Some(3))]);
    let mut files = work(1);
    let signed = [
        ("Étudiant 1", "generate-grid"),
        ("Étudiant 2", "neighbours draw-game"),
    ];
    files.push(("group.toml".to_owned(), record(&signed).into_bytes()));
    moodle.download_work(&desk, &[(3, files)], false);
    moodle.download_worksheet(&desk);
    desk.decide("['Groupe 3']\nstudents.'Étudiant 2' = 13.5");
    desk.grade(GRADE);
    moodle.upload_worksheet(&desk);
    moodle.upload_feedback(&desk);
    assert_eq!(moodle.grades(), [Some(6.0), Some(13.5)]);
    let file = &moodle.students[0].files[0];
    assert!(file.contains("Take 25% of grow"), "{file}");
    for absent in ["Étudiant", "6 / 20", "13.5"] {
        assert!(!file.contains(absent), "{file}");
    }
}

#[test]
fn a_second_upload_needs_no_box_and_erases_nothing_that_was_typed_in_moodle() {
    let desk = Desk::new();
    let mut moodle = group_assignment(&desk, false);
    desk.grade(GRADE);
    "Venez me voir.".clone_into(&mut moodle.students[0].comment);
    moodle.upload_worksheet(&desk);
    moodle.upload_feedback(&desk);
    assert_eq!(moodle.grades(), [4.0, 6.0, 2.0, 2.0].map(Some));

    // Our own earlier marks are replaced unasked, but not one that changes after the download.
    moodle.download_worksheet(&desk);
    moodle.grade_by_hand(3, 11.0);
    desk.decide("['TP 1A']\nmark = 9.5");
    desk.grade(GRADE);
    moodle.upload_worksheet(&desk);
    assert_eq!(moodle.grades(), [4.0, 6.0, 9.5, 11.0].map(Some));
    assert_eq!(moodle.students[0].comment, "Venez me voir.");
}

#[test]
fn a_mark_that_was_given_in_moodle_stays_until_the_instructor_says_otherwise() {
    let desk = Desk::new();
    let mut moodle = group_assignment(&desk, false);
    moodle.grade_by_hand(2, 0.0);
    moodle.download_worksheet(&desk);
    for _ in 0..2 {
        desk.grade(GRADE);
        let said = desk.read("said.txt");
        assert!(said.contains("Étudiant 3: Moodle already has 0"), "{said}");
    }
    moodle.upload_worksheet(&desk);
    moodle.upload_feedback(&desk);
    assert_eq!(moodle.grades(), [4.0, 6.0, 0.0, 2.0].map(Some));
    assert!(moodle.students[2].files.is_empty());

    for (decision, mark) in [("replaces.3 = 0", 2.0), ("students.'Étudiant 3' = 7", 7.0)] {
        desk.decide(&format!("['TP 1A']\n{decision}"));
        moodle.download_worksheet(&desk);
        desk.grade(GRADE);
        moodle.upload_worksheet(&desk);
        assert_eq!(moodle.grades()[2], Some(mark));
    }

    // A decision that was already sent does not answer for a later change in Moodle.
    moodle.grade_by_hand(2, 8.0);
    moodle.download_worksheet(&desk);
    desk.grade(GRADE);
    moodle.upload_worksheet(&desk);
    assert_eq!(moodle.grades()[2], Some(8.0));
}

#[test]
fn an_earlier_mark_of_ours_that_is_put_back_by_hand_stays() {
    let desk = Desk::new();
    let mut moodle = group_assignment(&desk, false);
    for decision in ["", "['TP 1A']\npenalty = 1"] {
        desk.decide(decision);
        desk.grade(GRADE);
        moodle.upload_worksheet(&desk);
        moodle.download_worksheet(&desk);
    }
    desk.grade(GRADE);
    moodle.grade_by_hand(2, 2.0);
    moodle.download_worksheet(&desk);
    desk.grade(GRADE);
    moodle.upload_worksheet(&desk);
    assert_eq!(moodle.grades(), [4.0, 6.0, 2.0, 1.0].map(Some));
}

#[test]
fn a_groups_file_is_held_back_if_it_would_reach_one_who_was_moved_out() {
    let desk = Desk::new();
    let mut moodle = group_assignment(&desk, false);
    desk.decide("['Groupe 3']\nparticipants.4 = true");
    desk.grade(GRADE);
    moodle.upload_feedback(&desk);
    let received = moodle.students.iter().map(|student| student.files.len());
    assert_eq!(Vec::from_iter(received), [1, 1, 0, 0]);
    let said = desk.read("said.txt");
    assert!(said.contains("feedback/: Étudiant 3, Étudiant 4"), "{said}");
}

/// Two participants, whose group has done only generate-grid.
fn signed_by(desk: &Desk, signed: &[(&str, &str)]) {
    let mut moodle = Moodle::new(&GROUPS, &[(1, Some(3)), (2, Some(3))]);
    let mut files = work(1);
    files.push(("group.toml".to_owned(), record(signed).into_bytes()));
    moodle.download_work(desk, &[(3, files)], false);
    moodle.download_worksheet(desk);
}

#[test]
fn an_invented_student_cannot_sign_for_what_is_missing() {
    let desk = Desk::new();
    let signed = [
        ("Étudiant 1", "generate-grid"),
        ("Étudiant 2", "generate-grid"),
        ("Étudiant 9", "neighbours draw-game"),
    ];
    signed_by(&desk, &signed);
    desk.grade(GRADE);
    assert_eq!(final_marks(&desk), [None, None]);
    assert!(desk.read("said.txt").contains("Étudiant 9 has signed"));
}

#[test]
fn swapped_signatures_show_each_mark_beside_the_name_that_gets_it() {
    let desk = Desk::new();
    signed_by(
        &desk,
        &[
            ("Étudiant 1", "generate-grid"),
            ("Étudiant 2", "neighbours draw-game"),
        ],
    );
    desk.decide("['Groupe 3']\nparticipants.1 = 'Étudiant 2'\nparticipants.2 = 'Étudiant 1'");
    desk.grade(GRADE);
    assert_eq!(final_marks(&desk), [Some(0.0), Some(6.0)]);
    let rows = desk.read("out/grades.csv");
    assert!(
        rows.contains("Étudiant 2,6,") && rows.contains("Étudiant 1,0,"),
        "{rows}"
    );
}

#[test]
fn a_mark_that_is_withheld_leaves_both_files_though_the_download_has_it() {
    let desk = Desk::new();
    let mut moodle = Moodle::new(&[], &[(1, None), (2, None)]);
    moodle.download_work(&desk, &[(1, work(2)), (2, work(3))], false);
    moodle.download_worksheet(&desk);
    desk.grade(GRADE);
    moodle.upload_worksheet(&desk);
    assert_eq!(moodle.grades(), [Some(4.0), Some(6.0)]);

    let mut later = work(2);
    later.push(("final.7z".to_owned(), Vec::new()));
    moodle.download_work(&desk, &[(1, later), (2, work(3))], false);
    moodle.download_worksheet(&desk);
    desk.grade(GRADE);
    assert!(!desk.read("out/worksheet.csv").contains("Participant1"));
    moodle.upload_feedback(&desk);
    let received = moodle.students.iter().map(|student| student.files.len());
    assert_eq!(Vec::from_iter(received), [0, 1]);
}

#[test]
fn canvass_anonymous_names_are_read() {
    let desk = Desk::for_lone_students();
    let drawing = right(Exercise::DrawGame, Step::Pseudocode);
    let counting = right(Exercise::Neighbours, Step::Pseudocode);
    let files = [
        ("anon_aB3xZ_5001_dessin.txt", &drawing),
        ("anon_aB3xZ_5002_voisines.txt", &counting),
        ("LATE_anon_70412_5003_pseudocode.txt", &drawing),
    ];
    desk.write("canvas.zip", zip(files));
    let grades = desk.grade("canvas.zip");
    let read = |grade: &serde_json::Value| format!("{} {}", grade["name"], grade["late"]);
    let read = Vec::from_iter(grades.iter().map(read));
    assert_eq!(read, ["\"anon_70412\" true", "\"anon_aB3xZ\" false"]);
}
