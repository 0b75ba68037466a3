//! Each exercise's sheet shows broken Rust, then what Rust says of it.

use std::process::Command;

use checks::Exercise;
use text::Language;

use super::{Block, Page};
use crate::fixtures::Desk;

#[test]
fn the_sheets_quote_what_rust_says_of_their_examples() {
    // What `main` needs for an example that is a function to go wrong while it runs.
    let sheets = [
        (Exercise::GenerateGrid, ""),
        (Exercise::Neighbours, "CALL(&[20], 0);"),
        (Exercise::DrawGame, ""),
        (Exercise::Grow, ""),
    ];
    for (exercise, call) in sheets {
        for language in Language::ALL {
            let page = Page::in_language(&format!("{exercise}/README"), language);
            let blocks = page.blocks();
            let is_example = |pair: &&[Block]| pair[0].kind == "rust" && pair[1].kind == "text";
            let pair = blocks.windows(2).find(is_example).unwrap();
            let (example, quoted) = (pair[0].text, pair[1].text);

            let call = call.replace("CALL", function_name(example));
            let said = compile_and_run(&format!("fn main() {{\n{example}{call}\n}}"));
            for line in quoted.lines() {
                // The page leaves out the margin where rustc numbers the lines.
                let line = line.trim_start();
                assert!(
                    said.contains(line),
                    "{}: no {line:?} in:\n{said}",
                    page.file
                );
            }
        }
    }
}

fn function_name(example: &str) -> &str {
    example.trim_start_matches("fn ").split('(').next().unwrap()
}

/// The errors of the compiler, or else of the program.
fn compile_and_run(program: &str) -> String {
    let desk = Desk::new();
    desk.write("example.rs", program);
    let mut output = Command::new("rustc")
        .arg("example.rs")
        .current_dir(desk.path(""))
        .output()
        .unwrap();
    if output.status.success() {
        output = Command::new(desk.path("example")).output().unwrap();
    }
    String::from_utf8(output.stderr).unwrap()
}
