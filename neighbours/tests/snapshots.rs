//! Ordinary tests, which carry no marks. To write one of your own, copy one and change its pictures.
//! What follows `@` is the result that is expected.

use checks::{frame, read_grid, stop_if_endless};
use neighbours::get_number_of_neighbours_alive;

#[test]
fn rust_snapshot_one_cell() {
    stop_if_endless();
    let grid = read_grid(
        "
        * * . .
        * * . *
        . . * .
        ",
    );
    let count = get_number_of_neighbours_alive(&grid, 1, 1);
    insta::assert_snapshot!(count, @"4");
}

#[test]
fn rust_snapshot_counts() {
    stop_if_endless();
    let glider = read_grid(
        "
        . * . . .
        . . * . .
        * * * . .
        . . . . .
        ",
    );
    let mut counts = String::new();
    for y in 0..4 {
        for x in 0..5 {
            let count = get_number_of_neighbours_alive(&glider, x, y);
            counts += &format!("{count} ");
        }
        counts += "\n";
    }
    insta::assert_snapshot!(frame(&counts), @"
    +---------+
    |1 1 2 1 0|
    |3 5 3 2 0|
    |1 3 2 2 0|
    |2 3 2 1 0|
    +---------+
    ");
}
