//! Reading and writing. `samples/` is read in `lab`'s tests, which can also step its patterns.

use std::collections::BTreeSet;

use patterns::{Cells, Format, Pattern, Population, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestCaseResult};
use text::Language;

type Points = BTreeSet<(i128, i128)>;

fn points(cells: &Cells) -> Points {
    match cells.bounds() {
        Some(bounds) => cells.points(bounds).into_iter().collect(),
        None => Points::new(),
    }
}

#[track_caller]
fn pattern_in(file: &str) -> Pattern {
    match read(file.as_bytes()) {
        Ok(loaded) => loaded.pattern,
        Err(error) => panic!("{file:?}: {error}"),
    }
}

/// The file's pattern in RLE, without the header.
#[track_caller]
fn body(file: &str) -> String {
    let rle = Format::Rle.write(&pattern_in(file)).unwrap();
    rle.lines().skip(2).collect()
}

#[track_caller]
fn refusal(file: &[u8]) -> patterns::Error {
    match read(file) {
        Ok(_) => panic!("{:?} was read", String::from_utf8_lossy(file)),
        Err(error) => error,
    }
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
        "x = 3, y = 3\nBo$2bo$3o!",
        "BO$2BO$3O!",
        "#C from a web page\n\n#LIFE 1.05\n.*\n..*\n***",
        "#Life\n.*\n..*\n***",
        "#Life\n1 0\n2 1\n0 2\n1 2\n2 2",
        "11 10\n12 11\n10 12\n11 12\n12 12",
        "0\t-1\n1\t0\n-1\t1\n0\t1\n1\t1",
        "# name: glider\n# type: matrix\n 0 1 0\n 0 0 1\n 1 1 1",
        "0.0e+00 1.0e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 1.0e+00",
        "0   1   0\n   0   0   1\n   1   1   1",
        "       1\n           1\n   1   1   1",
        " 1\n  1\n111",
        "01\n001\n111",
        ".1.\n..1\n111",
        ".*.\n ..*\n***",
        ".  *\n.  .  *\n*  *  *",
    ];
    for file in files {
        assert_eq!(body(file), "bo$2bo$3o!", "{file:?}");
    }
    assert_eq!(body("x = 0, y = 0\n1\n2o10\n0bo!"), "12o100bo!");
}

fn warnings(file: &str) -> String {
    Language::English.apply(|| read(file.as_bytes()).unwrap().warnings.concat())
}

#[test]
fn what_may_be_meant_otherwise_gets_a_warning() {
    for (file, warning) in [
        (".#.\n..#\n### glider", "Line 3 was read as a comment"),
        (". * .\n. .  *\n* * *", "Line 2 is not spaced like"),
        ("0 1\n1 0\n1 1", "two cells wide"),
        ("1   1   1", "4 characters wide"),
        ("*   *\n  *", "Every space"),
        ("[M2]\n*$\n4 1 0 0 0\n**$\n4 0 3 0 0", "cut short"),
        ("[M2]\n*$\n**$", "cut short"),
    ] {
        assert!(warnings(file).contains(warning), "{file:?}");
    }
    for file in [
        "# glider\n.*.\n..*\n***",
        "[M2]\n*$\n4 1 0 0 1",
        "0 1 0\n1 1 1",
    ] {
        assert_eq!(warnings(file), "", "{file:?}");
    }
}

#[test]
fn a_comment_after_a_picture_does_not_make_it_rle() {
    assert_eq!(body("OO\nOO\n!a block"), "2o$2o!");
    assert_eq!(body("oo\noo\n!2 rows"), "2o$2o!");
}

