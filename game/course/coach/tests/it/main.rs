//! The coach as a student runs it, on answers of these tests' own.

mod files;
mod play;
mod pseudocode;
#[cfg(target_os = "linux")]
mod pty;
#[cfg(target_os = "linux")]
mod terminal;
mod towards_rust;

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

use checks::{Exercise, Step};
use group::Record;
use tempfile::TempDir;

const STARS_AT_ONCE: &str =
    "Procédure DrawGame(g)\n  Pour y de 0 à Hauteur(g)\n    Si g[y, 1] Alors Afficher \"*\"\n";
const RIGHT_DRAWING: &str = "Procédure DrawGame(g)
  Pour y de 0 à Hauteur(g) - 1
    t = ''
    Pour x de 0 à Largeur(g) - 1
      Si g[y, x] Alors t = t & '* ' Sinon t = t & '  '
    Afficher t";
const RIGHT_RUST_DRAWING: &str = r#"pub fn draw_game(grid: &[Vec<bool>]) -> String {
    grid.iter().flat_map(|row| row.iter().map(|&cell| if cell { "* " } else { "  " }).chain(["\n"])).collect()
}"#;

struct Lab(TempDir);

impl Lab {
    fn untouched() -> Self {
        let lab = Self(tempfile::tempdir().unwrap());
        let signatures = [
            "(_: usize, _: usize, _: &mut impl rand::Rng) -> Vec<Vec<bool>>",
            "(_: &[Vec<bool>], _: usize, _: usize) -> usize",
            "(_: &[Vec<bool>]) -> String",
            "(_: &mut Vec<Vec<bool>>)",
        ];
        for (exercise, signature) in Exercise::ALL.into_iter().zip(signatures) {
            fs::create_dir_all(lab.path(exercise.name()).join("src")).unwrap();
            lab.write(&exercise.file(Step::Pseudocode), exercise.header());
            let function = exercise.function(Step::Rust);
            let stub = format!("pub fn {function}{signature} {{ todo!() }}");
            lab.write(&exercise.file(Step::Rust), &stub);
        }
        lab
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.path(file), text).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coach"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("LIFE_ANSWERS", self.0.path())
            .env("LIFE_LANG", "en");
        command
    }

    /// All that the coach says, once it has exited with `code`.
    #[track_caller]
    fn coach(&self, arguments: &[&str], input: &str, code: i32) -> String {
        let done = assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .assert()
            .code(code);
        let output = done.get_output();
        let mut said = output.stdout.clone();
        said.extend(&output.stderr);
        String::from_utf8(said).unwrap()
    }
}

fn date_of(file: &Path) -> SystemTime {
    fs::metadata(file).unwrap().modified().unwrap()
}

fn set_date(file: &Path, date: SystemTime) {
    let file = fs::File::options().write(true).open(file).unwrap();
    file.set_modified(date).unwrap();
}

/// Reads on a thread, so that a wait for the next line can time out.
fn lines_of(stdout: ChildStdout) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        for line in BufReader::new(stdout).lines().map_while(Result::ok) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    lines
}

/// Whether a line with `text` comes before the output ends or falls silent.
fn wait_for(lines: &Receiver<String>, text: &str) -> bool {
    while let Ok(line) = lines.recv_timeout(Duration::from_secs(120)) {
        if line.contains(text) {
            return true;
        }
    }
    false
}

#[test]
fn a_student_is_led_through_one_exercise() {
    let lab = Lab::untouched();
    let mut screens = vec![lab.coach(&[], "", 1), lab.coach(&["draw-game"], "", 1)];
    lab.write("draw-game/pseudocode.txt", STARS_AT_ONCE);
    screens.push(lab.coach(&[], "", 1));
    screens.push(lab.coach(&["trace"], "", 1));
    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    screens.push(lab.coach(&[], "", 1));
    lab.write("draw-game/src/lib.rs", RIGHT_RUST_DRAWING);
    screens.push(lab.coach(&["draw-game"], "", 0));
    let screens = without_added_exercises(&screens.join("\n==========\n"));
    insta::assert_snapshot!("one_exercise", screens);
}

