//! The checks of this exercise, from the simplest up.

use std::process::ExitCode;

use checks::{Answer, frame_generations, grid};
use grow::grow;
use neighbours::get_number_of_neighbours_alive;

static ANSWER: Answer = Answer::grow(grow, get_number_of_neighbours_alive);

#[rustfmt::skip] #[test] fn pseudocode_01_a_lonely_cell_dies() -> ExitCode { ANSWER.pseudocode(1) }
#[rustfmt::skip] #[test] fn pseudocode_02_still_lifes_do_not_change() -> ExitCode { ANSWER.pseudocode(2) }
#[rustfmt::skip] #[test] fn pseudocode_03_three_neighbours_give_birth() -> ExitCode { ANSWER.pseudocode(3) }
#[rustfmt::skip] #[test] fn pseudocode_04_a_crowded_cell_dies() -> ExitCode { ANSWER.pseudocode(4) }
#[rustfmt::skip] #[test] fn pseudocode_05_the_blinker_blinks() -> ExitCode { ANSWER.pseudocode(5) }
#[rustfmt::skip] #[test] fn pseudocode_06_the_glider_glides() -> ExitCode { ANSWER.pseudocode(6) }
#[rustfmt::skip] #[test] fn pseudocode_07_the_lightweight_spaceship_flies() -> ExitCode { ANSWER.pseudocode(7) }
#[rustfmt::skip] #[test] fn pseudocode_08_a_row_of_ten_has_period_15() -> ExitCode { ANSWER.pseudocode(8) }
#[rustfmt::skip] #[test] fn pseudocode_09_all_512_neighbourhoods() -> ExitCode { ANSWER.pseudocode(9) }
#[rustfmt::skip] #[test] fn pseudocode_10_edges_and_corners() -> ExitCode { ANSWER.pseudocode(10) }
#[rustfmt::skip] #[test] fn pseudocode_11_one_cell_one_row_one_column() -> ExitCode { ANSWER.pseudocode(11) }
#[rustfmt::skip] #[test] fn pseudocode_12_wide_tall_and_large_grids() -> ExitCode { ANSWER.pseudocode(12) }

#[rustfmt::skip] #[test] fn rust_01_a_lonely_cell_dies() -> ExitCode { ANSWER.rust(1) }
#[rustfmt::skip] #[test] fn rust_02_still_lifes_do_not_change() -> ExitCode { ANSWER.rust(2) }
#[rustfmt::skip] #[test] fn rust_03_three_neighbours_give_birth() -> ExitCode { ANSWER.rust(3) }
#[rustfmt::skip] #[test] fn rust_04_a_crowded_cell_dies() -> ExitCode { ANSWER.rust(4) }
#[rustfmt::skip] #[test] fn rust_05_the_blinker_blinks() -> ExitCode { ANSWER.rust(5) }
#[rustfmt::skip] #[test] fn rust_06_the_glider_glides() -> ExitCode { ANSWER.rust(6) }
#[rustfmt::skip] #[test] fn rust_07_the_lightweight_spaceship_flies() -> ExitCode { ANSWER.rust(7) }
#[rustfmt::skip] #[test] fn rust_08_a_row_of_ten_has_period_15() -> ExitCode { ANSWER.rust(8) }
#[rustfmt::skip] #[test] fn rust_09_all_512_neighbourhoods() -> ExitCode { ANSWER.rust(9) }
#[rustfmt::skip] #[test] fn rust_10_edges_and_corners() -> ExitCode { ANSWER.rust(10) }
#[rustfmt::skip] #[test] fn rust_11_one_cell_one_row_one_column() -> ExitCode { ANSWER.rust(11) }
#[rustfmt::skip] #[test] fn rust_12_wide_tall_and_large_grids() -> ExitCode { ANSWER.rust(12) }

#[test]
fn rust_snapshot_generations() -> ExitCode {
    ANSWER.snapshot(|| {
        let blinker = grid(&[".....", ".....", ".***.", ".....", "....."]);
        let glider = grid(&["......", "..*...", "...*..", ".***..", "......", "......"]);
        insta::assert_snapshot!("blinker", frame_generations(blinker, 2, grow));
        insta::assert_snapshot!("glider", frame_generations(glider, 4, grow));
    })
}
