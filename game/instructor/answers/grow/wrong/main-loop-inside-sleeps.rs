// Copies the endless main loop and its sleep into grow, so it never returns.
use neighbours::get_number_of_neighbours_alive;

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    loop {
        let mut next = grid.clone();
        for y in 0..grid.len() {
            for x in 0..grid[y].len() {
                let n = get_number_of_neighbours_alive(grid, x, y);
                next[y][x] = n == 3 || (n == 2 && grid[y][x]);
            }
        }
        *grid = next;
        std::thread::sleep(std::time::Duration::from_millis(1000 / 5));
    }
}