/// So that the snapshot holds in a kit to which an instructor has added an exercise.
fn without_added_exercises(screens: &str) -> String {
    let is_added = |line: &str| {
        let first_word = line.split_whitespace().next().unwrap_or_default();
        Exercise::from_name(first_word).is_some_and(|exercise| exercise > Exercise::Grow)
    };
    screens
        .split_inclusive('\n')
        .filter(|line| !is_added(line))
        .collect()
}

#[test]
fn pseudocode_is_checked_while_the_rust_does_not_compile() {
    let lab = Lab::untouched();
    lab.write(
        "draw-game/src/lib.rs",
        "pub fn draw_game(grid: &[Vec<bool>]) -> String { 3 }",
    );
    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    let screen = lab.coach(&[], "", 1);
    assert!(
        screen.contains("> draw-game       done                  does not compile"),
        "{screen}"
    );
    assert!(screen.contains("error[E0308]"), "{screen}");
    assert!(screen.contains("draw-game/src/lib.rs:1"), "{screen}");
}

#[test]
fn an_answer_that_hoards_memory_is_stopped_on_every_system() {
    let lab = Lab::untouched();
    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    lab.write(
        "draw-game/src/lib.rs",
        "pub fn draw_game(_: &[Vec<bool>]) -> String {
            let mut hoard = Vec::new();
            loop { hoard.push(String::with_capacity(1 << 20)); }
        }",
    );
    let screen = lab.coach(&["draw-game"], "", 1);
    assert!(screen.contains("stopped at the memory limit"), "{screen}");
}

#[test]
fn grow_is_judged_beside_a_neighbours_that_does_not_compile() {
    let lab = Lab::untouched();
    lab.write("neighbours/src/lib.rs", "pub fn");
    lab.write(
        "grow/src/lib.rs",
        "pub fn grow(g: &mut Vec<Vec<bool>>) { neighbours::get_number_of_neighbours_alive(g, 0, 0); }",
    );
    let screen = lab.coach(&["grow"], "", 1);
    assert!(screen.contains("leaves the grid as it was"), "{screen}");
}

#[test]
fn the_answer_that_was_saved_last_is_the_one_in_hand() {
    let lab = Lab::untouched();
    lab.write("grow/src/lib.rs", "pub fn grow(_: &mut Vec<Vec<bool>>) {}");
    let a_minute_ago = SystemTime::now() - Duration::from_secs(60);
    set_date(&lab.path("grow/src/lib.rs"), a_minute_ago);
    lab.write("draw-game/pseudocode.txt", STARS_AT_ONCE);
    for _ in 0..2 {
        let screen = lab.coach(&[], "", 1);
        assert!(screen.contains("> draw-game"), "{screen}");
    }
}

#[test]
fn hints_come_one_at_a_time() {
    let lab = Lab::untouched();
    // There are three hints, so asking a fourth time adds none.
    for expected in [1, 2, 3, 3] {
        let said = lab.coach(&["hint", "neighbours"], "", 0);
        assert_eq!(said.matches("Hint ").count(), expected, "{said}");
    }
    let said = lab.coach(&["hint", "neighbors"], "", 2);
    assert!(said.contains("Did you mean neighbours?"), "{said}");
}

