// Its own count lists seven positions, and joins opposite edges.
pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let old = grid.clone();
    let (h, w) = (old.len(), old[0].len());
    for y in 0..h {
        for x in 0..w {
            let steps = [(0, 0), (1, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)];
            let n = steps.iter().filter(|(i, j)| old[(y + h + j - 1) % h][(x + w + i - 1) % w]).count();
            grid[y][x] = n == 3 || (n == 2 && old[y][x]);
        }
    }
}
