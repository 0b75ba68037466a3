// Ends the whole program with exit(0) when the new generation equals the old one.
use neighbours::get_number_of_neighbours_alive;

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut next = grid.clone();
    for y in 0..grid.len() {
        for x in 0..grid[y].len() {
            let n = get_number_of_neighbours_alive(grid, x, y);
            next[y][x] = n == 3 || (n == 2 && grid[y][x]);
        }
    }
    if next == *grid {
        println!("Game over");
        std::process::exit(0);
    }
    *grid = next;
}
