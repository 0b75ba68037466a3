//! Running and following pseudocode, and the lab sheet's own way of writing it.

use crate::{Lab, RIGHT_DRAWING, STARS_AT_ONCE};

const SHEET_GRID: &str = "static bool[,] grid;
Fonction GenerateGrid(Entier x, Entier y)
  grid = new Booléen[x, y]
  Pour (i = 0; i < x; i++)
    Pour (j = 0; j < y; j++)
      grid[i, j] = rnd.Next(2) == 0";
const SHEET_DRAWING: &str = "Fonction DrawGame()
  Pour y de 0 à HEIGHT - 1
    Pour x de 0 à WIDTH - 1
      Console.Write(grid[x, y] ? \"* \" : \"  \")
    Console.WriteLine()";

#[test]
fn a_group_is_told_when_its_members_order_the_indexes_differently() {
    let lab = Lab::untouched();
    lab.write("generate-grid/pseudocode.txt", SHEET_GRID);
    lab.write("draw-game/pseudocode.txt", SHEET_DRAWING);
    let said = lab.coach(&[], "", 1);
    assert!(said.contains(": step 1 is done"), "{said}");
    assert_eq!(said.matches(" done ").count(), 2, "{said}");
    assert!(!said.contains("Both are right"), "{said}");

    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    let said = lab.coach(&[], "", 1);
    assert!(
        said.contains("grid[x, y] in generate-grid, and grid[y, x] in draw-game"),
        "{said}"
    );
}

#[test]
fn the_sheets_main_loop_runs_on_the_groups_functions_whatever_their_headers() {
    let lab = Lab::untouched();
    lab.write("generate-grid/pseudocode.txt", SHEET_GRID);
    lab.write("draw-game/pseudocode.txt", RIGHT_DRAWING);
    lab.write(
        "grow/pseudocode.txt",
        "Fonction Grow()\n  Pour x de 0 à WIDTH - 1\n    Pour y de 0 à HEIGHT - 1\n      grid[x, y] = Vrai",
    );
    lab.write(
        "main.txt",
        "const int WIDTH = 3;\nconst int HEIGHT = 2;\nGenerateGrid(WIDTH, HEIGHT)\nGrow()\n\
         Pour step de 0 à 1\n  Console.Clear()\n  Console.WriteLine($\"Step : {step}\")\n  DrawGame()\n\
         \x20 Thread.Sleep(5 / FRAMERATE)",
    );
    let frame = "* * * \n* * * \n";
    assert_eq!(
        lab.coach(&["run", "main.txt"], "", 0),
        format!("Step : 0\n{frame}Step : 1\n{frame}")
    );
}

#[test]
fn an_error_in_a_lent_function_shows_that_functions_file() {
    let lab = Lab::untouched();
    lab.write(
        "neighbours/pseudocode.txt",
        "Fonction GetNumberOfNeighboursAlive(x, y)\n  Retourner grid[-1, 0]",
    );
    lab.write(
        "grow/pseudocode.txt",
        "Procédure Grow(g)\n  n = GetNumberOfNeighboursAlive(g, 0, 0)",
    );
    lab.write("main.txt", "Grow()");
    let said = lab.coach(&["run", "main.txt"], "", 1);
    assert!(
        said.starts_with("neighbours/pseudocode.txt, line 2"),
        "{said}"
    );
}

#[test]
fn a_file_reads_lines_and_an_exercise_is_pointed_to_its_parameters() {
    let lab = Lab::untouched();
    lab.write("essai.txt", "Lire a, b\nAfficher a * b");
    assert_eq!(lab.coach(&["run", "essai.txt"], "4\r\n1,5\n", 0), "6\n");
    assert!(
        lab.coach(&["step", "essai.txt"], "4\n5\n", 0)
            .contains("|20")
    );
    assert!(
        lab.coach(&["run", "essai.txt"], "4\n", 1)
            .contains("the input has ended")
    );

    lab.write(
        "draw-game/pseudocode.txt",
        "Procédure DrawGame(g)\n  Lire g",
    );
    assert!(
        lab.coach(&["draw-game"], "", 1)
            .contains("in its parameters already")
    );
}

#[test]
fn a_header_that_fits_no_form_is_answered_with_the_right_one() {
    let lab = Lab::untouched();
    for header in [
        "(Entier x)",
        "(x, y, Booléen[,] g)",
        "(Booléen[,] g, x)",
        "(x, 3)",
    ] {
        let answer = format!("Fonction GetNumberOfNeighboursAlive{header}\n  Retourner y");
        lab.write("neighbours/pseudocode.txt", &answer);
        let said = lab.coach(&["neighbours"], "", 1);
        assert!(
            said.contains(checks::Exercise::Neighbours.header()),
            "{said}"
        );
    }
}

#[test]
fn an_answer_that_another_course_would_accept_is_told_what_differs() {
    let lab = Lab::untouched();
    let answer = SHEET_DRAWING
        .replace("Console.WriteLine", "Écrire")
        .replace("Console.Write", "Écrire");
    lab.write(
        "draw-game/pseudocode.txt",
        &answer.replace("[x, y]", "[y, x]"),
    );
    assert!(
        lab.coach(&["draw-game"], "", 1)
            .contains("displaying stays on the line")
    );

    let answer = RIGHT_DRAWING.replace("[y, x]", "[x, y]");
    lab.write("draw-game/pseudocode.txt", &answer);
    assert!(
        lab.coach(&["draw-game"], "", 1)
            .contains("the column comes first")
    );
}

#[test]
fn stepping_without_a_terminal_shows_where_it_goes_wrong() {
    let lab = Lab::untouched();
    let mut screens = Vec::new();
    for answer in [STARS_AT_ONCE, &SHEET_DRAWING.replace("\"* \"", "\"*\"")] {
        lab.write("draw-game/pseudocode.txt", answer);
        screens.push(lab.coach(&["step", "draw-game"], "", 1));
    }
    lab.write(
        "essai.txt",
        "m = Entier[30, 40]\nPour i de 20 à 40\n  m[25, i] = 10 * i\nFinPour",
    );
    screens.push(lab.coach(&["step", "essai.txt"], "", 1));
    for screen in &screens {
        assert_eq!(screen.lines().count(), 24);
        assert!(screen.lines().all(|line| line.chars().count() <= 80));
    }
    insta::assert_snapshot!("steps", screens.join("\n"));
}

#[test]
fn a_trace_has_the_row_that_fails_even_past_its_limit() {
    let lab = Lab::untouched();
    lab.write(
        "essai.txt",
        "Pour i de 500 à 0 pas -1\n  n = 1 div i\nFinPour",
    );
    let said = lab.coach(&["trace", "essai.txt"], "", 1);
    assert!(said.contains("2    | ERROR  | n = 1 div i"), "{said}");
}

#[test]
#[cfg(target_os = "linux")]
fn stepping_goes_forwards_backwards_and_to_the_error() {
    let lab = Lab::untouched();
    lab.write("essai.txt", "n = 1\nn = 2\nn = 3\nn = n div 0");
    let mut terminal = crate::terminal::Terminal::open(&lab, &["step", "essai.txt"]);
    terminal.wait_for("line 1: n = 1");
    terminal.press("\x1b[C", "line 2: n = 2");
    terminal.press("e", "This divides by zero.");
    terminal.press("\x1b[D", "line 3: n = 3");
    terminal.press("0", "line 1: n = 1");
    assert_eq!(terminal.quit(), Some(1));
}

#[test]
fn stepping_marks_the_cell_that_is_asked_about_and_the_side_that_decides() {
    let lab = Lab::untouched();
    let header = checks::Exercise::Neighbours.header();
    let body = "n = 0\nSi x > 9 ET grille[0, 0] Alors n = 1\nRetourner n";
    lab.write(
        "neighbours/pseudocode.txt",
        &format!("{header}\n{body}\nFin"),
    );
    let screen = lab.coach(&["step", "neighbours"], "", 1);
    assert!(
        screen.contains("(.)") && screen.contains("( ) asked about"),
        "{screen}"
    );

    lab.write(
        "essai.txt",
        "x = 1\nSi x = 1 ET (x > 9 OU x < 0) ET x = 2 Alors x = 3",
    );
    let screen = lab.coach(&["step", "essai.txt"], "", 0);
    assert!(screen.contains("because of (x > 9 OU x < 0)"), "{screen}");
}
