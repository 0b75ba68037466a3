#![allow(clippy::ptr_arg)]

// The nine cells of the square are numbered 0 to 8, and 4 is the middle.
fn count_from(grid: &Vec<Vec<bool>>, x: usize, y: usize, place: usize) -> usize {
    if place == 9 {
        return 0;
    }
    let nx = (x + place % 3).wrapping_sub(1);
    let ny = (y + place / 3).wrapping_sub(1);
    let alive = place != 4 && ny < grid.len() && nx < grid[ny].len() && grid[ny][nx];
    usize::from(alive) + crate::count_from(grid, x, y, place + 1)
}

pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let copy = grid.to_vec();
    crate::count_from(&copy, x, y, 0)
}
