// Guards the top-right neighbour with y > 1 instead of y > 0, so it is missed from row 1 only.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let height = grid.len();
    let width = grid[0].len();
    let mut count = 0;
    if y > 0 && x > 0 && grid[y - 1][x - 1] {
        count += 1;
    }
    if y > 0 && grid[y - 1][x] {
        count += 1;
    }
    if y > 1 && x + 1 < width && grid[y - 1][x + 1] {
        count += 1;
    }
    if x > 0 && grid[y][x - 1] {
        count += 1;
    }
    if x + 1 < width && grid[y][x + 1] {
        count += 1;
    }
    if y + 1 < height && x > 0 && grid[y + 1][x - 1] {
        count += 1;
    }
    if y + 1 < height && grid[y + 1][x] {
        count += 1;
    }
    if y + 1 < height && x + 1 < width && grid[y + 1][x + 1] {
        count += 1;
    }
    count
}
