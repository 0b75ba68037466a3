use std::sync::Mutex;

// The cells that change. Emptied on each call and kept to save allocations.
static FLIPS: Mutex<Vec<(usize, usize)>> = Mutex::new(Vec::new());

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut flips = crate::FLIPS.lock().unwrap();
    flips.clear();
    for y in 0..grid.len() {
        for x in 0..grid[y].len() {
            let n = dbg!(::neighbours::get_number_of_neighbours_alive(grid, x, y));
            if grid[y][x] != (n == 3 || (n == 2 && grid[y][x])) {
                flips.push((x, y));
            }
        }
    }
    for &(x, y) in flips.iter() {
        grid[y][x] = !grid[y][x];
    }
}
