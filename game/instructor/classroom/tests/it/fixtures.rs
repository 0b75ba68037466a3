//! A course with references of its own, so that these tests hold whatever answers the repository has.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use checks::{Exercise, Step, Workspace};
use clap::Parser;
use classroom::{Arguments, Course, Summary};
use serde_json::Value;
use tempfile::TempDir;
use text::Language;

/// The top of the repository.
pub fn kit_folder() -> PathBuf {
    dunce::canonicalize(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")).unwrap()
}

/// Runs a command, which must succeed.
#[track_caller]
pub fn stdout_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}\n{stderr}{stdout}");
    stdout
}

pub fn samples_folder() -> PathBuf {
    kit_folder().join("game/instructor/answers")
}

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(samples_folder().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// One of the answers that were marked by reading, as `grow/g07.rs`.
pub fn marked(name: &str) -> Vec<u8> {
    sample(&name.replace('/', "/wrong/"))
}

/// A right answer, with its body between solution markers.
pub fn right(exercise: Exercise, step: Step) -> String {
    let (header, body) = match (exercise, step) {
        (Exercise::GenerateGrid, Step::Rust) => (
            "use rand::RngExt;\npub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {",
            "(0..height).map(|_| (0..width).map(|_| rng.random()).collect()).collect()",
        ),
        (Exercise::Neighbours, Step::Rust) => (
            "pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {",
            "let secret = |j: usize| grid.get(j).into_iter().flat_map(|row| row.iter().take(x + 2).skip(x.saturating_sub(1)));
             (y.saturating_sub(1)..y + 2).flat_map(secret).filter(|&&cell| cell).count() - usize::from(grid[y][x])",
        ),
        (Exercise::DrawGame, Step::Rust) => (
            "pub fn draw_game(grid: &[Vec<bool>]) -> String {",
            r#"grid.iter().flat_map(|row| row.iter().map(|&cell| if cell { "* " } else { "  " }).chain(["\n"])).collect()"#,
        ),
        (Exercise::Grow, Step::Rust) => (
            "use neighbours::get_number_of_neighbours_alive as around;\npub fn grow(grid: &mut Vec<Vec<bool>>) {",
            "let fate = |x, y: usize| around(grid, x, y) | usize::from(grid[y][x]) == 3;
             *grid = (0..grid.len()).map(|y| (0..grid[0].len()).map(|x| fate(x, y)).collect()).collect();",
        ),
        (Exercise::GenerateGrid, _) => (
            exercise.header(),
            "g = Booléen[hauteur, largeur]\nPour k de 0 à hauteur * largeur - 1\ng[k div largeur, k mod largeur] = Hasard(1, 2) = 1\nFinPour\nRenvoyer g",
        ),
        (Exercise::Neighbours, _) => (
            exercise.header(),
            "n = 0\nPour k de 0 à 8\ni = x + k mod 3 - 1\nj = y + k div 3 - 1
             Si k <> 4 ET 0 <= i < Largeur(grille) ET 0 <= j < Hauteur(grille) ET grille[j, i] Alors\nn++\nFinSi\nFinPour\nRenvoyer n",
        ),
        (Exercise::DrawGame, _) => (
            exercise.header(),
            "Pour j de 1 à Hauteur(grille)\nt = ''\nPour i de 1 à Largeur(grille)
             Si grille[j - 1, i - 1] Alors t += '* ' Sinon t += '  ' FinSi\nFinPour\nÉcrire t\nFinPour",
        ),
        (Exercise::Grow, _) => (
            exercise.header(),
            "avant = grille\nPour j de 0 à Hauteur(avant) - 1\nPour i de 0 à Largeur(avant) - 1
             n = GetNumberOfNeighboursAlive(avant, i, j)\ngrille[j, i] = n = 3 OU n = 2 ET avant[j, i]\nFinPour\nFinPour",
        ),
    };
    let end = if step == Step::Rust { "}" } else { "Fin" };
    format!("{header}\n    // BEGIN SOLUTION\n{body}\n    // END SOLUTION\n{end}\n")
}

/// A scratch folder to work in, with the references in `references/`.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write_right_answers("references");
        desk
    }

    /// One where the instructor has said that a student in no group owes one exercise.
    pub fn for_lone_students() -> Self {
        let desk = Self::new();
        desk.decide("alone = true");
        desk
    }

    /// Replaces the instructor's decisions.
    pub fn decide(&self, decisions: &str) {
        self.write("out/overrides.toml", format!("format = 1\n{decisions}\n"));
    }

    pub fn write_right_answers(&self, folder: &str) {
        for (exercise, step) in checks::steps() {
            self.write(
                &format!("{folder}/{}", exercise.file(step)),
                right(exercise, step),
            );
        }
    }

    /// Copies the kit's sources to this folder, and gives its path.
    pub fn copy_kit(&self, folder: &str) -> PathBuf {
        let kit = kit_folder();
        let is_source = |entry: &walkdir::DirEntry| {
            entry.file_name() != "target" && entry.file_name() != ".git"
        };
        for entry in walkdir::WalkDir::new(&kit)
            .into_iter()
            .filter_entry(is_source)
        {
            let path = entry.unwrap().into_path();
            if path.is_file() {
                let name = path.strip_prefix(&kit).unwrap().display();
                self.write(&format!("{folder}/{name}"), fs::read(&path).unwrap());
            }
        }
        self.path(folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_classroom"));
        command
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env("LIFE_ANSWERS", self.path("references"))
            .env("LIFE_LANG", "en");
        command
    }

    /// All that the tool says, once it has exited with `code`.
    #[track_caller]
    pub fn classroom(&self, arguments: &str, code: i32) -> String {
        let done = assert_cmd::Command::from_std(self.command(arguments))
            .assert()
            .code(code);
        let output = done.get_output();
        let mut said = output.stdout.clone();
        said.extend(&output.stderr);
        String::from_utf8(said).unwrap()
    }
}

