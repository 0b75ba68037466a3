//! The coach as a student runs it, on answers of these tests' own.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::Duration;

use checks::{Exercise, Step};
use coach::Record;
use tempfile::TempDir;

const STARS_AT_ONCE: &str = "Procédure DrawGame(g)\n  Pour y de 0 à Hauteur(g)\n    Si g[y, 0] Alors Afficher \"*\"\n";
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
            fs::create_dir_all(lab.0.path().join(exercise.name()).join("src")).unwrap();
            lab.write(&exercise.file(Step::Pseudocode), exercise.header());
            lab.write(
                &exercise.file(Step::Rust),
                &format!("pub fn {}{signature} {{ todo!() }}", exercise.function(Step::Rust)),
            );
        }
        lab
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coach"));
        command.args(arguments).current_dir(self.0.path()).env("LIFE_ANSWERS", self.0.path()).env("LIFE_LANG", "en");
        command
    }

    /// All that the coach says, once it has exited with `code`.
    #[track_caller]
    fn coach(&self, arguments: &[&str], input: &str, code: i32) -> String {
        let done = assert_cmd::Command::from_std(self.command(arguments)).write_stdin(input).assert().code(code);
        String::from_utf8([&done.get_output().stdout[..], &done.get_output().stderr].concat()).unwrap()
    }
}

#[test]
fn a_student_is_led_through_one_exercise() {
    let lab = Lab::untouched();
    let mut screens = vec![lab.coach(&[], "", 1), lab.coach(&["draw-game"], "", 1)];
    lab.write("draw-game/pseudocode.txt", STARS_AT_ONCE);
    screens.extend([lab.coach(&[], "", 1), lab.coach(&["trace"], "", 1)]);
    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    screens.push(lab.coach(&[], "", 1));
    lab.write("draw-game/src/lib.rs", RIGHT_RUST_DRAWING);
    screens.push(lab.coach(&["draw-game"], "", 0));
    insta::assert_snapshot!("one_exercise", screens.join("\n==========\n"));
}

#[test]
fn pseudocode_is_checked_while_the_rust_does_not_compile() {
    let lab = Lab::untouched();
    lab.write("draw-game/src/lib.rs", "pub fn draw_game(grid: &[Vec<bool>]) -> String { 3 }");
    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    let screen = lab.coach(&[], "", 1);
    assert!(screen.contains("> draw-game       done                  does not compile"), "{screen}");
    assert!(screen.contains("error[E0308]") && screen.contains("draw-game/src/lib.rs:1"), "{screen}");
}

#[test]
fn grow_waits_for_a_neighbours_that_does_not_compile() {
    let lab = Lab::untouched();
    lab.write("neighbours/src/lib.rs", "pub fn");
    lab.write(
        "grow/src/lib.rs",
        "pub fn grow(g: &mut Vec<Vec<bool>>) { neighbours::get_number_of_neighbours_alive(g, 0, 0); }",
    );
    let screen = lab.coach(&["grow"], "", 1);
    assert!(screen.contains("waits for neighbours") && screen.contains("cargo coach neighbours"), "{screen}");
}

#[test]
fn an_answer_copied_with_an_old_date_is_dated_now_so_that_cargo_rebuilds_it() {
    let lab = Lab::untouched();
    let (file, long_ago) =
        (lab.0.path().join("draw-game/src/lib.rs"), std::time::UNIX_EPOCH + Duration::from_secs(400_000_000));
    fs::File::options().write(true).open(&file).unwrap().set_modified(long_ago).unwrap();
    lab.coach(&[], "", 1);
    assert!(fs::metadata(file).unwrap().modified().unwrap() > long_ago);
}

#[test]
fn hints_come_one_at_a_time() {
    let lab = Lab::untouched();
    let counts = [(); 4].map(|()| lab.coach(&["hint", "neighbours"], "", 0).matches("Hint ").count());
    assert_eq!(counts, [1, 2, 3, 3]);
    assert!(lab.coach(&["hint", "neighbors"], "", 2).contains("Did you mean neighbours?"));
}

#[test]
fn any_file_can_be_run_and_traced() {
    let lab = Lab::untouched();
    lab.write("essai.txt", "n = 6 * 7\nAfficher n");
    assert_eq!(lab.coach(&["run", "essai.txt"], "", 0), "42\n");
    assert!(lab.coach(&["trace", "essai.txt"], "", 0).contains("1    | 42 |"));
    assert!(lab.coach(&["run", "absent.txt"], "", 1).starts_with("absent.txt: not found"));
}

#[test]
fn watch_sees_a_save_that_keeps_the_files_date() {
    let lab = Lab::untouched();
    let mut coach = lab.command(&["--watch"]).stdout(Stdio::piped()).spawn().unwrap();
    let (output, (sender, lines)) = (BufReader::new(coach.stdout.take().unwrap()), std::sync::mpsc::channel());
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let comes = |text: &str| {
        std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(120)).ok()).any(|line| line.contains(text))
    };
    let has_started = comes("Watching");
    let file = lab.0.path().join("draw-game/pseudocode.txt");
    let date = fs::metadata(&file).unwrap().modified().unwrap();
    fs::write(&file, RIGHT_DRAWING).unwrap();
    fs::File::options().write(true).open(&file).unwrap().set_modified(date).unwrap();
    let has_seen = has_started && comes("draw-game       done");
    coach.kill().and_then(|()| coach.wait()).unwrap();
    assert!(has_seen);
}

#[test]
fn submit_hands_in_only_the_answers_and_the_record() {
    let lab = Lab::untouched();
    lab.write("draw-game/notes.txt", "not an answer");
    let said = lab.coach(&["submit"], "Étudiant 1\n9\n3 et 1\nÉtudiant \"2\"\nneighbours\n\n", 0);
    assert!(
        said.contains("There is no exercise 9") && said.contains("Unfinished: grow/src/lib.rs (not started)"),
        "{said}"
    );
    assert!(!said.contains("grow/pseudocode.txt"), "an optional step is not unfinished");

    // A second time, the group is kept.
    lab.coach(&["submit"], "\n", 0);
    let mut zip = zip::ZipArchive::new(fs::File::open(lab.0.path().join("submission.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 9);
    let mut record = String::new();
    zip.by_name(Record::FILE).unwrap().read_to_string(&mut record).unwrap();
    insta::assert_snapshot!("record_format_1", record);
    assert_eq!(
        Record::read(record.as_bytes()).unwrap().students()[0].exercises,
        [Exercise::GenerateGrid, Exercise::DrawGame]
    );
}

#[test]
fn a_group_has_one_to_four_students() {
    let lab = Lab::untouched();
    let five = ["submit", "--student=A=1", "--student=B=2", "--student=C=3", "--student=D=4", "--student=E=4"];
    for arguments in [&five[..], &["submit"]] {
        assert!(lab.coach(arguments, "", 1).contains("A group has 1 to 4 students."));
    }
    assert!(!lab.0.path().join("submission.zip").exists());
}
