//! What a class sees of the explorer, at 80x24.

use std::fs;

use text::Language;

use crate::terminal::Terminal;

/// Of the screen, above the footer.
const CELL_ROWS: usize = 19;
const ENTER: &str = "\r";
const RIGHT: &str = "\x1b[C";
const GLIDER_FILE: &str =
    "#N Glider\r#C The smallest spaceship.\rx = 3, y = 3, rule = B3/S23\rbo$2bo$3o!\r";

fn cells(screen: &str) -> String {
    let rows: Vec<&str> = screen.lines().take(CELL_ROWS).collect();
    rows.join("\n")
}

/// Wherever the lines were broken.
fn words(screen: &str) -> String {
    screen.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each has a lower edge of its own.
fn live_tiles(screen: &str) -> usize {
    screen.matches("▀▀▀").count()
}

#[test]
fn a_row_of_ten_can_be_counted_and_its_answer_waits_for_a_key() {
    let mut terminal = Terminal::open(&["line-of-ten"]);
    let screen = terminal.settled_after("");
    assert_eq!(live_tiles(&screen), 10);
    assert!(!screen.contains("██████"), "{screen}");
    terminal.press("w", "period 15");
    assert!(!terminal.settled_after("w").contains("period"));
    terminal.press("w", "period 15");
    // An edit is a new question.
    assert!(!terminal.settled_after(ENTER).contains("generation"));
}

#[test]
fn births_deaths_and_fates_are_marked_around_the_cursor() {
    let mut terminal = Terminal::open(&["blinker"]);
    terminal.press("n", "Generation 1");
    let changes = terminal.settled_after("");
    let fates = terminal.settled_after("v");
    insta::assert_snapshot!(format!("{changes}\n\n{fates}"));
}

#[test]
fn the_tour_shows_a_block_large_and_no_cursor_until_it_is_moved() {
    let mut terminal = Terminal::open(&[]);
    let screen = terminal.settled_after("\t");
    assert!(screen.contains("███████ ███████"), "{screen}");
    assert!(!screen.contains('┏'), "{screen}");
    terminal.press("\x1b[C", "┏");
}

#[test]
fn the_camera_follows_a_glider_until_it_is_taken_over() {
    let mut terminal = Terminal::open(&["glider"]);
    for generation in [30, 60, 90] {
        terminal.press(&"n".repeat(30), &format!("Generation {generation} "));
        assert_eq!(live_tiles(&terminal.settled_after("")), 5);
    }
    terminal.press(&format!("hl{}", "n".repeat(60)), "Generation 150 ");
    let screen = terminal.settled_after("");
    assert!(
        screen.contains("fixed view") && live_tiles(&screen) == 0,
        "{screen}"
    );
    assert_eq!(live_tiles(&terminal.settled_after("f")), 5);
}

#[test]
fn zooming_in_on_empty_space_turns_to_the_nearest_cells() {
    let mut terminal = Terminal::open(&[]);
    terminal.press("2o$2o5000$5000b2o$5000b2o!", "zoom 1:");
    let screen = terminal.settled_after(&"i".repeat(9));
    assert_eq!(screen.matches('■').count(), 4, "{screen}");
}

#[test]
fn a_run_is_taken_back_with_the_drawing_whole() {
    let mut terminal = Terminal::open(&[]);
    let drawn = terminal.settled_after(&[ENTER; 4].join(RIGHT));
    for key in ["0", "u"] {
        terminal.press("nnn", "Generation 3 | population 6");
        assert_eq!(cells(&terminal.settled_after(key)), cells(&drawn), "{key}");
    }
    terminal.press("u", "Generation 0 | population 3");
    terminal.press(" ", "▶");
    terminal.press("c", "‖ Generation 0 | population 0");
}

#[test]
fn the_footer_is_put_away_and_comes_back() {
    let mut terminal = Terminal::open(&["glider"]);
    let screen = terminal.settled_after("z");
    assert!(!screen.contains(char::is_alphanumeric), "{screen}");
    terminal.press("w", "A spaceship");
    terminal.press("z", "q quit");
}

#[test]
fn pasted_text_is_a_pattern_whether_or_not_the_terminal_marks_it() {
    for pasted in [
        format!("\x1b[200~{GLIDER_FILE}\x1b[201~"),
        GLIDER_FILE.to_owned(),
    ] {
        let mut terminal = Terminal::open(&["block"]);
        assert!(terminal.screen().bracketed_paste());
        terminal.press(&pasted, "Glider: The smallest spaceship.");
        terminal.wait_for("population 5");
        assert_eq!(fs::read_dir(terminal.folder()).unwrap().count(), 0);
        terminal.press("u", "population 4");
        terminal.press("\x1b[200~see you\rsoon\x1b[201~", "this is not a pattern");
    }
}

#[test]
fn a_path_is_completed_and_the_files_comment_is_shown() {
    let mut terminal = Terminal::open(&[]);
    let folder = terminal.folder().join("lesson");
    fs::create_dir(&folder).unwrap();
    let long = format!("#C {} The end.\n3o!", "Three in a row.".repeat(30));
    fs::write(folder.join("row-1.rle"), long).unwrap();
    fs::write(folder.join("row-2.rle"), "").unwrap();
    terminal.press("gle\t\t", "lesson/row-_");
    terminal.wait_for("row-1.rle, row-2.rle");
    terminal.press("1\t\r", "row-1.rle: Three in a row.");
    terminal.wait_for("(y: more)");
    terminal.press("y", "The end.");
}

#[test]
fn the_picker_has_families_and_a_preview() {
    let mut terminal = Terminal::open(&["--lang", "fr"]);
    terminal.press("pnavire", "navire_");
    terminal.wait_for("Vaisseaux");
    terminal.wait_for("petit vaisseau");
    terminal.wait_for("███");
    assert!(!terminal.screen().contents().contains("ruche"));
    terminal.press(" petit\r\r", "population 9");
}

#[test]
fn the_tour_has_the_questions_and_answers_of_its_page() {
    for (language, page) in [
        (
            Language::English,
            include_str!("../../../../../docs/tour.md"),
        ),
        (
            Language::French,
            include_str!("../../../../../docs/tour.fr.md"),
        ),
    ] {
        let is_a_stop = |row: &&str| row.starts_with(|c: char| c.is_ascii_digit());
        let rows = page.lines().filter_map(|line| line.strip_prefix("| "));
        let stops: Vec<&str> = rows.filter(is_a_stop).collect();
        let mut terminal = Terminal::open(&["--lang", language.code()]);
        for row in &stops {
            let fields: Vec<&str> = row.split(" | ").collect();
            let screen = terminal.settled_after("\t");
            let asked = format!("{}/{} {}", fields[0], stops.len(), fields[2]);
            assert!(words(&screen).starts_with(&asked), "{asked}\n{screen}");
            assert!(!screen.contains("population 0"), "{screen}");
            let answer = fields[3].trim_end_matches(" |");
            assert!(!words(&screen).contains(answer), "{screen}");
            let revealed = terminal.settled_after("w");
            assert!(words(&revealed).contains(answer), "{answer}\n{revealed}");
        }
        terminal.press("\t", "cargo lab fire");
        terminal.wait_for("B3/S23");
    }
}

#[test]
fn a_stops_answer_is_not_given_for_another_pattern() {
    let mut terminal = Terminal::open(&[]);
    terminal.press("\t\t", "2/12");
    terminal.press(ENTER, "population 2");
    terminal.press("w", "Dies out at generation 1");
    terminal.press("uw", "a blinker");
}

#[test]
fn the_tour_goes_on_from_where_it_was_left() {
    let mut terminal = Terminal::open(&[]);
    terminal.press("\t\t\t", "3/12");
    terminal.send("\x1b");
    terminal.wait_until_gone("3/12");
    terminal.press("\t", "3/12");
    terminal.press("\t", "4/12");
}

#[test]
fn the_footer_gives_the_zoom_of_the_cells_above_it() {
    let mut terminal = Terminal::open(&[]);
    terminal.press("2o$2o5000$5000b2o$5000b2o!", "zoom 1:");
    let screen = terminal.settled_after("\t");
    assert!(!screen.contains("zoom 1:"), "{screen}");
}

#[test]
fn what_would_surprise_is_said() {
    let mut terminal = Terminal::open(&[]);
    terminal.press(ENTER, "population 1");
    terminal.press("\t", "`u` brings your drawing back");
    terminal.press("rB36/S23\rpglider\r", "made for Life");
}

#[test]
fn a_refused_name_stays_to_be_corrected() {
    let mut terminal = Terminal::open(&[]);
    terminal.press("gglidr\r", "Did you mean glider?");
    terminal.wait_for("pattern: glidr_");
    terminal.press("\x15\x01block", "pattern: block_");
    terminal.press(ENTER, "population 4");
}

#[test]
fn the_page_of_keys_fits_in_french() {
    let mut terminal = Terminal::open(&["--lang", "fr"]);
    terminal.press("?", "échap fermer");
    insta::assert_snapshot!(terminal.text());
}
