// Keeps the old grid when the new one would be empty, so the last cells never die.
use neighbours::get_number_of_neighbours_alive;

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut next = grid.clone();
    for y in 0..grid.len() {
        for x in 0..grid[y].len() {
            let n = get_number_of_neighbours_alive(grid, x, y);
            next[y][x] = n == 3 || (n == 2 && grid[y][x]);
        }
    }
    if next.iter().any(|row| row.contains(&true)) {
        *grid = next;
    }
}