/// The default weights, which the repository's own file may no longer hold.
pub const WEIGHTS: &str = "format = 1\nout_of = 20\nown_share = 0.75
generate-grid = { pseudocode = 2, rust = 3 }
neighbours = { pseudocode = 2, rust = 3 }
draw-game = { pseudocode = 2, rust = 3 }
grow = { pseudocode = 0, rust = 5 }\n";

impl Desk {
    /// Grades into `out/`, and returns the submissions of `grades.json`. What the tool says is kept
    /// in `said.txt`.
    #[track_caller]
    pub fn grade(&self, arguments: &str) -> Vec<Value> {
        if !self.path("weights.toml").exists() {
            self.write("weights.toml", WEIGHTS);
        }
        // Where confinement is possible, the flag changes nothing.
        let arguments = format!("{arguments} --out out --weights weights.toml --unconfined");
        let summary = self.try_to_grade(&arguments).unwrap();
        let said = self.with_short_paths(&(summary.table + &summary.notes.join("\n")));
        assert!(!summary.has_grader_error, "{said}");
        self.write("said.txt", said);
        let mut grades: Value = serde_json::from_str(&self.read("out/grades.json")).unwrap();
        assert_eq!(grades["format"], 1);
        serde_json::from_value(grades["submissions"].take()).unwrap()
    }

    /// Why `grade` refuses these arguments.
    #[track_caller]
    pub fn refusal(&self, arguments: &str) -> String {
        let refusal = self.try_to_grade(arguments).err();
        refusal.expect("it should be refused")
    }

    /// Grades in this process, as the command would from the desk.
    pub fn try_to_grade(&self, arguments: &str) -> Result<Summary, String> {
        let words = ["classroom", "grade"]
            .into_iter()
            .chain(arguments.split(' '));
        let classroom::Command::Grade(mut arguments) = Arguments::parse_from(words).command else {
            unreachable!()
        };
        let paths = [&mut arguments.submissions, &mut arguments.out].into_iter();
        for path in paths
            .chain(&mut arguments.worksheet)
            .chain(&mut arguments.weights)
            .chain(&mut arguments.subject)
        {
            *path = self.0.path().join(&path);
        }
        let workspace = Workspace {
            root: kit_folder(),
            answers: self.path("references"),
        };
        let course = Course::new(workspace, env!("CARGO_BIN_EXE_classroom").into());
        let language = arguments.lang.unwrap_or(Language::English);
        language.apply(|| {
            let graded = classroom::grade(&course, &arguments);
            graded.map_err(|error| self.with_short_paths(&error.to_string()))
        })
    }

