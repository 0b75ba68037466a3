//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let voisins = 0;
    let h = grid.len() as i32;
    let l = grid[0].len() as i32;
    for a in -1..1 {
        for b in -1..1 {
            let yy = y as i32 + a;
            let xx = x as i32 + b;
            if (a != 0 || b != 0) && yy >= 0 && yy < h && xx >= 0 && xx < l {
                if grid[yy as usize][xx as usize] {
                    let voisins = voisins + 1;
                }
            }
        }
    }
    voisins
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
