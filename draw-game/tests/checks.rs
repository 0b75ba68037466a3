//! The checks of this exercise, from the simplest up.

use std::process::ExitCode;

use checks::{Answer, frame, grid};
use draw_game::draw_game;

static ANSWER: Answer = Answer::draw_game(draw_game);

#[rustfmt::skip] #[test] fn pseudocode_01_a_live_cell_is_a_star() -> ExitCode { ANSWER.pseudocode(1) }
#[rustfmt::skip] #[test] fn pseudocode_02_a_dead_cell_is_a_space() -> ExitCode { ANSWER.pseudocode(2) }
#[rustfmt::skip] #[test] fn pseudocode_03_one_space_between_cells() -> ExitCode { ANSWER.pseudocode(3) }
#[rustfmt::skip] #[test] fn pseudocode_04_each_row_has_its_own_line() -> ExitCode { ANSWER.pseudocode(4) }
#[rustfmt::skip] #[test] fn pseudocode_05_dead_cells_keep_their_place() -> ExitCode { ANSWER.pseudocode(5) }
#[rustfmt::skip] #[test] fn pseudocode_06_dead_rows_keep_their_line() -> ExitCode { ANSWER.pseudocode(6) }
#[rustfmt::skip] #[test] fn pseudocode_07_a_glider_is_the_right_way_round() -> ExitCode { ANSWER.pseudocode(7) }
#[rustfmt::skip] #[test] fn pseudocode_08_the_picture_starts_in_the_corner() -> ExitCode { ANSWER.pseudocode(8) }
#[rustfmt::skip] #[test] fn pseudocode_09_every_grid_up_to_3_by_3() -> ExitCode { ANSWER.pseudocode(9) }
#[rustfmt::skip] #[test] fn pseudocode_10_wide_and_tall_grids() -> ExitCode { ANSWER.pseudocode(10) }
#[rustfmt::skip] #[test] fn pseudocode_11_large_grids() -> ExitCode { ANSWER.pseudocode(11) }

#[rustfmt::skip] #[test] fn rust_01_a_live_cell_is_a_star() -> ExitCode { ANSWER.rust(1) }
#[rustfmt::skip] #[test] fn rust_02_a_dead_cell_is_a_space() -> ExitCode { ANSWER.rust(2) }
#[rustfmt::skip] #[test] fn rust_03_one_space_between_cells() -> ExitCode { ANSWER.rust(3) }
#[rustfmt::skip] #[test] fn rust_04_each_row_has_its_own_line() -> ExitCode { ANSWER.rust(4) }
#[rustfmt::skip] #[test] fn rust_05_dead_cells_keep_their_place() -> ExitCode { ANSWER.rust(5) }
#[rustfmt::skip] #[test] fn rust_06_dead_rows_keep_their_line() -> ExitCode { ANSWER.rust(6) }
#[rustfmt::skip] #[test] fn rust_07_a_glider_is_the_right_way_round() -> ExitCode { ANSWER.rust(7) }
#[rustfmt::skip] #[test] fn rust_08_the_picture_starts_in_the_corner() -> ExitCode { ANSWER.rust(8) }
#[rustfmt::skip] #[test] fn rust_09_every_grid_up_to_3_by_3() -> ExitCode { ANSWER.rust(9) }
#[rustfmt::skip] #[test] fn rust_10_wide_and_tall_grids() -> ExitCode { ANSWER.rust(10) }
#[rustfmt::skip] #[test] fn rust_11_large_grids() -> ExitCode { ANSWER.rust(11) }

#[test]
fn rust_snapshot_pictures() -> ExitCode {
    ANSWER.snapshot(|| {
        let glider = grid(&[".*.", "..*", "***"]);
        let gaps = grid(&["...", "..*", "*.*"]);
        insta::assert_snapshot!("glider", frame(&draw_game(&glider)));
        insta::assert_snapshot!("gaps", frame(&draw_game(&gaps)));
    })
}
