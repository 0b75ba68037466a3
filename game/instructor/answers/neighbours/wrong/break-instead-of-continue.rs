// Skips the centre with break instead of continue, so the right-hand neighbour is never counted.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let height = grid.len() as i32;
    let width = grid[0].len() as i32;
    let mut count = 0;
    for dy in -1..=1 {
        for dx in -1..=1 {
            let nx = x as i32 + dx;
            let ny = y as i32 + dy;
            if dx == 0 && dy == 0 {
                break;
            }
            if nx >= 0 && ny >= 0 && nx < width && ny < height && grid[ny as usize][nx as usize] {
                count += 1;
            }
        }
    }
    count
}
