//! Exercise 4: go to the next generation. The sheet is README.md.

use neighbours::get_number_of_neighbours_alive;

/// Replaces the grid by its next generation. A live cell survives with 2 or 3
/// live neighbours, and a dead cell is born with exactly 3.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut temp = grid.clone();
    for y in 0..temp.len() {
        for x in 0..temp[0].len() {
            let a = get_number_of_neighbours_alive(&temp, x, y);
            if temp[y][x] == true && a != 2 && a != 3 {
                temp[y][x] == false;
            }
            else if temp[y][x] == false && a == 3 {
                temp[y][x] == true;
            }
        }
    }
    return temp;
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
