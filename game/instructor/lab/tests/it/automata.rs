//! `fire` and `shell` without a screen.

use crate::program::{REFUSED, WRONG_USAGE, complaint, json, words, written};

#[test]
fn rule_30_has_its_known_centre_column() {
    assert_eq!(
        json(&["shell", "--rows", "32"])["centre"],
        "11011100110001011001001110101110"
    );
    assert_eq!(
        written("shell --rows 3", "a.cells"),
        b"!Name: rule 30\n..O..\n.OOO.\nOO..O\n"
    );
}

#[test]
fn a_rule_that_flips_the_background_shows_no_edge() {
    assert_eq!(
        written("shell --rule 1 --rows 3", "a.cells"),
        b"!Name: rule 1\n..O..\nO...O\n..O..\n"
    );
}

#[test]
fn the_same_seed_gives_the_same_result() {
    for command in [
        "fire --size 30x20 --wind-from so --wind-speed 4,5",
        "shell --random --rows 9",
    ] {
        let picture = |seed| written(&format!("{command} --seed {seed}"), "a.png");
        let first = picture(1);
        assert!(picture(1) == first, "{command}");
        assert!(picture(2) != first, "{command}");
    }
}

#[test]
fn in_a_soaked_forest_only_the_first_tree_burns() {
    assert_eq!(
        json(&words("fire --size 5x3 --density 1 --humidity 100")),
        serde_json::json!({ "trees": 15, "burnt": 1, "steps": 1 })
    );
}

#[test]
fn without_a_terminal_it_says_what_to_run_and_bad_values_are_refused() {
    for (command, code, advice) in [
        ("glider", REFUSED, "lab run glider"),
        ("fire", REFUSED, "lab fire --json"),
        ("shell --lang fr", REFUSED, "essayez"),
        ("fire --size 0x9", WRONG_USAGE, "such as 120x80"),
        ("fire --density NaN", WRONG_USAGE, "from 0 to 1"),
        ("shell --rule 256", WRONG_USAGE, "from 0 to 255"),
        ("shell --out absent/a.png", REFUSED, "not found"),
    ] {
        let message = complaint(&words(command), code);
        assert!(message.contains(advice), "{command}: {message}");
    }
}
