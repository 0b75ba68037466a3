//! Reading and writing. The samples in `samples/` are read in `lab`'s tests, which can also step them.

use std::collections::BTreeSet;

use patterns::{Cells, Format, Pattern, read};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use text::Language;

fn points(cells: &Cells) -> BTreeSet<(i128, i128)> {
    cells.bounds().map(|bounds| cells.points(bounds)).into_iter().flatten().collect()
}

fn body(file: &str) -> String {
    let pattern = read(file.as_bytes()).unwrap_or_else(|error| panic!("{file:?}: {error}")).pattern;
    Format::Rle.write(&pattern).unwrap().lines().skip(2).collect()
}

#[test]
fn every_way_to_write_a_glider() {
    let files = [
        "  X=3,Y=3,RULE=s23/b3\r\rb\no $ 2b\r\no$ # !\n3o$!",
        "x = 1, y = 1\n$bA$2.A$3A!",
        "#C only a body\nbo$2bo$3o",
        "\n\n!Name: glider\n.O\n..O\nOOO",
        ".#.\n..#\n###",
        "# drawn in class\n    -x-\n    --x\n    xxx",
        " *\n  *\n***",
        ". * .\n. . *\n* * *",
        "0 1 0\n0 0 1\n1 1 1",
        "010\n001\n111",
        "sep=;\n\"0\";\"1,0\";0\n;;VRAI\n1;1;1\n;;",
        "\"0,0\",\"1,0\",\"0,0\"\n0,0,\"1,0\"\n\"1,0\",\"1,0\",1",
        "# a glider, drawn in class\n0,1,0\n0,0,1\n1,1,1",
        "\t1\n\t\t1\n1\t1\t1",
        "Step : 7\n  *   |1 1 2\n    * |3 5 3\n* * * |1 3 2\n^C",
        "#Life 1.05\n#P\n.*\n..*\n#P 0 2\n***",
        "#Life 1.06\n0 -1\n1\t0\n-1 1\n0 1\n1 1\n1 1",
        "[M2]\n.*$..*$***$",
    ];
    for file in files {
        assert_eq!(body(file), "bo$2bo$3o!", "{file:?}");
    }
    assert_eq!(body("x = 0, y = 0\n1\n2o10\n0bo!"), "12o100bo!");
}

#[test]
fn a_comment_that_may_be_a_row_gets_a_warning() {
    let warnings = |file: &str| Language::English.apply(|| read(file.as_bytes()).unwrap().warnings);
    assert!(warnings(".#.\n..#\n### glider")[0].starts_with("Line 3 "));
    assert!(warnings("# glider\n.*.\n..*\n***").is_empty());
}

#[test]
fn every_way_to_write_a_rule() {
    let rules = [
        ("b36s23", "B36/S23"),
        ("S23/B3", "B3/S23"),
        ("23/36", "B36/S23"),
        ("B234", "B234/S"),
        ("/2", "B2/S"),
        ("Life:t8", "B3/S23:T8,8"),
        ("B3/S23:P0,0", "B3/S23"),
    ];
    for (typed, meant) in rules {
        let mut pattern = Pattern::default();
        pattern.set_rule(typed).unwrap();
        assert_eq!(pattern.rule_text(), meant);
    }
}

