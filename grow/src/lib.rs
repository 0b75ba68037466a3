//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation<!-- if conway -->. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3<!-- else :
/// {survival},
/// and {birth} -->.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    // BEGIN SOLUTION
    let mut next = grid.clone();
    for y in 0..grid.len() {
        for x in 0..grid[0].len() {
            let count = get_number_of_neighbours_alive(grid, x, y);
            if grid[y][x] {
                next[y][x] = count == 2 || count == 3;
            } else {
                next[y][x] = count == 3;
            }
        }
    }
    *grid = next;
    // END SOLUTION
}
