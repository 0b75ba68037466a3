pub(crate) const DIVIDER: &str = " | ";

/// The picture, and to its right what `count` gives for each cell.
pub(crate) fn beside(picture: &str, grid: &[Vec<bool>], count: impl Fn(usize, usize) -> usize) -> String {
    let lines: Vec<&str> = picture.trim_end().lines().map(str::trim_end).collect();
    // A wrong picture may be of any width, and is not worth padding the others for.
    let width = (2 * grid[0].len()).saturating_sub(1);
    let line = |y: usize| {
        let counts: Vec<String> = (0..grid.get(y).map_or(0, Vec::len)).map(|x| count(x, y).to_string()).collect();
        format!("{:width$}{DIVIDER}{}\n", lines.get(y).unwrap_or(&""), counts.join(" "))
    };
    (0..lines.len().max(grid.len())).map(line).collect()
}
