pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let mut count = 0;
    for ny in y.saturating_sub(1)..=(y + 1).min(grid.len() - 1) {
        for nx in x.saturating_sub(1)..=(x + 1).min(grid[ny].len() - 1) {
            dbg!(nx, ny);
            if dbg!(grid[ny][nx]) && (nx, ny) != (x, y) {
                count += 1;
            }
        }
    }
    dbg!(count)
}
