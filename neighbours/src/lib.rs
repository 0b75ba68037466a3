//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// <!-- if dead-edges -->Cells outside the grid are dead.<!-- else Opposite edges of the grid meet. -->
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    // BEGIN SOLUTION
    let top = if y > 0 { y - 1 } else { 0 };
    let left = if x > 0 { x - 1 } else { 0 };
    let mut count = 0;
    for row in top..=y + 1 {
        for column in left..=x + 1 {
            let is_inside = row < grid.len() && column < grid[0].len();
            let is_itself = row == y && column == x;
            if is_inside && !is_itself && grid[row][column] {
                count += 1;
            }
        }
    }
    count
    // END SOLUTION
}
