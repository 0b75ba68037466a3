//! Ordinary tests, which carry no marks. To write one of your own, copy one and change its pictures.
//! What follows `@` is the result that is expected.

use checks::{frame, read_grid, stop_if_endless};
use draw_game::draw_game;

#[test]
fn rust_snapshot_pictures() {
    stop_if_endless();
    let glider = read_grid(
        "
        . * .
        . . *
        * * *
        ",
    );
    let picture = draw_game(&glider);
    insta::assert_snapshot!(frame(&picture), @"
    +-----+
    |  *  |
    |    *|
    |* * *|
    +-----+
    ");
}

#[test]
fn rust_snapshot_dead_first_row() {
    stop_if_endless();
    let grid = read_grid(
        "
        . . .
        . . *
        * . *
        ",
    );
    let picture = draw_game(&grid);
    insta::assert_snapshot!(frame(&picture), @"
    +-----+
    |     |
    |    *|
    |*   *|
    +-----+
    ");
}
