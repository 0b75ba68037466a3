//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let taille = grid.len();
    let mut gen2 = grid.clone();
    for x in 0..taille {
    for y in 0..taille {
        let nbv = get_number_of_neighbours_alive(grid,x,y);
        if grid[y][x] {
            if nbv==2 || nbv==3 {gen2[y][x]=true;} else {gen2[y][x]=false;}
        } else {
            if nbv>=3 {gen2[y][x]=true;}
        }
    }
    }
    let grid = gen2;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
