// Writes each row back as soon as it is decided, so the next row counts neighbours from the new generation.
use neighbours::get_number_of_neighbours_alive;

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    for y in 0..grid.len() {
        let mut row = Vec::new();
        for x in 0..grid[y].len() {
            let n = get_number_of_neighbours_alive(grid, x, y);
            row.push(n == 3 || (n == 2 && grid[y][x]));
        }
        grid[y] = row;
    }
}
