// Lists the deadly counts as 4..8, which leaves out 8, so a fully surrounded cell survives.
use neighbours::get_number_of_neighbours_alive;

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut next = grid.clone();
    for y in 0..grid.len() {
        for x in 0..grid[y].len() {
            let n = get_number_of_neighbours_alive(grid, x, y);
            if n < 2 || (4..8).contains(&n) {
                next[y][x] = false;
            } else if n == 3 {
                next[y][x] = true;
            }
        }
    }
    *grid = next;
}
