use text::Language;

use super::Cases;
use super::film::Drawn;
use crate::expected::Expected;
use crate::rules::{right_model, value_of};
use crate::{Call, Exercise, Step, grid};

fn drawn(exercise: Exercise, file: &[u8]) -> Vec<Drawn> {
    let cases = Cases::read(exercise, file).unwrap_or_else(|error| panic!("{error}"));
    cases
        .checks
        .into_iter()
        .flat_map(|check| check.drawn)
        .collect()
}

fn refusal(exercise: Exercise, file: &str) -> String {
    Language::English.apply(|| {
        Cases::read(exercise, file.as_bytes())
            .err()
            .expect("a refusal")
            .to_string()
    })
}

#[test]
fn a_case_reads_the_same_however_it_is_typed() {
    let call = Call::Neighbours {
        grid: grid(&["*.", "**"]),
        x: 0,
        y: 1,
    };
    let expected = [Drawn {
        call,
        expected: Expected::Value(2_usize.into()),
    }];
    let files: [&[u8]; 4] = [
        b"Title\n    * .\n   [*]*   gives 2\n",
        b"Title\n*.\n[*]* gives 2",
        b"Titre \xe9t\xe9\r\n\r\n\t*.\r\n\t[*]*\tdonne 2\r\n",
        b"\xef\xbb\xbf# Comment\nTitle\n * .      Gives\n[ * ] *   2",
    ];
    for file in files {
        assert_eq!(
            drawn(Exercise::Neighbours, file),
            expected,
            "{}",
            String::from_utf8_lossy(file)
        );
    }
}

#[test]
fn french_follows_its_label_with_or_without_a_space() {
    for label in ["fr:", "fr :", "FR\u{a0}:"] {
        let file = format!("Title\n{label} Titre\n  [*] gives 0");
        let cases = Cases::read(Exercise::Neighbours, file.as_bytes()).unwrap();
        assert_eq!(
            Language::French.apply(|| cases.checks[0].title.get()),
            "titre"
        );
    }
}

#[test]
fn each_grid_of_a_film_gives_the_next() {
    let cases = drawn(Exercise::Grow, b"Title\n  * *  gives  * .  gives  . .");
    let step = |before, after| Drawn {
        call: Call::Grow(grid(&[before])),
        expected: Expected::Value(grid(&[after]).into()),
    };
    assert_eq!(cases, [step("**", "*."), step("*.", "..")]);
}

#[test]
fn a_handout_has_the_same_checks_in_its_own_language() {
    for exercise in Exercise::ALL {
        let original = exercise.cases().unwrap_or_else(|error| panic!("{error}"));
        for language in Language::ALL {
            let written = language.apply(|| original.to_string());
            let copy =
                Cases::read(exercise, written.as_bytes()).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(copy.checks.len(), original.checks.len());
            for (copy, original) in copy.checks.iter().zip(&original.checks) {
                let sweeps = |check: &super::Check| {
                    check
                        .sweeps
                        .iter()
                        .map(|sweep| sweep.name)
                        .collect::<Vec<_>>()
                };
                assert_eq!(
                    copy.test_name(Step::Rust, 1),
                    language.apply(|| original.test_name(Step::Rust, 1))
                );
                assert_eq!(copy.drawn, original.drawn);
                assert_eq!(sweeps(copy), sweeps(original));
            }
        }
    }
}

#[test]
fn a_slip_is_refused_with_its_line_and_what_to_write() {
    let slips = [
        (Exercise::Neighbours, "", "there is no check"),
        (Exercise::Neighbours, "  [*] gives 0", "under no title"),
        (
            Exercise::Neighbours,
            "One\nTwo\n  [*] gives 0",
            "line 1:\n    One\nThis title has no case",
        ),
        (
            Exercise::Neighbours,
            "T\n  [*]",
            "line 2:\n    [*]\nThis picture has no result",
        ),
        (Exercise::Neighbours, "T\n  [*] gives", "has no result"),
        (
            Exercise::Neighbours,
            "T\n  * gives 0",
            "exactly one cell between brackets",
        ),
        (
            Exercise::Neighbours,
            "T\n  [**] gives 0",
            "exactly one cell between brackets",
        ),
        (
            Exercise::Neighbours,
            "T\n  *[ gives 0",
            "exactly one cell between brackets",
        ),
        (
            Exercise::Neighbours,
            "T\n  [*] gives 0\n  [.] gives 0",
            "Leave a blank line",
        ),
        (
            Exercise::Neighbours,
            "T\n  [*] gives 0\n   .  gives 0",
            "Leave a blank line",
        ),
        (Exercise::Neighbours, "T\n  [*] gives -1", "a whole number"),
        (
            Exercise::Neighbours,
            "T\n  o[*] gives 1",
            "'o' is not a cell",
        ),
        (
            Exercise::Neighbours,
            "T\n  * *\n  [*] gives 1",
            "same number of cells",
        ),
        (
            Exercise::Neighbours,
            "T\n  sweep midle: words",
            "It has: sides,",
        ),
        (
            Exercise::Neighbours,
            "T\n  [*] gives 0\nfr: Titre",
            "goes under the title",
        ),
        (
            Exercise::Grow,
            "T\n  * gives .\n  . gives .",
            "Leave a blank line",
        ),
        (Exercise::DrawGame, "T\n  * gives *", "between two bars"),
        (Exercise::DrawGame, "T\n  gives |*|", "same number of cells"),
        (Exercise::Grow, "T\n  [*] gives .", "No cell takes brackets"),
        (
            Exercise::GenerateGrid,
            "T\n  width 0, height 2 gives 2 rows",
            "from 1 to 300",
        ),
    ];
    for (exercise, file, complaint) in slips {
        let refusal = refusal(exercise, file);
        assert!(refusal.contains(complaint), "{file}\n{refusal}");
    }
}

#[test]
fn the_model_gives_the_result_of_every_drawn_case() {
    for exercise in [Exercise::Neighbours, Exercise::DrawGame, Exercise::Grow] {
        for Drawn { call, expected } in exercise.checks().iter().flat_map(|check| &check.drawn) {
            let value = value_of(right_model(), call).unwrap();
            assert!(expected.accepts(&value), "{call:?}");
        }
    }
}
