// Casts the width and height to u8, which breaks on grids of 256 or more rows or columns.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let height = grid.len() as u8;
    let width = grid[0].len() as u8;
    let mut count = 0;
    for dy in -1..=1 {
        for dx in -1..=1 {
            let nx = x as i32 + dx;
            let ny = y as i32 + dy;
            if (dx != 0 || dy != 0)
                && nx >= 0
                && ny >= 0
                && nx < width as i32
                && ny < height as i32
                && grid[ny as usize][nx as usize]
            {
                count += 1;
            }
        }
    }
    count
}
