//! The lab's pages in `docs/` show what the program does.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use text::Language;

use crate::program::{lab, words};

const PAGES: [&str; 3] = ["patterns", "tour", "faster"];
/// A command with one of these needs no terminal.
const WITHOUT_A_SCREEN: [&str; 5] = ["list", "run", "identify", "--out", "--json"];

/// A command on a page.
struct Example {
    page: String,
    command: String,
    /// What the page says that it prints.
    shown: Option<String>,
}

impl Example {
    /// `None` unless it runs `lab` without a terminal.
    fn lab_arguments(&self) -> Option<Vec<&str>> {
        match &words(&self.command)[..] {
            // This only names the command.
            ["cargo", "lab", "run" | "identify"] => None,
            ["cargo", "lab", arguments @ ..]
                if arguments.iter().any(|word| WITHOUT_A_SCREEN.contains(word)) =>
            {
                Some(arguments.to_vec())
            }
            _ => None,
        }
    }

    /// `None` unless it runs the game.
    fn game_arguments(&self) -> Option<Vec<&str>> {
        Some(words(self.command.strip_prefix("cargo run -- ")?))
    }

    /// A terminal would show both streams.
    fn check_shows(&self, output: &std::process::Output) {
        if let Some(shown) = &self.shown {
            let printed = [&output.stderr[..], &output.stdout].concat();
            let printed = String::from_utf8(printed).unwrap();
            assert_eq!(&printed, shown, "{}: {}", self.page, self.command);
        }
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

fn examples(language: Language) -> Vec<Example> {
    let mut examples = Vec::new();
    for name in PAGES {
        let page = match language {
            Language::English => format!("docs/{name}.md"),
            Language::French => format!("docs/{name}.fr.md"),
        };
        let text = fs::read_to_string(root().join(&page)).unwrap();
        // Between the fences, prose and blocks take turns.
        for (index, part) in text.split("```").enumerate() {
            let commands = if index % 2 == 0 {
                in_prose(part)
            } else {
                in_block(part)
            };
            for (command, shown) in commands {
                examples.push(Example {
                    page: page.clone(),
                    command: command.to_owned(),
                    shown: shown.map(str::to_owned),
                });
            }
        }
    }
    examples
}

/// All that is between backquotes. None comes with an output.
fn in_prose(prose: &str) -> Vec<(&str, Option<&str>)> {
    let quoted = prose.split('`').skip(1).step_by(2);
    quoted.map(|command| (command, None)).collect()
}

/// Each command, with its output if the block is a console's.
fn in_block(block: &str) -> Vec<(&str, Option<&str>)> {
    let Some(session) = block.strip_prefix("console\n") else {
        return block.lines().map(|command| (command, None)).collect();
    };
    let mut commands = Vec::new();
    for exchange in session.split("$ ").skip(1) {
        let (command, output) = exchange.split_once('\n').unwrap();
        commands.push((command, Some(output)));
    }
    commands
}

fn check_pages(language: Language) {
    let scratch = tempfile::tempdir().unwrap();
    let mut outputs_compared = 0;
    for example in examples(language) {
        let Some(arguments) = example.lab_arguments() else {
            let is_checked = example.shown.is_none() || example.game_arguments().is_some();
            assert!(is_checked, "nothing checks {}", example.command);
            continue;
        };
        let mut command = lab(&arguments);
        command
            .env("LIFE_LANG", language.code())
            .current_dir(&scratch);
        example.check_shows(command.assert().success().get_output());
        if example.shown.is_some() {
            outputs_compared += 1;
        }
    }
    assert!(outputs_compared > 0, "the pages show no output");
    check_pictures(scratch.path());
}

fn check_pictures(made_in: &Path) {
    for entry in fs::read_dir(root().join("docs/pictures")).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name();
        let Ok(made) = fs::read(made_in.join(&name)) else {
            panic!("no command makes {name:?}")
        };
        let kept = fs::read(entry.path()).unwrap();
        assert!(made == kept, "{name:?} is not what its command makes");
    }
}

#[test]
fn the_english_pages_show_what_their_commands_give() {
    check_pages(Language::English);
}

#[test]
fn the_french_pages_show_what_their_commands_give() {
    check_pages(Language::French);
}

#[test]
#[ignore = "slow: builds the game"]
fn the_pages_show_what_the_game_says_of_a_pattern() {
    for language in Language::ALL {
        for example in examples(language) {
            if example.shown.is_some()
                && let Some(arguments) = example.game_arguments()
            {
                let mut game = Command::new(env!("CARGO"));
                game.args(["run", "--quiet", "--"]).args(arguments);
                game.env("LIFE_LANG", language.code()).current_dir(root());
                example.check_shows(&game.output().unwrap());
            }
        }
    }
}
