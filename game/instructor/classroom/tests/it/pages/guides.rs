//! The outputs in the README and in the guides.

use std::process::Command;

use checks::{Exercise, Step};
use text::{Language, Text};

use super::Page;
use crate::fixtures::{Desk, marked, sample, stdout_of};
use crate::student::Student;

fn overview(language: Language) -> Page {
    Page::open(language.apply(|| Text("README.md", "docs/overview.fr.md").get()))
}

#[test]
fn the_failure_that_the_pages_show_is_the_one_that_a_student_gets() {
    let desk = Desk::new();
    desk.write("answer.rs", sample("neighbours/wrong/counts-itself.rs"));
    for language in Language::ALL {
        desk.grade(&format!("answer.rs --lang {}", language.code()));
        let feedback = desk.read("out/feedback/answer.txt");
        Page::in_language("docs/student", language).assert_quotes("[*]", &feedback);
        overview(language).assert_quotes("[*]", &feedback);
    }
}

#[test]
fn the_feedback_that_the_page_on_marks_shows_is_the_one_that_a_student_gets() {
    let desk = Desk::new();
    desk.write("answer.rs", marked("grow/g07.rs"));
    for language in Language::ALL {
        desk.grade(&format!("answer.rs --lang {}", language.code()));
        let feedback = desk.read("out/feedback/answer.txt");
        Page::in_language("docs/marks", language).assert_quotes("== grow", &feedback);
    }
}

#[test]
fn every_sample_gets_its_verdict_in_the_audit() {
    let audit = stdout_of(&mut Desk::new().command("audit"));
    Page::in_language("docs/instructor", Language::English).assert_quotes("ok    ", &audit);
}

#[test]
#[ignore = "depends on the kit's own references"]
fn the_kit_passes_its_audit_in_french() {
    let mut audit = Command::new(env!("CARGO_BIN_EXE_classroom"));
    let audit = stdout_of(audit.arg("audit").env("LIFE_LANG", "fr"));
    Page::in_language("docs/instructor", Language::French).assert_quotes("ok    ", &audit);
}

#[test]
#[ignore = "builds a handout in each language"]
fn a_handout_prints_what_the_guides_show() {
    for language in Language::ALL {
        let student = Student::with_handout(language);
        follow_the_pseudocode_page(&student, language);

        for step in Step::ALL {
            student.answer_rightly(Exercise::GenerateGrid, step);
            student.answer_rightly(Exercise::Neighbours, step);
        }
        student.answer_with("draw-game/wrong/skips-last-column.rs");
        let mark = language.apply(|| Text("Mark: ", "Note : ").get());
        overview(language).assert_quotes(mark, &student.cargo("test --workspace").text);
    }
}

/// Saves each program under the name that the page gives it, and types each command.
fn follow_the_pseudocode_page(student: &Student, language: Language) {
    let page = Page::in_language("docs/pseudocode", language);
    let mut commands_typed = 0;
    for block in page.blocks() {
        if block.kind == "console" {
            let (command, shown) = block.text.split_once('\n').unwrap();
            let screen = student.cargo(command.strip_prefix("$ cargo ").unwrap());
            assert!(screen.text.ends_with(shown), "{command}\n{}", screen.text);
            commands_typed += 1;
        } else if let Some(file) = last_file_named(block.introduction) {
            student.write(file, block.text);
        }
    }
    assert!(commands_typed > 0, "{} has no command", page.file);
}

fn last_file_named(prose: &str) -> Option<&str> {
    prose.split('`').rfind(|quoted| quoted.ends_with(".txt"))
}
