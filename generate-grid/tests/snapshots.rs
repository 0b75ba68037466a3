//! Ordinary tests, which carry no marks. To write one of your own, copy one and change its pictures.
//! What follows `@` is the result that is expected.

use checks::{frame_grid, generator, stop_if_endless};
use generate_grid::generate_grid;

#[test]
fn rust_snapshot_shape() {
    stop_if_endless();
    let mut rng = generator(1970);
    let grid = generate_grid(5, 3, &mut rng);
    // Any cells are right, so the picture shows only where they are.
    let shape = frame_grid(&grid).replace(['*', '.'], "?");
    insta::assert_snapshot!(shape, @"
    +---------+
    |? ? ? ? ?|
    |? ? ? ? ?|
    |? ? ? ? ?|
    +---------+
    ");
}
