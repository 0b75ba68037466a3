/// What separates the picture from the counts. With one space more, the default grid would not fit
/// in 80 columns.
pub(crate) const DIVIDER: &str = " |";

/// What `neighbours` gives for each cell.
pub(crate) fn of(
    grid: &[Vec<bool>],
    neighbours: impl Fn(&[Vec<bool>], usize, usize) -> usize,
) -> Vec<Vec<usize>> {
    let row = |y: usize| (0..grid[y].len()).map(|x| neighbours(grid, x, y)).collect();
    (0..grid.len()).map(row).collect()
}

/// The picture, and to its right the count of each cell.
pub(crate) fn beside(picture: &str, counts: &[Vec<usize>]) -> String {
    let lines: Vec<&str> = picture.trim_end().lines().map(str::trim_end).collect();
    let cells_in_a_row = counts.first().map_or(0, Vec::len);
    let width = (2 * cells_in_a_row).saturating_sub(1);
    let mut both = String::new();
    for y in 0..lines.len().max(counts.len()) {
        let line = lines.get(y).copied().unwrap_or_default();
        let row: Vec<String> = counts
            .get(y)
            .into_iter()
            .flatten()
            .map(usize::to_string)
            .collect();
        both += &format!("{line:width$}{DIVIDER}{}\n", row.join(" "));
    }
    both
}
