//! `lab` and bgolly must agree on every file of Golly's collection that `lab` supports, cell for
//! cell. bgolly must also read back the three formats that `lab` writes.
//!
//! With Debian's `golly` installed: `cargo test --release -p lab -- --ignored golly::`, in `game/instructor`

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use rayon::prelude::*;
use serde::Deserialize;
use walkdir::WalkDir;

use crate::program::{self, REFUSED};

const COLLECTION: &str = "/usr/share/golly/Patterns";
/// How many of its files `lab` supports, at least.
const SUPPORTED: usize = 184;
const STEPS: u64 = 100;
const PATIENCE: Duration = Duration::from_secs(300);
/// From so many cells, a pattern is too large to be listed in a file.
const LARGE: u128 = 1_000_000;

/// What `lab run --json` prints.
#[derive(Deserialize)]
struct Report {
    population: u128,
    width: u128,
    height: u128,
    rule: String,
}

impl Report {
    fn is_small(&self) -> bool {
        self.population < LARGE
    }

    fn fits_a_picture(&self) -> bool {
        self.rule == "B3/S23" && self.width.saturating_mul(self.height) < LARGE
    }

    fn method(&self) -> Method {
        let has_edges = self.rule.contains(':');
        if has_edges {
            Method::QuickLife
        } else {
            Method::HashLife
        }
    }
}

/// Of bgolly.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    QuickLife,
    HashLife,
}

/// `None` if it refuses the file.
fn lab(file: &Path, steps: u64, out: Option<&Path>) -> Option<Report> {
    let mut command = program::lab(&["run", "--json", "--steps", &steps.to_string()]);
    if let Some(out) = out {
        command.arg("--out").arg(out);
    }
    let done = command.arg(file).timeout(PATIENCE).output().unwrap();
    match done.status.code() {
        Some(0) => Some(serde_json::from_slice(&done.stdout).unwrap()),
        Some(REFUSED) => None,
        _ => panic!("{file:?}: {}", String::from_utf8_lossy(&done.stderr)),
    }
}

/// The population after [`STEPS`].
fn bgolly(file: &Path, method: Method, out: Option<&Path>) -> u128 {
    let mut command = Command::new("bgolly");
    if method == Method::HashLife {
        command.arg("-h");
    }
    command.args(["-m", &STEPS.to_string()]);
    if let Some(out) = out {
        command.arg("-o").arg(out);
    }
    let done = command.arg(file).timeout(PATIENCE).assert().success();
    // It puts commas between thousands.
    let log = String::from_utf8_lossy(&done.get_output().stdout).replace(',', "");
    let label = format!("{STEPS}: ");
    match log.lines().rev().find_map(|line| line.strip_prefix(&label)) {
        Some(population) => population.trim().parse().unwrap(),
        None => panic!("{file:?}: {log}"),
    }
}

/// Without its comments, its header and its line ends.
fn body(rle: &Path) -> String {
    let text = fs::read_to_string(rle).unwrap();
    text.lines()
        .filter(|line| !line.starts_with(['#', 'x']))
        .collect()
}

/// The pattern as it is loaded, if both programs read it alike.
fn supported(file: &Path) -> Option<Report> {
    let loaded = lab(file, 0, None)?;
    // To bgolly, LifeHistory is a rule of seven states.
    if String::from_utf8_lossy(&fs::read(file).unwrap()).contains("rule = LifeHistory") {
        return None;
    }
    Some(loaded)
}

/// Returns the population that they agree on.
fn check_runs_alike(file: &Path, loaded: &Report) -> u128 {
    let scratch = tempfile::tempdir().unwrap();
    let mut ours = None;
    let mut theirs = None;
    if loaded.is_small() {
        ours = Some(scratch.path().join("ours.rle"));
        theirs = Some(scratch.path().join("theirs.rle"));
    }
    let expected = bgolly(file, loaded.method(), theirs.as_deref());
    let population = lab(file, STEPS, ours.as_deref()).map(|end| end.population);
    assert_eq!(population, Some(expected), "{file:?}");
    if let (Some(ours), Some(theirs)) = (ours, theirs) {
        assert!(body(&ours) == body(&theirs), "{file:?}: the cells differ");
    }
    expected
}

fn check_copies_read_back(file: &Path, loaded: &Report, expected: u128) {
    let mut copies = vec![("copy.mc", Method::HashLife)];
    if loaded.is_small() {
        copies.push(("copy.rle", loaded.method()));
    }
    if loaded.fits_a_picture() {
        copies.push(("copy.cells", loaded.method()));
    }
    let scratch = tempfile::tempdir().unwrap();
    for (name, method) in copies {
        let copy = scratch.path().join(name);
        assert!(lab(file, 0, Some(&copy)).is_some(), "{file:?} as {name}");
        assert_eq!(bgolly(&copy, method, None), expected, "{file:?} as {name}");
    }
}

fn collection() -> Vec<PathBuf> {
    WalkDir::new(COLLECTION)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.expect("Golly is installed").into_path())
        .filter(|path| path.is_file())
        .collect()
}

#[test]
#[ignore = "needs Golly"]
fn lab_and_bgolly_agree_on_gollys_collection() {
    let files: Vec<(PathBuf, Report)> = collection()
        .into_par_iter()
        .filter_map(|file| supported(&file).map(|loaded| (file, loaded)))
        .collect();
    files.par_iter().for_each(|(file, loaded)| {
        let population = check_runs_alike(file, loaded);
        check_copies_read_back(file, loaded, population);
    });
    println!("lab and bgolly agree on {} files", files.len());
    assert!(files.len() >= SUPPORTED);
}
