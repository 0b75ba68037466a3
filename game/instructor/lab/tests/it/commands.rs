//! `list`, `run` and `identify` as their user runs them.

use std::fs;

use patterns::Population;

use crate::program::{REFUSED, WRONG_USAGE, complaint, json, lab, said};

const EXPECTED: &str = include_str!("../../../../patterns/samples/expected.tsv");

/// A row of `expected.tsv`.
struct Sample {
    file: &'static str,
    is_refused: bool,
    population: &'static str,
    width: &'static str,
    height: &'static str,
    population_30: &'static str,
    /// In RLE, without a header.
    cells: &'static str,
}

impl Sample {
    fn of(row: &'static str) -> Self {
        let fields: Vec<&str> = row.split('\t').collect();
        let [
            file,
            verdict,
            population,
            width,
            height,
            population_30,
            cells,
            _note,
        ] = fields[..]
        else {
            panic!("{row}")
        };
        Self {
            file,
            is_refused: verdict == "refused",
            population,
            width,
            height,
            population_30,
            cells,
        }
    }

    fn check_reads_and_runs(&self) {
        let file = self.file;
        let scratch = tempfile::tempdir().unwrap();
        let out = scratch.path().join("out.rle");
        let loaded = json(&["run", file, "--steps", "0", "--out", out.to_str().unwrap()]);
        assert_eq!(loaded["population"].to_string(), self.population, "{file}");
        assert_eq!(loaded["width"].to_string(), self.width, "{file}");
        assert_eq!(loaded["height"].to_string(), self.height, "{file}");

        let written = fs::read_to_string(&out).unwrap();
        let cells: String = written.lines().skip(2).collect();
        assert_eq!(cells, self.cells, "{file}");

        let later = json(&["run", file, "--steps", "30"]);
        assert_eq!(
            later["population"].to_string(),
            self.population_30,
            "{file}"
        );
    }
}

#[test]
fn every_sample_reads_and_runs_as_expected() {
    let mut refusals = String::new();
    for sample in EXPECTED.lines().skip(1).map(Sample::of) {
        if sample.is_refused {
            refusals += &complaint(&["run", sample.file, "--steps", "0"], REFUSED);
        } else {
            sample.check_reads_and_runs();
        }
    }
    insta::assert_snapshot!("refusals", refusals);
}

#[test]
fn identify_speaks_in_words_and_in_json() {
    let names = [
        "line-of-ten",
        "glider",
        "die-hard",
        "b-heptomino",
        "gosper-gun",
    ];
    let both = |name| said(&["identify", name]) + &said(&["identify", name, "--json"]);
    insta::assert_snapshot!("identify", names.map(both).join("\n"));
}

#[test]
fn a_population_beyond_128_bits_is_exact_in_json() {
    let mut file = String::from("[M2]\n*$\n");
    for level in 4..=90 {
        let below = level - 3;
        file += &format!("{level} {below} {below} {below} {below}\n");
    }
    let population = Population::ONE << 174;
    let side = (1_u128 << 90) - 7;
    let expected = format!(
        "{{\"generation\": 0, \"population\": {population}, \"width\": {side}, \"height\": \
         {side}, \"rule\": \"B3/S23\"}}\n"
    );
    let mut run = lab(&["run", "-", "--steps", "0", "--json"]);
    run.write_stdin(file).assert().success().stdout(expected);
}

#[test]
fn every_listed_name_opens_in_either_language() {
    let list = said(&["list"]);
    let mut names: Vec<&str> = list
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .collect();
    assert_eq!(names.len(), patterns::catalogue::ENTRIES.len());
    names.extend(["Planeur", "ligne de dix", "R_pentomino"]);
    for name in names {
        assert_ne!(json(&["run", name, "--steps", "0"])["population"], 0);
    }
}

#[test]
fn the_list_fits_80_columns_in_french() {
    for line in said(&["list", "--lang", "fr"]).lines() {
        assert!(line.chars().count() <= 80, "{line}");
    }
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    assert!(complaint(&["identify", "pulsra"], REFUSED).contains("Did you mean pulsar?"));
}

#[test]
fn navire_is_a_still_life_and_also_finds_the_spaceships() {
    let ship = lab(&["identify", "navire"]).assert().success();
    ship.stdout("A still life.\n")
        .stderr("navire is also a word for these: glider, lwss, mwss, hwss.\n");
    assert_eq!(json(&["identify", "petit navire"])["kind"], "spaceship");
    assert!(complaint(&["identify", "navires"], REFUSED).contains("glider, lwss, mwss, hwss?"));
}

#[test]
fn a_pattern_comes_from_standard_input_and_takes_another_rule() {
    lab(&["run", "-", "--steps", "1", "--rule", "B3/S23:P3,1"])
        .write_stdin("3o")
        .assert()
        .success()
        .stdout("Generation 1: population 1, in 1 x 1\n")
        .stderr("The pattern does not end with `!`: the file may be cut short.\n");
}

#[test]
fn a_run_refuses_an_unknown_kind_of_file_and_negative_steps() {
    let to_a_document = ["run", "glider", "--steps", "1", "--out", "glider.doc"];
    assert!(complaint(&to_a_document, REFUSED).contains(".rle"));
    let backward = ["run", "glider", "--steps", "-1"];
    assert!(complaint(&backward, WRONG_USAGE).contains("whole number"));
}
