//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut copie = grid.clone();
    let h = grid.len();
    let l = grid[0].len();
    for j in 0..h {
        for i in 0..l {
            let nb = get_number_of_neighbours_alive(&grid, i, j);
            if grid[j][i] == true && (nb == 2 || nb == 3) {
                copie[j][i] = true;
            } else if grid[j][i] == false && nb == 3 {
                copie[j][i] = true;
            } else {
                copie[j][i] = false;
            }
        }
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
