// Kills every cell whatever its neighbours.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    for row in grid.iter_mut() {
        row.fill(false);
    }
}