/// The corners are those that bgolly gives.
#[test]
fn a_box_that_is_empty_or_too_large_stands_for_the_whole_grid() {
    for (header, corner) in [
        ("x = 0, y = 0, rule = B3/S23:P20,11", (-10, -5)),
        ("x = 3, y = 0, rule = B3/S23:P20,11", (-10, -5)),
        ("x = 30, y = 3, rule = B3/S23:T20,11", (-10, -5)),
        ("x = 0, y = 0, rule = B3/S23:T0,11", (0, -5)),
        ("x = 3, y = 3, rule = B3/S23:P20,11", (-1, -1)),
        ("x = 0, y = 0, rule = B3/S23", (0, 0)),
    ] {
        let pattern = pattern_in(&format!("{header}\no!"));
        assert_eq!(points(&pattern.cells), [corner].into(), "{header}");
    }
}

#[test]
fn a_format_that_is_not_read_is_named() {
    for (file, format) in [
        ("#MCell 2.0\n#GAME Life\n#L .A$..A$3A", "MCell"),
        ("! a glider\n1k1h@!\n.O\n..O\nOOO", "dblife"),
        ("!\n10.O\n11.O", "dblife"),
    ] {
        assert!(
            refusal(file.as_bytes()).to_string().contains(format),
            "{file:?}"
        );
    }
}

#[test]
fn a_name_and_a_comment_are_read_and_made_safe_to_print() {
    for file in [
        "#N Blinker\n#CXRLE Pos=0,0\n#C Three\x1b\n#C in a row\nx = 3, y = 1\n3o!\n#C later",
        "!Name: Blinker\n!Three\x1b\n! in a row\nOOO",
        "[M2]\n#R B3/S23\n#N Blinker\n#C Three\x1b\n#C in a row\n***$",
    ] {
        let label = patterns::read(file.as_bytes()).unwrap().label;
        assert_eq!(label.name, "Blinker");
        assert_eq!(label.comment, "Three\\u{1b}\nin a row");
    }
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
        (
            "x = 1, y = 1\n\n99999999999999999999999999999999999999999b!",
            3,
            "too large",
        ),
        ("x = 1, y = 1\n9999999999o!", 2, "limit"),
        ("#Life 1.06\n1 2\n3", 3, "two numbers"),
        ("[M2]\n*$\n5 1 0 0 0", 3, "not of level 4"),
        ("[M2]\n*********$", 2, "8 cells"),
        ("0,1\n1,2", 2, "not a pattern"),
        ("0,1\n#DIV/0!,1", 2, "#DIV/0!"),
        ("#N/A\t1\n0\t1", 1, "#N/A"),
        (".#.\n#.3\n###", 2, "#.3"),
        ("Step : 0\n**", 2, "even columns"),
        ("10 11 1\n1 0 0", 1, "0 or 1"),
        ("1\n10\n11\n100", 2, "0 or 1"),
        ("0 1 0\n0 -1 1", 2, "0 or 1"),
        ("0.1 1.0\n1.0 0.0", 1, "0 or 1"),
        (". * .\n. .*\n* * *", 2, "unevenly"),
        (". *\n. .  *\n* * *", 2, "unevenly"),
        (".*\n ..*\n***", 2, "unevenly"),
        (".0.\n..0\n000", 1, "the letter O"),
        ("x = 2, y = 1\n.BO!", 2, "two states"),
    ];
    for (file, line, cause) in refusals {
        let error = refusal(file.as_bytes());
        let message = Language::English.apply(|| error.to_string());
        assert_eq!(error.line, Some(line), "{file:?}: {message}");
        assert!(message.contains(cause), "{file:?}: {message}");
    }
}

#[test]
fn utf16_without_its_mark_is_told_to_become_utf8() {
    let files = [
        "x = 3, y = 1\r\n3o!",
        "!Name: blinker\nOOO\n",
        "0,1\n1,0",
        "[M2]\n***$",
    ];
    for file in files {
        for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = file.encode_utf16().flat_map(byte_order).collect();
            let advice = text::why_not_text(&text::decode(&bytes));
            assert_eq!(Some(refusal(&bytes).to_string()), advice, "{file:?}");
        }
    }
}

#[test]
fn a_zero_byte_outside_the_cells_does_no_harm() {
    assert_eq!(body("#C a\0b\nx = 3, y = 1\n3o!"), "3o!");
    assert_eq!(body("OOO\n\0\0"), "3o!");
}

