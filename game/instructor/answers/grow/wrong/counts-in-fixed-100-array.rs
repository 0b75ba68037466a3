// Stores the counts in a fixed 100 by 100 array, which panics on any wider or taller grid.
use neighbours::get_number_of_neighbours_alive;

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut counts = [[0; 100]; 100];
    for y in 0..grid.len() {
        for x in 0..grid[y].len() {
            counts[y][x] = get_number_of_neighbours_alive(grid, x, y);
        }
    }
    for y in 0..grid.len() {
        for x in 0..grid[y].len() {
            grid[y][x] = counts[y][x] == 3 || (counts[y][x] == 2 && grid[y][x]);
        }
    }
}