    fn with_short_paths(&self, said: &str) -> String {
        said.replace(&self.path("").display().to_string(), "")
    }
}

/// A submission on one line: its name, its mark, and the steps that are not missing.
/// A `?` follows a mark that is still to review.
pub fn summary(submission: &Value) -> String {
    let name = submission["name"].as_str().unwrap();
    let mark = &submission["mark"];
    let is_final = submission["to_review"][0].is_null();
    let doubt = if is_final { "" } else { "?" };
    let steps = summary_of_steps(submission);
    format!("{name} = {mark}{doubt}: {steps}")
}

fn summary_of_steps(submission: &Value) -> String {
    let mut steps = Vec::new();
    for (exercise, step) in checks::steps() {
        let result = &submission["exercises"][exercise.name()][step.name()];
        let status = result["status"].as_str().unwrap();
        if status != "missing" {
            steps.push(format!("{exercise}.{step} {status}"));
        }
    }
    for status in ["passed", "needs-review"] {
        let count = steps.iter().filter(|step| step.ends_with(status)).count();
        // Four exercises of two steps each.
        if count == 8 {
            return format!("all {status}");
        }
    }
    steps.join(", ")
}

/// An archive of these files, each a name and its bytes.
pub fn zip(entries: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name.to_string(), zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The eight right answers under `folder`, as entries for [`zip`].
pub fn right_answers(folder: &str) -> Vec<(String, Vec<u8>)> {
    let mut entries = Vec::new();
    for (exercise, step) in checks::steps() {
        let name = format!("{folder}{}", exercise.file(step));
        entries.push((name, right(exercise, step).into_bytes()));
    }
    entries
}

/// The text of a `group.toml`, from each student's name and the exercises that they sign, parted by spaces.
pub fn record(students: &[(&str, &str)]) -> String {
    let mut text = String::from("format = 1\n");
    for (name, exercises) in students {
        let exercises = Vec::from_iter(exercises.split(' '));
        text += &format!("[[students]]\nname = {name:?}\nexercises = {exercises:?}\n");
    }
    text
}

/// The final mark of each participant of the worksheet, as `grades.json` has it.
pub fn final_marks(desk: &Desk) -> Vec<Option<f64>> {
    let document: Value = desk.read("out/grades.json").parse().unwrap();
    let participants = document["participants"].as_array().unwrap();
    participants
        .iter()
        .map(|participant| participant["mark"].as_f64())
        .collect()
}

/// Dates a file, in seconds since 1970.
pub fn set_date(file: &Path, seconds: u64) {
    let date = std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
    let file = fs::File::options().write(true).open(file).unwrap();
    file.set_modified(date).unwrap();
}

/// Whether this machine confines. One that does not has nothing to show in some tests.
#[cfg(target_os = "linux")]
pub fn confines() -> bool {
    let mut probe = Command::new(env!("CARGO_BIN_EXE_classroom"));
    let probed = probe.arg("--probe-confinement").output().unwrap();
    let confines = probed.status.success();
    assert!(
        confines || std::env::var_os("CI").is_none(),
        "CI must confine"
    );
    confines
}

/// Each sample's path within the samples folder, with `/` on every system.
pub fn sample_names() -> Vec<String> {
    let folder = samples_folder();
    let mut names = Vec::new();
    let of_exercise = |exercise: Exercise| {
        let files = walkdir::WalkDir::new(folder.join(exercise.name())).min_depth(2);
        files.sort_by_file_name()
    };
    for file in Exercise::ALL.into_iter().flat_map(of_exercise) {
        let file = file.unwrap();
        let path = file.path().strip_prefix(&folder).unwrap();
        names.push(path.to_string_lossy().replace('\\', "/"));
    }
    names
}
