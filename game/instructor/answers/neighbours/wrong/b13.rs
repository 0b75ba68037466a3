//! Exercise 2: count the live neighbours of a cell. The sheet is README.md.

/// Returns how many of the eight cells around `grid[y][x]` are alive.
/// Cells outside the grid are dead.
pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
  let dirs = [(-1,-1),(0,-1),(1,-1),(-1,0),(1,0),(-1,1),(0,1),(1,1)];
  let mut cpt = 0;
  for (a,b) in dirs {
    let px = x as i64 + a;
    let py = y as i64 + b;
    if (px < 0 || py < 0) { continue; }
    if (px >= grid[0].len() as i64 || py >= grid.len() as i64) { continue; }
    if (grid[py as usize][px as usize]) {
      cpt++;
    }
  }
  return cpt;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
