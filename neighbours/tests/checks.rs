//! The checks of this exercise, from the simplest up.

use std::process::ExitCode;

use checks::{Answer, frame_counts, grid};
use neighbours::get_number_of_neighbours_alive;

static ANSWER: Answer = Answer::neighbours(get_number_of_neighbours_alive);

#[rustfmt::skip] #[test] fn pseudocode_01_an_empty_grid_has_no_live_neighbours() -> ExitCode { ANSWER.pseudocode(1) }
#[rustfmt::skip] #[test] fn pseudocode_02_the_four_sides_count() -> ExitCode { ANSWER.pseudocode(2) }
#[rustfmt::skip] #[test] fn pseudocode_03_the_four_diagonals_count() -> ExitCode { ANSWER.pseudocode(3) }
#[rustfmt::skip] #[test] fn pseudocode_04_a_cell_is_not_its_own_neighbour() -> ExitCode { ANSWER.pseudocode(4) }
#[rustfmt::skip] #[test] fn pseudocode_05_cells_further_away_do_not_count() -> ExitCode { ANSWER.pseudocode(5) }
#[rustfmt::skip] #[test] fn pseudocode_06_all_512_neighbourhoods_in_the_middle() -> ExitCode { ANSWER.pseudocode(6) }
#[rustfmt::skip] #[test] fn pseudocode_07_x_is_the_column_and_y_is_the_row() -> ExitCode { ANSWER.pseudocode(7) }
#[rustfmt::skip] #[test] fn pseudocode_08_cells_on_an_edge() -> ExitCode { ANSWER.pseudocode(8) }
#[rustfmt::skip] #[test] fn pseudocode_09_cells_in_a_corner() -> ExitCode { ANSWER.pseudocode(9) }
#[rustfmt::skip] #[test] fn pseudocode_10_one_cell_one_row_one_column() -> ExitCode { ANSWER.pseudocode(10) }
#[rustfmt::skip] #[test] fn pseudocode_11_wide_and_tall_grids() -> ExitCode { ANSWER.pseudocode(11) }
#[rustfmt::skip] #[test] fn pseudocode_12_large_grids() -> ExitCode { ANSWER.pseudocode(12) }

#[rustfmt::skip] #[test] fn rust_01_an_empty_grid_has_no_live_neighbours() -> ExitCode { ANSWER.rust(1) }
#[rustfmt::skip] #[test] fn rust_02_the_four_sides_count() -> ExitCode { ANSWER.rust(2) }
#[rustfmt::skip] #[test] fn rust_03_the_four_diagonals_count() -> ExitCode { ANSWER.rust(3) }
#[rustfmt::skip] #[test] fn rust_04_a_cell_is_not_its_own_neighbour() -> ExitCode { ANSWER.rust(4) }
#[rustfmt::skip] #[test] fn rust_05_cells_further_away_do_not_count() -> ExitCode { ANSWER.rust(5) }
#[rustfmt::skip] #[test] fn rust_06_all_512_neighbourhoods_in_the_middle() -> ExitCode { ANSWER.rust(6) }
#[rustfmt::skip] #[test] fn rust_07_x_is_the_column_and_y_is_the_row() -> ExitCode { ANSWER.rust(7) }
#[rustfmt::skip] #[test] fn rust_08_cells_on_an_edge() -> ExitCode { ANSWER.rust(8) }
#[rustfmt::skip] #[test] fn rust_09_cells_in_a_corner() -> ExitCode { ANSWER.rust(9) }
#[rustfmt::skip] #[test] fn rust_10_one_cell_one_row_one_column() -> ExitCode { ANSWER.rust(10) }
#[rustfmt::skip] #[test] fn rust_11_wide_and_tall_grids() -> ExitCode { ANSWER.rust(11) }
#[rustfmt::skip] #[test] fn rust_12_large_grids() -> ExitCode { ANSWER.rust(12) }

#[test]
fn rust_snapshot_counts() -> ExitCode {
    ANSWER.snapshot(|| {
        let full = grid(&["*****", "*****", "*****"]);
        let glider = grid(&[".*...", "..*..", "***..", "....."]);
        insta::assert_snapshot!("full", frame_counts(&full, get_number_of_neighbours_alive));
        insta::assert_snapshot!("glider", frame_counts(&glider, get_number_of_neighbours_alive));
    })
}