#[test]
fn a_refusal_names_the_cause_and_the_line() {
    let refusals = [
        ("#C\nx = 1, y = 1, rule = B3/S23:K9*,9\no!", 2, ":K9*,9"),
        ("x = 1, y = 1, rule = B3/S23:T9+1,9\no!", 1, ":T9+1,9"),
        ("x = 1, y = 1, rule = WireWorld\no!", 1, "WireWorld"),
        ("x = 1, y = 1, rule = B39/S23\no!", 1, "B39/S23"),
        ("x = 1, y = 1, rule = LifeHistory\nA$\nF!", 3, "`F`"),
        ("x = 1, y = 1\nxA!", 2, "two states"),
        ("x = three, y = 1\no!", 1, "a header"),
        ("x = 1, y = 1\n\n99999999999999999999999999999999999999999b!", 3, "too large"),
        ("x = 1, y = 1\n9999999999o!", 2, "limit"),
        ("#Life 1.06\n1 2\n3", 3, "two numbers"),
        ("[M2]\n*$\n5 1 0 0 0", 3, "not of level 4"),
        ("[M2]\n*********$", 2, "8 cells"),
        ("0,1\n1,2", 2, "not a pattern"),
        ("0,1\n#DIV/0!,1", 2, "#DIV/0!"),
        ("#N/A\t1\n0\t1", 1, "#N/A"),
        (".#.\n#.3\n###", 2, "#.3"),
        ("Step : 0\n**", 2, "even columns"),
    ];
    for (file, line, cause) in refusals {
        let error =
            Language::English.apply(|| read(file.as_bytes()).err().map(|error| (error.line, error.to_string())));
        assert!(
            error.as_ref().is_some_and(|(at, message)| *at == Some(line) && message.contains(cause)),
            "{file:?}: {error:?}"
        );
    }
}

#[test]
fn a_macrocell_is_never_expanded() {
    let levels: String = (4..=90).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    let pattern = read(format!("[M2]\n*$\n{levels}").as_bytes()).unwrap().pattern;
    assert_eq!(pattern.cells.population(), patterns::Population::ONE << 174);
    assert_eq!(pattern.cells.bounds().unwrap().width, (1 << 90) - 7);
    assert_eq!(Format::Macrocell.write(&pattern).unwrap().lines().count(), 2 + 88);
    assert!(Format::Rle.write(&pattern).is_err() && Format::Cells.write(&pattern).is_err());
}

fn scattered() -> impl Strategy<Value = BTreeSet<(i128, i128)>> {
    let run = (-150..150_i128, -90..90_i128, prop_oneof![1..4_i128, 1..150_i128]);
    proptest::collection::vec(run, 0..60)
        .prop_map(|runs| runs.into_iter().flat_map(|(x, y, length)| (x..x + length).map(move |x| (x, y))).collect())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1970), cases: 64, failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_is_written_reads_back(live in scattered(), rule in proptest::sample::select(vec!["B3/S23", "B2/S", "B1357/S02468:T601,180", "B36/S23:P0,999"])) {
        let mut pattern = Pattern { cells: Cells::from_points(live.clone()).unwrap(), ..Pattern::default() };
        pattern.set_rule(rule).unwrap();
        prop_assert_eq!(pattern.cells.population(), live.len() as u128);
        for format in [Format::Rle, Format::Macrocell] {
            let loaded = read(format.write(&pattern).unwrap().as_bytes()).unwrap();
            prop_assert_eq!((&points(&loaded.pattern.cells), loaded.pattern.rule_text(), loaded.warnings.len()), (&live, rule.to_owned(), 0));
        }
        let picture = read(Format::Cells.write(&pattern).unwrap().as_bytes()).unwrap().pattern.cells;
        let (left, top) = (live.iter().map(|cell| cell.0).min().unwrap_or(0), live.iter().map(|cell| cell.1).min().unwrap_or(0));
        prop_assert_eq!(points(&picture.moved(left, top).unwrap()), live);
    }

    #[test]
    fn a_damaged_file_never_panics(live in scattered(), format in 0..3_usize, slips in proptest::collection::vec((any::<proptest::sample::Index>(), any::<u8>()), 1..4)) {
        let pattern = Pattern { cells: Cells::from_points(live.into_iter().take(30)).unwrap(), ..Pattern::default() };
        let mut file = [Format::Rle, Format::Cells, Format::Macrocell][format].write(&pattern).unwrap().into_bytes();
        for (place, byte) in slips {
            *place.get_mut(&mut file) = byte;
        }
        match read(&file[..]) {
            Ok(loaded) => prop_assert_eq!(loaded.pattern.cells.is_empty(), loaded.pattern.cells.population() == 0),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
