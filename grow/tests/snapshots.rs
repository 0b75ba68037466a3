//! Ordinary tests, which carry no marks. To write one of your own, copy one and change its pictures.
//! What follows `@` is the result that is expected.

use checks::{frame_grid, read_grid, stop_if_endless};
use grow::grow;

#[test]
fn rust_snapshot_row_of_three() {
    stop_if_endless();
    let mut grid = read_grid(
        "
        . . .
        * * *
        . . .
        ",
    );
    grow(&mut grid);
    insta::assert_snapshot!(frame_grid(&grid), @"
    +-----+
    |. * .|
    |. * .|
    |. * .|
    +-----+
    ");
}

#[test]
fn rust_snapshot_generations() {
    stop_if_endless();
    let mut glider = read_grid(
        "
        . * . .
        . . * .
        * * * .
        . . . .
        ",
    );
    for _ in 0..4 {
        grow(&mut glider);
    }
    insta::assert_snapshot!(frame_grid(&glider), @"
    +-------+
    |. . . .|
    |. . * .|
    |. . . *|
    |. * * *|
    +-------+
    ");
}