#[test]
fn a_macrocell_is_never_expanded() {
    let mut file = String::from("[M2]\n*$\n");
    for level in 4..=90 {
        let below = level - 3;
        file += &format!("{level} {below} {below} {below} {below}\n");
    }
    let pattern = pattern_in(&file);
    assert_eq!(pattern.cells.population(), Population::ONE << 174);
    assert_eq!(pattern.cells.bounds().unwrap().width, (1 << 90) - 7);
    let written = Format::Macrocell.write(&pattern).unwrap();
    assert_eq!(written.lines().count(), 2 + 88);
    assert!(Format::Rle.write(&pattern).is_err());
    assert!(Format::Cells.write(&pattern).is_err());
}

/// Runs of live cells, short and long.
fn scattered() -> impl Strategy<Value = Points> {
    let length = prop_oneof![1..4_i128, 1..150_i128];
    let run = (-150..150_i128, -90..90_i128, length);
    vec(run, 0..60).prop_map(|runs| {
        let mut live = Points::new();
        for (left, y, length) in runs {
            live.extend((left..left + length).map(|x| (x, y)));
        }
        live
    })
}

fn any_rule() -> impl Strategy<Value = &'static str> {
    select(vec![
        "B3/S23",
        "B2/S",
        "B1357/S02468:T601,180",
        "B36/S23:P0,999",
    ])
}

fn any_format() -> impl Strategy<Value = Format> {
    select(vec![Format::Rle, Format::Cells, Format::Macrocell])
}

/// Places in a file, with the bytes to put there.
fn slips() -> impl Strategy<Value = Vec<(Index, u8)>> {
    vec((any::<Index>(), any::<u8>()), 1..4)
}

fn pattern_of(live: impl IntoIterator<Item = (i128, i128)>) -> Pattern {
    Pattern {
        cells: Cells::from_points(live).unwrap(),
        ..Pattern::default()
    }
}

fn check_reads_back(live: &Points, rule: &str) -> TestCaseResult {
    let mut pattern = pattern_of(live.clone());
    pattern.set_rule(rule).unwrap();
    prop_assert_eq!(pattern.cells.population(), live.len() as u128);
    for format in [Format::Rle, Format::Macrocell] {
        let loaded = read(format.write(&pattern).unwrap().as_bytes()).unwrap();
        prop_assert_eq!(&points(&loaded.pattern.cells), live);
        prop_assert_eq!(loaded.pattern.rule_text(), rule);
        prop_assert!(loaded.warnings.is_empty());
    }
    // A picture does not keep its position.
    let picture = pattern_in(&Format::Cells.write(&pattern).unwrap());
    let left = live.iter().map(|&(x, _)| x).min().unwrap_or(0);
    let top = live.iter().map(|&(_, y)| y).min().unwrap_or(0);
    prop_assert_eq!(&points(&picture.cells.moved(left, top).unwrap()), live);
    Ok(())
}

fn check_damaged(live: Points, format: Format, slips: Vec<(Index, u8)>) -> TestCaseResult {
    let pattern = pattern_of(live.into_iter().take(30));
    let mut file = format.write(&pattern).unwrap().into_bytes();
    for (place, byte) in slips {
        *place.get_mut(&mut file) = byte;
    }
    match read(&file[..]) {
        Ok(loaded) => {
            let cells = loaded.pattern.cells;
            prop_assert_eq!(cells.is_empty(), cells.population() == 0);
        }
        Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
    }
    Ok(())
}

fn same_cases_each_time() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1970),
        cases: 64,
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(same_cases_each_time())]

    #[test]
    fn what_is_written_reads_back(live in scattered(), rule in any_rule()) {
        check_reads_back(&live, rule)?;
    }

    #[test]
    fn a_damaged_file_never_panics(live in scattered(), format in any_format(), slips in slips()) {
        check_damaged(live, format, slips)?;
    }
}
