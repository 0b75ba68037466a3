//! The checks of this exercise, from the simplest up.

use std::process::ExitCode;

use checks::{Answer, frame_grid, generator};
use generate_grid::generate_grid;

static ANSWER: Answer = Answer::generate_grid(generate_grid);

#[rustfmt::skip] #[test] fn pseudocode_01_there_are_height_rows() -> ExitCode { ANSWER.pseudocode(1) }
#[rustfmt::skip] #[test] fn pseudocode_02_each_row_has_width_cells() -> ExitCode { ANSWER.pseudocode(2) }
#[rustfmt::skip] #[test] fn pseudocode_03_another_seed_gives_another_grid() -> ExitCode { ANSWER.pseudocode(3) }
#[rustfmt::skip] #[test] fn pseudocode_04_the_same_seed_gives_the_same_grid() -> ExitCode { ANSWER.pseudocode(4) }
#[rustfmt::skip] #[test] fn pseudocode_05_every_cell_can_be_alive_or_dead() -> ExitCode { ANSWER.pseudocode(5) }
#[rustfmt::skip] #[test] fn pseudocode_06_each_cell_has_its_own_draw() -> ExitCode { ANSWER.pseudocode(6) }
#[rustfmt::skip] #[test] fn pseudocode_07_any_small_grid_can_come_out() -> ExitCode { ANSWER.pseudocode(7) }
#[rustfmt::skip] #[test] fn pseudocode_08_one_cell_in_two_is_alive() -> ExitCode { ANSWER.pseudocode(8) }
#[rustfmt::skip] #[test] fn pseudocode_09_one_cell_one_row_one_column() -> ExitCode { ANSWER.pseudocode(9) }
#[rustfmt::skip] #[test] fn pseudocode_10_large_grids() -> ExitCode { ANSWER.pseudocode(10) }

#[rustfmt::skip] #[test] fn rust_01_there_are_height_rows() -> ExitCode { ANSWER.rust(1) }
#[rustfmt::skip] #[test] fn rust_02_each_row_has_width_cells() -> ExitCode { ANSWER.rust(2) }
#[rustfmt::skip] #[test] fn rust_03_another_seed_gives_another_grid() -> ExitCode { ANSWER.rust(3) }
#[rustfmt::skip] #[test] fn rust_04_the_same_seed_gives_the_same_grid() -> ExitCode { ANSWER.rust(4) }
#[rustfmt::skip] #[test] fn rust_05_every_cell_can_be_alive_or_dead() -> ExitCode { ANSWER.rust(5) }
#[rustfmt::skip] #[test] fn rust_06_each_cell_has_its_own_draw() -> ExitCode { ANSWER.rust(6) }
#[rustfmt::skip] #[test] fn rust_07_any_small_grid_can_come_out() -> ExitCode { ANSWER.rust(7) }
#[rustfmt::skip] #[test] fn rust_08_one_cell_in_two_is_alive() -> ExitCode { ANSWER.rust(8) }
#[rustfmt::skip] #[test] fn rust_09_one_cell_one_row_one_column() -> ExitCode { ANSWER.rust(9) }
#[rustfmt::skip] #[test] fn rust_10_large_grids() -> ExitCode { ANSWER.rust(10) }

/// Any cells are right, so the picture shows only where they are.
#[test]
fn rust_snapshot_shape() -> ExitCode {
    ANSWER.snapshot(|| {
        let grid = generate_grid(5, 3, &mut generator(1970));
        insta::assert_snapshot!("shape", frame_grid(&grid).replace(['*', '.'], "?"));
    })
}
