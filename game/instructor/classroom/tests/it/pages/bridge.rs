//! The examples of the bridge to Rust run, and each says the same in pseudocode and in Rust.

use std::process::Command;

use pseudocode::{Machine, Program};
use text::Language;

use super::Page;
use crate::fixtures::{Desk, stdout_of};

const PSEUDOCODE_COLUMN: usize = 0;
const RUST_COLUMN: usize = 2;

#[test]
fn each_example_prints_the_same_in_pseudocode_and_in_rust() {
    for language in Language::ALL {
        let page = Page::in_language("docs/bridge", language);
        let blocks = page.blocks();
        assert!(!blocks.is_empty(), "{}", page.file);
        for block in blocks {
            assert_eq!(
                block.kind, "columns",
                "this test would not run:\n{}",
                block.text
            );
            let by_rust = run_rust(&column(block.text, RUST_COLUMN));
            let by_pseudocode = run_pseudocode(&column(block.text, PSEUDOCODE_COLUMN));
            assert!(!by_rust.is_empty(), "{}", block.text);
            assert_eq!(by_rust, by_pseudocode, "{}", block.text);
        }
    }
}

#[test]
fn the_statements_in_the_prose_run_after_their_example() {
    for language in Language::ALL {
        let page = Page::in_language("docs/bridge", language);
        let mut program = String::new();
        for section in page.text.split("\n## ").skip(1) {
            let (example, prose) = section.rsplit_once("```").unwrap();
            let (_, block) = example.split_once("```columns\n").unwrap();
            let quoted = prose.split('`').skip(1).step_by(2);
            let statements: String = quoted.filter(|code| code.ends_with(';')).collect();
            program += &format!("{{{}\n{statements}}}\n", column(block, RUST_COLUMN));
        }
        let printed = run_rust(&format!("#![allow(unused)]\n{program}"));
        assert!(printed.contains("[12, 10, 15, 9]"), "{printed}");
    }
}

/// The code of one column, without its title and its rule.
fn column(block: &str, index: usize) -> String {
    let rows = block.lines().skip(2);
    let cells: Vec<&str> = rows.map(|row| row.split('│').nth(index).unwrap()).collect();
    cells.join("\n")
}

fn run_rust(body: &str) -> String {
    let desk = Desk::new();
    desk.write("example.rs", format!("fn main() {{\n{body}\n}}"));
    stdout_of(
        Command::new("rustc")
            .args(["--deny=warnings", "example.rs"])
            .current_dir(desk.path("")),
    );
    stdout_of(&mut Command::new(desk.path("example")))
}

fn run_pseudocode(source: &str) -> String {
    let program =
        Program::read("example.txt", source.as_bytes()).unwrap_or_else(|error| panic!("{error}"));
    let run = Machine::lend(&program, |machine| {
        machine.run(program.main(), &[], None, || 0)
    });
    run.result.unwrap_or_else(|error| panic!("{error}"));
    run.output
}
