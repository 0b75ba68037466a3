//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>)
{
    let old: Vec<Vec<bool>> = grid.clone();
    for r in 0..old.len()
    {
        for c in 0..old[0].len()
        {
            let count = get_number_of_neighbours_alive(old, c, r);
            let survives = old[r][c] && count >= 2 && count <= 3;
            let born = !old[r][c] && count == 3;
            grid[r][c] = survives || born;
        }
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
