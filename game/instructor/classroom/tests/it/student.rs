//! A student's copy of a handout, and the cargo commands that they run in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use checks::{Exercise, Step};
use text::Language;

use crate::fixtures::{Desk, WEIGHTS, right, sample};
use crate::shared_target::{SharedTarget, date_machinery_as_in_the_kit};

/// Far more than a first build takes, even under Wine.
const LONGEST_COMMAND: Duration = Duration::from_secs(900);

pub struct Student {
    pub desk: Desk,
    folder: PathBuf,
    machine: Machine,
}

enum Machine {
    /// It may have built another handout.
    Shared(SharedTarget),
    /// It has Rust, nothing from any registry, and nothing built.
    Offline,
}

/// What a command left on the screen, standard output and error together.
pub struct Screen {
    pub code: Option<i32>,
    pub text: String,
}

impl Student {
    pub fn with_handout(language: Language) -> Self {
        Self::with_weights(language, WEIGHTS)
    }

    pub fn with_weights(language: Language, weights: &str) -> Self {
        Self::with_files(language, weights, "")
    }

    pub fn with_files(language: Language, weights: &str, subject: &str) -> Self {
        let target = SharedTarget::wait_for_turn(language);
        let desk = Desk::new();
        desk.write("weights.toml", weights);
        desk.write("subject.toml", subject);
        let code = language.code();
        desk.classroom(
            &format!("handout tp --lang {code} --weights weights.toml --subject subject.toml"),
            0,
        );
        let folder = desk.path("tp");
        date_machinery_as_in_the_kit(&folder);
        Self {
            folder,
            desk,
            machine: Machine::Shared(target),
        }
    }

    pub fn offline(desk: Desk, folder: &str) -> Self {
        Self {
            folder: desk.path(folder),
            desk,
            machine: Machine::Offline,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Puts in its place a sample, such as `grow/wrong/in-place.txt`.
    pub fn answer_with(&self, name: &str) {
        let (exercise, step) = step_of_sample(name);
        self.write(&exercise.file(step), sample(name));
    }

    pub fn answer_rightly(&self, exercise: Exercise, step: Step) {
        self.write(&exercise.file(step), right(exercise, step));
    }

    pub fn answer_all_rightly(&self) {
        for (exercise, step) in checks::steps() {
            self.answer_rightly(exercise, step);
        }
    }

    /// `arguments` are parted by spaces.
    pub fn cargo(&self, arguments: &str) -> Screen {
        self.cargo_with(&arguments.split(' ').collect::<Vec<_>>())
    }

    pub fn cargo_with(&self, arguments: &[&str]) -> Screen {
        let screen_file = self.desk.path("screen.txt");
        let screen = fs::File::create(&screen_file).unwrap();
        let mut command = Command::new(env!("CARGO"));
        command
            .args(arguments)
            .current_dir(&self.folder)
            .stdin(std::process::Stdio::null());
        command.stdout(screen.try_clone().unwrap()).stderr(screen);
        for inherited in [
            "LIFE_LANG",
            "CARGO_TARGET_DIR",
            "CARGO_MANIFEST_DIR",
            "INSTA_UPDATE",
        ] {
            command.env_remove(inherited);
        }
        match &self.machine {
            Machine::Shared(target) => command.env("CARGO_TARGET_DIR", &target.folder),
            Machine::Offline => command.env("CARGO_HOME", self.desk.path("empty-home")),
        };

        let mut cargo = command.spawn().unwrap();
        let status = wait_timeout::ChildExt::wait_timeout(&mut cargo, LONGEST_COMMAND).unwrap();
        if status.is_none() {
            cargo.kill().unwrap();
        }
        let code = cargo.wait().unwrap().code();
        let text = String::from_utf8_lossy(&fs::read(screen_file).unwrap()).replace("\r\n", "\n");
        Screen { code, text }
    }
}

impl Screen {
    /// Checks the exit status, and that each of `parts` is shown.
    #[track_caller]
    pub fn shows(&self, code: i32, parts: &[&str]) -> &Self {
        assert_eq!(self.code, Some(code), "{}", self.text);
        for part in parts {
            assert!(self.text.contains(part), "no {part:?} in:\n{}", self.text);
        }
        self
    }

    /// What a terminal of 24 lines still shows.
    pub fn last_lines(&self) -> Self {
        let lines: Vec<&str> = self.text.lines().collect();
        Self {
            code: self.code,
            text: lines[lines.len().saturating_sub(24)..].join("\n"),
        }
    }
}

pub fn step_of_sample(name: &str) -> (Exercise, Step) {
    let exercise = Exercise::from_name(name.split('/').next().unwrap()).unwrap();
    let is_rust = Path::new(name)
        .extension()
        .is_some_and(|extension| extension == "rs");
    (
        exercise,
        if is_rust {
            Step::Rust
        } else {
            Step::Pseudocode
        },
    )
}