#[test]
fn the_last_hint_points_to_the_line_and_keeps_the_edit_to_itself() {
    let lab = Lab::untouched();
    let last_hint = || {
        let said: Vec<String> = (0..4)
            .map(|_| lab.coach(&["hint", "draw-game"], "", 0))
            .collect();
        said[3].split_once("Hint 4 of 4:\n").unwrap().1.to_owned()
    };
    lab.write(
        "draw-game/pseudocode.txt",
        &RIGHT_DRAWING.replace("Largeur(g) - 1", "Largeur(g)"),
    );
    let hint = last_hint();
    let start =
        "Look at line 4 of draw-game/pseudocode.txt:\n    4 | Pour x de 0 à Largeur(g)\nOne small";
    assert!(hint.starts_with(start) && !hint.contains("- 1"), "{hint}");
    assert!(
        hint.contains("Trying small changes to your code."),
        "{hint}"
    );

    lab.write("draw-game/pseudocode.txt", STARS_AT_ONCE);
    assert!(last_hint().starts_with("I found no small change"));

    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    lab.write(
        "draw-game/src/lib.rs",
        &RIGHT_RUST_DRAWING.replace("\\n", "/n"),
    );
    assert!(last_hint().starts_with("Look at line 2 of draw-game/src/lib.rs"));
}

#[test]
fn any_file_can_be_run_and_traced() {
    let lab = Lab::untouched();
    lab.write("essai.txt", "n = 6 * 7\nAfficher n");
    assert_eq!(lab.coach(&["run", "essai.txt"], "", 0), "42\n");
    let trace = lab.coach(&["trace", "essai.txt"], "", 0);
    assert!(trace.contains("1    | 42 |"), "{trace}");
    let said = lab.coach(&["run", "absent.txt"], "", 1);
    assert!(said.starts_with("absent.txt: not found"), "{said}");
}

#[test]
fn watch_sees_a_save_that_keeps_the_files_date() {
    let lab = Lab::untouched();
    let mut coach = lab
        .command(&["--watch"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = lines_of(coach.stdout.take().unwrap());
    let has_started = wait_for(&lines, "Watching");

    let file = lab.path("draw-game/pseudocode.txt");
    let date = date_of(&file);
    fs::write(&file, RIGHT_DRAWING).unwrap();
    set_date(&file, date);
    let has_seen = has_started && wait_for(&lines, "draw-game       done");

    // The coach is stopped first, so that a failed assertion does not leave it running.
    coach.kill().unwrap();
    coach.wait().unwrap();
    assert!(has_started);
    assert!(has_seen);
}

#[test]
fn submit_hands_in_only_the_answers_and_the_record() {
    let lab = Lab::untouched();
    lab.write("draw-game/notes.txt", "not an answer");
    let said = lab.coach(
        &["submit"],
        "Étudiant 1\n9\n3 et 1\nÉtudiant \"2\"\nneighbours\n\n",
        0,
    );
    assert!(said.contains("There is no exercise 9"), "{said}");
    assert!(
        said.contains("Unfinished: grow/src/lib.rs (not started)"),
        "{said}"
    );
    assert!(
        !said.contains("grow/pseudocode.txt"),
        "an optional step is not unfinished"
    );

    // A second time, the group is kept.
    lab.coach(&["submit"], "\n", 0);
    let file = fs::File::open(lab.path("submission.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    // The eight answers, the record, the weights and the subject.
    assert_eq!(zip.len(), 11);
    let mut record = String::new();
    zip.by_name(Record::FILE)
        .unwrap()
        .read_to_string(&mut record)
        .unwrap();
    insta::assert_snapshot!("record_format_1", record);
    let read_back = Record::read(record.as_bytes()).unwrap();
    assert_eq!(
        read_back.students()[0].exercises,
        [Exercise::GenerateGrid, Exercise::DrawGame]
    );
}

#[test]
fn a_group_has_one_to_four_students() {
    let lab = Lab::untouched();
    let five = [
        "submit",
        "--student=A=1",
        "--student=B=2",
        "--student=C=3",
        "--student=D=4",
        "--student=E=4",
    ];
    for arguments in [&five[..], &["submit"]] {
        let said = lab.coach(arguments, "", 1);
        assert!(said.contains("A group has 1 to 4 students."), "{said}");
    }
    assert!(!lab.path("submission.zip").exists());
}
