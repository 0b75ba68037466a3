// Skips the rows that have no live cell to save time, so nothing is ever born in them.
use neighbours::get_number_of_neighbours_alive;

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut next = grid.clone();
    for y in 0..grid.len() {
        if !grid[y].contains(&true) {
            continue;
        }
        for x in 0..grid[y].len() {
            let n = get_number_of_neighbours_alive(grid, x, y);
            next[y][x] = n == 3 || (n == 2 && grid[y][x]);
        }
    }
    *grid = next;
}
