//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let w = grid[0].len();
    let mut a_changer: Vec<usize> = vec![];
    for k in 0..w * grid.len() {
        let v = get_number_of_neighbours_alive(grid, k % w, k / w);
        let etat = grid[k / w][k % w];
        if etat && v != 2 && v != 3 {
            a_changer.push(k);
        }
        if !etat && v == 3 {
            a_changer.push(k);
        }
    }
    while a_changer.len() > 0 {
        let k = a_changer.pop().unwrap();
        grid[k / w][k % w] = !grid[k / w][k % w];
    }
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
