//! `list`, `run` and `identify` as their user runs them.

use std::path::Path;

use serde_json::Value;

fn lab(arguments: &[&str]) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_lab"));
    command
        .args(arguments)
        .env("LIFE_LANG", "en")
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../patterns/samples"));
    command
}

#[track_caller]
pub fn said(arguments: &[&str], code: i32) -> String {
    let done = lab(arguments).assert().code(code);
    String::from_utf8(if code == 0 { &done.get_output().stdout } else { &done.get_output().stderr }.clone()).unwrap()
}

#[track_caller]
pub fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&said(&[arguments, &["--json"]].concat(), 0)).unwrap()
}

#[test]
fn every_sample_reads_and_runs_as_expected() {
    let (scratch, mut refusals) = (tempfile::tempdir().unwrap(), String::new());
    let out = scratch.path().join("out.rle");
    for line in include_str!("../../../patterns/samples/expected.tsv").lines().skip(1) {
        let [file, verdict, population, width, height, later, cells, _] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        if verdict == "refused" {
            refusals += &said(&["run", file, "--steps", "0"], 1);
            continue;
        }
        let loaded = json(&["run", file, "--steps", "0", "--out", out.to_str().unwrap()]);
        assert_eq!(
            ["population", "width", "height"].map(|key| loaded[key].to_string()),
            [population, width, height],
            "{file}"
        );
        assert_eq!(std::fs::read_to_string(&out).unwrap().lines().skip(2).collect::<String>(), cells, "{file}");
        assert_eq!(json(&["run", file, "--steps", "30"])["population"].to_string(), later, "{file}");
    }
    insta::assert_snapshot!("refusals", refusals);
}

#[test]
fn identify_speaks_in_words_and_in_json() {
    let both = |name| said(&["identify", name], 0) + &said(&["identify", name, "--json"], 0);
    insta::assert_snapshot!(
        "identify",
        ["line-of-ten", "glider", "die-hard", "b-heptomino", "gosper-gun"].map(both).join("\n")
    );
}

#[test]
fn every_listed_name_opens_in_either_language() {
    let list = said(&["list"], 0);
    let names: Vec<&str> = list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert_eq!(names.len(), patterns::catalogue::ENTRIES.len());
    for name in names.into_iter().chain(["Planeur", "ligne de dix", "R_pentomino"]) {
        assert_ne!(json(&["run", name, "--steps", "0"])["population"], 0);
    }
    assert!(said(&["identify", "pulsra"], 1).contains("Did you mean pulsar?"));
}

#[test]
fn a_pattern_comes_from_standard_input_and_takes_another_rule() {
    let run = lab(&["run", "-", "--steps", "1", "--rule", "B3/S23:P3,1"]).write_stdin("3o").assert().success();
    run.stdout("Generation 1: population 1, in 1 x 1\n")
        .stderr("The pattern does not end with `!`: the file may be cut short.\n");
    assert!(said(&["run", "glider", "--steps", "1", "--out", "glider.doc"], 1).contains(".rle"));
    assert!(said(&["run", "glider", "--steps", "-1"], 2).contains("whole number"));
}
