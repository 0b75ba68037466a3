// x is taken for the row, and a position outside the grid is moved onto its edge.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut n = 0;
    for i in [x.saturating_sub(1), x, (x + 1).min(grid.len() - 1)] {
        for j in [y.saturating_sub(1), y, (y + 1).min(grid[0].len() - 1)] {
            if (i, j) != (x, y) && grid[i][j] {
                n += 1;
            }
        }
    }
    n
}
